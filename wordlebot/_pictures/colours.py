"""The colours of a board's tiles, and the clues that they may stand for."""

from collections.abc import Sequence
from colorsys import rgb_to_hsv
from itertools import permutations
from math import dist
from typing import NamedTuple

import numpy as np

from wordlebot._game.clues import GREEN, MISS, YELLOW
from wordlebot._pictures.reading import UNKNOWN

Colour = tuple[float, ...]  # red, green and blue, from 0 to 255

# These are distances between colours in RGB. Tiles closer than SAME_COLOUR have the same meaning,
# and patches closer than SAME_SHADE are taken to be exactly the same colour.
SAME_COLOUR = 34
SAME_SHADE = 12

# Chroma is the largest of red, green and blue, less the smallest. A grey has less than this.
_GREY_CHROMA = 16
_TINTED_GREY_CHROMA = 45  # the same limit for a tinted grey, such as some games' blue-grey
_DULL_SHARE = 0.55  # a colour with less than this share of the next one's chroma may be a miss
_LEEWAY_SHARE = 0.4  # a tile may be off its colour by this share of the strongest chroma
_PLAIN_CHROMA = 35  # the least chroma of an unmistakable green or yellow

# The most chroma that a miss may have, as a share of its brightness. The key is the number of other
# colours on the board.
_MOST_TINT = {1: 0.12, 2: 0.4}

# These are hues, in degrees. Beside a green, orange means yellow. By itself it could mean either.
_PLAIN_HUES = {GREEN: (80, 175), YELLOW: (36, 64)}
_ORANGE_HUE = 15
_HUES_APART = 25

_NYT_GREYS = (58, 58, 60), (120, 124, 126)
_NYT_HIGH_CONTRAST = {GREEN: (245, 121, 58), YELLOW: (133, 192, 249)}


class Palette(NamedTuple):
    """What each colour of a picture means."""

    meanings: dict[Colour, str]
    is_usual: bool  # true of familiar colours, which are trusted without proof from the words

    def read_tile(self, parts: Sequence[Colour | None]) -> str:
        """Read a tile from the colours of its parts.

        It is unknown if they disagree or are all covered.
        """
        meanings = {self._read_colour(part) for part in parts if part} - {UNKNOWN}
        return meanings.pop() if len(meanings) == 1 else UNKNOWN

    @property
    def has_nyts_grey(self) -> bool:
        return any(dist(ours, grey) < SAME_SHADE for ours in self.meanings for grey in _NYT_GREYS)

    def _read_colour(self, colour: Colour) -> str:
        nearest = min(self.meanings, key=lambda known: dist(known, colour))
        # In a faded picture all colours are close, and a lone green may pass for one of the greys.
        leeway = max(_LEEWAY_SHARE * max(map(_chroma, self.meanings)), SAME_SHADE)
        return (
            self.meanings[nearest] if dist(nearest, colour) < min(leeway, SAME_COLOUR) else UNKNOWN
        )


def is_grey(colour: Colour, *, loosely: bool = False) -> bool:
    """Tell whether a colour is grey. With `loosely`, a grey with a tint counts too."""
    return _chroma(colour) < (_TINTED_GREY_CHROMA if loosely else _GREY_CHROMA)


def list_palettes(tiles: Sequence[Colour]) -> list[Palette]:
    """List the ways to read the three commonest colours of some tiles, the likeliest first."""
    dullest, *others = colours = sorted(_find_commonest(tiles), key=_chroma)
    is_dull = others and _chroma(dullest) < _DULL_SHARE * _chroma(others[0])
    palettes = []
    if len(colours) == 3 or is_dull or is_grey(dullest, loosely=True):
        palettes += _assign_meanings(others, dullest)
    if len(colours) < 3 and not is_grey(dullest):
        palettes += _assign_meanings(colours, None)
    return sorted(palettes, key=lambda palette: not palette.is_usual)


def _find_commonest(tiles: Sequence[Colour]) -> list[Colour]:
    groups = list[list[Colour]]()
    for tile in tiles:
        if near := [group for group in groups if dist(group[0], tile) < SAME_COLOUR]:
            near[0].append(tile)
        else:
            groups.append([tile])
    commonest = sorted(groups, key=len, reverse=True)[:3]
    return [tuple(np.median(group, axis=0).tolist()) for group in commonest]


def _assign_meanings(colours: Sequence[Colour], miss: Colour | None) -> list[Palette]:
    """List each way to read some colours as green and yellow, given the colour of a miss."""
    palettes = []
    for order in permutations([GREEN, YELLOW], len(colours)):
        meanings = dict(zip(colours, order, strict=True))
        palette = Palette(meanings | ({miss: MISS} if miss else {}), is_usual=False)
        if not colours:  # In some games, a word that is typed but not sent has grey tiles.
            is_usual = palette.has_nyts_grey
        elif miss:
            is_usual = _are_usual(meanings) and not _is_tinted(miss, len(colours))
        else:  # With no grey to compare, a dull yellow may be grey under a lamp.
            is_usual = _are_usual(meanings) and (len(colours) == 1 or _are_vivid(colours))
        palettes.append(palette._replace(is_usual=is_usual))
    return sorted(palettes, key=_measure_hue_error)


def _are_usual(meanings: dict[Colour, str]) -> bool:
    """Tell whether the colours mean what they do in the normal or the high-contrast theme."""
    if all(dist(one, _NYT_HIGH_CONTRAST[means]) < SAME_COLOUR for one, means in meanings.items()):
        return True
    hues = {means: _hue(colour) for colour, means in meanings.items()}
    chroma = min(map(_chroma, meanings))
    if len(hues) == 2:  # Side by side, they are told apart even in a lamp's light.
        is_in_order = hues[YELLOW] + _HUES_APART < hues[GREEN]
        is_in_range = hues[YELLOW] > _ORANGE_HUE and hues[GREEN] < _PLAIN_HUES[GREEN][1]
        is_yellow = hues[YELLOW] < _PLAIN_HUES[YELLOW][1] < hues[GREEN]
        return is_in_order and is_in_range and is_yellow and chroma > _GREY_CHROMA
    [(means, hue)] = hues.items()
    return _PLAIN_HUES[means][0] < hue < _PLAIN_HUES[means][1] and chroma > _PLAIN_CHROMA


def _are_vivid(colours: Sequence[Colour]) -> bool:
    return min(map(_chroma, colours)) > _PLAIN_CHROMA


def _is_tinted(miss: Colour, others: int) -> bool:
    """Tell whether the miss's grey is so tinted that the other colours may have shifted too."""
    return _chroma(miss) > _MOST_TINT[others] * max(miss)


def _measure_hue_error(palette: Palette) -> float:
    """Add up how far each colour's hue is from one that usually has its meaning."""
    usual = {
        GREEN: [sum(_PLAIN_HUES[GREEN]) / 2, _hue(_NYT_HIGH_CONTRAST[GREEN])],
        YELLOW: [sum(_PLAIN_HUES[YELLOW]) / 2, _hue(_NYT_HIGH_CONTRAST[YELLOW])],
    }
    return sum(
        min(abs(_hue(colour) - hue) for hue in usual[means])
        for colour, means in palette.meanings.items()
        if means != MISS
    )


def _hue(colour: Colour) -> float:
    return 360 * rgb_to_hsv(*colour)[0]


def _chroma(colour: Colour) -> float:
    return max(colour) - min(colour)
