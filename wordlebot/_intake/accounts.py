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
    """An account of one game, with all that its source knows about its day.

    A table or `--date` states the `day`. A picture has `times` instead. Typed words have neither,
    and are taken for today's game.
    """

    account: Account
    setup: Setup  # its `day` is only a placeholder until the day is settled
    day: date | None = None
    times: PictureTimes | None = None
    may_replace: bool = False  # whether it may replace a different game of its day
    is_forced: bool = False  # whether it may even replace a shared result that it does not match
    name: str = ""  # the name of its picture, if it came from one
    line: int = 0  # its line, if it came from a table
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
    empty: Match  # the empty match that they are all played on
    path: Path | None = None  # the table or the folder, or None for a single game
    left_out: Sequence[LeftOut] = ()
    unit: str = "line"  # what messages call one game of the source
    is_export: bool = False  # true for wordlebot's own export, whose games are trusted as they are
    sender: str | None = None  # whose shares they are, if they are from a chat
    needs_consent: bool = False  # the player did not ask for these games to be recorded
    totals: Totals | None = None  # the NYT's totals, if the file has them

    @property
    def is_single(self) -> bool:
        """True for one game that the player gave. A fault in it is an error, and not a warning."""
        return self.path is None

    @property
    def origin(self) -> str:
        """The source to store with each saved game.

        For privacy, a chat's file name is not stored.
        """
        if self.sender is not None:
            return "a chat"
        return str(self.path.absolute()) if self.path else ""

    def with_leave_to_replace(self) -> "Batch":
        """Let each game take the place of a different one of its day, as `--force` says."""
        forced = [replace(one, may_replace=True, is_forced=True) for one in self.accounts]
        return replace(self, accounts=forced)
