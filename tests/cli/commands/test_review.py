import pytest

CLASSIC = ("--words", "classic")


def unexplained(review):
    change = sum(turn["given_up"] - turn["luck"] for turn in review["turns"])
    return review["expected_guesses"] + change - len(review["turns"])


def test_a_lost_game_says_what_was_still_needed(cli, write):
    words = ("--words", write("cat bat hat"), "--turns", 1)
    cli("play", *words, typed=["cat bgg"])
    assert "Not solved in 1 guess; it would have taken about 1.5 more" in cli("review").out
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
        (("camel", "crane", "camel"), "end at CAMEL"),
        (("crane", "moist", "camel", "--hard"), "hard mode"),
    ],
)
def test_a_game_that_cannot_be_is_refused(cli, arguments, cause):
    cli("review", *arguments, *CLASSIC).assert_refused(1, cause)


def test_a_dated_review_uses_the_known_answer_and_fits_a_small_screen(cli):
    review = cli("review", "crane", "prose", "drive", "grime", "--date", "2026-08-17")
    assert "GRIME is not the answer of 2026-08-17" in review.err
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


def test_review_on_several_boards(cli, two_boards):
    assert "skill" in cli("review", *two_boards, "cat", "dig", "bat", "--answer", "dig,bat").out
