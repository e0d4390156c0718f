"""The rows that were read in a picture, and the player's corrections to them."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from wordlebot._game.evidence import Account
from wordlebot._game.match import Match
from wordlebot._messages import WordlebotError, pluralize
from wordlebot._pictures.times import PictureTimes


class NoGame(WordlebotError):
    """A picture with no game that can be read."""

    def __init__(self, name: str, cause: str) -> None:
        super().__init__(name, cause)
        self.name, self.cause = name, cause

    def __str__(self) -> str:
        return f"{self.name} {self.cause}"


class UnreadableBoard(NoGame):
    """A picture that seems to show a game, whose rows cannot all be read."""


class Reading(NamedTuple):
    """The likeliest rows of a picture."""

    name: str  # of the picture, for messages
    guesses: tuple[str, ...]
    clues: tuple[tuple[str, ...], ...]  # of each board, with a ? for a hidden colour
    doubtful: tuple[int, ...]  # rows, counted from 0
    times: PictureTimes = PictureTimes()

    @property
    def rows(self) -> list[str]:
        """Each row as a command takes it, such as crane:bybbg."""
        return [
            f"{guess}:{','.join(own[row] for own in self.clues if row < len(own)).lower()}"
            for row, guess in enumerate(self.guesses)
        ]

    def with_row(self, row: int, guess: str, clues: Sequence[str]) -> "Reading":
        """Settle a row as the player says it is."""
        boards = [board for board, own in enumerate(self.clues) if row < len(own)]
        if len(clues) != len(boards):
            raise WordlebotError(f"write the row as WORD:{','.join(['CLUE'] * len(boards))}")
        given = dict(zip(boards, clues, strict=True))
        return Reading(
            self.name,
            (*self.guesses[:row], guess, *self.guesses[row + 1 :]),
            tuple(
                (*own[:row], given[board], *own[row + 1 :]) if board in given else own
                for board, own in enumerate(self.clues)
            ),
            tuple(other for other in self.doubtful if other != row),
            self.times,
        )

    @property
    def account(self) -> Account:
        self.check_is_sure()
        return Account(self.guesses, self.clues)

    def check_is_sure(self) -> None:
        if self.doubtful:
            numbers = ", ".join(str(row + 1) for row in self.doubtful)
            raise WordlebotError(
                f"I am not sure of row{'s' * (len(self.doubtful) > 1)} {numbers} of {self.name}; "
                f"mend what I read, and give it in the picture's place: {' '.join(self.rows)}"
            )

    def check_is_not_before(self, day: date) -> None:
        """Raise an error if the picture was taken before a day, and so cannot show its puzzle."""
        if self.times.taken and (taken := max(moment.day for moment in self.times.taken)) < day:
            raise WordlebotError(
                f"that picture was taken on {taken}; to go on with it, run wordlebot PICTURE"
            )

    def check_boards(self, empty: Match) -> None:
        if (boards := len(self.clues)) != len(empty.boards):
            raise NoGame(self.name, f"shows {pluralize(boards, 'board')}, not {len(empty.boards)}")

    def to_match(self, empty: Match) -> Match:
        """Put the rows on empty boards, whose list need not have the answers."""
        self.check_boards(empty)
        self.check_is_sure()
        match = empty.with_rows(self.guesses, self.clues)
        found = [board.turns[-1].guess for board in match.boards if board.solved]
        return match.with_vocabulary(match.vocabulary.with_unlisted_answers(tuple(found)))
