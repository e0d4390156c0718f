"""The clues of one position: a row for each candidate and a column for each guess."""

from array import array
from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property
from math import ceil, log2
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from wordlebot._rules.letters import tiles
from wordlebot._solver.one_board.hard_mode import Demands, Referee, tightened
from wordlebot._solver.one_board.position import Position
from wordlebot._solver.scoring import Floats, Ints

Group = tuple[int, ...]  # rows, in order

_MOST_DEMANDS = 1_000  # whose legal guesses are remembered; a move meets fewer
_WORTH_WHOLE_ROWS = 1 / 20  # of the columns; for fewer, it is faster to pick single cells


class Node(NamedTuple):
    """A position that the search may reach."""

    group: Group
    turns_left: int
    demands: Demands | None


class Table:
    """Rows run from the heaviest candidate, and the first columns are those same words.

    The other columns run from the most familiar. So the lower column wins a tie.
    """

    def __init__(self, position: Position, guesses: Ints) -> None:
        self._lexicon = lexicon = position.lexicon
        self._words = guesses
        self._guesses = np.arange(len(self._words))
        self._columns: dict[int, Sequence[int]] = {}
        self._allowed: dict[Demands, Ints] = {}
        self.loss_charge = position.objective.loss_charge
        self.proposable = lexicon.proposable[self._words]
        self.last_resort = lexicon.last_resort[self._words]
        self.win = lexicon.win
        self.clues = lexicon.scorer.rows(position.words, self._words)
        self.weights = _whole_numbers(position.weights)
        self.weight_list: list[float] = self.weights.tolist()  # faster, for a few at a time
        self.equal_weights = bool(self.weights[0] == self.weights[-1])
        self.root = Node(tuple(range(len(self.weights))), position.turns_left, position.demands)

    def word(self, guess: int) -> str:
        return self._lexicon.words[self._words.item(guess)]

    def column(self, guess: int) -> Sequence[int]:
        """A guess's clues. Python reads a few of them faster from its own array than numpy's."""
        if guess not in self._columns:
            self._columns[guess] = array(self.clues.dtype.char, self.clues[:, guess].tobytes())
        return self._columns[guess]

    def legal_clues(self, node: Node) -> tuple[Ints, Ints]:
        """The guesses that `node` allows, and their clues from its candidates."""
        if node.demands is None or node.demands == self.root.demands:
            return self._guesses, self.clues.take(node.group, axis=0)
        guesses = self._legal(node.demands)
        if len(guesses) < len(self._guesses) * _WORTH_WHOLE_ROWS:
            starts = np.array(node.group)[:, None] * len(self._guesses)
            return guesses, self.clues.take(starts + guesses)
        return guesses, self.clues.take(node.group, axis=0).take(guesses, axis=1)

    def split(self, node: Node, guess: int, least: int) -> list[Node]:
        """Where the guess leads, leaving out groups smaller than `least`. The least is first."""
        group, turns_left, demands = node
        clues, groups = self.column(guess), defaultdict(list)
        for word in group:
            groups[clues[word]].append(word)
        kept = [tuple(words) for words in groups.values() if len(words) >= least]
        kept.sort(key=len)
        if demands is None:
            return [Node(words, turns_left - 1, None) for words in kept]
        played = tiles(self.word(guess))
        return [Node(g, turns_left - 1, tightened(demands, played, clues[g[0]])) for g in kept]

    def weigh(self, group: Group, marks: NDArray[np.bool_]) -> Floats:
        """The weight of the marked candidates in each column. `marks` has a row for each."""
        if self.equal_weights:
            narrowest = np.uint8 if len(group) < 2**8 else np.uint16
            return np.asarray(np.add.reduce(marks.view(np.uint8), dtype=narrowest), float)
        return np.asarray(self.weights.take(group) @ marks.astype(float))

    def _legal(self, demands: Demands) -> Ints:
        if demands not in self._allowed:
            if len(self._allowed) == _MOST_DEMANDS:
                self._allowed.clear()
            self._allowed[demands] = self._referee.allowed(demands).nonzero()[0]
        return self._allowed[demands]

    @cached_property
    def _referee(self) -> Referee:
        return Referee(self._lexicon.letters.take(self._words, axis=1))


def _whole_numbers(weights: Floats) -> Floats:
    """Weights whose sums are exact, so that ties are ties on every machine."""
    if weights[0] == weights[-1]:
        return np.ones(len(weights))
    return np.ceil(np.ldexp(weights, 36 - ceil(log2(weights.sum()))))
