"""Decides whether to offer to fetch missing past answers, and remembers the player's reply."""

from contextlib import suppress
from dataclasses import dataclass
from datetime import date

from wordlebot._daily.calendar import puzzle_on
from wordlebot._messages import Warn, WordlebotError
from wordlebot._record.record import Record
from wordlebot._storage import StoredFile, folder

_WORTH_FETCHING = 31  # wordlebot offers to fetch past answers when more than this many are missing


def find_gap_to_mention(record: Record, day: date) -> list[int]:
    """List the puzzles before `day` whose answers are unknown, if we should offer to fetch them.

    The list is empty if only a few answers are missing, or if the player has already replied to
    that offer.
    """
    missing = record.load_history(puzzle_on(day)).missing_before(puzzle_on(day))
    if len(missing) <= _WORTH_FETCHING:
        return []
    with suppress(WordlebotError):
        if (replies := _file().load()) and replies.fetch_answers is not None:
            return []
    return missing


def remember_reply(wants_them: bool, warn: Warn) -> None:
    try:
        with _file().load_for_update(warn):
            _file().save(_Replies(wants_them))
    except WordlebotError as error:
        warn(f"{error}; I may ask again")


@dataclass(frozen=True)
class _Replies:
    fetch_answers: bool | None = None


def _file() -> StoredFile[_Replies]:
    return StoredFile(folder("data") / "replies.json", _Replies)
