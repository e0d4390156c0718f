"""Which day a screenshot is of, and the games in a folder of them."""

from collections import Counter
from collections.abc import Callable, Mapping
from contextlib import closing, suppress
from datetime import date
from functools import partial
from pathlib import Path
from typing import NamedTuple

from wordlebot._daily.calendar import FIRST_DAY, day_of, puzzle_on
from wordlebot._game.match import Match
from wordlebot._messages import Progress, WordlebotError
from wordlebot._pictures.names import find_named_day, list_pictures
from wordlebot._pictures.reader import read_file
from wordlebot._pictures.reading import NoGame, Reading
from wordlebot._play.setup import Setup
from wordlebot._record.record import Record
from wordlebot._workers import count_cores, map_in_processes


class Dating(NamedTuple):
    """What is known of a picture's day."""

    day: date | None  # if its answer shows it
    offer: date | None  # from the file's name or time, which is no fact; it may rival `day`


class Questions(NamedTuple):
    """How to ask the player. Each raises an error if nobody can be asked."""

    settle_rows: Callable[[Reading], Reading]
    ask_for_day: Callable[[Reading, date | None], date]  # is told the day to offer


class Album(NamedTuple):
    """The finished games in a folder of pictures."""

    games: dict[date, Reading]
    passed_over: Counter[str]  # by what they are


def list_known_answers(record: Record, setup: Setup) -> Mapping[int, str]:
    return record.load_history(puzzle_on(record.today) + 1).answers if setup.uses_history else {}


def find_day(reading: Reading, known: Mapping[int, str], today: date) -> Dating:
    """Find the day whose answer a picture shows.

    Answers come again, so a file that is named for a day with no known answer may be of that day.
    """
    named = hint = find_named_day(path := Path(reading.name))
    with suppress(OSError, ValueError, OverflowError):
        hint = named or date.fromtimestamp(path.stat().st_mtime)
    hint = hint if hint and FIRST_DAY <= hint <= today else None
    days = [day_of(puzzle) for puzzle, answer in known.items() if answer == reading.answer]
    near = [day for day in days if hint and abs((day - hint).days) <= 1]
    may_be_repeat = named and hint and not near and puzzle_on(named) not in known
    if len(near or days) == 1 and not may_be_repeat:
        is_in_doubt = hint and not near and puzzle_on(hint) not in known
        return Dating((near or days)[0], hint if is_in_doubt else None)
    return Dating(None, hint)


def read_folder(folder: Path, empty: Match, progress: Progress) -> list[Reading | WordlebotError]:
    """Read every picture, on all cores."""
    paths, results = list_pictures(folder), []
    read = partial(_try_to_read, empty)
    with closing(map_in_processes(read, paths, count_cores())) as outcomes:
        for result in outcomes:
            results.append(result)
            progress(len(results), len(paths))
    return results


def gather_games(
    results: list[Reading | WordlebotError],
    record: Record,
    setup: Setup,
    empty: Match,
    ask: Questions,
) -> Album:
    """Give each finished game its day. Two shots of one game count once."""
    album, known, seen = Album({}, Counter()), list_known_answers(record, setup), set()
    for result in results:
        try:
            if isinstance(result, NoGame):
                album.passed_over["with no game"] += 1
            elif isinstance(result, WordlebotError):
                raise result
            elif not (reading := ask.settle_rows(result)).to_match(empty).outcome.is_over:
                album.passed_over["unfinished"] += 1
            elif (rows := (reading.guesses, reading.clues)) in seen:
                album.passed_over["of a game that another shows"] += 1
            else:
                day, offer = find_day(reading, known, record.today)
                day = day or ask.ask_for_day(reading, offer)
                if (other := album.games.setdefault(day, reading)) is not reading:
                    raise WordlebotError(f"{reading.name} and {other.name} are both of {day}")
                seen.add(rows)
        except WordlebotError as error:
            record.warn(str(error))
            album.passed_over["named above"] += 1
    return album


def _try_to_read(empty: Match, path: Path) -> Reading | WordlebotError:
    try:
        return read_file(path, empty.vocabulary)
    except WordlebotError as error:
        return error
