"""The options that several commands share, declared here so that each keeps one meaning.

`--words` and `--length` are each declared twice. For a game, they choose the word list. In
`RecordOptions`, they choose which saved games a command such as `stats` looks at.
"""

import inspect
import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, fields, is_dataclass
from datetime import date, timedelta
from functools import wraps
from typing import Annotated, Any, get_args

from typer import Argument, BadParameter, Context, Option

from wordlebot._daily.calendar import day_of
from wordlebot._game.variants import BOARDS, VARIANTS, Variant, choose_variant
from wordlebot._game.vocabulary import LENGTHS
from wordlebot._messages import WordlebotError, ignore, quote
from wordlebot._play.setup import Series
from wordlebot._record.record import Record
from wordlebot._settings.settings import load_settings
from wordlebot._settings.themes import BUILT_IN
from wordlebot._vocabularies.bundled import NYT
from wordlebot._vocabularies.languages import list_names
from wordlebot._vocabularies.named import all_names
from wordlebot._vocabularies.spec import VocabularySpec

# These are the titles of the sections of `--help`. The few options that a daily player needs are
# given no section, so `--help` lists them first.
OTHER_GAMES = "Other games"
_BOT = "The bot"
_SCREEN = "The screen"
_WORDS = "Vocabulary"


def read_date(context: Context, text: str | None) -> date | None:
    if text is None or context.resilient_parsing:  # the shell is only asking for completions
        return None
    try:
        return parse_day(text, context.obj)
    except WordlebotError as error:
        raise BadParameter(str(error)) from None


def parse_day(text: str, today: date) -> date:
    """Read a date, "today", "yesterday" or a puzzle's number."""
    if (days_ago := {"today": 0, "yesterday": 1}.get(text.lower())) is not None:
        return today - timedelta(days_ago)
    if number := re.fullmatch(r"#?(\d{1,2}[,.]\d{3}|\d{1,5})", text):
        return day_of(int(re.sub(r"\D", "", number[1])))
    try:
        return date.fromisoformat(text)
    except ValueError:
        wanted = "a date such as 2026-02-14, yesterday or a puzzle's number"
        raise WordlebotError(f"{quote(text)} is not {wanted}") from None


def day_option(name: str, help: str) -> Any:
    return Option(name, parser=str, callback=read_date, metavar="DATE", help=help)


def complete_vocabulary(incomplete: str) -> list[str]:
    return [
        name for name in dict.fromkeys(all_names() + list_names()) if name.startswith(incomplete)
    ]


def complete_own_list(incomplete: str) -> list[str]:
    return [name for name in all_names() if name.startswith(incomplete)]


def complete_theme(incomplete: str) -> list[str]:
    names = list(BUILT_IN)
    with suppress(WordlebotError):
        names = list(load_settings({}, warn=ignore).themes)
    return [name for name in names if name.startswith(incomplete)]


def _words_option(name: str, help: str, metavar: str | None = None, **more: Any) -> Any:
    return Option(name, help=help, metavar=metavar, rich_help_panel=_WORDS, **more)


Day = Annotated[
    date | None, day_option("--date", "The puzzle: 2026-02-14, yesterday or its number.")
]
Exact = Annotated[
    bool, Option("--exact", help="Search until each guess is proven best.", rich_help_panel=_BOT)
]
Clipboard = Annotated[bool, Option("--clipboard", help="Read the screenshot that you copied.")]
Force = Annotated[bool, Option("--force", help="Replace what is already stored.")]
Me = Annotated[str | None, Option("--me", metavar="NAME", help="Your name in the chat.")]
AsJson = Annotated[bool, Option("--json", help="Print JSON.")]
OwnOpener = Annotated[
    str | None,
    Option(
        "--opener", metavar="WORD[,WORD]", help="Your first guess, or two.", rich_help_panel=_BOT
    ),
]
Answer = Annotated[
    str | None, Option("--answer", metavar="WORD", help="The word, if it was not found.")
]
Grids = Annotated[
    list[str] | None,
    Option("--grids", metavar="FILE", help="Friends' share grids, or a chat's export."),
]
Jobs = Annotated[
    int | None, Option("--jobs", min=1, metavar="N", help="Cores to use for long work (all).")
]
Plain = Annotated[
    bool | None,
    Option(
        "--plain/--no-plain",
        help="For screen readers: words, and no redrawing.",
        rich_help_panel=_SCREEN,
    ),
]
Yes = Annotated[
    bool,
    Option("--yes", "-y", help="Accept what is offered, such as a day.", rich_help_panel=_SCREEN),
]
Resume = Annotated[bool, Option("--resume", help="Go on with an unfinished game.")]
Rows = Annotated[
    list[str] | None,
    Argument(metavar="[WORD:CLUE]... | PICTURE", help="The rows so far, or a screenshot."),
]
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
        autocompletion=complete_theme,
        rich_help_panel=_SCREEN,
    ),
]


@dataclass(frozen=True, eq=False, repr=False)
class ListOptions:
    """Options for reading a word list."""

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

    def to_spec(self, words: str, *, history: bool = True) -> VocabularySpec:
        given = {field.name: getattr(self, field.name) for field in fields(ListOptions)}
        values = {name: value for name, value in given.items() if value is not None}
        return VocabularySpec(words, history=history, **values)


@dataclass(frozen=True, eq=False, repr=False)
class GameOptions(ListOptions):
    """Options that choose a game's word list, day and rules."""

    words: Annotated[
        str | None,
        _words_option(
            "--words",
            "nyt (the default), a language such as es, classic, any, your own list, or a file.",
            "NAME|PATH",
            autocompletion=complete_vocabulary,
        ),
    ] = None
    no_history: Annotated[
        bool,
        _words_option(
            "--no-history", "Today's puzzle, but with no use of past answers. It counts."
        ),
    ] = False
    hard: Annotated[
        bool | None, Option("--hard/--no-hard", help="Use every hint in later guesses.")
    ] = None
    familiar: Annotated[
        bool | None,
        Option(
            "--familiar/--no-familiar",
            help="Propose only words that people know (on for nyt).",
            rich_help_panel=_BOT,
        ),
    ] = None
    day: Day = None


@dataclass(frozen=True, eq=False, repr=False)
class VariantOptions:
    """Options that choose a variant of Wordle, such as Quordle or Absurdle.

    Each boolean field must have the same name as its variant has in `VARIANTS`.
    """

    boards: Annotated[
        int | None,
        Option(
            "--boards",
            min=1,
            max=BOARDS[-1],
            metavar="N",
            help="2 for Dordle, 4 for Quordle...",
            rich_help_panel=OTHER_GAMES,
        ),
    ] = None
    sequence: Annotated[
        bool,
        Option("--sequence", help="Show the boards one at a time.", rich_help_panel=OTHER_GAMES),
    ] = False
    absurdle: Annotated[
        bool,
        Option("--absurdle", help="The host dodges your guesses.", rich_help_panel=OTHER_GAMES),
    ] = False

    @property
    def flagged_variants(self) -> list[str]:
        return [name for name, value in vars(self).items() if name in VARIANTS and value is True]

    def to_variant(self, words: str) -> Variant:
        return choose_variant(words, self.boards or 1, self.flagged_variants)


@dataclass(frozen=True, eq=False, repr=False)
class RecordOptions(VariantOptions):
    """Options that choose which of the player's saved games a command looks at."""

    day: Day = None
    words: Annotated[
        str | None,
        Option(
            "--words", metavar="NAME", help="Count this list's.", autocompletion=complete_vocabulary
        ),
    ] = None
    length: Annotated[
        int | None,
        Option(
            "--length",
            min=LENGTHS[0],
            max=LENGTHS[-1],
            metavar="N",
            help="Count a language's games of this length.",
        ),
    ] = None

    @property
    def names_a_series(self) -> bool:
        return any(value for name, value in vars(self).items() if name != "day")

    def to_series(self, record: Record) -> Series:
        variant = self.to_variant(self.words or NYT)
        words = self.words or str(variant.own_settings.get("words", NYT))
        return record.find_series(words, self.length, variant)


@dataclass(frozen=True, eq=False, repr=False)
class MatchOptions(VariantOptions, GameOptions):
    """Options that choose a game, for commands that also support variants such as Quordle."""

    @property
    def names_another_game(self) -> bool:
        """True if the options ask for a day, word list or variant in place of the daily game."""
        modes = "hard", "familiar"
        return any(value for name, value in vars(self).items() if name not in modes)


@dataclass(frozen=True, eq=False, repr=False)
class LookOptions:
    """Options for how a game is shown."""

    theme: ThemeName = None
    verbose: Annotated[
        bool | None,
        Option(
            "--verbose/--no-verbose",
            "-v",
            help="Say how many words are left.",
            rich_help_panel=_SCREEN,
        ),
    ] = None
    limit: Annotated[
        int | None,
        Option(
            "--limit",
            metavar="N",
            help="List them when fewer than N (20).",
            rich_help_panel=_SCREEN,
        ),
    ] = None


def adapt_for_typer(command: Callable[..., None], today: date) -> Callable[..., None]:
    """Wrap a command's function so that typer can call it.

    A command may take a dataclass of options as one parameter, and the current date as `today`. The
    wrapper shows typer each field of the dataclass as a separate option. It hides `today` from
    typer, and passes that date in itself.
    """
    parameters = dict(inspect.signature(command).parameters)
    supplied = {"today": today} if parameters.pop("today", None) else {}
    groups = {}
    flat = list[inspect.Parameter]()
    for name, parameter in parameters.items():
        if isinstance(parameter.annotation, type) and is_dataclass(parameter.annotation):
            groups[name] = parameter.annotation
            flat += inspect.signature(parameter.annotation).parameters.values()
        else:
            flat.append(parameter)

    @wraps(command)
    def wrapper(**values: Any) -> None:
        for name, group in groups.items():
            values[name] = group(**{field.name: values.pop(field.name) for field in fields(group)})
        command(**values, **supplied)

    flat.sort(key=_rank_in_help)
    by_keyword = [parameter.replace(kind=parameter.KEYWORD_ONLY) for parameter in flat]
    vars(wrapper)["__signature__"] = inspect.Signature(by_keyword)
    wrapper.__annotations__ = {parameter.name: parameter.annotation for parameter in flat}
    return wrapper


def _rank_in_help(parameter: inspect.Parameter) -> int:
    """Return a sort key that puts the sections of `--help` in the order that we want.

    Typer lists the sections in the order in which it meets the first option of each.
    """
    panel = getattr(get_args(parameter.annotation)[-1], "rich_help_panel", None)
    return [None, OTHER_GAMES, _BOT, _SCREEN, _WORDS].index(panel)
