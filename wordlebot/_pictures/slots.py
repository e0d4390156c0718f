"""Examines the area of one row of a board: its tiles' colours, and the edges between them."""

from functools import cached_property
from math import dist

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageFilter

from wordlebot._pictures.colours import SAME_COLOUR, SAME_SHADE, Colour
from wordlebot._pictures.outlines import Box, Pixels, sample_area

Mask = NDArray[np.bool_]

# Each tile, with half of the gap around it, is scaled to a square this many pixels (*cells*) wide.
_CELLS = 24
# `_PLACES` and the six distances after it are measured from a tile's centre, as fractions of the
# tile spacing. So 0.5 is the middle of the gap between two tiles.
_PLACES = (np.arange(_CELLS) + 0.5) / _CELLS - 0.5
_INSIDE = 0.37  # every style of tile has its fill colour within this distance of its centre
_RIM = 0.33  # a tile's rim is the band between this distance from its centre and _INSIDE
_REACH = 0.46  # a tile extends no farther than this from its centre
_BESIDE_LETTER = 0.29  # a letter reaches no farther than this from the centre of its tile
_NEAR_GAP = 0.38  # tile borders and gaps lie farther than this from a tile's centre
# A tile's sides are examined only this far above and below its centre, to avoid rounded corners.
_EDGE_BAND = 0.3

_FAINTEST_EDGE = 2.0  # the least difference in brightness (0 to 255) that counts as an edge
_EDGE_OVER_NOISE = 2.5  # an edge must be this many times as strong as the noise inside the tiles
# Something is drawn across the gap between two tiles if the brightness (0 to 255) along the gap
# varies by more than this.
_BROKEN_GAP = 22
# This fraction counts as "most" in tests such as "most of a row's gaps are visible" and "most of a
# tile is one colour".
_MOSTLY = 0.75
# A tile counts as covered, as by a pen stroke, if more than this fraction of a strip beside its
# letter is not the tile's colour.
_COVERED_SHARE = 0.1
_NARROW = 0.45  # a shape narrower than this fraction of its height looks like an I
# A shape is off centre if its offset within its tile exceeds this fraction of the tile spacing.
_OFF_CENTRE = 0.025
_SMOOTHING = 1  # the radius of the blur that is applied before colours are read, in cells
_SAMPLED_CELLS = 3  # to save time, a tile's colour is found from only every third cell


class Slot:
    """The area of a picture where one row of a board would be.

    The area may turn out to hold a played word, empty tiles, something else or nothing.
    """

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
        self.letters = letters  # the box around each visible letter, keyed by its column
        step_x = (xs[-1] - xs[0]) / (len(xs) - 1)
        # List the columns whose letter is probably half hidden, as by a pen stroke. The visible
        # part may be as narrow as an I, but unlike an I it is off centre in its tile.
        self._stumps = [
            column
            for column, box in letters.items()
            if box.width < _NARROW * box.height and abs(box.x - xs[column]) > _OFF_CENTRE * step_x
        ]
        area = xs[0] - step_x / 2, y - step_y / 2, xs[-1] + step_x / 2, y + step_y / 2
        line = sample_area(image, area, (len(xs) * _CELLS, _CELLS))
        # The row is kept both sharp and blurred, each indexed by column, y, x and colour channel.
        # Colours are read from the blurred copy, since a GIF dithers them. Thin details, such as
        # the tiles' edges, are read from the sharp copy.
        self._sharp_cells = _split_into_tiles(line)
        self._cells = _split_into_tiles(line.filter(ImageFilter.BoxBlur(_SMOOTHING)))
        heights = y + _PLACES * step_y
        # For each horizontal line of cells, `room` is its distance from the picture's top or
        # bottom, whichever is nearer, measured in cells.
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
        """The main colour of each tile's lower half, which pop-up messages do not cover."""
        return self._find_main_colours(self._pick_lines(0, _INSIDE))

    @cached_property
    def upper_colours(self) -> list[Colour | None]:
        return self._find_main_colours(self._pick_lines(-_INSIDE, 0))

    @cached_property
    def rim_colours(self) -> list[Colour | None]:
        """The colour along each tile's bottom edge, which a player's highlighting seldom covers."""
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
        """True if a vertical gap or tile border shows between most of the neighbouring columns."""
        lines = self._pick_lines(-_EDGE_BAND, _EDGE_BAND)
        if not lines.any():
            return False
        profile = _average_middle_half(self._sharp_cells[:, lines])  # axes: column, x, channel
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
        """The colour that all this row's tiles share, ignoring letters, or None if they differ."""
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
        """Return the fraction of this row's visible area that has any of these colours."""
        cells = self._sharp_cells[:, self._has_sharp_line & (abs(_PLACES) < _REACH)].reshape(
            -1, 1, 3
        )
        if not (cells.size and colours):
            return 0
        return float((np.linalg.norm(cells - colours, axis=2).min(axis=1) < SAME_SHADE).mean())

    @cached_property
    def covered_tiles(self) -> list[bool]:
        """For each tile, whether something lies over it that may hide or distort its letter."""
        lines = self._pick_lines(-_EDGE_BAND, _EDGE_BAND)
        if not (lines.any() and self.colours[0]):
            return [True] * len(self._cells)
        band = self._cells[:, lines]
        beside_letter = (abs(_PLACES) > _BESIDE_LETTER) & (abs(_PLACES) < _INSIDE)
        own = np.array(self.colours)[:, None, None]
        is_other = np.linalg.norm(band[:, :, beside_letter] - own, axis=3) > 2 * SAME_COLOUR
        is_covered = is_other.mean(axis=1).max(axis=1) > _COVERED_SHARE
        # A pen stroke in the same colour as a tile can be seen only where it crosses the gap
        # between two tiles. So both tiles beside such a gap count as covered.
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
        """The brightness of the lightest pixel in each tile or in the gap around it."""
        brightness = self._sharp_cells.mean(axis=3).reshape(len(self._cells), -1)
        return [float(level) for level in brightness.max(axis=1)]

    def has_colour(self, colour: Colour | None) -> bool:
        """Tell whether all the tiles in this row have this colour, or one very close to it."""
        return bool(colour and self.plain_colour and dist(self.plain_colour, colour) < SAME_SHADE)

    def _pick_lines(self, top: float, bottom: float) -> Mask:
        return np.asarray(self._is_in_picture & (top < _PLACES) & (bottom > _PLACES))

    def _find_main_colours(self, lines: Mask) -> list[Colour | None]:
        """Find each tile's main colour, as the mean of its largest group of similar pixels."""
        if not lines.any():
            return [None] * len(self._cells)
        cells = self._cells[:, lines][:, :, abs(_PLACES) < _INSIDE].reshape(len(self._cells), -1, 3)
        cells = cells[:, ::_SAMPLED_CELLS] if lines.sum() > _SAMPLED_CELLS else cells
        # Find the squared colour distance between every two pixels of a tile. Writing |a - b|^2 as
        # |a|^2 + |b|^2 - 2ab lets one matrix product do the work.
        squares = (cells**2).sum(axis=2)
        apart = squares[:, :, None] + squares[:, None] - 2 * cells @ cells.swapaxes(1, 2)
        is_alike = apart < SAME_SHADE**2
        best = is_alike[np.arange(len(cells)), is_alike.sum(axis=2).argmax(axis=1)]
        means = (cells * best[:, :, None]).sum(axis=1) / best.sum(axis=1, keepdims=True)
        return [tuple(colour) for colour in means.tolist()]


def find_page_colour(
    image: Image.Image, xs: tuple[float, ...], top: float, bottom: float
) -> Colour | None:
    """Find the background colour just left and right of a board, or None if neither side shows."""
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
    """Return the interquartile mean of each vertical line of pixels in each tile."""
    quarter = cells.shape[1] // 4
    return np.asarray(np.sort(cells, axis=1)[:, quarter : cells.shape[1] - quarter].mean(axis=1))
