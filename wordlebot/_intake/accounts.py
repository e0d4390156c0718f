"""Games as they were read from typed words, a file or pictures, before they are checked."""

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
from wordlebot._record.saved_games import SavedGame

CHAT_ORIGIN = "a chat"  # saved as the source of a game from a chat, instead of a file path


@dataclass(frozen=True, eq=False)
class DatedAccount:
    """One game as it was typed or read from a file, with the evidence for the day it was played.

    `day` is set if a table or `--date` states the day. For a screenshot, `times` says when it was
    taken and saved. A typed game may have neither, and is then assumed to be today's.
    """

    account: Account
    # The options that the game was played with. `setup.day` is a placeholder until the real day has
    # been worked out.
    setup: Setup
    day: date | None = None
    times: PictureTimes | None = None
    may_replace: bool = False  # whether it may replace a different game saved for the same day
    # True with --force. The game may then replace even a saved score or emoji grid that contradicts
    # its guesses.
    is_forced: bool = False
    name: str = ""  # the file name of the screenshot, if the game came from one
    line: int = 0  # the game's line number, if it came from a table
    hard: bool | None = None  # whether it was played in hard mode, or None if that is not stated
    grids: PastedGrids = ()
    used_grids: bool = False
    is_finished: bool = True
    is_cropped: bool = False  # true if its screenshot is cropped, so the first rows may be missing

    @property
    def label(self) -> str:
        """The name for this game in a message: its picture's name, or else "this game"."""
        return self.name or "this game"


class LeftOut(NamedTuple):
    """A game that was not saved, and the reason.

    `place` identifies the game, by the name of its picture or by its line number in a table.
    """

    place: str | int
    cause: str

    @classmethod
    def of(cls, dated: DatedAccount, cause: object) -> "LeftOut":
        return cls(dated.name or dated.line, str(cause))


@dataclass(frozen=True)
class Batch:
    """The games that were read from one source, such as a table, a folder or typed words.

    All of them use the same word list and the same variant of Wordle.
    """

    accounts: Sequence[DatedAccount]
    empty: Match  # the blank boards on which each game's guesses are replayed
    path: Path | None = None  # the file or folder that was read, or None for a single game
    left_out: Sequence[LeftOut] = ()
    unit: str = "line"  # the noun for one game in messages, such as "line" or "picture"
    # True if wordlebot itself exported the file. Its games then skip the checks of the word list
    # and of hard mode.
    is_export: bool = False
    sender: str | None = None  # the person who posted the results, if they are from a chat
    # The saved games to remove, because an earlier chat import mistook someone else for the player.
    mistaken: Sequence[SavedGame] = ()
    # True if wordlebot found these games in the screenshots folder, and so must ask before saving.
    needs_consent: bool = False
    totals: Totals | None = None  # the player's NYT statistics, if the file has them

    @property
    def is_single(self) -> bool:
        """True if the batch is one typed game or one screenshot, and not a table or a folder.

        A problem with a single game raises an error. In a table, it causes only a warning.
        """
        return self.path is None

    @property
    def origin(self) -> str:
        """Where the games came from, to be saved with each: a full path, "a chat" or "".

        For privacy, a chat's file name is not stored.
        """
        if self.sender is not None:
            return CHAT_ORIGIN
        return str(self.path.absolute()) if self.path else ""

    def with_leave_to_replace(self) -> "Batch":
        """Return the batch with each game allowed to replace its day's saved game (--force)."""
        forced = [replace(one, may_replace=True, is_forced=True) for one in self.accounts]
        return replace(self, accounts=forced)
