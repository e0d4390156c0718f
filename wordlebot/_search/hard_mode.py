"""Hard mode for a whole list of words at once."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from wordlebot._search.patterns import Ints, count

# A letter and the place where it must stay, or a letter and minus how often it must be used.
Demand = tuple[str, int]
Rule = frozenset[Demand]


def tightened(rule: Rule, guess: str, clue: int) -> Rule:
    """The rule after one more row: keep its greens, and use each letter that it reveals."""
    shown, demands = "", []
    for place, green in _revealed(clue, len(guess)):
        letter = guess[place]
        shown += letter
        demands.append((letter, -shown.count(letter)))
        if green:
            demands.append((letter, place))
    return rule.union(demands)


@cache
def _revealed(clue: int, length: int) -> list[tuple[int, bool]]:
    colours = [clue // 3 ** (length - 1 - place) % 3 for place in range(length)]
    return [(place, colour == 2) for place, colour in enumerate(colours) if colour]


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
