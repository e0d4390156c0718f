"""The rows and columns that every format is parsed into, and the faults found in them."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from wordlebot._messages import Warn, WordlebotError, quote

NumberedRow = tuple[int, list[str]]  # a line number, and the cells on it

MOST_LINES = 2_000_000  # of a word file
MOST_DATED_LINES, MOST_DATED_CHARACTERS = 100_000, 5_000_000  # centuries of daily puzzles
MOST_COLUMNS = 500  # enough for any lexicon; each column costs memory in every row
SAMPLE_ROWS = 200  # enough to tell how a file is laid out, and quick to look through
ONLY_A_HEADER = "has a header but no rows under it"

MAIN_WORD_HEADINGS = frozenset(
    {"word", "words", "answer", "answers", "solution", "solutions"}
    | {"palabra", "palavra", "parola", "mot", "wort", "woord", "słowo", "kelime", "слово"}
    | {"palabras", "palavras", "mots", "wörter", "woorden", "słowa", "слова"}
)
# These headings mark the words only if no column has one of the main headings.
OTHER_WORD_HEADINGS = frozenset(
    {"term", "lemma", "token", "entry", "entries", "headword", "lexeme", "item", "guess", "guesses"}
    | {"terms", "items"}
)
WORD_HEADINGS = MAIN_WORD_HEADINGS | OTHER_WORD_HEADINGS

_MAX_ALTERNATIVES = 6  # the most names that a message lists


class BadFile(Exception):
    """A fault of a whole file. Its message follows the file's name, as "is empty" does."""


@dataclass
class BadLine(Exception):
    """A fault on one line of a file."""

    line: int
    cause: str


@contextmanager
def name_file_in_messages(path: Path, warn: Warn) -> Iterator[Warn]:
    """Put the path in front of any fault raised inside, and yield a `warn` that does the same."""
    try:
        yield lambda message: warn(f"{path}: {message}")
    except BadLine as fault:
        raise WordlebotError(f"{path}, line {fault.line}: {fault.cause}") from None
    except BadFile as fault:
        raise WordlebotError(f"{path} {fault}") from None


@dataclass(frozen=True)
class ColumnChoice:
    """The user's choice of columns. Each is a heading, or a number from 1."""

    words: str | None = None  # or "all", or the name of a list in JSON or source code
    weights: str | None = None  # or "none"
    dates: str | None = None  # dates or puzzle numbers


NO_CHOICE = ColumnChoice()


@dataclass(frozen=True)
class Sheet:
    """The non-empty rows of one list in a file. In JSON and source code, each entry is a row."""

    rows: list[NumberedRow]
    header: tuple[str, ...] = ()  # set only if the format marks a header; otherwise it may be a row
    name: str = ""  # the key or variable that held the rows
    is_key_value: bool = False  # the rows are the keys and values of an object
    is_space_separated: bool = False  # spaces are only weak evidence of real columns

    @property
    def last_key(self) -> str:
        """The end of a name such as "data.en.words"."""
        return self.name.rpartition(".")[2]


@dataclass(frozen=True, eq=False)
class Column:
    """One column of a table. It has a cell for every row, which may be empty."""

    number: int  # counted from 1
    title: str  # as the file has it; empty if there is no header
    cells: list[str]
    lines: list[int]  # the line that each cell is on

    @cached_property
    def heading(self) -> str:
        return normalize_heading(self.title)

    @property
    def label(self) -> str:
        """The column's name in a message."""
        return quote(self.title) if self.title else str(self.number)

    @cached_property
    def values(self) -> list[str]:
        """The texts of the cells that are not empty."""
        return list(filter(None, self.cells))

    def heading_is(self, pattern: str) -> bool:
        return bool(re.fullmatch(pattern, self.heading))

    def heading_contains(self, pattern: str) -> bool:
        """Tell whether some whole words of the heading match a regular expression."""
        return bool(re.search(rf"\b(?:{pattern})\b", self.heading))

    def is_mostly(self, test: Callable[[str], object], sample: int | None = None) -> bool:
        """Tell whether at least half of the values, or of the first `sample`, pass the test."""
        return at_least_half(map(test, self.values[:sample]))


def check_width(width: int) -> None:
    if width > MOST_COLUMNS:
        raise BadFile(f"has a row of {width:,} cells, which is too many for a table")


def normalize_heading(title: str) -> str:
    """Reduce a title to its gist: "Word_Count (raw)" and "wordCount" become "word count"."""
    spaced = re.sub("(?<=[a-z])(?=[A-Z][a-z])", " ", title.partition("(")[0])
    return " ".join(re.findall(r"[^\W_]+|#", spaced.lower()))


def is_word_heading(title: str) -> bool:
    return normalize_heading(title) in WORD_HEADINGS


def split_into_columns(header: Sequence[str], rows: list[NumberedRow]) -> list[Column]:
    """Turn rows into columns. Drop a header that comes again, as where files were joined."""
    titles = list(map(str.lower, header))
    rows = [row for row in rows if list(map(str.lower, row[1])) != titles]
    if not rows:
        raise BadFile(ONLY_A_HEADER)
    width = max(len(header), max(len(cells) for _, cells in rows))
    check_width(width)
    lines = [line for line, _ in rows]
    return [
        Column(
            index + 1,
            header[index] if index < len(header) else "",
            [cells[index] if index < len(cells) else "" for _, cells in rows],
            lines,
        )
        for index in range(width)
    ]


def find_chosen_column(table: list[Column], choice: str, option: str) -> Column:
    """Return the column that the user named or numbered with an option."""
    for matches in (
        [column for column in table if column.title.lower() == choice.lower()],
        [column for column in table if str(column.number) == choice],
        [
            column
            for column in table
            if column.heading and column.heading == normalize_heading(choice)
        ],
    ):
        if len(matches) > 1:
            raise BadFile(f"has several columns {quote(choice)}; give {option} a number from 1")
        if matches:
            return matches[0]
    present = join_with_or(column.label for column in table)
    raise BadFile(f"has no column {quote(choice)} for {option}, only {present}")


def find_by_heading(table: list[Column], patterns: Sequence[str]) -> list[Column]:
    """Return the columns that match the first pattern that any column does.

    Whole headings are tried with every pattern before parts of headings are.
    """
    for has_heading in Column.heading_is, Column.heading_contains:
        for pattern in patterns:
            if found := [column for column in table if has_heading(column, pattern)]:
                return found
    return []


def drop_repetitive_columns(table: list[Column]) -> list[Column]:
    """Leave out the columns with few distinct values, such as one of parts of speech."""
    variety = {column: len(set(column.values)) for column in table}
    return [column for column in table if 2 * variety[column] > max(variety.values())]


def require_one_column(candidates: list[Column], content: str, option: str) -> Column:
    """Return the only candidate, or raise and tell the user how to choose."""
    if len(candidates) > 1:
        labels = join_with_or(column.label for column in candidates)
        raise BadFile(f"may have its {content} in column {labels}; choose with {option}")
    return candidates[0]


def join_with_or(names: Iterable[str]) -> str:
    """Join names as "a, b or c", and cut a long list short."""
    *others, last = names
    if len(others) >= _MAX_ALTERNATIVES:
        others = others[:_MAX_ALTERNATIVES]
        last = "another"
    return f"{', '.join(others)} or {last}" if others else last


def at_least_half(results: Iterable[object]) -> bool:
    """Tell whether there are any results, and at least half of them are true."""
    truths = list(map(bool, results))
    return bool(truths) and 2 * sum(truths) >= len(truths)
