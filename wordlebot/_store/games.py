"""Saved games: a file to each, so that copies never collide and damage never spreads."""

import os
import re
import time
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from datetime import date
from functools import partial
from pathlib import Path

from wordlebot._errors import WordlebotError
from wordlebot._reporting import Warn, silently
from wordlebot._store.files import folder, remove
from wordlebot._store.records import FORMAT, Record, content_of, record_of

_DATE = len("2026-02-14")
_STAMP = re.compile(r"_(\d{1,19})-")


def save_game(record: Record) -> Record:
    """Store a changed game under a new name, so that no copy can overwrite another's.

    The name holds the time. It goes on from the last one if the clock has been set back.
    """
    stamps = map(int, _STAMP.findall(" ".join(_files())))
    now = max(time.time_ns(), record.saved + 1, max(stamps, default=0) + 1)
    ended = (record.ended or now) if record.over else 0
    name = f"{record.setup.day}_{now}-{os.getpid()}.json" if record.guesses or record.grids else ""
    saved = replace(record, saved=now, ended=ended, file=name)
    if name:
        FORMAT.save(_folder() / name, content_of(saved))
    if record.file:
        remove(_folder() / record.file)
    return saved


def saved_games(warn: Warn, day: date | None = None) -> list[Record]:
    """The games of one day or of all, the latest last."""
    start = str(day or "")
    names = (name for name in _files() if name.startswith(start))
    return sorted(_read(sorted(names), warn), key=lambda record: record.saved)


def games_by_day(days: Iterable[date]) -> Iterator[tuple[date, Iterator[Record]]]:
    """Each day's games from the earliest. A file is read only when its turn comes."""
    names = defaultdict(list)
    for name in _files():
        names[name[:_DATE]].append(name)
    return ((day, _read(sorted(names[str(day)]), silently)) for day in days if str(day) in names)


def _read(names: Iterable[str], warn: Warn) -> Iterator[Record]:
    games = _folder()
    for name in names:
        try:
            if record := FORMAT.load(games / name, partial(record_of, name)):
                yield record
        except WordlebotError as error:
            warn(f"{error}; that game is left out")


def _files() -> list[str]:
    with suppress(OSError):
        names = os.listdir(_folder())  # noqa: PTH208 (paths would slow the start tenfold)
        return [name for name in names if name.endswith(".json") and name[0].isdigit()]
    return []


def _folder() -> Path:
    return folder("data") / "games"
