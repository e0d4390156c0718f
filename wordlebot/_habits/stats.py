"""A player's wins, streaks and form, counted as the official game counts them."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from itertools import groupby
from math import sqrt
from typing import NamedTuple

from wordlebot._daily.calendar import FIRST_DAY, puzzle_on
from wordlebot._people.crowd import LOSS
from wordlebot._review.marks import GameMarks, TurnMarks

_USUAL_SPREAD = 0.45  # the standard deviation of the guesses that a player gives up in a game
_PRIOR_GAMES = 5  # the usual spread counts as much as this many games of the player's own
_ERROR_OF_PAR = 0.03  # the standard error of par itself, which more games do not reduce


@dataclass(frozen=True)
class Totals:
    """The figures that the official game shows, up to and including a day."""

    through: date
    played: int
    won: int
    current_streak: int
    max_streak: int
    distribution: dict[int, int] = field(default_factory=dict)  # the wins for each score

    @property
    def average(self) -> float | None:
        """The mean guesses of a win."""
        return _mean(Counter(self.distribution).elements())


class RatedGame(NamedTuple):
    """A game of the record, and the marks of its turns."""

    day: date
    guesses: tuple[str, ...]
    turns: tuple[TurnMarks, ...]

    @property
    def skill(self) -> float:
        return sum(turn.skill for turn in self.turns) / len(self.turns)


class DayResult(NamedTuple):
    """The game that counts for one day."""

    day: date
    score: int | None  # the number of guesses, or None for a loss
    marks: GameMarks | None
    used_grids: bool
    has_words: bool = True
    crowd: float | None = None  # the crowd's average, for a game without words and so without marks


class Form(NamedTuple):
    """A player's averages over some games. Each is None if no game has the figure that it needs."""

    games: int
    average: float | None  # the mean guesses of the games that were won
    bot_average: float | None  # the bot's mean on those of the won games that are rated
    skill: float | None
    luck: float | None
    crowd_average: float | None  # an estimate for the same days, with a loss as 7
    lead: float | None  # how many fewer guesses the player takes than the crowd, with a loss as 7
    average_without_luck: float | None  # the average to expect with ordinary luck on ordinary words
    average_without_luck_error: float | None  # the standard error of that average
    saved_by_luck: float | None  # the guesses that luck saved in a game, with a loss as 7


def add_up(scores: Mapping[date, int | None], today: date, earlier: Totals | None = None) -> Totals:
    """Count each day's score, which is None for a loss, on top of any earlier totals."""
    streaks = Counter[int]()  # the length of the streak that ends at each puzzle
    if earlier:
        streaks[puzzle_on(earlier.through)] = earlier.current_streak
        scores = {day: score for day, score in scores.items() if day > earlier.through}
    earlier = earlier or Totals(FIRST_DAY, 0, 0, 0, 0)
    wins = {puzzle_on(day): guesses for day, guesses in scores.items() if guesses}
    for puzzle in sorted(wins):
        streaks[puzzle] = streaks[puzzle - 1] + 1
    # Until today's game is played, yesterday's streak stands.
    has_played = today in scores or puzzle_on(today) in streaks
    return Totals(
        through=today,
        played=earlier.played + len(scores),
        won=earlier.won + len(wins),
        current_streak=streaks[puzzle_on(today) - (not has_played)],
        max_streak=max([earlier.max_streak, *streaks.values()]),
        distribution=Counter(earlier.distribution) + Counter(wins.values()),
    )


def measure_form(games: Sequence[DayResult]) -> Form:
    """Average some games. Those played with friends' grids are left out of skill and luck."""
    unaided = [game.marks for game in games if game.marks and not game.used_grids]
    rated = [(game.marks.crowd, game.score) for game in games if game.marks]
    rated += [(game.crowd, game.score) for game in games if not game.has_words]
    crowd = _mean(crowd for crowd, _ in rated)
    # A loss with no known answer has no crowd figure, but still counts in the player's own mean.
    own = _mean(score or LOSS for its_crowd, score in rated if its_crowd or not score)
    return Form(
        len(games),
        _mean(game.score for game in games),
        _mean(game.marks.bot_guesses for game in games if game.score and game.marks),
        _mean(marks.skill for marks in unaided),
        _mean(marks.luck for marks in unaided),
        crowd,
        crowd - own if crowd and own else None,
        *_set_luck_aside(games),
    )


def _set_luck_aside(games: Sequence[DayResult]) -> tuple[float, float, float] | tuple[None, ...]:
    """Return the average without luck, its standard error, and the guesses that luck saved."""
    pairs = [
        (game.marks.without_luck, game.score or max(LOSS, len(game.marks.turns) + 1))
        for game in games
        if game.marks and game.marks.without_luck and not game.used_grids
    ]
    if not pairs:
        return None, None, None
    fair, real = zip(*pairs, strict=True)
    average = sum(fair) / len(fair)
    # A few games may be alike by chance, so their variance is pooled with that of a usual player.
    squares = sum((one - average) ** 2 for one in fair) + _PRIOR_GAMES * _USUAL_SPREAD**2
    variance = squares / (len(fair) - 1 + _PRIOR_GAMES)
    error = sqrt(variance / len(fair) + _ERROR_OF_PAR**2)
    return average, error, average - sum(real) / len(real)


def form_by_month(games: Sequence[DayResult]) -> dict[str, Form]:
    """Average each month of games that are in the order of their days."""
    months = groupby(games, key=lambda game: f"{game.day:%Y-%m}")
    return {month: measure_form(list(some)) for month, some in months}


def _mean(values: Iterable[float | None]) -> float | None:
    known = [value for value in values if value is not None]
    return sum(known) / len(known) if known else None
