"""The lists inside parsed JSON or source, each as rows."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any
from unicodedata import normalize

from wordlebot._rules.letters import is_word
from wordlebot._wordfiles.sheets import Sheet, most
from wordlebot._wordfiles.tables import WORD_HEADINGS, heading

_MOST_FIELDS = 100  # of a record; an object with more keys is a list in its own right


def sheets_in(value: Any, name: str = "") -> Iterator[Sheet]:
    """Every list or table in the value, named by the keys that lead to it."""
    if isinstance(value, list) and value:
        yield replace(_from_array(value), name=name)
    elif isinstance(value, dict) and value:
        if sheet := _from_columns(value) or _from_entries(value):
            yield replace(sheet, name=name)
        else:
            for key, inner in value.items():
                yield from sheets_in(inner, f"{name}.{key}" if name else key)


def _from_array(entries: list[Any]) -> Sheet:
    if not all(isinstance(entry, dict) for entry in entries):
        return _sheet([entry if isinstance(entry, list) else [entry] for entry in entries])
    fields = tuple(dict.fromkeys(key for entry in entries for key in entry))
    if len(fields) > _MOST_FIELDS or len(fields) == sum(map(len, entries)) > len(entries[0]):
        # No key comes twice, as in [{"crane": 3}, {"slate": 2}], so these are no records.
        return _sheet([list(pair) for entry in entries for pair in entry.items()], keyed=True)
    return _sheet([[entry.get(field) for field in fields] for entry in entries], header=fields)


def _from_columns(content: dict[str, Any]) -> Sheet | None:
    """{"words": [...], "weights": [...]}, or the same by row number, as pandas writes it."""
    columns = [
        list(inner.values()) if isinstance(inner, dict) and "0" in inner else inner
        for inner in content.values()
    ]
    if not all(isinstance(column, list) for column in columns):
        return None
    wordy = list(map(_holds_words, columns))
    if len(set(map(len, columns))) > 1 or all(wordy) or not any(wordy):
        return None
    return _sheet([list(row) for row in zip(*columns, strict=True)], header=tuple(content))


def _from_entries(content: dict[str, Any]) -> Sheet | None:
    """An object that is one record, or whose keys are themselves words, dates or numbers."""
    values = list(content.values())
    if not any(isinstance(value, list | dict) for value in values):
        if any(heading(key) in WORD_HEADINGS and _holds_words(content[key]) for key in content):
            return _from_array([content])
        return _sheet([list(pair) for pair in content.items()], keyed=True)
    if _are_records(content):
        return _from_array([{"": key, **record} for key, record in content.items()])
    if all(isinstance(value, list) and not _holds_words(value) for value in values):
        return _sheet([[key, *row] for key, value in content.items() for row in _rows_in(value)])
    return None


def _are_records(content: dict[str, Any]) -> bool:
    """Records share their fields, or are filed by date or number."""
    if not all(map(_is_record, content.values())):
        return False
    first, *others = content.values()
    is_numbered = all(key[:1].isdecimal() for key in content)
    return is_numbered or most(first.keys() & record.keys() for record in others)


def _is_record(value: Any) -> bool:
    """Its keys are the names of fields, and not dates, numbers or a whole list of words."""
    if not isinstance(value, dict) or len(value) > _MOST_FIELDS:
        return False
    if any(heading(key) in WORD_HEADINGS and isinstance(value[key], list) for key in value):
        return False  # it wraps a list, as in {"en": {"words": [...]}}
    return all(key[:1].isalpha() for key in value)


def _rows_in(values: list[Any]) -> list[list[Any]]:
    """A word's [[1, "date"], [2, "date"]] and [1, 2] are two rows each, but [1, "date"] is one."""
    if len(set(map(type, values))) != 1:
        return [values]
    return [value if isinstance(value, list) else [value] for value in values]


def _holds_words(value: Any) -> bool:
    if isinstance(value, list):
        return any(map(_holds_words, value))
    return isinstance(value, dict) or (isinstance(value, str) and is_word(value.strip()))


def _sheet(entries: list[list[Any]], header: tuple[str, ...] = (), keyed: bool = False) -> Sheet:
    rows = [(number, list(map(_text, entry))) for number, entry in enumerate(entries, 1)]
    return Sheet([(number, cells) for number, cells in rows if any(cells)], header, keyed=keyed)


def _text(value: Any) -> str:
    """What is neither text nor a number comes in angle brackets, so that it passes for neither."""
    if isinstance(value, str):
        return normalize("NFC", value.strip())
    if isinstance(value, float) and not value.is_integer():
        return f"{value:.17e}"  # which cannot be taken for thousands, as 1.234 can
    if type(value) in (int, float):
        return str(int(value))
    return "" if value is None else f"<{type(value).__name__.lower()}>"
