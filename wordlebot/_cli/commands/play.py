"""`wordlebot play`: advice or coaching, beside a game on another screen."""

from contextlib import suppress
from dataclasses import replace
from datetime import date
from typing import Annotated

from typer import Option

from wordlebot._cli.context import GameContext, take_any_picture, want_games_like
from wordlebot._cli.options import (
    OTHER_GAMES,
    Clipboard,
    Exact,
    Grids,
    LookOptions,
    MatchOptions,
    OwnOpener,
    Plain,
    Resume,
    Rows,
)
from wordlebot._cli.output import at_terminal, say, warn
from wordlebot._cli.prompt.dialogue import HOLDS_GRIDS_BACK, Dialogue
from wordlebot._cli.prompt.questions import confirm
from wordlebot._daily.calendar import day_of, puzzle_on
from wordlebot._messages import BadOption, WordlebotError, ignore, pluralize, quote
from wordlebot._play.setup import Occasion
from wordlebot._record.autosave import start_session
from wordlebot._record.record import Record, Standing
from wordlebot._record.saved_games import SavedGame

_STALE_DAYS = 31


def play(
    today: date,
    options: MatchOptions,
    looks: LookOptions,
    rows: Rows = None,
    clipboard: Clipboard = False,
    coach: Annotated[
        bool | None, Option("--coach/--no-coach", help="Propose nothing; check words and hint.")
    ] = None,
    grids: Grids = None,
    opener: OwnOpener = None,
    exact: Exact = False,
    resume: Resume = False,
    plain: Plain = None,
    friend: Annotated[
        bool,
        Option(
            "--friend",
            help="A friend's word, not the daily one: it does not count.",
            rich_help_panel=OTHER_GAMES,
        ),
    ] = False,
    no_record: Annotated[
        bool, Option("--no-record", help="Keep no trace of this game.", rich_help_panel=OTHER_GAMES)
    ] = False,
) -> None:
    """Get a guess, type its clue, and repeat. This is the default.

    Example: wordlebot play --hard --opener crane
    """
    options, rows = take_any_picture(
        options, today, rows, clipboard, needs_day=not (friend or no_record), draws=False
    )
    _check_options(rows, grids or [], resume, no_record)
    record, saved = Record(today, warn), None
    if resume:
        saved = _find_game_to_resume(record, options, friend)
    elif at_terminal() and not (rows or no_record):
        saved = _offer_to_resume(record, options, friend)
    context = GameContext.from_options(
        options, today, saved, **vars(looks), opener=opener, coach=coach, plain=plain
    )
    if friend and not saved:
        context = replace(context, setup=context.setup.for_a_friends_word())
    if context.setup.coach and opener:
        warn("the coach proposes nothing, so --opener is not used")
    game = context.saved or SavedGame.from_match(context.setup, context.match)
    session = start_session(game, context.play_rows(rows) if rows else context.match, exact=exact)
    session = replace(session, bot=context.with_own_opener(session.bot))
    if grids:
        taken = context.read_grids(grids)
        session = session.add_grids(taken.grids, taken.openers)
        if session.coaching and session.grids:
            say(HOLDS_GRIDS_BACK, stderr=True)

    dialogue = Dialogue(session, game, context, record=not no_record)
    dialogue.run()
    saver = dialogue.saver
    record = Record(today, ignore)  # any damage has been reported
    if saver.game.outcome.is_solved and game.setup.uses_history:
        _tip_if_stale(record, min(game.setup.day, today))
    if saver.is_saved and saver.game.outcome.is_over:
        _say_if_it_counts(record, saver.game)
        if game.setup.kind != Occasion.FUTURE and at_terminal():
            _show_marks(saver.game, today)


def _check_options(rows: list[str], grids: list[str], resume: bool, no_record: bool) -> None:
    if len(rows) == 1 and rows[0].isalnum():
        raise BadOption(f"{quote(rows[0])} is neither a command nor a row such as crane:bybbg")
    if "-" in grids:
        raise BadOption(
            "play reads your clues from the standard input: paste the grids at its prompt"
        )
    if resume and (rows or no_record):
        raise BadOption(f"{'rows make' if rows else '--no-record makes'} no sense with --resume")


def _find_game_to_resume(record: Record, options: MatchOptions, friend: bool) -> SavedGame:
    is_like = want_games_like(options, record)

    def is_wanted(game: SavedGame) -> bool:
        return is_like(game) and (game.setup.kind == Occasion.FRIEND or not friend)

    return record.find_unfinished(options.day, is_wanted, practice=False)


def _offer_to_resume(record: Record, options: MatchOptions, friend: bool) -> SavedGame | None:
    """Ask whether to go on with the day's latest game, if it was left unsolved."""
    is_like = want_games_like(replace(options, boards=options.boards or 1), record)

    def is_wanted(game: SavedGame) -> bool:
        return is_like(game) and (game.setup.kind == Occasion.FRIEND) == friend

    if not (game := record.find_left_off(options.day or record.today, is_wanted)):
        return None
    rows = pluralize(len(game.guesses), "row")
    rows += f", {pluralize(len(game.grids), 'grid')}" if game.grids else ""
    return game if confirm(f"Resume {game.setup.title} ({rows})?") else None


def _tip_if_stale(record: Record, day: date) -> None:
    missing = record.load_history(puzzle_on(day)).missing_before(puzzle_on(day))
    if len(missing) > _STALE_DAYS:
        gap = f"{len(missing):,} past answers are missing, from {day_of(missing[0])}"
        say(stderr=True)
        say(f"Tip: {gap}. For better guesses: wordlebot answers sync", "dim", stderr=True)


def _say_if_it_counts(record: Record, game: SavedGame) -> None:
    """Say whether the game has entered the stats. If another has, offer to swap them."""
    from wordlebot._cli.views.games import tell_how_to_swap, tell_why_not  # late, for the start

    setup, standing = game.setup, record.find_standing(game)
    if standing is Standing.COUNTS:
        say(f"This counts as your game of {setup.day}.", "dim", stderr=True)
        say(f"To take it back: {setup.write_games_command('remove')}", "dim", stderr=True)
    for line in tell_why_not(game, standing, record.list_counted(setup.series, setup.day)):
        say(line, stderr=True)
    if standing is Standing.OTHER_ANSWER:
        say("If you mistyped the last row: wordlebot games undo", "dim", stderr=True)
    elif standing is Standing.SECOND:
        say(tell_how_to_swap(game), "dim", stderr=True)


def _show_marks(game: SavedGame, today: date) -> None:
    """Rate the game while the player copies the share text, so that `stats` never has to."""
    # Late, so that the game starts sooner.
    from wordlebot._cli.views.crowd import compare_with_crowd
    from wordlebot._record.marks import rate_game

    with suppress(WordlebotError):
        review = rate_game(game, today, warn)
        if review.crowd and game.outcome.is_solved:
            say(compare_with_crowd(review.crowd, game.outcome.score))
        luck = f", luck {review.luck}" if game.setup.variant.has_answer else ""
        say(f"Skill {review.skill}{luck}. More: wordlebot review", "dim")
