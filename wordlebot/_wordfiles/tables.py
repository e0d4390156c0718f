"""The columns of a table, and finding one by its heading or by the user's choice."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from wordlebot._errors import quote
from wordlebot._wordfiles.sheets import BadFile, Cell, Row

PLAIN_WORD_HEADINGS = frozenset(
    {"word", "words", "answer", "answers", "solution", "solutions"}
    | {"palabra", "palavra", "parola", "mot", "wort", "woord", "słowo", "kelime", "слово"}
)
# These head the words only where no plain heading does.
LESSER_WORD_HEADINGS = frozenset(
    {"term", "lemma", "token", "entry", "entries", "headword", "lexeme", "item", "guess", "guesses"}
)
WORD_HEADINGS = PLAIN_WORD_HEADINGS | LESSER_WORD_HEADINGS

_WIDEST = 500  # columns; ample for a lexicon, and each costs memory for every row
_LISTED = 6  # names; as many as leave a message on one line or two


@dataclass(frozen=True)
class Columns:
    """The user's choice of columns. Each is a heading, or a number from 1."""

    words: str | None = None  # or "all", or the name of a list in JSON or source
    weights: str | None = None  # or "none"
    dates: str | None = None  # dates or puzzle numbers


UNCHOSEN = Columns()


@dataclass(frozen=True, eq=False)
class Column:
    """One column of a table. It has a cell for every row, if only an empty one."""

    number: int  # from 1
    title: str  # as the file has it; empty if there is no header
    cells: list[Cell]

    @cached_property
    def heading(self) -> str:
        return heading(self.title)

    @property
    def label(self) -> str:
        return quote(self.title) if self.title else str(self.number)

    @cached_property
    def filled(self) -> list[str]:
        return [text for _, text in self.cells if text]


def heading(title: str) -> str:
    """The gist of a column's title: "Word_Count (raw)" and "wordCount" are "word count"."""
    spaced = re.sub("(?<=[a-z])(?=[A-Z][a-z])", " ", title.partition("(")[0])
    return " ".join(re.findall(r"[^\W_]+|#", spaced.lower()))


def columns_of(header: Sequence[str], rows: list[Row]) -> list[Column]:
    """The table's columns. A header that comes again, as where files were joined, is left out."""
    titles = list(map(str.lower, header))
    rows = [(line, cells) for line, cells in rows if list(map(str.lower, cells)) != titles]
    if not rows:
        raise BadFile("has a header but no rows under it")
    width = max(len(header), max(len(cells) for _, cells in rows))
    if width > _WIDEST:
        raise BadFile(f"has a row of {width:,} cells, which is too many for a table")
    return [
        Column(
            index + 1,
            header[index] if index < len(header) else "",
            [(line, cells[index] if index < len(cells) else "") for line, cells in rows],
        )
        for index in range(width)
    ]


def chosen(table: list[Column], choice: str, option: str) -> Column:
    """The column that the user asked for."""
    for matches in (
        [column for column in table if column.title.lower() == choice.lower()],
        [column for column in table if str(column.number) == choice],
        [column for column in table if column.heading and column.heading == heading(choice)],
    ):
        if len(matches) > 1:
            raise BadFile(f"has several columns {quote(choice)}; give {option} a number from 1")
        if matches:
            return matches[0]
    present = listed(column.label for column in table)
    raise BadFile(f"has no column {quote(choice)} for {option}, only {present}")


def best_headed(table: list[Column], patterns: Sequence[str]) -> list[Column]:
    """The columns under the best heading: an exact one beats a partial, then the earlier wins."""
    for matches in re.fullmatch, re.search:
        for pattern in patterns:
            if found := [c for c in table if matches(rf"\b(?:{pattern})\b", c.heading)]:
                return found
    return []


def varied(table: list[Column]) -> list[Column]:
    """Without the columns that keep repeating themselves, such as parts of speech."""
    variety = {column: len(set(column.filled)) for column in table}
    return [column for column in table if 2 * variety[column] > max(variety.values())]


def only(rivals: list[Column], content: str, option: str) -> Column:
    if len(rivals) > 1:
        raise undecided(rivals, content, option)
    return rivals[0]


def undecided(rivals: list[Column], content: str, option: str) -> BadFile:
    labels = listed(column.label for column in rivals)
    return BadFile(f"may have its {content} in column {labels}; choose with {option}")


def listed(names: Iterable[str]) -> str:
    *others, last = names
    if len(others) >= _LISTED:
        others, last = others[:_LISTED], "another"
    return f"{', '.join(others)} or {last}" if others else last
