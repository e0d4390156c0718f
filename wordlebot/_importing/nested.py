"""The lists inside parsed JSON or source, each as rows."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any
from unicodedata import normalize

from wordlebot._importing.columns import WORD_HEADINGS, heading
from wordlebot._importing.sheets import BadFile, Sheet, most
from wordlebot._importing.source import Code
from wordlebot._rules.letters import is_word

_MOST_FIELDS = 100  # of a record; an object with more keys is a list in its own right


def sheets_in(value: Any, name: str = "") -> Iterator[Sheet]:
    """Every list or table in the value, named by the keys that lead to it."""
    if isinstance(value, list) and value:
        yield replace(_from_list(value), name=name)
    elif isinstance(value, dict) and value:
        if sheet := _from_columns(value) or _from_entries(value):
            yield replace(sheet, name=name)
        else:
            for key, inner in value.items():
                yield from sheets_in(inner, f"{name}.{key}" if name else key)


def code_in(value: Any) -> Code | None:
    if isinstance(value, list | dict):
        inner = value.values() if isinstance(value, dict) else value
        return next(filter(None, map(code_in, inner)), None)
    return value if isinstance(value, Code) else None


def refuse_code(sheet: Sheet) -> None:
    """A list that is partly computed would come out short."""
    for line, cells in sheet.rows:
        if "<code>" in cells:
            raise BadFile(f"has code as entry {line} of its list, and code is never run")


def _from_list(entries: list[Any]) -> Sheet:
    if all(isinstance(entry, dict) for entry in entries):
        keys = tuple(dict.fromkeys(key for entry in entries for key in entry))
        if 0 < len(keys) <= _MOST_FIELDS and not all(map(_is_lone_pair, entries)):
            return replace(_from_list([list(map(e.get, keys)) for e in entries]), header=keys)
        return replace(_from_list([[*pair] for e in entries for pair in e.items()]), keyed=True)
    rows = [
        list(map(_text, entry)) if isinstance(entry, list) else [_text(entry)] for entry in entries
    ]
    return Sheet([(number, cells) for number, cells in enumerate(rows, 1) if any(cells)])


def _is_lone_pair(entry: dict[str, Any]) -> bool:
    """{"crane": 3} and {"1689": "cigar"} are no records, as {"text": "crane"} is."""
    return len(entry) == 1 and not all(is_word(k[:1]) and _is_word(v) for k, v in entry.items())


def _from_columns(content: dict[str, Any]) -> Sheet | None:
    """{"words": [...], "weights": [...]}, or the same by row number, as pandas writes it."""
    columns = [
        list(inner.values()) if isinstance(inner, dict) and "0" in inner else inner
        for inner in content.values()
    ]
    if not all(isinstance(column, list) and not any(map(_is_nest, column)) for column in columns):
        return None
    wordy = [any(map(_is_word, column)) for column in columns]
    if len(set(map(len, columns))) > 1 or all(wordy) or not any(wordy):
        return None
    rows = [list(row) for row in zip(*columns, strict=True)]
    return replace(_from_list(rows), header=tuple(content))


def _from_entries(content: dict[str, Any]) -> Sheet | None:
    """An object that is one record, or whose keys are themselves words, dates or numbers."""
    values = list(content.values())
    if not any(map(_is_nest, values)):
        if any(heading(key) in WORD_HEADINGS for key in content if _is_word(content[key])):
            return _from_list([content])
        return replace(_from_list([list(pair) for pair in content.items()]), keyed=True)
    if all(isinstance(inner, dict) for inner in values) and _are_records(content):
        return _from_list([{"": key, **record} for key, record in content.items()])
    if all(isinstance(inner, list) for inner in values) and not _holds_words(values):
        rows = [[key, *cells] for key, inner in content.items() for cells in _occasions(inner)]
        return _from_list(rows)
    return None


def _are_records(content: dict[str, dict[str, Any]]) -> bool:
    """Records share their fields, and are several unless their key is a date or a number."""
    first, *others = content.values()
    if not first or len(first) > _MOST_FIELDS or not all(is_word(key[:1]) for key in first):
        return False
    if not others:
        return not any(is_word(key[:1]) for key in content)
    named = any(heading(key) in WORD_HEADINGS for key in content) and len(others) == 1
    return not named and most(first.keys() & record.keys() for record in others)


def _occasions(values: list[Any]) -> list[list[Any]]:
    """A word's [[1, "date"], [2, "date"]] and [1, 2] are two rows each, but [1, "date"] is one."""
    if len(set(map(type, values))) != 1:
        return [values]
    return [value if isinstance(value, list) else [value] for value in values]


def _holds_words(value: Any) -> bool:
    if isinstance(value, list):
        return any(map(_holds_words, value))
    return isinstance(value, dict) or _is_word(value)


def _is_word(value: Any) -> bool:
    return isinstance(value, str) and is_word(value.strip())


def _is_nest(value: Any) -> bool:
    return isinstance(value, list | dict)


def _text(value: Any) -> str:
    """What is neither text nor a number comes in angle brackets, so that it passes for neither."""
    if isinstance(value, str):
        return normalize("NFC", value.strip())
    if isinstance(value, float) and not value.is_integer():
        return f"{value:.17e}"  # which cannot be taken for thousands, as 1.234 can
    if type(value) in (int, float):
        return str(int(value))
    return "" if value is None else f"<{type(value).__name__.lower()}>"
