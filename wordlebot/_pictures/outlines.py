"""Finds the separate shapes of a picture by their outlines. Some of them are letters."""

from math import ceil, floor
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from wordlebot._arrays import Ints, join_ranges

Pixels = NDArray[np.float32]
Levels = NDArray[np.int16]

_LOWEST = 8  # the least height of a shape, in pixels; a smaller letter cannot be read
_WIDEST = 1.8  # a shape may be at most this many times as wide as it is tall
_MOST_SHAPES = 2_000  # only the tallest shapes are kept, since a photo has very many


class Box(NamedTuple):
    """The centre and the size of a shape."""

    x: float
    y: float
    width: float
    height: float


def measure_edges(grey: Image.Image) -> Levels:
    """Measure how sharply the brightness changes at each pixel, across or down."""
    brightness = np.asarray(grey).astype(np.int16)
    # `find_shapes` flattens this array. The extra column of zeros stops an outline at the end of
    # one row from joining an outline at the start of the next.
    strengths = np.zeros((grey.height, grey.width + 1), np.int16)
    across = abs(brightness[1:-1, 2:] - brightness[1:-1, :-2])
    down = abs(brightness[2:, 1:-1] - brightness[:-2, 1:-1])
    strengths[1:-1, 1:-2] = np.maximum(across, down)
    return strengths


def find_shapes(strengths: Levels, contrast: int, lowest: int = _LOWEST) -> list[Box]:
    """Find the shapes that could be letters or tiles.

    A shape is a connected group of pixels whose edge strength is greater than `contrast`.
    """
    edges = strengths > contrast
    changes = np.flatnonzero(np.diff(edges.ravel())) + 1
    starts = changes[::2]
    ends = changes[1::2]
    stride = edges.shape[1]
    if not len(starts):
        return []
    shape_of = _join_runs(starts, ends, stride)
    order = np.argsort(shape_of, kind="stable")
    firsts = np.flatnonzero(np.diff(shape_of[order], prepend=-1))
    # Edge pixels reach about a pixel beyond the shape, so each side of the box is moved in.
    left = np.minimum.reduceat(starts[order] % stride, firsts) + 1
    right = np.maximum.reduceat(ends[order] % stride, firsts) - 1
    top = np.minimum.reduceat(starts[order] // stride, firsts) + 1
    bottom = np.maximum.reduceat(starts[order] // stride, firsts)
    boxes = np.column_stack([(left + right) / 2, (top + bottom) / 2, right - left, bottom - top])
    boxes = boxes[(boxes[:, 3] >= lowest) & (boxes[:, 2] <= _WIDEST * boxes[:, 3])]
    return [Box(*box) for box in boxes[np.argsort(-boxes[:, 3])[:_MOST_SHAPES]].tolist()]


def sample_area(
    image: Image.Image,
    area: tuple[float, float, float, float],
    size: tuple[int, int],
    method: Image.Resampling = Image.Resampling.BOX,
) -> Image.Image:
    """Cut out an area, and scale it to `size`. Any part that lies outside the picture is black."""
    left, top = floor(area[0]), floor(area[1])
    part = image.crop((left, top, ceil(area[2]), ceil(area[3])))
    return part.resize(size, method, (area[0] - left, area[1] - top, area[2] - left, area[3] - top))


def _join_runs(starts: Ints, ends: Ints, stride: int) -> Ints:
    """Return a label for each horizontal run of pixels, such that runs that touch share a label."""
    first_below = np.searchsorted(ends, starts + stride)
    counts = np.searchsorted(starts, ends + stride, side="right") - first_below
    upper = np.repeat(np.arange(len(starts)), counts)
    lower = join_ranges(first_below, counts)
    root = np.arange(len(starts))
    while (apart := root[upper] != root[lower]).any():
        upper, lower = upper[apart], lower[apart]
        pairs = np.sort([root[upper], root[lower]], axis=0)
        np.minimum.at(root, pairs[1], pairs[0])
        while (root[root] != root).any():
            root = root[root]
    return root
