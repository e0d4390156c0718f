"""The interface of a strategy, which chooses guesses, and the types that it takes and returns."""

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
    """The amount of work that a search may do. One unit of work takes about a microsecond.

    The search counts its steps instead of reading a clock, so that a position always gets the same
    advice, however fast the machine is.
    """

    work: float
    # If true, the search goes on until it has proved which guess is best, however long that takes.
    exact: bool = False
    jobs: int = 1  # how many processes share the search; the result is the same for any number
    # `Strategy.compare` does this fraction of its usual work to find each word's expected guesses
    # and chance of a loss.
    figures_share: float = 1
    # Evaluating a guess takes one search per possible clue. Each search gets at least this much
    # work, or it might overlook a trap of look-alike words, such as BATCH, CATCH and HATCH.
    least_work: float = 2_000

    def with_work(self, work: float) -> "Limit":
        """Return a copy of this limit that allows `work`. An exact search stays unlimited."""
        return self if self.exact else replace(self, work=work)


class OutOfWork(Exception):
    """Raised to stop a search that has reached its limit."""


# This is the limit for an ordinary move. The player notices no delay, yet the search is long enough
# to play perfectly on the `classic` word list.
MOVE = Limit(150_000)
PROOF = Limit(inf, exact=True)
# The search for a first guess gets far more work, since it runs once and its result is cached.
OPENING_WORK = 4_000_000


@dataclass(frozen=True)
class Objective:
    """What a search aims for: the fewest guesses on average, with a penalty for losing the game."""

    # A lost game is penalised by this many extra guesses. With a higher penalty, the bot would give
    # up likely wins to guard against very rare words.
    loss_charge: int = 200
    familiar: bool = False  # propose only words that people know
    skipped: frozenset[str] = frozenset()  # words that the player has asked not to be offered
    may_offend: bool = False  # allow offensive words, as published optimal strategies do

    def guesses(self, vocabulary: Vocabulary) -> tuple[str, ...]:
        """Return the words that the bot may propose, with the most familiar first.

        The bot may also propose the likeliest remaining answer, even if this list lacks it.
        """
        known = vocabulary.familiar_words if self.familiar else None
        known = (self.skipped and vocabulary.find_safer_words(self.skipped)) or known
        barred = vocabulary.offensive | vocabulary.tactless | vocabulary.obscure
        barred |= vocabulary.refused | self.skipped
        return _filter_guesses(vocabulary.guesses, known, barred)

    def last_resorts(self, vocabulary: Vocabulary) -> frozenset[str]:
        """Return the offensive or tactless words that are played only if they beat all others."""
        return vocabulary.last_resorts if self.may_offend and not self.familiar else frozenset()

    def cost(self, guesses: float, loss_chance: float) -> float:
        """Return the expected number of guesses plus the expected penalty for losing.

        The sum is rounded, so that floating-point error cannot break a tie between equal costs.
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
    """Raised when the user presses Ctrl-C during an exact search.

    `advice` holds the best guesses found so far, or None if the search had found none.
    """

    def __init__(self, advice: Advice | None) -> None:
        super().__init__()
        self.advice = advice


def sort_into_advice(
    suggestions: Sequence[Suggestion], objective: Objective, proven: bool
) -> Advice:
    """Build an `Advice`, keeping the first suggestion first and sorting the rest by cost.

    The first suggestion is the guess that the bot would play.
    """
    first, *others = suggestions
    others.sort(key=lambda other: objective.cost(other.expected_guesses, other.loss_chance))
    return Advice((first, *others), proven)


class Task(NamedTuple):
    """A request for advice: the match, what the search aims for, and how much work it may do.

    The match must be unsolved, and at least one word must fit the clues of each board in play.
    """

    match: Match
    objective: Objective
    limit: Limit
    progress: Progress


class Strategy(Protocol):
    """A way to choose guesses in one kind of game."""

    def prepare(self, task: Task) -> None:
        """Fill the caches that later moves will use.

        Another thread may ask for a move while this method is running.
        """
        return

    def best(self, task: Task) -> Choice:
        """Return the guess to play, which is the same guess that `rank` lists first."""

    def rank(self, task: Task, top: int, openers: Sequence[str]) -> Advice:
        """Return the `top` best guesses.

        `openers` holds any first guesses that an earlier, longer search found. They are included in
        the result, and `openers[0]` is ranked first.
        """

    def compare(self, task: Task, words: Sequence[str]) -> list[Suggestion]:
        """Return a `Suggestion` for each word, in the order given.

        A word need not be in the word list. It gets the same figures here as `rank` would give it.
        """
