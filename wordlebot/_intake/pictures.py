"""Reads the games in one screenshot or in a folder of screenshots, so that they can be saved."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import replace
from datetime import date
from functools import partial
from pathlib import Path
from typing import NamedTuple

from wordlebot._game.match import Match
from wordlebot._intake.accounts import Batch, DatedAccount, LeftOut
from wordlebot._intake.player import Player
from wordlebot._messages import WordlebotError
from wordlebot._pictures.reader import read_file
from wordlebot._pictures.reading import Doubt, NoGame, Reading, UnreadableBoard
from wordlebot._play.setup import Setup
from wordlebot._user_files.paths import walk_pictures

ReadPicture = tuple[Path, Reading | WordlebotError]


class Album(NamedTuple):
    """The finished games in some pictures, and what became of the other pictures."""

    batch: Batch  # the finished games, with any that could not be read in `batch.left_out`
    # The names of the pictures that were skipped, grouped by the reason, such as "shows an
    # unfinished game".
    passed_over: dict[str, list[str]]
    faults: list[str]  # an error message for each file that could not be opened


def settle_rows(reading: Reading, empty: Match, player: Player) -> Reading:
    """Have the player confirm or correct whatever could not be read for certain in a picture."""
    reading.check_boards(empty)
    while doubt := reading.find_doubt(empty.turn_limit):
        reading = player.settle_doubt(reading, doubt, empty)
    return reading


def take_reading(reading: Reading, setup: Setup, empty: Match, day: date | None) -> DatedAccount:
    """Return the game read from a picture, together with the evidence for its date.

    The caller must first settle any doubtful rows. If the player gave a `day`, this game may
    replace the game that is saved for that day.
    """
    return DatedAccount(
        reading.account,
        setup,
        day,
        reading.times,
        may_replace=bool(day),
        name=reading.name,
        is_finished=reading.to_match(empty).outcome.is_over,
    )


def list_pictures(folder: Path) -> list[Path]:
    """List the pictures in a folder and its subfolders. Raise an error if there are none."""
    paths = [Path(parent, name) for parent, names in walk_pictures(folder) for name in names]
    if not (pictures := list(filter(Path.is_file, paths))):
        raise WordlebotError(f"{folder} has no pictures")
    return pictures


def read_pictures(paths: Sequence[Path], empty: Match) -> Iterator[ReadPicture]:
    """Read pictures on all cores. Yield each path in order, with its rows or with an error."""
    from wordlebot._workers import count_cores, map_in_processes  # needed only for several pictures

    read = partial(_try_to_read, empty)
    with closing(map_in_processes(read, paths, count_cores())) as results:
        yield from zip(paths, results, strict=True)


def gather_album(folder: Path, read: Sequence[ReadPicture], setup: Setup, empty: Match) -> Album:
    """Sort the pictures of a folder into finished games and the rest."""
    accounts = []
    left_out = []
    faults = []
    passed_over = defaultdict[str, list[str]](list)
    for path, result in read:
        name = str(path.relative_to(folder))
        if isinstance(result, UnreadableBoard):
            left_out.append(LeftOut(name, f"it {result.cause}"))
        elif isinstance(result, NoGame):
            passed_over[result.cause].append(name)
        elif isinstance(result, WordlebotError):
            faults.append(str(result))
        elif (doubt := result.find_doubt(empty.turn_limit)) not in (None, Doubt.CROPPED):
            left_out.append(LeftOut(name, "I am not sure of its rows; give it to me by itself"))
        elif (dated := take_reading(result._replace(slots=None), setup, empty, None)).is_finished:
            accounts.append(replace(dated, name=name, is_cropped=bool(doubt)))
        else:
            passed_over["shows an unfinished game"].append(name)
    games = dict[object, DatedAccount]()
    for dated in sorted(accounts, key=_rank_evidence):
        first = games.setdefault(dated.account, dated)
        if first is not dated:
            passed_over["shows the same game as another"].append(dated.name)
            games[dated.account] = replace(first, is_cropped=first.is_cropped and dated.is_cropped)
    batch = Batch(list(games.values()), empty, folder, left_out, unit="picture")
    return Album(batch, dict(passed_over), faults)


def _rank_evidence(dated: DatedAccount) -> tuple[bool, date, int]:
    """Return a sort key that puts first the picture with the best evidence for its game's day.

    Pictures that record when they were taken come before those that do not. Within each group the
    earliest comes first, since a later picture of the same game may be a forwarded copy.
    """
    taken, saved = dated.times or ((), None)
    moment = taken[0] if taken else saved
    if not moment:
        return True, date.max, 0
    return not taken, moment.day, 24 if moment.hour is None else moment.hour


def _try_to_read(empty: Match, path: Path) -> Reading | WordlebotError:
    try:
        reading, *others = read_file(path, empty.vocabulary)
        if others:
            raise UnreadableBoard(reading.name, "shows more than one game; give it to me by itself")
        reading.check_boards(empty)
        if not (reading.doubtful or reading.has_odd_colours):
            reading._replace(slots=None).to_match(empty)  # raises an error for invalid rows
    except WordlebotError as error:
        return error
    return reading
