"""The bot's words are ones that a person would play. No offensive word is spelled here."""

import re
from datetime import date

import pytest
from helpers import rows, solved_by_bot

from wordlebot import Game, advise, load_vocabulary, score
from wordlebot._store.bundled import familiar, offensive, past_answers


def offends(text):
    return not offensive().isdisjoint(re.findall(r"\w+", text.lower()))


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


def test_an_offensive_word_is_counted_but_not_listed(cli):
    game = cli("shore:bgggg", typed=["list"])
    assert re.search(r"2 words left.*CHORE +\S+\n  and 1 more", game.out, re.S)


def test_an_offensive_word_weighs_least_but_can_be_typed_and_found(cli):
    words, word = load_vocabulary(), min(offensive())
    least_decent = min(weight for w, weight in words.weights.items() if w not in offensive())
    assert all(0 < words.weights[w] < least_decent for w in offensive())
    assert solved_by_bot(Game(words), word).turns[-1].guess == word
    assert "Solved it!" in cli(typed=rows(word, word)).out


def test_a_real_answer_is_familiar_and_never_offensive():
    assert set(past_answers().values()) <= familiar() - offensive()


def test_the_withdrawn_answers_are_unlikely():
    weights = load_vocabulary(history=False).weights
    assert max(weights[word] for word in ("agora", "fibre", "pupal", "wench")) < 0.001


@pytest.mark.parametrize("hard", [False, True])
@pytest.mark.parametrize("answer", ["mummy", "qajaq", "vivid"])
def test_an_unfamiliar_word_is_played_only_as_the_likeliest(answer, hard):
    game = Game(load_vocabulary(), hard=hard).play("crane", score("crane", answer))
    while not game.solved:
        guess = advise(game).guess
        assert guess in familiar() or game.candidates[guess] == max(game.candidates.values())
        game = game.play(guess, score(guess, answer))


def test_the_choice_of_familiar_words_can_be_turned_either_way(cli, write, monkeypatch):
    def unfamiliar(*options):
        advice = cli("suggest", "salet:bbbbb", "--top", 3, *options, "--json").json
        return any(guess["word"] not in familiar() for guess in advice["suggestions"])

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


def test_passing_up_a_likely_win_gets_a_reason(cli, write):
    words = ("--words", write("word,weight\ncat,8\nbat,1\nhat,1\nbch,0"), "--turns", 3)
    game = cli(*words, "dog:bbb")
    assert "My guess: BCH" in game.out
    assert (
        "CAT is 80% likely, but playing it loses the game 10% of the time, against 0%." in game.out
    )
    assert "also counts the chance to lose" in cli("suggest", *words, "dog:bbb").out


def test_a_word_has_one_figure(cli):
    ranked = cli("suggest", "slate:bbbby", "--top", 3, "--json").json["suggestions"]
    word, figure = ranked[-1]["word"], ranked[-1]["expected_guesses"]
    assert f"{word.upper()}: {figure:.2f} guesses" in cli("slate:bbbby", typed=[word]).out


def test_the_count_says_how_many_are_likely(cli, write):
    words = ("--words", write("word,weight\ncat,50\nbat,40\nhat,1"))
    assert "3 words left\n2 of them are likely\n" in cli(*words, "-v").out
