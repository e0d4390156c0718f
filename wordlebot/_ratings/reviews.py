"""Prepares the review of a saved or typed game, using its day's answer where that is known."""

from dataclasses import replace
from typing import NamedTuple

from wordlebot._daily.calendar import puzzle_on
from wordlebot._game.evidence import Account, AskForAnswer, replay_account
from wordlebot._game.match import Match
from wordlebot._messages import Progress, ignore
from wordlebot._people.grids import PastedGrids
from wordlebot._play.setup import Occasion, Setup
from wordlebot._record.record import Record
from wordlebot._record.saved_games import SavedGame
from wordlebot._review.review import GameReview, review_game
from wordlebot._vocabularies.bundled import rewind_to_first_use


class TypedGame(NamedTuple):
    """A game that the player typed, with its clues worked out."""

    # The game's options. `setup.kind` is UNDATED if the game does not fit its day's known answer.
    setup: Setup
    match: Match
    answers: tuple[str, ...]  # one for each board; empty if unknown, or if withheld as a spoiler


def review_match(
    setup: Setup,
    match: Match,
    answers: tuple[str, ...] = (),
    grids: PastedGrids = (),
    progress: Progress = ignore,
) -> GameReview:
    """Review a game, comparing its guesses with those of a bot that has the same options.

    `answers` holds the answer of each board of a lost game, if the answers are known.
    """
    puzzle = None if setup.kind == Occasion.UNDATED else puzzle_on(setup.day)
    answers = answers or setup.secrets
    bot = setup.new_bot(match)
    return review_game(
        bot, match, answers, grids, progress, puzzle=puzzle, weigh_for_bot=rewind_to_first_use
    )


def find_missed_words(record: Record, game: SavedGame) -> tuple[str, ...]:
    """Return an unsolved game's answers, if they were saved with it or are known for its day."""
    if game.known_answers or game.outcome.is_solved or not game.setup.uses_history:
        return game.known_answers
    known = record.find_answer(game.setup.day)
    return (known,) if known and game.fits(known) else ()


def replay_for_review(
    record: Record, setup: Setup, empty: Match, account: Account, ask: AskForAnswer
) -> TypedGame:
    """Work out the clues of a game, using its day's answer if that is known.

    That answer is not returned until the game is over, so that a review cannot spoil it.
    """
    is_puzzle = setup.uses_history and setup.puzzle is not None
    known = record.find_answer(setup.day) if is_puzzle else None
    speaks_for_itself = account.clues or account.answers
    match, stated = replay_account(account, empty, None if speaks_for_itself else known, ask)
    if known and (stated not in ((), (known,)) or not match.fits([known])):
        record.warn(f"the answer of {setup.day} is known to be another word; I used yours")
        return TypedGame(replace(setup, kind=Occasion.UNDATED), match, stated)
    if known and not (speaks_for_itself or match.outcome.is_over):
        last = match.vocabulary.show(match.guesses[-1])
        record.warn(f"{last} is not the answer of {setup.day}, so the game is unfinished")
    if known and (match.outcome.is_over or record.has_finished(setup.day)):
        return TypedGame(setup, match, (known,))
    return TypedGame(setup, match, stated)
