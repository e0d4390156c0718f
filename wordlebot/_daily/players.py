"""How people choose their guesses: familiar words, few plurals, and common letters to open with.

The constants were chosen on half of the puzzles in a file of real grids, and on simulated players
who open badly. benchmarks/grids.py measures them on the other half.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain

import numpy as np

from wordlebot._daily.chats import WIDTH
from wordlebot._solver.scoring import (
    Floats,
    Ints,
    Scorer,
    all_green,
    code_of,
    encode,
    score_all,
    tally,
)

_OBSCURE_RANK = 4_000  # a word this far down the list comes to mind half as often
_PLURAL = 0.15  # how often a plural is tried, next to another word: people know it will not win
_OPENER_TASTE = 14  # how strongly openers favour common letters
_LATER_TASTE = 1  # and how weakly later guesses do
_PLACES_WORTH = 0.3  # what a likely green adds to a likely letter
_WHIMS = 0.15  # the share of openers that are chosen like any later guess

_ROUGH_OPENERS = 250  # ten thousand answers take a twentieth of a second
_BLOCK = 128  # answers at a time, which fit the processor's cache


@dataclass(frozen=True, eq=False)
class Players:
    """The words that people know, and the chance of each as a first guess and as a later one."""

    words: Sequence[str]
    first: Floats
    later: Floats

    @cached_property
    def clues(self) -> Ints:
        """A row for each word as the answer, and a column for each as the guess."""
        return Scorer(encode(self.words)).rows(self.words, np.arange(len(self.words)))

    @cached_property
    def clues_by_guess(self) -> Ints:
        """The same table on its side. Look-ups along a row are several times as fast."""
        turned = np.empty_like(self.clues)
        for block in _blocks(len(turned)):
            turned[:, block] = self.clues[block].T
        return turned


def players_of(words: Sequence[str]) -> Players:
    """Players who know these words, which run from the most familiar."""
    letters, ranks = encode(words), np.arange(len(words))
    plural = np.array([word.endswith("s") and not word.endswith("ss") for word in words])
    familiar = shares(np.where(plural, _PLURAL, 1) / (1 + (ranks / _OBSCURE_RANK) ** 2))
    promise = _promise(letters, familiar)
    later = shares(familiar * np.exp(_LATER_TASTE * promise))
    first = (1 - _WHIMS) * shares(familiar * np.exp(_OPENER_TASTE * promise)) + _WHIMS * later
    return Players(words, first, later)


def row_chances(rows: Sequence[str], habit: Floats, clues: Iterable[Ints]) -> Floats:
    """For each row, the chance that a guess made by `habit` gets it from each answer.

    `clues` holds, for each answer, the clue of every guess in the habit.
    """
    codes, size = np.array([code_of(row) for row in rows], int), all_green(WIDTH) + 1
    return np.array([tally(each, habit, size)[codes] for each in clues]).T


def rough_opening_chances(rows: Sequence[str], answers: Sequence[str], players: Players) -> Floats:
    """Like `row_chances` for first rows, but from a few openers, so that any answers will do."""
    tried, chances = sample(players.first, _ROUGH_OPENERS)
    openers = encode([players.words[opener] for opener in tried])[:, None, :]
    tables = (score_all(openers, encode(answers[b])[:, :, None]) for b in _blocks(len(answers)))
    return row_chances(rows, chances, chain.from_iterable(tables))


def sample(chances: Floats, size: int) -> tuple[Ints, Floats]:
    """At most `size` indices, drawn at even steps, and the chance that each stands for."""
    running = chances.cumsum()
    step = running[-1] / size
    drawn = running.searchsorted((np.arange(size) + 0.5) * step)
    drawn = drawn[np.diff(drawn, prepend=-1) > 0]
    # What is likelier than a step is sure to be drawn, and so stands only for itself.
    return drawn, np.maximum(chances[drawn], step)


def shares(weights: Floats) -> Floats:
    return np.asarray(weights / weights.sum())


def _promise(letters: Ints, answers: Floats) -> Floats:
    """How many different letters of each word to expect in the answer, and a bonus for greens."""
    promise = np.zeros(len(answers))
    for letter in set(letters.ravel().tolist()):
        places = letters == letter
        anywhere = places.any(axis=0)
        promise += anywhere * (anywhere @ answers) + _PLACES_WORTH * (places @ answers) @ places
    return promise


def _blocks(size: int) -> Iterator[slice]:
    return (slice(start, start + _BLOCK) for start in range(0, size, _BLOCK))
