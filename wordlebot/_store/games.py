"""Saved games: a file to each, so that copies never collide and damage never spreads."""

import os
import time
from contextlib import suppress
from dataclasses import asdict, dataclass, field, replace
from datetime import date
from functools import partial
from pathlib import Path
from typing import Any, get_type_hints

from wordlebot._errors import WordlebotError
from wordlebot._rules.clues import COLOURS, Turn
from wordlebot._store.files import Warn, folder, load, require, save
from wordlebot._store.recipes import Recipe


def _new_name() -> str:
    return f"{time.time_ns()}-{os.getpid()}"


@dataclass(frozen=True)
class Record:
    day: date
    recipe: Recipe
    hard: bool
    max_turns: int
    turns: tuple[Turn, ...] = ()
    saved: int = 0  # nanoseconds since 1970
    name: str = field(default_factory=_new_name)

    @property
    def solved(self) -> bool:
        return bool(self.turns) and self.turns[-1].won

    @property
    def over(self) -> bool:
        """Won or lost. A lost game can still be played on."""
        return self.solved or len(self.turns) >= self.max_turns


def save_game(record: Record) -> None:
    """A solved game gets a new name, so another copy that resumed it cannot overwrite it."""
    if record.turns:
        content = {
            "date": str(record.day),
            "vocabulary": asdict(record.recipe),
            "hard": record.hard,
            "max_turns": record.max_turns,
            "turns": [turn._asdict() for turn in record.turns],
            "saved": time.time_ns(),
        }
        save(_path(replace(record, name=_new_name()) if record.solved else record), content)
    if record.solved or not record.turns:
        with suppress(OSError):
            _path(record).unlink()


def saved_games(warn: Warn, day: date | None = None) -> list[Record]:
    """The games of one day or of all, the latest last."""
    paths, records = [], []
    with suppress(OSError):
        paths = sorted((folder("data") / "games").glob(f"{day or '[0-9]*'}_*.json"))
    for path in paths:
        try:
            records.append(load(path, partial(_parse, path.stem.partition("_")[2])))
        except WordlebotError as error:
            warn(f"{error}; that game is left out")
    return sorted(filter(None, records), key=lambda record: record.saved)


def _path(record: Record) -> Path:
    return folder("data") / "games" / f"{record.day}_{record.name}.json"


def _parse(name: str, content: dict[str, Any]) -> Record:
    day, recipe = date.fromisoformat(content["date"]), Recipe(**content["vocabulary"])
    turns = tuple(Turn(**turn) for turn in content["turns"])
    hard, max_turns, saved = content["hard"], content["max_turns"], content["saved"]
    require(turns, isinstance(hard, bool), type(max_turns) is type(saved) is int, max_turns > 0)
    require(*(isinstance(getattr(recipe, key), kind) for key, kind in _RECIPE_TYPES.items()))
    for guess, clue in turns:
        require(guess.isalpha(), clue.isalpha(), len(guess) == len(clue), set(clue) <= set(COLOURS))
    return Record(day, recipe, hard, max_turns, turns, saved, name)


_RECIPE_TYPES = get_type_hints(Recipe)
