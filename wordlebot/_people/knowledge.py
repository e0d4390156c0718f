"""What players know after their guesses, for many games at once. A set of letters is 26 bits."""

from dataclasses import dataclass, fields
from functools import cached_property
from typing import Any

import numpy as np

from wordlebot._arrays import Ints
from wordlebot._game.vocabulary import USUAL_LENGTH

ALPHABET = 26
_PLACE_BITS = 5  # enough for one letter's number
_SHIFTS = np.arange(USUAL_LENGTH, dtype=np.uint64)[:, None] * np.uint64(_PLACE_BITS)
_LETTERS_SHIFT = np.uint64(USUAL_LENGTH * _PLACE_BITS)
_GREY, _GREEN = 0, 2  # as digits of a clue's code


def unite(sets: Ints) -> Any:
    """Return the union of some sets of letters, along the first axis."""
    return np.bitwise_or.reduce(sets)


def _find_doubles(bits: Ints) -> Any:
    return unite(np.bitwise_or.accumulate(bits)[:-1] & bits[1:])


@dataclass(frozen=True, eq=False)
class LetterBits:
    """Words of A to Z as numbers, with a row for each place and a column for each word."""

    letters: Ints  # A is 0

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
        """The letters, with each repeat replaced by 26, which stands for no letter."""
        earlier = np.bitwise_or.accumulate(np.vstack([0 * self.bits[0], self.bits[:-1]]))
        return np.where(earlier & self.bits, ALPHABET, self.letters)

    @cached_property
    def signature(self) -> Any:
        """Each word as one number that holds its letters by place and its set of letters.

        A single mask can then test for greens and yellows together.
        """
        return _sign(self.letters, self.held)


def _sign(letters: Ints, held: Ints) -> Any:
    return unite(letters.astype(np.uint64) << _SHIFTS) | held.astype(np.uint64) << _LETTERS_SHIFT


@dataclass(frozen=True, eq=False)
class Knowledge:
    """What the clues have shown. The last axis of each array has an entry for each game."""

    tried: Any
    present: Any
    twice: Any  # the letters that the answer has twice
    once: Any  # the letters that it is known to have only once
    greens: Any  # for each place, the number of its green letter plus one, or else 0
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
        """Add a guess to each game, with the code of its clue."""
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
        """Mark, for each game, the words that keep its greens in place and use its yellows."""
        is_green = self.greens > 0
        mask = _sign(is_green * (2**_PLACE_BITS - 1), self.present)
        wanted = _sign(np.where(is_green, self.greens - 1, 0), self.present)
        return (words.signature & mask[:, None]) == wanted[:, None]
