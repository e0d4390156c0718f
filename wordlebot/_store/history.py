"""Every answer that is known: bundled, then synced or imported, then from the player's own wins."""

from datetime import date

from wordlebot._daily.calendar import day_of, number_of
from wordlebot._daily.history import History
from wordlebot._reporting import Warn
from wordlebot._store import bundled
from wordlebot._store.answers import stored_answers
from wordlebot._store.games import games_by_day


def published(warn: Warn) -> History:
    """The answers that do not rest on what the player typed."""
    return History({**stored_answers(warn), **bundled.past_answers()})


def history_before(puzzle: int, warn: Warn) -> History:
    """Saved games are read only for days that nothing else covers, so thousands cost nothing."""
    known = published(warn).before(puzzle)
    gaps = known.missing(min(puzzle, number_of(date.today()) + 1))
    own = {}
    for day, games in games_by_day(map(day_of, gaps)):
        if win := next((game for game in games if game.shows_the_answer), None):
            own[number_of(day)] = win.guesses[-1]
    return History({**own, **known.dated})


def answer_on(day: date, warn: Warn) -> str | None:
    return history_before(number_of(day) + 1, warn).dated.get(number_of(day))
