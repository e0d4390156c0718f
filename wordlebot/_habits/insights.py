"""Finds a player's habits, strengths, openers and trend from the skill marks of their games."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import date
from math import sqrt
from statistics import fmean, stdev, variance
from typing import NamedTuple

from wordlebot._game.letters import Spelling
from wordlebot._habits.advice import ADVICE
from wordlebot._habits.stats import RatedGame
from wordlebot._review.kinds import ReasonKind
from wordlebot._review.marks import GOOD_MARK, TurnMarks

ENOUGH_GAMES = 30  # with fewer games than this, the ranking of a player's habits is unreliable

# A kind of mistake counts as a habit only if it is made in at least `_FEWEST_GAMES` games, and
# costs at least `_LEAST_COST` guesses a game on average.
_FEWEST_GAMES = 3
_LEAST_COST = 0.005
_GAMES_FOR_STRENGTHS = 10
# The chart of skill over time has at most 20 points, and each averages at least 5 games.
_MOST_POINTS, _GAMES_PER_POINT = 20, 5
_PLAIN_SPELLING = Spelling()


class WeakTurn(NamedTuple):
    """A turn in which the player made a mistake. `row` is the turn's index in `game`."""

    game: RatedGame
    row: int

    @property
    def mark(self) -> TurnMarks:
        return self.game.turns[self.row]


class Habit(NamedTuple):
    """One kind of mistake that keeps coming back."""

    kind: ReasonKind
    turns: int
    guesses_lost: float  # the extra guesses that this habit has cost, over all the games
    guesses_per_game: float
    standard_error: float  # the standard error of `guesses_per_game`
    example: WeakTurn

    def as_json(self) -> dict[str, object]:
        game, row = self.example
        example = {"date": str(game.day), "guess": game.guesses[row], "text": game.turns[row].text}
        return self._asdict() | {"advice": ADVICE[self.kind], "example": example}


class OpenerUse(NamedTuple):
    """A word that the player opens with, how often they do so, and what that costs."""

    word: str
    games: int
    guesses_lost: float  # its cost in extra guesses per game, compared with the bot's opener


class Trend(NamedTuple):
    """Skill over time."""

    points: list[float]  # the mean skill of each equal batch of games, with the oldest batch first
    change: float  # the mean skill in the later half of the games, minus that in the earlier half
    is_real: bool  # true if the change is more than chance would explain


class Insights(NamedTuple):
    """What a record of games shows about the player."""

    games: int
    skill: float | None
    good_share: float | None  # the fraction of non-opening guesses with skill >= `GOOD_MARK`
    habits: list[Habit]  # the player's recurring mistakes, with the costliest first
    strengths: list[ReasonKind]  # the kinds of mistake that this player seldom or never makes
    openers: list[OpenerUse]  # the player's first words, with the most played first
    trend: Trend | None
    best_opener: str | None = None
    spelling: Spelling = _PLAIN_SPELLING
    leaves_out_grids: bool = False  # true if some games used friends' grids, and so are left out

    def as_json(self) -> dict[str, object]:
        return {
            "games": self.games,
            "skill": self.skill,
            "habits": [habit.as_json() for habit in self.habits],
            "strengths": self.strengths,
            "openers": [use._asdict() for use in self.openers],
            "best_opener": self.best_opener,
            "trend": self.trend.points if self.trend else [],
        }


def find_insights(games: Sequence[RatedGame]) -> Insights:
    """Find a player's habits, strengths, openers and trend. The games must be sorted by date."""
    habits = _find_habits(games)
    later_turns = [turn for game in games for turn in game.turns[1:]]
    seen = {weak_turn.mark.kind for weak_turn in list_weak_turns(games)}
    avoidable = (
        ReasonKind.FORGOT_CLUE,
        ReasonKind.MISSED_WIN,
        ReasonKind.LOOK_ALIKES,
        ReasonKind.UNLIKELY_WORD,
    )
    # Avoiding a kind of mistake counts as a strength. In a short record, the player must never have
    # made that mistake. In a long record, it is enough that the mistake is not a habit.
    faults = {habit.kind for habit in habits} if len(games) >= 10 * ENOUGH_GAMES else seen
    return Insights(
        len(games),
        fmean(game.skill for game in games) if games else None,
        fmean(turn.skill >= GOOD_MARK for turn in later_turns) if later_turns else None,
        habits,
        [kind for kind in avoidable if kind not in faults and len(games) >= _GAMES_FOR_STRENGTHS],
        _rank_openers(games),
        _measure_trend([game.skill for game in games]),
    )


def list_weak_turns(games: Sequence[RatedGame]) -> list[WeakTurn]:
    return [
        WeakTurn(game, row)
        for game in games
        for row, turn in enumerate(game.turns)
        if turn.is_mistake
    ]


def _find_habits(games: Sequence[RatedGame]) -> list[Habit]:
    by_kind = defaultdict[ReasonKind, list[WeakTurn]](list)
    for weak_turn in list_weak_turns(games):
        if ReasonKind(weak_turn.mark.kind).is_fault:
            by_kind[ReasonKind(weak_turn.mark.kind)].append(weak_turn)

    habits = []
    for kind, weak_turns in by_kind.items():
        by_day = defaultdict[date, float](float)
        for weak_turn in weak_turns:
            by_day[weak_turn.game.day] += weak_turn.mark.saved_by_mending
        costs = [by_day.get(game.day, 0.0) for game in games]
        if len(by_day) >= _FEWEST_GAMES and fmean(costs) >= _LEAST_COST:
            # The example shown is the costliest of the five latest mistakes of this kind, since the
            # player may still remember a recent game.
            example = max(weak_turns[-5:], key=lambda weak_turn: weak_turn.mark.saved_by_mending)
            error = stdev(costs) / sqrt(len(costs))
            habits.append(Habit(kind, len(weak_turns), sum(costs), fmean(costs), error, example))
    return sorted(habits, key=lambda habit: -habit.guesses_lost)


def _rank_openers(games: Sequence[RatedGame]) -> list[OpenerUse]:
    costs = defaultdict[str, list[float]](list)
    # The newest games are read first, so that of two equally used openers the more recent leads.
    for game in reversed(games):
        costs[game.guesses[0]].append(game.turns[0].guesses_lost)
    uses = (OpenerUse(word, len(lost), fmean(lost)) for word, lost in costs.items())
    return sorted(uses, key=lambda use: -use.games)


def _measure_trend(skills: list[float]) -> Trend | None:
    count = min(len(skills) // _GAMES_PER_POINT, _MOST_POINTS)
    if count < 2:
        return None
    ends = [len(skills) * point // count for point in range(count + 1)]
    points = [fmean(skills[ends[point] : ends[point + 1]]) for point in range(count)]
    earlier, later = skills[: len(skills) // 2], skills[len(skills) // 2 :]
    change = fmean(later) - fmean(earlier)
    error = sqrt(variance(earlier) / len(earlier) + variance(later) / len(later))
    return Trend(points, change, len(skills) >= ENOUGH_GAMES and abs(change) > max(2 * error, 1))
