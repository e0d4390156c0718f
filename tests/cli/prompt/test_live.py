"""The live screen, as a terminal emulator shows it."""

import re
import signal

import pytest
from emulator import COMMAND, GREEN, GREY, NO_COLOUR, YELLOW

UP, HOME, BACKSPACE, CTRL_C, CTRL_D, CTRL_U, CTRL_Z = "\x1b[A", *"\x01\x7f\x03\x04\x15\x1a"


@pytest.fixture
def game(terminal, small_list):
    """A game whose first proposal is CAMEL, and that waits for its first key."""
    return terminal(*small_list, "--no-record").wait_for_editor()


def is_restored(game):
    import termios

    modes = termios.tcgetattr(game.process.child_fd)[3]
    marks_pastes = game.output.rfind(b"\x1b[?2004h") > game.output.rfind(b"\x1b[?2004l")
    is_cooked = modes & termios.ECHO and modes & termios.ICANON
    return is_cooked and not marks_pastes and not game.screen.cursor.hidden


def test_tiles_take_their_colours_key_by_key(game):
    assert game.row(1) == ("CAMEL", [NO_COLOUR] * 5)
    game.type("gy").wait_for("> gy")
    assert game.row(1) == ("CAMEL", [GREEN, YELLOW, NO_COLOUR, NO_COLOUR, NO_COLOUR])
    game.type(BACKSPACE + "b⬛").wait_for("> gb⬛")
    assert game.row(1) == ("CAMEL", [GREEN, GREY, GREY, NO_COLOUR, NO_COLOUR])


def test_an_own_word_fills_the_row_and_then_the_keyboard(game):
    game.type("cra").wait_for("> cra")
    assert game.row(1)[0] == "CRA"
    game.type("ne gby").wait_for("> crane gby")
    assert game.row(1) == ("CRANE", [GREEN, GREY, YELLOW, NO_COLOUR, NO_COLOUR])
    game.enter("by", then="Colours for CAMEL> like")
    assert game.row(2) == ("CAMEL", [NO_COLOUR] * 5)
    assert game.background_of("C   V") == GREEN
    assert game.background_of("A   S") == YELLOW
    assert "Q   W   E   ·   T" in game.text
    assert game.scrollback.count("My guess") == 1


def test_the_scrollback_ends_with_one_board_and_one_share_text(terminal):
    game = terminal("--date", 1887, "--no-record")
    played = game.follow_the_bot("grill")
    assert game.wait_for_exit() == 0
    assert [game.row(n)[0] for n in range(1, len(played) + 1)] == played
    assert game.row(len(played))[1] == [GREEN] * 5
    assert re.sub(" +", "", game.scrollback).count(played[0]) == 1
    assert game.scrollback.count(f"Wordle 1,887 {len(played)}/6") == 1
    assert "Colours for" not in game.scrollback
    assert is_restored(game)


def test_the_legend_has_the_themes_colours(terminal, small_list):
    game = terminal(*small_list, "--theme", "high-contrast").wait_for_editor()
    assert "O for orange, Y for blue, B for grey" in game.text
    assert game.background_of("O for") == "f5793a"
    assert game.background_of("Y for") == "85c0f9"


def test_what_was_asked_for_stays_until_the_next_move_and_an_error_until_the_next_line(game):
    game.enter("hint", then="Hint 1").enter("gyb", then="3 tiles").enter("hint", then="Hint 2")
    assert "Hint 1" in game.text
    assert "Error" not in game.text
    assert "Hint 1" in game.enter("moist\rundo", then="Put MOIST aside").text
    game.enter("bbybb", then="Colours for MOIST")
    assert "Hint" not in game.scrollback


def test_a_list_too_long_for_the_screen_goes_to_the_scrollback_once(terminal):
    game = terminal("--words", "classic", "--no-record").enter("list 200", then="2,115 more")
    game.wait_for_editor().type("gy").wait_for("> gy")
    assert game.scrollback.count("<0.1%") == 200
    assert game.row(1)[1][:2] == [GREEN, YELLOW]


def test_keys_typed_before_the_start_are_kept_and_so_is_what_they_asked_for(terminal, small_list):
    game = terminal(*small_list).type("why\rcrane gbyby\rgg").wait_for("CAMEL> gg")
    assert game.row(1)[0] == "CRANE"
    assert game.row(2)[1][:3] == [GREEN, GREEN, NO_COLOUR]
    assert "4 different clues" in game.text


def test_editing_history_and_tab(game):
    game.enter(f"ry moist{HOME}t", then="MOIST: ").wait_for_editor()
    game.type(UP).wait_for("> try moist")
    game.type(f"{CTRL_U}h\t").wait_for("> h  help, hint")
    game.type("i\t").wait_for("> hint")
    assert game.row(1)[0] == "CAMEL"


def test_practice_completes_no_word_and_can_be_given_up(terminal, write):
    game = terminal("practice", "--words", write("camel"), "--guesses", write("crane", "more"))
    game.wait_for("Your word>").type("ca\tx").wait_for("> cax")
    game.enter(f"{CTRL_U}crane", then=" W   E   ·   T ")  # its grey R has left the keyboard
    assert game.row(1) == ("CRANE", [GREEN, GREY, YELLOW, GREY, YELLOW])
    assert "CAMEL" not in game.scrollback
    game.enter("gi\t", then='You gave up. The word was "CAMEL"')


def test_a_run_of_colours_fills_one_board_after_another(terminal, two_boards):
    game = terminal(*two_boards, "--opener", "cat").type("bggb").wait_for("> bggb")
    assert game.row(1) == ("CATCAT", [GREY, GREEN, GREEN, GREY, NO_COLOUR, NO_COLOUR])
    game.enter("bb", then="Guess 2 of 7")
    assert game.row(1)[1] == [GREY, GREEN, GREEN, GREY, GREY, GREY]


def test_a_narrow_screen_without_colour_shows_the_clues_letters(terminal, small_list):
    game = terminal(*small_list, size=(40, 20), NO_COLOR="1").type("gy").wait_for("> gy")
    assert " 1 CAMEL  GY___" in game.text
    assert b"48;" not in game.output


def test_resizing_draws_one_board_of_the_new_size(game):
    game.type("g").wait_for("> g").resize(40, 24).wait_for(r"\[A\] \[M\]")
    assert game.scrollback.count("My guess") == 1
    assert "╭" not in game.scrollback
    game.resize(80, 24).wait_for("╭")
    assert game.row(1)[1][0] == GREEN


@pytest.mark.parametrize(("keys", "code"), [(CTRL_C, 130), (CTRL_D, 1), ("quit\r", 0), ("", 143)])
def test_every_way_out_leaves_the_board_and_a_clean_terminal(terminal, small_list, keys, code):
    game = terminal(*small_list).enter("crane gbyby", then="1 word fits").wait_for_editor()
    if keys:
        game.type(keys)
    else:
        game.process.kill(signal.SIGTERM)
    assert game.wait_for_exit() == code
    assert is_restored(game)
    assert game.row(1)[0] == "CRANE"
    assert "Colours for" not in game.scrollback
    assert "Traceback" not in game.scrollback


def test_ctrl_z_hands_the_shell_a_clean_terminal_and_fg_goes_on(terminal):
    shell = terminal(command=["sh", "-i"], PS1="shell$ ", ENV="")
    shell.enter(" ".join([*COMMAND, "--words classic"]), then="Colours for").wait_for_editor()
    shell.type("gy" + CTRL_Z).wait_until(lambda: shell.prompt == "shell$")
    assert is_restored(shell)
    shell.enter("fg", then="> gy").type("b").wait_for("> gyb")
    assert shell.row(1)[1][:3] == [GREEN, YELLOW, GREY]
    assert shell.scrollback.count("My guess") == 1


@pytest.mark.parametrize(
    "variables", [{"LC_ALL": "C"}, {"LC_ALL": "xx_XX.UTF-8"}, {"FORCE_COLOR": ""}]
)
def test_an_odd_environment_still_takes_emoji_and_gives_colour(terminal, variables):
    game = terminal("--no-record", **variables).wait_for("Colours for")
    game.enter("camel 🟩🟩🟩🟩🟩", then='The word was "CAMEL"')
    assert game.row(1) == ("CAMEL", [GREEN] * 5)


@pytest.mark.parametrize("ending", ["SIGINT", "SIGHUP", "SIGKILL"])
def test_an_interrupted_game_is_offered_again(terminal, small_list, ending):
    game = terminal(*small_list, "--hard").enter("crane gbyby", then="1 word fits")
    game.process.kill(getattr(signal, ending))
    assert game.wait_for_exit() == (130 if ending == "SIGINT" else None)
    assert "Traceback" not in game.scrollback
    terminal().wait_for(r"Resume .*\[Y/n\]").type("\r").enter("ggggg", then=r" 2/6\*")


def test_only_y_or_n_answers_the_offer_to_resume(cli, terminal, small_list):
    cli(*small_list, "--date", 1887, typed=["crane gbyby"])
    game = terminal(*small_list, "--date", 1887).wait_for(r"\[Y/n\]")
    game.enter("Wordle 1,887 1/6\r\r🟩🟩🟩🟩🟩", then="Type y or n first")
    game.enter("n", then="Colours for")
    assert game.row(1)[0] == "CAMEL"


@pytest.mark.parametrize(("flags", "term"), [(["--plain"], "xterm"), ([], "dumb")])
def test_the_plain_screen_has_words_and_never_redraws(terminal, write, flags, term):
    words = "--words", write("camel"), "--guesses", write("crane", "more")
    game = terminal("practice", *words, *flags, TERM=term).wait_for("Your word>")
    game.type("crane\r").enter("camel", then="Review this game").enter("y", then="skill")
    assert "Row 1, CRANE: C green, R grey, A yellow, N grey, E yellow." in game.scrollback
    assert game.scrollback.count("Row 1") == 1
    assert not re.search("[·│▄]", game.scrollback)
    assert not re.search(rb"\x1b\[[\d;?]*[^\d;?m]", game.output)


def test_a_board_that_comes_into_view_asks_for_its_earlier_rows(terminal, two_boards):
    game = terminal(*two_boards, "--sequence").enter("cat bbb\rdog ggg", then="CAT, board 2>")
    assert "Board 2 needs its colours for the earlier rows too." in game.text


def test_nothing_is_erased_from_the_top_left_corner_which_tmux_would_save(game):
    game.enter("crane gbyby", then="1 word fits")
    assert game.output.count(b"\x1b[J") == game.output.count(b"\x1b[C\x1b[J") > 0


def test_a_board_that_a_low_window_pushed_away_is_erased_once_it_is_back(game):
    def resize(lines):
        """Return how far the cursor goes up before the board is drawn again."""
        before = len(game.output)
        game.resize(80, lines).wait_until(lambda: b"Colours" in game.output[before:])
        start = game.output[before:].partition(b"wordlebot")[0]
        return sum(map(int, re.findall(rb"\x1b\[(\d+)A", start)))

    drawn = game.type("g").wait_for("> g$").screen.cursor.y
    resize(10)
    assert resize(24) >= drawn - 1
