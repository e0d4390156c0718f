"""`wordlebot insights`: how the player can get better."""

from contextlib import suppress
from datetime import date

from wordlebot._analysis.insights import Habit, Insights, find_insights
from wordlebot._cli.options import Json, RecordOptions
from wordlebot._cli.output import rating_bar, say_json, show, warn
from wordlebot._cli.views.insights import ADVICE, draw_insights
from wordlebot._game.letters import Spelling
from wordlebot._messages import WordlebotError, ignore
from wordlebot._record.marks import rate_unaided_games
from wordlebot._record.record import Record
from wordlebot._record.saved_games import SavedGame


def insights(today: date, options: RecordOptions, as_json: Json = False) -> None:
    """See which of your habits cost the most guesses, and how to mend them.

    Example: wordlebot insights
    """
    record = Record(today, warn)
    counted = record.list_counted(options.to_series(record))
    counted = [game for game in counted if game.setup.day <= (options.day or today)]
    with rating_bar() as bar:
        games = rate_unaided_games(record, counted, bar)
    found = find_insights(list(games))
    best_opener = _find_best_opener(list(games.values())[-1], today) if games else None
    if as_json:
        say_json(_insights_as_json(found, best_opener))
    else:
        spelling = counted[-1].setup.vocabulary.find_spelling() if counted else Spelling()
        show(draw_insights(found, best_opener, spelling))


def _find_best_opener(game: SavedGame, today: date) -> str | None:
    """Ask the bot how it would open a game, unless the game's word file is gone."""
    with suppress(WordlebotError):
        match = game.restore_match(Record(today, ignore).load_history, ignore).rewind_to(0)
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
