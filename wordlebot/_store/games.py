"""Saved games: a file to each, so that copies never collide and damage never spreads."""

import os
import time
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import asdict, dataclass, field, replace
from datetime import date
from functools import partial
from pathlib import Path
from typing import Any, get_type_hints

from wordlebot._daily.calendar import number_of
from wordlebot._errors import WordlebotError
from wordlebot._reporting import Warn
from wordlebot._rules.clues import COLOURS, Turn
from wordlebot._rules.game import Game
from wordlebot._rules.match import Match, match_of
from wordlebot._store.bundled import NYT
from wordlebot._store.files import Format, folder, require
from wordlebot._store.recipes import Recipe, prepare

NYT_TURNS = 6

_FORMAT = Format()


def _new_name() -> str:
    return f"{time.time_ns()}-{os.getpid()}"


@dataclass(frozen=True)
class Setup:
    """What is being played."""

    recipe: Recipe
    day: date
    hard: bool

    def match(self, warn: Warn) -> Match:
        return match_of(Game(prepare(self.recipe, self.day, warn), hard=self.hard))

    def record(self, match: Match) -> "Record":
        setup = replace(self, recipe=self.recipe.anchored())
        return Record(setup, match.vocabulary.max_turns, match.boards[0].turns)


@dataclass(frozen=True)
class Record:
    """A saved game."""

    setup: Setup
    max_turns: int
    turns: tuple[Turn, ...] = ()
    saved: int = 0  # nanoseconds since 1970
    ended: int = 0  # likewise, once it is over; playing on past a loss does not move it
    name: str = field(default_factory=_new_name)

    @property
    def solved(self) -> bool:
        return bool(self.turns) and self.turns[-1].won

    @property
    def over(self) -> bool:
        """Won or lost. A lost game can still be played on."""
        return self.solved or len(self.turns) >= self.max_turns

    @property
    def puzzle(self) -> int | None:
        return number_of(self.setup.day) if self.setup.recipe.words == NYT else None

    def with_turns(self, turns: tuple[Turn, ...]) -> "Record":
        now = time.time_ns()
        changed = replace(self, turns=turns, saved=now)
        return replace(changed, ended=(self.ended or now) if changed.over else 0)


def daily_scores(records: Iterable[Record]) -> dict[int, int | None]:
    """The guesses of each puzzle's first finished game, or None if it was lost."""
    scores: dict[int, int | None] = {}
    # A game without history may be a friend's word, so it never displaces the day's puzzle.
    for game in sorted(records, key=lambda game: (not game.setup.recipe.history, game.ended)):
        if game.over and game.puzzle is not None and game.max_turns == NYT_TURNS:
            won = game.solved and len(game.turns) <= NYT_TURNS
            scores.setdefault(game.puzzle, len(game.turns) if won else None)
    return scores


def save_game(record: Record) -> None:
    """A solved game gets a new name, so another copy that resumed it cannot overwrite it."""
    if record.turns:
        content = {
            "date": str(record.setup.day),
            "vocabulary": asdict(record.setup.recipe),
            "hard": record.setup.hard,
            "max_turns": record.max_turns,
            "turns": [turn._asdict() for turn in record.turns],
            "saved": record.saved,
            "ended": record.ended,
        }
        _FORMAT.save(_path(replace(record, name=_new_name()) if record.solved else record), content)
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
            records.append(_FORMAT.load(path, partial(_parse, path.stem.partition("_")[2])))
        except WordlebotError as error:
            warn(f"{error}; that game is left out")
    return sorted(filter(None, records), key=lambda record: record.saved)


def _path(record: Record) -> Path:
    return folder("data") / "games" / f"{record.setup.day}_{record.name}.json"


def _parse(name: str, content: dict[str, Any]) -> Record:
    day, recipe = date.fromisoformat(content["date"]), Recipe(**content["vocabulary"])
    turns = tuple(Turn(**turn) for turn in content["turns"])
    hard, max_turns, saved = content["hard"], content["max_turns"], content["saved"]
    require(turns, isinstance(hard, bool), type(max_turns) is type(saved) is int, max_turns > 0)
    require(type(content["ended"]) is int)
    require(*(isinstance(getattr(recipe, key), kind) for key, kind in _RECIPE_TYPES.items()))
    for guess, clue in turns:
        require(guess.isalpha(), clue.isalpha(), len(guess) == len(clue), set(clue) <= set(COLOURS))
    return Record(Setup(recipe, day, hard), max_turns, turns, saved, content["ended"], name)


_RECIPE_TYPES = get_type_hints(Recipe)
