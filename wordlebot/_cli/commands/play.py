"""`wordlebot play`: advice or coaching, beside a game on another screen."""

from contextlib import suppress
from dataclasses import replace
from datetime import date
from typing import Annotated

from typer import Option

from wordlebot._cli.context import GameContext, find_latest_game, find_unfinished_game
from wordlebot._cli.options import (
    OTHER_GAMES,
    Exact,
    Grids,
    LookOptions,
    MatchOptions,
    Opener,
    Plain,
    Resume,
    Rows,
)
from wordlebot._cli.output import at_terminal, say, warn
from wordlebot._cli.prompt.dialogue import HOLDS_GRIDS_BACK, Dialogue
from wordlebot._cli.prompt.terminal import confirm
from wordlebot._messages import BadOption, WordlebotError, ignore, pluralize, quote
from wordlebot._nyt.calendar import day_of, puzzle_on
from wordlebot._play.setup import Kind
from wordlebot._record.past_answers import PastAnswers
from wordlebot._record.saved_games import SavedGame, games_that_count, load_games

_STALE_DAYS = 31


def play(
    today: date,
    options: MatchOptions,
    looks: LookOptions,
    rows: Rows = None,
    coach: Annotated[
        bool | None, Option("--coach/--no-coach", help="Propose nothing; check words and hint.")
    ] = None,
    grids: Grids = None,
    opener: Opener = None,
    exact: Exact = False,
    resume: Resume = False,
    plain: Plain = None,
    friend: Annotated[
        bool, Option("--friend", help="A friend's word, not the daily one: it does not count.")
    ] = False,
    no_record: Annotated[
        bool, Option("--no-record", help="Keep no trace of this game.", rich_help_panel=OTHER_GAMES)
    ] = False,
) -> None:
    """Get a guess, type its clue, and repeat. This is the default.

    Example: wordlebot play --hard --opener crane
    """
    _check_options(rows or [], grids, resume, no_record)
    saved = find_unfinished_game(options, friend=friend) if resume else None
    if at_terminal() and not (resume or rows or no_record):
        saved = _offer_to_resume(options, today, friend)
    context = GameContext.from_options(
        options, today, saved, **vars(looks), opener=opener, coach=coach, plain=plain
    )
    if friend and not saved:
        context = replace(context, setup=context.setup.for_a_friends_word())
    if context.setup.coach and opener:
        warn("the coach proposes nothing, so --opener is not used")
    game = context.saved or SavedGame.from_match(context.setup, context.match)
    session = game.start_session(context.play_rows(rows) if rows else context.match, exact=exact)
    session = replace(session, bot=context.with_own_opener(session.bot))
    if grids is not None:
        taken = context.read_grids(grids)
        session = session.add_grids(taken.grids, taken.openers)
        if session.coaching and session.grids:
            say(HOLDS_GRIDS_BACK, stderr=True)

    dialogue = Dialogue(session, game, context, record=not no_record)
    dialogue.run()
    saver = dialogue.saver
    if saver.game.outcome.is_solved and game.setup.uses_history:
        _tip_if_stale(today, min(game.setup.day, today))
    if saver.is_saved and saver.game.outcome.is_over:
        _say_if_it_counts(saver.game, today)
        if game.setup.kind != Kind.FUTURE and at_terminal():
            _show_marks(saver.game, today)


def _check_options(rows: list[str], grids: str | None, resume: bool, no_record: bool) -> None:
    if len(rows) == 1 and rows[0].isalnum():
        raise BadOption(f"{quote(rows[0])} is neither a command nor a row such as crane:bybbg")
    if grids == "-":
        raise BadOption(
            "play reads your clues from the standard input: paste the grids at its prompt"
        )
    if resume and (rows or no_record):
        raise BadOption(f"{'rows make' if rows else '--no-record makes'} no sense with --resume")


def _offer_to_resume(options: MatchOptions, today: date, friend: bool) -> SavedGame | None:
    """Ask whether to go on with the day's latest game, if it was left unsolved."""
    games = (game for game in load_games(warn, options.day or today) if not game.setup.is_practice)
    games = (game for game in games if (game.setup.kind == Kind.FRIEND) == friend)
    game = find_latest_game(games, replace(options, boards=options.boards or 1))
    if not game or game.outcome.is_solved:
        return None
    rows = pluralize(len(game.guesses), "row")
    rows += f", {pluralize(len(game.grids), 'grid')}" if game.grids else ""
    return game if confirm(f"Resume {game.setup.title} ({rows})?") else None


def _tip_if_stale(today: date, day: date) -> None:
    missing = PastAnswers(today, ignore).before(puzzle_on(day)).missing_before(puzzle_on(day))
    if len(missing) > _STALE_DAYS:
        gap = f"{len(missing):,} past answers are missing, from {day_of(missing[0])}"
        say(stderr=True)
        say(f"Tip: {gap}. For better guesses: wordlebot answers sync", "dim", stderr=True)


def _say_if_it_counts(game: SavedGame, today: date) -> None:
    """Say so if the game has entered the stats. It may have been a friend's word."""
    setup = game.setup
    if game in games_that_count(load_games(ignore, setup.day), setup, today):
        say(f"This counts as your game of {setup.day}.", "dim", stderr=True)
        say(f"To take it back: {setup.remove_command}", "dim", stderr=True)


def _show_marks(game: SavedGame, today: date) -> None:
    """Rate the game while the player copies the share text, so that `stats` never has to."""
    from wordlebot._record.marks import rate_game  # late, so that the game starts sooner

    with suppress(WordlebotError):
        marks = rate_game(game, today, warn)
        luck = f", luck {marks.luck}" if game.setup.variant.has_luck else ""
        say(f"Skill {marks.skill}{luck}. More: wordlebot review", "dim")
