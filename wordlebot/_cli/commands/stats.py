"""`wordlebot stats` shows the player's results, streaks, skill and luck."""

from datetime import date
from functools import partial
from typing import Annotated

from typer import Option

from wordlebot._cli.options import AsJson, RecordOptions
from wordlebot._cli.output import present, rating_bar, warn
from wordlebot._cli.views.stats import draw_stats, list_games
from wordlebot._ratings.stats import gather_stats
from wordlebot._record.record import Record


def stats(
    today: date,
    options: RecordOptions,
    listed: Annotated[bool, Option("--games", help="List the games.")] = False,
    all_months: Annotated[bool, Option("--months", help="Show every month.")] = False,
    rate: Annotated[bool, Option("--rate", help="Work out the marks that games lack.")] = False,
    as_json: AsJson = False,
) -> None:
    """Show your games, streaks, skill and luck.

    Example: wordlebot stats
    """
    record = Record(today, warn)
    with rating_bar() as bar:
        found = gather_stats(record, options.to_series(record), options.day, bar, rate_all=rate)
    draw = list_games if listed else partial(draw_stats, all_months=all_months)
    present(found._replace(with_games=listed), draw, as_json)
