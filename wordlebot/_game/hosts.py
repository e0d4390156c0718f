"""A host colours the guesses in a game that wordlebot runs itself.

A game has no host when the player copies its clues from another screen.
"""

from collections.abc import Iterable
from typing import NamedTuple, Protocol

from wordlebot._game.clues import COLOURS, GREEN, YELLOW, clue_for, partition
from wordlebot._game.game import Game


class Host(Protocol):
    """Anything that can say what clue a guess gets."""

    def give_clue(self, guess: str, board: Game, index: int) -> str:
        """Colour a guess on one board. `index` is the number of that board in its match, from 0."""


class SecretHost(NamedTuple):
    """Colours guesses against a fixed, secret answer for each board."""

    answers: tuple[str, ...]

    def give_clue(self, guess: str, board: Game, index: int) -> str:
        return clue_for(guess, self.answers[index])


class AbsurdleHost:
    """A host with no fixed answer. It always gives the clue that leaves the most words."""

    def give_clue(self, guess: str, board: Game, index: int) -> str:
        return absurdle_clue(guess, board.candidates)


def absurdle_clue(guess: str, candidates: Iterable[str]) -> str:
    """Return the clue for `guess` that leaves the most candidates possible, as Absurdle does.

    `candidates` must not be empty.

    >>> absurdle_clue("batch", ["batch", "catch", "hatch"])
    'BGGGG'
    """
    groups = partition(candidates, guess)
    return min(groups, key=lambda clue: (-len(groups[clue]), generosity(clue)))


def generosity(clue: str) -> tuple[int, int, list[int]]:
    """Return a sort key for how much a clue gives away.

    The key compares the number of greens, then the number of yellows, and then the colours from the
    left. Among clues that leave equally many words, Absurdle gives the clue with the lowest key.
    """
    return clue.count(GREEN), clue.count(YELLOW), [COLOURS.index(colour) for colour in clue]
