"""Stores the skill and luck marks of finished games, since they are slow to work out."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass

from wordlebot._messages import Warn, WordlebotError
from wordlebot._record.saved_games import SavedGame
from wordlebot._review.marks import GameMarks
from wordlebot._storage import Json, StoredFile, folder


def load_marks(games: Iterable[SavedGame], warn: Warn) -> list[GameMarks | None]:
    """Return each game's stored marks for skill and luck, or None for a game that has none."""
    stored = _file().load_or_warn(warn, "the games are taken as not yet rated")
    return [stored.marks.get(_key(game)) if stored else None for game in games]


def forget_marks(games: Iterable[SavedGame], warn: Warn) -> None:
    if not (wanted := set(map(_key, games))):
        return
    with suppress(WordlebotError), _file().load_for_update(warn) as stored:
        if stored and (keys := stored.marks.keys() & wanted):
            _file().save(
                _StoredMarks({k: marks for k, marks in stored.marks.items() if k not in keys})
            )


def store_marks(marks: Mapping[SavedGame, GameMarks], warn: Warn) -> bool:
    """Add the marks of some games to those that are stored. Return whether that worked."""
    new = {_key(game): its_marks for game, its_marks in marks.items()}
    try:
        if new:
            with _file().load_for_update(warn) as stored:
                _file().save(_StoredMarks((stored.marks if stored else {}) | new))
    except WordlebotError as error:
        warn(f"{error}; the marks will be made again next time")
        return False
    return True


@dataclass(frozen=True)
class _StoredMarks:
    marks: dict[str, GameMarks]

    def is_sound(self) -> bool:
        return all(marks.is_sound() for marks in self.marks.values())


def _key(game: SavedGame) -> str:
    """Return the key under which a game's skill and luck marks are stored.

    The key includes the time of the game's last save, so a game that changes is rated afresh.
    """
    return f"{game.setup.day}_{game.saved}"


def _file() -> StoredFile[_StoredMarks]:
    path = folder("data") / "marks.json"
    # Skill marks from older versions of this file are dropped, to be worked out again. Version 3
    # changed the scale of the mark, and version 4 changed which words a guess is compared with.
    upgrades = [_upgrade_to_2, _drop_skill, _drop_skill]
    return StoredFile(path, _StoredMarks, upgrades, _StoredMarks.is_sound)


def _upgrade_to_2(old: Json) -> Json:
    """Drop the skill marks of version 1, which penalised guessing past answers. Keep the rest."""
    marks = old["marks"]
    if not all(type(skill) is int for skill, _, _ in marks.values()):
        raise ValueError("a skill is no whole number")
    return {"marks": {key: [None, luck, bot] for key, (_, luck, bot) in marks.items()}}


def _drop_skill(old: Json) -> Json:
    """Drop each game's skill mark, so that the game is rated again when its marks are needed."""
    return {"marks": {key: [None, *marks[1:]] for key, marks in old["marks"].items()}}
