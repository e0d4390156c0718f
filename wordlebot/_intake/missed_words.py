"""Adds the answer to a saved game that was lost, once the player says what Wordle revealed."""

from wordlebot._game.match import Match
from wordlebot._game.outcome import Ending
from wordlebot._intake.settling import check_is_listed
from wordlebot._messages import WordlebotError
from wordlebot._record.mending import keep_answers
from wordlebot._record.record import Record
from wordlebot._record.saved_games import SavedGame, lock_games


def lacks_answers(game: SavedGame) -> bool:
    """Tell whether a saved game was lost and does not yet have its answer."""
    return game.outcome.ending is Ending.OUT_OF_TURNS and game.setup.variant.has_answer


def add_missed_words(
    record: Record, game: SavedGame, match: Match, answers: tuple[str, ...]
) -> SavedGame:
    """Store the answer of each board of a lost game. `match` holds that game's guesses and clues.

    Raise an error if the answers do not fit the clues, or contradict the day's published answer.
    """
    if game.setup.uses_history:
        check_is_listed(answers[0], match.vocabulary)
    match.check_fits(answers)
    published = record.find_published(game.setup)
    if published and game.fits(published) and answers != (published,):
        raise WordlebotError(f"that is not the known answer of {game.setup.day}")
    with lock_games():
        return keep_answers(record, game, answers)
