"""The rows that were read in a picture, their doubts, and the player's corrections."""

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
    """A picture with no game that can be read. `cause` is worded to follow the picture's name."""

    def __init__(self, name: str, cause: str) -> None:
        super().__init__(name, cause)
        self.name = name
        self.cause = cause

    def __str__(self) -> str:
        return f"{self.name} {self.cause}"


class EmptyBoard(NoGame):
    """A picture of a whole board on which nothing has been played."""


class UnreadableBoard(NoGame):
    """A picture that seems to show a game, whose rows cannot be read."""


class Doubt(Enum):
    """What may keep a reading from being sure, in the order in which it is settled."""

    ROW = auto()  # some rows cannot be read
    COLOURS = auto()  # the colours are unusual, and nothing proves what they mean
    # A board has more rows than the game has turns, so boards may be missing.
    TOO_MANY_SLOTS = auto()
    MISSING_TOP = auto()  # the board ends too soon, so rows seem to be missing above
    CROPPED = auto()  # too few rows are in sight to tell whether any is missing

    @property
    def has_offer(self) -> bool:
        """True if the reading is probably right anyway, so that Enter or --yes accepts it."""
        return self in (Doubt.COLOURS, Doubt.CROPPED)


class Reading(NamedTuple):
    """The likeliest rows of one game in a picture."""

    name: str  # the picture's name, for messages
    guesses: tuple[str, ...]
    clues: tuple[tuple[str, ...], ...]  # one tuple for each board
    doubtful: tuple[int, ...] = ()  # the rows that are in doubt, counted from 0
    times: PictureTimes = PictureTimes()
    slots: int | None = None  # the rows in sight on a board, or None if none can be missing
    shows_end: bool = False  # the page is clear under the last empty slot
    is_bare: bool = False  # true if only played rows show, with clear page above and below them
    has_odd_colours: bool = False
    turns: int | None = None  # if the player says that the game has more than usual

    @property
    def rows(self) -> list[str]:
        """Each row as a command takes it, such as crane:bybbg."""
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
        """Return the first doubt that remains for a game with this turn limit, if any does."""
        if self.doubtful:
            return Doubt.ROW
        if self.has_odd_colours:
            return Doubt.COLOURS
        if self.slots in (None, turns):
            return None
        if turns and self.slots and self.slots > turns:
            return Doubt.TOO_MANY_SLOTS
        # A bare board is trusted, unless it may be a full board with just one row cropped off.
        if self.is_bare and not (turns and self.slots == turns - 1):
            return None
        return Doubt.MISSING_TOP if self.shows_end and turns else Doubt.CROPPED

    def without_doubt(self, doubt: Doubt) -> "Reading":
        """Return the reading with a doubt cleared, once the player has said that it is right."""
        if doubt is Doubt.COLOURS:
            return self._replace(has_odd_colours=False)
        return self._replace(
            slots=None, turns=self.slots if doubt is Doubt.TOO_MANY_SLOTS else None
        )

    def with_colours_in_doubt(self) -> "Reading":
        """Forget every colour, so that the player gives them row by row."""
        clues = tuple(tuple(UNKNOWN * len(clue) for clue in own) for own in self.clues)
        return self._replace(clues=clues, doubtful=tuple(range(len(self.guesses))))

    def with_row(self, row: int, guess: str, clues: Sequence[str]) -> "Reading":
        """Replace a row by what the player says it is.

        `clues` may be empty if the colours were read.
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
        """Make room for a row that the picture lacks, which is then in doubt."""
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
            # If the last row is taken out, its slot remains as an empty one. Any other row was
            # never a slot.
            slots=self.slots and self.slots - (row < len(self.guesses) - 1),
        )

    def refuse(self, doubt: Doubt, turns: int | None, *, has_flags: bool = False) -> WordlebotError:
        """Return the error for a doubt that nobody can be asked about. It lists the rows as read.

        With `has_flags`, it also names the command's option that would settle the doubt.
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
        """Raise an error if the picture was taken before a day, and so cannot show its puzzle."""
        if self.times.taken and (taken := max(moment.day for moment in self.times.taken)) < day:
            raise WordlebotError(
                f"that picture was taken on {taken}; to go on with it, run wordlebot PICTURE"
            )

    def check_boards(self, empty: Match) -> None:
        if (boards := len(self.clues)) != len(empty.boards):
            raise NoGame(self.name, f"shows {pluralize(boards, 'board')}, not {len(empty.boards)}")

    def to_match(self, empty: Match) -> Match:
        """Put a sure reading on empty boards. An answer that the word list lacks is added to it."""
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
    """Return the one game of a picture, or raise an error that gives the rows of each."""
    if len(readings) > 1:
        games = ", or ".join(" ".join(reading.rows) for reading in readings)
        raise UnreadableBoard(
            readings[0].name,
            f"shows {len(readings)} games; crop it to one, or give the rows of yours: {games}",
        )
    return readings[0]
