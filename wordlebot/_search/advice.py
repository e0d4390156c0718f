"""What the bot has to say about a game."""

from collections.abc import Callable
from dataclasses import dataclass

Progress = Callable[[int, int], None]  # is told how much is done, and out of how much


def silently(done: int, total: int) -> None:
    """The `Progress` of work that nobody watches."""


@dataclass(frozen=True)
class Suggestion:
    """A guess, and what to expect of it."""

    word: str
    expected_guesses: float  # this one and all later ones
    win_chance: float
    groups: int  # how many different clues it can get
    largest_group: int


@dataclass(frozen=True)
class Advice:
    """The best guesses found, the best first."""

    suggestions: tuple[Suggestion, ...]
    proven: bool  # that no guess is better than the first

    @property
    def guess(self) -> str:
        return self.suggestions[0].word
