import re

import pytest
import typer

from wordlebot import __version__
from wordlebot._cli.app import _COMMANDS, _SUBCOMMANDS, _TAKING_TEXT, _app

EVERY_COMMAND = [
    (),
    *((name,) for name in _COMMANDS),
    *((name, member.rstrip("_")) for name, members in _SUBCOMMANDS.items() for member in members),
]


@pytest.mark.parametrize("command", EVERY_COMMAND, ids=" ".join)
def test_every_help_has_an_example(cli, command):
    shown = cli(*command, "-h")
    assert shown.code == 0
    assert f"Example: wordlebot {' '.join(command)}" in shown.out


def test_help_cuts_no_option_on_a_narrow_screen(cli, monkeypatch):
    monkeypatch.setenv("COLUMNS", "40")
    assert "--fold-accents" in cli("help", "play").out


def test_version(cli):
    shown = cli("-V")
    assert cli("play", "--version") == shown
    assert shown.code == 0
    assert shown.out == f"wordlebot {__version__}\n"
    assert shown.err == ""


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--bogus", "--bogus"),
        ("plya", "plya"),
        ("suggest --bogus", "--bogus"),
        ("-t [/red]", '"[/red]"'),
        ("--limit -1", "--limit"),
        ("--date 2026-13-01", "not a date"),
        ("--date 2021-06-18", "before the first puzzle"),
        ("--opener cat", "3 letters"),
        ("--length 2", "from 3 to 12"),
        ("--length 6", "nyt has words of 5 letters"),
        ("--turns 0", "--turns"),
        ("--words play", "neither a file nor a vocabulary"),
        ("solve", "WORD"),
        ("judge --exhaustive --seed 1", "makes no sense"),
    ],
)
def test_a_bad_option_is_one_line_and_exit_2(cli, arguments, cause):
    cli(*arguments.split()).assert_refused(2, cause)


def test_an_options_value_is_never_taken_for_the_command(cli, write):
    words = ("--words", write("share crane slate"))
    assert "skill" in cli("--answer", "share", *words, "review", "crane", "slate").out


def test_every_option_that_takes_text_is_known_to_do_so():
    commands = list(typer.main.get_command(_app("")).commands.values())
    commands += [inner for group in commands for inner in getattr(group, "commands", {}).values()]
    options = (option for command in commands for option in command.params)
    texts = {
        o.opts[0] for o in options if o.metavar and re.search("WORD|NAME|FILE|PATH", o.metavar)
    }
    assert {name for name in texts if name.startswith("-")} <= set(_TAKING_TEXT)
