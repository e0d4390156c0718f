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
    shown = cli("review", "zzz", "cat", "bat", *words).out
    assert shown.splitlines()[:4] == [
        " 1 ZZZ  BBB   skill 0, poor; luck 50, ordinary",
        "   Before it, 2 words fit: CAT BAT.",
        "   You: ZZZ, 2.50 guesses to go; (CAT BAT)",
        "   Bot: CAT, 1.50 guesses to go; (CAT) (BAT)",
    ]
    assert shown.splitlines()[-3:] == [
        "3 guesses: 1.50 were expected, your choices added 1.00, luck added 0.50.",
        "The bot takes 2 guesses: CAT BAT",
        "wordlebot, words.txt: skill 66/99, luck 42/99",
    ]


def test_a_lost_game_says_what_was_still_needed(cli, write):
    words = ("--words", write("cat bat hat"), "--turns", 1)
    cli("play", *words, typed=["cat bgg"])
    assert "Not solved in 1 guess; about 1.5 more were needed" in cli("review").out
    cli("review", "--answer", "cat").assert_refused(1, "does not fit")
    review = cli("review", "--answer", "hat", "--json").json
    assert unexplained(review) == pytest.approx(review["still_needed"]) == 1.5


def test_a_row_that_a_fix_made_illegal_is_still_reviewed(cli):
    cli("--hard", *CLASSIC, typed=["crane bbbbb", "moist bbbbb", "fix 1 bbbby", "bevel ggggg"])
    assert len(cli("review", "--json").json["turns"]) == 3


def test_the_last_game_is_reviewed_by_its_own_rules(cli, write):
    cli("review").assert_refused(1, "no finished game")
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
    cli("review", *arguments, *CLASSIC).assert_refused(1, cause)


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
    [risky, _] = cli("review", "patch", "hatch", *words, "--json").json["turns"]
    assert risky["best"] == "happy"
    assert risky["given_up"] == 0
    assert risky["skill"] == 0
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


def test_a_dated_review_uses_the_known_answer_and_fits_a_small_screen(cli):
    review = cli("review", "crane", "prose", "drive", "grime", "--date", "2026-08-17")
    assert "known to be TRIBE" in review.err
    assert "Not solved in 4 guesses" in review.out
    lines = review.out.splitlines()
    assert len(lines) <= 22
    assert max(map(len, lines)) <= 80


def test_rows_with_clues_are_reviewed_as_their_words_are(cli, write):
    words = ("--words", write("cat bat hat"), "--json")
    assert cli("review", "cat:bgg", "bat:ggg", *words) == cli("review", "cat", "bat", *words)


def test_an_unsolved_game_is_not_given_away(cli):
    review = cli("review", "crane:bgbbg", "--date", "2026-08-17")
    assert review.code == 0
    assert "TRIBE" not in review.out + review.err


def test_a_lost_game_can_still_be_finished_unspoilt(cli, write):
    words = ("--words", write("cat dog"), "--turns", 2)
    cli(*words, typed=["dog bbb", "dog bbb"])
    assert "CAT" not in cli("review").out
    assert "CAT" in cli("review", "--answer", "cat").out
