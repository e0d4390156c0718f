"""Hard mode for a whole list of words at once."""

from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from wordlebot._rules.clues import GREEN, YELLOW
from wordlebot._search.patterns import Ints, count, decode


class Demands(NamedTuple):
    """What hard mode asks of the next guess."""

    greens: frozenset[tuple[int, int]] = frozenset()  # a letter, and the place where it stays
    copies: frozenset[tuple[int, int]] = frozenset()  # a letter, and each count up to its least

    def allow_all_that(self, other: "Demands") -> bool:
        """Whether every guess that meets `other` meets these too."""
        return self.greens <= other.greens and self.copies <= other.copies


def tightened(demands: Demands, letters: list[int], clue: int) -> Demands:
    """The demands after one more row. Only the revealed letters matter, so few rows are new."""
    greens, revealed = _revealed(clue, len(letters))
    return _tightened(demands, greens, tuple([letters[place] for place in revealed]))


@cache
def _revealed(clue: int, length: int) -> tuple[tuple[int, ...], list[int]]:
    """The places of the greens, and of the greens followed by the yellows."""
    colours = list(enumerate(decode(clue, length)))
    greens = tuple(place for place, colour in colours if colour == GREEN)
    return greens, [*greens, *(place for place, colour in colours if colour == YELLOW)]


@lru_cache(20_000)
def _tightened(demands: Demands, greens: tuple[int, ...], letters: tuple[int, ...]) -> Demands:
    """Keep the greens, and use each letter as often as it is revealed."""
    copies = [(letter, letters[: i + 1].count(letter)) for i, letter in enumerate(letters)]
    kept = zip(letters, greens, strict=False)
    return Demands(demands.greens.union(kept), demands.copies.union(copies))


class Referee:
    """Says which words meet some demands."""

    def __init__(self, letters: Ints) -> None:
        self._words = letters.shape[1]
        self._keeping = cache(lambda letter, place: letters[place] == letter)
        self._using = cache(lambda letter, copies: count(letters == letter) >= copies)

    def allowed(self, demands: Demands) -> NDArray[np.bool_]:
        words = np.ones(self._words, bool)
        for green in demands.greens:
            words &= self._keeping(*green)
        for copies in demands.copies:
            words &= self._using(*copies)
        return words
