"""A player's record, counted as the official game counts it."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from itertools import groupby
from typing import NamedTuple


@dataclass(frozen=True)
class Totals:
    """What the official game shows."""

    played: int = 0
    won: int = 0
    current_streak: int = 0
    max_streak: int = 0
    distribution: Counter[int] = field(default_factory=Counter)  # wins, by their guesses

    @property
    def average(self) -> float | None:
        """The guesses of a win."""
        return _mean(self.distribution.elements())


class Carried(NamedTuple):
    """Totals from elsewhere."""

    totals: Totals
    through: int  # the last puzzle that they cover


class Marks(NamedTuple):
    """How one game was rated."""

    skill: int
    luck: int
    bot_guesses: int | None  # for the same answer, if that is known


class Played(NamedTuple):
    """The game that counts for one day."""

    day: date
    score: int | None  # its guesses, or None for a loss
    marks: Marks | None
    used_grids: bool


class Form(NamedTuple):
    """Averages over some games. One is None if no game bears on it."""

    games: int
    average: float | None  # guesses, in the games that were won
    bot_average: float | None  # in those of them that are rated
    skill: float | None
    luck: float | None


def totals(scores: Mapping[int, int | None], today: int, carried: Carried | None = None) -> Totals:
    """`scores` has the guesses of each puzzle's game, or None for a loss."""
    before, streaks = Totals(), Counter[int]()
    if carried:
        before, streaks[carried.through] = carried.totals, carried.totals.current_streak
        scores = {day: score for day, score in scores.items() if day > carried.through}
    wins = {day: guesses for day, guesses in scores.items() if guesses}
    for day in sorted(wins):
        streaks[day] = streaks[day - 1] + 1
    # Until today's game is played, yesterday's streak stands.
    current = streaks[today if today in scores or today in streaks else today - 1]
    return Totals(
        played=before.played + len(scores),
        won=before.won + len(wins),
        current_streak=current,
        max_streak=max([before.max_streak, *streaks.values()]),
        distribution=before.distribution + Counter(wins.values()),
    )


def form(games: Sequence[Played]) -> Form:
    """Friends' grids change what there is to know, so those games say little of skill or luck."""
    unaided = [game.marks for game in games if game.marks and not game.used_grids]
    return Form(
        len(games),
        _mean(game.score for game in games),
        _mean(game.marks.bot_guesses for game in games if game.score and game.marks),
        _mean(marks.skill for marks in unaided),
        _mean(marks.luck for marks in unaided),
    )


def by_month(games: Sequence[Played]) -> dict[str, Form]:
    """The games are in the order of their days."""
    months = groupby(games, key=lambda game: game.day.isoformat()[: len("2026-02")])
    return {month: form(list(some)) for month, some in months}


def _mean(values: Iterable[int | None]) -> float | None:
    known = [value for value in values if value is not None]
    return sum(known) / len(known) if known else None
