"""The types of numpy's arrays, and the few general operations on them that several packages use."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.integer[Any]]
Floats = NDArray[np.float64]


def tally(kinds: Ints, weights: Floats, size: int = 0) -> Floats:
    """Add up the weight of each kind. Kinds are numbered from 0, and there are at least `size`."""
    return np.asarray(np.bincount(kinds, weights, size), float)


def join_ranges(starts: Ints, lengths: Ints) -> Ints:
    """Join ranges end to end: starts 3 and 7 with lengths 2 and 3 give 3 4 7 8 9."""
    shifts = np.repeat(starts - lengths.cumsum() + lengths, lengths)
    return np.asarray(shifts + np.arange(len(shifts)))
