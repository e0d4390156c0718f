"""Recognises a file's format, checks its size, and picks the wanted list if it has several."""

import re
from collections.abc import Callable
from dataclasses import replace
from itertools import islice
from pathlib import Path

from wordlebot._messages import Warn, quote
from wordlebot._user_files import source_code, tables
from wordlebot._user_files.json_lists import find_sheets, is_json, parse_json
from wordlebot._user_files.plain_text import find_delimiter, parse_plain_text
from wordlebot._user_files.tables import (
    BadFile,
    ColumnChoice,
    Sheet,
)
from wordlebot._user_files.text import check_byte_limit, decode_text, normalize_text, read_bytes

# A workbook starts with these bytes: the first for .xlsx and .ods files, the second for .xls.
_WORKBOOK_SIGNATURES = b"PK\3\4", b"\xd0\xcf\x11\xe0"
_CODE_FENCE = re.compile(r"\A\s*```.*|```\s*\Z")
# This sentinel row marks a list in a Python, JavaScript or TypeScript file that might gain more
# words if the code were run. A marked list is refused.
_COMPUTED_ROW = 0, ["<code>"]
# Only this many characters of each line are examined to find the separator between cells.
_LONGEST_SAMPLE = 10_000
# A JSON object with at most this many keys is skipped as metadata, if the file has another list.
_MAX_METADATA_KEYS = 10


class SeveralLists(BadFile):
    """The error for a file that has several lists, when it is unclear which one the user wants."""


def read_file(
    path: Path,
    most_lines: int,
    columns: ColumnChoice,
    is_wanted: Callable[[Sheet], bool],
    warn: Warn,
) -> tuple[str, ColumnChoice]:
    """Return the text of a file, or of the wanted sheet if the file is a workbook.

    Also return `columns`. If its `words` field (the --word-column option) chose the sheet, that
    field is reset to None, so that it does not choose a column too.
    """
    data = read_bytes(path)
    if not data.startswith(_WORKBOOK_SIGNATURES):
        return normalize_text(decode_text(data, str(path)), str(path)), columns
    from wordlebot._user_files.workbooks import read_sheets  # imported late, as it is seldom needed

    check_byte_limit(len(data), str(path))
    texts = read_sheets(data, most_lines)
    chosen = next(iter(texts))
    if len(texts) > 1:
        sheets = [replace(parse_plain_text(text), name=name) for name, text in texts.items()]
        sheet, columns = _choose_sheet(list(filter(is_wanted, sheets)) or sheets[:1], columns, warn)
        if sheet not in sheets:  # the user has asked for all the sheets, with "all"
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
    """Refuse a file of past answers or games that is far too large to be real."""
    if len(text) > tables.MOST_DATED_CHARACTERS:
        raise BadFile(f"is over the limit of {tables.MOST_DATED_CHARACTERS:,} characters")
    check_size(text, tables.MOST_DATED_LINES)


def _count_cells(text: str, most: int) -> int:
    """Estimate the cells in a text without parsing it. The count may stop once it passes `most`."""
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
    """Parse text in any supported format, and return the rows of the wanted list as a `Sheet`.

    Also return `columns`. If its `words` field (the --word-column option) chose the list, that
    field is reset to None, so that it does not choose a column too.
    """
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
        if "<code>" in cells:
            # The cell "<code>" stands for an expression. Skipping it could silently lose words.
            raise BadFile(f"has code or a missing comma in entry {line}; code is never run")
    return sheet, columns


def without_code_fence(text: str) -> str:
    return _CODE_FENCE.sub("", text)


# Choosing among several lists in one file


def _choose_sheet(
    sheets: list[Sheet], columns: ColumnChoice, warn: Warn
) -> tuple[Sheet, ColumnChoice]:
    """Choose which of a file's lists to read, and return it with the updated `columns`.

    `columns.words` (the --word-column option) may name a list instead of a column. If it does, it
    is reset to None.
    """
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
    """Return the lists whose name, or position counted from 1, is the user's `choice`.

    If the file has only one list, a `choice` that is a number or a column heading refers to a
    column of that list, so the result is empty.
    """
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
