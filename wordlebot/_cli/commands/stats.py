from datetime import date

from wordlebot._analysis import stats as counting
from wordlebot._cli.options import Day, Json
from wordlebot._cli.screen import say, say_json, show, warn
from wordlebot._cli.views import tables
from wordlebot._daily.calendar import number_of
from wordlebot._errors import counted
from wordlebot._store.games import NYT_TURNS, daily_scores, saved_games


def stats(day: Day = None, as_json: Json = False) -> None:
    """Show your games, wins and streaks in the NYT's puzzles.

    Example: wordlebot stats
    """
    finished = [record for record in saved_games(warn) if record.over]
    result = counting.stats(daily_scores(finished), number_of(day or date.today()))

    if as_json:
        distribution = {n: result.distribution[n] for n in range(1, NYT_TURNS + 1)}
        say_json(vars(result) | {"distribution": distribution})
        return
    share = f" ({result.won / result.played:.0%})" if result.played else ""
    say(f"Played          {result.played:,}")
    say(f"Won             {result.won:,}{share}")
    say(f"Current streak  {result.current_streak:,}")
    say(f"Max streak      {result.max_streak:,}")
    say()
    show(tables.histogram(result.distribution, range(1, NYT_TURNS + 1)))
    if others := len(finished) - result.played:
        say()
        say(f"Not counted: {counted(others, 'game')} replayed or with other words.", "dim")
