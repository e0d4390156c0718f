"""The ways to type, mend and refuse a row."""

import pytest
from helpers import rows, vocabulary

from wordlebot import Match, WordlebotError
from wordlebot._game.variants import choose_variant
from wordlebot._play.arguments import lay_out_rows, read_account, read_hosts
from wordlebot._play.rows import find_doubt, read_row

WORDS = vocabulary({"camel": 5, "cameo": 3, "bobby": 1, "moist": 1}, ["buggy", "fuzzy"])
ONE, TWO = (Match.start(choose_variant("", boards), WORDS) for boards in (1, 2))


@pytest.mark.parametrize(
    "typed",
    [
        ["crane gbyby"],
        ["CRANE:20101"],
        ["crane = g-y-y"],
        ["crane🟩⬛🟨⬛🟨"],
        ["crane :green_square:b:yellow_square:by"],
        ["crane", "gbyby"],
        ["moist", "undo", "crane", "", "gbyby"],
        ["moist bbbbb", "undo", "crane gbyby"],
        ["crane bbbbb", "fix 1 gbyby"],
        ["moist bbbbb", "FIX 1 crane gbyby"],
        ["crane gbybg", "1"],
        ["crane gbybg", "gbyby"],
    ],
)
def test_every_way_to_enter_a_row(cli, small_list, typed):
    game = cli(*small_list, typed=[*typed, "ggggg"])
    assert "Error" not in game.out
    assert " 1 CRANE  GBYBY\n 2 CAMEL  GGGGG\n" in game.out


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("gyb", "3 tiles"),
        ("gybbn", "not a colour"),
        ("ygggg", "no room"),
        ("moist gybb", "4 tiles"),
        ("cloud bbbbb", "C green at tile 1"),
        ("cat gybbb", "3 letters"),
        ("hello there", "not a colour"),
        ("lsit", "try help"),
        ("fix 2 gybbb", "no row 2"),
        ("fix", "fix takes"),
        ("top 0", "at least 1"),
        ("7", "not a colour"),
        ("[/red]", "not a colour"),
        ("\x1b[2J", "\\x1b"),
        pytest.param("g" * 10**6, "too long", id="megabyte"),
    ],
)
def test_a_mistake_gets_one_line_and_costs_nothing(cli, small_list, line, cause):
    game = cli(*small_list, typed=["crane gbyby", line, "ggggg"])
    [error] = [line for line in game.out.splitlines() if line.startswith("Error")]
    assert cause in error
    assert "wordlebot 2/6" in game.out
    assert "\x1b" not in game.out


def test_a_contradiction_can_be_mended_in_an_earlier_row(cli, small_list):
    game = cli(*small_list, typed=["crane bbyby", "camel ggggg", "1"])
    assert "1) row 1, tile 1 as G leaves CAMEL" in game.out
    assert "wordlebot 2/6" in game.out


def test_a_word_outside_the_list_is_played_and_can_win(cli, small_list):
    game = cli(*small_list, typed=rows("fuzzy", "crane", "fuzzy"))
    assert "FUZZY is not in the word list" in game.out
    assert 'The word was "FUZZY"' in game.out


def test_an_illegal_word_gets_the_reason(cli, small_list):
    game = cli(*small_list, "--hard", typed=["cecum gbybb", "candy", "candy gbbbb"])
    assert game.out.count("CANDY is not allowed in hard mode: the guess must contain 2 Cs") == 2


def test_a_fix_obeys_hard_mode(cli, small_list):
    game = cli(*small_list, "--hard", typed=["crane gbyby", "cameo ggggb", "fix 2 moist ybbbb"])
    assert "MOIST is not allowed in hard mode" in game.out
    assert " 2 MOIST" not in game.out


@pytest.mark.parametrize(
    "typed",
    [
        ["cat ggg,bbb", "dog ggg"],
        ["cat:ggg bbb", "dog ggg"],
        ["cat g g g, b b b", "dog ggg"],
        ["cat", "ggg", "bbb", "dog", "ggg"],
        ["cat ggg", "undo", "cat 🟩🟩🟩 ⬛⬛⬛", "dog ggg"],
        ["cat ggg", "bbg", "undo", "bbb", "dog ggg"],
        ["cat bgg,bbb", "fix 1 1 ggg", "dog ggg"],
        ["bat ggg,bbb", "fix 1 cat", "dog ggg"],
        ["cat ggg,bbg", "1", "fix 1 2 bbb", "dog ggg"],
    ],
)
def test_every_way_to_enter_a_turn(cli, two_boards, typed):
    game = cli(*two_boards, typed=typed)
    assert "Error" not in game.out
    assert game.out.endswith("2 boards 1&2/7\n🟩🟩🟩 ⬜⬜⬜\n⬛⬛⬛ 🟩🟩🟩\n")


@pytest.mark.parametrize(
    ("match", "line", "row"),
    [
        (ONE, "bobby", ("bobby", ())),
        (ONE, "bobbb", (None, ("BGBBB",))),
        (ONE, "buggy", ("buggy", ())),
        (ONE, "gybbn bbbbb", ("gybbn", ("BBBBB",))),
        (TWO, "gybbn bbbbb", ("gybbn", ("BBBBB",))),
        (TWO, "gybbbbbbbg", (None, ("GYBBB", "BBBBG"))),
        (TWO, "camel: gybbb, : ,bbbbg", ("camel", ("GYBBB", "BBBBG"))),
    ],
)
def test_a_word_that_looks_like_a_clue_is_a_word_only_if_it_is_listed(match, line, row):
    assert read_row(line, match, {}) == row


@pytest.mark.parametrize(
    ("match", "line", "cause"),
    [
        (ONE, "gybbbn", '"n" is not a colour'),
        (ONE, "gybbbbn", "is not a clue, a word"),
        (TWO, "gybbbbbbb", "board 1: that clue has 9 tiles"),
        (TWO, "gybb,bbbbbb", "board 1: that clue has 4 tiles"),
        (TWO, "gybbb bbbb", "board 2: that clue has 4 tiles"),
        (TWO.with_guess("camel").with_clues(["bbbbb"]), "gyb", "board 2: that clue has 3"),
    ],
)
def test_a_slip_in_a_clue_is_named_with_its_board(match, line, cause):
    with pytest.raises(WordlebotError, match=cause):
        read_row(line, match, {})


@pytest.mark.parametrize(
    ("line", "shows_blue", "said"),
    [
        ("bobby", True, "I took BOBBY for a word"),
        ("bobby", False, ""),
        ("camel bobby", True, ""),
        (" OBBBB ", False, "I took B for grey. If"),
        ("gbbbb", True, "I took B for grey and G for orange. If"),
        ("gbbbb", False, ""),
        ("oybbb", True, ""),
        ("bbbbb", True, ""),
        ("o----", True, ""),
        ("about", True, ""),
    ],
)
def test_a_b_is_questioned_only_where_it_may_be_blue(line, shows_blue, said):
    doubt = find_doubt(line, ONE, shows_blue=shows_blue)
    assert (doubt[: len(said)], bool(doubt)) == (said, bool(said))


def test_arguments_may_part_a_word_from_its_clue_or_start_with_a_dash():
    assert lay_out_rows(["camel", "-Y--G"], ONE, {}).clues == (("BYBBG",),)
    assert read_account([" camel "], None, ONE, {}).guesses == ("camel",)
    with pytest.raises(WordlebotError, match="is not a row"):
        read_account(["camel:ggggb", "cameo"], None, ONE, {})


@pytest.mark.parametrize(
    ("match", "words", "cause"), [(ONE, [], "find$"), (TWO, ["camel"], "each of the 2 boards")]
)
def test_each_board_needs_a_word_to_find(match, words, cause):
    with pytest.raises(WordlebotError, match=cause):
        read_hosts(words, match)
