"""Which day a screenshot is of, and the games in a folder of them."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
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

    day: date | None  # if its answer or the record shows it
    offer: date | None  # from the file's name or time, which is no fact; it may rival `day`


class Questions(NamedTuple):
    """How to ask the player. The first two raise an error if nobody can be asked."""

    settle_rows: Callable[[Reading], Reading]
    ask_for_day: Callable[[Reading, date | None], date]  # is told the day to offer
    trust_old_answers: Callable[[list[date]], bool]  # is told the days whose words they show


class Album(NamedTuple):
    """The finished games in a folder of pictures."""

    games: dict[date, Reading]
    passed_over: dict[str, list[str]]  # the names of pictures, by what is so of them


class PictureCalendar:
    """Finds the days of finished games in pictures."""

    def __init__(self, record: Record, setup: Setup) -> None:
        self._today, tomorrow = record.today, puzzle_on(record.today) + 1
        self._answers = record.load_history(tomorrow).answers if setup.uses_history else {}
        self._games = record.quiet.list_counted(setup.series)

    def find_day(self, reading: Reading) -> Dating:
        """Find the day whose game has these very rows, or else whose answer the picture shows.

        Answers come again, so a file that is named for a day with no known answer may be of it.
        """
        named = hint = find_named_day(path := Path(reading.name))
        with suppress(OSError, ValueError, OverflowError):
            hint = named or date.fromtimestamp(path.stat().st_mtime)
        hint = hint if hint and FIRST_DAY <= hint <= self._today else None
        rows = reading.guesses, reading.clues
        logged = [game.setup.day for game in self._games if (game.guesses, game.clues) == rows]
        if len(logged) == 1 and (not named or _is_near(logged[0], named)):
            return Dating(logged[0], None)
        days = [day_of(n) for n, answer in self._answers.items() if answer == reading.answer]
        near = [day for day in days if hint and _is_near(day, hint)]
        may_be_repeat = hint and not near and puzzle_on(hint) not in self._answers
        if len(near or days) == 1 and not (named and may_be_repeat):
            return Dating((near or days)[0], hint if may_be_repeat else None)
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
    album, calendar = Album({}, defaultdict(list)), PictureCalendar(record, setup)
    finished = list[tuple[Reading, Dating]]()
    for result in results:
        with _warn_of_error(record):
            if isinstance(result, NoGame):
                album.passed_over[result.cause].append(result.name)
            elif isinstance(result, WordlebotError):
                raise result
            elif (reading := ask.settle_rows(result)).to_match(empty).outcome.is_over:
                finished.append((reading, calendar.find_day(reading)))
            else:
                album.passed_over["shows an unfinished game"].append(reading.name)
    in_doubt = sorted({day for _, (day, offer) in finished if day and offer})
    is_trusted, seen = not in_doubt or ask.trust_old_answers(in_doubt), set()
    for reading, (day, offer) in finished:
        with _warn_of_error(record):
            if (rows := (reading.guesses, reading.clues)) in seen:
                album.passed_over["shows the same game as another"].append(reading.name)
                continue
            day = day if day and (is_trusted or not offer) else ask.ask_for_day(reading, offer)
            if (other := album.games.setdefault(day, reading)) is not reading:
                raise WordlebotError(f"{reading.name} and {other.name} are both of {day}")
            seen.add(rows)
    return album


@contextmanager
def _warn_of_error(record: Record) -> Iterator[None]:
    """Let the other pictures go on, whatever is wrong with one."""
    try:
        yield
    except WordlebotError as error:
        record.warn(str(error))


def _is_near(day: date, other: date) -> bool:
    """Allow for a picture that was taken after midnight, or in another time zone."""
    return abs((day - other).days) <= 1


def _try_to_read(empty: Match, path: Path) -> Reading | WordlebotError:
    try:
        (reading := read_file(path, empty.vocabulary)).check_boards(empty)
    except WordlebotError as error:
        return error
    return reading
