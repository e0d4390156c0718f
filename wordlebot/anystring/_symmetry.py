"""Renaming letters and shuffling places changes nothing, so one state can stand for many."""

from functools import lru_cache
from itertools import permutations
from typing import NamedTuple

import numpy as np

from wordlebot._solver.scoring import Ints
from wordlebot.anystring._state import ALPHABET, LAYOUTS, PLACES, State

_SHUFFLES = list(permutations(PLACES))
_MOVED = (np.array(LAYOUTS)[:, None, None] >> np.array(_SHUFFLES) & 1) @ (1 << np.array(PLACES))


class Frame(NamedTuple):
    """A standard state, and how to get back from it to the real one."""

    state: State
    letters: str  # the real letter for each standard letter
    places: tuple[int, ...]  # the real place for each standard place

    def real(self, standard: str) -> str:
        tiles = [""] * len(standard)
        for place, letter in zip(self.places, standard, strict=True):
            tiles[place] = self.letters[ALPHABET.index(letter)]
        return "".join(tiles)

    def then(self, inner: "Frame") -> "Frame":
        """The way back from a frame that was made inside this one."""
        letters = inner.letters.translate(self.letters.rjust(ord("z") + 1))  # indexed by code
        return Frame(inner.state, letters, tuple([self.places[place] for place in inner.places]))


def standardised(state: State) -> Frame:
    standard, shuffle, moved = _best_shuffle(tuple(sorted(state)))
    options = [moved[options] for options in state]
    order = sorted(range(len(state)), key=options.__getitem__, reverse=True)
    return Frame(standard, "".join([ALPHABET[letter] for letter in order]), shuffle)


@lru_cache(20_000)
def _best_shuffle(letters: State) -> tuple[State, tuple[int, ...], dict[int, int]]:
    """Of the 120 shuffles, the one whose sorted options come first."""
    kinds = sorted(set(letters))
    images = np.array([_images(options) for options in kinds])
    # Tagging options with their number of letters lets equal letters be sorted as one.
    tagged = images * 32 + [[letters.count(options)] for options in kinds]
    best = int(np.lexsort(np.sort(tagged, axis=0))[0])
    moved = dict(zip(kinds, images[:, best].tolist(), strict=True))
    return tuple(sorted(map(moved.__getitem__, letters), reverse=True)), _SHUFFLES[best], moved


@lru_cache(20_000)
def _images(options: int) -> Ints:
    """A letter's options under each shuffle."""
    return np.asarray((1 << _MOVED[[m for m in LAYOUTS if options >> m & 1]]).sum(axis=0))
