"""`wordlebot games carry-over` starts the player's stats from the totals that NYT Wordle shows."""

from datetime import date
from typing import Annotated, Any

from typer import Option

from wordlebot._cli.options import day_option
from wordlebot._cli.output import say, warn
from wordlebot._daily.calendar import NYT_TURNS
from wordlebot._habits.stats import Totals
from wordlebot._messages import BadOption, pluralize, quote
from wordlebot._record.carried_totals import MOST_GAMES, carry_over_totals, remove_totals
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
        totals = remove_totals()
        say("Took back your NYT totals. The games recorded here count as before.")
        if totals:
            say(f"To put them back: {_write_command(totals)}", whole=True)
        return
    if played is None or wins is None:
        raise BadOption("give --played and --wins, as the NYT's statistics show them")
    wins_by_turn = _read_distribution(wins)
    record = Record(today, warn)
    day = carry_over_totals(record, played, wins_by_turn, streak, max_streak, day).through
    say(f"Carried over {pluralize(played, 'game')}, taken to run up to {day}.")
    say("Games recorded here count from the next day. To take it back, add --remove.", "dim")


def _read_distribution(text: str) -> dict[int, int]:
    counts = text.replace(",", " ").split()
    if len(counts) != NYT_TURNS or not all(n.isdecimal() and len(n) < 6 for n in counts):
        raise BadOption(f"--wins takes six numbers, such as 0,9,61,80,35,10, not {quote(text)}")
    return dict(enumerate(map(int, counts), 1))


def _write_command(totals: Totals) -> str:
    wins = ",".join(str(totals.distribution.get(turn, 0)) for turn in range(1, NYT_TURNS + 1))
    return (
        f"wordlebot games carry-over --played {totals.played} --wins {wins} "
        f"--streak {totals.current_streak} --max-streak {totals.max_streak} --date {totals.through}"
    )
