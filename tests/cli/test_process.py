"""The real program in a process of its own: on a terminal, in pipes and under signals."""

import os
import re
import signal
import subprocess
import sys

import pexpect
import pytest

from wordlebot import score

if sys.platform == "win32":
    pytest.skip("needs POSIX terminals and signals", allow_module_level=True)

COMMAND = [sys.executable, "-m", "wordlebot"]


def terminal(*arguments, columns=80, **variables):
    env = os.environ | {"TERM": "xterm-256color", "LC_ALL": "C.UTF-8", **variables}
    return pexpect.spawn(
        COMMAND[0], [*COMMAND[1:], *arguments], env=env, encoding="utf-8", dimensions=(40, columns)
    )


def finish(game, answer):
    """Follow the bot to the end. Returns all that the screen got."""
    screen = ""
    while game.expect([r"My guess: (\w+).*Hints> ", pexpect.EOF]) == 0:
        screen += game.before + game.after
        game.sendline(score(game.match[1], answer))
    game.close()
    assert game.exitstatus == 0
    return screen + game.before


def piped(*arguments, typed=b"", **variables):
    env = os.environ | variables
    return subprocess.run([*COMMAND, *arguments], input=typed, capture_output=True, env=env)


def test_a_whole_game_in_colour():
    screen = finish(terminal("--date", "2026-12-25"), "gizmo")
    assert 'The word was "GIZMO"' in screen
    assert re.search(r"Wordle 2,015 [2-6]/6", screen)
    assert re.search(r"48;[25];[\d;]+m G ", screen)


def test_a_narrow_screen_without_colour():
    screen = finish(terminal("-v", "--no-history", columns=40, NO_COLOR="1"), "camel")
    assert "CAMEL  GGGGG" in screen
    assert "48;" not in screen
    assert max(map(len, re.sub(r"\x1b\[[?\d;]*\w", "", screen).splitlines())) <= 40


def test_line_editing():
    game = terminal()
    game.expect("Hints> ")
    game.sendline("amel ggggg\x01c")
    assert 'The word was "CAMEL"' in finish(game, "camel")


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGHUP, signal.SIGKILL])
def test_an_interrupted_game_is_offered_again(ending):
    game = terminal("--hard")
    game.expect("Hints> ")
    game.sendline("cameo ggggb")
    game.expect("Hints> ")
    game.kill(ending)
    assert "Traceback" not in game.read()
    game.close()
    assert game.exitstatus == (130 if ending == signal.SIGINT else None)

    game = terminal()
    game.expect(r"Resume .*\[Y/n\] ")
    game.sendline()
    assert re.search(r" [23]/6\*", finish(game, "camel"))


def test_no_to_the_offer_starts_afresh():
    piped(typed=b"cameo ggggb\n")
    game = terminal()
    game.expect(r"Resume .*\[Y/n\] ")
    game.sendline("n")
    assert 'The word was "TRIBE"' in finish(game, "tribe")


def test_an_exact_search_shows_progress_and_stops_cleanly():
    search = terminal("suggest", "--exact", "--words", "classic")
    search.expect("Searching")
    hidden = "\x1b[?25l" in search.before
    search.sendintr()
    assert "Traceback" not in search.read()
    assert not hidden, "a hidden cursor would stay so after a kill"
    search.close()
    assert search.exitstatus == 130


def test_emoji_and_bad_bytes_pass_through_cp1252():
    game = piped(typed=b"\xff\x81\n" + "🟩🟩🟩🟩🟩\n".encode(), PYTHONIOENCODING="cp1252")
    assert game.stdout.decode().endswith("1/6\n\n🟩🟩🟩🟩🟩\n")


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
    game = piped(PYTHONPROFILEIMPORTTIME="1")
    assert b"My guess" in game.stdout
    assert b"numpy" not in game.stderr


@pytest.mark.parametrize(
    ("line", "offered"),
    [
        ("wordlebot s", "suggest solve stats share"),
        ("wordlebot --ha", "--hard"),
        ("wordlebot --theme h", "high-contrast hot"),
        ("wordlebot solve --words m", "mine"),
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


@pytest.mark.parametrize(
    "variables", [{"LC_ALL": "C"}, {"LC_ALL": "xx_XX.UTF-8"}, {"FORCE_COLOR": ""}]
)
def test_an_odd_environment_still_takes_emoji_and_gives_colour(variables):
    game = terminal("--no-record", **variables)
    game.expect(r"\(\w+\) Hints> ")
    game.sendline("camel 🟩🟩🟩🟩🟩")
    screen = game.read()
    assert 'The word was "CAMEL"' in screen
    assert "48;" in screen


def test_a_paste_on_a_terminal_is_one_chat_whatever_its_talk_says():
    game = terminal("--date", "1887", "--words", "classic")
    game.expect("Hints> ")
    game.send("quit\n🟩🟩🟩🟩🟩\nWordle 1,887 2/6\n\n⬛🟩⬛⬛⬛\n🟩🟩🟩🟩🟩\nggggg\n")
    game.expect("Used 1 grid")
    game.expect("My guess")
    assert "Solved" not in game.before
    game.close()


def test_a_long_bench_stops_with_the_games_so_far():
    bench = terminal("bench", "--since", "1000", "--jobs", "2")
    bench.expect("Playing")
    bench.sendintr()
    screen = bench.read()
    bench.close()
    assert bench.exitstatus == 130
    assert "games so far" in screen
    assert "Traceback" not in screen


def test_a_grid_without_its_header_is_not_played():
    game = terminal("--words", "classic")
    game.expect("Hints> ")
    game.send("⬛🟩⬛⬛⬛\n🟩🟩🟩🟩🟩\n")
    assert game.expect(["several rows at once", "Played"]) == 0
    game.close()
