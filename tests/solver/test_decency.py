"""The bot's words are ones that a person would play. No offensive word is spelled here."""

import re
from datetime import date

import pytest

from wordlebot import Game, advise, load_vocabulary, score
from wordlebot._vocabularies.bundled import familiar_words, offensive_words


def offends(text):
    return not offensive_words().isdisjoint(re.findall(r"\w+", text.lower()))


@pytest.mark.parametrize("options", [[], ["--no-familiar"], ["--words", "classic"]])
@pytest.mark.parametrize(
    "command",
    [
        "suggest salet:bbbbb mound:bbbgb -v --top 20",
        "suggest shore:bgggg -v --top 20",
        "solve --opener adieu piano",
    ],
)
def test_no_advice_offends(cli, command, options):
    outcome = cli(*command.split(), *options)
    assert outcome.code == 0
    assert not offends(outcome.out + outcome.err)


@pytest.mark.parametrize("hard", [False, True])
@pytest.mark.parametrize("answer", ["mummy", "qajaq", "vivid"])
def test_an_unfamiliar_word_is_played_only_as_the_likeliest(answer, hard):
    game = Game(load_vocabulary(), hard=hard).play("crane", score("crane", answer))
    while not game.solved:
        guess = advise(game).guess
        assert guess in familiar_words() or game.candidates[guess] == max(game.candidates.values())
        game = game.play(guess, score(guess, answer))


def test_the_choice_of_familiar_words_can_be_turned_either_way(cli, write, monkeypatch):
    def unfamiliar(*options):
        advice = cli("suggest", "salet:bbbbb", "--top", 3, *options, "--json").json
        return any(guess["word"] not in familiar_words() for guess in advice["suggestions"])

    assert not unfamiliar()
    assert unfamiliar("--no-familiar")
    assert unfamiliar("--words=classic")
    assert not unfamiliar("--words=classic", "--familiar")
    write("familiar = false", "home/config.toml")
    assert unfamiliar()
    monkeypatch.setenv("WORDLEBOT_FAMILIAR", "yes")
    assert not unfamiliar()


def test_a_likely_win_is_not_passed_up_for_a_very_rare_word():
    game = Game(load_vocabulary(date=date(2026, 8, 19)))
    game = game.play("crane", "bgbbb").play("moist", "bbgbb").play("drill", "bgggg")
    assert advise(game).guess == "grill"
