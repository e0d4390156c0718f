"""Chooses a guess for several boards: the fewest guesses in all, with a charge for a loss."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import cached_property
from math import ceil, sqrt
from typing import NamedTuple

from wordlebot._solver.several_boards.endgame import NARROW, PROOF, Endgame, Limit, OutOfReach
from wordlebot._solver.several_boards.lookahead import Lookahead
from wordlebot._solver.several_boards.position import Guesses, Position, Price
from wordlebot._solver.several_boards.shortlist import Scanner
from wordlebot._solver.several_boards.value import Value
from wordlebot._solver.strategy import Choice, Outlook

_OBVIOUS = 0.9  # a word this likely is played at once; 1% of rare words leaves many such
_FINALISTS = 5  # are priced in full; the best guess was all but always in the first four
_ROUGH_SHARE = 1 / 6  # of the matches, which is enough to pick the finalists


class Standing(NamedTuple):
    """A match in progress."""

    boards: tuple[Mapping[str, float], ...]  # each open board's chances, likeliest first
    turns_left: int


class Effort(NamedTuple):
    """How much work a search may do."""

    sample: int  # candidates, over all the boards, that every guess is scanned against
    shortlist: int  # guesses that get a look ahead
    matches: int  # to play a finalist out on, for one board; more boards get fewer


MOVE = Effort(sample=2_000, shortlist=16, matches=3_600)  # 64 words saved only 0.001 guesses
OPENING = Effort(sample=2_500, shortlist=20, matches=8_000)  # about two seconds


class Planner:
    """Proposes one of `guesses`, most familiar first, or the likeliest candidate of a board."""

    def __init__(
        self, guesses: Sequence[str], loss_charge: float, value: Value | None = None
    ) -> None:
        self.guesses, self.loss_charge = Guesses(guesses), loss_charge
        self.value = value or Value()
        self.scanner = Scanner(guesses, self.value)

    def best(self, standing: Standing) -> Choice:
        return Search(self, standing, MOVE).choice()

    def rank(self, standing: Standing, top: int) -> list[Outlook]:
        """The word that `best` gives, and then its rivals from the best down."""
        search = Search(self, standing, MOVE)
        first = search.choice().word
        rivals = [word for word in search.promising(top) if word != first] if top > 1 else []
        return [search.outlook(word) for word in [first, *search.by_cost(rivals)][:top]]

    def outlook(self, standing: Standing, word: str) -> Outlook:
        """What any word leads to, whether or not it is among the guesses."""
        return Search(self, standing, MOVE).outlook(word)

    def opener(self, standing: Standing) -> str:
        """The first guess, by a longer search. `best_openers` is longer still."""
        return Search(self, standing, OPENING).choice().word


class Search:
    """The work on one position, each part done only if it is needed, and only once."""

    def __init__(self, planner: Planner, standing: Standing, effort: Effort) -> None:
        self._planner, self._effort = planner, effort
        self._position = Position(*standing)
        self._prices: dict[str, Price] = {}

    def choice(self) -> Choice:
        if certain := self._position.certain():
            return Choice(certain, proven=True)
        if self._proof:
            return Choice(self._proof.word, proven=True)
        likeliest = max(self._position.kinds, key=lambda board: board.chances[0])
        if likeliest.chances[0] >= _OBVIOUS and self._position.spare != 0:
            return Choice(likeliest.words[0], proven=False)
        return Choice(self.by_cost(self.promising(_FINALISTS))[0], proven=False)

    def promising(self, count: int) -> list[str]:
        """The guesses that do best in a rough look ahead."""
        sample, length, matches = self._effort
        rough = self._deal(matches * _ROUGH_SHARE)
        words = self._planner.scanner.shortlist(self._position, max(length, count), sample)
        words.sort(key=lambda word: self._cost(rough.price(word)))
        return words[: max(count, _FINALISTS)]

    def by_cost(self, words: Sequence[str]) -> list[str]:
        return sorted(words, key=lambda word: self._cost(self._price(word)))

    def outlook(self, word: str) -> Outlook:
        _, waste, loss_chance = self._price(word)
        return Outlook(word, len(self._position.boards) + waste, float(loss_chance))

    def _price(self, word: str) -> Price:
        if word not in self._prices:
            self._prices[word] = self._searched(word) or self._lookahead.price(word)
        return self._prices[word]

    def _searched(self, word: str) -> Price | None:
        """Sizes cannot tell a trap from an easy group, so they are a poor guide to a near loss."""
        if self._proof or self._position.tight:
            with suppress(OutOfReach):
                return self._endgame(PROOF if self._proof else NARROW).price(word)
        return None

    @cached_property
    def _proof(self) -> Price | None:
        with suppress(OutOfReach):
            return self._endgame(PROOF).best()
        return None

    @cached_property
    def _lookahead(self) -> Lookahead:
        return self._deal(self._effort.matches)

    def _deal(self, matches: float) -> Lookahead:
        count = ceil(matches / sqrt(len(self._position.boards)))
        return Lookahead(self._position, self._planner.value, count)

    def _endgame(self, limit: Limit) -> Endgame:
        return Endgame(self._position, self._planner.guesses, self._planner.loss_charge, limit)

    def _cost(self, price: Price) -> float:
        return round(price.cost(self._planner.loss_charge), 9)
