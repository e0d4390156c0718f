"""Finds the words, and the numbers beside them, in a file of any usual format."""

import codecs
import re
from contextlib import suppress
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple

from wordlebot._errors import counted, quote
from wordlebot._importing.amounts import is_number, numbers
from wordlebot._importing.sheets import (
    WORD_HEADINGS,
    BadLine,
    Column,
    Row,
    blaming,
    column,
    heading,
    rows,
)
from wordlebot._importing.text import read_text
from wordlebot._reporting import Warn

_WEIGHT = re.compile(r"\b(weights?|probability|prob|chance)\b")
_FREQUENCY = re.compile(r"freq|\b(counts?|occurrences?|zipf)\b")
_NEITHER = re.compile(r"^$|#|\b(rank|id|index|no|number|day|date|year|length|letters|unnamed)\b")
_TITLE_ROWS = 10
_PEEK = 50  # rows; enough to find a header and see whether numbers follow


class Entries(NamedTuple):
    texts: list[str]
    amounts: list[float] | None = None  # one for each text
    are_frequencies: bool = False


def read_entries(path: Path, warn: Warn) -> Entries:
    text = read_text(path, _hunspell_encoding(path))
    if re.match(r"\s*\d+[^\S\n]*(#.*)?\n", text) and (path.suffix == ".dic" or "/" in text):
        stems = re.findall(r"^[^\s#].*?(?=/|\t| \w\w:|$)", text, re.MULTILINE)
        count = text.split(None, 1)[0]
        return Entries([stem for stem in map(str.strip, stems) if stem != count])

    with blaming(path):
        rest = rows(text)
        top = list(islice(rest, _PEEK))
        start = _header(top)
        if start:
            warn(f"took what is above line {top[start][0]} for a title")
        header = [] if start is None else top[start][1]
        body = top if start is None else top[start + 1 :]
        names = _column_names(header)
        if not names and not _has_numbers(body):
            return Entries([cell for _, cells in chain(body, rest) for cell in cells if cell])
        return _table(names, [*body, *rest], warn)


def _column_names(header: list[str]) -> list[str]:
    """A single name is only a title."""
    return list(map(heading, header)) if sum(map(bool, header)) > 1 else []


def _hunspell_encoding(path: Path) -> str:
    """A .dic file leaves it to the .aff file beside it to name their encoding."""
    with suppress(OSError, LookupError):
        if path.suffix == ".dic":
            found = re.findall(r"^SET (\S+)", path.with_suffix(".aff").read_text("latin-1"), re.M)
            return codecs.lookup(found[0].removeprefix("microsoft-")).name
    return "utf-8"


def _has_numbers(table: list[Row]) -> bool:
    numbered = sum(len(cells) > 1 and any(map(is_number, cells)) for _, cells in table)
    return 2 * numbered > len(table)


def _header(top: list[Row]) -> int | None:
    """Which row names the columns. Any above it are a title."""
    for index, (_, cells) in enumerate(top[:-1][:_TITLE_ROWS]):
        below, names = top[index + 1 :], list(map(heading, cells))
        shapes = {(i, _shape(cell)) for _, row in below for i, cell in enumerate(row)}
        width = max(len(row) for _, row in below)
        # WORDS may just be a word. A row that looks like those under it is one of them.
        if all((i, _shape(cell)) in shapes for i, cell in enumerate(cells[:width])):
            break
        # So may TOKEN or ANSWER, unless it comes first or heads a table of numbers.
        plausible = names if _has_numbers(below) or "word" in names else names[:1]
        if WORD_HEADINGS.intersection(plausible) and not any(map(is_number, cells)):
            return index
    for index, (_, cells) in enumerate(top[:_TITLE_ROWS]):
        if len(cells) > 1 and any(map(is_number, cells)):
            above = top[index - 1][1] if index else []
            return index - 1 if _has_numbers(top[index:]) and sum(map(bool, above)) > 1 else None
    return None


def _shape(cell: str) -> tuple[int, bool, bool]:
    return len(cell), cell.islower(), cell.isupper()


def _table(names: list[str], table: list[Row], warn: Warn) -> Entries:
    width = len(names) or max(len(cells) for _, cells in table[:_PEEK])
    table = [row for row in table if [heading(cell) for cell in row[1]] != names]
    for line, cells in table:
        if any(cells[width:]):
            raise BadLine(line, f"this row has {len(cells)} cells, but the table has {width}")
    columns = [column(table, index) for index in range(width)]

    def wordiness(index: int) -> tuple[bool, int]:
        named = bool(names) and names[index] in WORD_HEADINGS
        return named, len({cell for _, cell in columns[index] if cell.isalpha()})

    words = max(range(width), key=wordiness)
    texts = [cell for _, cell in columns[words]]
    chosen = _amount_column(names, columns, words, warn)
    if chosen is None:
        return Entries(texts)

    name, values = names[chosen] if names else "", numbers(columns[chosen])
    if "zipf" in name:
        values = [value and 10 ** min(value, 9) for value in values]
    if blanks := values.count(None):
        warn(f"gave the least weight to {counted(blanks, 'entry', 'entries')} with no number")
    least = min(filter(None, values), default=1)
    if _WEIGHT.search(name) and max(filter(None, values), default=1) > 10**5 * least:
        warn("took these very uneven weights as they are; a column named frequency is tempered")
    return Entries(texts, [least if v is None else v for v in values], not _WEIGHT.search(name))


def _amount_column(names: list[str], columns: list[Column], words: int, warn: Warn) -> int | None:
    others = [index for index in range(len(columns)) if index != words]
    for pattern in _WEIGHT, _FREQUENCY:
        for index in others:
            if names and pattern.search(names[index]):
                return index

    found = {}
    for index in others:
        cells = [cell for _, cell in columns[index] if cell]
        label = f"column {quote(names[index]) if names else index + 1}"
        if not cells or (names and _NEITHER.search(names[index])):
            continue
        if 2 * sum(map(is_number, cells)) <= len(cells):
            warn(f"ignored {label}")
        elif _counts_rows(cells):
            warn(f"ignored {label}, which only counts the rows")
        else:
            found[label] = index
    if len(found) > 1:
        both = " and ".join(list(found)[:2])
        raise BadLine(columns[0][0][0], f"{both} hold numbers; name one frequency or weight")
    if found:
        warn(f"read {next(iter(found))} as frequencies")
    return next(iter(found.values()), None)


def _counts_rows(cells: list[str]) -> bool:
    counts = [cell.rstrip(".") for cell in cells]
    return len(cells) > 2 and any(
        counts == [str(first + row) for row in range(len(cells))] for first in (0, 1)
    )
