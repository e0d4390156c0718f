"""Floors, or lower bounds, on waste, each with the reason that it holds.

A *group* is the words that still fit at some point of a search. Its *heaviest* word is the
likeliest. To *scan* a group is to try every guess on it, which is the slow step.

At best, a group's heaviest word takes one guess and all the others take two. *Waste* is the
weighted cost of a strategy beyond that ideal, so groups of one or two words have none. A guess's
*immediate waste* is the part that shows in its own clues, whatever is played after it.
"""

from operator import itemgetter
from typing import NamedTuple

import numpy as np

from wordlebot._arrays import Floats, Ints
from wordlebot._solver.one_board.hard_mode_filter import Requirements
from wordlebot._solver.one_board.table import Node, Table

_FEW_CANDIDATES = 16  # in a larger group, `find_best_candidate` hardly ever succeeds
LEAST_WORDS_FOR_OVERLAPS = 7  # a smaller group is as quick to scan as to look up
_TRAP_CELLS = 20_000  # a larger table has enough guesses to break up nearly any trap
_MOST_GROUPS_KEPT = 2_048  # looking through more groups would cost more than it saves


class Option(NamedTuple):
    """A guess that has not been priced yet. Its immediate waste is a lower bound on its waste."""

    immediate_waste: float
    guess: int


def nth_guess_cost(table: Table, node: Node, nth: int) -> int:
    """Return the cost of needing an nth guess from here.

    It is 1, plus the charge for a loss if that guess is the first beyond the turn limit.
    """
    return 1 + table.loss_charge if nth == node.turns_left + 1 else 1


def immediate_wastes(table: Table, node: Node) -> tuple[Ints, Floats]:
    """Return every legal guess, and the immediate waste of each.

    Among words that give the same clue, only one can be the next guess, so the others need a third
    guess. The heaviest word's second guess is waste too, but a guess that may itself be the answer
    earns back its own weight.
    """
    group = node.group
    guesses, rows = table.legal_clues(node)
    weights = table.weights.take(group) * nth_guess_cost(table, node, 2)
    waste = table.weight_not_told_apart(group, rows)
    waste *= nth_guess_cost(table, node, 3)
    waste += weights[0]
    waste[guesses.searchsorted(group)] -= weights
    return guesses, waste


def useless_guess_waste(table: Table, node: Node) -> float:
    """Return the immediate waste of a guess that tells nothing. Every other guess has less."""
    heaviest, *others = table.weights.take(node.group).tolist()
    second, third = nth_guess_cost(table, node, 2), nth_guess_cost(table, node, 3)
    return float(heaviest * second + sum(others) * third)


def find_best_candidate(table: Table, node: Node) -> Option | None:
    """Find the guess with the least immediate waste by trying the group's own words alone.

    A guess from outside the group cannot win, so it wastes at least the heaviest word's second
    guess. A candidate that wastes no more than that beats all such guesses, and no scan is needed.
    Return None if there is no such candidate.
    """
    group = node.group
    if len(group) > _FEW_CANDIDATES:
        return None
    # The words are taken from the lightest, so that the dict below ends up with the heaviest word
    # of each clue.
    pick = itemgetter(*group[::-1])
    weights = pick(table.weight_list)
    total = sum(weights)
    top_weight = weights[-1]
    second, third = nth_guess_cost(table, node, 2), nth_guess_cost(table, node, 3)
    best = None
    least_waste = top_weight * second + 1
    for guess, weight in zip(group, weights[::-1], strict=True):
        if (passed_over := (top_weight - weight) * second) >= least_waste:
            break
        if table.proposable[guess] or guess == group[0]:
            heaviest = dict(zip(pick(table.column(guess)), weights, strict=True))
            if (waste := passed_over + (total - sum(heaviest.values())) * third) < least_waste:
                best = Option(waste, guess)
                least_waste = waste
    return best


def trap_floor(table: Table, node: Node, guess: int) -> float:
    """Return a lower bound on the waste of a trap, or 0 if `guess` shows that it is no trap.

    A trap is a set such as BATCH, CATCH, HATCH and LATCH in hard mode, where each guess tests one
    word. If no guess splits it into more than b groups, no later guess does either. So the first
    guess can win one word, the second b words, the third b * b, and at best those are the heaviest
    words.
    """
    if len(node.group) <= 3 or table.clues.size > _TRAP_CELLS:
        return 0
    column = table.column(guess)
    branches = len({column[word] for word in node.group} - {table.win})
    if len(node.group) <= 1 + branches + branches**2:  # the bound would add nothing
        return 0
    clues = np.sort(table.legal_clues(node)[1], axis=0)
    kinds = 1 + (clues[1:] != clues[:-1]).sum(axis=0)
    branches = int((kinds - (clues[-1] == table.win)).max())
    waiting = table.weights.take(node.group).tolist()[1 + branches :]
    waste = 0
    nth = 3
    while waiting:
        waste += sum(waiting) * nth_guess_cost(table, node, nth)
        waiting = waiting[branches ** (nth - 1) :]
        nth += 1
    return waste


class ScannedGroups:
    """Remembers the groups that were scanned, to give a floor to any group that overlaps one.

    Suppose that no guess could tell apart more than a certain weight of an earlier group. If a new
    group shares more weight than that with it, the excess cannot be told apart either. The groups
    that rival guesses leave overlap a great deal, so this saves nine scans in ten.
    """

    def __init__(self, table: Table) -> None:
        self._table = table
        self._added = 0
        self._holds = np.zeros((len(table.weights), 1), bool)  # a column for each group
        self._told_apart = np.zeros(1)
        self._requirements = np.full(1, Requirements())

    def add(self, node: Node, waste: float) -> None:
        """Remember that every guess at `node` has at least this immediate waste."""
        table = self._table
        (group, _, requirements) = node
        if len(group) >= LEAST_WORDS_FOR_OVERLAPS:
            slot = self._free_slot()
            weights = table.weights.take(group)
            second, third = nth_guess_cost(table, node, 2), nth_guess_cost(table, node, 3)
            not_told_apart = (waste - weights[0] * second) // third
            self._holds[:, slot] = False
            self._holds[group, slot] = True
            self._told_apart[slot] = weights.sum() - not_told_apart
            self._requirements[slot] = requirements or Requirements()

    def floor(self, node: Node) -> float:
        group, _, requirements = node
        not_told_apart = self._table.weigh(group, self._holds.take(group, axis=0))
        not_told_apart -= self._told_apart
        worst = not_told_apart.item(best := not_told_apart.argmax())
        # In hard mode, an earlier group's floor holds only if that group allowed every guess that
        # this node does. That is so when its requirements are a subset of this node's.
        if worst > 0 and requirements is not None and not self._requirements[best] <= requirements:
            slots = (not_told_apart > 0).nonzero()[0]
            binds = self._requirements[slots] <= requirements
            worst = not_told_apart[slots].max(initial=0, where=binds)
        return max(float(worst), 0) * nth_guess_cost(self._table, node, 3)

    def _free_slot(self) -> int:
        """Return a column for a new group.

        When the columns are full, their number doubles. The new ones start as copies of the old,
        so every column holds a true floor. Past the limit, the oldest group is overwritten.
        """
        slot = self._added
        self._added += 1
        if slot == len(self._told_apart) < _MOST_GROUPS_KEPT:
            self._holds = np.tile(self._holds, 2)
            self._told_apart = np.tile(self._told_apart, 2)
            self._requirements = np.tile(self._requirements, 2)
        room = len(self._told_apart)
        # Slot 0 holds the root's group, which overlaps every other, so it is never overwritten.
        return slot if slot < room else 1 + slot % (room - 1)
