"""The colours of a board's tiles, and the clues that they may stand for."""

from collections.abc import Iterator, Sequence
from colorsys import rgb_to_hsv
from itertools import permutations
from math import dist
from typing import NamedTuple

import numpy as np

from wordlebot._game.clues import GREEN, MISS, YELLOW
from wordlebot._pictures.layout import Lattice
from wordlebot._pictures.outlines import Pixels

Colour = tuple[float, ...]  # red, green and blue, from 0 to 255

UNKNOWN = "?"  # in a clue, for a tile whose colour is hidden or odd

_SAME, _SAME_AS_PAGE = 34, 12  # distances between colours
_PIECES, _MOSTLY_PAGE = 0.02, 0.5  # shares of the place of a row
_GREYISH = 22  # chroma
_DULL_SHARE = 0.55  # of the chroma of the next colour, below which a tint is a miss
_NYT_GREYS = (58, 58, 60), (120, 124, 126)
_NYT_HIGH_CONTRAST = {GREEN: (245, 121, 58), YELLOW: (133, 192, 249)}


class Palette(NamedTuple):
    """What each colour of a picture means."""

    meanings: dict[Colour, str]
    is_usual: bool  # so that it needs no evidence from the words

    def read(self, row: Sequence[Colour | None]) -> str:
        return "".join(map(self._read_tile, row))

    def has(self, colour: Colour | None) -> bool:
        """Tell whether this is a tile's very colour, and not a toolbar's that is only like it."""
        return any(colour and dist(known, colour) < _SAME / 2 for known in self.meanings)

    def _read_tile(self, colour: Colour | None) -> str:
        if colour is None:
            return UNKNOWN
        nearest = min(self.meanings, key=lambda known: dist(known, colour))
        return self.meanings[nearest] if dist(nearest, colour) < _SAME else UNKNOWN


def sample_row(
    pixels: Pixels, lattice: Lattice, y: float, top: float = -0.05, bottom: float = 0.38
) -> list[Colour | None]:
    """Find the colours of a row of tiles, by their lower parts, which no message covers."""
    top, bottom, half = y + top * lattice.step_y, y + bottom * lattice.step_y, 0.38 * lattice.step_x
    areas = (_cut(pixels, x - half, top, x + half, bottom) for x in lattice.xs)
    return [_find_main_colour(area) if area.size else None for area in areas]


def count_covered_tiles(pixels: Pixels, lattice: Lattice, y: float) -> int:
    """Count the tiles of a row that have another colour beside the top of their letter."""
    top, bottom, step = y - 0.3 * lattice.step_y, y - 0.15 * lattice.step_y, lattice.step_x

    def is_covered(x: float, own: Colour | None) -> bool:
        lefts = x - 0.38 * step, x + 0.3 * step
        patches = (_cut(pixels, left, top, left + 0.08 * step, bottom) for left in lefts)
        return not own or any(
            p.size and dist(_find_main_colour(p), own) > 2 * _SAME for p in patches
        )

    return sum(map(is_covered, lattice.xs, sample_row(pixels, lattice, y)))


def may_hide_a_row(pixels: Pixels, lattice: Lattice, palette: Palette, page: Colour | None) -> bool:
    """Tell whether the place of a row above the first has pieces of tiles, or a wide message."""
    y, half_x, half_y = lattice.ys[0] - lattice.step_y, 0.45 * lattice.step_x, 0.4 * lattice.step_y
    band = _cut(pixels, lattice.xs[0] - half_x, y - half_y, lattice.xs[-1] + half_x, y + half_y)
    if y < 0 or not page:  # it is mostly outside the picture
        return False

    def find_share(colour: Colour) -> float:
        return float((np.linalg.norm(band - colour, axis=1) < _SAME_AS_PAGE).mean())

    return sum(map(find_share, palette.meanings)) > _PIECES or find_share(page) < _MOSTLY_PAGE


def find_page_colour(pixels: Pixels, lattice: Lattice) -> Colour | None:
    """Find the colour just outside a board, to its left and right."""
    left, right, step = lattice.xs[0], lattice.xs[-1], lattice.step_x
    top, bottom = lattice.ys[0] - lattice.step_y / 3, lattice.ys[-1] + lattice.step_y / 3
    sides = [
        _cut(pixels, left - 0.62 * step, top, left - 0.5 * step, bottom),
        _cut(pixels, right + 0.5 * step, top, right + 0.62 * step, bottom),
    ]
    return _find_main_colour(around) if (around := np.concatenate(sides)).size else None


def is_blank(colour: Colour | None, page: Colour | None) -> bool:
    """Tell whether a tile is only an outline on the page."""
    return bool(colour and page and dist(colour, page) < _SAME_AS_PAGE)


def is_same_grey(one: Colour, other: Colour) -> bool:
    return dist(one, other) < _SAME_AS_PAGE


def is_grey(colour: Colour) -> bool:
    return _chroma(colour) < _GREYISH


def list_palettes(tiles: Sequence[Colour]) -> Iterator[Palette]:
    """Yield the ways to read the commonest colours of some tiles, the usual one first."""
    groups = list[list[Colour]]()
    for tile in tiles:
        if near := [group for group in groups if dist(group[0], tile) < _SAME]:
            near[0].append(tile)
        else:
            groups.append([tile])
    commonest = sorted(groups, key=len, reverse=True)[:3]
    bright = sorted((tuple(np.median(group, axis=0).tolist()) for group in commonest), key=_chroma)
    miss = {}
    is_dull = bright[1:] and _chroma(bright[0]) < _DULL_SHARE * _chroma(bright[1]) < 3 * _GREYISH
    if len(bright) == 3 or is_grey(bright[0]) or is_dull:
        miss = {bright.pop(0): MISS}
    if not bright:  # a row that is typed but not sent is grey in some games
        yield Palette(miss, any(is_same_grey(tiles[0], grey) for grey in _NYT_GREYS))
    elif not any(map(is_grey, bright)):
        ways = [
            dict(zip(bright, w, strict=True)) for w in permutations([GREEN, YELLOW], len(bright))
        ]
        palettes = (Palette(miss | way, _is_usual(way)) for way in ways)
        yield from sorted(palettes, key=lambda palette: not palette.is_usual)


def _is_usual(meanings: dict[Colour, str]) -> bool:
    """Tell whether green and yellow, or the NYT's own orange and blue, mean what they do there."""
    if all(dist(colour, _NYT_HIGH_CONTRAST[means]) < _SAME for colour, means in meanings.items()):
        return True
    hues = {means: 360 * rgb_to_hsv(*colour)[0] for colour, means in meanings.items()}
    least_yellow = 15 if GREEN in hues else 38  # orange alone may mean either
    return 72 < hues.get(GREEN, 120) < 180 and least_yellow < hues.get(YELLOW, 50) < 68


def _chroma(colour: Colour) -> float:
    return max(colour) - min(colour)


def _cut(pixels: Pixels, left: float, top: float, right: float, bottom: float) -> Pixels:
    x0, y0, x1, y1 = (max(round(edge), 0) for edge in (left, top, right, bottom))
    return pixels[y0:y1, x0:x1].reshape(-1, 3)


def _find_main_colour(area: Pixels) -> Colour:
    """Find the median of the half of some pixels that is nearest to their median."""
    area = area[:: max(len(area) // 600, 1)]
    away = abs(area - np.median(area, axis=0)).sum(axis=1)
    return tuple(np.median(area[away <= np.median(away)], axis=0).tolist())
