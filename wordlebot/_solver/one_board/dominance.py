"""Guesses that the search can ignore, because another one tells at least as much."""

import numpy as np
from numpy.typing import NDArray

from wordlebot._solver.scoring import Ints, count

_LARGEST_ALPHABET = 200  # with more letters, looking takes longer than the search that it spares


def undominated(
    guesses: Ints, candidates: Ints, hard: bool, more_is_better: bool
) -> NDArray[np.bool_]:
    """Which guesses no other beats tile for tile.

    Blank the tiles of each guess that cannot tell candidates apart. Guesses that are then alike
    split every group alike, so only the first is kept. A guess that is another with one more
    blank never splits a group better, so it goes too, so long as learning more is better.
    """
    if not guesses.size:
        return np.ones(0, bool)
    base = int(max(guesses.max(), candidates.max())) + 2
    if base > _LARGEST_ALPHABET or base ** len(guesses) >= 2**63:
        return np.ones(guesses.shape[1], bool)
    live = (_present if hard else _telling)(guesses, candidates, base)
    digits = base ** np.arange(len(guesses), dtype=np.min_scalar_type(base ** len(guesses)))
    tiles = (guesses + 1) * live * digits[:, None]
    shapes, first = _distinct(tiles.sum(axis=0, dtype=tiles.dtype))
    if more_is_better:
        tiles = tiles.take(first, axis=1)
        first = first[~_among(shapes, (shapes - tiles).compress(tiles.ravel() > 0))]
    kept = np.zeros(guesses.shape[1], bool)
    kept[first] = True
    return kept


def _distinct(values: Ints) -> tuple[Ints, Ints]:
    """`np.unique` and the first place of each, at a third of its time."""
    order = values.argsort()
    values = values.take(order)
    starts = np.flatnonzero(np.append(True, values[1:] != values[:-1]))
    return values.take(starts), np.minimum.reduceat(order, starts)


def _among(wanted: Ints, values: Ints) -> NDArray[np.bool_]:
    """`np.isin`, at a fifth of its time when `wanted` is in order."""
    values = np.sort(np.append(values, wanted[-1:] + 1))
    return np.asarray(values[values.searchsorted(wanted)] == wanted)


def _present(guesses: Ints, candidates: Ints, base: int) -> NDArray[np.bool_]:
    """Tiles whose letter is in some candidate. The others are always grey and bind nobody."""
    return (np.bincount(candidates.ravel(), minlength=base) > 0).take(guesses)


def _telling(guesses: Ints, candidates: Ints, base: int) -> NDArray[np.bool_]:
    """Tiles that may be green or not, or whose letter may be revealed more or less often."""
    found = (
        candidates[:, None] == np.arange(base, dtype=np.uint8)[:, None]
    )  # by place, letter and candidate
    maybe_green = found.any(axis=2) & ~found.all(axis=2)
    least, most = count(found).min(axis=1), count(found).max(axis=1)
    enough = np.where(least < most, least + 1, len(guesses) + 1)  # copies that test the count
    counting = count(guesses[:, None] == guesses) >= enough.take(guesses)
    placing = [row.take(tile) for row, tile in zip(maybe_green, guesses, strict=True)]
    return np.asarray(counting | placing)
