"""Picks the guesses that deserve a closer look, by the value of the boards that they leave."""

from collections.abc import Sequence
from functools import lru_cache, reduce
from math import ceil
from operator import mul

import numpy as np
from numpy.typing import NDArray

from wordlebot._solver.scoring import Floats, Ints, all_green, encode, score_all
from wordlebot._solver.several_boards.position import Board, Guesses, Position
from wordlebot._solver.several_boards.value import Value, grouped

_MOST_GUESSES = 15_000  # all of Wordle's; a longer list's rarest words would add only time
_KEPT_CHANCE = 0.98  # leaves out the 1% of a list that is there only so that it can be found
_CELLS_AT_ONCE = 100_000  # few enough to stay in the processor's cache
_CACHED_BOARDS = 100  # 50 MB at most, and room for the large boards that one opener leaves
_WORTH_CACHING = 12  # smaller boards are quick to scan, and would crowd out the others
_GAMBLE = 100  # so large that the chance to solve a board comes first, and waste breaks ties
_PLACE_BITS = 20  # enough to number the words of any board


class Scanner:
    """Judges every listed guess at once."""

    def __init__(self, guesses: Sequence[str], value: Value) -> None:
        # Scoring takes time by the square of the length, so fewer long words are scanned.
        slowness = max(1, len(encode(guesses[:1])) / 5) ** 2
        self._guesses = Guesses(guesses[: int(_MOST_GUESSES / slowness)])
        self._value = value
        self._recall = lru_cache(_CACHED_BOARDS)(self._scan)

    def shortlist(self, position: Position, length: int, sample: int) -> list[str]:
        """The most promising guesses, judged on at most `sample` of the boards' candidates.

        A shortage of turns may call for the guess that tells most, or for the likeliest to solve
        a board, so then the best of each sort take turns with the least wasteful.
        """
        unlisted = [word for word in position.favourites if word not in self._guesses.numbers]
        words = [*self._guesses.words, *unlisted]
        most = ceil(sample / len(position.kinds))
        factors = (self._factors(*_thinned(kind, most), unlisted) for kind in position.kinds)
        later = self._value.waste(reduce(mul, map(pow, factors, position.copies.tolist())))
        hits = np.zeros(len(words))
        for word in position.hits.keys() & self._guesses.numbers.keys():
            hits[self._guesses.numbers[word]] = position.hits[word]
        hits[len(self._guesses.words) :] = [position.hits[word] for word in unlisted]
        orders = [later - hits]
        if position.tight:
            orders += [later, later - _GAMBLE * hits]
        best = np.column_stack([_least(order, length) for order in orders])
        return list(dict.fromkeys(words[number] for number in best.flat))[:length]

    def _factors(
        self, words: tuple[str, ...], chances: tuple[float, ...], unlisted: Sequence[str]
    ) -> NDArray[np.float32]:
        """One board's factors after each listed guess, and then after each unlisted one."""
        listed = (self._recall if len(words) >= _WORTH_CACHING else self._scan)(words, chances)
        if not unlisted:
            return listed
        return np.vstack([listed, self._mean_factors(encode(unlisted), words, chances)])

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
        # Each word's place rides in the low bits, so that one plain sort groups the words.
        keys = np.sort(clues << _PLACE_BITS | np.arange(len(words)))
        clues, places = keys >> _PLACE_BITS, (keys & (2**_PLACE_BITS - 1)).ravel()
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
