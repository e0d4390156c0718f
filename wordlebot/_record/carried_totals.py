"""Stores the statistics (games, wins and streaks) that a player has copied from the NYT."""

from datetime import date, timedelta

from wordlebot._daily.calendar import FIRST_DAY
from wordlebot._game.vocabulary import TURNS
from wordlebot._habits.stats import Totals
from wordlebot._messages import BadOption, Warn, WordlebotError, ignore
from wordlebot._record.record import Record
from wordlebot._storage import StoredFile, folder, move_to_bin

MOST_GAMES = 10**5


def load_totals(warn: Warn) -> Totals | None:
    return _file().load_or_warn(warn, "those totals are left out")


def carry_over_totals(
    record: Record,
    played: int,
    wins: dict[int, int],
    streak: int,
    longest: int | None,
    day: date | None,
) -> Totals:
    """Store the statistics that the player has copied from the NYT, as they stood on `day`.

    `day` defaults to today if today's game is already saved, and otherwise to yesterday.
    """
    today = record.today
    won = sum(wins.values())
    longest = streak if longest is None else longest
    day = day or (today if record.has_played_puzzle(today) else today - timedelta(1))
    if not streak <= longest <= won <= played:
        raise BadOption(
            f"these cannot be: {played} played, {won} won, and streaks of {streak} and {longest}"
        )
    if not FIRST_DAY <= day <= today:
        raise BadOption(f"--date must be from {FIRST_DAY} to today, not {day}")
    with (file := _file()).lock():
        if file.path.exists():
            raise WordlebotError("totals are already carried over; --remove takes them back")
        file.save(totals := Totals(day, played, won, streak, longest, wins))
    return totals


def adopt_totals(totals: Totals, warn: Warn) -> bool:
    """Store the player's NYT totals (games, wins and streaks) from an imported file.

    Totals that are already stored are never replaced. Return True if the new ones were stored.
    """
    with (file := _file()).lock():
        if not file.path.exists() and _is_sound(totals):
            file.save(totals)
            return True
    if load_totals(warn) != totals:
        warn("the totals that the file carries over from the NYT are not used")
    return False


def has_totals() -> bool:
    return _file().path.exists()


def remove_totals() -> Totals | None:
    """Move the player's NYT totals (games, wins and streaks) to the folder of removed files.

    Return the totals, or None if their file is damaged.
    """
    with (file := _file()).lock():
        if not file.path.exists():
            raise WordlebotError("no totals are carried over")
        file.check_not_newer()
        totals = load_totals(ignore)
        move_to_bin(file.path, folder("data") / "removed")
    return totals


def _file() -> StoredFile[Totals]:
    return StoredFile(folder("data") / "totals.json", Totals, is_sound=_is_sound)


def _is_sound(totals: Totals) -> bool:
    streaks = totals.current_streak, totals.max_streak
    counts = totals.played, totals.won, *streaks, *totals.distribution.values()
    is_possible = totals.through >= FIRST_DAY and all(n in TURNS for n in totals.distribution)
    return is_possible and all(0 <= count <= MOST_GAMES for count in counts)
