"""Picks the guesses that deserve a closer look, by the value of the boards that they leave."""

from collections.abc import Sequence
from functools import lru_cache
from math import ceil

import numpy as np
from numpy.typing import NDArray

from wordlebot._boards.position import Board, Guesses, Position
from wordlebot._boards.value import Value, grouped
from wordlebot._search.patterns import Floats, Ints, all_green, encode, score_all

_MOST_GUESSES = 15_000  # all of Wordle's; a longer list's rarest words would add only time
_KEPT_CHANCE = 0.98  # leaves out the 1% of a list that is there only so that it can be found
_CELLS_AT_ONCE = 100_000  # few enough to stay in the processor's cache
_CACHED_BOARDS = 100  # 50 MB at most, and room for the large boards that one opener leaves
_WORTH_CACHING = 12  # smaller boards are quick to scan, and would crowd out the others
_PLACE_BITS = 20  # enough to number the words of any board


class Scanner:
    """Judges every listed guess at once."""

    def __init__(self, guesses: Sequence[str], value: Value) -> None:
        self._guesses = Guesses(guesses[:_MOST_GUESSES])
        self._value = value
        self._recall = lru_cache(_CACHED_BOARDS)(self._scan)

    def shortlist(self, position: Position, length: int, sample: int) -> list[str]:
        """The most promising guesses, judged on at most `sample` candidates of each board.

        The best by waste take turns with the best by what they tell, and with the likeliest to
        solve a board, because a shortage of turns may call for either extreme.
        """
        unlisted = [word for word in position.favourites if word not in self._guesses.numbers]
        words = [*self._guesses.words, *unlisted]
        most = sample // len(position.kinds)
        products = np.float32(1)
        for kind, copies in zip(position.kinds, position.copies.tolist(), strict=True):
            few, chances = _thinned(kind, most)
            factors = (self._recall if len(few) >= _WORTH_CACHING else self._scan)(few, chances)
            if unlisted:
                extra = self._mean_factors(encode(unlisted), few, chances)
                factors = np.vstack([factors, extra])
            products = products * (factors if copies == 1 else factors**copies)
        later = self._value.waste(products)
        hits = np.zeros(len(words))
        for word, chance in position.hits.items():
            if word in self._guesses.numbers:
                hits[self._guesses.numbers[word]] = chance
        hits[len(self._guesses.words) :] = [position.hits[word] for word in unlisted]
        waste = later - hits
        orders = [waste] + [later, waste - 100 * hits] * (position.spare < 3)
        best = np.column_stack([_least(order, length) for order in orders])
        return list(dict.fromkeys(words[number] for number in best.flat))[:length]

    def _scan(self, words: tuple[str, ...], chances: tuple[float, ...]) -> NDArray[np.float32]:
        step = ceil(_CELLS_AT_ONCE / len(words))
        batches = (
            self._guesses.letters[:, at : at + step]
            for at in range(0, len(self._guesses.words), step)
        )
        return np.vstack([self._mean_factors(batch, words, chances) for batch in batches])

    def _mean_factors(
        self, guesses: Ints, words: tuple[str, ...], chances: tuple[float, ...]
    ) -> NDArray[np.float32]:
        """For each guess, one board's factors averaged over the clues that it may give."""
        clues = score_all(guesses[:, None, :], encode(words)[:, :, None]).T.astype(int, order="C")
        keys = np.sort(clues << _PLACE_BITS | np.arange(len(words)))
        clues, places = keys >> _PLACE_BITS, (keys & (1 << _PLACE_BITS) - 1).ravel()
        win = all_green(len(guesses))
        labels = clues + np.arange(len(clues))[:, None] * (win + 1)
        groups = grouped(labels.ravel(), np.take(chances, places))
        factors = self._value.factors(groups.sizes, solved=clues.take(groups.starts) == win)
        firsts = np.flatnonzero(groups.starts % len(words) == 0)
        return np.add.reduceat(factors * groups.chances[:, None], firsts).astype(np.float32)


def _thinned(board: Board, most: int) -> tuple[tuple[str, ...], tuple[float, ...]]:
    """Evenly spaced candidates, without the long tail of unlikely ones."""
    last = board.chances[board.chances.cumsum().searchsorted(_KEPT_CHANCE)]
    end = np.count_nonzero(board.chances >= last)
    kept = slice(0, end, ceil(end / most))
    return board.words[kept], tuple((board.chances[kept] / board.chances[kept].sum()).tolist())


def _least(scores: Floats, count: int) -> Ints:
    """Where the least scores are. The first of equals wins, as it is the more familiar word."""
    scores, count = scores.round(6), min(count, len(scores))
    chosen = np.flatnonzero(scores <= np.partition(scores, count - 1)[count - 1])
    return chosen[scores[chosen].argsort(kind="stable")[:count]]
