"""The rows that were read from a picture, what is uncertain in them, and ways to correct them."""

from collections.abc import Sequence
from datetime import date
from enum import Enum, auto
from typing import NamedTuple

from wordlebot._game.clues import clue_for, ends_in_win
from wordlebot._game.evidence import Account
from wordlebot._game.match import Match
from wordlebot._messages import WordlebotError, pluralize
from wordlebot._pictures.times import PictureTimes

UNKNOWN = "?"  # stands for a letter or a colour that cannot be read


class NoGame(WordlebotError):
    """The error for a picture in which no game can be read.

    The message is `name` followed by `cause`, as in "shot.png" and "shows an empty board".
    """

    def __init__(self, name: str, cause: str) -> None:
        super().__init__(name, cause)
        self.name = name
        self.cause = cause

    def __str__(self) -> str:
        return f"{self.name} {self.cause}"


class EmptyBoard(NoGame):
    """The error for a picture of a board on which nothing has been played."""


class UnreadableBoard(NoGame):
    """The error for a picture that seems to show a game, but whose rows cannot be read."""


class Doubt(Enum):
    """The reasons why a game read from a picture may be wrong, in the order they are checked."""

    ROW = auto()  # some rows cannot be read
    COLOURS = auto()  # the tiles' colours are unusual, so it is unclear which is green or yellow
    # A board has more rows than the game should have turns. The picture may show only some of the
    # boards of a larger game, such as Quordle.
    TOO_MANY_SLOTS = auto()
    # The bottom of the board is visible but there are too few rows, so some seem cut off at the
    # top.
    MISSING_TOP = auto()
    CROPPED = auto()  # only part of the board is visible, so a played row may be missing

    @property
    def has_offer(self) -> bool:
        """True if the rows as read are probably right despite this doubt.

        The player can then accept them by pressing Enter, or with --yes.
        """
        return self in (Doubt.COLOURS, Doubt.CROPPED)


class Reading(NamedTuple):
    """The guesses and colours of one game as read from a picture, and any doubts about them."""

    name: str  # the picture's name, for messages
    guesses: tuple[str, ...]
    clues: tuple[tuple[str, ...], ...]  # for each board, the colours of each of its rows
    doubtful: tuple[int, ...] = ()  # the rows that are in doubt, counted from 0
    times: PictureTimes = PictureTimes()
    # This is the number of rows visible on a board, both played and empty. It is None if there is
    # no need to check for missing rows, as when the player has confirmed them.
    slots: int | None = None
    shows_end: bool = False  # true if the board ends in an empty row, with only background below
    # True if the game seems to be a Wordle clone that draws only the played rows. The board has no
    # empty rows, only background above and below, and no tiles in the NYT's shade of grey.
    is_bare: bool = False
    has_odd_colours: bool = False
    turns: int | None = None  # the turn limit, if the player confirmed a higher one than usual

    @property
    def rows(self) -> list[str]:
        """Each row in the form that the command line accepts, such as crane:bybbg."""
        return [
            f"{guess}:{','.join(own[row] for own in self.clues if row < len(own)).lower()}"
            for row, guess in enumerate(self.guesses)
        ]

    @property
    def is_solved(self) -> bool:
        return all(map(ends_in_win, self.clues))

    @property
    def account(self) -> Account:
        return Account(self.guesses, self.clues)

    def find_doubt(self, turns: int | None) -> Doubt | None:
        """Return the first reason to doubt these rows, or None. `turns` is the turn limit."""
        if self.doubtful:
            return Doubt.ROW
        if self.has_odd_colours:
            return Doubt.COLOURS
        if self.slots in (None, turns):
            return None
        if turns and self.slots and self.slots > turns:
            return Doubt.TOO_MANY_SLOTS
        # A board with no empty rows and only background above and below is assumed to be complete.
        # But if it is one row short of the turn limit, it may have been cropped.
        if self.is_bare and not (turns and self.slots == turns - 1):
            return None
        return Doubt.MISSING_TOP if self.shows_end and turns else Doubt.CROPPED

    def without_doubt(self, doubt: Doubt) -> "Reading":
        """Return a copy without this doubt, for when the player has confirmed what was read."""
        if doubt is Doubt.COLOURS:
            return self._replace(has_odd_colours=False)
        return self._replace(
            slots=None, turns=self.slots if doubt is Doubt.TOO_MANY_SLOTS else None
        )

    def with_colours_in_doubt(self) -> "Reading":
        """Return a copy with every colour unknown, so that the player is asked for each row."""
        clues = tuple(tuple(UNKNOWN * len(clue) for clue in own) for own in self.clues)
        return self._replace(clues=clues, doubtful=tuple(range(len(self.guesses))))

    def with_row(self, row: int, guess: str, clues: Sequence[str]) -> "Reading":
        """Return a copy in which one row has the word and the colours that the player gave.

        If `clues` is empty, a solved board gets the row's colours from its answer, and an unsolved
        board keeps the colours that were read.
        """
        boards = [board for board, own in enumerate(self.clues) if row < len(own)]
        clues = clues or [self._infer_clue(board, row, guess) for board in boards]
        if len(clues) != len(boards) or UNKNOWN in "".join(clues):
            raise WordlebotError(f"write the row as WORD:{','.join(['CLUE'] * len(boards))}")
        given = dict(zip(boards, clues, strict=True))
        return self._replace(
            guesses=(*self.guesses[:row], guess, *self.guesses[row + 1 :]),
            clues=tuple(
                (*own[:row], given[board], *own[row + 1 :]) if board in given else own
                for board, own in enumerate(self.clues)
            ),
            doubtful=tuple(other for other in self.doubtful if other != row),
        )

    def with_new_row(self, row: int) -> "Reading":
        """Return a copy with an unknown row inserted, for a guess that the picture lacks."""
        blank = UNKNOWN * len(self.clues[0][0])
        moved = (other + (other >= row) for other in self.doubtful)
        return self._replace(
            guesses=(*self.guesses[:row], blank, *self.guesses[row:]),
            clues=tuple(
                own if row >= len(own) and ends_in_win(own) else (*own[:row], blank, *own[row:])
                for own in self.clues
            ),
            doubtful=tuple(sorted([row, *moved])),
            slots=self.slots and self.slots + 1,
        )

    def without_row(self, row: int) -> "Reading":
        """Take out a row that the player says was never played."""
        if len(self.guesses) == 1:
            raise EmptyBoard(self.name, "shows an empty board")
        return self._replace(
            guesses=(*self.guesses[:row], *self.guesses[row + 1 :]),
            clues=tuple((*own[:row], *own[row + 1 :]) for own in self.clues),
            doubtful=tuple(other - (other > row) for other in self.doubtful if other != row),
            # `slots` counts the board's rows, played or empty. A false last guess was really an
            # empty row, so it still counts. A false earlier guess was not part of the board.
            slots=self.slots and self.slots - (row < len(self.guesses) - 1),
        )

    def refuse(self, doubt: Doubt, turns: int | None, *, has_flags: bool = False) -> WordlebotError:
        """Return the error to raise when the player cannot be asked to settle a doubt.

        The message lists the rows as they were read. With `has_flags`, it also names any
        command-line option that would settle the doubt.
        """
        rows = "rows" if self.doubtful[1:] else "row"
        numbers = ", ".join(str(row + 1) for row in self.doubtful)
        causes = {
            Doubt.ROW: f"I am not sure of {rows} {numbers} of {self.name}",
            Doubt.COLOURS: f"I am not sure what the colours of {self.name} mean",
            Doubt.TOO_MANY_SLOTS: f"{self.tell_size()}, but such a game has {turns} turns",
            Doubt.MISSING_TOP: f"a row seems to be missing at the top of {self.name}",
            Doubt.CROPPED: f"I cannot see the whole board in {self.name}, so a row may be missing",
        }
        cure = "mend what I read, and give it in the picture's place"
        if has_flags and doubt.has_offer:
            cure = f"add --yes if this is right, or else {cure}"
        elif has_flags and doubt is Doubt.TOO_MANY_SLOTS:
            cure = f"if no board is missing, add --turns {self.slots}. I read"
        return WordlebotError(f"{causes[doubt]}; {cure}: {' '.join(self.rows)}")

    def tell_size(self) -> str:
        return f"{self.name} shows {pluralize(len(self.clues), 'board')} of {self.slots} rows"

    def check_is_not_before(self, day: date) -> None:
        """Raise an error if the picture was taken before `day`, too early to show its puzzle."""
        if self.times.taken and (taken := max(moment.day for moment in self.times.taken)) < day:
            raise WordlebotError(
                f"that picture was taken on {taken}; to go on with it, run wordlebot PICTURE"
            )

    def check_boards(self, empty: Match) -> None:
        if (boards := len(self.clues)) != len(empty.boards):
            raise NoGame(self.name, f"shows {pluralize(boards, 'board')}, not {len(empty.boards)}")

    def to_match(self, empty: Match) -> Match:
        """Play these rows on the empty match `empty`, or raise an error if any doubt remains.

        A winning word that is not in the word list is added to the list.
        """
        self.check_boards(empty)
        if doubt := self.find_doubt(empty.turn_limit):
            raise self.refuse(doubt, empty.turn_limit)
        match = empty.with_rows(self.guesses, self.clues)
        found = [board.turns[-1].guess for board in match.boards if board.solved]
        return match.with_vocabulary(match.vocabulary.with_unlisted_answers(tuple(found)))

    def _infer_clue(self, board: int, row: int, guess: str) -> str:
        own = self.clues[board]
        last = len(own) - 1
        if ends_in_win(own) and row < last and last not in self.doubtful:
            return clue_for(guess, self.guesses[last])
        return own[row]


def pick_only_game(readings: Sequence[Reading]) -> Reading:
    """Return a picture's only game. If it has several, raise an error that lists their rows."""
    if len(readings) > 1:
        games = ", or ".join(" ".join(reading.rows) for reading in readings)
        raise UnreadableBoard(
            readings[0].name,
            f"shows {len(readings)} games; crop it to one, or give the rows of yours: {games}",
        )
    return readings[0]
