"""What a player can do to a game."""

from dataclasses import dataclass

from wordlebot._daily.pasted import Grid


@dataclass(frozen=True)
class Play:
    """Play a word, give clues, or both. Clues alone are for the word that is waiting for them."""

    word: str | None
    clues: tuple[str, ...] = ()


@dataclass(frozen=True)
class Pick:
    """Put a word of one's own in place of the proposal, without playing it yet."""

    word: str


@dataclass(frozen=True)
class Undo:
    """Take back the last thing done."""


@dataclass(frozen=True)
class Fix:
    """Change a row's word, its clue on one board, or both."""

    row: int  # from 0, as is the board
    word: str | None
    clue: str | None
    board: int = 0


@dataclass(frozen=True)
class Accept:
    """Take one of the repairs on offer."""

    offer: int  # from 0


@dataclass(frozen=True)
class Skip:
    """Ask for another proposal."""


@dataclass(frozen=True)
class Climb:
    """Ask for the next hint: about one board, or else about the one with the fewest words."""

    board: int | None = None


@dataclass(frozen=True)
class Paste:
    """Add friends' grids."""

    grids: tuple[Grid, ...]


@dataclass(frozen=True)
class UseGrids:
    """Let the coach use the grids that it holds back."""


@dataclass(frozen=True)
class DropGrids:
    """Take back all the grids."""


Action = Play | Pick | Undo | Fix | Accept | Skip | Climb | Paste | UseGrids | DropGrids
