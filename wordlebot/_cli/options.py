"""Each option is declared once, so that it means the same in every command."""

import inspect
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, is_dataclass
from datetime import date
from functools import wraps
from typing import Annotated, Any

from typer import BadParameter, Option

from wordlebot._cli.settings import load_settings
from wordlebot._cli.theme import BUILT_IN
from wordlebot._errors import WordlebotError, quote
from wordlebot._reporting import silently
from wordlebot._store import shelf

_WORDS = "Vocabulary"  # the panel of --help for options that describe one


def read_date(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise BadParameter(f"{quote(text)} is not a date such as 2026-02-14") from None


def day_option(name: str, help: str) -> Any:
    return Option(name, parser=read_date, metavar="YYYY-MM-DD", help=help)


def vocabulary_names(incomplete: str) -> list[str]:
    return [name for name in (*shelf.BUILT_IN, *shelf.names()) if name.startswith(incomplete)]


def _theme_names(incomplete: str) -> list[str]:
    names = list(BUILT_IN)
    with suppress(WordlebotError):
        names = list(load_settings({}, warn=silently).themes)
    return [name for name in names if name.startswith(incomplete)]


def _words_option(name: str, help: str, metavar: str | None = None, **more: Any) -> Any:
    return Option(name, help=help, metavar=metavar, rich_help_panel=_WORDS, **more)


Day = Annotated[date | None, day_option("--date", "The puzzle's date, if not today.")]
Exact = Annotated[bool, Option("--exact", help="Search until each guess is proven best.")]
Force = Annotated[bool, Option("--force", help="Replace what is already stored.")]
Json = Annotated[bool, Option("--json", help="Print JSON.")]
Opener = Annotated[str | None, Option("--opener", metavar="WORD", help="The first guess.")]
ThemeName = Annotated[
    str | None,
    Option(
        "--theme",
        "-t",
        metavar="NAME",
        help="normal, high-contrast, light, or one of your own.",
        autocompletion=_theme_names,
    ),
]


@dataclass(frozen=True)
class ListOptions:
    """How to read a word list."""

    guesses: Annotated[
        str | None, _words_option("--guesses", "More words that may be guessed.", "PATH")
    ] = None
    length: Annotated[
        int | None, _words_option("--length", "The letters in a word, from 3 to 12.", "N")
    ] = None
    turns: Annotated[int | None, _words_option("--turns", "The guesses in a game.", "N")] = None
    fold_accents: Annotated[bool, _words_option("--fold-accents", "Let á match a.")] = False
    keep_letters: Annotated[
        str | None, _words_option("--keep-letters", "Fold accents, but not these.", "LETTERS")
    ] = None


@dataclass(frozen=True)
class GameOptions(ListOptions):
    """Which game is meant."""

    words: Annotated[
        str | None,
        _words_option(
            "--words",
            "nyt (the default), classic, any, a name that you added, or a file.",
            "NAME|PATH",
            autocompletion=vocabulary_names,
        ),
    ] = None
    no_history: Annotated[bool, _words_option("--no-history", "Ignore past answers.")] = False
    hard: Annotated[
        bool | None, Option("--hard/--no-hard", help="Use every hint in later guesses.")
    ] = None
    day: Day = None


@dataclass(frozen=True)
class LookOptions:
    """How a game is shown."""

    theme: ThemeName = None
    verbose: Annotated[
        bool | None, Option("--verbose/--no-verbose", "-v", help="Say how many words are left.")
    ] = None
    limit: Annotated[
        int | None, Option("--limit", metavar="N", help="List them when fewer than N (20).")
    ] = None


def flattened(command: Callable[..., None]) -> Callable[..., None]:
    """Lets a command take a group of options as one argument. Typer sees them one by one."""
    groups, flat = {}, list[inspect.Parameter]()
    for name, parameter in inspect.signature(command).parameters.items():
        if isinstance(parameter.annotation, type) and is_dataclass(parameter.annotation):
            groups[name] = parameter.annotation
            flat += inspect.signature(parameter.annotation).parameters.values()
        else:
            flat.append(parameter)

    @wraps(command)
    def wrapper(**values: Any) -> None:
        for name, group in groups.items():
            values[name] = group(**{key: values.pop(key) for key in group.__dataclass_fields__})
        command(**values)

    by_keyword = [parameter.replace(kind=parameter.KEYWORD_ONLY) for parameter in flat]
    vars(wrapper)["__signature__"] = inspect.Signature(by_keyword)
    wrapper.__annotations__ = {parameter.name: parameter.annotation for parameter in flat}
    return wrapper
