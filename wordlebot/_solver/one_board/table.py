"""The table of clues for one position, with the clue that each guess gets from each candidate.

The search spends most of its time here, finding how well every guess splits a set of candidates.
"""

from array import array
from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property
from math import ceil, log2
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from wordlebot._arrays import Floats, Ints
from wordlebot._game.letters import tiles
from wordlebot._solver.one_board.hard_mode_filter import (
    HardModeFilter,
    Requirements,
    add_requirements,
)
from wordlebot._solver.one_board.position import Position

Group = tuple[int, ...]  # a set of candidates, as their sorted row numbers in the table

_MOST_LEGAL_LISTS = 1_000  # the size of the cache of legal guesses, which is enough for one move
# If hard mode allows less than this fraction of the guesses, it is faster to pick their cells out
# of the table one by one than to copy whole rows first.
_WORTH_WHOLE_ROWS = 1 / 20

# Candidates that give the same clue are found either by comparing them in pairs or by tallying
# their clues. The next three limits were found by timing.
_FEW_PAIRS = 60  # comparing in pairs is faster for up to this many candidates
# Comparing and tallying take about this many cells of the table at a time, to fit the CPU's cache.
_PAIR_CELLS = 200_000
_TALLY_CELLS = 50_000


class Node(NamedTuple):
    """A position that the search may reach."""

    group: Group
    turns_left: int
    requirements: Requirements | None


class Table:
    """A table of clues, with a row for each candidate and a column for each guess.

    The rows are sorted with the likeliest candidate first. The first columns are the candidates
    again, in the same order. The other guesses follow, with the most familiar first. When two
    guesses are equally good, the search picks the one in the earlier column.
    """

    def __init__(self, position: Position, guesses: Ints) -> None:
        self._index = index = position.index
        self._words = guesses
        self._guesses = np.arange(len(self._words))
        self._columns: dict[int, Sequence[int]] = {}
        self._legal: dict[Requirements, Ints] = {}
        self.loss_charge = position.objective.loss_charge
        self.proposable = index.proposable[self._words]
        self.last_resort = index.last_resort[self._words]
        self.win = index.win
        self.clues = index.scorer.rows(position.words, self._words)
        self.weights = _to_whole_numbers(position.weights)
        # A list is faster than an array for reading a few weights at a time.
        self.weight_list: list[float] = self.weights.tolist()
        self.equal_weights = bool(self.weights[0] == self.weights[-1])
        every_row = tuple(range(len(self.weights)))
        self.root = Node(every_row, position.turns_left, position.requirements)

    def word(self, guess: int) -> str:
        return self._index.words[self._words.item(guess)]

    def column(self, guess: int) -> Sequence[int]:
        """Return a guess's clues as an `array.array`, which is faster to index than numpy's."""
        if guess not in self._columns:
            self._columns[guess] = array(self.clues.dtype.char, self.clues[:, guess].tobytes())
        return self._columns[guess]

    def legal_clues(self, node: Node) -> tuple[Ints, Ints]:
        """Return the guesses allowed at `node`, and the clue of each against each candidate."""
        if node.requirements is None or node.requirements == self.root.requirements:
            return self._guesses, self.clues.take(node.group, axis=0)
        guesses = self._legal_guesses(node.requirements)
        if len(guesses) < len(self._guesses) * _WORTH_WHOLE_ROWS:
            starts = np.array(node.group)[:, None] * len(self._guesses)
            return guesses, self.clues.take(starts + guesses)
        return guesses, self.clues.take(node.group, axis=0).take(guesses, axis=1)

    def split(self, node: Node, guess: int, least: int) -> list[Node]:
        """Return the groups of at least `least` words that a guess leaves, the smallest first."""
        group, turns_left, requirements = node
        clues = self.column(guess)
        groups = defaultdict(list)
        for word in group:
            groups[clues[word]].append(word)
        kept = [tuple(words) for words in groups.values() if len(words) >= least]
        kept.sort(key=len)
        if requirements is None:
            return [Node(words, turns_left - 1, None) for words in kept]
        played = tiles(self.word(guess))
        return [
            Node(words, turns_left - 1, add_requirements(requirements, played, clues[words[0]]))
            for words in kept
        ]

    def weigh(self, group: Group, marks: NDArray[np.bool_]) -> Floats:
        """Return, for each column of `marks`, the total weight of the candidates marked in it.

        `marks` has a row for each word of the group.
        """
        if self.equal_weights:
            narrowest = np.uint8 if len(group) < 2**8 else np.uint16
            return np.asarray(np.add.reduce(marks.view(np.uint8), dtype=narrowest), float)
        return np.asarray(self.weights.take(group) @ marks.astype(float))

    def weight_not_told_apart(self, group: Group, rows: Ints) -> Floats:
        """Return, for each guess, the total weight of words that share a clue with a likelier one.

        The likeliest word for each clue is not counted, since it would be played next.
        """
        size, guesses = rows.shape
        clue_count = self.win + 1
        if not _should_tally(size, clue_count):
            if rows.size <= _PAIR_CELLS:
                return self.weigh(group, _mark_repeats(rows))
            parts = np.array_split(rows, min(rows.size // _PAIR_CELLS + 1, guesses), axis=1)
            return np.concatenate([self.weigh(group, _mark_repeats(part.copy())) for part in parts])
        weights = self.weights.take(group)
        step = _TALLY_CELLS // max(size, clue_count) + 1
        parts = [rows[:, start : start + step] for start in range(0, guesses, step)]
        if self.equal_weights:
            told = [_count_clues(part, clue_count) for part in parts]
        else:
            told = [_weight_told_apart(part, weights, clue_count) for part in parts]
        return np.asarray(weights.sum() - np.concatenate(told))

    def _legal_guesses(self, requirements: Requirements) -> Ints:
        if requirements not in self._legal:
            if len(self._legal) == _MOST_LEGAL_LISTS:
                self._legal.clear()
            self._legal[requirements] = self._hard_mode.find_legal(requirements).nonzero()[0]
        return self._legal[requirements]

    @cached_property
    def _hard_mode(self) -> HardModeFilter:
        return HardModeFilter(self._index.letters.take(self._words, axis=1))


def _to_whole_numbers(weights: Floats) -> Floats:
    """Scale the weights to whole numbers, so that sums are exact and equal on every machine."""
    if weights[0] == weights[-1]:
        return np.ones(len(weights))
    return np.ceil(np.ldexp(weights, 36 - ceil(log2(weights.sum()))))


def _should_tally(size: int, clue_count: int) -> bool:
    """Choose how to find the candidates that give the same clue.

    Return True if keeping a tally for each clue is faster than comparing candidates two at a time.
    """
    return size > _FEW_PAIRS and size * 5 > clue_count


def scan_work(size: int, guesses: int, clue_count: int) -> float:
    """Estimate the work, in microseconds, of trying every guess on `size` candidates.

    The constants were fitted to measured times.
    """
    if _should_tally(size, clue_count):
        return guesses * (size + clue_count / 4) / 330
    return 50 + 2 * size + guesses * size * (size + 16) / 30_000


def _mark_repeats(rows: Ints) -> NDArray[np.bool_]:
    """Mark each cell whose value also occurs higher up in the same column."""
    repeated = np.zeros(rows.shape, bool)
    for gap in range(1, len(rows)):
        below = repeated[gap:]
        below |= rows[gap:] == rows[:-gap]
    return repeated


def _count_clues(rows: Ints, clue_count: int) -> Floats:
    seen = np.zeros((clue_count, rows.shape[1]), np.uint8)
    seen.ravel()[_tally_positions(rows)] = 1
    return np.asarray(np.add.reduce(seen, dtype=np.min_scalar_type(clue_count)), float)


def _weight_told_apart(rows: Ints, weights: Floats, clue_count: int) -> Floats:
    heaviest = np.zeros((clue_count, rows.shape[1]))
    np.maximum.at(heaviest.ravel(), _tally_positions(rows), weights.repeat(rows.shape[1]))
    return np.asarray(np.ones(clue_count) @ heaviest)


def _tally_positions(rows: Ints) -> Ints:
    """Return an index into a tally for each clue in `rows`.

    The tally is a flattened array with a row for each possible clue and a column for each guess.
    """
    guesses = rows.shape[1]
    cells = rows.astype(np.uint32)
    cells *= guesses
    cells += np.arange(guesses, dtype=np.uint32)
    return cells.astype(np.intp).ravel()
