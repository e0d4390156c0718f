"""Explains why no game was found in a picture: an empty board or a share grid, for example."""

from collections.abc import Iterator, Sequence

import numpy as np
from PIL import Image

from wordlebot._game.vocabulary import LENGTHS
from wordlebot._pictures.frames import is_empty_board
from wordlebot._pictures.layout import Lattice, find_lattices, is_spaced_like_letters
from wordlebot._pictures.letters import TileReader
from wordlebot._pictures.outlines import Box
from wordlebot._pictures.reading import EmptyBoard, NoGame, UnreadableBoard
from wordlebot._pictures.words import Speller

_KEYBOARDS = "qwertyuiop asdfghjkl zxcvbnm azertyuiop qsdfghjklm wxcvbn qwertzuiop yxcvbnm"
# This many letters in keyboard order, such as "asdf", suggest that a row is part of a keyboard.
_KEYS_IN_A_ROW = 4
_SQUARE = 0.15  # a tile counts as square if its aspect ratio is within this of 1
# If the margin beside a board is narrower than this many tiles, a column may have been cropped off.
_LEAST_MARGIN = 0.9
_LEAST_BOARD_HEIGHT = 60  # in pixels; only a taller shape can be taken for a whole board


def is_keyboard(rows: Sequence[str]) -> bool:
    """Tell whether any row has four letters in keyboard order, such as "qwer" or "asdf"."""
    parts = (
        row[start : start + _KEYS_IN_A_ROW]
        for row in rows
        for start in range(len(row) - _KEYS_IN_A_ROW + 1)
    )
    return any(part in _KEYBOARDS for part in parts)


def explain_picture(
    name: str,
    image: Image.Image,
    reader: TileReader,
    shapes: Sequence[Box],
    runs: Sequence[list[Box]],
    speller: Speller,
) -> NoGame:
    """Return the error for a picture in which no board was found, with the likely cause."""
    length = speller.vocabulary.length
    turns = speller.vocabulary.max_turns
    tiles = [run for run in runs if len(run) == length and _are_tiles(run)]
    if any(is_empty_board(image, one) for one in _list_grids(shapes, tiles, length, turns)):
        return EmptyBoard(name, "shows an empty board")
    for other in (n for n in LENGTHS if n != length):
        whole = [run for run in runs if len(run) == other]
        for lattice in find_lattices(shapes, whole, other) if len(whole) > 1 else ():
            if _has_rows_of_letters(lattice, reader, speller):
                if other < length and not _has_margins(lattice, image):
                    return UnreadableBoard(name, "has a board that seems to be cut off at the side")
                return NoGame(name, f"seems to have words of {other} letters; add --length {other}")
    if len(tiles) > 1:
        return NoGame(name, "has tiles but no upright letters that I can read; is it a share grid?")
    return NoGame(name, "shows no board that I can read")


def _are_tiles(run: Sequence[Box]) -> bool:
    are_square = all(abs(box.width / box.height - 1) < _SQUARE for box in run)
    return are_square and not is_spaced_like_letters(run)


def _list_grids(
    shapes: Sequence[Box], tiles: Sequence[list[Box]], length: int, turns: int
) -> Iterator[Lattice]:
    """Yield each grid of positions at which a whole board of empty tiles might lie."""
    for first in tiles:
        in_line = (run for run in tiles if abs(run[0].x - first[0].x) < first[0].width / 4)
        ys = sorted({run[0].y for run in in_line if run[0].y >= first[0].y})
        step_x = first[1].x - first[0].x
        if len(ys) > 1 and ys[1] - ys[0] > step_x / 2:
            steps = round((ys[-1] - ys[0]) / (ys[1] - ys[0]))
            step_y = (ys[-1] - ys[0]) / steps
            rows = tuple(ys[0] + row * step_y for row in range(turns))
            yield Lattice(tuple(box.x for box in first), rows, 0, {}, step_y)
    # If the tiles' outlines nearly touch, the whole board is found as a single shape. So each large
    # shape with a board's proportions is tried too.
    for box in shapes:
        step_x, step_y = box.width / length, box.height / turns
        if box.height > _LEAST_BOARD_HEIGHT and abs(step_x / step_y - 1) < _SQUARE:
            xs = box.x + step_x * (np.arange(length) - (length - 1) / 2)
            ys = (box.y + step_y * (np.arange(turns) - (turns - 1) / 2)).tolist()
            yield Lattice(tuple(xs.tolist()), tuple(ys), 0, {}, step_y)


def _has_rows_of_letters(lattice: Lattice, reader: TileReader, speller: Speller) -> bool:
    if len(lattice.ys) < 2 or len(lattice.letters) < len(lattice.xs) * len(lattice.ys):
        return False
    rows = reader.compare(lattice)
    words = list(map(speller.read_letters, rows))
    # A grid of identical marks, such as dots, reads as one repeated letter and must be rejected.
    is_varied = len(set("".join(words))) >= len(lattice.xs)
    return all(map(speller.has_letters, rows)) and is_varied and not is_keyboard(words)


def _has_margins(lattice: Lattice, image: Image.Image) -> bool:
    margin = min(lattice.xs[0], image.width - lattice.xs[-1]) / lattice.step_x
    return margin > 0.5 + _LEAST_MARGIN
