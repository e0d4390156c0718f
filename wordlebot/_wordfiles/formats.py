"""Tells a file's format, holds it to the limits, and picks the list that is meant."""

import re
from collections.abc import Callable
from dataclasses import replace
from itertools import islice
from pathlib import Path

from wordlebot._messages import Warn, quote
from wordlebot._wordfiles import source_code, tables
from wordlebot._wordfiles.json_lists import find_sheets, is_json, parse_json
from wordlebot._wordfiles.plain_text import find_delimiter, parse_plain_text
from wordlebot._wordfiles.tables import (
    BadFile,
    ColumnChoice,
    Sheet,
)
from wordlebot._wordfiles.text import check_byte_limit, decode_text, normalize_text, read_bytes

_WORKBOOK_SIGNATURES = b"PK\3\4", b"\xd0\xcf\x11\xe0"  # of .xlsx and .ods, and of .xls
_CODE_FENCE = re.compile(r"\A\s*```.*|```\s*\Z")
_COMPUTED_ROW = 0, ["<code>"]  # stands for whatever a program may add to a list
_LONGEST_SAMPLE = 10_000  # characters of a line, which are enough to show its separator
_MAX_METADATA_KEYS = 10  # an object beside a list, with no more keys than this, only describes it


class SeveralLists(BadFile):
    """A file with more than one list that could be meant."""


def read_file(
    path: Path,
    most_lines: int,
    columns: ColumnChoice,
    is_wanted: Callable[[Sheet], bool],
    warn: Warn,
) -> tuple[str, ColumnChoice]:
    """Return the text of a file or of a workbook's wanted sheet, and the choices still to apply."""
    data = read_bytes(path)
    if not data.startswith(_WORKBOOK_SIGNATURES):
        return normalize_text(decode_text(data, str(path)), str(path)), columns
    from wordlebot._wordfiles.workbooks import read_sheets  # late, as most files are text

    check_byte_limit(len(data), str(path))
    texts = read_sheets(data, most_lines)
    chosen = next(iter(texts))
    if len(texts) > 1:
        sheets = [replace(parse_plain_text(text), name=name) for name, text in texts.items()]
        sheet, columns = _choose_sheet(list(filter(is_wanted, sheets)) or sheets[:1], columns, warn)
        if sheet not in sheets:  # the user has asked for all of them
            return normalize_text("\n".join(texts.values()), str(path)), columns
        chosen = sheet.name
    return normalize_text(texts[chosen], str(path)), columns


def check_size(text: str, most_lines: int) -> None:
    """Refuse a file whose rows and cells would take minutes and gigabytes to read."""
    if text.count("\n") > most_lines:
        raise BadFile(f"is over the limit of {most_lines:,} lines")
    if _count_cells(text, 2 * most_lines) > 2 * most_lines:
        raise BadFile(f"is over the limit of {2 * most_lines:,} cells")


def check_dated_size(text: str) -> None:
    """Refuse a file of answers or games that is far larger than all the puzzles could fill."""
    if len(text) > tables.MOST_DATED_CHARACTERS:
        raise BadFile(f"is over the limit of {tables.MOST_DATED_CHARACTERS:,} characters")
    check_size(text, tables.MOST_DATED_LINES)


def _count_cells(text: str, most: int) -> int:
    """Count the cells of a text before it is parsed, but not far past the most that it may have."""
    if len(text) <= most:
        return 0
    top = [line[:_LONGEST_SAMPLE] for line in text.split("\n", tables.SAMPLE_ROWS)]
    if is_json(text):
        return sum(map(text.count, ",[{"))
    if delimiter := find_delimiter(top[: tables.SAMPLE_ROWS]):
        return text.count(delimiter) + sum(1 for _ in re.finditer(r"(?m)^[^\n]", text))
    return sum(1 for _ in islice(re.finditer(r"[^\s,;|]+|[,;|](?=[,;|])", text), most + 1))


def parse_sheet(
    text: str, suffix: str, columns: ColumnChoice, is_wanted: Callable[[Sheet], bool], warn: Warn
) -> tuple[Sheet, ColumnChoice]:
    """Parse text in any format. Return the wanted list, and the user's choices still to apply."""
    text = without_code_fence(text)
    try:
        if is_json(text):
            sheets = list(find_sheets(parse_json(text)))
        elif source_code.is_source_code(text, suffix):
            sheets = [
                sheet if is_plain else replace(sheet, rows=[*sheet.rows, _COMPUTED_ROW])
                for name, value, is_plain in source_code.find_assigned_literals(text)
                for sheet in find_sheets(value, name)
            ]
        else:
            return parse_plain_text(text), columns
    except RecursionError:
        raise BadFile("is nested too deeply, and is not a list of words") from None
    sheet, columns = _choose_sheet(list(filter(is_wanted, sheets)) or sheets[:1], columns, warn)
    if _COMPUTED_ROW in sheet.rows:
        raise BadFile("has a list that may be partly computed, and code is never run")
    for line, cells in sheet.rows:
        if "<code>" in cells:  # so the list would come out short
            raise BadFile(f"has code or a missing comma in entry {line}; code is never run")
    return sheet, columns


def without_code_fence(text: str) -> str:
    return _CODE_FENCE.sub("", text)


# Choosing among several lists in one file


def _choose_sheet(
    sheets: list[Sheet], columns: ColumnChoice, warn: Warn
) -> tuple[Sheet, ColumnChoice]:
    """Return the list to read. If --word-column named it, that choice is used up."""
    if not sheets:
        raise BadFile("holds no list of words")
    if columns.words == "all" and len(sheets) > 1:
        if len({sheet.header for sheet in sheets}) > 1:
            raise BadFile("holds lists of different kinds; choose one with --word-column")
        rows = [row for sheet in sheets for row in sheet.rows]
        return replace(sheets[0], rows=rows), replace(columns, words=None)
    if columns.words and (named := _find_named_sheets(sheets, columns.words)):
        sheets = named
        columns = replace(columns, words=None)
    candidates = [sheet for sheet in sheets if not _is_metadata(sheet)] or sheets
    if len(candidates) > 1:
        names = tables.join_with_or(quote(sheet.name) for sheet in candidates)
        raise SeveralLists(f"holds several lists; choose {names} with --word-column, or say all")
    if len(sheets) > 1:
        warn(f"took the list {quote(candidates[0].name)}; --word-column chooses another")
    return candidates[0], columns


def _find_named_sheets(sheets: list[Sheet], choice: str) -> list[Sheet]:
    """Return the lists with that name or number. A lone list may share its name with a column."""
    if len(sheets) == 1 and (choice.isdecimal() or choice in sheets[0].header):
        return []
    return [
        sheet
        for number, sheet in enumerate(sheets, 1)
        if choice in (sheet.name, sheet.last_key, str(number))
    ]


def _is_metadata(sheet: Sheet) -> bool:
    """Tell whether a list only describes the file, as {"language": "en"} or __all__ does."""
    name = sheet.last_key
    is_small = sheet.is_key_value and len(sheet.rows) <= _MAX_METADATA_KEYS
    return name.startswith("__") or (is_small and not tables.is_word_heading(name))
