"""Hard mode for a whole list of words at once."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from wordlebot._rules.clues import GREEN, MISS
from wordlebot._search.patterns import Ints, count, decode

# A letter and the place where it must stay, or a letter and minus how often it must be used.
Demand = tuple[str, int]
Rule = frozenset[Demand]


@lru_cache(50_000)
def demands(guess: str, clue: int) -> Rule:
    """What one row asks of later guesses: keep its greens, and use each letter that it reveals."""
    shown, rule = "", []
    for place, colour in enumerate(decode(clue, len(guess))):
        if colour != MISS:
            shown += (letter := guess[place])
            rule.append((letter, -shown.count(letter)))
            if colour == GREEN:
                rule.append((letter, place))
    return Rule(rule)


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
