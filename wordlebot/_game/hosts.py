"""Hosts give the clues. When the player reads them off another screen, there is none."""

from collections.abc import Iterable
from typing import NamedTuple, Protocol

from wordlebot._game.clues import COLOURS, GREEN, YELLOW, clue_for, partition
from wordlebot._game.game import Game


class Host(Protocol):
    """Whoever knows what colours a guess gets."""

    def give_clue(self, guess: str, board: Game, index: int) -> str:
        """Colour a guess on one board, which has this index in its match."""


class SecretHost(NamedTuple):
    """A host with an answer for each board."""

    answers: tuple[str, ...]

    def give_clue(self, guess: str, board: Game, index: int) -> str:
        return clue_for(guess, self.answers[index])


class AbsurdleHost:
    """A host with no answer. It puts off the end for as long as it can."""

    def give_clue(self, guess: str, board: Game, index: int) -> str:
        return absurdle_clue(guess, board.candidates)


def absurdle_clue(guess: str, candidates: Iterable[str]) -> str:
    """Choose the clue that keeps the most candidates. There must be at least one.

    >>> absurdle_clue("batch", ["batch", "catch", "hatch"])
    'BGGGG'
    """
    groups = partition(candidates, guess)
    return min(groups, key=lambda clue: (-len(groups[clue]), generosity(clue)))


def generosity(clue: str) -> tuple[int, int, list[int]]:
    """Rank a clue by its greens, its yellows, and then its colours from the left.

    Among clues that keep equally many words, Absurdle gives the least generous.
    """
    return clue.count(GREEN), clue.count(YELLOW), [COLOURS.index(colour) for colour in clue]
