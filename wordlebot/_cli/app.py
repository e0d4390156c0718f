"""Puts the commands together, and turns whatever goes wrong into one line and an exit code."""

import os
import sys
from collections.abc import Callable
from typing import Annotated

import typer

from wordlebot import __version__
from wordlebot._cli.commands import answers, words
from wordlebot._cli.commands.bench import bench
from wordlebot._cli.commands.config import config
from wordlebot._cli.commands.judge import judge
from wordlebot._cli.commands.play import play
from wordlebot._cli.commands.review import review
from wordlebot._cli.commands.share import share
from wordlebot._cli.commands.solve import solve
from wordlebot._cli.commands.stats import stats
from wordlebot._cli.commands.suggest import suggest
from wordlebot._cli.commands.themes import themes
from wordlebot._cli.options import flattened
from wordlebot._cli.screen import complain, use_utf8, verbatim
from wordlebot._errors import BadOption, WordlebotError

_COMMANDS = (play, suggest, solve, review, stats, share, themes, config, bench, judge)
_GROUPS: dict[str, tuple[str | None, list[Callable[..., None]]]] = {
    "answers": (answers.__doc__, [answers.sync, answers.import_, answers.status]),
    "words": (words.__doc__, [words.add, words.list_, words.show, words.remove]),
}
_NAMES = [*(command.__name__ for command in _COMMANDS), *_GROUPS]
_OWN_OPTIONS = ("-h", "--help", "--install-completion", "--show-completion")
_SWITCHES = ("-v", "--verbose", "--hard", "--exact", "--json", "--resume", "--fold-accents")


def _root(
    version: Annotated[bool, typer.Option("--version", "-V", help="Show the version.")] = False,
) -> None:
    """A Wordle assistant. With no command, it plays.

    Example: wordlebot --hard
    """


def run(arguments: list[str]) -> int:
    use_utf8()
    try:
        if {"-V", "--version"} & set(arguments):
            verbatim(f"wordlebot {__version__}")
            return 0
        arguments = _command_first(arguments)
        command = typer.main.get_command(_app(only=arguments[0]))
        return int(command.main(arguments, "wordlebot", standalone_mode=False) or 0)
    except typer.TyperException as error:
        complain(" ".join(error.format_message().split()))
        return error.exit_code
    except typer.Abort:
        complain("the input ended")
    except WordlebotError as error:
        complain(error)
        return 2 if isinstance(error, BadOption) else 1
    except OSError as error:
        # Python flushes the output again on its way out, and that must not fail aloud.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if not isinstance(error, BrokenPipeError):
            complain(error.strerror or error)
    return 1


def _command_first(arguments: list[str]) -> list[str]:
    """Options may come before the command, and with no command at all it is play."""
    if arguments and arguments[0] in _OWN_OPTIONS:
        return arguments
    for index, argument in enumerate(arguments):
        before = arguments[index - 1] if index else "--no-option"
        is_value = before.startswith("-") and not (
            before in _SWITCHES or before.startswith("--no-") or "=" in before
        )
        if argument in _GROUPS and not is_value:
            return arguments[index:] + arguments[:index]
        if (argument in _NAMES or not index) and not is_value and not argument.startswith("-"):
            return [argument, *arguments[:index], *arguments[index + 1 :]]
    return ["play", *arguments]


def _app(only: str) -> typer.Typer:
    """Building a command takes milliseconds, so when one is named the others are left out."""
    everything = only not in _NAMES or "_WORDLEBOT_COMPLETE" in os.environ
    app = typer.Typer(
        context_settings={"help_option_names": ["-h", "--help"]}, add_completion=everything
    )
    app.callback()(_root)
    for command in _COMMANDS:
        if everything or command.__name__ == only:
            _add(app, command)
    for name, (about, members) in _GROUPS.items():
        if everything or name == only:
            app.add_typer(group := typer.Typer(help=about), name=name)
            for member in members:
                _add(group, member)
    return app


def _add(app: typer.Typer, command: Callable[..., None]) -> None:
    settings = {"ignore_unknown_options": command is suggest}
    app.command(command.__name__.rstrip("_"), context_settings=settings)(flattened(command))
