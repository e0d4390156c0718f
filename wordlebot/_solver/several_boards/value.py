"""What a position is worth in wasted guesses, judged only by the sizes of its boards."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from wordlebot._solver.scoring import Floats, Ints

_STEPS_PER_BIT = 64  # of the table of factors: a step is 1% of a board's size
_SAFE = 20  # spare turns; more change nothing, and would underflow
_MOST_BITS = 18  # of the largest word list

# Fitted on classic by benchmarks/fit_boards.py. Each row is a term: its cost, three numbers for
# the chance that a board gives no help, and two for the chance that it needs none.
TERMS = (
    (0.837, 1.993, 0.0, -0.282, -0.273, 1.255),
    (1.021, 3.242, 0.354, -3.359, -2.17, 0.5),
    (1.086, 2.023, 0.0, -0.172, -3.827, 2.017),
    (1.259, -1.117, 0.391, 7.83, -9.175, 3.426),
)
# The waste that makes a loss an even chance, and how steeply the odds rise: each with no turn to
# spare, and then its growth for every spare turn.
RISK = (0.554, 1.014, 2.698, 2.715)


class Groups(NamedTuple):
    """Stretches of candidates that share a label."""

    starts: Ints
    lengths: Ints
    chances: Floats
    sizes: Floats  # how many equally likely words would be as hard to tell apart


def starts_of(labels: Ints) -> Ints:
    """Where each stretch of equal labels begins."""
    return np.flatnonzero(np.concatenate([[True], labels[1:] != labels[:-1]]))


def grouped(labels: Ints, chances: Floats) -> Groups:
    starts = starts_of(labels)
    totals = np.add.reduceat(chances, starts)
    sizes = totals**2 / np.add.reduceat(chances**2, starts)
    return Groups(starts, np.append(starts[1:], len(labels)) - starts, totals, sizes)


class Value:
    """A sum of terms, each a cost that is paid if no board helps and some board needs help.

    A small board helps, because its answer is soon played and tells about the others for free.
    A large one needs help. Both chances are products with a factor from each board, and boards
    are all but independent. So the average over every mix of clues that a guess may get is the
    product of each board's own average, and the mixes need never be listed.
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
        """A row of factors for each board. A solved board leaves every product as it is."""
        steps = np.rint(np.log2(sizes) * _STEPS_PER_BIT).astype(int)
        factors: Floats = self._table.take(steps, axis=0, mode="clip")
        if solved is not None:
            factors[solved] = 1
        return factors

    def waste(self, products: NDArray[np.floating[Any]]) -> Floats:
        """The guesses that will solve no board, for each row of multiplied factors."""
        return np.asarray(np.maximum(products @ self._costs, 0))

    def loss_chance(self, waste: Floats, spare: Ints) -> Floats:
        """The chance of more than `spare` misses, where `waste` of them are expected."""
        even, even_per_turn, steepness, steepness_per_turn = self._risk
        turns = np.clip(spare, 0, _SAFE)
        odds = (waste / (even + even_per_turn * turns)) ** (steepness + steepness_per_turn * turns)
        return np.where(spare < 0, 1, odds / (1 + odds))
