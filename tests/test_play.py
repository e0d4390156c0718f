import re

import pytest
from helpers import rows

CAMEL = rows("camel", "crane", "moist", "camel")
GRID = "🟩⬛🟨⬛🟨\n🟨⬛⬛⬛⬛\n🟩🟩🟩🟩🟩\n"


@pytest.fixture
def small(write):
    return "--words", write("word,weight\ncamel,6\ncrane,2\nmoist,1\ncandy,1")


def test_a_game_ends_with_the_official_summary(cli):
    game = cli("--date", "2026-12-25", typed=CAMEL)
    assert game.code == 0
    assert game.out.endswith(f'Solved it! The word was "CAMEL"\n\nWordle 2,015 3/6\n\n{GRID}')
    assert " 1 CRANE  GBYBY\n   In:  A C E\n   Out: N R\n" in game.out


@pytest.mark.parametrize(
    ("theme", "row"),
    [
        ("light-high-contrast", "🟧⬜🟦⬜🟦"),
        ("light", "🟩⬜🟨⬜🟨"),
        ("high-contrast", "🟧⬛🟦⬛🟦"),
    ],
)
def test_themes_and_hard_mode_show_in_the_summary(cli, small, theme, row):
    game = cli("-t", theme, "--hard", "play", *small, typed=rows("camel", "crane", "camel"))
    assert f"wordlebot 2/6*\n\n{row}\n" in game.out


@pytest.mark.parametrize(("ending", "code"), [(["camel ggggg"], 0), (["quit"], 0), ([], 1)])
def test_past_the_last_turn_the_summary_says_x(cli, small, ending, code):
    game = cli(*small, typed=["fuzzy bbbbb"] * 6 + ending)
    assert game.code == code
    assert game.out.endswith("wordlebot X/6\n\n" + "⬛⬛⬛⬛⬛\n" * 6)


def test_verbose_lists_the_words_only_under_the_limit(cli, small):
    assert "4 words left\n  CAMEL    60%  CRANE    20%" in cli(*small, "-v", "--limit", 5).out
    assert "4 words left\nMy guess" in cli(*small, "-v", "--limit", 4).out
    assert "left" not in cli(*small).out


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
def test_every_way_to_enter_a_row(cli, small, typed):
    game = cli(*small, typed=[*typed, "ggggg"])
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
def test_a_mistake_gets_one_line_and_costs_nothing(cli, small, line, cause):
    game = cli(*small, typed=["crane gbyby", line, "ggggg"])
    [error] = [line for line in game.out.splitlines() if line.startswith("Error")]
    assert cause in error
    assert "wordlebot 2/6" in game.out
    assert "\x1b" not in game.out


def test_a_contradiction_can_be_mended_in_an_earlier_row(cli, small):
    game = cli(*small, typed=["crane bbyby", "camel ggggg", "1"])
    assert "1) row 1, tile 1 as G leaves CAMEL" in game.out
    assert "wordlebot 2/6" in game.out


def test_a_word_outside_the_list_is_played_and_can_win(cli, small):
    game = cli(*small, typed=rows("fuzzy", "crane", "fuzzy"))
    assert "FUZZY is not in the word list" in game.out
    assert 'The word was "FUZZY"' in game.out


def test_the_bot_carries_on_with_the_guess_list(cli):
    game = cli("--words", "classic", typed=[*rows("gizmo", "salet", "rhino", "gismo"), "ggggg"])
    assert 'The word was "GIZMO"' in game.out


def test_a_word_alone_is_compared(cli, small):
    assert (
        "FUZZY: 2.30 guesses expected, against 1.40 for CAMEL" in cli(*small, typed=["fuzzy"]).out
    )


def test_an_illegal_word_gets_the_reason(cli, small):
    game = cli(*small, "--hard", typed=["cecum gbybb", "candy", "candy gbbbb"])
    assert game.out.count("CANDY is not allowed in hard mode: the guess must contain 2 Cs") == 2


def test_list_top_and_help(cli, small):
    out = cli(*small, "--opener", "moist", typed=["list 2", "top 2", "help"]).out
    assert "My guess: MOIST" in out
    assert "CRANE    20%\n  and 2 more" in out
    assert "CAMEL     1.400      60%       4        1\n" in out
    assert "undo" in out


def test_a_command_can_still_be_played_as_a_word(cli, write):
    assert 'was "LIST"' in cli("--words", write("list undo"), typed=["undo 0000", "list 2222"]).out


def test_the_end_of_input_is_one_line(cli):
    cli().assert_refused(1, "input ended")


def test_a_fix_obeys_hard_mode(cli, small):
    game = cli(*small, "--hard", typed=["crane gbyby", "cameo ggggb", "fix 2 moist ybbbb"])
    assert "MOIST is not allowed in hard mode" in game.out
    assert " 2 MOIST" not in game.out


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        (["crane gbyby", "undo"], "Took back row 1, CRANE."),
        (["crane", "undo"], "Put CRANE aside"),
        (["cat gybbb"], "The next clue is for CAMEL."),
        (["gbyby"], "Played CAMEL, with the clue GBYBY."),
        (["crane bbbbb", "fix 1 gbyby"], "Row 1 is now CRANE, with the clue GBYBY."),
        (["why"], "CAMEL can get 4 different clues, and the worst leaves 1 word."),
        (["list 14855"], "CANDY    10%"),
        (["top " + "9" * 23], "CAMEL is proven best"),
        (["lsit"], "did you mean list?"),
        (["wyh"], "try help"),
        (["cranes"], "did you mean CRANE?"),
        (["mosit"], "MOSIT is not in the word list; did you mean MOIST?"),
        (["\ufeffggggg"], 'The word was "CAMEL"'),
    ],
)
def test_the_prompt_says_what_it_did(cli, small, typed, said):
    assert said in cli(*small, typed=typed).out


def test_skip_gives_another_word_until_none_is_left_and_is_remembered(cli, write):
    words = ("--words", write("cat bat"))
    game = cli(*words, typed=["dog bbb", "skip", "skip", "quit"])
    assert re.findall(r"My guess: (\w+)", game.out) == ["CAT", "CAT", "BAT"]
    assert "no other word fits" in game.out
    assert "My guess: BAT" in cli("--resume").out


@pytest.mark.parametrize("command", [["play"], []])
def test_a_game_under_way_is_joined(cli, command):
    game = cli(*command, "crane:gbyby", "moist:ybbbb", typed=["camel ggggg"])
    assert game.out.endswith(f"3/6\n\n{GRID}")


def test_letters_with_marks_are_one_tile(cli, write):
    words = ("--words", write("ta̱chi shi̱ka tachi"))
    game = cli(*words, "--hard", typed=["tachi gbggg", "TA̱CHI ggggg"])
    assert "My guess: TA̱CHI\nThe only word" in game.out
    assert game.out.endswith("2/6*\n\n🟩⬛🟩🟩🟩\n🟩🟩🟩🟩🟩\n")
    assert cli("bench", *words, "--json").json["total"] == 5


def test_a_skipped_word_is_in_doubt_until_the_skip_is_undone(cli, small):
    skipped, restored = cli(*small, typed=["skip", "list 1", "undo", "list 1"]).out.split(
        "Took back the skip"
    )
    assert "CAMEL  " not in skipped
    assert "CAMEL    60%" in restored


def test_a_newer_command_gives_way_to_a_listed_word(cli, write):
    words = ("--words", write("slip skip"))
    assert "Played SKIP" in cli(*words, typed=["skip", "gggg"]).out
    assert "Skipped SLIP" in cli(*words, typed=["/skip"]).out


def test_what_cannot_be_done_without_a_list_is_refused_each_time(cli):
    screen = cli("--words", "any", typed=["skip", *["hint"] * 4]).out
    assert screen.count("Error") == 5
    assert "Hint 4" not in screen
