"""What a player can do to a game."""

from typing import NamedTuple

from wordlebot._daily.pasted import Grid


class Play(NamedTuple):
    """Play a word, give clues, or both. Clues alone are for the word that is waiting for them."""

    word: str | None
    clues: tuple[str, ...] = ()


class Pick(NamedTuple):
    """Put a word of one's own in place of the proposal, without playing it yet."""

    word: str


class Undo(NamedTuple):
    """Take back the last thing done."""


class Fix(NamedTuple):
    """Change a row's word, its clue on one board, or both."""

    row: int  # from 0, as is the board
    word: str | None
    clue: str | None
    board: int = 0


class Accept(NamedTuple):
    """Take one of the repairs on offer."""

    offer: int  # from 0


class Skip(NamedTuple):
    """Ask for another proposal."""


class Climb(NamedTuple):
    """Ask for the next hint: about one board, or else about the one with the fewest words."""

    board: int | None = None


class Paste(NamedTuple):
    """Add friends' grids."""

    grids: tuple[Grid, ...]


class UseGrids(NamedTuple):
    """Let the coach use the grids that it holds back."""


class DropGrids(NamedTuple):
    """Take back all the grids."""


Action = Play | Pick | Undo | Fix | Accept | Skip | Climb | Paste | UseGrids | DropGrids
