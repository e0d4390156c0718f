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

# These are distances between colours in RGB. Two tile colours within SAME_COLOUR stand for the
# same clue. Any two colours within SAME_SHADE are treated as identical.
SAME_COLOUR = 34
SAME_SHADE = 12

# A colour's chroma is the largest of its red, green and blue values minus the smallest. A colour
# counts as grey if its chroma is below this limit.
_GREY_CHROMA = 16
_TINTED_GREY_CHROMA = 45  # the chroma limit for a tinted grey, such as some games' blue-grey
# A board's dullest colour may stand for a miss even if it is not grey, provided that its chroma
# (colourfulness) is less than this fraction of the next dullest colour's.
_DULL_SHARE = 0.55
# A tile matches a palette colour only if they are close in RGB. The tolerance is this fraction of
# the highest chroma (colourfulness) in the palette.
_LEEWAY_SHARE = 0.4
_PLAIN_CHROMA = 35  # the least chroma (colourfulness) of an unmistakable green or yellow

# A board's colours count as unusual if the tint of its grey (chroma divided by brightness) exceeds
# this limit. The limit depends on whether the board has 1 or 2 colours besides grey.
_MOST_TINT = {1: 0.12, 2: 0.4}

# These are the ranges of hue, in degrees, that count as clearly green and clearly yellow.
_PLAIN_HUES = {GREEN: (80, 175), YELLOW: (36, 64)}
# On a board that also has a green, an orange with a hue above this counts as yellow. Orange alone
# is ambiguous, since high-contrast mode uses it in place of green.
_ORANGE_HUE = 15
_HUES_APART = 25

_NYT_GREYS = (58, 58, 60), (120, 124, 126)
_NYT_HIGH_CONTRAST = {GREEN: (245, 121, 58), YELLOW: (133, 192, 249)}


class Palette(NamedTuple):
    """The meaning of each tile colour in a picture: green, yellow or a miss."""

    meanings: dict[Colour, str]
    # True if the colours are like Wordle's normal or high-contrast ones. The meanings of any other
    # colours must be confirmed by the words on the board.
    is_usual: bool

    def read_tile(self, parts: Sequence[Colour | None]) -> str:
        """Classify a tile as green, yellow or a miss, from the colours of its top, bottom and rim.

        Return UNKNOWN if those colours disagree, or if none of them is in this palette.
        """
        meanings = {self._read_colour(part) for part in parts if part} - {UNKNOWN}
        return meanings.pop() if len(meanings) == 1 else UNKNOWN

    @property
    def has_nyts_grey(self) -> bool:
        return any(dist(ours, grey) < SAME_SHADE for ours in self.meanings for grey in _NYT_GREYS)

    def _read_colour(self, colour: Colour) -> str:
        nearest = min(self.meanings, key=lambda known: dist(known, colour))
        # The tolerance is smaller for dull colours. In a faded picture all colours are close, and a
        # single green tile could otherwise be taken for a grey one.
        leeway = max(_LEEWAY_SHARE * max(map(_chroma, self.meanings)), SAME_SHADE)
        return (
            self.meanings[nearest] if dist(nearest, colour) < min(leeway, SAME_COLOUR) else UNKNOWN
        )


def is_grey(colour: Colour, *, loosely: bool = False) -> bool:
    """Tell whether a colour is grey. With `loosely`, a grey with a tint counts too."""
    return _chroma(colour) < (_TINTED_GREY_CHROMA if loosely else _GREY_CHROMA)


def list_palettes(tiles: Sequence[Colour]) -> list[Palette]:
    """List the ways in which the tiles' commonest colours could mean green, yellow and a miss.

    At most three colours are considered. The likeliest way comes first.
    """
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
        # If every tile is grey, the row may not have been submitted, since some games draw such
        # rows in grey. So the tiles are trusted to be misses only if they have the NYT's own grey.
        if not colours:
            is_usual = palette.has_nyts_grey
        elif miss:
            is_usual = _are_usual(meanings) and not _is_tinted(miss, len(colours))
        # The board seems to have no grey. But grey tiles photographed in lamplight can look dull
        # yellow, so two colours are trusted only if both are vivid.
        else:
            is_usual = _are_usual(meanings) and (len(colours) == 1 or _are_vivid(colours))
        palettes.append(palette._replace(is_usual=is_usual))
    return sorted(palettes, key=_measure_hue_error)


def _are_usual(meanings: dict[Colour, str]) -> bool:
    """Tell whether the colours mean what they do in the normal or the high-contrast theme."""
    if all(dist(one, _NYT_HIGH_CONTRAST[means]) < SAME_COLOUR for one, means in meanings.items()):
        return True
    hues = {means: _hue(colour) for colour, means in meanings.items()}
    chroma = min(map(_chroma, meanings))
    # With both green and yellow on the board, their hues can be compared with each other. That
    # works even when lamplight has shifted them, so wider ranges are allowed.
    if len(hues) == 2:
        is_in_order = hues[YELLOW] + _HUES_APART < hues[GREEN]
        is_in_range = hues[YELLOW] > _ORANGE_HUE and hues[GREEN] < _PLAIN_HUES[GREEN][1]
        is_yellow = hues[YELLOW] < _PLAIN_HUES[YELLOW][1] < hues[GREEN]
        return is_in_order and is_in_range and is_yellow and chroma > _GREY_CHROMA
    [(means, hue)] = hues.items()
    return _PLAIN_HUES[means][0] < hue < _PLAIN_HUES[means][1] and chroma > _PLAIN_CHROMA


def _are_vivid(colours: Sequence[Colour]) -> bool:
    return min(map(_chroma, colours)) > _PLAIN_CHROMA


def _is_tinted(miss: Colour, others: int) -> bool:
    """Tell whether the grey tiles are so tinted that the other colours may be distorted too."""
    return _chroma(miss) > _MOST_TINT[others] * max(miss)


def _measure_hue_error(palette: Palette) -> float:
    """Add up how far a palette's green and yellow are, in hue, from Wordle's usual colours.

    Each is compared with both the normal and the high-contrast colour, and the nearer counts.
    """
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
