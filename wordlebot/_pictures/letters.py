"""Recognises the letter on a tile, by comparing it with the capital letters of several fonts."""

from collections.abc import Sequence
from functools import cache
from io import BytesIO

import numpy as np
from PIL import Image, ImageFilter

from wordlebot._bundled_files import read_bundled_bytes
from wordlebot._game.letters import A_TO_Z
from wordlebot._game.vocabulary import Vocabulary
from wordlebot._pictures.layout import Lattice
from wordlebot._pictures.outlines import Pixels, sample_area

# Letters are compared at one standard size, given here in pixels. The box is larger than a capital,
# to leave room for accents and tails.
CAP_HEIGHT = 16
WIDTH = 28
HEIGHT = 26
SHAPES_FILE = "letter-shapes.png"

# Each font's letters are stretched to these relative widths, to resemble narrower and wider fonts.
_STRETCHES = 0.86, 1, 1.16
_SOFTNESS = ImageFilter.GaussianBlur(0.8)
# This detects a pop-up message over a tile. A row of pixels counts as covered if either of its ends
# differs from the tile's background by more than this fraction of the tile's strongest contrast.
_COVERED = 0.18
# A tile on which no letter's outline was found may be hidden, as by a pop-up message. It is ignored
# if its contrast is below `_FAINTEST_INK`, or if fewer than `_LEAST_INK` pixels have ink.
_FAINTEST_INK = 15
_LEAST_INK = 4
# A letter may be darker or lighter than its tile. So its brightness is taken to be whichever of
# these two percentiles of the tile's pixels is farther from the tile's background.
_INK_PERCENTILES = 2, 98

# Only the pixels within these distances of a tile's centre are compared with the letters. Each
# distance is a fraction of the spacing between tiles.
_INSIDE_X = 0.4
_INSIDE_Y = 0.38
# Even on a very short tile, the compared area reaches this many letter heights above and below the
# centre.
_LEAST_INSIDE_Y = 0.56


class Alphabet:
    """Reference images of each letter that a vocabulary uses.

    If the vocabulary ignores accents, the images of Á count as images of A.
    """

    def __init__(self, vocabulary: Vocabulary) -> None:
        capitals, shapes = _load_shapes()
        spelt = [vocabulary.spelling.read(capital) for capital in capitals]
        known = set(vocabulary.alphabet)
        known.update(A_TO_Z if "a" in known else ())
        self.letters = sorted(known.intersection(spelt))
        chosen = [[n for n, one in enumerate(spelt) if one == letter] for letter in self.letters]
        groups = [shapes[:, some].reshape(-1, WIDTH * HEIGHT) for some in chosen]
        groups = [group[group.any(axis=1)] for group in groups]  # a font may lack a letter
        self._shapes = np.concatenate([np.empty((0, WIDTH * HEIGHT), np.float32), *groups])
        self._squares = self._shapes**2
        self._firsts = np.cumsum([0, *map(len, groups)])[:-1]

    def compare(self, inks: Sequence[Pixels], seen: Sequence[Pixels]) -> Pixels:
        """Return how much each tile differs from each letter, from 0 (identical) to 1.

        `inks` holds each tile's image, and `seen` holds a mask of the pixels to compare in each.
        """
        mask = np.reshape(seen, (len(seen), -1))
        ink = np.reshape(inks, mask.shape) * mask
        both = (ink**2).sum(axis=1, keepdims=True) + mask @ self._squares.T
        distances = 1 - (2 * ink @ self._shapes.T + 1) / (both + 1)
        return np.asarray(np.minimum.reduceat(distances, self._firsts, axis=1))


class TileReader:
    """Compares the tiles of one picture with an alphabet's letters, caching each row's result."""

    def __init__(self, grey: Image.Image, alphabet: Alphabet) -> None:
        self._grey = grey
        self._alphabet = alphabet
        self._rows = dict[object, Pixels]()

    def compare(self, lattice: Lattice) -> Pixels:
        """Return how much each tile differs from each letter, indexed by row, column and letter."""
        return np.array([self._compare_row(lattice, row) for row in range(len(lattice.ys))])

    def _compare_row(self, lattice: Lattice, row: int) -> Pixels:
        columns = range(len(lattice.xs))
        key = lattice.xs, lattice.ys[row], *(lattice.letters.get((row, n)) for n in columns)
        if key not in self._rows:
            cuts = [_cut_ink(self._grey, lattice, row, column) for column in columns]
            self._rows[key] = self._alphabet.compare(*zip(*cuts, strict=True))
        return self._rows[key]


def _cut_ink(
    picture: Image.Image, lattice: Lattice, row: int, column: int
) -> tuple[Pixels, Pixels]:
    """Return a tile's letter as an image of the standard size, and a mask of its visible pixels.

    In the image, 0 is the tile's background and 1 is the letter's own colour.
    """
    box = lattice.letters.get((row, column))
    scale = lattice.letter_height / CAP_HEIGHT
    x = box.x if box else lattice.xs[column]
    y = lattice.ys[row]
    area = (
        x - scale * WIDTH / 2,
        y - scale * HEIGHT / 2,
        x + scale * WIDTH / 2,
        y + scale * HEIGHT / 2,
    )
    cut = np.asarray(
        sample_area(picture, area, (WIDTH, HEIGHT), Image.Resampling.HAMMING), np.float32
    )
    across = abs(np.arange(WIDTH) + 0.5 - WIDTH / 2) * scale
    down = (np.arange(HEIGHT) + 0.5 - HEIGHT / 2) * scale
    # Pixels near a tile's edge are left out, as they may belong to its border or its neighbour.
    inside_x = across < max(_INSIDE_X * lattice.step_x, box.width / 2 + scale if box else 0)
    inside_y = abs(down) < max(_INSIDE_Y * lattice.step_y, _LEAST_INSIDE_Y * lattice.letter_height)
    seen = np.outer(inside_y, inside_x)
    is_beside_letter = across > (box.width / 2 if box else 0) + scale
    is_under_letter = down > (CAP_HEIGHT / 2 + 1) * scale
    rim = seen & (is_beside_letter | is_under_letter[:, None])
    lower_rim = rim & (down > 0)[:, None]
    cut = cut - np.median(cut[lower_rim if lower_rim.any() else seen])
    if not box:
        # A line of pixels that does not have the tile's colour at both ends is probably covered by
        # one of the game's pop-up messages, so that line is left out.
        ends = abs(cut[:, inside_x][:, [0, -1]]).max(axis=1)
        is_covered = ends > _COVERED * max(abs(cut[seen]).max(), 1)
        seen &= (np.convolve(is_covered & inside_y, np.ones(3), "same") == 0)[:, None]
    strongest = max(np.percentile(cut[seen], _INK_PERCENTILES), key=abs) if seen.any() else 0
    ink = np.clip(cut / (strongest if abs(strongest) > 1 else np.inf), 0, 1) * seen
    if not box and (abs(strongest) < _FAINTEST_INK or ink.sum() < _LEAST_INK):
        return np.zeros_like(cut), np.zeros_like(cut)
    return _soften(Image.fromarray((255 * ink).astype(np.uint8))), seen.astype(np.float32)


def _soften(ink: Image.Image) -> Pixels:
    return np.asarray(np.asarray(ink.filter(_SOFTNESS), np.float32) / 255, np.float32)


@cache
def _load_shapes() -> tuple[str, Pixels]:
    """Return the capital letters, and their pixels indexed by font and letter."""
    with BytesIO(read_bundled_bytes(SHAPES_FILE)) as file:
        sheet = Image.open(file)
        capitals = str(sheet.info["capitals"])
        pixels = _soften(sheet)
    shapes = pixels.reshape(-1, HEIGHT, len(capitals), WIDTH).swapaxes(1, 2)
    centred = np.arange(WIDTH) - (WIDTH - 1) / 2
    styles = [
        shapes @ np.maximum(1 - abs(centred[:, None] - centred / stretch), 0).astype(np.float32)
        for stretch in _STRETCHES
    ]
    return capitals, np.concatenate(styles)
