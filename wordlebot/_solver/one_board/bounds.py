"""Lower bounds on the cost of a position, which let the search skip hopeless guesses.

A *group* is the set of words that still fit at some point of a search. Each word has a *weight*,
which is proportional to its chance of being the answer. To *scan* a group is to try every guess on
it, which is the slow step.

At best, a group's likeliest word takes one guess and all the others take two. *Waste* is the cost
of a strategy beyond that ideal, summed over the words by weight. So a group of one or two words has
no waste. A guess's *immediate waste* is the part that is certain from its own clues, whatever is
played after it. A *floor* is a lower bound on waste.
"""

from operator import itemgetter
from typing import NamedTuple

import numpy as np

from wordlebot._arrays import Floats, Ints
from wordlebot._solver.one_board.hard_mode_filter import Requirements
from wordlebot._solver.one_board.table import Node, Table

_FEW_CANDIDATES = 16  # the `find_best_candidate` shortcut hardly ever works on more words than this
# `ScannedGroups` is used only for groups of at least this many words. For a smaller group, trying
# every guess is as quick as looking up a bound.
LEAST_WORDS_FOR_OVERLAPS = 7
# `trap_floor` is skipped when the table of clues has more cells than this. Such a table has enough
# guesses to tell apart nearly any set of look-alike words.
_TRAP_CELLS = 20_000
# This is the most groups of words that `ScannedGroups` remembers. Looking through more would take
# more time than their bounds save.
_MOST_GROUPS_KEPT = 2_048


class Option(NamedTuple):
    """A guess that has not been searched yet. `immediate_waste` is a lower bound on its cost."""

    immediate_waste: float
    guess: int


def nth_guess_cost(table: Table, node: Node, nth: int) -> int:
    """Return the cost of having to make an nth guess, where the guess at `node` is the first.

    The cost is 1, plus the penalty for a loss if that guess is the first beyond the turn limit.
    """
    return 1 + table.loss_charge if nth == node.turns_left + 1 else 1


def immediate_wastes(table: Table, node: Node) -> tuple[Ints, Floats]:
    """Return the legal guesses, and a lower bound on the cost of each (its immediate waste).

    Cost is measured against an ideal in which the likeliest word takes one guess and every other
    word takes two. Each extra guess counts by the weight of the word that needs it.

    The bound has three parts. When several words give the same clue, only one can be played next,
    so the others need a third guess. The likeliest word is charged for a second guess. Finally, if
    the guess is itself a candidate, the cost of that candidate's second guess is subtracted.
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
    """Return the bound that `immediate_wastes` would give to a guess that reveals nothing.

    Any guess that reveals something has a smaller bound, so this serves as a cut-off.
    """
    heaviest, *others = table.weights.take(node.group).tolist()
    second, third = nth_guess_cost(table, node, 2), nth_guess_cost(table, node, 3)
    return float(heaviest * second + sum(others) * third)


def find_best_candidate(table: Table, node: Node) -> Option | None:
    """Try to find the most promising guess by looking only at the words that may be the answer.

    That guess is the one with the smallest lower bound on its cost. A non-candidate cannot win at
    once, so at best every word takes two guesses. If a candidate's bound is at least that good, the
    non-candidates need not be tried. Return None if no candidate is good enough, or if there are
    too many to check.
    """
    group = node.group
    if len(group) > _FEW_CANDIDATES:
        return None
    # The words are taken with the least likely first. Later entries of a dict overwrite earlier
    # ones, so `heaviest` below ends up with the weight of the likeliest word for each clue.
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
    """Return a lower bound on the cost of a set of words that no guess splits well.

    An example is BATCH, CATCH, HATCH and LATCH in hard mode, where each guess tests only one word.
    If no guess splits the set into more than b groups, then no later guess does either. So at most
    one word can be found in one guess, b words in two, b * b words in three, and so on. The bound
    assumes that the likeliest words are found soonest.

    Return 0 if the bound is not worth computing, as when `guess` already splits the words well.
    """
    if len(node.group) <= 3 or table.clues.size > _TRAP_CELLS:
        return 0
    column = table.column(guess)
    branches = len({column[word] for word in node.group} - {table.win})
    # If three guesses may be enough for every word, `immediate_wastes` gives as tight a bound.
    if len(node.group) <= 1 + branches + branches**2:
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
    """Remembers groups of words that were analysed, to give lower bounds for similar groups.

    Suppose that all words are equally likely, and that no guess gets more than 10 different clues
    from an earlier group. If a new group shares 14 words with that group, then any guess leaves at
    least 4 of them needing a third guess. With unequal chances, the words' weights are summed
    instead of counted.

    Different guesses leave very similar groups, so nine times in ten this bound saves the search
    from trying every guess on a group.
    """

    def __init__(self, table: Table) -> None:
        self._table = table
        self._added = 0
        # This records which words each group holds, with a row for a word and a column for a group.
        self._holds = np.zeros((len(table.weights), 1), bool)
        self._told_apart = np.zeros(1)
        self._requirements = np.full(1, Requirements())

    def add(self, node: Node, waste: float) -> None:
        """Remember the words of `node`. `waste` is a lower bound on the cost of any guess there."""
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
        # In hard mode, the bound from an earlier group is valid only if every guess that is legal
        # now was legal for that group too. That is true when the earlier group's hard-mode rules
        # are a subset of this node's rules.
        if worst > 0 and requirements is not None and not self._requirements[best] <= requirements:
            slots = (not_told_apart > 0).nonzero()[0]
            binds = self._requirements[slots] <= requirements
            worst = not_told_apart[slots].max(initial=0, where=binds)
        return max(float(worst), 0) * nth_guess_cost(self._table, node, 3)

    def _free_slot(self) -> int:
        """Return the index of the column in which to store a new group of words.

        When all columns are in use, their number is doubled. The new columns start as copies of the
        old ones, so that every column gives a valid bound. Once there are `_MOST_GROUPS_KEPT`
        columns, the oldest group is overwritten instead.
        """
        slot = self._added
        self._added += 1
        if slot == len(self._told_apart) < _MOST_GROUPS_KEPT:
            self._holds = np.tile(self._holds, 2)
            self._told_apart = np.tile(self._told_apart, 2)
            self._requirements = np.tile(self._requirements, 2)
        room = len(self._told_apart)
        # Column 0 is never overwritten. It holds all the candidates of the starting position, so it
        # shares words with every later group.
        return slot if slot < room else 1 + slot % (room - 1)
