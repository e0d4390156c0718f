"""`wordlebot insights`: how the player can get better."""

from datetime import date

from wordlebot._cli.options import AsJson, RecordOptions
from wordlebot._cli.output import present, rating_bar, warn
from wordlebot._cli.views.insights import draw_insights
from wordlebot._ratings.stats import gather_insights
from wordlebot._record.record import Record


def insights(today: date, options: RecordOptions, as_json: AsJson = False) -> None:
    """See which of your habits cost the most guesses, and how to mend them.

    Example: wordlebot insights
    """
    record = Record(today, warn)
    with rating_bar() as bar:
        found = gather_insights(record, options.to_series(record), options.day, bar)
    present(found, draw_insights, as_json)
