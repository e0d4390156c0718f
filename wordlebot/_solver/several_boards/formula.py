"""A fitted formula that estimates the waste from the sizes of the boards.

It is quick enough to try on every guess, and so picks the shortlist for a closer look.
"""

from collections.abc import Sequence
from functools import lru_cache, reduce
from math import ceil
from operator import mul
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from wordlebot._arrays import Floats, Ints
from wordlebot._game.vocabulary import USUAL_LENGTH
from wordlebot._solver.scoring import all_green, encode, score_all
from wordlebot._solver.several_boards.position import Board, GuessList, OpenBoards

_STEPS_PER_BIT = 64  # the resolution of the table of factors, which is about 1% of a board's size
_SAFE_SPARE_TURNS = 20  # more spare turns would change nothing, and would underflow
_MOST_BITS = 18  # the logarithm of the size of the largest word list

# These were fitted on `classic` by benchmarks/fit_boards.py. Each row is one term of the formula.
# It has the term's cost, three coefficients for the chance that a board gives no help, and two for
# the chance that it needs none.
TERMS = (
    (0.837, 1.993, 0.0, -0.282, -0.273, 1.255),
    (1.021, 3.242, 0.354, -3.359, -2.17, 0.5),
    (1.086, 2.023, 0.0, -0.172, -3.827, 2.017),
    (1.259, -1.117, 0.391, 7.83, -9.175, 3.426),
)
# The chance of a loss is a log-logistic function of the waste. The first two numbers give the waste
# at which a loss is an even chance: its value with no turn to spare, and its growth for each spare
# turn. The last two give the steepness of the curve in the same way.
RISK = (0.554, 1.014, 2.698, 2.715)

_MOST_GUESSES = 15_000  # enough for Wordle's list; scanning rarer words would only add time
_KEPT_CHANCE = 0.98  # a board is sampled from the likeliest words that hold this much chance
_CELLS_AT_ONCE = 100_000  # few enough to stay in the processor's cache
_CACHED_BOARDS = 100  # takes 50 MB at most, and holds all the large boards that one opener leaves
_WORTH_CACHING = 12  # smaller boards are quick to scan, and would crowd out the others
_HIT_PRIORITY = 100  # large, so that the chance to solve a board matters more than the waste
_PLACE_BITS = 20  # enough to number the words of any board


class Groups(NamedTuple):
    """Runs of neighbouring candidates that have the same label."""

    starts: Ints
    lengths: Ints
    chances: Floats
    sizes: Floats  # how many equally likely words would be as hard to tell apart


def group_starts(labels: Ints) -> Ints:
    """Return the index at which each run of equal labels begins."""
    return np.flatnonzero(np.concatenate([[True], labels[1:] != labels[:-1]]))


def find_groups(labels: Ints, chances: Floats) -> Groups:
    starts = group_starts(labels)
    totals = np.add.reduceat(chances, starts)
    sizes = totals**2 / np.add.reduceat(chances**2, starts)
    return Groups(starts, np.append(starts[1:], len(labels)) - starts, totals, sizes)


class WasteFormula:
    """Estimates the waste as a sum of terms.

    Each term is a cost that is paid if no board gives help and some board needs it. A small board
    gives help, because its answer is soon played and tells about the other boards for free. A large
    board needs help.

    Both chances are products with one factor for each board, and the boards are nearly independent.
    So the average over every combination of clues that a guess may get is the product of each
    board's own average, and the combinations never have to be listed.
    """

    def __init__(
        self, terms: Sequence[Sequence[float]] = TERMS, risk: Sequence[float] = RISK
    ) -> None:
        self._risk = risk
        costs, base, per_bit, per_chance, need, steepness = np.transpose(terms)
        bits = np.arange(_MOST_BITS * _STEPS_PER_BIT)[:, None] / _STEPS_PER_BIT
        no_help = 1 / (1 + np.exp(-base - per_bit * bits - per_chance * 2**-bits))
        no_need = np.exp(-np.exp(need) * bits**steepness)
        self._table = np.hstack([no_help, no_help * no_need])
        self._costs = np.concatenate([costs, -costs])

    def factors(self, sizes: Floats, solved: NDArray[np.bool_] | None = None) -> Floats:
        """Return a row of factors for each board. A solved board's factors are all 1."""
        steps = np.rint(np.log2(sizes) * _STEPS_PER_BIT).astype(int)
        factors: Floats = self._table.take(steps, axis=0, mode="clip")
        if solved is not None:
            factors[solved] = 1
        return factors

    def waste(self, products: NDArray[np.floating[Any]]) -> Floats:
        """Return the misses to expect, for each row of multiplied factors."""
        return np.asarray(np.maximum(products @ self._costs, 0))

    def loss_chance(self, waste: Floats, spare: Ints) -> Floats:
        """Return the chance of more than `spare` misses, where `waste` of them are expected."""
        even, even_per_turn, steepness, steepness_per_turn = self._risk
        turns = np.clip(spare, 0, _SAFE_SPARE_TURNS)
        odds = (waste / (even + even_per_turn * turns)) ** (steepness + steepness_per_turn * turns)
        return np.where(spare < 0, 1, odds / (1 + odds))


class Shortlister:
    """Rates every guess at once, by applying the formula to the boards that it would leave."""

    def __init__(self, guesses: Sequence[str], formula: WasteFormula) -> None:
        # The time to score a word grows with the square of its length, so fewer long words are
        # scanned.
        slowness = max(1, len(encode(guesses[:1])) / USUAL_LENGTH) ** 2
        self._guesses = GuessList(guesses[: int(_MOST_GUESSES / slowness)])
        self._formula = formula
        self._cached_scan = lru_cache(_CACHED_BOARDS)(self._scan)

    def shortlist(self, position: OpenBoards, length: int, sample: int) -> list[str]:
        """Pick the guesses that deserve a closer look, judged on at most `sample` candidates.

        When a loss is near, the best guess may be the most informative one, or the likeliest to
        solve a board. So the list then draws in turn from three rankings: those two, and the least
        waste.
        """
        unlisted = [word for word in position.likeliest_words if word not in self._guesses.numbers]
        words = [*self._guesses.words, *unlisted]
        most = ceil(sample / len(position.kinds))
        samples = (_sample_board(kind, most) for kind in position.kinds)
        factors = (self._board_factors(*sample, unlisted) for sample in samples)
        later = self._formula.waste(reduce(mul, map(pow, factors, position.copies.tolist())))
        hits = np.zeros(len(words))
        for word in position.hit_chances.keys() & self._guesses.numbers.keys():
            hits[self._guesses.numbers[word]] = position.hit_chances[word]
        hits[len(self._guesses.words) :] = [position.hit_chances[word] for word in unlisted]
        orders = [later - hits]
        if position.is_near_loss:
            orders += [later, later - _HIT_PRIORITY * hits]
        best = np.column_stack([_find_least(order, length) for order in orders])
        return list(dict.fromkeys(words[number] for number in best.flat))[:length]

    def _board_factors(
        self, words: tuple[str, ...], chances: tuple[float, ...], unlisted: Sequence[str]
    ) -> NDArray[np.float32]:
        """Return one board's factors after each listed guess, and then each unlisted one."""
        listed = (self._cached_scan if len(words) >= _WORTH_CACHING else self._scan)(words, chances)
        if not unlisted:
            return listed
        return np.vstack([listed, self._mean_factors(encode(unlisted), words, chances)])

    def _scan(self, words: tuple[str, ...], chances: tuple[float, ...]) -> NDArray[np.float32]:
        step = ceil(_CELLS_AT_ONCE / len(words))
        letters = self._guesses.letters
        batches = (letters[:, at : at + step] for at in range(0, letters.shape[1], step))
        return np.vstack([self._mean_factors(batch, words, chances) for batch in batches])

    def _mean_factors(
        self, guesses: Ints, words: tuple[str, ...], chances: tuple[float, ...]
    ) -> NDArray[np.float32]:
        """Average one board's factors over the clues that each guess may get."""
        clues = score_all(guesses[:, None, :], encode(words)[:, :, None]).T.astype(int, order="C")
        # Each word's index is packed into the low bits of its clue, so that one plain sort groups
        # the words by clue.
        keys = np.sort(clues << _PLACE_BITS | np.arange(len(words)))
        clues = keys >> _PLACE_BITS
        places = (keys & (2**_PLACE_BITS - 1)).ravel()
        win = all_green(len(guesses))
        labels = clues + np.arange(len(clues))[:, None] * (win + 1)
        groups = find_groups(labels.ravel(), np.take(chances, places))
        factors = self._formula.factors(groups.sizes, solved=clues.take(groups.starts) == win)
        firsts = np.flatnonzero(groups.starts % len(words) == 0)
        return np.add.reduceat(factors * groups.chances[:, None], firsts).astype(np.float32)


def _sample_board(board: Board, most: int) -> tuple[tuple[str, ...], tuple[float, ...]]:
    """Pick evenly spaced candidates, without the long tail of unlikely ones."""
    last = board.chances[board.chances.cumsum().searchsorted(_KEPT_CHANCE)]
    end = np.count_nonzero(board.chances >= last)
    kept = slice(0, end, ceil(end / most))
    return board.words[kept], tuple((board.chances[kept] / board.chances[kept].sum()).tolist())


def _find_least(scores: Floats, count: int) -> Ints:
    """Return the indexes of the `count` lowest scores. The more familiar word wins a tie."""
    scores = scores.round(6)
    count = min(count, len(scores))
    least = np.flatnonzero(scores <= np.partition(scores, count - 1)[count - 1])
    return least[scores[least].argsort(kind="stable")[:count]]
