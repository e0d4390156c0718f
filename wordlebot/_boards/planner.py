"""Chooses a guess for several boards: the fewest guesses in all, with a charge for a loss."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from wordlebot._boards.endgame import Endgame, OutOfReach
from wordlebot._boards.lookahead import Lookahead
from wordlebot._boards.position import Guesses, Position, Price
from wordlebot._boards.shortlist import Scanner
from wordlebot._boards.value import Value

_OBVIOUS = 0.9


class Standing(NamedTuple):
    """A match in progress."""

    boards: tuple[Mapping[str, float], ...]  # each open board's chances, likeliest first
    turns_left: int


class Choice(NamedTuple):
    """The guess to play."""

    word: str
    proven: bool  # to be the best


class Outlook(NamedTuple):
    """What a guess leads to, on average."""

    word: str
    guesses: float  # to finish the match, this one included
    loss_chance: float


class Effort(NamedTuple):
    """How much work a search may do."""

    sample: int  # of all the boards' candidates, to scan the guesses with
    shortlist: int  # guesses that get a look ahead
    matches: int  # that each is played out on


MOVE = Effort(sample=2_500, shortlist=16, matches=500)
OPENING = Effort(sample=2_500, shortlist=20, matches=4_000)
THOROUGH = Effort(sample=15_000, shortlist=100, matches=20_000)


class Planner:
    """Proposes one of `guesses`, most familiar first, or the likeliest candidate of a board."""

    def __init__(
        self, guesses: Sequence[str], loss_charge: float, value: Value | None = None
    ) -> None:
        self._guesses, self._loss_charge = Guesses(guesses), loss_charge
        self._value = value or Value()
        self._scanner = Scanner(guesses, self._value)

    def best(self, standing: Standing) -> Choice:
        position = Position(*standing)
        return self._plain_choice(position) or Choice(self._ranked(position, MOVE)[0].word, False)

    def rank(self, standing: Standing, top: int) -> list[Outlook]:
        """The word that `best` gives, and then its rivals from the best."""
        position = Position(*standing)
        first = self.best(standing).word
        words = self._shortlist(position, MOVE._replace(shortlist=max(MOVE.shortlist, top)))
        prices = self._prices(position, [first, *(w for w in words if w != first and top > 1)])
        return [_outlook(position, price) for price in [prices[0], *self._sorted(prices[1:])][:top]]

    def outlook(self, standing: Standing, word: str) -> Outlook:
        position = Position(*standing)
        return _outlook(position, self._prices(position, [word])[0])

    def opener(self, standing: Standing, effort: Effort = OPENING) -> str:
        """The first guess, by a longer search. The bundled ones are found with `THOROUGH`."""
        position = Position(*standing)
        return (self._plain_choice(position) or self._ranked(position, effort)[0]).word

    def _plain_choice(self, position: Position) -> Choice | None:
        if certain := position.certain():
            return Choice(certain, True)
        if proof := self._proof(position):
            return Choice(proof.word, True)
        likeliest = max(position.kinds, key=lambda board: board.chances[0])
        if likeliest.chances[0] >= _OBVIOUS and position.spare > 0:
            return Choice(likeliest.words[0], False)
        return None

    def _proof(self, position: Position) -> Price | None:
        with suppress(OutOfReach):
            return Endgame(position, self._guesses, self._loss_charge).best()
        return None

    def _shortlist(self, position: Position, effort: Effort) -> list[str]:
        sample = effort.sample // (1 if len(position.kinds) == 1 else max(8, len(position.kinds)))
        return self._scanner.shortlist(position, effort.shortlist, sample)

    def _ranked(self, position: Position, effort: Effort) -> list[Price]:
        lookahead = Lookahead(position, self._value, effort.matches)
        return self._sorted([lookahead.price(word) for word in self._shortlist(position, effort)])

    def _prices(self, position: Position, words: Sequence[str]) -> list[Price]:
        exact = {}
        if self._proof(position):
            for word in words:
                with suppress(OutOfReach):
                    exact[word] = Endgame(position, self._guesses, self._loss_charge).price(word)
        lookahead = Lookahead(position, self._value, MOVE.matches)
        return [exact.get(word) or lookahead.price(word) for word in words]

    def _sorted(self, prices: Sequence[Price]) -> list[Price]:
        return sorted(prices, key=lambda price: round(price.cost(self._loss_charge), 9))


def _outlook(position: Position, price: Price) -> Outlook:
    return Outlook(price.word, len(position.boards) + price.waste, float(price.loss_chance))
