"""Each option is declared once, so that it means the same in every command."""

import inspect
import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, is_dataclass
from datetime import date, timedelta
from functools import wraps
from typing import Annotated, Any

from typer import Argument, BadParameter, Option

from wordlebot._cli.settings import load_settings
from wordlebot._cli.theme import BUILT_IN
from wordlebot._daily.calendar import day_of
from wordlebot._errors import WordlebotError, quote
from wordlebot._reporting import silently
from wordlebot._rules.match import BOARDS
from wordlebot._store import shelf

_WORDS = "Vocabulary"  # the panel of --help for options that describe one


def read_date(text: str) -> date:
    """A date, today, yesterday or a puzzle's number."""
    if (days_ago := {"today": 0, "yesterday": 1}.get(text.lower())) is not None:
        return date.today() - timedelta(days_ago)
    if number := re.fullmatch(r"#?(\d{1,2}[,.]\d{3}|\d{1,5})", text):
        return day_of(int(re.sub(r"\D", "", number[1])))
    try:
        return date.fromisoformat(text)
    except ValueError:
        wanted = "a date such as 2026-02-14, yesterday or a puzzle's number"
        raise BadParameter(f"{quote(text)} is not {wanted}") from None


def day_option(name: str, help: str) -> Any:
    return Option(name, parser=read_date, metavar="DATE", help=help)


def vocabulary_names(incomplete: str) -> list[str]:
    return [name for name in (*shelf.BUILT_IN, *shelf.names()) if name.startswith(incomplete)]


def _theme_names(incomplete: str) -> list[str]:
    names = list(BUILT_IN)
    with suppress(WordlebotError):
        names = list(load_settings({}, warn=silently).themes)
    return [name for name in names if name.startswith(incomplete)]


def _words_option(name: str, help: str, metavar: str | None = None, **more: Any) -> Any:
    return Option(name, help=help, metavar=metavar, rich_help_panel=_WORDS, **more)


Day = Annotated[
    date | None, day_option("--date", "The puzzle: 2026-02-14, yesterday or its number.")
]
Exact = Annotated[bool, Option("--exact", help="Search until each guess is proven best.")]
Force = Annotated[bool, Option("--force", help="Replace what is already stored.")]
Json = Annotated[bool, Option("--json", help="Print JSON.")]
Opener = Annotated[
    str | None, Option("--opener", metavar="WORD[,WORD]", help="Your first guess, or two.")
]
Answer = Annotated[
    str | None, Option("--answer", metavar="WORD", help="The word, if it was not found.")
]
Boards = Annotated[
    int | None,
    Option("--boards", min=1, max=BOARDS[-1], metavar="N", help="2 for Dordle, 4 for Quordle..."),
]
Grids = Annotated[
    str | None, Option("--grids", metavar="FILE", help="Friends' share grids, or a whole chat.")
]
Jobs = Annotated[
    int | None, Option("--jobs", min=1, metavar="N", help="Cores to use for long work (all).")
]
Resume = Annotated[bool, Option("--resume", help="Go on with an unfinished game.")]
Rows = Annotated[list[str] | None, Argument(metavar="[WORD:CLUE]...", help="The rows so far.")]
Sequence = Annotated[bool, Option("--sequence", help="Show the boards one at a time.")]
WordColumn = Annotated[
    str | None, _words_option("--word-column", "The file's column of words.", "NAME|N")
]
ThemeName = Annotated[
    str | None,
    Option(
        "--theme",
        "-t",
        metavar="NAME",
        help="One of those that wordlebot themes shows.",
        autocompletion=_theme_names,
    ),
]


@dataclass(frozen=True, eq=False, repr=False)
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
    word_column: WordColumn = None
    weight_column: Annotated[
        str | None, _words_option("--weight-column", "Its column of weights, or none.", "NAME|N")
    ] = None


@dataclass(frozen=True, eq=False, repr=False)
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
    familiar: Annotated[
        bool | None,
        Option(
            "--familiar/--no-familiar", help="Propose only words that people know (on for nyt)."
        ),
    ] = None
    day: Day = None


@dataclass(frozen=True, eq=False, repr=False)
class MatchOptions(GameOptions):
    """The same, for the commands that also play Wordle's relatives."""

    boards: Boards = None
    sequence: Sequence = False
    absurdle: Annotated[bool, Option("--absurdle", help="The host dodges your guesses.")] = False


@dataclass(frozen=True, eq=False, repr=False)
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
