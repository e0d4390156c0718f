"""The types of numpy's arrays, and the few general operations on them that several packages use."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.integer[Any]]
Floats = NDArray[np.float64]


def tally(labels: Ints, weights: Floats, size: int = 0) -> Floats:
    """Return the total weight of each label. Labels count from 0, and there are `size` or more."""
    return np.asarray(np.bincount(labels, weights, size), float)


def join_ranges(starts: Ints, lengths: Ints) -> Ints:
    """Concatenate ranges of integers. Starts 3 and 7 with lengths 2 and 3 give 3 4 7 8 9."""
    shifts = np.repeat(starts - lengths.cumsum() + lengths, lengths)
    return np.asarray(shifts + np.arange(len(shifts)))
