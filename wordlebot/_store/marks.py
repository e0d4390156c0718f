"""The marks of finished games. They take a second each to work out, so they are kept."""

from pathlib import Path

from wordlebot._analysis.stats import Marks
from wordlebot._errors import WordlebotError
from wordlebot._reporting import Warn
from wordlebot._store.files import Content, Format, folder
from wordlebot._store.records import Record

_FORMAT = Format()


def key_of(record: Record) -> str:
    """A game that is changed gets a new key, and so new marks."""
    return f"{record.setup.day}_{record.saved}"


def stored_marks(warn: Warn) -> dict[str, Marks]:
    try:
        return _FORMAT.load(_path(), _parse) or {}
    except WordlebotError as error:
        warn(f"{error}; the games are taken as not yet rated")
        return {}


def add_marks(record: Record, marks: Marks, warn: Warn) -> None:
    with _FORMAT.changing(_path(), _parse, warn) as stored:
        _FORMAT.save(_path(), {"marks": (stored or {}) | {key_of(record): marks}})


def _path() -> Path:
    return folder("data") / "marks.json"


def _parse(content: Content) -> dict[str, Marks]:
    return {
        key: Marks(int(skill), int(luck), None if bot is None else int(bot))
        for key, (skill, luck, bot) in content["marks"].items()
    }
