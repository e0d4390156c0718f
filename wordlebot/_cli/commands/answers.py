"""Keep the list of past answers, which sharpens every guess.

Example: wordlebot answers sync
"""

from datetime import date
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from wordlebot._cli.options import Force
from wordlebot._cli.screen import progress, say, warn
from wordlebot._daily.calendar import day_of, number_of
from wordlebot._errors import WordlebotError, counted
from wordlebot._importing.dated_files import read_answers
from wordlebot._reporting import silently
from wordlebot._store.answers import add_answers, load_history
from wordlebot._store.bundled import NYT, vocabulary


def sync(
    everything: Annotated[
        bool, Option("--all", help="Not needed: every missing answer is fetched.")
    ] = False,
) -> None:
    """Fetch the missing past answers from the NYT. Never today's.

    Example: wordlebot answers sync
    """
    from wordlebot._store import sync as network  # urllib is slow to import

    history = load_history(silently)
    wanted = history.missing(number_of(date.today()))
    try:
        with progress("Fetching") as bar:
            faults = network.sync(wanted, bar, warn)
    except KeyboardInterrupt:
        say("Stopped. What arrived is kept, and the next sync goes on from there.", stderr=True)
        raise
    say(f"Fetched {counted(len(wanted) - len(faults), 'answer')}.")
    status()
    if faults:
        raise WordlebotError(f"{counted(len(faults), 'answer')} did not arrive: {faults[0]}")


def import_(
    path: Annotated[Path, Argument(metavar="FILE", help="Words with dates or puzzle numbers.")],
    force: Force = False,
) -> None:
    """Add past answers from a file.

    Example: wordlebot answers import answers.csv
    """
    answers = read_answers(path)
    past = {n: word for n, word in answers.items() if n < number_of(date.today())}
    if skipped := len(answers) - len(past):
        warn(f"skipped {counted(skipped, 'answer')} for today or later: the bot does not peek")
    if odd := sorted(word.upper() for word in past.values() if word not in vocabulary(NYT)):
        warn(f"{counted(len(odd), 'answer')} not in the word list, such as {odd[0]}: a typo?")
    news = add_answers(past, warn, force=force)
    span = f" from {day_of(min(past))} to {day_of(max(past))}" if past else ""
    say(f"Imported {counted(len(past), 'answer')}{span}; {news:,} new.")
    status()


def status() -> None:
    """Say how far the past answers reach.

    Example: wordlebot answers status
    """
    history, today = load_history(warn), number_of(date.today())
    say(f"Past answers reach {day_of(history.latest)}, puzzle {history.latest:,}.")
    if missing := history.missing(today):
        say(f"{len(missing):,} missing, from {day_of(missing[0])}. Run: wordlebot answers sync")
    else:
        say("None is missing.")
