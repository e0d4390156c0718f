"""A player's record, counted as the official game counts it."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass


@dataclass(frozen=True)
class Stats:
    played: int
    won: int
    current_streak: int
    max_streak: int
    distribution: Counter[int]  # wins, by their guesses


def stats(scores: Mapping[int, int | None], today: int) -> Stats:
    """`scores` has the guesses of each puzzle's game, or None for a loss."""
    wins = {day: guesses for day, guesses in scores.items() if guesses}
    streaks = Counter[int]()
    for day in sorted(wins):
        streaks[day] = streaks[day - 1] + 1
    # Until today's game is played, yesterday's streak stands.
    current = streaks[today if today in scores else today - 1]
    longest = max(streaks.values(), default=0)
    return Stats(len(scores), len(wins), current, longest, Counter(wins.values()))
