"""Hard mode for a whole list of words at once."""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import compress
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from wordlebot._rules.clues import GREEN, MISS
from wordlebot._solver.scoring import Ints, count, decode, encode


class Demand(NamedTuple):
    """A guess must have so many copies of a letter among these places. A green has one place."""

    letter: str
    copies: int
    places: tuple[int, ...]


Demands = frozenset[Demand]  # a subset of some demands allows every guess that they do


def tightened(demands: Demands, guess: Sequence[str], clue: int) -> Demands:
    """The demands after one more row. Only the revealed letters matter, so few rows are new."""
    length = len(guess)
    return _tightened(demands, tuple(compress(guess, _revealed(clue, length))), clue, length)


@cache
def _revealed(clue: int, length: int) -> list[bool]:
    return [colour != MISS for colour in decode(clue, length)]


@lru_cache(20_000)
def _tightened(demands: Demands, letters: tuple[str, ...], clue: int, length: int) -> Demands:
    """Keep the greens, and use each letter as often as it is revealed."""
    anywhere, added = tuple(range(length)), []
    places = compress(anywhere, _revealed(clue, length))
    for nth, (letter, place) in enumerate(zip(letters, places, strict=True)):
        added.append(Demand(letter, letters[: nth + 1].count(letter), anywhere))
        if decode(clue, length)[place] == GREEN:
            added.append(Demand(letter, 1, (place,)))
    return demands.union(added)


class Referee:
    """Says which words meet some demands."""

    def __init__(self, letters: Ints) -> None:
        self._letters = letters
        self._meeting: dict[Demand, NDArray[np.bool_]] = {}

    def allowed(self, demands: Demands) -> NDArray[np.bool_]:
        words = np.ones(self._letters.shape[1], bool)
        for demand in demands:
            if demand not in self._meeting:
                found = self._letters.take(demand.places, axis=0) == encode([demand.letter])
                self._meeting[demand] = count(found) >= demand.copies
            words &= self._meeting[demand]
        return words
