"""Every release's home opens, and the last one's flags, keys and exit codes hold.

Each release's folder holds what it wrote and printed: add to it, but never change it.
"""

import re
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from helpers import rows

RELEASES = ["1.0", "1.1", "1.2", "1.3"]
COMMAND = [sys.executable, "-m", "wordlebot"]


def read_promises(file_name):
    """Return a test case for each line of the form `command: names` in the last release's file."""
    lines = (Path(__file__).with_name(RELEASES[-1]) / file_name).read_text().splitlines()
    pairs = (line.rsplit(":", 1) for line in lines)
    return [pytest.param(command, set(names.split()), id=command) for command, names in pairs]


def keys_of(content):
    """Return every key in the JSON, with nested ones written as `outer.inner`."""
    if isinstance(content, list):
        return set().union(*map(keys_of, content))
    if not isinstance(content, dict):
        return set()
    return {*content, *(f"{key}.{inner}" for key in content for inner in keys_of(content[key]))}


@pytest.mark.parametrize("release", RELEASES)
@pytest.mark.parametrize("command", ["share", "words list", "answers status", "config", "themes"])
def test_a_home_opens_with_no_warning_and_is_not_rewritten(cli, copy_home, release, command):
    files = {path: path.read_bytes() for path in copy_home(release).rglob("*.*")}
    outcome = cli(*command.split())
    assert outcome.err == ""
    assert outcome.code == 0
    assert [path.name for path in files if path.read_bytes() != files[path]] == []


@pytest.mark.parametrize(("command", "flags"), read_promises("flags.txt"))
def test_the_flags_are_all_there(cli, monkeypatch, command, flags):
    monkeypatch.setenv("COLUMNS", "60")
    shown = cli(*command.split(), "--help")
    assert shown.code == 0
    assert flags <= set(re.findall(r"-[-\w]+", shown.out))


@pytest.mark.parametrize(("command", "keys"), read_promises("json-keys.txt"))
def test_the_json_keys_are_all_there(cli, copy_home, write, monkeypatch, command, keys):
    monkeypatch.setattr(
        "wordlebot._ratings.rating.rate_games", lambda *given: {}
    )  # it takes seconds
    copy_home("1.1")  # for its named lists and rated games
    files = {"LIST": write("cat bat hat"), "ANSWERS": write("1 moist\n2 crumb", "answers.txt")}
    arguments = [files.get(part, part) for part in command.split()]
    assert keys <= keys_of(cli(*arguments, "--json").json)


def test_the_piped_dialogue(cli):
    game = cli("--words", "classic", "-v", typed=rows("camel", "crane", "camel"))
    lines = game.out.splitlines()
    kept = [line for line in lines if re.match(r"My guess|Hints>|Solved|[\d,]+ words? left", line)]
    assert kept == [
        "2,315 words left",
        "My guess: SALET",
        "Hints> ",
        "7 words left",
        "My guess: CLEAT",
        "Hints> ",
        'Solved it! The word was "CAMEL"',
    ]
    assert game.code == 0
    assert lines[-4:] == ["wordlebot 2/6", "", "🟩⬛🟨⬛🟨", "🟩🟩🟩🟩🟩"]


@pytest.mark.parametrize(
    ("command", "typed", "code"),
    [
        pytest.param("themes", [], 0, id="success"),
        pytest.param("play --words classic", ["ggggg"], 0, id="a win"),
        pytest.param("play --words classic", ["quit"], 0, id="quit"),
        pytest.param("play --words classic", [], 1, id="the end of input"),
        pytest.param(
            "suggest --words classic crane:bbbbb cloud:ggggg", [], 1, id="contradictory rows"
        ),
        pytest.param("play --words empty.txt", [], 1, id="a bad file"),
        pytest.param("judge --cases 1 --solver bad_solver:solve", [], 1, id="a solver that fails"),
        pytest.param("play --bogus", [], 2, id="a bad option"),
    ],
)
def test_the_exit_codes(cli, write, monkeypatch, command, typed, code):
    write("def solve(guess): return guess('wrong') and 'wrong'", "bad_solver.py")
    monkeypatch.chdir(write("", "empty.txt").parent)
    monkeypatch.setattr(sys, "path", sys.path.copy())  # judge adds the current folder
    assert cli(*command.split(), typed=typed).code == code


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX pipes and signals")
@pytest.mark.parametrize(("ending", "code"), [("a closed output", 1), ("Ctrl-C", 130)])
def test_the_exit_codes_of_a_game_that_is_cut_off(ending, code):
    pipe = subprocess.PIPE
    with subprocess.Popen(COMMAND, stdin=pipe, stdout=pipe, stderr=pipe, bufsize=0) as game:
        assert any(line.startswith(b"My guess") for line in game.stdout)
        if ending == "Ctrl-C":
            game.send_signal(signal.SIGINT)
        else:
            game.stdout.close()
            game.stdin.write(b"ggggg\n")
        assert game.wait(timeout=30) == code
