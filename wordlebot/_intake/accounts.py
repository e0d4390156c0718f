"""What a source says of its games, before anything is settled or stored."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date
from pathlib import Path
from typing import NamedTuple

from wordlebot._game.evidence import Account
from wordlebot._game.match import Match
from wordlebot._habits.stats import Totals
from wordlebot._people.grids import PastedGrids
from wordlebot._pictures.times import PictureTimes
from wordlebot._play.setup import Setup


@dataclass(frozen=True, eq=False)
class DatedAccount:
    """An account of one game, with all that its source knows of its day.

    A table or `--date` states the `day`. A picture has `times` instead, and typed words that have
    neither are meant as today's game.
    """

    account: Account
    setup: Setup  # whose day means nothing yet
    day: date | None = None
    times: PictureTimes | None = None
    may_replace: bool = False  # whether it may take the place of a different game of its day
    is_forced: bool = False  # and even of a game without words whose grid it does not fit
    name: str = ""  # of its picture
    line: int = 0  # of its table
    hard: bool | None = None  # None if the source does not say
    grids: PastedGrids = ()
    used_grids: bool = False
    is_finished: bool = True
    is_cropped: bool = False  # its picture may lack the first rows

    @property
    def label(self) -> str:
        """What to call it in a message."""
        return self.name or "this game"


class LeftOut(NamedTuple):
    """A game that is not recorded: the name of its picture or its line in a table, and why."""

    place: str | int
    cause: str

    @classmethod
    def of(cls, dated: DatedAccount, cause: object) -> "LeftOut":
        return cls(dated.name or dated.line, str(cause))


@dataclass(frozen=True)
class Batch:
    """The games of one source, which are all of one series."""

    accounts: Sequence[DatedAccount]
    empty: Match  # their boards and words
    path: Path | None = None  # of the table or the folder
    left_out: Sequence[LeftOut] = ()
    unit: str = "line"  # what each game is in its source, for messages
    is_export: bool = False  # from another home, whose record is taken as it stands
    sender: str | None = None  # whose shares they are, if they are from a chat
    needs_consent: bool = False  # the player did not ask for these games to be recorded
    totals: Totals | None = None  # that came with the games

    @property
    def is_single(self) -> bool:
        """True for one game that the player gave. A fault in it is an error, and not a warning."""
        return self.path is None

    @property
    def origin(self) -> str:
        """What a saved game notes of where it came from. Not even the name of a chat is kept."""
        if self.sender is not None:
            return "a chat"
        return str(self.path.absolute()) if self.path else ""

    def with_leave_to_replace(self) -> "Batch":
        """Let each game take the place of a different one of its day, as `--force` says."""
        forced = [replace(one, may_replace=True, is_forced=True) for one in self.accounts]
        return replace(self, accounts=forced)
