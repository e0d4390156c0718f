"""Keep the list of past answers, which sharpens every guess.

Example: wordlebot answers sync
"""

from collections.abc import Callable
from datetime import date
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

from wordlebot._answers.updates import find_status, import_answers, sync_answers
from wordlebot._cli.options import Force, WordColumn, read_date
from wordlebot._cli.output import progress_bar, say, warn
from wordlebot._cli.views.games import tell_of_other_answers
from wordlebot._daily.calendar import day_of, puzzle_on
from wordlebot._messages import BadOption, WordlebotError, ignore, pluralize
from wordlebot._record.past_answers import PastAnswers
from wordlebot._record.record import Record
from wordlebot._user_files.tables import ColumnChoice


def sync(today: date) -> None:
    """Fetch the missing past answers from the NYT. Never today's.

    Example: wordlebot answers sync
    """
    fetch_missing(today, then=lambda: status(today))


def fetch_missing(today: date, then: Callable[[], None] = ignore) -> None:
    """Download the past answers that wordlebot lacks, and print how many arrived.

    `then` is called next, even if some downloads failed. Those failures are reported last.
    """
    try:
        with progress_bar("Fetching") as bar:
            fetched, missing, faults = sync_answers(Record(today, warn), bar)
    except KeyboardInterrupt:
        say("Stopped. What arrived is kept, and the next sync goes on from there.", stderr=True)
        raise
    say(f"Fetched {pluralize(fetched, 'answer')}.")
    then()
    for fault in faults[:-1]:
        warn(fault)
    if faults:
        raise WordlebotError(f"{pluralize(missing, 'answer')} did not arrive: {faults[-1]}")


def import_(
    today: date,
    path: Annotated[Path, Argument(metavar="FILE", help="Words with dates or puzzle numbers.")],
    word_column: WordColumn = None,
    date_column: Annotated[
        str | None, Option("--date-column", metavar="NAME|N", help="The dates or puzzle numbers.")
    ] = None,
    force: Force = False,
) -> None:
    """Add past answers from a file. One that contradicts the known answers is refused.

    Example: wordlebot answers import answers.csv
    """
    columns = ColumnChoice(words=word_column, dates=date_column)
    days, new = import_answers(Record(today, warn), path, columns, force=force)
    span = f" from {days[0]} to {days[-1]}" if days else ""
    say(f"Imported {pluralize(len(days), 'answer')}{span}; {new:,} new.")
    status(today)


def _day_argument(metavar: str, help: str) -> Any:
    return Argument(metavar=metavar, parser=str, callback=read_date, help=help)


def remove(
    today: date,
    first: Annotated[date, _day_argument("DATE", "The day, or the first.")],
    last: Annotated[date | None, _day_argument("[DATE]", "The last day of a range.")] = None,
) -> None:
    """Forget synced or imported answers. The bundled ones stay.

    Example: wordlebot answers remove 2026-09-01 2026-09-30
    """
    if last and last < first:
        raise BadOption(f"{last} is before {first}; give the earlier date first")
    removed = PastAnswers(warn).remove(range(puzzle_on(first), puzzle_on(last or first) + 1))
    say(f"Removed {pluralize(removed, 'stored answer')}.")
    status(today)


def status(today: date) -> None:
    """Say how far the past answers reach.

    Example: wordlebot answers status
    """
    latest, missing, overruled, games_that_differ = find_status(Record(today, warn))
    say(f"Past answers reach {day_of(latest)}, puzzle {latest:,}.")
    if missing:
        say(f"{len(missing):,} missing, from {missing[0]}. Run: wordlebot answers sync")
    else:
        say("None is missing.")
    if overruled:
        say(f"Ignored, as the bundled ones differ: {pluralize(len(overruled), 'stored answer')}.")
        say(f"To forget them: wordlebot answers remove {overruled[0]} {overruled[-1]}", "dim")
    if games_that_differ:
        say(tell_of_other_answers(games_that_differ))
