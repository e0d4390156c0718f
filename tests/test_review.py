import json

import pytest

from wordlebot import load_vocabulary

CLASSIC = ("--words", "classic")


def unexplained(review):
    change = sum(turn["given_up"] - turn["luck"] for turn in review["turns"])
    return review["expected_guesses"] + change - len(review["turns"])


@pytest.mark.parametrize(
    "arguments",
    [
        ("crane", "moist", "camel"),
        ("crane", "cable", "camel", "--hard", *CLASSIC),
        ("crane", "crane", "gizmo", *CLASSIC),
        ("crane", "zzzzz", *CLASSIC),
        ("crane", "moist", "zzyzx", "--words", "any"),
    ],
)
def test_the_parts_add_up(cli, arguments):
    review = cli("review", *arguments, "--json").json
    assert list(review) == ["expected_guesses", "turns"]
    assert list(review["turns"][0]) == ["guess", "clue", "remaining", "best", "given_up", "luck"]
    assert unexplained(review) == pytest.approx(0)
    assert min(turn["given_up"] for turn in review["turns"]) >= 0


def test_following_the_bot_gives_up_nothing(cli):
    guesses = [turn["guess"] for turn in cli("solve", "vivid", *CLASSIC, "--json").json["turns"]]
    turns = cli("review", *guesses, *CLASSIC, "--json").json["turns"]
    assert [(turn["best"], turn["given_up"]) for turn in turns] == [(g, 0) for g in guesses]


def test_a_small_game_worked_out(cli, write):
    words = ("--words", write("cat bat"))
    review = cli("review", "zzz", "cat", "bat", *words, "--json").json
    assert review["expected_guesses"] == 1.5
    parts = [(turn["remaining"], turn["given_up"], turn["luck"]) for turn in review["turns"]]
    assert parts == [(2, 1, 0), (1, 0, -0.5), (1, 0, 0)]
    shown = cli("review", "zzz", "cat", "bat", *words).out
    for phrase in "a costly move, gave up 1.00", "unlucky, cost 0.50", "The bot takes 2 guesses":
        assert phrase in shown


def test_a_lost_game_says_what_was_still_needed(cli, write):
    words = ("--words", write("cat bat hat"), "--turns", 1)
    cli("play", *words, typed=["cat bgg"])
    assert cli("review").refused(1, "--answer")
    assert cli("review", "--answer", "cat").refused(1, "does not fit")
    review = cli("review", "--answer", "hat", "--json").json
    assert unexplained(review) == pytest.approx(review["still_needed"]) == 1.5


def test_a_row_that_a_fix_made_illegal_is_still_reviewed(cli):
    cli("--hard", *CLASSIC, typed=["crane bbbbb", "moist bbbbb", "fix 1 bbbby", "bevel ggggg"])
    assert len(cli("review", "--json").json["turns"]) == 3


def test_the_last_game_is_reviewed_by_its_own_rules(cli, write):
    assert cli("review").refused(1, "no finished game")
    cli("play", "--words", write("cat bat"), typed=["cat bgg", "ggg"])
    assert [turn["guess"] for turn in cli("review", "--json").json["turns"]] == ["cat", "bat"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("camel", "crane", "camel"), "over at CAMEL"),
        (("crane", "moist", "camel", "--hard"), "hard mode"),
    ],
)
def test_a_game_that_cannot_be_is_refused(cli, arguments, cause):
    assert cli("review", *arguments, *CLASSIC).refused(1, cause)


@pytest.mark.parametrize("opener", ["crane", "fuzzy"])
def test_expected_guesses_are_those_of_games_really_played(cli, write, opener):
    answers = list(load_vocabulary("classic").weights)[:60]
    words = ("--words", write(" ".join(answers)))
    review = cli("review", opener, answers[0], *words, "--json").json

    def mean(*options):
        games = cli("solve", *answers, *words, *options, "--json").out.splitlines()
        return sum(len(json.loads(game)["turns"]) for game in games) / len(answers)

    assert review["expected_guesses"] == pytest.approx(mean())
    assert review["turns"][0]["given_up"] == pytest.approx(mean("--opener", opener) - mean())
