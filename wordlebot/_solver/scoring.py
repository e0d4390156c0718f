"""Computes the clues of many words at once, with numpy.

A clue is encoded as a number in base three, with a digit for each tile: 0 for grey, 1 for yellow
and 2 for green. A list of words is an array of code points, with a column for each word.
"""

from collections.abc import Sequence
from functools import cache, lru_cache, reduce
from itertools import starmap
from threading import Lock
from typing import Any

import numpy as np
from numpy.typing import NDArray

from wordlebot._arrays import Ints
from wordlebot._game.clues import COLOURS
from wordlebot._game.letters import tiles

_PART_CACHE_CELLS = 30_000_000
# Letters of several code points get one-point stand-ins from this private-use range of Unicode.
_PRIVATE_USE = 0xF0000
_stand_ins: dict[str, str] = {}
_stand_ins_lock = Lock()


def encode(words: Sequence[str]) -> Ints:
    """Return the words' code points, with a row for each place and a column for each word."""
    points = np.frombuffer(_one_point_per_tile("".join(words)).encode("utf-32-le"), np.uint32)
    return points.reshape(len(words), -1).T.astype(np.min_scalar_type(points.max()), order="C")


def _one_point_per_tile(text: str) -> str:
    """Return the text with exactly one code point for each tile.

    A letter that takes several code points, such as one with a combining accent, is replaced by a
    code point from Unicode's private-use range.
    """
    if len(found := tiles(text)) == len(text):
        return text
    with _stand_ins_lock:
        for tile in found:
            if len(tile) > 1 and tile not in _stand_ins:
                _stand_ins[tile] = chr(_PRIVATE_USE + len(_stand_ins))
    return "".join(_stand_ins.get(tile, tile) for tile in found)


def all_green(length: int) -> int:
    return int(3**length - 1)


@cache
def code_of(clue: str) -> int:
    return int("".join(str(COLOURS.index(colour)) for colour in clue), 3)


@cache
def decode(code: int, length: int) -> str:
    return "".join(COLOURS[code // 3**place % 3] for place in reversed(range(length)))


def score_all(guesses: Ints, answers: Ints) -> Ints:
    """Return the code of the clue for each guess and answer.

    The first axis of both arrays is the place in the word. The other axes are broadcast.
    """
    loose = guesses != answers
    codes = np.zeros(loose.shape[1:], np.min_scalar_type(all_green(len(loose))))
    for place, letter in enumerate(guesses):
        spare = count((answers == letter) & loose)
        taken = count((guesses[:place] == letter) & loose[:place])
        green = ~loose[place]
        codes *= 3
        codes += green
        codes += green | (spare > taken)
    return codes


def count(marks: NDArray[np.bool_]) -> Any:
    """Count the true values along the first axis, ten times as fast as `marks.sum`."""
    return np.add.reduce(marks.view(np.uint8), dtype=np.uint8)


class Scorer:
    """A list of guesses, ready to be scored against any answers.

    A tile's colour depends only on where its own letter occurs in the guess and the answer. So a
    guess's base-three clue code against ARRAY is the sum of its codes against three one-letter
    parts: A..A., .RR.. and ....Y. A few hundred parts make up every answer, so their codes are
    cached instead of a full table of clues.
    """

    def __init__(self, guesses: Ints) -> None:
        self._guesses = guesses
        room = _PART_CACHE_CELLS // guesses.shape[1]
        self._part = lru_cache(room)(self._score_part)
        self._places_of = lru_cache(room // 8 + 1)(self._find_letter)

    def rows(self, answers: Sequence[str], columns: Ints) -> Ints:
        """Return a table of clue codes, with a row for each answer and a column for each guess.

        `columns` holds the indexes of the guesses to include.
        """
        dtype = np.min_scalar_type(all_green(len(self._guesses)))
        table = np.empty((len(answers), len(columns)), dtype)
        for row, answer in zip(table, answers, strict=True):
            places: dict[str, int] = {}
            for place, letter in enumerate(tiles(answer)):
                places[letter] = places.get(letter, 0) | 1 << place
            reduce(np.add, starmap(self._part, places.items())).take(columns, out=row, mode="clip")
        return table

    def _score_part(self, letter: str, places: int) -> Ints:
        return np.asarray(_colourings(places, len(self._guesses)).take(self._places_of(letter)))

    def _find_letter(self, letter: str) -> Ints:
        """Return a bit mask for each guess, which marks the places where it has the letter."""
        found = self._guesses == ord(_one_point_per_tile(letter))
        return np.asarray(sum(row * np.uint16(1 << place) for place, row in enumerate(found)))


@lru_cache(500)
def _colourings(places: int, length: int) -> Ints:
    """Return a lookup table of what one letter contributes to a clue's code.

    `places` is a bit mask of where the answer has the letter. The table is indexed by a bit mask
    of where the guess has the letter.
    """
    ways = np.arange(2**length) >> np.arange(length)[:, None] & 1
    return score_all(ways, np.where(ways[:, [places]], 1, -1))
