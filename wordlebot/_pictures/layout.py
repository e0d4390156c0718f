"""Finds boards among a picture's shapes, by looking for evenly spaced letters of one height.

Letters are sought rather than tiles, since tiles may be round or wide, or have no gaps.
"""

from collections.abc import Iterator, Sequence
from itertools import chain, pairwise
from statistics import median
from typing import NamedTuple

import numpy as np

from wordlebot._pictures.outlines import Box

# The next six constants are lengths, given as multiples of a letter's height.
_LEAST_SPACING = 1.3  # the least distance between a board's letters; ordinary text is tighter
_MOST_SPACING = 6
# Two shapes whose centres are closer than this are parts of one letter, such as an O and its hole.
_LEAST_ADVANCE = 0.4
_OUT_OF_LINE = 0.3  # how far a letter may lie off its row or its column
# These are the least and the greatest height of a letter, relative to the others in its row. The
# upper limit allows for an accent, or a tail like Q's.
_HEIGHTS = 0.85, 1.42
# If only one row has letters, rows are assumed to be at most this many letter heights apart.
_SPACING_OF_ONE_ROW = 3

_UNEVEN = 0.2  # a letter may be out of place by this fraction of the distance between letters
_MOST_ROW_STEP = 1.5  # rows are at most this many times as far apart as columns
_LIKE_SIZE = 0.15  # the boards of one game may differ in size by this fraction
_SHORTEST_RUN = 3
_FEWEST_IN_LINE = 2  # a line needs at least this many letters to count as a row of a board


class Lattice(NamedTuple):
    """The grid of positions at which a board's letters stand."""

    xs: tuple[float, ...]
    ys: tuple[float, ...]
    letter_height: float
    letters: dict[tuple[int, int], Box]  # the visible letters, keyed by (row, column)
    step_y: float  # the distance between rows

    @property
    def step_x(self) -> float:
        return (self.xs[-1] - self.xs[0]) / (len(self.xs) - 1)

    def is_like(self, other: "Lattice") -> bool:
        """Tell whether another board is close enough in size to belong to the same game."""
        sizes = [(self.step_x, other.step_x), (self.letter_height, other.letter_height)]
        sizes += [(self.step_y, other.step_y)] if self.ys[1:] and other.ys[1:] else []
        return all(abs(ours - theirs) < _LIKE_SIZE * ours for ours, theirs in sizes)


def find_runs(shapes: Sequence[Box]) -> list[list[Box]]:
    """Find the horizontal lines of evenly spaced shapes that are all about the same height."""
    if not shapes:
        return []
    x, y, _, height = np.array(shapes, np.float32).T
    ahead = x - x[:, None]
    tall = height[:, None]
    is_in_line = abs(y - y[:, None]) < _OUT_OF_LINE * tall
    is_alike = (height < _HEIGHTS[1] * tall) & (tall < _HEIGHTS[1] * height)
    ahead = np.where(is_in_line & is_alike & (ahead > _LEAST_ADVANCE * tall), ahead, np.inf)
    following = {a: b for a, b in enumerate(ahead.argmin(axis=1).tolist()) if ahead[a, b] < np.inf}
    runs = []
    taken = set[int]()
    for first in np.argsort(x).tolist():
        run = [first]
        while first not in taken and (after := following.get(run[-1])) is not None:
            step = x[after] - x[run[-1]]
            usual = (x[run[-1]] - x[first]) / (len(run) - 1) if run[1:] else step
            if abs(step - usual) > _UNEVEN * usual or step > _MOST_SPACING * height[first]:
                break
            run.append(after)
        if len(run) >= _SHORTEST_RUN:
            # The last shape is left free, since it may start another run with a different spacing.
            taken.update(run[:-1])
            runs.append([shapes[index] for index in run])
    return runs


def is_spaced_like_letters(run: Sequence[Box]) -> bool:
    """Tell whether a line of shapes is as widely spaced as the letters on a board are.

    This rules out ordinary text and the outlines of tiles, whose spacing is smaller relative to
    their height.
    """
    step = (run[-1].x - run[0].x) / (len(run) - 1)
    return step >= _LEAST_SPACING * median(box.height for box in run)


def find_lattices(shapes: Sequence[Box], runs: Sequence[list[Box]], length: int) -> list[Lattice]:
    """Find every grid of letters that may be a board with words of `length` letters.

    An on-screen keyboard may be among the results. It is ruled out later, once its letters are
    read.
    """
    lattices = []
    used = set[Box]()
    spaced = list(filter(is_spaced_like_letters, runs))
    # Letters of boards that stand side by side may form one long run of evenly spaced shapes, so
    # each run is cut into words. A run may also start with letters of the previous board, so each
    # run is tried a second time without the shapes already used.
    for run in chain(spaced, ([box for box in run if box not in used] for run in spaced)):
        for start in range(0, len(run), length) if len(run) % length == 0 else ():
            if used.isdisjoint(row := run[start : start + length]):
                lattices.append(lattice := _grow_from(row, shapes))
                used.update(lattice.letters.values())
    return lattices


def _grow_from(seed: Sequence[Box], shapes: Sequence[Box]) -> Lattice:
    """Build a grid of letters from the row `seed` and the evenly spaced rows above and below it."""
    height = median(box.height for box in seed)
    step = (seed[-1].x - seed[0].x) / (len(seed) - 1)
    lines = list(_list_lines(seed, shapes, height, step))
    ys = [median(box.y for box in line.values()) for line in lines]
    here = min(range(len(ys)), key=lambda row: abs(ys[row] - seed[0].y))
    gaps = [below - above for above, below in pairwise(ys)]
    usual = min([*gaps[max(here - 1, 0) : here + 1], np.inf])
    is_even = [usual < _MOST_ROW_STEP * step and abs(gap - usual) < _UNEVEN * usual for gap in gaps]
    top = bottom = here
    while top and is_even[top - 1]:
        top -= 1
    while bottom < len(gaps) and is_even[bottom]:
        bottom += 1
    rows = lines[top : bottom + 1]
    letters = {(r, column): box for r, line in enumerate(rows) for column, box in line.items()}
    columns = [column for _, column in letters]
    across = np.polyfit(columns, [box.x for box in letters.values()], 1)
    xs = tuple(np.polyval(across, range(len(seed))).tolist())
    height = median(box.height for box in letters.values())
    step_y = min(step, _SPACING_OF_ONE_ROW * height)
    if bottom > top:
        step_y = (ys[bottom] - ys[top]) / (bottom - top)
    return Lattice(xs, tuple(ys[top : bottom + 1]), height, letters, step_y)


def find_letters_at(
    shapes: Sequence[Box], xs: Sequence[float], y: float, height: float, step_y: float
) -> dict[int, Box]:
    """Find the letter-sized shapes in the row at `y`, and return them keyed by their column."""
    letters = dict[int, Box]()
    for box in shapes:
        if abs(box.y - y) < _UNEVEN * step_y and _has_height(box, height):
            for column, x in enumerate(xs):
                if abs(box.x - x) < _OUT_OF_LINE * height:
                    letters[column] = _pick_letter(box, letters.get(column, box))
    return letters


def _has_height(box: Box, height: float) -> bool:
    return _HEIGHTS[0] < box.height / height < _HEIGHTS[1]


def _pick_letter(one: Box, other: Box) -> Box:
    """Return the taller of two shapes in one tile. The shorter is the letter's hole, as in O."""
    return max(one, other, key=lambda box: box.height)


def _list_lines(
    seed: Sequence[Box], shapes: Sequence[Box], height: float, step: float
) -> Iterator[dict[int, Box]]:
    """Yield, from the top, each line with two or more letters aligned with the row `seed`."""
    lines = list[dict[int, Box]]()
    for box in sorted(shapes, key=lambda box: box.y):
        column = round((box.x - seed[0].x) / step)
        is_in_column = (
            0 <= column < len(seed) and abs(box.x - seed[column].x) < _OUT_OF_LINE * height
        )
        if box in seed or (is_in_column and _has_height(box, height)):
            if not lines or box.y - min(one.y for one in lines[-1].values()) > height / 2:
                lines.append({})
            lines[-1][column] = _pick_letter(box, lines[-1].get(column, box))
    return (line for line in lines if len(line) >= _FEWEST_IN_LINE)
