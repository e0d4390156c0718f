"""Finds the separate shapes of a picture by their outlines. Some of them are letters."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from wordlebot._arrays import Ints, join_ranges

Pixels = NDArray[np.float32]

_LOWEST = 8  # pixels; a smaller letter cannot be read
_WIDEST = 1.8  # times the height
_MOST_SHAPES = 2_000  # the tallest; a photo has many more


class Box(NamedTuple):
    """The place of a shape, by its centre."""

    x: float
    y: float
    width: float
    height: float


def find_shapes(brightness: Pixels, contrast: float) -> list[Box]:
    """Find the shapes that could be letters or tiles, and that stand out by so much."""
    edges = np.zeros((brightness.shape[0], brightness.shape[1] + 1), np.int8)
    across = abs(brightness[1:-1, 2:] - brightness[1:-1, :-2])
    down = abs(brightness[2:, 1:-1] - brightness[:-2, 1:-1])
    edges[1:-1, 1:-2] = np.maximum(across, down) > contrast
    changes = np.flatnonzero(np.diff(edges.ravel())) + 1
    starts, ends, stride = changes[::2], changes[1::2], edges.shape[1]
    if not len(starts):
        return []
    shape_of = _join_runs(starts, ends, stride)
    order = np.argsort(shape_of, kind="stable")
    firsts = np.flatnonzero(np.diff(shape_of[order], prepend=-1))
    # An outline is about a pixel wider than its shape, on each side.
    left = np.minimum.reduceat(starts[order] % stride, firsts) + 1
    right = np.maximum.reduceat(ends[order] % stride, firsts) - 1
    top = np.minimum.reduceat(starts[order] // stride, firsts) + 1
    bottom = np.maximum.reduceat(starts[order] // stride, firsts)
    boxes = np.column_stack([(left + right) / 2, (top + bottom) / 2, right - left, bottom - top])
    boxes = boxes[(boxes[:, 3] >= _LOWEST) & (boxes[:, 2] <= _WIDEST * boxes[:, 3])]
    return [Box(*box) for box in boxes[np.argsort(-boxes[:, 3])[:_MOST_SHAPES]].tolist()]


def _join_runs(starts: Ints, ends: Ints, stride: int) -> Ints:
    """Give one number to the runs of pixels that touch, from each line to the next."""
    first_below = np.searchsorted(ends, starts + stride)
    counts = np.searchsorted(starts, ends + stride, side="right") - first_below
    upper, lower = np.repeat(np.arange(len(starts)), counts), join_ranges(first_below, counts)
    root = np.arange(len(starts))
    while (apart := root[upper] != root[lower]).any():
        upper, lower = upper[apart], lower[apart]
        pairs = np.sort([root[upper], root[lower]], axis=0)
        np.minimum.at(root, pairs[1], pairs[0])
        while (root[root] != root).any():
            root = root[root]
    return root
