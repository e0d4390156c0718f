"""The rows and columns that every file format is parsed into, and the errors for bad files."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from wordlebot._messages import Warn, WordlebotError, quote

NumberedRow = tuple[int, list[str]]  # a line number, and the cells on it

MOST_LINES = 2_000_000  # the most lines that a word file may have
# These limit the size of a file of past answers or games. They allow centuries of daily puzzles.
MOST_DATED_LINES, MOST_DATED_CHARACTERS = 100_000, 5_000_000
# The number of columns in a table is limited, because each column costs memory in every row.
MOST_COLUMNS = 500
# Only this many rows from the top of a file are examined to work out its layout, for speed.
SAMPLE_ROWS = 200
ONLY_A_HEADER = "has a header but no rows under it"

MAIN_WORD_HEADINGS = frozenset(
    {"word", "words", "answer", "answers", "solution", "solutions"}
    | {"palabra", "palavra", "parola", "mot", "wort", "woord", "słowo", "kelime", "слово"}
    | {"palabras", "palavras", "mots", "wörter", "woorden", "słowa", "слова"}
)
# A column with one of these headings is taken as the word list only if no column has a heading from
# `MAIN_WORD_HEADINGS`.
OTHER_WORD_HEADINGS = frozenset(
    {"term", "lemma", "token", "entry", "entries", "headword", "lexeme", "item", "guess", "guesses"}
    | {"terms", "items"}
)
WORD_HEADINGS = MAIN_WORD_HEADINGS | OTHER_WORD_HEADINGS

_MAX_ALTERNATIVES = 6  # the most names that a message lists


class BadFile(Exception):
    """An error in a file as a whole.

    The message is shown after the file's name, so it is a phrase such as "is empty".
    """


@dataclass
class BadLine(Exception):
    """A fault on one line of a file."""

    line: int
    cause: str


@contextmanager
def name_file_in_messages(path: Path, warn: Warn) -> Iterator[Warn]:
    """Add the file's path to the errors and warnings that arise inside the `with` block.

    A `BadFile` or `BadLine` becomes a `WordlebotError` that starts with the path. The block is
    given a version of `warn` that starts each warning with the path.
    """
    try:
        yield lambda message: warn(f"{path}: {message}")
    except BadLine as fault:
        raise WordlebotError(f"{path}, line {fault.line}: {fault.cause}") from None
    except BadFile as fault:
        raise WordlebotError(f"{path} {fault}") from None


@dataclass(frozen=True)
class ColumnChoice:
    """The columns that the user chose, each given by its heading or its number (counted from 1)."""

    # This is the column of words. It may also be "all", to read every column, or the name of a list
    # in JSON or source code.
    words: str | None = None
    weights: str | None = None  # the column of weights, or "none" to use no weights
    dates: str | None = None  # the column of dates or puzzle numbers


NO_CHOICE = ColumnChoice()


@dataclass(frozen=True)
class Sheet:
    """The non-empty rows of a table or list in a file. In JSON or code, each list item is a row."""

    rows: list[NumberedRow]
    # These are the column headings, if the format marks them as such, as JSON and Markdown do. In
    # other formats this is empty, and any header is still among `rows`.
    header: tuple[str, ...] = ()
    name: str = ""  # the JSON key, variable or workbook sheet that held the rows
    is_key_value: bool = False  # true if each row is a key and its value, from a JSON object
    # This is true if the text has no CSV separator and was split at spaces. Such cells may be just
    # several words on a line, and not real columns.
    is_space_separated: bool = False

    @property
    def last_key(self) -> str:
        """The last part of the sheet's dotted name, such as "words" for "data.en.words"."""
        return self.name.rpartition(".")[2]


@dataclass(frozen=True, eq=False)
class Column:
    """One column of a table, with a cell (possibly empty) for every row."""

    number: int  # counted from 1
    title: str  # the heading as written in the file, or "" if there is no header
    cells: list[str]
    lines: list[int]  # the line that each cell is on

    @cached_property
    def heading(self) -> str:
        return normalize_heading(self.title)

    @property
    def label(self) -> str:
        """The column's name for use in messages: its quoted title, or else its number."""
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
        """Tell whether at least half of the column's non-empty cells pass the test.

        If `sample` is given, only that many non-empty cells are tested, starting from the top.
        """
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
    """Turn rows into columns, dropping any row that repeats the header.

    A header is repeated when several files have been joined into one.
    """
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
    """Return the columns whose headings match a pattern. Only the first pattern to match is used.

    The patterns are first matched against whole headings. If that finds no column, they are matched
    against the words within each heading.
    """
    for has_heading in Column.heading_is, Column.heading_contains:
        for pattern in patterns:
            if found := [column for column in table if has_heading(column, pattern)]:
                return found
    return []


def drop_repetitive_columns(table: list[Column]) -> list[Column]:
    """Leave out the columns with few distinct values, such as a part-of-speech column."""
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
