"""`wordlebot insights`: how the player can get better."""

from contextlib import suppress
from datetime import date

from wordlebot._analysis.insights import Habit, Insights, find_insights
from wordlebot._cli.options import Json, RecordOptions
from wordlebot._cli.output import say_json, show
from wordlebot._cli.record import Record
from wordlebot._cli.views.insights import ADVICE, draw_insights
from wordlebot._messages import WordlebotError, ignore
from wordlebot._record.past_answers import PastAnswers
from wordlebot._record.saved_games import SavedGame


def insights(today: date, options: RecordOptions, as_json: Json = False) -> None:
    """See which of your habits cost the most guesses, and how to mend them.

    Example: wordlebot insights
    """
    record = Record.from_options(options, today)
    record.check_has_list()
    games = record.rate_unaided_games()
    games = {rated: game for rated, game in games.items() if rated.day <= (options.day or today)}
    found = find_insights(list(games))
    best_opener = _find_best_opener(list(games.values())[-1], today) if games else None
    if as_json:
        say_json(_insights_as_json(found, best_opener))
    else:
        show(draw_insights(found, best_opener))


def _find_best_opener(game: SavedGame, today: date) -> str | None:
    """Ask the bot how it would open a game, unless the game's word file is gone."""
    with suppress(WordlebotError):
        match = game.setup.new_match(PastAnswers(today, ignore).before, ignore)
        return game.setup.new_bot(match).best(match).word
    return None


def _insights_as_json(found: Insights, best_opener: str | None) -> dict[str, object]:
    return {
        "games": found.games,
        "skill": found.skill,
        "habits": list(map(_habit_as_json, found.habits)),
        "strengths": found.strengths,
        "openers": [use._asdict() for use in found.openers],
        "best_opener": best_opener,
        "trend": found.trend.points if found.trend else [],
    }


def _habit_as_json(habit: Habit) -> dict[str, object]:
    game, row = habit.example
    return {
        "kind": habit.kind,
        "turns": habit.turns,
        "guesses_lost": habit.guesses_lost,
        "guesses_per_game": habit.guesses_per_game,
        "standard_error": habit.standard_error,
        "advice": ADVICE[habit.kind].advice,
        "example": {
            "date": str(game.day),
            "guess": game.guesses[row],
            "text": game.turns[row].text,
        },
    }
