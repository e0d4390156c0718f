"""What the bot has to say about a game."""

from dataclasses import dataclass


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
