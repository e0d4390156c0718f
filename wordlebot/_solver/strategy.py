"""The questions that the bot puts to a strategy, and the answers that it gets back."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from math import inf
from typing import NamedTuple, Protocol

from wordlebot._game.match import Match
from wordlebot._game.vocabulary import Vocabulary
from wordlebot._messages import Progress


@dataclass(frozen=True)
class Limit:
    """The work that a search may do, in units of about a microsecond.

    Work is counted, not timed, so that advice never varies.
    """

    work: float
    exact: bool = False  # go on to a proof, however large the position
    jobs: int = 1  # how many processes may share it; no result depends on that
    figures_share: float = 1  # scales the work that is spent on each word's figures
    least_work: float = 2_000  # the least for any branch; with less, a search may miss a trap

    def with_work(self, work: float) -> "Limit":
        """Return the limit for a part of the search. A proof stays unlimited."""
        return self if self.exact else replace(self, work=work)


class OutOfWork(Exception):
    """Raised to stop a search that has reached its limit."""


MOVE = Limit(150_000)  # too quick to notice, yet enough to play `classic` perfectly
PROOF = Limit(inf, exact=True)
OPENING_WORK = 4_000_000  # an opener is searched for once, and then remembered


@dataclass(frozen=True)
class Objective:
    """The aim of a search: the fewest guesses on average, with a charge for a loss."""

    # A loss counts as this many guesses. With a higher charge, the bot would give up likely wins to
    # guard against very rare words.
    loss_charge: int = 200
    familiar: bool = False  # propose only words that people know
    skipped: frozenset[str] = frozenset()  # words that the player has asked not to be offered
    may_offend: bool = False  # allow offensive words, as published optimal strategies do

    def guesses(self, vocabulary: Vocabulary) -> tuple[str, ...]:
        """Return the words that may be proposed, the most familiar first.

        The likeliest answer may always be proposed, even if it is not among them.
        """
        known = vocabulary.familiar_words if self.familiar else None
        known = (self.skipped and vocabulary.find_safer_words(self.skipped)) or known
        barred = vocabulary.offensive | vocabulary.tactless | vocabulary.obscure
        barred |= vocabulary.refused | self.skipped
        return _filter_guesses(vocabulary.guesses, known, barred)

    def last_resorts(self, vocabulary: Vocabulary) -> frozenset[str]:
        """Return the words to propose only where a search finds nothing else as good."""
        return vocabulary.last_resorts if self.may_offend and not self.familiar else frozenset()

    def cost(self, guesses: float, loss_chance: float) -> float:
        """Return the guesses plus the charge for a loss.

        It is rounded, so that equal costs tie exactly.
        """
        return round(guesses + self.loss_charge * loss_chance, 9)


@lru_cache(4)
def _filter_guesses(
    words: tuple[str, ...], known: frozenset[str] | None, barred: frozenset[str]
) -> tuple[str, ...]:
    return tuple(w for w in words if w not in barred and (known is None or w in known))


class Choice(NamedTuple):
    """The guess to play."""

    word: str
    proven: bool  # true if no guess is better


class Outlook(NamedTuple):
    """A guess, and how the game is expected to go after it."""

    word: str
    guesses: float  # the mean number of guesses to finish the match, counting this one
    loss_chance: float


@dataclass(frozen=True)
class Suggestion:
    """A guess, and what to expect of it if the bot plays the rest of the game."""

    word: str
    expected_guesses: float  # the mean number of guesses to finish, counting this one
    win_chance: float
    groups: int  # how many different clues it can get
    largest_group: int
    loss_chance: float = 0.0  # the chance of running out of turns


@dataclass(frozen=True)
class Advice:
    """The best guesses found for a position. `suggestions` has them in order, the best first."""

    suggestions: tuple[Suggestion, ...]
    proven: bool  # true if no guess that the bot may propose is better than the first

    @property
    def guess(self) -> str:
        """The best guess found."""
        return self.suggestions[0].word


class Interrupted(KeyboardInterrupt):
    """Ctrl-C during a proof. It carries the best guesses so far, if any were found."""

    def __init__(self, advice: Advice | None) -> None:
        super().__init__()
        self.advice = advice


def sort_into_advice(
    suggestions: Sequence[Suggestion], objective: Objective, proven: bool
) -> Advice:
    """Make advice of suggestions. The bot's choice stays first, and the rest go by cost."""
    first, *others = suggestions
    others.sort(key=lambda other: objective.cost(other.expected_guesses, other.loss_chance))
    return Advice((first, *others), proven)


class Task(NamedTuple):
    """A match to advise on, with the aim and the limit of the search.

    The match is unsolved, and some word fits each of its open boards.
    """

    match: Match
    objective: Objective
    limit: Limit
    progress: Progress


class Strategy(Protocol):
    """A way to choose guesses in one kind of game."""

    def prepare(self, task: Task) -> None:
        """Build what later moves will reuse. Another thread may ask for a move meanwhile."""
        return

    def best(self, task: Task) -> Choice:
        """Return the guess to play, which is the first of `rank`."""

    def rank(self, task: Task, top: int, openers: Sequence[str]) -> Advice:
        """Return the `top` best guesses.

        Any `openers` were found by a longer search, so they are listed too, and the first of them
        leads.
        """

    def compare(self, task: Task, words: Sequence[str]) -> list[Suggestion]:
        """Return what to expect of each word, listed or not, in the order given.

        A word has the same figures here as in `rank`.
        """
