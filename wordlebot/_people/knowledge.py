"""What players know after their guesses, for many games at once.

A set of letters is stored as an integer, with one bit for each of the 26 letters.
"""

from dataclasses import dataclass, fields
from functools import cached_property
from typing import Any

import numpy as np

from wordlebot._arrays import Ints
from wordlebot._game.vocabulary import USUAL_LENGTH

ALPHABET = 26
_PLACE_BITS = 5  # the number of binary digits needed to store one letter, from 0 to 25
_SHIFTS = np.arange(USUAL_LENGTH, dtype=np.uint64)[:, None] * np.uint64(_PLACE_BITS)
_LETTERS_SHIFT = np.uint64(USUAL_LENGTH * _PLACE_BITS)
_GREY, _GREEN = 0, 2  # the digits for these colours when a clue is written as a base-3 number


def unite(sets: Ints) -> Any:
    """Return the union of some sets of letters, along the first axis."""
    return np.bitwise_or.reduce(sets)


def _find_doubles(bits: Ints) -> Any:
    return unite(np.bitwise_or.accumulate(bits)[:-1] & bits[1:])


@dataclass(frozen=True, eq=False)
class LetterBits:
    """Words with their letters as numbers: a row for each position, and a column for each word."""

    letters: Ints  # from 0 for A to 25 for Z

    @cached_property
    def bits(self) -> Ints:
        return np.asarray(np.uint32(1) << self.letters.astype(np.uint32))

    @cached_property
    def held(self) -> Any:
        return unite(self.bits)

    @cached_property
    def doubled(self) -> Any:
        return _find_doubles(self.bits)

    @cached_property
    def different(self) -> Ints:
        """A copy of `letters` in which a word's repeated letters appear only once.

        Each later copy of a letter is replaced by 26, which stands for no letter.
        """
        earlier = np.bitwise_or.accumulate(np.vstack([0 * self.bits[0], self.bits[:-1]]))
        return np.where(earlier & self.bits, ALPHABET, self.letters)

    @cached_property
    def signature(self) -> Any:
        """Each word packed into one integer, so that one bit mask can test greens and yellows.

        The low bits hold the letter at each position, and the high bits hold the set of letters
        that the word contains.
        """
        return _sign(self.letters, self.held)


def _sign(letters: Ints, held: Ints) -> Any:
    return unite(letters.astype(np.uint64) << _SHIFTS) | held.astype(np.uint64) << _LETTERS_SHIFT


@dataclass(frozen=True, eq=False)
class Knowledge:
    """What the clues have shown. The last axis of each array has an entry for each game."""

    tried: Any
    present: Any
    twice: Any  # the set of letters that the answer is known to have at least twice
    once: Any  # the set of letters that the answer is known to have exactly once
    greens: Any  # for each position, its green letter (1 for A to 26 for Z), or 0 if unknown
    barred: Any  # for each place, the set of letters that are known not to be there

    @classmethod
    def at_start(cls, games: int) -> "Knowledge":
        nothing = np.zeros(games, np.uint32)
        by_place = np.zeros((USUAL_LENGTH, games), np.uint32)
        return cls(nothing, nothing, nothing, nothing, by_place, by_place)

    def __len__(self) -> int:
        return len(self.tried)

    def select(self, games: Ints) -> "Knowledge":
        return Knowledge(*(getattr(self, one.name).take(games, axis=-1) for one in fields(self)))

    def after(self, guesses: LetterBits, clues: Ints) -> "Knowledge":
        """Return what is known after one more guess in each game. `clues` are base-3 numbers."""
        colours = clues // 3 ** np.arange(USUAL_LENGTH)[::-1, None] % 3
        hits, misses = guesses.bits * (colours != _GREY), guesses.bits * (colours == _GREY)
        found = unite(hits)
        twice = _find_doubles(hits)
        return Knowledge(
            self.tried | guesses.held,
            self.present | found,
            self.twice | twice,
            self.once | (found & unite(misses) & ~twice),
            np.where(colours == _GREEN, guesses.letters + 1, self.greens),
            self.barred | guesses.bits * (colours != _GREEN),
        )

    @property
    def absent(self) -> Any:
        return self.tried & ~self.present

    def find_keepers(self, words: LetterBits) -> Any:
        """Return a mask of the words that keep a game's greens in place and use all its yellows.

        The mask has a row for each game and a column for each word.
        """
        is_green = self.greens > 0
        mask = _sign(is_green * (2**_PLACE_BITS - 1), self.present)
        wanted = _sign(np.where(is_green, self.greens - 1, 0), self.present)
        return (words.signature & mask[:, None]) == wanted[:, None]
