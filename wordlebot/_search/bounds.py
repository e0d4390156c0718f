"""Lower bounds on waste, each with the reason that it holds.

At best, a group's heaviest word takes one guess and all the others take two. Waste is the
weighted cost of a strategy beyond that ideal, so groups of one or two words have none.
"""

import numpy as np

from wordlebot._search.hard_mode import Demands
from wordlebot._search.patterns import Floats, Ints
from wordlebot._search.table import Group, Node, Table

_FEW_MEMBERS = 16  # in a larger group, a member is hardly ever provably the best guess
_FEW_PAIRS = 100  # with more candidates, a tally for each clue beats comparing every pair
_WORTH_RECALLING = 7  # a smaller group is scanned as fast as its precedents are looked up
_SLICE_CELLS = 300_000  # a scan works on this much at a time, which fits the processor's cache
_PRECEDENT_CELLS = 1_000_000


def fee(table: Table, node: Node, nth: int) -> int:
    """What a word pays for needing an nth guess. The first one too many is a loss."""
    return 1 + table.loss_charge if nth == node.turns_left + 1 else 1


def delays(table: Table, node: Node) -> tuple[Ints, Floats]:
    """Every legal guess, and the waste that it causes at once.

    Of the words that get the same clue, only one can be the next guess: the others need a
    third. And the heaviest word needs a second, less the weight of the guess if that can win.
    """
    group = node.group
    guesses, rows = table.legal_clues(node)
    weights = table.weights.take(group)
    step = max(_SLICE_CELLS // len(group), 4096)
    slices = (rows[:, start : start + step] for start in range(0, len(guesses), step))
    shadowed = np.concatenate([_shadowed(table, group, part) for part in slices])
    delay = shadowed * fee(table, node, 3) + weights[0] * fee(table, node, 2)
    delay[guesses.searchsorted(group)] -= weights * fee(table, node, 2)
    delay[shadowed == weights[1:].sum()] = np.inf  # one clue for all: the guess tells nothing
    return guesses, delay


def _shadowed(table: Table, group: Group, rows: Ints) -> Floats:
    """For each guess, the weight of the words that get the same clue as a heavier one."""
    if tallies(len(group), table.clue_count):
        weights, columns = table.weights.take(group), np.arange(rows.shape[1])
        heaviest = np.zeros((table.clue_count, len(columns)))
        for row, weight in zip(rows[::-1], weights[::-1], strict=True):
            heaviest.ravel()[row.astype(np.intp) * len(columns) + columns] = weight
        return np.asarray(weights.sum() - heaviest.sum(axis=0))
    repeated = np.zeros(rows.shape, bool)
    for gap in range(1, len(group)):
        repeated[gap:] |= rows[gap:] == rows[:-gap]
    return table.weigh(group, repeated)


def tallies(size: int, clue_count: int) -> bool:
    """Whether a scan keeps a tally for each clue, rather than comparing every pair of words."""
    return size > _FEW_PAIRS and size * 4 > clue_count


def best_member(table: Table, node: Node) -> tuple[float, int] | None:
    """The least delay of all and its guess, if a look at the group's own words can tell.

    A guess from outside cannot win, so the heaviest word needs a second guess. A member that
    delays no more than that beats every outsider, and no scan is needed.
    """
    group = node.group
    if len(group) > _FEW_MEMBERS:
        return None
    weights = table.weights.take(group).tolist()
    clues = table.clues[np.array(group)[::-1, None], group].T.tolist()
    total, lightest_first = sum(weights), weights[::-1]
    second, third = fee(table, node, 2), fee(table, node, 3)
    options = []
    for guess, weight, row in zip(group, weights, clues, strict=True):
        if not table.free[guess] and guess != group[0]:
            continue
        shadowed = total - sum(dict(zip(row, lightest_first, strict=True)).values())
        options.append(((weights[0] - weight) * second + shadowed * third, guess))
        if not options[-1][0]:
            break
    best = min(options)
    return best if best[0] <= weights[0] * second else None


class Precedents:
    """Bounds a group by the scanned groups that it overlaps.

    If no guess could tell apart more than a certain weight of an earlier group, then whatever
    a new group holds of it beyond that weight must be shadowed again. The groups that rival
    guesses leave overlap a great deal, so this spares nine scans in ten.
    """

    def __init__(self, table: Table) -> None:
        room = _PRECEDENT_CELLS // len(table.weights)
        self._table = table
        self._holds = np.zeros((len(table.weights), room), bool)
        self._told_apart = np.zeros(room)
        self._demands: list[Demands] = []

    def add(self, node: Node, delay: float) -> None:
        """Remember that every guess at `node` has at least this delay."""
        group, _, demands = node
        slot = len(self._demands)
        if len(group) >= _WORTH_RECALLING and slot < len(self._told_apart):
            weights = self._table.weights.take(group)
            shadowed = (delay - weights[0] * fee(self._table, node, 2)) // fee(self._table, node, 3)
            self._holds[group, slot] = True
            self._told_apart[slot] = weights.sum() - shadowed
            self._demands.append(demands or Demands())

    def floor(self, node: Node) -> float:
        group, _, demands = node
        known = len(self._demands)
        if len(group) < _WORTH_RECALLING or not known:
            return 0
        shadowed = self._table.weigh(group, self._holds[group, :known]) - self._told_apart[:known]
        while shadowed[slot := shadowed.argmax()] > 0:
            # In hard mode a precedent binds only if it had every guess that this node has.
            if demands is None or self._demands[slot].allow_all_that(demands):
                return float(shadowed[slot]) * fee(self._table, node, 3)
            shadowed[slot] = 0
        return 0
