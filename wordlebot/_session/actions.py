"""What a player can do to a game."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Play:
    """Give clues: for this word, or else for the one that is waiting for them."""

    word: str | None
    clues: tuple[str, ...]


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


Action = Play | Pick | Undo | Fix | Accept
