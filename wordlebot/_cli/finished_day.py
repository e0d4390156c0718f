"""The screen that is shown when a player runs wordlebot after finishing today's puzzle."""

from contextlib import suppress
from datetime import date
from enum import StrEnum

from wordlebot._cli.output import say, say_verbatim, show
from wordlebot._cli.prompt.questions import choose
from wordlebot._cli.views.several_boards import draw_played_rows
from wordlebot._game.match import Match
from wordlebot._messages import ignore, pluralize
from wordlebot._ratings.stats import count_streak
from wordlebot._record.record import Record
from wordlebot._record.saved_games import SavedGame
from wordlebot._settings.themes import Theme


class NextStep(StrEnum):
    """What a player may do once the day's game is over."""

    REVIEW = "review it"
    PRACTICE = "practise on another word"
    AGAIN = "another go, which does not count"


def show_finished_day(
    game: SavedGame, match: Match | None, theme: Theme, today: date
) -> NextStep | None:
    """Show today's finished game and the streak, and ask what the player wants to do next.

    `match` is None if the game was recorded without its guesses, as from a share text. No review is
    then offered.
    """
    say(f"{game.setup.title}: you have played today.", "bold")
    show("", *([draw_played_rows(match, theme), ""] if match else []))
    say_verbatim(game.share_text(theme.emoji))
    streak = count_streak(Record(today, ignore), game.setup.series)
    say()
    say(f"Your streak is {pluralize(streak, 'day')}.")
    with suppress(EOFError):
        return choose([step for step in NextStep if match or step is not NextStep.REVIEW])
    return None
