"""What the bot asks of a way to choose guesses, and what it gets back."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import inf
from typing import NamedTuple, Protocol

from wordlebot._reporting import Progress
from wordlebot._rules.match import Match


@dataclass(frozen=True)
class Limit:
    """How much work a search may do. Work is counted, not timed, so that advice never varies.

    A unit is about a microsecond.
    """

    work: float
    exact: bool = False  # go on to a proof, however large the position

    def with_work(self, work: float) -> "Limit":
        """A limit on a part of the search. A proof has none."""
        return self if self.exact else replace(self, work=work)


MOVE = Limit(150_000)  # too short to notice, and enough to play `classic` perfectly
PROOF = Limit(inf, exact=True)
OPENING_WORK = 4_000_000  # an opener is searched for once, and then remembered


@dataclass(frozen=True)
class Objective:
    """What makes a guess the best: the fewest guesses on average, with a charge for a loss."""

    loss_charge: int  # in guesses

    def cost(self, guesses: float, loss_chance: float) -> float:
        """Rounded, so that sums taken in another order still tie."""
        return round(guesses + self.loss_charge * loss_chance, 9)


class Choice(NamedTuple):
    """The guess to play."""

    word: str
    proven: bool  # that no guess is better


@dataclass(frozen=True)
class Suggestion:
    """A guess, and what to expect of it."""

    word: str
    expected_guesses: float  # this one and all later ones
    win_chance: float
    groups: int  # how many different clues it can get
    largest_group: int
    loss_chance: float = 0.0  # of running out of turns


@dataclass(frozen=True)
class Advice:
    """The best guesses found, the best first."""

    suggestions: tuple[Suggestion, ...]
    proven: bool  # that no guess is better than the first

    @property
    def guess(self) -> str:
        return self.suggestions[0].word


class Task(NamedTuple):
    """An unsolved match in which some word fits every board, and how to go about it."""

    match: Match
    objective: Objective
    limit: Limit
    progress: Progress


class Strategy(Protocol):
    """A way to choose guesses in one kind of game."""

    def best(self, task: Task) -> Choice:
        """The guess to play. It is the first of `rank`."""

    def rank(self, task: Task, top: int, first: str | None) -> Advice:
        """The best guesses. `first` is one that a longer search chose earlier, if any."""

    def compare(self, task: Task, words: Sequence[str]) -> list[Suggestion]:
        """What to expect of each word, listed or not, in the order given."""
