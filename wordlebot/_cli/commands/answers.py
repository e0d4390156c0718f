"""Keep the list of past answers, which sharpens every guess.

Example: wordlebot answers sync
"""

from collections.abc import Callable
from datetime import date
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

from wordlebot._cli.options import Force, WordColumn, read_date
from wordlebot._cli.output import progress_bar, say, warn
from wordlebot._daily.calendar import day_of, puzzle_on
from wordlebot._messages import BadOption, WordlebotError, ignore, pluralize
from wordlebot._record.past_answers import PastAnswers
from wordlebot._record.record import Record, Standing
from wordlebot._vocabularies import bundled
from wordlebot._wordfiles.past_answers import check_answers, read_answers
from wordlebot._wordfiles.tables import ColumnChoice


def sync(today: date) -> None:
    """Fetch the missing past answers from the NYT. Never today's.

    Example: wordlebot answers sync
    """
    fetch_missing(today, then=lambda: status(today))


def fetch_missing(today: date, then: Callable[[], None] = ignore) -> None:
    """Fetch the answers, and say how many came. `then` says more, before any fault is raised."""
    from wordlebot._daily.sync import fetch_answers  # late, as urllib is slow to import

    def find_missing() -> list[int]:
        return PastAnswers(ignore).load_published().missing_before(puzzle_on(today))

    wanted = find_missing()
    try:
        with progress_bar("Fetching") as bar:
            faults = fetch_answers(wanted, today, PastAnswers(warn).add, bar, warn)
    except KeyboardInterrupt:
        say("Stopped. What arrived is kept, and the next sync goes on from there.", stderr=True)
        raise
    missing = len(find_missing())
    say(f"Fetched {pluralize(len(wanted) - missing, 'answer')}.")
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
    known = bundled.past_answers()
    answers = read_answers(
        path, known, today, warn, ColumnChoice(words=word_column, dates=date_column)
    )
    check_answers(path, answers, known, today)
    past = {n: word for n, word in answers.items() if n < puzzle_on(today)}
    if skipped := len(answers) - len(past):
        warn(f"skipped {pluralize(skipped, 'answer')} for today or later: the bot does not peek")
    words = bundled.vocabulary(bundled.NYT)
    if odd := sorted(word.upper() for word in past.values() if word not in words):
        warn(f"{pluralize(len(odd), 'answer')} not in the word list, such as {odd[0]}: a typo?")
    news = PastAnswers(warn).add(past, force=force)
    span = f" from {day_of(min(past))} to {day_of(max(past))}" if past else ""
    say(f"Imported {pluralize(len(past), 'answer')}{span}; {news:,} new.")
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
    record = Record(today, warn)
    history = record.load_history(puzzle_on(today))
    say(f"Past answers reach {day_of(history.latest_puzzle)}, puzzle {history.latest_puzzle:,}.")
    if missing := history.missing_before(puzzle_on(today)):
        say(f"{len(missing):,} missing, from {day_of(missing[0])}. Run: wordlebot answers sync")
    else:
        say("None is missing.")
    stored, bundle = PastAnswers(ignore).load_stored(), bundled.past_answers()
    if wrong := [n for n, word in stored.items() if bundle.get(n, word) != word]:
        days = f"{day_of(min(wrong))} {day_of(max(wrong))}"
        say(f"Ignored, as the bundled ones differ: {pluralize(len(wrong), 'stored answer')}.")
        say(f"To forget them: wordlebot answers remove {days}", "dim")
    standings = [entry.standing for entry in Record(today, ignore).list_entries()]
    if contradicted := standings.count(Standing.OTHER_ANSWER):
        games = pluralize(contradicted, "game")
        say(f"Not counted, as the day's answer is another: {games}. See wordlebot games")
