"""Keep the list of past answers, which sharpens every guess.

Example: wordlebot answers sync
"""

from datetime import date
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from wordlebot._cli.options import Force, WordColumn, read_date
from wordlebot._cli.screen import progress, say, warn
from wordlebot._daily.calendar import day_of, number_of
from wordlebot._errors import BadOption, WordlebotError, counted
from wordlebot._reporting import silently
from wordlebot._store import bundled
from wordlebot._store.answers import add_answers, remove_answers, stored_answers
from wordlebot._store.history import history_before, published
from wordlebot._wordfiles.past_answers import check_answers, read_answers
from wordlebot._wordfiles.tables import Columns


def sync(
    everything: Annotated[
        bool, Option("--all", help="No longer needed: sync fetches all.")
    ] = False,
) -> None:
    """Fetch the missing past answers from the NYT. Never today's.

    Example: wordlebot answers sync
    """
    from wordlebot._store import sync as network  # urllib is slow to import

    today = number_of(date.today())
    wanted = published(silently).missing(today)
    try:
        with progress("Fetching") as bar:
            faults = network.sync(wanted, bar, warn)
    except KeyboardInterrupt:
        say("Stopped. What arrived is kept, and the next sync goes on from there.", stderr=True)
        raise
    missing = len(published(silently).missing(today))
    say(f"Fetched {counted(len(wanted) - missing, 'answer')}.")
    status()
    for fault in faults[:-1]:
        warn(fault)
    if faults:
        raise WordlebotError(f"{counted(missing, 'answer')} did not arrive: {faults[-1]}")


def import_(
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
    answers = read_answers(path, warn, known, Columns(words=word_column, dates=date_column))
    check_answers(path, answers, known)
    past = {n: word for n, word in answers.items() if n < number_of(date.today())}
    if skipped := len(answers) - len(past):
        warn(f"skipped {counted(skipped, 'answer')} for today or later: the bot does not peek")
    words = bundled.vocabulary(bundled.NYT)
    if odd := sorted(word.upper() for word in past.values() if word not in words):
        warn(f"{counted(len(odd), 'answer')} not in the word list, such as {odd[0]}: a typo?")
    news = add_answers(past, warn, force=force)
    span = f" from {day_of(min(past))} to {day_of(max(past))}" if past else ""
    say(f"Imported {counted(len(past), 'answer')}{span}; {news:,} new.")
    status()


def remove(
    first: Annotated[
        date, Argument(metavar="DATE", parser=read_date, help="The day, or the first.")
    ],
    last: Annotated[
        date | None, Argument(metavar="[DATE]", parser=read_date, help="The last day of a range.")
    ] = None,
) -> None:
    """Forget synced or imported answers. The bundled ones stay.

    Example: wordlebot answers remove 2026-09-01 2026-09-30
    """
    if last and last < first:
        raise BadOption(f"{last} is before {first}; give the earlier date first")
    removed = remove_answers(range(number_of(first), number_of(last or first) + 1), warn)
    say(f"Removed {counted(removed, 'stored answer')}.")
    status()


def status() -> None:
    """Say how far the past answers reach.

    Example: wordlebot answers status
    """
    today, bundle = number_of(date.today()), bundled.past_answers()
    history = history_before(today, warn)
    say(f"Past answers reach {day_of(history.latest)}, puzzle {history.latest:,}.")
    if missing := history.missing(today):
        say(f"{len(missing):,} missing, from {day_of(missing[0])}. Run: wordlebot answers sync")
    else:
        say("None is missing.")
    if wrong := [n for n, word in stored_answers(silently).items() if bundle.get(n, word) != word]:
        days = f"{day_of(min(wrong))} {day_of(max(wrong))}"
        say(f"Ignored, as the bundled ones differ: {counted(len(wrong), 'stored answer')}.")
        say(f"To forget them: wordlebot answers remove {days}", "dim")
