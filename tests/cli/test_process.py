"""The real program in a process of its own: on a terminal, in pipes and under signals."""

import os
import subprocess
import sys

import pytest
from emulator import COMMAND


def piped(*arguments, typed=b"", **variables):
    env = os.environ | variables
    return subprocess.run([*COMMAND, *arguments], input=typed, capture_output=True, env=env)


def test_an_exact_search_shows_progress_and_stops_cleanly(terminal):
    search = terminal("suggest", "--exact", "--words", "classic").wait_for("Searching")
    assert not search.screen.cursor.hidden, "a hidden cursor would stay so after a kill"
    assert search.type("\x03").wait_for_exit() == 130
    assert "Traceback" not in search.scrollback


def test_emoji_and_bad_bytes_pass_through_cp1252():
    game = piped(typed=b"\xff\x81\n" + "🟩🟩🟩🟩🟩\n".encode(), PYTHONIOENCODING="cp1252")
    assert game.stdout.decode().endswith("1/6\n\n🟩🟩🟩🟩🟩\n".replace("\n", os.linesep))


@pytest.mark.parametrize("arguments", [["play"], ["solve", "salet", "--json"], ["-h"], ["-V"]])
def test_a_closed_pipe_is_silent(arguments):
    reader, writer = os.pipe()
    os.close(reader)
    result = subprocess.run(
        [*COMMAND, *arguments], input=b"", stdout=writer, stderr=subprocess.PIPE
    )
    os.close(writer)
    assert result.returncode == 1
    assert result.stderr == b""


def test_the_first_guess_does_not_wait_for_numpy():
    # The bot may load numpy in the background once its guess is out, so the order is what counts.
    variables = os.environ | {"PYTHONPROFILEIMPORTTIME": "1"}
    both = subprocess.run(
        COMMAND, input=b"", stdout=subprocess.PIPE, stderr=subprocess.STDOUT, env=variables
    ).stdout
    before, guess, _ = both.partition(b"My guess")
    assert guess
    assert b"typer" in before
    assert b"numpy" not in before
    assert b"PIL" not in both


def test_a_piped_game_never_loads_the_line_editor():
    game = piped(typed=b"help\ncamel ggggg\n", PYTHONPROFILEIMPORTTIME="1")
    assert b"Solved it!" in game.stdout
    assert b"prompt_toolkit" not in game.stderr


def test_the_first_guess_does_not_wait_for_the_line_editor(terminal):
    output = terminal(PYTHONPROFILEIMPORTTIME="1").wait_for_editor().output
    assert output.index(b"My guess") < output.index(b"prompt_toolkit")


@pytest.mark.parametrize(
    ("line", "offered"),
    [
        ("wordlebot s", "suggest solve stats share"),
        ("wordlebot --ha", "--hard"),
        ("wordlebot --theme h", "high-contrast hot"),
        ("wordlebot solve --words m", "mine mk macedonian"),
        ("wordlebot words remove m", "mine"),
    ],
)
def test_completion(cli, write, line, offered):
    write(
        '[themes.hot]\nemoji = ["🥥", "🍋", "🍏"]\ncolors = ["red", "red", "red"]',
        "home/config.toml",
    )
    cli("words", "add", "mine", write("cat"))
    place = str(line.count(" "))
    reply = piped(_WORDLEBOT_COMPLETE="complete_bash", COMP_WORDS=line, COMP_CWORD=place)
    assert reply.stdout.decode().split() == offered.split()


@pytest.mark.skipif(sys.platform == "win32", reason="needs a process that starts with no output")
def test_a_closed_output_is_silent():
    result = subprocess.run(COMMAND, stderr=subprocess.PIPE, preexec_fn=lambda: os.close(1))
    assert result.returncode == 1
    assert result.stderr == b""


def test_the_command_loads_nothing_before_it_can_catch_ctrl_c():
    code = (
        "import sys, wordlebot.__main__; print(*(m for m in sys.modules if m[:9] == 'wordlebot'))"
    )
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout
    assert loaded.split() == ["wordlebot", "wordlebot.__main__"]


def test_a_long_bench_stops_with_the_games_so_far(terminal):
    bench = terminal("bench", "--since", "1000", "--jobs", "2").wait_for("Playing")
    assert bench.type("\x03").wait_for_exit() == 130
    assert "games so far" in bench.scrollback
    assert "Traceback" not in bench.scrollback


def test_a_piped_line_past_the_limit_ends_the_game():
    game = piped(typed=b"a" * 11_000_000)
    assert game.returncode == 1
    assert game.stderr.splitlines() == [b"Error: a line of input is over the limit of 10 MB"]
