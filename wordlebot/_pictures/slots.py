"""Examines the place of one row of a board: its tiles' colours, and the edges between them."""

from functools import cached_property
from math import dist

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageFilter

from wordlebot._pictures.colours import SAME_COLOUR, SAME_SHADE, Colour
from wordlebot._pictures.outlines import Box, Pixels, sample_area

Mask = NDArray[np.bool_]

# Each tile, with half of the gaps around it, is sampled on a grid of this many cells each way. The
# distances below are measured from a tile's centre, as a share of the spacing between tiles.
_CELLS = 24
_PLACES = (np.arange(_CELLS) + 0.5) / _CELLS - 0.5
_INSIDE = 0.37  # within this distance, every style of tile has its own colour
_RIM = 0.33  # the tile's rim lies between this distance and _INSIDE
_REACH = 0.46  # a sliver of a tile may show as far out as this
_BESIDE_LETTER = 0.29  # beyond this distance a tile has no ink
_NEAR_GAP = 0.38  # beyond this distance lie the outlines and the gaps
_EDGE_BAND = 0.3  # edges are sought this far up and down, clear of any round corners

_FAINTEST_EDGE = 2.0  # the least difference in brightness that counts as an edge
_EDGE_OVER_NOISE = 2.5  # an edge must be this many times the noise inside the tiles
_BROKEN_GAP = 22  # a gap whose brightness varies more than this has something across it
_MOSTLY = 0.75  # the share of gaps that must show, and of a plain tile that must be one colour
_COVERED_SHARE = 0.1  # a tile is covered if more than this share of its side is off colour
_NARROW = 0.45  # a shape narrower than this share of its height looks like an I
_OFF_CENTRE = 0.025  # a shape is off centre beyond this share of the spacing between tiles
_SMOOTHING = 1  # the radius of the blur, in cells
_SAMPLED_CELLS = 3  # Only every third cell is needed to find a tile's colour.


class Slot:
    """The place of one row. It may hold a played word, empty tiles, something else or nothing."""

    def __init__(
        self,
        image: Image.Image,
        xs: tuple[float, ...],
        y: float,
        step_y: float,
        letters: dict[int, Box],
    ) -> None:
        """Sample the row whose tiles have their centres at `xs` and `y`."""
        self.y = y
        self.letters = letters  # by column
        step_x = (xs[-1] - xs[0]) / (len(xs) - 1)
        # The remains of a partly covered letter may look like an I, but they stand off centre.
        self._stumps = [
            column
            for column, box in letters.items()
            if box.width < _NARROW * box.height and abs(box.x - xs[column]) > _OFF_CENTRE * step_x
        ]
        area = xs[0] - step_x / 2, y - step_y / 2, xs[-1] + step_x / 2, y + step_y / 2
        line = sample_area(image, area, (len(xs) * _CELLS, _CELLS))
        # Both arrays are indexed by column, y, x and colour channel. A GIF dithers its colours, so
        # colours are read from the blurred cells, and only thin edges from the sharp ones.
        self._sharp_cells = _split_into_tiles(line)
        self._cells = _split_into_tiles(line.filter(ImageFilter.BoxBlur(_SMOOTHING)))
        heights = y + _PLACES * step_y
        # This is each line's distance from the picture's edge, in cells.
        room = np.minimum(heights, image.height - heights) * _CELLS / step_y
        self._has_sharp_line = room > 0.5
        self._is_in_picture = room > 0.5 + _SMOOTHING

    @property
    def is_in_sight(self) -> bool:
        """True if any of the row's tiles would lie inside the picture."""
        return bool((self._has_sharp_line & (abs(_PLACES) < _REACH)).any())

    @property
    def is_wholly_in_sight(self) -> bool:
        return bool(self._is_in_picture[abs(_PLACES) < _INSIDE].all())

    @cached_property
    def lower_colours(self) -> list[Colour | None]:
        """The main colour of each tile's lower half, which the game's messages do not cover."""
        return self._find_main_colours(self._pick_lines(0, _INSIDE))

    @cached_property
    def upper_colours(self) -> list[Colour | None]:
        return self._find_main_colours(self._pick_lines(-_INSIDE, 0))

    @cached_property
    def rim_colours(self) -> list[Colour | None]:
        """The colour along each tile's bottom edge, which a highlighter's stroke seldom covers."""
        lines = self._pick_lines(_RIM, _INSIDE)
        if not lines.any():
            return [None] * len(self._cells)
        cells = self._sharp_cells[:, lines][:, :, abs(_PLACES) < _BESIDE_LETTER]
        return [tuple(colour) for colour in np.median(cells, axis=(1, 2)).tolist()]

    @property
    def colours(self) -> list[Colour | None]:
        """The colour of each tile, or None if it is outside the picture."""
        return self.lower_colours if self.lower_colours[0] else self.upper_colours

    @cached_property
    def has_edges(self) -> bool:
        """True if lines run down between most of the columns, as gaps and outlines do."""
        lines = self._pick_lines(-_EDGE_BAND, _EDGE_BAND)
        if not lines.any():
            return False
        profile = _average_middle_half(self._sharp_cells[:, lines])  # by column, x and channel
        beside_letter = (abs(_PLACES) > _BESIDE_LETTER - 0.1) & (abs(_PLACES) < _INSIDE)
        own = np.median(profile[:, beside_letter], axis=1, keepdims=True)
        away = abs(profile - own).max(axis=2)
        noise = np.median(away[:, beside_letter].max(axis=1))
        to_the_right = away[:-1, _PLACES > _NEAR_GAP].max(axis=1)
        to_the_left = away[1:, _PLACES < -_NEAR_GAP].max(axis=1)
        least = max(_FAINTEST_EDGE, _EDGE_OVER_NOISE * noise)
        return bool((np.maximum(to_the_right, to_the_left) > least).mean() >= _MOSTLY)

    @cached_property
    def plain_colour(self) -> Colour | None:
        """The colour that all its tiles have, apart from any letters, or None if they differ."""
        known = [colour for colour in self.colours if colour]
        if not known:
            return None
        colour = tuple(np.median(known, axis=0).tolist())
        cells = self._cells[:, self._pick_lines(-_INSIDE, _INSIDE)][:, :, abs(_PLACES) < _INSIDE]
        shares = (np.linalg.norm(cells - colour, axis=3) < SAME_SHADE).mean(axis=(1, 2))
        is_lettered = np.array([column in self.letters for column in range(len(shares))])
        is_plain = shares > np.where(is_lettered, _MOSTLY / 2, _MOSTLY)
        is_one_colour = all(dist(colour, other) < SAME_COLOUR for other in known)
        return colour if is_one_colour and is_plain.mean() >= _MOSTLY else None

    def find_share_of(self, colours: list[Colour]) -> float:
        """Return the share of the slot's visible area that has any of these colours."""
        cells = self._sharp_cells[:, self._has_sharp_line & (abs(_PLACES) < _REACH)].reshape(
            -1, 1, 3
        )
        if not (cells.size and colours):
            return 0
        return float((np.linalg.norm(cells - colours, axis=2).min(axis=1) < SAME_SHADE).mean())

    @cached_property
    def covered_tiles(self) -> list[bool]:
        """For each tile, whether something lies over it that may hide or add to its letter."""
        lines = self._pick_lines(-_EDGE_BAND, _EDGE_BAND)
        if not (lines.any() and self.colours[0]):
            return [True] * len(self._cells)
        band = self._cells[:, lines]
        beside_letter = (abs(_PLACES) > _BESIDE_LETTER) & (abs(_PLACES) < _INSIDE)
        own = np.array(self.colours)[:, None, None]
        is_other = np.linalg.norm(band[:, :, beside_letter] - own, axis=3) > 2 * SAME_COLOUR
        is_covered = is_other.mean(axis=1).max(axis=1) > _COVERED_SHARE
        # A stroke in the tile's own colour shows only where it crosses a gap.
        gaps = (band[:-1, :, -1] + band[1:, :, 0]) / 2
        is_broken = np.ptp(gaps, axis=1).max(axis=1) > _BROKEN_GAP
        is_covered[:-1] |= is_broken
        is_covered[1:] |= is_broken
        is_covered[self._stumps] = True
        is_cut_off = not self._is_in_picture[abs(_PLACES) < _EDGE_BAND].all()
        return [
            bool(one) or is_cut_off or n not in self.letters for n, one in enumerate(is_covered)
        ]

    @cached_property
    def brightest(self) -> list[float]:
        """The brightness of each tile's lightest part: its letter, or the page around it."""
        brightness = self._sharp_cells.mean(axis=3).reshape(len(self._cells), -1)
        return [float(level) for level in brightness.max(axis=1)]

    def has_colour(self, colour: Colour | None) -> bool:
        """Tell whether all its tiles have exactly this colour."""
        return bool(colour and self.plain_colour and dist(self.plain_colour, colour) < SAME_SHADE)

    def _pick_lines(self, top: float, bottom: float) -> Mask:
        return np.asarray(self._is_in_picture & (top < _PLACES) & (bottom > _PLACES))

    def _find_main_colours(self, lines: Mask) -> list[Colour | None]:
        """Find each tile's main colour, as the mean of its largest cluster of similar cells."""
        if not lines.any():
            return [None] * len(self._cells)
        cells = self._cells[:, lines][:, :, abs(_PLACES) < _INSIDE].reshape(len(self._cells), -1, 3)
        cells = cells[:, ::_SAMPLED_CELLS] if lines.sum() > _SAMPLED_CELLS else cells
        # This gives the square of each distance between two cells with one product of matrices.
        squares = (cells**2).sum(axis=2)
        apart = squares[:, :, None] + squares[:, None] - 2 * cells @ cells.swapaxes(1, 2)
        is_alike = apart < SAME_SHADE**2
        best = is_alike[np.arange(len(cells)), is_alike.sum(axis=2).argmax(axis=1)]
        means = (cells * best[:, :, None]).sum(axis=1) / best.sum(axis=1, keepdims=True)
        return [tuple(colour) for colour in means.tolist()]


def find_page_colour(
    image: Image.Image, xs: tuple[float, ...], top: float, bottom: float
) -> Colour | None:
    """Find the colour just outside a board, to its left and right, if that is in the picture."""
    step = (xs[-1] - xs[0]) / (len(xs) - 1)
    near, far = 0.5 * step, 0.6 * step
    sides = []
    for left, right in (xs[0] - far, xs[0] - near), (xs[-1] + near, xs[-1] + far):
        area = max(left, 0), max(top, 0), min(right, image.width), min(bottom, image.height)
        if area[2] - area[0] >= 1 and area[3] - area[1] >= 1:
            sides.append(np.asarray(sample_area(image, area, (1, _CELLS)), np.float32)[:, 0])
    return tuple(np.median(np.concatenate(sides), axis=0).tolist()) if sides else None


def _split_into_tiles(line: Image.Image) -> Pixels:
    return np.asarray(line, np.float32).reshape(_CELLS, -1, _CELLS, 3).swapaxes(0, 1)


def _average_middle_half(cells: Pixels) -> Pixels:
    """Average each tile's cells from top to bottom, without the darkest and lightest quarters."""
    quarter = cells.shape[1] // 4
    return np.asarray(np.sort(cells, axis=1)[:, quarter : cells.shape[1] - quarter].mean(axis=1))
