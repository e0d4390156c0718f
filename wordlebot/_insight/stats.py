"""A player's record, counted as the official game counts it."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date, timedelta

_DAY = timedelta(days=1)


@dataclass(frozen=True)
class Stats:
    played: int
    won: int
    current_streak: int
    max_streak: int
    distribution: Counter[int]  # wins, by their guesses


def stats(scores: Mapping[date, int | None], today: date) -> Stats:
    """`scores` has the guesses of each day's game, or None for a loss."""
    wins = {day: guesses for day, guesses in scores.items() if guesses}
    streaks = Counter[date]()
    for day in sorted(wins):
        streaks[day] = streaks[day - _DAY] + 1
    # Until today's game is played, yesterday's streak stands.
    current = streaks[today if today in scores else today - _DAY]
    longest = max(streaks.values(), default=0)
    return Stats(len(scores), len(wins), current, longest, Counter(wins.values()))
