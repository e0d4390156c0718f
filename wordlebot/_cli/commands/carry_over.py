from collections import Counter
from datetime import date, timedelta
from typing import Annotated, Any

from typer import Option

from wordlebot._analysis.stats import Carried, Totals
from wordlebot._cli.options import day_option
from wordlebot._cli.screen import say, warn
from wordlebot._daily.calendar import FIRST_DAY, number_of
from wordlebot._errors import BadOption, counted, quote
from wordlebot._store import totals
from wordlebot._store.games import saved_games
from wordlebot._store.records import NYT_TURNS


def _count(name: str, help: str) -> Any:
    return Option(name, min=0, max=10**5, metavar="N", help=help)


def carry_over(
    played: Annotated[int | None, _count("--played", "Games played.")] = None,
    wins: Annotated[
        str | None, Option("--wins", metavar="N,N,N,N,N,N", help="Wins in one guess, two... six.")
    ] = None,
    streak: Annotated[int, _count("--streak", "The current streak.")] = 0,
    max_streak: Annotated[int | None, _count("--max-streak", "The longest streak.")] = None,
    day: Annotated[date | None, day_option("--date", "The last day that they include.")] = None,
    remove: Annotated[bool, Option("--remove", help="Take the totals back.")] = False,
) -> None:
    """Start your stats from the totals that the NYT shows you.

    Example: wordlebot carry-over --played 200 --wins 0,9,61,80,35,10 --streak 12 --max-streak 48
    """
    if remove:
        totals.take_back()
        say("Took back your NYT totals. The games recorded here count as before.")
        return
    if played is None or wins is None:
        raise BadOption("give --played and --wins, as the NYT's statistics show them")
    distribution, day = _distribution(wins), day or _last_day_played()
    won, longest = distribution.total(), streak if max_streak is None else max_streak
    if not streak <= longest <= won <= played:
        raise BadOption(
            f"these cannot be: {played} played, {won} won, and streaks of {streak} and {longest}"
        )
    if not FIRST_DAY <= day <= date.today():
        raise BadOption(f"--date must be from {FIRST_DAY} to today, not {day}")
    totals.carry_over(Carried(Totals(played, won, streak, longest, distribution), number_of(day)))
    say(f"Carried over {counted(played, 'game')}, taken to run up to {day}.")
    say("Games recorded here count from the next day. To take it back, add --remove.", "dim")


def _distribution(text: str) -> Counter[int]:
    counts = text.replace(",", " ").split()
    if len(counts) != NYT_TURNS or not all(n.isdecimal() and len(n) < 6 for n in counts):
        raise BadOption(f"--wins takes six numbers, such as 0,9,61,80,35,10, not {quote(text)}")
    return Counter(dict(enumerate(map(int, counts), 1)))


def _last_day_played() -> date:
    today = date.today()
    played = any(game.over and game.is_daily for game in saved_games(warn, today))
    return today if played else today - timedelta(1)
