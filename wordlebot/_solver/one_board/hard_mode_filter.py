"""Applies hard mode to a whole list of words at once. The rule is in `_game/hard_mode.py`."""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import compress
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from wordlebot._arrays import Ints
from wordlebot._game.clues import GREEN, MISS
from wordlebot._solver.scoring import count, decode, encode


class Requirement(NamedTuple):
    """A rule of hard mode: a guess must have `copies` of `letter` among these places.

    A green is a requirement of one copy in one place.
    """

    letter: str
    copies: int
    places: tuple[int, ...]


Requirements = frozenset[Requirement]  # all the rules of hard mode that a guess must obey


def add_requirements(requirements: Requirements, guess: Sequence[str], clue: int) -> Requirements:
    """Return `requirements` plus the hard-mode rules that one guess and its clue add.

    The grey letters of the guess add no rule. They are dropped before the cached call, so that more
    guesses share an entry in the cache.
    """
    letters = tuple(compress(guess, _is_revealed(clue, len(guess))))
    return _add_revealed_letters(requirements, letters, clue, len(guess))


@cache
def _is_revealed(clue: int, length: int) -> list[bool]:
    return [colour != MISS for colour in decode(clue, length)]


@lru_cache(20_000)
def _add_revealed_letters(
    requirements: Requirements, letters: tuple[str, ...], clue: int, length: int
) -> Requirements:
    """Add the hard-mode rules for a row whose green and yellow letters are `letters`.

    A later guess must keep each green letter in its place, and must have at least as many copies of
    each letter as `letters` does.
    """
    anywhere = tuple(range(length))
    added = []
    places = compress(anywhere, _is_revealed(clue, length))
    for nth, (letter, place) in enumerate(zip(letters, places, strict=True)):
        added.append(Requirement(letter, letters[: nth + 1].count(letter), anywhere))
        if decode(clue, length)[place] == GREEN:
            added.append(Requirement(letter, 1, (place,)))
    return requirements.union(added)


class HardModeFilter:
    """A list of words that can all be checked at once against the rules of hard mode."""

    def __init__(self, letters: Ints) -> None:
        self._letters = letters
        self._words_meeting: dict[Requirement, NDArray[np.bool_]] = {}

    def find_legal(self, requirements: Requirements) -> NDArray[np.bool_]:
        """Return a boolean mask of the words that meet every requirement."""
        words = np.ones(self._letters.shape[1], bool)
        for requirement in requirements:
            if requirement not in self._words_meeting:
                letter, copies, places = requirement
                found = self._letters.take(places, axis=0) == encode([letter])
                self._words_meeting[requirement] = count(found) >= copies
            words &= self._words_meeting[requirement]
        return words
