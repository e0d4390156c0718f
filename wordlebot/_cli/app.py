"""Builds and runs the command line, and turns each error into one line and an exit code."""

import errno
import os
import sys
from collections.abc import Iterable
from datetime import date
from importlib import import_module
from itertools import pairwise
from typing import Annotated, Any, NamedTuple

import typer
from typer.core import TyperGroup

from wordlebot import __version__
from wordlebot._cli.options import adapt_for_typer
from wordlebot._cli.output import get_console, prepare_streams, say_error, say_verbatim
from wordlebot._messages import BadOption, WordlebotError, quote
from wordlebot._user_files.paths import find_picture


class CommandEntry(NamedTuple):
    """A command's section in `--help`, and the module in `_cli/commands` that implements it."""

    panel: str
    # This is the module's name. The module has a function named after the command, or one function
    # for each subcommand.
    module: str
    subcommands: tuple[str, ...] = ()
    default: str = ""  # the subcommand to run when none is named


COMMANDS = {
    "play": CommandEntry("Play", "play"),
    "practice": CommandEntry("Play", "practice"),
    "suggest": CommandEntry("Play", "suggest"),
    "opener": CommandEntry("Play", "opener"),
    "solve": CommandEntry("Play", "solve"),
    "review": CommandEntry("Look back", "review"),
    "stats": CommandEntry("Look back", "stats"),
    "insights": CommandEntry("Look back", "insights"),
    "league": CommandEntry("Look back", "league"),
    "share": CommandEntry("Look back", "share"),
    "games": CommandEntry(
        "Look back",
        "games",
        ("list_", "log", "remove", "restore", "swap", "undo", "carry_over"),
        "list",
    ),
    "words": CommandEntry("Set up", "words", ("add", "list_", "show", "remove", "restore")),
    "answers": CommandEntry("Set up", "answers", ("sync", "import_", "remove", "status")),
    "themes": CommandEntry("Set up", "themes"),
    "config": CommandEntry("Set up", "config", ("show", "set_", "unset"), "show"),
    "bench": CommandEntry("Measure the bot", "bench"),
    "judge": CommandEntry("Measure the bot", "judge"),
}
# These words are not commands, but people may try them. Each is mapped to the arguments that the
# error message suggests, so `wordlebot quordle` suggests `wordlebot --boards 4`.
_SIGNPOSTS = {
    **dict.fromkeys(["coach", "hint", "hints"], "--coach"),
    **dict.fromkeys(["drill", "drills", "mistakes", "train"], "practice --mistakes"),
    **dict.fromkeys(["habits", "improve"], "insights"),
    **dict.fromkeys(["history", "list"], "games"),
    **dict.fromkeys(["language", "languages"], "words list"),
    **dict.fromkeys(["top", "best", "guess"], "suggest"),
    **dict.fromkeys(["wordle", "today", "daily", "start"], "play"),
    **{name: f"--{name}" for name in ("absurdle", "hard", "resume", "friend", "plain", "version")},
    **dict.fromkeys(["chat", "leaderboard", "ranking"], "league CHAT"),
    "dordle": "--boards 2",
    "quordle": "--boards 4",
    "octordle": "--boards 8",
    "sedecordle": "--boards 16",
    "duotrigordle": "--boards 32",
    "boards": "--boards N",
    "sequence": "--boards 4 --sequence",
    "termo": "--words pt",
    "grids": "--grids FILE",
    "sync": "answers sync",
    "remove": "games remove DATE",
    **{name: f"games {name}" for name in ("log", "undo", "carry-over")},
    "import": "games log FILE",
    "restore": "games restore DATE",
    "theme": "themes",
    "settings": "config",
    "why": "review",
    "analyse": "review",
}
_OWN_OPTIONS = ("-h", "--help", "--install-completion", "--show-completion")
_GIVEN_ONCE = ("--guesses", "--answer", "--answers", "--history", "--keep-letters")
# On a terminal with fewer columns than this, `--help` is printed as plain text, because rich's
# boxes would cut the names of options short.
_NARROW = 70


def expand_wildcards(arguments: list[str]) -> list[str]:
    """Replace each pattern such as *.png with the files that match it.

    Unix shells do this before they start a program, but Windows shells do not.
    """
    # This is imported here because only Windows needs it.
    from glob import glob

    # File names often contain square brackets, so "[" is escaped. Only * and ? are wildcards.
    matches = (
        sorted(glob(text.replace("[", "[[]"))) if "*" in text or "?" in text else []  # noqa: PTH207
        for text in arguments
    )
    return [one for text, found in zip(arguments, matches, strict=True) for one in found or [text]]


def run(arguments: list[str], today: date | None = None) -> int:
    """Run a command line and return its exit code.

    `today` defaults to the system's date. It is passed to the commands, which never look up the
    date themselves.
    """
    had_output = sys.stdout is not None
    today = today or date.today()
    prepare_streams()
    if not had_output:
        # The standard output is closed, so exit with the same code as for a closed pipe.
        return 1
    try:
        if {"-V", "--version"} & set(arguments):
            say_verbatim(f"wordlebot {__version__}")
            return 0
        if os.name == "nt":
            arguments = expand_wildcards(arguments)
        # Importing a command takes time, so the command's name is found first. If it is a known
        # command, no other command is loaded.
        name = _move_command_first(arguments, today)[0]
        if name.lower() in _SIGNPOSTS:
            meant = f"wordlebot {_SIGNPOSTS[name.lower()]}"
            raise BadOption(f"{quote(name)} is not a command; for that, run: {meant}")
        _refuse_repeats(arguments)
        is_named = name in COMMANDS and "_WORDLEBOT_COMPLETE" not in os.environ
        program = _build_program([name] if is_named else COMMANDS, today)
        return int(program.main(arguments, "wordlebot", standalone_mode=False) or 0)
    except typer.TyperException as error:
        say_error(" ".join(error.format_message().split()))
        return error.exit_code
    except (typer.Abort, EOFError):
        say_error("the input ended")
    except WordlebotError as error:
        say_error(error)
        return 2 if isinstance(error, BadOption) else 1
    except OSError as error:
        # Python flushes the standard output as it exits, which could fail again and print a
        # traceback. Redirecting that output to the null device prevents this.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if not _is_closed_pipe(error):
            say_error(error.strerror or error)
    return 1


def _is_closed_pipe(error: OSError) -> bool:
    """Tell whether the program that was reading our output has stopped, as `head` does."""
    # Windows reports a write to a closed pipe as an "invalid argument" error.
    if os.name == "nt" and error.errno == errno.EINVAL:
        return error.filename is None
    return isinstance(error, BrokenPipeError)


def _refuse_repeats(arguments: list[str]) -> None:
    """Refuse a repeated option, whose second value would silently replace the first."""
    names = [argument.partition("=")[0] for argument in arguments]
    for option in _GIVEN_ONCE:
        if names.count(option) > 1:
            raise BadOption(f"{option} may be given only once")


def _root(
    version: Annotated[bool, typer.Option("--version", "-V", help="Show the version.")] = False,
) -> None:
    """A Wordle assistant. With no command it plays, with any of the options of play.

    Example: wordlebot --hard --verbose --theme light --limit 30
    """


class _PlayByDefault(TyperGroup):
    """A group of commands that runs `play` when the command line names no command.

    The shell's tab completion follows the same rule, and so offers the options of `play`.
    """

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        is_completing_a_name = ctx.resilient_parsing and (not args or args[0] in COMMANDS)
        if not is_completing_a_name:
            args = _move_command_first(args, ctx.obj)
        return super().parse_args(ctx, args)

    def shell_complete(self, ctx: Any, incomplete: str) -> list[Any]:
        items = self.commands["play"].shell_complete(ctx, incomplete)
        items += super().shell_complete(ctx, incomplete)
        return list({item.value: item for item in items}.values())


def _build_program(names: Iterable[str], today: date) -> Any:
    app = typer.Typer(
        cls=_PlayByDefault,
        rich_markup_mode=None if get_console().width < _NARROW else "rich",
        context_settings={"help_option_names": ["-h", "--help"], "obj": today},
        add_completion=names is COMMANDS,
        callback=_root,
    )
    for name in names:
        panel, module_name, subcommands, _ = COMMANDS[name]
        module = import_module(f"wordlebot._cli.commands.{module_name}")
        if subcommands:
            group = typer.Typer(help=module.__doc__)
            app.add_typer(group, name=name, rich_help_panel=panel)
            for inner in subcommands:
                register = group.command(inner.rstrip("_").replace("_", "-"))
                register(adapt_for_typer(getattr(module, inner), today))
        else:
            # `suggest` must accept unknown options, since a clue such as -y--g looks like one.
            lenient = {"ignore_unknown_options": name == "suggest"}
            register = app.command(name, context_settings=lenient, rich_help_panel=panel)
            register(adapt_for_typer(getattr(module, name), today))
    return typer.main.get_command(app)


def _move_command_first(arguments: list[str], today: date) -> list[str]:
    """Return the arguments with the command's name first, adding `play` if none is named.

    For example, `--hard suggest` becomes `suggest --hard`, and `--hard` becomes `play --hard`.
    """
    if arguments[:1] == ["help"]:
        return [*arguments[1:], "--help"]
    if arguments and arguments[0] in COMMANDS and (default := COMMANDS[arguments[0]].default):
        following = "".join(arguments[1:2])
        if following not in _OWN_OPTIONS and following[:1] in ("", "-"):
            return [arguments[0], default, *arguments[1:]]
    if arguments and (arguments[0] in _OWN_OPTIONS or not arguments[0].startswith("-")):
        is_row = ":" in arguments[0] or find_picture(arguments[0])
        return ["play", *arguments] if is_row else arguments
    for index, (before, name) in enumerate(pairwise(arguments), 1):
        if name in COMMANDS and not _takes_value(before, name, today):
            end = index + (2 if COMMANDS[name].subcommands else 1)
            return arguments[index:end] + arguments[:index] + arguments[end:]
    return ["play", *arguments]


def _takes_value(option: str, likely_command: str, today: date) -> bool:
    """Tell whether an option takes a value, so that the word after it is not a command's name."""
    for name in [likely_command, *COMMANDS] if option.startswith("-") and "=" not in option else []:
        command = _build_program([name], today).commands[name]
        for inner in getattr(command, "commands", {name: command}).values():
            for parameter in inner.params:
                if option in (*parameter.opts, *parameter.secondary_opts):
                    return not parameter.is_flag
    return False
