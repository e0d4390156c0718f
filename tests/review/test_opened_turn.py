"""Opening a turn of a review, and trying another word in it."""

import pytest

from wordlebot import load_vocabulary, score

GAME = "review", "crane", "later", "paper", "pager"
UNFINISHED = "review", "crane:byyby", "later:bgbgg"


@pytest.fixture
def open_turn(cli):
    return lambda *more, game=GAME: cli(*game, "--json", "--turn", *more).json


def test_an_opened_turn_has_its_words_and_its_best_guesses(cli, open_turn):
    opened, turn = open_turn(3), cli(*GAME, "--json").json["turns"][2]
    assert {key: opened[key] for key in turn} == turn
    assert {"pager", "wafer"} < set(opened["words"])
    assert all(score("later", word) == "BGBGG" for word in opened["words"])
    assert f"faced {len(opened['words'])} look-alikes" in turn["reasons"][0]["text"]
    skills = [guess["skill"] for guess in opened["guesses"]]
    assert opened["guesses"][0] == {"word": turn["best"], "skill": 99}
    assert (len(skills), skills) == (5, sorted(skills, reverse=True))
    assert opened["rank"] > 100
    assert "what_if" not in opened


def test_a_tried_word_gets_the_mark_that_playing_it_would(cli, open_turn):
    opened = open_turn(3, "--try", "GLYPH")
    played = cli("review", "crane", "later", "glyph", "pager", "--json").json["turns"][2]
    assert opened["tried"] == {"word": "glyph", "skill": played["skill"]}
    first, *_, last = opened["what_if"]
    assert (first, last) == (
        {"guess": "glyph", "clue": "YBBYB"},
        {"guess": "pager", "clue": "GGGGG"},
    )


def test_the_best_guess_is_number_one(open_turn):
    assert open_turn(1)["rank"] == 1


def test_an_unfinished_game_names_no_word_that_may_be_the_answer(cli, open_turn):
    opened = open_turn(2, "--try", "glyph", game=UNFINISHED)
    named = [*opened["words"], *filter(None, (guess["word"] for guess in opened["guesses"]))]
    assert len(named) > 20
    assert not any(score("later", word) == "BGBGG" for word in named)
    assert opened["what_if"] is None
    assert "PAGER" not in cli(*UNFINISHED, "--turn", 2).out


def test_no_offensive_word_is_named(open_turn):
    opened = open_turn(3, game=("review", "pitch", "hitch", "witch"))
    assert "ditch" in opened["words"]
    assert load_vocabulary().offensive.isdisjoint(
        [*opened["words"], *(one["word"] for one in opened["guesses"] + opened["popular"])]
    )


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ("--turn 5", "there is no turn 5: it has 4 turns"),
        ("--turn 0", "there is no turn 0"),
        ("--try glyph", "--try needs --turn N"),
        ("--turn 2 --try zzzzz", "ZZZZZ is not in the word list nyt"),
        ("--turn 2 --try cat", "has 3 letters"),
        ("--turn 2 --try glyph --hard", "hard mode"),
    ],
)
def test_a_bad_turn_or_word_is_refused(cli, options, said):
    outcome = cli(*GAME, *options.split())
    assert (bool(outcome.code), outcome.out) == (True, "")
    assert said in outcome.err


def test_a_review_on_a_terminal_takes_a_turn_and_then_a_word(talk):
    outcome = talk(*GAME, replies=["glyph", "9", "3", "zzzzz", "pager", ""])
    assert outcome.err.count("Error") == 3
    assert "PAPER at turn 3" in outcome.out
    assert "That would have won, in 3. You took 4." in outcome.out


@pytest.mark.parametrize(
    "game",
    [
        "crane moist camel drift --boards 2 --answer camel,drift",
        "crane sloth --absurdle",
        "crane moist camel --words any",
        "crane moist camel --plain",
    ],
)
def test_every_kind_of_game_opens(cli, game):
    outcome = cli("review", *game.split(), "--turn", 2, "--try", "blimp")
    assert (outcome.code, outcome.err) == (0, "")
    assert "BLIMP at turn 2" in outcome.out
