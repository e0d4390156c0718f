"""A player's averages, and their wins and streaks as the NYT's game counts them."""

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

# A player's choices cost some extra guesses in each game, compared with the best play. This is the
# standard deviation of that cost for a typical player.
_USUAL_SPREAD = 0.45
# `_USUAL_SPREAD` is the prior for a player's standard deviation. It counts as this many games.
_PRIOR_GAMES = 5
# Par is the estimated number of guesses that the best play needs. This is the standard error of
# that estimate, which does not shrink as the player plays more games.
_ERROR_OF_PAR = 0.03


@dataclass(frozen=True)
class Totals:
    """The statistics that the NYT's game shows, counted up to and including the day `through`."""

    through: date
    played: int
    won: int
    current_streak: int
    max_streak: int
    # This maps a number of guesses to the number of games that were won in that many.
    distribution: dict[int, int] = field(default_factory=dict)

    @property
    def average(self) -> float | None:
        """The mean number of guesses in the games that were won, or None if none was won."""
        return _mean(Counter(self.distribution).elements())


class RatedGame(NamedTuple):
    """A saved game, with the skill mark of each turn."""

    day: date
    guesses: tuple[str, ...]
    turns: tuple[TurnMarks, ...]

    @property
    def skill(self) -> float:
        return sum(turn.skill for turn in self.turns) / len(self.turns)


class DayResult(NamedTuple):
    """The result of the one game that counts in a player's statistics for a day."""

    day: date
    score: int | None  # the number of guesses, or None for a loss
    marks: GameMarks | None
    used_grids: bool
    has_words: bool = True
    # This is other players' average score on the day. It is needed only for a game whose guesses
    # are unknown, such as one read from a shared grid. Other games keep the figure in `marks`.
    crowd: float | None = None


class Form(NamedTuple):
    """A player's averages over some games. An average is None if no game has the data for it."""

    games: int
    average: float | None  # the mean guesses of the games that were won
    # This is the bot's mean score on the puzzles that the player won, where that score is known.
    bot_average: float | None
    skill: float | None
    luck: float | None
    # This is an estimate of other players' mean score on the same days. A loss counts as 7.
    crowd_average: float | None
    # This is the crowd's mean score minus the player's. A loss counts as 7.
    lead: float | None
    # This is the player's expected mean score, given average luck and answers of usual difficulty.
    average_without_luck: float | None
    average_without_luck_error: float | None  # the standard error of `average_without_luck`
    saved_by_luck: float | None  # the guesses that luck saved per game; a loss counts as 7


def add_up(scores: Mapping[date, int | None], today: date, earlier: Totals | None = None) -> Totals:
    """Work out the games played, the wins and the streaks from each day's score.

    A score of None is a loss. If `earlier` totals are given, only later days are added to them.
    """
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
    """Work out a player's averages over some games.

    A game played with the help of friends' shared grids is left out of the averages for skill and
    luck.
    """
    unaided = [game.marks for game in games if game.marks and not game.used_grids]
    rated = [(game.marks.crowd, game.score) for game in games if game.marks]
    rated += [(game.crowd, game.score) for game in games if not game.has_words]
    crowd = _mean(crowd for crowd, _ in rated)
    # The player's mean is taken over the games for which the crowd's average is known, plus all
    # losses. A loss often has no crowd average, since its answer is unknown, but must still count.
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
    """Return the mean score to expect with average luck, its standard error, and luck's effect.

    Luck's effect is that expected mean minus the real mean. All three are None if no game has the
    marks that are needed.
    """
    pairs = [
        (game.marks.without_luck, game.score or max(LOSS, len(game.marks.turns) + 1))
        for game in games
        if game.marks and game.marks.without_luck and not game.used_grids
    ]
    if not pairs:
        return None, None, None
    fair, real = zip(*pairs, strict=True)
    average = sum(fair) / len(fair)
    # A few games may have similar scores by chance, which would make the error look too small. So
    # the player's own variance is blended with that of a typical player.
    squares = sum((one - average) ** 2 for one in fair) + _PRIOR_GAMES * _USUAL_SPREAD**2
    variance = squares / (len(fair) - 1 + _PRIOR_GAMES)
    error = sqrt(variance / len(fair) + _ERROR_OF_PAR**2)
    return average, error, average - sum(real) / len(real)


def form_by_month(games: Sequence[DayResult]) -> dict[str, Form]:
    """Work out a player's averages for each month. The games must be sorted by date."""
    months = groupby(games, key=lambda game: f"{game.day:%Y-%m}")
    return {month: measure_form(list(some)) for month, some in months}


def _mean(values: Iterable[float | None]) -> float | None:
    known = [value for value in values if value is not None]
    return sum(known) / len(known) if known else None
