"""Tells what format a text is in, parses it, and picks one list where it holds several."""

import json
import re
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from wordlebot._errors import quote
from wordlebot._importing.columns import WORD_HEADINGS, Columns, heading, listed
from wordlebot._importing.delimited import parse_delimited
from wordlebot._importing.nested import code_in, refuse_code, sheets_in
from wordlebot._importing.sheets import BadFile, BadLine, Sheet
from wordlebot._importing.source import assigned_literals, bare_literals
from wordlebot._reporting import Warn

_SOURCE_SUFFIXES = (".js", ".mjs", ".cjs", ".jsx", ".ts", ".tsx", ".py")
_FENCE = re.compile(r"\A\s*```.*|```\s*\Z")
# After any comments. A Markdown link, a badge or a date in brackets opens no JSON.
_OPENS_WITH_BRACKET = re.compile(r"(?:\s|#.*|//.*|/\*[\s\S]*?\*/)*+[\[{](?!!|[\w ]+\]\(|\d+[-/])")
_ASSIGNS_A_LIST = re.compile(
    r"""^(?:export\ default | [\w$][\w$ .:<>\[\]]*=) \s* (?:new\ )?
        (?: [\[{] | [\w.]* \( \s* ["'`\[{(\#] | ` | \"\"\" | ''' | ["'].*\.split )""",
    re.VERBOSE | re.MULTILINE,
)
_WHITE_SPACE = re.compile(r"\s*")
_MOST_SETTINGS = 10  # an object beside a list, with no more keys than this, only describes it


def parse(
    text: str, suffix: str, columns: Columns, fits: Callable[[Sheet], bool], warn: Warn
) -> tuple[Sheet, Columns]:
    """The rows of the list that `fits`, and the choices that are left to make among its columns."""
    text, suffix = _FENCE.sub("", text), suffix.lower()
    try:
        if _OPENS_WITH_BRACKET.match(text):
            values = _json_values(text)
            content = values[0] if len(values) == 1 else values
            sheets = list(sheets_in(content))
        elif _is_source(text, suffix):
            variables = assigned_literals(text, python=suffix == ".py")
            sheets = [s for name, value in variables.items() for s in sheets_in(value, name)]
        else:
            return parse_delimited(text), columns
    except RecursionError:
        raise BadFile("is nested too deeply, and is not a list of words") from None
    sheet, columns = _one_of([s for s in sheets if fits(s)] or sheets[:1], columns, warn)
    refuse_code(sheet)
    return sheet, columns


def _is_source(text: str, suffix: str) -> bool:
    may_assign = "=" in text or "export " in text  # far quicker than the search
    return suffix in _SOURCE_SUFFIXES or (may_assign and bool(_ASSIGNS_A_LIST.search(text)))


def _json_values(text: str) -> list[Any]:
    """One value, or several in a row, as in JSON Lines."""
    decoder, values, position = json.JSONDecoder(), [], 0
    try:
        while (space := _WHITE_SPACE.match(text, position)) and space.end() < len(text):
            value, position = decoder.raw_decode(text, space.end())
            values.append(value)
    except json.JSONDecodeError as error:
        return _lax_json_values(text, BadLine(error.lineno, f"not valid JSON: {error.msg}"))
    except ValueError:
        raise BadFile("holds a number that is too long to read") from None
    return values


def _lax_json_values(text: str, fault: BadLine) -> list[Any]:
    try:
        values = bare_literals(text)
    except BadLine:
        raise fault from None
    if code_in(values):
        raise fault
    return values


def _one_of(sheets: list[Sheet], columns: Columns, warn: Warn) -> tuple[Sheet, Columns]:
    if not sheets:
        raise BadFile("holds no list of words")
    if columns.words == "all" and len(sheets) > 1:
        if len({sheet.header for sheet in sheets}) > 1:
            raise BadFile("holds lists of different kinds; choose one with --word-column")
        rows = [row for sheet in sheets for row in sheet.rows]
        return replace(sheets[0], rows=rows), replace(columns, words=None)
    if columns.words and (named := _named(sheets, columns.words)):
        sheets, columns = named, replace(columns, words=None)
    rivals = [sheet for sheet in sheets if not _only_describes(sheet)] or sheets
    if len(rivals) > 1:
        names = listed(quote(sheet.name) for sheet in rivals)
        raise BadFile(f"holds several lists; choose {names} with --word-column, or say all")
    if len(sheets) > 1:
        warn(f"took the list {quote(rivals[0].name)}; --word-column chooses another")
    return rivals[0], columns


def _named(sheets: list[Sheet], choice: str) -> list[Sheet]:
    if len(sheets) == 1 and choice.lower() in map(str.lower, sheets[0].header):
        return []  # the name of a column too, and there is no list to choose
    return (
        [sheet for sheet in sheets if sheet.name == choice]
        or [sheet for sheet in sheets if f".{sheet.name}".lower().endswith(f".{choice.lower()}")]
        or [sheet for n, sheet in enumerate(sheets, 1) if str(n) == choice and len(sheets) > 1]
    )


def _only_describes(sheet: Sheet) -> bool:
    """Such as {"language": "en"}, or Python's __all__."""
    name = sheet.name.rpartition(".")[2]
    is_small = sheet.keyed and len(sheet.rows) <= _MOST_SETTINGS
    return name.startswith("__") or (is_small and heading(name) not in WORD_HEADINGS)
