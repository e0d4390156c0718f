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
    shown = cli("review", "zzz", "cat", "bat", *words, "--verbose").out
    assert shown.splitlines()[:7] == [
        "Solved in 3. The bot takes 2: CAT BAT.",
        "Your weakest guess was ZZZ, in turn 1.",
        "",
        " 1 ZZZ  BBB   skill 15, poor; luck 50, ordinary",
        "   Before it, 2 words fit: CAT BAT.",
        "   You: ZZZ, 2.50 guesses to go; (CAT BAT)",
        "   Better: CAT, 1.50 guesses to go; (CAT) (BAT)",
    ]
    assert shown.splitlines()[-2:] == [
        "3 guesses: 1.50 were expected, your choices added 1.00, luck added 0.50.",
        "wordlebot, words.txt: skill 71/99, luck 42/99",
    ]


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


def test_a_move_that_risks_a_loss_is_no_equal_of_a_safe_one(cli, write):
    words = ("--words", write("patch hatch match"), "--guesses", write("happy", "b"), "--turns", 2)
    [risky, _] = cli("review", "patch", "hatch", "--answer", "hatch", *words, "--json").json[
        "turns"
    ]
    assert risky["best"] == "happy"
    assert risky["given_up"] == 0
    assert risky["skill"] == 3
    assert risky["loss_chance"] == pytest.approx(1 / 3)
    assert risky["best_loss_chance"] == 0
    assert "Its chance to lose is 33%, against 0%" in cli(*words, typed=["patch"]).out


def test_luck_averages_its_middle_and_the_bot_has_full_skill(cli, write):
    answers = list(load_vocabulary("classic").weights)[:30]
    words = ("--words", write(" ".join(answers)))
    games = map(json.loads, cli("solve", *answers, *words, "--json").out.splitlines())
    guesses = ([turn["guess"] for turn in game["turns"]] for game in games)
    reviews = [cli("review", *played, *words, "--json").json for played in guesses]
    assert {review["skill"] for review in reviews} == {99}
    first_turns = [review["turns"][0]["luck_score"] for review in reviews]
    assert sum(first_turns) / 30 == pytest.approx(49.5, abs=0.5)
    assert max(first_turns) > 95


def test_the_bots_game_of_a_word_is_the_same_with_any_date_or_none(cli):
    def read_bots_game(*options):
        return cli("review", "crane", "tribe", "--plain", *options).out.partition(".\n")[0]

    assert read_bots_game() == read_bots_game("--date", "today") == read_bots_game("--date", 1885)
