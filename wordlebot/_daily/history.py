"""Which words have been answers."""

from collections.abc import Mapping
from dataclasses import dataclass

LAST_BUNDLED = 1563


@dataclass(frozen=True)
class History:
    dated: Mapping[int, str]  # by puzzle number
    bundled: frozenset[str] = frozenset()  # of puzzles 0 to LAST_BUNDLED, in no known order

    def before(self, number: int) -> "History":
        """What could be known on the day of a puzzle. Inside its range, the bundle would tell."""
        dated = {n: word for n, word in self.dated.items() if n < number}
        return History(dated, self.bundled if number > LAST_BUNDLED else frozenset())

    def missing(self, number: int) -> list[int]:
        """The puzzles before this one whose answers are not known."""
        first = LAST_BUNDLED + 1 if self.before(number).bundled else 0
        return [n for n in range(first, number) if n not in self.dated]

    @property
    def latest(self) -> int:
        return max([LAST_BUNDLED, *self.dated])

    @property
    def undated(self) -> frozenset[str]:
        return self.bundled.difference(w for n, w in self.dated.items() if n <= LAST_BUNDLED)
