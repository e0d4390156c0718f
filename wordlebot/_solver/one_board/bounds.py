"""Lower bounds on waste, each with the reason that it holds.

At best, a group's heaviest word takes one guess and all the others take two. Waste is the
weighted cost of a strategy beyond that ideal, so groups of one or two words have none.
"""

from operator import itemgetter
from typing import NamedTuple

import numpy as np

from wordlebot._solver.one_board.hard_mode import Demands
from wordlebot._solver.one_board.scan import hidden_weight
from wordlebot._solver.one_board.table import Node, Table
from wordlebot._solver.scoring import Floats, Ints

_FEW_MEMBERS = 16  # in a larger group, a member is hardly ever provably the best guess
WORTH_RECALLING = 7  # a smaller group is scanned as fast as its precedents are looked up
_TRAP_CELLS = 20_000  # a larger table has guesses enough to break up nearly any trap
_MOST_PRECEDENTS = 2_048  # more take longer to look through than the scans that they spare


class Option(NamedTuple):
    """A guess that is not priced yet. No strategy that starts with it wastes less than `delay`."""

    delay: float
    guess: int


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
    weights = table.weights.take(group) * fee(table, node, 2)
    delay = hidden_weight(table, group, rows)
    delay *= fee(table, node, 3)
    delay += weights[0]
    delay[guesses.searchsorted(group)] -= weights
    return guesses, delay


def idle_delay(table: Table, node: Node) -> float:
    """The delay of a guess that gets one clue from every word. Any other guess has less."""
    heaviest, *others = table.weights.take(node.group).tolist()
    return float(heaviest * fee(table, node, 2) + sum(others) * fee(table, node, 3))


def best_member(table: Table, node: Node) -> Option | None:
    """The guess with the least delay of all, if a look at the group's own words can tell.

    A guess from outside cannot win, so the heaviest word needs a second guess. A member that
    delays no more than that beats every outsider, and no scan is needed.
    """
    group = node.group
    if len(group) > _FEW_MEMBERS:
        return None
    pick = itemgetter(*group[::-1])  # the lightest first, so that the heaviest of a clue stays
    weights = pick(table.weight_list)
    total, most = sum(weights), weights[-1]
    second, third = fee(table, node, 2), fee(table, node, 3)
    best, least = None, most * second + 1
    for guess, weight in zip(group, weights[::-1], strict=True):
        if (passed_over := (most - weight) * second) >= least:
            break
        if table.proposable[guess] or guess == group[0]:
            heaviest = dict(zip(pick(table.column(guess)), weights, strict=True))
            if (delay := passed_over + (total - sum(heaviest.values())) * third) < least:
                best, least = Option(delay, guess), delay
    return best


def crowding(table: Table, node: Node, guess: int) -> float:
    """The least waste in a trap, where even a good `guess` leaves only a few groups.

    If no guess leaves more than b groups, none does later. So one word can be won by the first
    guess, b by the second, b * b by the third, and at best those are the heaviest.
    """
    if len(node.group) <= 3 or table.clues.size > _TRAP_CELLS:
        return 0
    column = table.column(guess)
    branches = len({column[word] for word in node.group} - {table.win})
    if len(node.group) <= 1 + branches + branches**2:  # the delay says as much
        return 0
    clues = np.sort(table.legal_clues(node)[1], axis=0)
    kinds = 1 + (clues[1:] != clues[:-1]).sum(axis=0)
    branches = int((kinds - (clues[-1] == table.win)).max())
    waiting = table.weights.take(node.group).tolist()[1 + branches :]
    waste, nth = 0, 3
    while waiting:
        waste += sum(waiting) * fee(table, node, nth)
        waiting, nth = waiting[branches ** (nth - 1) :], nth + 1
    return waste


class Precedents:
    """Bounds a group by the scanned groups that it overlaps.

    If no guess could tell apart more than a certain weight of an earlier group, then whatever
    a new group holds of it beyond that weight must be hidden again. The groups that rival
    guesses leave overlap a great deal, so this spares nine scans in ten.
    """

    def __init__(self, table: Table) -> None:
        self._table, self._added = table, 0
        self._holds = np.zeros((len(table.weights), 1), bool)  # a column for each precedent
        self._told_apart = np.zeros(1)
        self._demands = np.full(1, Demands())

    def add(self, node: Node, delay: float) -> None:
        """Remember that every guess at `node` has at least this delay."""
        table, (group, _, demands) = self._table, node
        if len(group) >= WORTH_RECALLING:
            slot = self._free_slot()
            weights = table.weights.take(group)
            hidden = (delay - weights[0] * fee(table, node, 2)) // fee(table, node, 3)
            self._holds[:, slot] = False
            self._holds[group, slot] = True
            self._told_apart[slot] = weights.sum() - hidden
            self._demands[slot] = demands or Demands()

    def floor(self, node: Node) -> float:
        group, _, demands = node
        hidden = self._table.weigh(group, self._holds.take(group, axis=0))
        hidden -= self._told_apart
        most = hidden.item(best := hidden.argmax())
        # In hard mode a precedent binds only if it had every guess that this node has.
        if most > 0 and demands is not None and not self._demands[best] <= demands:
            slots = (hidden > 0).nonzero()[0]
            most = hidden[slots].max(initial=0, where=self._demands[slots] <= demands)
        return max(float(most), 0) * fee(self._table, node, 3)

    def _free_slot(self) -> int:
        """The room doubles, by copies of what is known. At its largest, the oldest make way."""
        slot, self._added = self._added, self._added + 1
        if slot == len(self._told_apart) < _MOST_PRECEDENTS:
            self._holds, self._told_apart = np.tile(self._holds, 2), np.tile(self._told_apart, 2)
            self._demands = np.tile(self._demands, 2)
        room = len(self._told_apart)
        return slot if slot < room else 1 + slot % (room - 1)  # the root's is kept, as it binds all
