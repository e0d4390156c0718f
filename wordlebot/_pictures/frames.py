"""Finds the *frame* of a board in a picture: the places of all its rows, both played and empty.

The place of one row is called a *slot*. Empty rows are counted too, because a total below the turn
limit suggests that the picture was cropped. The search starts at a row of letters, and goes up and
down for as long as it finds letters in the same columns or tile edges between those columns.
"""

from collections.abc import Iterator, Sequence
from itertools import count
from math import dist
from statistics import median
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageFilter

from wordlebot._daily.calendar import NYT_TURNS
from wordlebot._pictures.colours import SAME_COLOUR, SAME_SHADE, Colour, is_grey
from wordlebot._pictures.layout import Lattice, find_letters_at
from wordlebot._pictures.outlines import Box, sample_area
from wordlebot._pictures.slots import Slot, find_page_colour

_FEWEST_LETTERS = 3  # a row must show at least this many letters to count as holding a word
_LONGEST_BRIDGE = 2  # a pop-up or the like may cover up to this many rows in the middle of a board
_ROW_STEPS = np.arange(0.5, 1.35, 0.01)  # the row spacings to try, in column widths
_LEAST_ROW_STEP = 1.25  # rows are at least this many letter heights apart
# A tile's edge may be this far from its expected position, in column widths.
_EDGE_WIDTH = 0.06
# The contrast of an edge is capped at this value, so that faint outlines count as much as bold
# ones.
_STRONG_EDGE = 6
# A pop-up may cover most of a board's top or bottom row. The area just above or below the visible
# rows may be a covered row if more than this fraction of it has the played tiles' colours.
_TRACE_OF_ROW = 0.03
# Quordle draws each empty row as a plain grey bar. These are the least and the greatest height of
# such a bar, as multiples of the distance between rows.
_BAR_HEIGHTS = 0.6, 1.8
_WIDEST_GAP = 0.35  # the widest gap between Quordle's grey bars, as a fraction of the row spacing
# In one of Quordle's bars, more than this fraction of the pixel rows must be uniformly grey.
_PLAIN_SHARE_OF_BAR = 0.8
_CLEAR_PAGE = 0.97  # an area is blank if more than this fraction of it is background


class Frame(NamedTuple):
    """The places of all the rows of one board in a picture.

    `slots` has an entry for each row, from the top. The first `played` rows count as guesses,
    including any that are covered, as by a pop-up. The remaining rows are empty.
    """

    xs: tuple[float, ...]
    step_y: float
    letter_height: float
    slots: Sequence[Slot]
    played: int
    page: Colour | None
    above: Slot  # the area just above the board, where one more row would be
    below: Slot
    # The number of plain bars under the played rows. Quordle draws its empty rows as bars.
    bars: int

    @property
    def rows(self) -> Sequence[Slot]:
        return self.slots[: self.played]

    @property
    def lattice(self) -> Lattice:
        """The grid of positions of the letters in the played rows."""
        letters = {
            (row, column): box
            for row, slot in enumerate(self.rows)
            for column, box in slot.letters.items()
        }
        ys = tuple(slot.y for slot in self.rows)
        return Lattice(self.xs, ys, self.letter_height, letters, self.step_y)

    def holds(self, x: float, y: float) -> bool:
        """Tell whether a point lies on the board."""
        half_x = (self.xs[1] - self.xs[0]) / 2
        is_within_rows = self.above.y + self.step_y / 2 < y < self.below.y - self.step_y / 2
        return is_within_rows and self.xs[0] - half_x < x < self.xs[-1] + half_x

    def is_clear(self, slot: Slot) -> bool:
        """Tell whether the area of a row is blank, showing only the page's background colour."""
        page = [self.page] if self.page else []
        return slot.is_in_sight and slot.find_share_of(page) > _CLEAR_PAGE and not slot.has_edges

    def has_traces(self, slot: Slot) -> bool:
        """Tell whether an area above or below the board has any of the played tiles' colours."""
        return slot.find_share_of(_list_tile_colours(self.rows, self.page)) > _TRACE_OF_ROW

    def with_row_above(self) -> "Frame":
        return self._replace(slots=[self.above, *self.slots], played=self.played + 1)

    def with_row_below(self) -> "Frame":
        return self._replace(slots=[*self.slots, self.below], played=self.played + 1)


def find_frames(image: Image.Image, seeds: Sequence[Lattice], shapes: Sequence[Box]) -> list[Frame]:
    """Find the whole board around each grid of letters in `seeds`.

    If several of the grids lie on the same board, that board is returned only once.
    """
    frames = list[Frame]()
    # The grids with the most rows go first, as they give the most accurate distance between rows.
    for seed in sorted(seeds, key=lambda seed: (-len(seed.ys), seed.ys[0])):
        if not any(frame.holds(box.x, box.y) for frame in frames for box in seed.letters.values()):
            others = [other for other in seeds if other is not seed]
            frames.append(_follow_board(image, seed, shapes, others, frames))
    return frames


def is_empty_board(image: Image.Image, lattice: Lattice) -> bool:
    """Tell whether every position in a grid shows a tile, and all those tiles are empty."""
    slots = [Slot(image, lattice.xs, y, lattice.step_y, {}) for y in lattice.ys]
    colour = slots[-1].plain_colour
    return all(slot.has_edges and slot.has_colour(colour) for slot in slots)


def _follow_board(
    image: Image.Image,
    seed: Lattice,
    shapes: Sequence[Box],
    others: Sequence[Lattice],
    frames: Sequence[Frame],
) -> Frame:
    step_y = seed.step_y if len(seed.ys) > 1 else _measure_row_step(image, seed)

    def look_at(y: float) -> Slot:
        letters = find_letters_at(shapes, seed.xs, y, seed.letter_height, step_y)
        if len(letters) >= _FEWEST_LETTERS:
            y = median(box.y for box in letters.values())
        return Slot(image, seed.xs, y, step_y, letters)

    def is_another_board(y: float) -> bool:
        """Tell whether a row at `y` would belong to a different board.

        It would if it lies on a board already found, or close to other rows of letters that do not
        line up with this board's row spacing.
        """
        in_line = (one for one in others if one.xs[0] < seed.xs[-1] and seed.xs[0] < one.xs[-1])
        offsets = [abs(row - y) / step_y for other in in_line for row in other.ys]
        is_out_of_step = bool(offsets) and 0.25 < min(offsets) < 0.9
        return is_out_of_step or any(frame.holds(seed.xs[1], y) for frame in frames)

    def walk(start: Slot, direction: int) -> Iterator[Slot]:
        slot = start
        while (slot := look_at(slot.y + direction * step_y)).is_in_sight:
            if is_another_board(slot.y):
                return
            yield slot

    known = [
        Slot(
            image, seed.xs, y, step_y, {c: box for (r, c), box in seed.letters.items() if r == row}
        )
        for row, y in enumerate(seed.ys)
    ]
    page = find_page_colour(image, seed.xs, seed.ys[0] - step_y / 3, seed.ys[-1] + step_y / 3)
    slots = _extend_downwards(known, walk(known[-1], 1), page)
    slots = _extend_upwards(slots, walk(slots[0], -1))
    played = _count_played(slots, page)
    above, below = look_at(slots[0].y - step_y), look_at(slots[-1].y + step_y)
    bars = _count_bars(image, seed.xs, slots[played - 1].y, step_y, page) if page else 0
    return Frame(seed.xs, step_y, seed.letter_height, slots, played, page, above, below, bars)


def _extend_downwards(known: list[Slot], places: Iterator[Slot], page: Colour | None) -> list[Slot]:
    slots = list(known)
    hidden = list[Slot]()
    has_ended = False
    for slot in places:
        is_empty = _is_empty(slot, slots, page)
        if is_empty or (_has_word(slot) and not has_ended):
            slots += [*hidden, slot]
            hidden = []
            has_ended |= is_empty
        elif _has_word(slot) or len(hidden) == _LONGEST_BRIDGE:
            break
        elif len(slots) + len(hidden) >= NYT_TURNS and not (has_ended and slot.has_edges):
            break  # the board already has six rows, so anything past this gap is another board
        else:
            hidden.append(slot)
    return slots


def _extend_upwards(known: list[Slot], places: Iterator[Slot]) -> list[Slot]:
    slots = list(known)
    hidden = list[Slot]()
    for slot in places:
        if _has_word(slot):
            slots = [slot, *reversed(hidden), *slots]
            hidden = []
        elif len(hidden) == _LONGEST_BRIDGE or len(slots) + len(hidden) >= NYT_TURNS:
            break
        else:
            hidden.append(slot)
    return slots


def _has_word(slot: Slot) -> bool:
    return len(slot.letters) >= _FEWEST_LETTERS


def _is_empty(slot: Slot, earlier: Sequence[Slot], page: Colour | None) -> bool:
    """Tell whether a row is unplayed, with tiles that no guess has coloured.

    A row with a partly typed word counts as unplayed.
    """
    colour = slot.plain_colour
    if not (colour and slot.has_edges) or len(slot.letters) == len(slot.colours):
        return False
    if page and dist(colour, page) < SAME_SHADE:
        return True
    # Some games fill their empty tiles with a colour, but never with their green or their yellow.
    played = _list_tile_colours([one for one in earlier if _has_word(one)], page)
    is_played = any(dist(colour, one) < SAME_COLOUR and not is_grey(one) for one in played)
    return not is_played and not _has_word(slot) and is_grey(colour, loosely=True)


def _count_played(slots: Sequence[Slot], page: Colour | None) -> int:
    """Count the played rows, which are the rows above the first empty one."""
    last_word = max(row for row, slot in enumerate(slots) if len(slot.letters) >= 2 or not row)
    while last_word and _is_empty(slots[last_word], slots[:last_word], page):
        last_word -= 1
    greys = [one for one in _list_tile_colours(slots[: last_word + 1], page) if is_grey(one)]
    for row in count(last_word + 1):
        if row == len(slots):
            break
        # A grey row with no letters may be a guess that somebody painted over, so it counts as
        # played. But if the bottom row has the same grey, the game just draws empty tiles that way.
        looks_played = any(map(slots[row].has_colour, greys)) and not (
            row < len(slots) - 1 and slots[-1].has_colour(slots[row].plain_colour)
        )
        if _is_empty(slots[row], slots[:row], page) and not looks_played:
            break
    return row


def _count_bars(
    image: Image.Image, xs: tuple[float, ...], y: float, step_y: float, page: Colour
) -> int:
    """Count the plain grey bars under the row at `y`. Quordle draws its empty rows as such bars."""
    top = round(y + step_y / 2)
    if top >= image.height:
        return 0
    area = xs[0], top, xs[-1], image.height
    strip = sample_area(image, area, (len(xs) - 1, image.height - top))
    lines = np.asarray(strip.filter(ImageFilter.BoxBlur((0, 0.5))), np.float32)
    colours = lines.mean(axis=1)
    is_plain = np.ptp(lines, axis=1).max(axis=1) < SAME_SHADE
    is_plain &= np.ptp(colours, axis=1) < 2 * SAME_SHADE
    is_filled = np.linalg.norm(colours - page, axis=1) > SAME_SHADE
    changes = np.flatnonzero(np.diff(is_filled, prepend=False, append=False)).tolist()
    bars = 0
    end_of_last = 0
    for start, end in zip(changes[::2], changes[1::2], strict=True):
        if end < _WIDEST_GAP * step_y and not bars:
            continue  # this band is only the bottom edge of the last played row
        has_height = _BAR_HEIGHTS[0] < (end - start) / step_y < _BAR_HEIGHTS[1]
        is_next = start - end_of_last < _WIDEST_GAP * step_y
        if not (has_height and is_next and is_plain[start:end].mean() > _PLAIN_SHARE_OF_BAR):
            break
        bars += 1
        end_of_last = end
    return bars if bars > 1 else 0


def _list_tile_colours(rows: Sequence[Slot], page: Colour | None) -> list[Colour]:
    """List the distinct colours of the tiles that have letters, except the background's colour."""
    colours = [page] if page else []
    for slot in rows:
        for colour in (slot.colours[column] for column in slot.letters):
            if colour and all(dist(colour, known) > SAME_SHADE for known in colours):
                colours.append(colour)
    return colours[1:] if page else colours


def _measure_row_step(image: Image.Image, seed: Lattice) -> float:
    """Measure the distance between rows from the tiles' edges, for a board with only one word."""
    step_x = seed.step_x
    y = seed.ys[0]
    strip = image.crop((round(seed.xs[0]), 0, round(seed.xs[-1]), image.height)).convert("L")
    profile = np.median(np.asarray(strip, np.float32), axis=1)
    edges = np.minimum(abs(np.diff(profile)), _STRONG_EDGE)
    width = max(round(_EDGE_WIDTH * step_x), 2)
    # The gap between two rows has a tile edge on each side. Smoothing merges those two edges into
    # one peak, in the middle of the gap.
    nearby = np.convolve(edges, np.bartlett(2 * width + 3), "same")
    steps = _ROW_STEPS * step_x
    steps = steps[steps > min(_LEAST_ROW_STEP * seed.letter_height, step_x)]
    gaps = y + np.outer(steps, np.arange(-1, NYT_TURNS - 1) + 0.5)
    scores = np.interp(gaps, np.arange(len(nearby)) + 1, nearby, left=0, right=0).sum(axis=1)
    return float(steps[scores.argmax()]) if scores.any() else step_x
