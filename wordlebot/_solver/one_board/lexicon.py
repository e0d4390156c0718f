"""What the search needs of a word list, whatever the weights. It is made once and shared."""

from functools import cached_property, lru_cache
from typing import Any

import numpy as np

from wordlebot._rules.vocabulary import Vocabulary
from wordlebot._solver.one_board.hard_mode import Referee
from wordlebot._solver.scoring import Ints, Scorer, all_green, encode
from wordlebot._solver.strategy import Objective

Words = tuple[str, ...]


class Lexicon:
    """Words, numbered from the most familiar. The lower number wins a tie."""

    def __init__(self, words: Words, proposable: Words, last_resorts: frozenset[str]) -> None:
        self._made_from = words, proposable, last_resorts
        self.words = sorted(words, key=last_resorts.__contains__)
        self.last_resort = np.array(list(map(last_resorts.__contains__, self.words)))
        # Any other word is proposed only while it is the likeliest answer.
        self.proposable = self.last_resort | list(map(set(proposable).__contains__, self.words))
        self.letters = encode(self.words)
        self.scorer = Scorer(self.letters)
        self.referee = Referee(self.letters)
        self.win = all_green(len(self.letters))

    def __reduce__(self) -> tuple[Any, ...]:
        """Another process makes its own, as the scorer's caches do not pickle."""
        return _shared, self._made_from

    @cached_property
    def spelled(self) -> Ints:
        """Like `letters`, but with the alphabet numbered from zero without gaps."""
        used = np.bincount(self.letters.ravel()) > 0
        return (np.cumsum(used) - 1).astype(np.min_scalar_type(used.sum())).take(self.letters)


def lexicon_of(vocabulary: Vocabulary, objective: Objective) -> Lexicon:
    proposable, last_resorts = objective.guesses(vocabulary), objective.last_resorts(vocabulary)
    return _shared(vocabulary.guesses, proposable, last_resorts)


@lru_cache(2)
def _shared(words: Words, proposable: Words, last_resorts: frozenset[str]) -> Lexicon:
    return Lexicon(words, proposable, last_resorts)
