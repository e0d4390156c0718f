"""Tells what format a text is in, parses it, and picks one list where it holds several."""

import json
import re
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from wordlebot._errors import quote
from wordlebot._reporting import Warn
from wordlebot._wordfiles.delimited import parse_delimited
from wordlebot._wordfiles.nested import sheets_in
from wordlebot._wordfiles.sheets import BadFile, Sheet
from wordlebot._wordfiles.source import COMMENT, assigned_literals, is_source, literal_at
from wordlebot._wordfiles.tables import WORD_HEADINGS, Columns, heading, listed

_FENCE = re.compile(r"\A\s*```.*|```\s*\Z")
_GAP = re.compile(rf"(?: [\s,;] | {COMMENT} )*+", re.VERBOSE)  # before or between JSON values
# A Markdown link, a badge or a date in brackets opens no JSON.
_OPENING_BRACKET = re.compile(r"[\[{](?!!|[\w ]+\]\(|\d+[-/])")
_MOST_SETTINGS = 10  # an object beside a list, with no more keys than this, only describes it


def parse(
    text: str, suffix: str, columns: Columns, fits: Callable[[Sheet], bool], warn: Warn
) -> tuple[Sheet, Columns]:
    """The rows of the list that `fits`, and the choices that are left to make among its columns."""
    text = _FENCE.sub("", text)
    try:
        if _OPENING_BRACKET.match(text, _after_gap(text, 0)):
            sheets = list(sheets_in(_json(text)))
        elif is_source(text, suffix):
            sheets = [s for name, value in assigned_literals(text) for s in sheets_in(value, name)]
        else:
            return parse_delimited(text), columns
    except RecursionError:
        raise BadFile("is nested too deeply, and is not a list of words") from None
    sheet, columns = _one_of(list(filter(fits, sheets)) or sheets[:1], columns, warn)
    for line, cells in sheet.rows:
        if "<code>" in cells:  # so the list would come out short
            raise BadFile(f"has code or a missing comma in entry {line}; code is never run")
    return sheet, columns


def _after_gap(text: str, position: int) -> int:
    gap = _GAP.match(text, position)
    return gap.end() if gap else position


def _json(text: str) -> Any:
    """One value, or the list of several in a row, as in JSON Lines."""
    values, position = [], 0
    while (position := _after_gap(text, position)) < len(text):
        value, position = _json_at(text, position)
        values.append(value)
    return values[0] if len(values) == 1 else values


def _json_at(text: str, position: int) -> tuple[Any, int]:
    try:
        return json.JSONDecoder().raw_decode(text, position)
    except json.JSONDecodeError:  # perhaps for comments, single quotes or a comma too many
        return literal_at(text, position)
    except ValueError:
        raise BadFile("holds a number that is too long to read") from None


def _one_of(sheets: list[Sheet], columns: Columns, warn: Warn) -> tuple[Sheet, Columns]:
    if not sheets:
        raise BadFile("holds no list of words")
    if columns.words == "all" and len(sheets) > 1:
        return _joined(sheets), replace(columns, words=None)
    if columns.words and (named := _named(sheets, columns.words)):
        sheets, columns = named, replace(columns, words=None)
    rivals = [sheet for sheet in sheets if not _only_describes(sheet)] or sheets
    if len(rivals) > 1:
        names = listed(quote(sheet.name) for sheet in rivals)
        raise BadFile(f"holds several lists; choose {names} with --word-column, or say all")
    if len(sheets) > 1:
        warn(f"took the list {quote(rivals[0].name)}; --word-column chooses another")
    return rivals[0], columns


def _joined(sheets: list[Sheet]) -> Sheet:
    if len({sheet.header for sheet in sheets}) > 1:
        raise BadFile("holds lists of different kinds; choose one with --word-column")
    return replace(sheets[0], rows=[row for sheet in sheets for row in sheet.rows])


def _named(sheets: list[Sheet], choice: str) -> list[Sheet]:
    """The lists with that name or number. A lone list may share its name with a column."""
    if len(sheets) == 1 and (choice.isdecimal() or choice in sheets[0].header):
        return []
    return [
        sheet
        for number, sheet in enumerate(sheets, 1)
        if choice in (sheet.name, _last_key(sheet), str(number))
    ]


def _only_describes(sheet: Sheet) -> bool:
    """Such as {"language": "en"}, or Python's __all__."""
    name = _last_key(sheet)
    is_small = sheet.keyed and len(sheet.rows) <= _MOST_SETTINGS
    return name.startswith("__") or (is_small and heading(name) not in WORD_HEADINGS)


def _last_key(sheet: Sheet) -> str:
    return sheet.name.rpartition(".")[2]
