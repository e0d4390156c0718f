"""A one-move estimate, for positions too large to search. It needs no table."""

import numpy as np
from numpy.typing import NDArray

from wordlebot._search.patterns import Floats, Ints, tally
from wordlebot._search.position import Outlook, Position

# The guesses that a group needs, by its entropy in bits: searched five-letter groups, smoothed.
_BITS = (0, 1, 2, 3, 8, 18)
_GUESSES = (1, 1.5, 1.8, 2, 2.9, 5.4)


def estimate(position: Position, guess: str) -> Outlook:
    """Judge a guess by the entropy of the groups that it leaves."""
    clues, chances = position.clues(guess), position.chances
    shares = tally(clues, chances)[: position.lexicon.win]
    surprise = tally(clues, -chances * np.log2(chances))[: position.lexicon.win]
    surprise, shares = surprise[shares > 0], shares[shares > 0]
    later = shares @ np.interp(surprise / shares + np.log2(shares), _BITS, _GUESSES)
    return Outlook(guess, 1 + float(later))


def by_promise(position: Position) -> list[str]:
    """The guesses to propose, ordered by what its tiles would tell if they were independent."""
    lexicon, chances = position.lexicon, position.chances
    words = position.proposable
    size = int(lexicon.spelled.max()) + 1
    candidates = lexicon.spelled.take(position.candidates, axis=1)
    guesses = lexicon.spelled.take(words, axis=1)
    present = np.zeros(size)
    for place, letters in enumerate(candidates):
        present += tally(letters, chances * ~_seen(candidates, place), size)
    promise = np.zeros(len(words))
    for place, letters in enumerate(guesses):
        green = tally(candidates[place], chances, size)
        first, again = _entropy(green, present - green, 1 - present), _entropy(green, 1 - green)
        promise += np.where(_seen(guesses, place), again[letters], first[letters])
    return [lexicon.words[word] for word in words[np.argsort(-promise.round(9), kind="stable")]]


def _seen(words: Ints, place: int) -> NDArray[np.bool_]:
    """Which words have had their letter at `place` already."""
    return np.asarray((words[:place] == words[place]).any(axis=0))


def _entropy(*outcomes: Floats) -> Floats:
    chances = np.clip(outcomes, 1e-12, 1)
    return np.asarray(-(chances * np.log2(chances)).sum(axis=0))
