"""Hard mode for a whole list of words at once."""

from functools import cache, lru_cache

import numpy as np
from numpy.typing import NDArray

from wordlebot._rules.clues import GREEN, YELLOW
from wordlebot._search.patterns import Ints, count, decode

# A letter and the place where it must stay, or a letter and minus how often it must be used.
Demand = tuple[str, int]
Rule = frozenset[Demand]


def tightened(rule: Rule, guess: str, clue: int) -> Rule:
    """The rule after one more row. Only the revealed letters matter, so few rows are new."""
    greens, revealed = _revealed(clue, len(guess))
    return _tightened(rule, greens, "".join([guess[place] for place in revealed]))


@cache
def _revealed(clue: int, length: int) -> tuple[tuple[int, ...], list[int]]:
    """The places of the greens, and of the greens followed by the yellows."""
    colours = list(enumerate(decode(clue, length)))
    greens = tuple(place for place, colour in colours if colour == GREEN)
    return greens, [*greens, *(place for place, colour in colours if colour == YELLOW)]


@lru_cache(20_000)
def _tightened(rule: Rule, greens: tuple[int, ...], letters: str) -> Rule:
    """Keep the greens, and use each letter as often as it is revealed."""
    uses = [(letter, -letters.count(letter, 0, i + 1)) for i, letter in enumerate(letters)]
    return rule.union(zip(letters, greens, strict=False), uses)


class Referee:
    """Says which words a rule allows."""

    def __init__(self, letters: Ints) -> None:
        self._letters = letters
        self._meeting: dict[Demand, NDArray[np.bool_]] = {}

    def allowed(self, rule: Rule) -> NDArray[np.bool_]:
        words = np.ones(self._letters.shape[1], bool)
        for demand in rule:
            if demand not in self._meeting:
                letter, place = demand
                found = self._letters == ord(letter)
                self._meeting[demand] = count(found) >= -place if place < 0 else found[place]
            words &= self._meeting[demand]
        return words
