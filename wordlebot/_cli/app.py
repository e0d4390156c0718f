"""Puts the commands together, and turns whatever goes wrong into one line and an exit code."""

import os
import sys
from importlib import import_module
from itertools import pairwise
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from wordlebot import __version__
from wordlebot._cli.options import flattened
from wordlebot._cli.screen import complain, console, prepare_streams, verbatim
from wordlebot._errors import BadOption, WordlebotError

# The commands, by what a player wants. Each is a module of `commands` with a function of its name.
_PANELS = {
    "Play": ("play", "practice", "suggest", "opener", "solve"),
    "Look back": ("review", "stats", "share", "log", "undo", "carry-over"),
    "Set up": ("words", "answers", "themes", "config"),
    "Measure the bot": ("bench", "judge"),
}
_COMMANDS = {name: panel for panel, names in _PANELS.items() for name in names}
_SUBCOMMANDS = {
    "answers": ("sync", "import_", "remove", "status"),
    "words": ("add", "list_", "show", "remove"),
}
_OWN_OPTIONS = ("-h", "--help", "--install-completion", "--show-completion")
# Their values may be anything, and so may be the name of a command.
_TAKING_TEXT = (
    *("--words", "--guesses", "--opener", "--keep-letters", "--theme", "-t", "--answer"),
    *("--answers", "--history", "--grids", "--word-column", "--weight-column", "--date-column"),
)
_NARROW = 70  # columns; in fewer, the boxes of rich help cut option names short


def _root(
    version: Annotated[bool, typer.Option("--version", "-V", help="Show the version.")] = False,
) -> None:
    """A Wordle assistant. With no command it plays, with any of the options of play.

    Example: wordlebot --hard --verbose --theme light --limit 30
    """


def run(arguments: list[str]) -> int:
    had_output = sys.stdout is not None
    prepare_streams()
    if not had_output:
        return 1  # as when a pipe is closed
    try:
        if {"-V", "--version"} & set(arguments):
            verbatim(f"wordlebot {__version__}")
            return 0
        command = typer.main.get_command(_app(_command_first(arguments)[0]))
        return int(command.main(arguments, "wordlebot", standalone_mode=False) or 0)
    except typer.TyperException as error:
        complain(" ".join(error.format_message().split()))
        return error.exit_code
    except (typer.Abort, EOFError):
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


class _Commands(TyperGroup):
    """Makes play the default command, also when the shell asks for completions."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        completing_a_command = ctx.resilient_parsing and not args
        return super().parse_args(ctx, args if completing_a_command else _command_first(args))

    def shell_complete(self, ctx: Any, incomplete: str) -> list[Any]:
        items = self.commands["play"].shell_complete(ctx, incomplete)
        items += super().shell_complete(ctx, incomplete)
        return list({item.value: item for item in items}.values())


def _command_first(arguments: list[str]) -> list[str]:
    """Options may come before the command, and with no command at all it is play."""
    if arguments[:1] == ["help"]:
        return [*arguments[1:], "--help"]
    if arguments and (arguments[0] in _OWN_OPTIONS or not arguments[0].startswith("-")):
        return ["play", *arguments] if ":" in arguments[0] else arguments
    for index, (before, argument) in enumerate(pairwise(arguments), 1):
        if argument in _COMMANDS and before not in _TAKING_TEXT:
            end = index + 1 + (argument in _SUBCOMMANDS)
            return arguments[index:end] + arguments[:index] + arguments[end:]
    return ["play", *arguments]


def _app(wanted: str) -> typer.Typer:
    """Loading a command takes time, so when one is named the others are left out."""
    everything = wanted not in _COMMANDS or "_WORDLEBOT_COMPLETE" in os.environ
    settings = {"help_option_names": ["-h", "--help"]}
    app = typer.Typer(
        cls=_Commands,
        rich_markup_mode=None if console().width < _NARROW else "rich",
        context_settings=settings,
        add_completion=everything,
        callback=_root,
    )
    for name in _COMMANDS if everything else [wanted]:
        module = import_module(f"wordlebot._cli.commands.{name.replace('-', '_')}")
        if name in _SUBCOMMANDS:
            group = typer.Typer(help=module.__doc__)
            app.add_typer(group, name=name, rich_help_panel=_COMMANDS[name])
            for function in _SUBCOMMANDS[name]:
                group.command(function.rstrip("_"))(flattened(getattr(module, function)))
        else:
            # A clue such as -y--g looks like an option.
            lenient = {"ignore_unknown_options": name == "suggest"}
            register = app.command(name, context_settings=lenient, rich_help_panel=_COMMANDS[name])
            register(flattened(getattr(module, name.replace("-", "_"))))
    return app
