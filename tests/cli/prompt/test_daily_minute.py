"""A day's game on a terminal: its colours, its ending, and coming back to it."""

import signal
import sys

import pytest
from emulator import GREEN, GREY, YELLOW

UP, DOWN, RIGHT, LEFT = (f"\x1b[{key}" for key in "ABCD")
CONTRAST = "--theme", "high-contrast"
# Nothing listens on this port of this machine, so a fetch fails at once.
NO_SERVER = {"WORDLEBOT_ANSWERS_URL": "http://127.0.0.1:9/v2", "no_proxy": "127.0.0.1"}


def run_after(setup):
    """The command, with some lines of Python run before it."""
    return [sys.executable, "-c", f"{setup}\nfrom wordlebot.__main__ import main\nmain()"]


def test_o_is_orange_and_its_b_is_not_taken_in_silence(cli, small_list):
    shown = cli(*small_list, *CONTRAST, typed=["crane obyby", "undo", "moist bbbbb"]).out
    assert "CRANE  GBYBY" in shown
    assert "I took B for grey" not in shown
    shown = cli(*small_list, *CONTRAST, typed=["candy oobbb"]).out
    assert "CANDY  GGBBB" in shown
    assert "I took B for grey. If you meant blue, use Y" in shown
    assert "I took B for grey" in cli(*small_list, *CONTRAST, typed=["candy ggb--"]).out
    assert "and G for orange" in cli(*small_list, *CONTRAST, typed=["candy ggbbb"]).out
    assert "I took B for grey" not in cli(*small_list, typed=["candy ggb--"]).out
    assert "I took B for grey" in cli("suggest", "candy:oobbb", *small_list).err


def test_o_beside_g_is_refused_as_the_g_may_be_grey(cli, small_list):
    shown = cli(*small_list, *CONTRAST, typed=["ogggb"]).out
    assert "Error: O and G both mean the right place" in shown


@pytest.mark.parametrize("boards", [1, 2])
def test_a_word_of_clue_letters_is_still_a_word(cli, write, boards):
    words = "--words", write("bobby hobby lobby gobby"), "--boards", boards
    shown = cli(*words, typed=["bobby " + " ".join(["bgggg"] * boards)]).out
    assert "BOBBY" in shown
    assert "Error" not in shown


def test_the_arrows_set_a_clue_and_typing_takes_over_again(terminal, small_list):
    game = terminal(*small_list, "--no-record").wait_for_editor()
    game.type(RIGHT + DOWN + RIGHT + " " + LEFT * 2 + UP * 4).wait_for("> gybby")
    assert game.row(1) == ("CAMEL", [GREEN, YELLOW, GREY, GREY, YELLOW])
    assert "[ L ]" in game.text
    game.type("he").wait_for("> he$")
    game.type("\x15" + LEFT + DOWN + RIGHT + UP + RIGHT * 2 + UP + "\r").wait_for("for CRANE>")
    assert game.row(1) == ("CAMEL", [GREEN, YELLOW, GREY, YELLOW, GREY])
    game.type(UP).wait_for("> gybyb")  # in an empty line, Up still brings back the last


def test_the_ending_is_three_lines_and_asks_about_answers_only_once(terminal):
    def win(day):
        game = terminal("--date", day, **NO_SERVER).wait_for_editor()
        return game.enter("crane ggggg" if day % 2 else "camel ggggg", then="🟩🟩🟩🟩🟩")

    def read_ending(game):
        return game.text.rpartition("🟩")[2].strip().splitlines()

    game = win(1951).wait_for(r"Fetch 61 missing past answers .* \[y/N\]")
    assert len(read_ending(game)) == 3
    assert game.enter("", then="not ask again").wait_for_exit() == 0
    game = win(1952)
    assert game.wait_for_exit() == 0
    crowd, counts, take_back = read_ending(game)
    assert crowd.endswith("Over 95% do worse than you.")
    assert counts.startswith("This counts as your game of 2026-10-23. Skill ")
    assert take_back == "To take it back: wordlebot games remove 2026-10-23"


def test_a_yes_fetches_the_answers(terminal):
    fetch = "from wordlebot._answers import sync\n" + (
        "sync.fetch_answers = lambda wanted, today, add, *_: "
        "add(dict.fromkeys(wanted, 'gizmo')) and []"
    )
    game = terminal("--date", 1951, command=run_after(fetch)).wait_for_editor()
    game.enter("crane ggggg", then=r"\[y/N\]").enter("y", then=r"Fetched \d+ answers")
    assert game.wait_for_exit() == 0


def test_a_finished_day_is_shown_again_and_another_go_starts(terminal, small_list):
    first = terminal(*small_list, *CONTRAST).wait_for_editor().type("ooooo\r")
    assert first.wait_for_exit() == 0
    game = terminal(*small_list).wait_for("or just Enter")
    assert "you have played today" in game.text
    assert "🟧" in game.text
    assert "Your streak is 1 day." in game.text
    game.enter("a", then="Colours for CAMEL")


def test_a_pipe_plays_a_finished_day_again(cli, small_list):
    cli(*small_list, typed=["ggggg"])
    assert "My guess: CAMEL" in cli(*small_list, typed=["quit"]).out


def test_share_keeps_the_games_theme_unless_another_is_asked_for(cli, small_list, monkeypatch):
    cli(*small_list, *CONTRAST, typed=["ggggg"])
    cli("config", "set", "theme", "light")
    assert "🟧" in cli("share").out
    assert "🟩" in cli("share", "--theme", "normal").out
    monkeypatch.setenv("WORDLEBOT_THEME", "normal")
    assert "🟩" in cli("share").out


AS_ON_WINDOWS = """
from prompt_toolkit.input.vt100 import Vt100Input
from prompt_toolkit.input.posix_utils import PosixStdinReader
from prompt_toolkit.output.vt100 import Vt100_Output

def halve(letter):
    data = letter.encode("utf-16-le")
    return "".join(chr(data[n] | data[n + 1] << 8) for n in range(0, len(data), 2))

read, get_size = PosixStdinReader.read, Vt100_Output.get_size
PosixStdinReader.read = lambda self, *given: "".join(map(halve, read(self, *given)))
Vt100_Output.get_size = lambda self: get_size(self)._replace(columns=get_size(self).columns - 1)
"""


@pytest.mark.parametrize("way", ["paste", "type"])
def test_emoji_that_come_in_halves_as_on_windows_are_whole(terminal, small_list, way):
    game = terminal(*small_list, "--date", 1887, command=run_after(AS_ON_WINDOWS))
    send = getattr(game.wait_for_editor(), way)
    send("Wordle 1,887 2/6\r🟩🟨⬛🟨⬛\r🟩🟩🟩🟩🟩\r").wait_for("Used 1 grid").wait_for_editor()
    game.type("camel ")
    send("🟩🟨⬛🟨⬛").wait_until(lambda: game.row(1)[1] == [GREEN, YELLOW, GREY, YELLOW, GREY])


def test_a_line_keeps_its_last_letter_where_a_column_is_lost_as_on_windows(terminal, small_list):
    sentence = "Play it in your game, and type its colours here. Or type a word of your own."
    game = terminal(*small_list, size=(48, 40), command=run_after(AS_ON_WINDOWS))
    game.wait_for_editor().type("g").wait_for("> g")
    assert sentence in " ".join(game.text.split())


def test_a_ctrl_c_while_the_editor_loads_is_neither_lost_nor_untidy(terminal, small_list):
    import termios

    press_in_import = """
import os, signal, sys

class Finalizer:
    def __del__(self):
        os.kill(os.getpid(), signal.SIGINT)
        sum(range(1000))

class Hook:
    def find_spec(self, name, *_):
        if name == "prompt_toolkit.keys":
            Finalizer()

sys.meta_path.insert(0, Hook())
"""
    game = terminal(*small_list, command=run_after(press_in_import))
    assert game.wait_for_exit() == 128 + signal.SIGINT
    assert "Stopped" in game.text
    assert termios.tcgetattr(game.process.child_fd)[3] & termios.ECHO


def test_a_logged_game_says_that_it_counts(terminal):
    logged = terminal("games", "log", "tribe", "--date", "2026-08-17")
    assert logged.wait_for("This counts as your game of 2026-08-17").wait_for_exit() == 0


@pytest.mark.parametrize("command", ["play", "practice"])
def test_a_resumed_game_keeps_its_theme(cli, small_list, command):
    seed = ["--seed", 1] * (command == "practice")
    first = "moist" if seed else "moist ybbbb"
    cli(command, *small_list, *CONTRAST, *seed, typed=[first, "quit"])
    ending = "give up" if seed else "camel ggggg"
    assert "🟦" in cli(command, "--resume", typed=[ending]).out
