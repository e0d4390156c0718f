"""Stores how many times in a row the player has got each drill right."""

from dataclasses import dataclass

from wordlebot._messages import Warn, WordlebotError
from wordlebot._storage import StoredFile, folder

# A drill comes up less often as the player's streak of correct answers to it grows. The streak is
# capped at this length, so that no drill disappears for good.
_LONGEST = 6


def load_streaks(warn: Warn) -> dict[str, int]:
    stored = _file().load_or_warn(warn, "the drills start afresh")
    return stored.streaks if stored else {}


def record_drill(key: str, warn: Warn, *, was_right: bool) -> None:
    try:
        with _file().load_for_update(warn) as stored:
            streaks = stored.streaks if stored else {}
            streak = min(streaks.get(key, 0) + 1, _LONGEST) if was_right else 0
            _file().save(_StoredStreaks(streaks | {key: streak}))
    except WordlebotError as error:
        warn(f"{error}; this drill is not remembered")


@dataclass(frozen=True)
class _StoredStreaks:
    streaks: dict[str, int]

    def is_sound(self) -> bool:
        return all(0 <= streak <= _LONGEST for streak in self.streaks.values())


def _file() -> StoredFile[_StoredStreaks]:
    path = folder("data") / "drills.json"
    return StoredFile(path, _StoredStreaks, is_sound=_StoredStreaks.is_sound)
