"""Type aliases for numpy arrays, and the array helpers that several packages share."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.integer[Any]]
Floats = NDArray[np.float64]


def tally(labels: Ints, weights: Floats, size: int = 0) -> Floats:
    """Add up the weights of each label, in an array of at least `size` totals.

    For example, labels 0, 2, 0 with weights 1, 5, 3 give the totals 4, 0, 5.
    """
    return np.asarray(np.bincount(labels, weights, size), float)


def join_ranges(starts: Ints, lengths: Ints) -> Ints:
    """Concatenate ranges of integers. Starts 3 and 7 with lengths 2 and 3 give 3 4 7 8 9."""
    shifts = np.repeat(starts - lengths.cumsum() + lengths, lengths)
    return np.asarray(shifts + np.arange(len(shifts)))
