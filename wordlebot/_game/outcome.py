"""Whether a game has ended, and how."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from wordlebot._game.clues import ends_in_win
from wordlebot._game.variants import Variant


class Ending(Enum):
    """The ways in which a game can end, and `UNFINISHED` for one that has not."""

    UNFINISHED = auto()
    WON = auto()
    OUT_OF_TURNS = auto()  # lost, but the player may play on to find the word
    FOUND_LATE = auto()  # lost, and then played on until it was solved
    REVEALED = auto()  # lost, and the answer has been revealed
    GAVE_UP = auto()


class Outcome(NamedTuple):
    """How a game ended, and how many guesses were played."""

    ending: Ending
    guesses: int

    @property
    def score(self) -> int | None:
        """The number of guesses if the game was won within its turns, and otherwise None."""
        return self.guesses if self.ending is Ending.WON else None

    @property
    def is_over(self) -> bool:
        """True once the game is won or lost."""
        return self.ending is not Ending.UNFINISHED

    @property
    def is_solved(self) -> bool:
        """True if every word was found, in time or not."""
        return self.ending in (Ending.WON, Ending.FOUND_LATE)

    @property
    def can_go_on(self) -> bool:
        """True if the player may add another row."""
        return self.ending in (Ending.UNFINISHED, Ending.OUT_OF_TURNS)


def find_outcome(
    variant: Variant,
    clues: Sequence[Sequence[str]],
    turn_limit: int | None,
    *,
    has_host: bool = False,
    gave_up: bool = False,
) -> Outcome:
    """Work out the outcome from the clues of each board.

    A turn counts as used only when every unsolved board has its clue for that turn. If the boards
    are played in sequence, only the current board needs one.

    >>> from wordlebot._game.variants import Wordle
    >>> find_outcome(Wordle(), [["BGG", "GGG"]], 6).score
    2
    >>> find_outcome(Wordle(), [["BGG", "GGG"]], 1).ending
    <Ending.FOUND_LATE: 4>
    """
    guesses = max(map(len, clues))
    if all(map(ends_in_win, clues)):
        in_time = turn_limit is None or guesses <= turn_limit
        return Outcome(Ending.WON if in_time else Ending.FOUND_LATE, guesses)
    if gave_up:
        return Outcome(Ending.GAVE_UP, guesses)
    in_view = variant.open_boards([n for n, rows in enumerate(clues) if not ends_in_win(rows)])
    if turn_limit is None or any(len(clues[board]) < turn_limit for board in in_view):
        return Outcome(Ending.UNFINISHED, guesses)
    return Outcome(Ending.REVEALED if has_host else Ending.OUT_OF_TURNS, guesses)
