"""A fitted formula that estimates how many future guesses will solve no board.

The formula looks only at how many candidates each board has. It is quick enough to try on every
guess, so it is used to pick a shortlist of guesses for slower and more accurate methods.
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

# The formula's lookup table has this many rows for each doubling of a board's number of candidates,
# so neighbouring rows differ by about 1%.
_STEPS_PER_BIT = 64
# The number of spare turns is capped at this in `loss_chance`. A higher number would not change the
# result noticeably, and would make the arithmetic underflow.
_SAFE_SPARE_TURNS = 20
_MOST_BITS = 18  # the table goes up to 2**18 candidates, enough for the largest word list

# Solving one board gives the others a free clue. Each row is one term of `WasteFormula`: a cost in
# guesses, three parameters for the chance that a board gives no free clue, and two for the chance
# that it needs none. benchmarks/fit_boards.py fitted them on the `classic` word list.
TERMS = (
    (0.837, 1.993, 0.0, -0.282, -0.273, 1.255),
    (1.021, 3.242, 0.354, -3.359, -2.17, 0.5),
    (1.086, 2.023, 0.0, -0.172, -3.827, 2.017),
    (1.259, -1.117, 0.391, 7.83, -9.175, 3.426),
)
# These numbers turn the expected count of guesses that solve no board into a chance of a loss, by a
# log-logistic curve. With n turns to spare, the chance is 50% when the count is `RISK[0] + n *
# RISK[1]`, and the steepness of the curve is `RISK[2] + n * RISK[3]`.
RISK = (0.554, 1.014, 2.698, 2.715)

# At most this many words are considered as guesses. That covers Wordle's whole list, and rarer
# words would only add time.
_MOST_GUESSES = 15_000
# A board's candidates are sampled only from the likeliest ones, up to this cumulative probability.
_KEPT_CHANCE = 0.98
_CELLS_AT_ONCE = 100_000  # clues computed at a time, few enough to fit in the processor's cache
# Results are cached for this many boards. That takes 50 MB at most, and is enough for all the large
# boards that can follow one opener.
_CACHED_BOARDS = 100
# A board's results are cached only if it has at least this many candidates. Smaller boards are
# quick to recompute, and would push the larger ones out of the cache.
_WORTH_CACHING = 12
# When few turns are left, an extra ranking favours the guesses likeliest to solve a board at once.
# It gives that chance this weight, against a weight of 1 for the expected guesses wasted later.
_HIT_PRIORITY = 100
_PLACE_BITS = 20  # enough binary digits to hold the index of any word on a board


class Groups(NamedTuple):
    """Groups of adjacent candidates that share a label, such as their clue for a guess.

    Each array has one entry for each group.
    """

    starts: Ints
    lengths: Ints
    chances: Floats
    # This is each group's effective size: how many equally likely words would be as hard to solve.
    sizes: Floats


def count_rivals(chances: Floats) -> Ints:
    """For each possible answer, count the candidates with over 5% of its probability.

    A game simulated with that answer ignores any rarer candidates, since they would hardly change
    the guesses played. `chances` must be in descending order.
    """
    return np.searchsorted(-chances, -chances * (1 / 20))


def group_starts(labels: Ints) -> Ints:
    """Return the index at which each run of equal labels begins."""
    return np.flatnonzero(np.concatenate([[True], labels[1:] != labels[:-1]]))


def find_groups(labels: Ints, chances: Floats) -> Groups:
    starts = group_starts(labels)
    totals = np.add.reduceat(chances, starts)
    sizes = totals**2 / np.add.reduceat(chances**2, starts)
    return Groups(starts, np.append(starts[1:], len(labels)) - starts, totals, sizes)


class WasteFormula:
    """Estimates how many future guesses will solve no board, from the sizes of the boards.

    A board with few candidates *helps* the others: its answer is soon played, and that guess gives
    the other boards a clue for free. A board with many candidates *needs* such help. The estimate
    is a sum of terms, each of which is a cost that is paid if no board helps and some board needs
    help.

    The boards are nearly independent, so the chance that none helps is a product with one factor
    for each board, and so is the chance that none needs help. Each board's factor can therefore be
    averaged over its own clues, and the combinations of clues across boards never have to be
    listed.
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
        """Return each board's row of factors, looked up by its number of candidates.

        The caller multiplies the rows of all the boards together, and passes the product to
        `waste`. A solved board's factors are all 1, so that it has no effect.
        """
        steps = np.rint(np.log2(sizes) * _STEPS_PER_BIT).astype(int)
        factors: Floats = self._table.take(steps, axis=0, mode="clip")
        if solved is not None:
            factors[solved] = 1
        return factors

    def waste(self, products: NDArray[np.floating[Any]]) -> Floats:
        """Return the expected number of guesses that solve no board, for each match.

        `products` has one row per match: the elementwise product of its boards' `factors`.
        """
        return np.asarray(np.maximum(products @ self._costs, 0))

    def loss_chance(self, waste: Floats, spare: Ints) -> Floats:
        """Return the chance that more than `spare` guesses solve no board, which loses the match.

        `waste` is the expected number of such guesses.
        """
        even, even_per_turn, steepness, steepness_per_turn = self._risk
        turns = np.clip(spare, 0, _SAFE_SPARE_TURNS)
        odds = (waste / (even + even_per_turn * turns)) ** (steepness + steepness_per_turn * turns)
        return np.where(spare < 0, 1, odds / (1 + odds))


class Shortlister:
    """Picks promising guesses, by applying `WasteFormula` to the boards that each would leave."""

    def __init__(self, guesses: Sequence[str], formula: WasteFormula) -> None:
        # The time to score a word grows with the square of its length, so fewer guesses are
        # considered when the words are long.
        slowness = max(1, len(encode(guesses[:1])) / USUAL_LENGTH) ** 2
        self._guesses = GuessList(guesses[: int(_MOST_GUESSES / slowness)])
        self._formula = formula
        self._cached_scan = lru_cache(_CACHED_BOARDS)(self._scan)

    def shortlist(self, position: OpenBoards, length: int, sample: int) -> list[str]:
        """Return the `length` most promising guesses.

        They are judged on a sample of at most about `sample` candidates, and normally ranked by the
        expected number of guesses that solve no board. When few turns are left to spare, the best
        guess may instead be the one that reveals most, or the one likeliest to solve a board. The
        list then takes words from each of these three rankings in turn.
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
        """Return one board's factors for `WasteFormula`, with a row for each guess.

        The rows for the words of `self._guesses` come first, followed by those for `unlisted`.
        """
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
        """Return one board's factors for `WasteFormula`, averaged over each guess's clues."""
        clues = score_all(guesses[:, None, :], encode(words)[:, :, None]).T.astype(int, order="C")
        # Each clue is shifted left, and the word's index is put in the low bits. One plain sort
        # then groups the words by clue.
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
    """Return a sample of at most `most` of a board's candidates, and their rescaled chances.

    The least likely candidates are left out, and the sample is evenly spaced among the rest.
    """
    last = board.chances[board.chances.cumsum().searchsorted(_KEPT_CHANCE)]
    end = np.count_nonzero(board.chances >= last)
    kept = slice(0, end, ceil(end / most))
    return board.words[kept], tuple((board.chances[kept] / board.chances[kept].sum()).tolist())


def _find_least(scores: Floats, count: int) -> Ints:
    """Return the indexes of the `count` lowest scores, with the lowest score first.

    In a tie the lower index comes first, since it belongs to the more familiar word.
    """
    scores = scores.round(6)
    count = min(count, len(scores))
    least = np.flatnonzero(scores <= np.partition(scores, count - 1)[count - 1])
    return least[scores[least].argsort(kind="stable")[:count]]
