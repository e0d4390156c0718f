import os
import re

import pytest

from wordlebot import __version__
from wordlebot._cli.app import COMMANDS

EVERY_COMMAND = [
    (),
    *((name,) for name in COMMANDS),
    *(
        (name, member.rstrip("_").replace("_", "-"))
        for name in COMMANDS
        for member in COMMANDS[name].subcommands
    ),
]


@pytest.mark.parametrize("command", EVERY_COMMAND, ids=" ".join)
def test_every_help_has_an_example(cli, command):
    shown = cli(*command, "-h")
    assert shown.code == 0
    assert re.search(f"Example: wordlebot (games )?{' '.join(command)}", shown.out)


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
        ("--words nyt --length 6", "nyt has words of 5 letters"),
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


@pytest.mark.parametrize("flag", ["--no-hard", "-v", "--hard", "--limit=3"])
def test_a_command_may_follow_a_flag(cli, small_list, flag):
    assert "Expected" in cli(*small_list, flag, "suggest").out


def test_a_flag_of_another_command_is_named(cli):
    cli("--hard", "stats").assert_refused(2, "--hard")


def test_an_empty_no_color_means_nothing_in_any_version_of_rich(cli, monkeypatch):
    monkeypatch.setenv("NO_COLOR", "")
    cli("themes")
    assert "NO_COLOR" not in os.environ
