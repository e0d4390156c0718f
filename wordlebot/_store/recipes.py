"""The options that describe a vocabulary."""

import os
from dataclasses import dataclass, replace
from pathlib import Path

from wordlebot._store import bundled, shelf


@dataclass(frozen=True)
class Recipe:
    """How to make a vocabulary. Saved games store these fields by name."""

    words: str = bundled.NYT  # a name or a path
    guesses: str | None = None
    length: int | None = None
    turns: int | None = None
    fold_accents: bool = False
    keep_letters: str = ""
    history: bool = True
    word_column: str | None = None
    weight_column: str | None = None
    boards: int = 1
    sequence: bool = False
    first_edition: bool = False  # a file is spelled as release 1.0 did, for the games that it saved

    @property
    def is_nyt(self) -> bool:
        """Whether these are the words and the one board of the NYT's puzzle."""
        return self.words.lower() == bundled.NYT and self.boards == 1

    @property
    def uses_history(self) -> bool:
        return self.is_nyt and self.history

    def anchored(self) -> "Recipe":
        """The same recipe, from whatever folder it is followed."""
        return replace(
            self, words=anchored(self.words), guesses=self.guesses and anchored(self.guesses)
        )


def anchored(source: str, base: Path = Path()) -> str:
    """A name as it is stored, or a path in full."""
    if source.lower() in (*shelf.BUILT_IN, *shelf.names()):
        return source.lower()
    return str((base / os.path.expanduser(source)).absolute())  # noqa: PTH111 (Path's own raises)
