"""`wordlebot games carry-over`: starts the stats from the NYT's totals."""

from datetime import date, timedelta
from typing import Annotated, Any

from typer import Option

from wordlebot._analysis.stats import Totals
from wordlebot._cli.options import day_option
from wordlebot._cli.output import say, warn
from wordlebot._messages import BadOption, pluralize, quote
from wordlebot._nyt.calendar import FIRST_DAY, NYT_TURNS
from wordlebot._record.carried_totals import MOST_GAMES, remove_totals, save_totals
from wordlebot._record.record import Record


def _count_option(name: str, help: str) -> Any:
    return Option(name, min=0, max=MOST_GAMES, metavar="N", help=help)


def carry_over(
    today: date,
    played: Annotated[int | None, _count_option("--played", "Games played.")] = None,
    wins: Annotated[
        str | None, Option("--wins", metavar="N,N,N,N,N,N", help="Wins in one guess, two... six.")
    ] = None,
    streak: Annotated[int, _count_option("--streak", "The current streak.")] = 0,
    max_streak: Annotated[int | None, _count_option("--max-streak", "The longest streak.")] = None,
    day: Annotated[date | None, day_option("--date", "The last day that they include.")] = None,
    remove: Annotated[bool, Option("--remove", help="Take the totals back.")] = False,
) -> None:
    """Start your stats from the totals that the NYT shows you.

    Example: wordlebot games carry-over --played 200 --wins 0,9,61,80,35,10 --streak 12
    """
    if remove:
        if streak or any(given is not None for given in (played, wins, max_streak, day)):
            warn("--remove takes back all the totals, so the other options are not used")
        remove_totals()
        say("Took back your NYT totals. The games recorded here count as before.")
        return
    if played is None or wins is None:
        raise BadOption("give --played and --wins, as the NYT's statistics show them")
    distribution, day = _read_distribution(wins), day or _last_day_played(today)
    won, longest = sum(distribution.values()), streak if max_streak is None else max_streak
    if not streak <= longest <= won <= played:
        raise BadOption(
            f"these cannot be: {played} played, {won} won, and streaks of {streak} and {longest}"
        )
    if not FIRST_DAY <= day <= today:
        raise BadOption(f"--date must be from {FIRST_DAY} to today, not {day}")
    save_totals(Totals(day, played, won, streak, longest, distribution))
    say(f"Carried over {pluralize(played, 'game')}, taken to run up to {day}.")
    say("Games recorded here count from the next day. To take it back, add --remove.", "dim")


def _read_distribution(text: str) -> dict[int, int]:
    counts = text.replace(",", " ").split()
    if len(counts) != NYT_TURNS or not all(n.isdecimal() and len(n) < 6 for n in counts):
        raise BadOption(f"--wins takes six numbers, such as 0,9,61,80,35,10, not {quote(text)}")
    return dict(enumerate(map(int, counts), 1))


def _last_day_played(today: date) -> date:
    return today if Record(today, warn).has_played_puzzle(today) else today - timedelta(1)
