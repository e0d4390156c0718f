"""The search's inner loop: for every guess at once, how much weight it fails to tell apart."""

import numpy as np
from numpy.typing import NDArray

from wordlebot._solver.one_board.table import Group, Table
from wordlebot._solver.scoring import Floats, Ints

# All were found by timing. A scan works on a slice at a time, which fits the processor's cache.
_FEW_PAIRS = 60  # with more candidates, a tally for each clue beats comparing every pair
_PAIR_CELLS = 200_000
_TALLY_CELLS = 50_000


def hidden_weight(table: Table, group: Group, rows: Ints) -> Floats:
    """For each guess, the weight of the words that get the same clue as a heavier one."""
    size, guesses = rows.shape
    clue_count = table.win + 1
    if not tallies(size, clue_count):
        if rows.size <= _PAIR_CELLS:
            return table.weigh(group, _repeated(rows))
        parts = np.array_split(rows, min(rows.size // _PAIR_CELLS + 1, guesses), axis=1)
        return np.concatenate([table.weigh(group, _repeated(part.copy())) for part in parts])
    weights = table.weights.take(group)
    step = _TALLY_CELLS // max(size, clue_count) + 1
    parts = [rows[:, start : start + step] for start in range(0, guesses, step)]
    if table.equal_weights:
        told = [_clues_seen(part, clue_count) for part in parts]
    else:
        told = [_weight_seen(part, weights, clue_count) for part in parts]
    return np.asarray(weights.sum() - np.concatenate(told))


def tallies(size: int, clue_count: int) -> bool:
    """Whether a scan keeps a tally for each clue, rather than comparing every pair of words."""
    return size > _FEW_PAIRS and size * 5 > clue_count


def scan_work(size: int, guesses: int, clue_count: int) -> float:
    """The constants are fitted to timings."""
    if tallies(size, clue_count):
        return guesses * (size + clue_count / 4) / 330
    return 50 + 2 * size + guesses * size * (size + 16) / 30_000


def _repeated(rows: Ints) -> NDArray[np.bool_]:
    """Which cells are the same as one above them."""
    repeated = np.zeros(rows.shape, bool)
    for gap in range(1, len(rows)):
        below = repeated[gap:]
        below |= rows[gap:] == rows[:-gap]
    return repeated


def _clues_seen(rows: Ints, clue_count: int) -> Floats:
    seen = np.zeros((clue_count, rows.shape[1]), np.uint8)
    seen.ravel()[_cells(rows)] = 1
    return np.asarray(np.add.reduce(seen, dtype=np.min_scalar_type(clue_count)), float)


def _weight_seen(rows: Ints, weights: Floats, clue_count: int) -> Floats:
    heaviest = np.zeros((clue_count, rows.shape[1]))
    np.maximum.at(heaviest.ravel(), _cells(rows), weights.repeat(rows.shape[1]))
    return np.asarray(np.ones(clue_count) @ heaviest)


def _cells(rows: Ints) -> Ints:
    """Where each cell belongs in a flattened tally that has a row for each clue."""
    guesses = rows.shape[1]
    cells = rows.astype(np.uint32)
    cells *= guesses
    cells += np.arange(guesses, dtype=np.uint32)
    return cells.astype(np.intp).ravel()
