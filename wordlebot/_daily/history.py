"""Which words have been answers."""

from collections.abc import Mapping
from dataclasses import dataclass


@dataclass(frozen=True)
class History:
    """The answers that are known."""

    dated: Mapping[int, str]  # by puzzle number

    def before(self, number: int) -> "History":
        """What could be known on the day of a puzzle."""
        return History({n: word for n, word in self.dated.items() if n < number})

    def missing(self, number: int) -> list[int]:
        """The puzzles before this one whose answers are not known."""
        return [n for n in range(number) if n not in self.dated]

    @property
    def latest(self) -> int:
        return max(self.dated, default=0)
