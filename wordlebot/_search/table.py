"""The clues of one position: a row for each candidate and a column for each guess."""

from collections import defaultdict
from functools import cached_property
from math import ceil, log2
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from wordlebot._search.hard_mode import Demands, Referee, tightened
from wordlebot._search.patterns import Floats, Ints
from wordlebot._search.position import Position

Group = tuple[int, ...]  # rows, in order


class Node(NamedTuple):
    """A position that the search may reach."""

    group: Group
    turns_left: int
    demands: Demands | None


class Table:
    """Rows run from the heaviest candidate, and the first columns are those same words.

    The other columns run from the most familiar. So the lower column wins a tie.
    """

    def __init__(self, position: Position) -> None:
        self._lexicon = lexicon = position.lexicon
        self._words = position.useful_guesses
        self._columns = np.arange(len(self._words))
        self.loss_charge = lexicon.objective.loss_charge
        self.free = lexicon.free[self._words]
        self.last_resort = lexicon.last_resort[self._words]
        self.clue_count = lexicon.win + 1
        self.clues = lexicon.scorer.rows(position.words, self._words)
        self.weights = _whole_numbers(position.weights)
        self.equal_weights = bool(self.weights[0] == self.weights[-1])
        self.root = Node(tuple(range(len(self.weights))), position.turns_left, position.demands)

    def word(self, guess: int) -> str:
        return self._lexicon.words[int(self._words[guess])]

    def legal_clues(self, node: Node) -> tuple[Ints, Ints]:
        """The guesses that `node` allows, and their clues from its candidates."""
        rows = self.clues.take(node.group, axis=0)
        if node.demands is None or node.demands == self.root.demands:
            return self._columns, rows
        columns = self._referee.allowed(node.demands).nonzero()[0]
        return columns, rows.take(columns, axis=1)

    def proposable(self, node: Node, guesses: Ints) -> NDArray[np.bool_]:
        return np.asarray(self.free[guesses] | (guesses == node.group[0]))

    def split(self, node: Node, guess: int, least: int) -> list[Node]:
        """Where the guess leads, leaving out groups smaller than `least`. The largest is first."""
        group, turns_left, demands = node
        groups = defaultdict(list)
        for word, clue in zip(group, self.clues[:, guess].take(group).tolist(), strict=True):
            groups[clue].append(word)
        clues = [clue for clue, words in groups.items() if len(words) >= least]
        clues.sort(key=lambda clue: -len(groups[clue]))
        if demands is None:
            return [Node(tuple(groups[clue]), turns_left - 1, None) for clue in clues]
        played = self._lexicon.letters[:, self._words[guess]].tolist()
        return [
            Node(tuple(groups[c]), turns_left - 1, tightened(demands, played, c)) for c in clues
        ]

    def weigh(self, group: Group, marks: NDArray[np.bool_]) -> Floats:
        """The weight of the marked candidates in each column. `marks` has a row for each."""
        if self.equal_weights:
            narrowest = np.min_scalar_type(len(group))
            return np.asarray(np.add.reduce(marks.view(np.uint8), dtype=narrowest), float)
        return np.asarray(self.weights.take(group) @ marks.astype(float))

    @cached_property
    def _referee(self) -> Referee:
        return Referee(self._lexicon.letters.take(self._words, axis=1))


def _whole_numbers(weights: Floats) -> Floats:
    """Weights whose sums are exact, so that ties are ties on every machine."""
    if weights[0] == weights[-1]:
        return np.ones(len(weights))
    return np.ceil(np.ldexp(weights, 36 - ceil(log2(weights.sum()))))
