"""The ways to type, mend and refuse a row."""

import pytest
from helpers import rows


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
