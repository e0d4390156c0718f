import re

import pytest


def test_a_word_alone_is_compared(cli, small_list):
    assert (
        "FUZZY: 2.30 guesses expected, against 1.40 for CAMEL"
        in cli(*small_list, typed=["fuzzy"]).out
    )


def test_list_top_and_help(cli, small_list):
    out = cli(*small_list, "--opener", "moist", typed=["list 2", "top 2", "help"]).out
    assert "My guess: MOIST" in out
    assert "CRANE    20%\n  and 2 more" in out
    assert "CAMEL     1.400      60%       4        1\n" in out
    assert "undo" in out


def test_a_command_can_still_be_played_as_a_word(cli, write):
    assert 'was "LIST"' in cli("--words", write("list undo"), typed=["undo 0000", "list 2222"]).out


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
        (["back"], "did you mean undo?"),
        (["wyh"], "try help"),
        (["cranes"], "did you mean CRANE?"),
        (["mosit"], "MOSIT is not in the word list; did you mean MOIST?"),
        (["\ufeffggggg"], 'The word was "CAMEL"'),
    ],
)
def test_the_prompt_says_what_it_did(cli, small_list, typed, said):
    assert said in cli(*small_list, typed=typed).out


def test_skip_gives_another_word_until_none_is_left_and_is_remembered(cli, write):
    words = ("--words", write("cat bat"))
    game = cli(*words, typed=["dog bbb", "skip", "skip", "quit"])
    assert re.findall(r"My guess: (\w+)", game.out) == ["CAT", "CAT", "BAT"]
    assert "no other word fits" in game.out
    assert "My guess: BAT" in cli("--resume").out


def test_a_skipped_word_is_in_doubt_until_the_skip_is_undone(cli, small_list):
    skipped, restored = cli(*small_list, typed=["skip", "list 1", "undo", "list 1"]).out.split(
        "Took back the skip"
    )
    assert "CAMEL  " not in skipped
    assert "CAMEL    60%" in restored


def test_a_newer_command_gives_way_to_a_listed_word(cli, write):
    words = ("--words", write("slip skip"))
    assert "Played SKIP" in cli(*words, typed=["skip", "gggg"]).out
    assert "Skipped SLIP" in cli(*words, typed=["/skip"]).out


@pytest.mark.parametrize(
    ("typed", "meant"), [("drop grid", "drop grids"), ("use gird", "use grids")]
)
def test_a_slip_in_a_command_of_two_words_names_the_command(cli, typed, meant):
    assert f"did you mean {meant}?" in cli(typed=[typed]).out


@pytest.mark.parametrize("line", ["fix it now", "try this", "play nice", "top marks"])
def test_talk_that_starts_like_a_command_belongs_to_the_chat_after_it(cli, small_list, line):
    grid = ["Wordle 1,887 1/6", "", "🟩🟩🟩🟩🟩"]
    screen = cli(*small_list, "--date", 1887, typed=[line, *grid]).out
    assert "Used 1 grid" in screen
    assert "Error" not in screen
