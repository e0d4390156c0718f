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


Requirements = frozenset[Requirement]  # fewer requirements allow more guesses


def add_requirements(requirements: Requirements, guess: Sequence[str], clue: int) -> Requirements:
    """Add what one row requires of later guesses.

    Only its green and yellow letters matter, so the result is cached by those.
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
    """Require each green in its place, and each letter as often as it is revealed."""
    anywhere = tuple(range(length))
    added = []
    places = compress(anywhere, _is_revealed(clue, length))
    for nth, (letter, place) in enumerate(zip(letters, places, strict=True)):
        added.append(Requirement(letter, letters[: nth + 1].count(letter), anywhere))
        if decode(clue, length)[place] == GREEN:
            added.append(Requirement(letter, 1, (place,)))
    return requirements.union(added)


class HardModeFilter:
    """A list of words that can be checked against requirements all at once."""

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
