"""Turns JSON, and the arrays and objects parsed from source code, into rows of cells."""

import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any
from unicodedata import normalize

from wordlebot._game.letters import LONGEST_WORD, is_word
from wordlebot._user_files import source_code, tables
from wordlebot._user_files.tables import (
    BadFile,
    NumberedRow,
    Sheet,
    at_least_half,
)

# This matches the white space, commas, semicolons and comments between two JSON values.
_JSON_GAP = re.compile(rf"(?: [\s,;] | {source_code.COMMENT} )*+", re.VERBOSE)
# This matches the bracket that opens JSON. It does not match the start of a Markdown link such as
# "[words](url)", of a linked image such as "[![", or of a date such as "[2024-01-31]".
_JSON_OPENING = re.compile(r"[\[{](?!!|[\w ]+\]\(|\d+[-/])")
# A JSON object with more keys than this is taken to have words as its keys, and not field names.
_MAX_RECORD_FIELDS = 100


def is_json(text: str) -> bool:
    return bool(_JSON_OPENING.match(text, _skip_gap(text, 0)))


def parse_json(text: str) -> Any:
    """Parse JSON. If the text has several values, as JSON Lines does, return them in a list."""
    values = []
    position = 0
    is_strict = True
    while (position := _skip_gap(text, position)) < len(text):
        try:
            parse = json.JSONDecoder().raw_decode if is_strict else source_code.parse_literal
            value, position = parse(text, position)
        except json.JSONDecodeError:
            # The text may have comments, single quotes or a trailing comma, so switch to the
            # lenient parser for the rest of it. Retrying the strict one would be slow, since every
            # JSONDecodeError counts the lines before the error.
            is_strict = False
            continue
        except ValueError:
            raise BadFile("holds a number that is too long to read") from None
        values.append(value)
    return values[0] if len(values) == 1 else values


def _skip_gap(text: str, position: int) -> int:
    gap = _JSON_GAP.match(text, position)
    return gap.end() if gap else position


def find_sheets(value: Any, name: str = "") -> Iterator[Sheet]:
    """Yield every list or table in a parsed value, named by the keys that lead to it."""
    if isinstance(value, list) and value:
        yield replace(_sheet_from_array(value), name=name)
    elif isinstance(value, dict) and value:
        if sheet := _sheet_from_columns(value) or _sheet_from_object(value):
            yield replace(sheet, name=name)
        else:
            for key, inner in value.items():
                yield from find_sheets(inner, f"{name}.{key}" if name else key)


def _sheet_from_array(entries: list[Any]) -> Sheet:
    if not all(isinstance(entry, dict) for entry in entries):
        return Sheet(_to_rows(entry if isinstance(entry, list) else [entry] for entry in entries))
    fields = tuple(dict.fromkeys(key for entry in entries for key in entry))
    if len(fields) > _MAX_RECORD_FIELDS or len(fields) == sum(map(len, entries)) > len(entries[0]):
        # No key comes twice, as in [{"crane": 3}, {"slate": 2}], so the keys are words and not
        # field names.
        pairs = (pair for entry in entries for pair in entry.items())
        return Sheet(_to_rows(pairs), is_key_value=True)
    return Sheet(_to_rows(map(entry.get, fields) for entry in entries), header=fields)


def _sheet_from_columns(content: dict[str, Any]) -> Sheet | None:
    """Read an object of columns, like {"words": [...], "weights": [...]}, or else return None.

    A column may also be an object keyed by row number, like {"0": "crane"}, as pandas writes it.
    """
    columns = [
        list(inner.values()) if isinstance(inner, dict) and "0" in inner else inner
        for inner in content.values()
    ]
    if not all(isinstance(column, list) for column in columns):
        return None
    with_words = list(map(_holds_words, columns))
    if len(set(map(len, columns))) > 1 or all(with_words) or not any(with_words):
        return None
    return Sheet(_to_rows(zip(*columns, strict=True)), header=tuple(content))


def _sheet_from_object(content: dict[str, Any]) -> Sheet | None:
    """Read a JSON object as a table, or return None if it is only a container for other lists.

    The object may be a single row, like {"word": "crane", "count": 3}. Or it may have a row for
    each key, where the keys are words, dates or numbers, like {"crane": 3, "slate": 2}.
    """
    values = list(content.values())
    if not any(isinstance(value, list | dict) for value in values):
        if any(tables.is_word_heading(key) and _holds_words(content[key]) for key in content):
            return _sheet_from_array([content])
        return Sheet(_to_rows(content.items()), is_key_value=True)
    if _holds_records(content):
        return _sheet_from_array([{"": key, **record} for key, record in content.items()])
    if all(isinstance(value, list) and not _holds_words(value) for value in values):
        return Sheet(_to_rows([key, *row] for key in content for row in _split_array(content[key])))
    return None


def _holds_records(content: dict[str, Any]) -> bool:
    """Tell whether each value of a JSON object is itself an object that is one row of a table.

    The inner objects must share field names, unless the outer keys are all dates or numbers.
    """
    if not all(map(_is_record, content.values())):
        return False
    first, *others = content.values()
    is_numbered = all(key[:1].isdecimal() for key in content)
    return is_numbered or at_least_half(first.keys() & record.keys() for record in others)


def _is_record(value: Any) -> bool:
    """Tell whether a value is a JSON object whose keys are field names, such as "date".

    An object whose keys are dates, numbers or the words of a long list does not count.
    """
    if not isinstance(value, dict) or len(value) > _MAX_RECORD_FIELDS:
        return False
    if any(tables.is_word_heading(key) and isinstance(value[key], list) for key in value):
        return False  # the object only wraps a word list, as {"words": [...]} does
    return all(key[:1].isalpha() for key in value)


def _split_array(values: list[Any]) -> list[list[Any]]:
    """Split an array into one row per item, or keep it as one row if its items differ in type.

    So [1, 2] and [[1, "date"], [2, "date"]] each give two rows, but [1, "date"] gives one.
    """
    if len(set(map(type, values))) != 1:
        return [values]
    return [value if isinstance(value, list) else [value] for value in values]


def _holds_words(value: Any) -> bool:
    if isinstance(value, list):
        return any(map(_holds_words, value))
    return isinstance(value, dict) or (isinstance(value, str) and is_word(value.strip()))


def _to_rows(entries: Iterable[Iterable[Any]]) -> list[NumberedRow]:
    rows = [(number, list(map(to_cell, entry))) for number, entry in enumerate(entries, 1)]
    return [(number, cells) for number, cells in rows if any(cells)]


def to_cell(value: Any) -> str:
    """Convert a JSON value to the text of a cell.

    None becomes "". Any other value that is neither a string nor a number becomes the name of its
    type, such as "<list>".
    """
    if isinstance(value, str):
        return normalize("NFC", value.strip()) if len(value) <= LONGEST_WORD else value.strip()
    if isinstance(value, float) and not value.is_integer():
        # An exponent is used so that 1.234 cannot later be misread as 1234 with a thousands mark.
        return f"{value:.17e}"
    if type(value) in (int, float):
        return str(int(value))
    return "" if value is None else f"<{type(value).__name__.lower()}>"
