"""`wordlebot play` proposes guesses or coaches, while the player plays Wordle in another app."""

from dataclasses import replace
from datetime import date
from typing import Annotated

from typer import Option

from wordlebot._cli.context import GameContext, find_picture_argument, want_games_like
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
    Yes,
)
from wordlebot._cli.output import at_terminal, say, warn
from wordlebot._cli.prompt.dialogue import HOLDS_GRIDS_BACK, Dialogue
from wordlebot._cli.prompt.questions import confirm
from wordlebot._messages import BadOption, pluralize, quote
from wordlebot._play.setup import Occasion
from wordlebot._record.autosave import start_session
from wordlebot._record.record import Record
from wordlebot._record.saved_games import SavedGame


def play(
    today: date,
    options: MatchOptions,
    looks: LookOptions,
    rows: Rows = None,
    clipboard: Clipboard = False,
    yes: Yes = False,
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
            help="Any word but today's, as in a clone or Wordle in 1. It does not count.",
            rich_help_panel=OTHER_GAMES,
        ),
    ] = False,
    no_record: Annotated[
        bool, Option("--no-record", help="Keep no trace of this game.", rich_help_panel=OTHER_GAMES)
    ] = False,
) -> None:
    """Get a guess, type its clue, and repeat. This is the default.

    A screenshot of a finished game is recorded, reviewed and made ready to share.
    For any game but the NYT's daily puzzle, add --friend.

    Example: wordlebot play --hard --opener crane
    """
    picture = find_picture_argument(rows, clipboard)
    shows_game = bool(picture or clipboard)
    rows = [] if shows_game else rows or []
    has_rows = shows_game or bool(rows)
    _check_options(rows, grids or [], resume, has_rows, no_record)
    record = Record(today, warn)
    saved = None
    flags = {**vars(looks), "opener": opener, "coach": coach, "plain": plain}
    is_usual = at_terminal() and not (has_rows or resume or grids or friend or no_record)
    if resume:
        saved = _find_game_to_resume(record, options, friend)
    context = GameContext.from_options(options, today, saved, **flags)
    if is_usual and _took_new_pictures(context, options, yes):
        return
    may_resume = at_terminal() and not (has_rows or resume or no_record)
    if may_resume and (saved := _offer_to_resume(record, options, friend)):
        context = GameContext.from_options(options, today, saved, **flags)
    elif is_usual and _is_done_for_today(options, context):
        return
    if saved:
        context = context.with_theme_of_saved_game()
    account = None
    if shows_game:
        # These are imported here because they use Pillow and numpy, which are slow to load.
        from wordlebot._cli.daily_picture import record_and_review
        from wordlebot._cli.pictures import read_game_under_way
        from wordlebot._cli.prompt.player import find_player

        if shown := read_game_under_way(context, picture, accepts_offers=yes):
            player = find_player(shown.context.match.vocabulary, accepts_offers=yes)
            if shown.dated.is_finished and at_terminal() and not (friend or no_record or grids):
                record_and_review(shown, player)
                return
            if not friend:
                shown = shown.with_day_if_sure() if no_record else shown.with_day(player)
            context = shown.context
            account = shown.dated.account
    if friend and not saved:
        context = replace(context, setup=context.setup.for_a_friends_word())
    if context.setup.coach and opener:
        warn("the coach proposes nothing, so --opener is not used")
    game = context.saved or SavedGame.from_match(context.setup, context.match)
    match = context.play_rows(rows) if rows else context.match
    session = start_session(game, context.play_account(account) if account else match, exact=exact)
    session = replace(session, bot=context.with_own_opener(session.bot))
    if grids:
        taken = context.read_grids(grids)
        session = session.add_grids(taken.grids, taken.openers)
        if session.coaching and session.grids:
            say(HOLDS_GRIDS_BACK, stderr=True)

    dialogue = Dialogue(session, game, context, record=not no_record)
    dialogue.run()
    if dialogue.saver.game.outcome.is_over:
        # This is imported only when it is needed, so that wordlebot starts sooner.
        from wordlebot._cli.endings import end_game

        end_game(dialogue.saver.game, today, is_saved=dialogue.saver.is_saved)


def _check_options(
    rows: list[str], grids: list[str], resume: bool, has_rows: bool, no_record: bool
) -> None:
    if len(rows) == 1 and rows[0].isalnum():
        raise BadOption(f"{quote(rows[0])} is neither a command nor a row such as crane:bybbg")
    if "-" in grids:
        raise BadOption(
            "play reads your clues from the standard input: paste the grids at its prompt"
        )
    if resume and (has_rows or no_record):
        raise BadOption(
            f"{'rows make' if has_rows else '--no-record makes'} no sense with --resume"
        )


def _took_new_pictures(context: GameContext, options: MatchOptions, yes: bool) -> bool:
    """Offer to record the games in any new pictures in the player's folder of screenshots.

    Return whether a game was recorded. Nothing is done unless the `screenshots` setting names a
    folder.
    """
    folder = context.settings.screenshots_folder
    if not folder or options.names_another_game:
        return False
    # This is imported here because it is seldom needed, and would slow every start.
    from wordlebot._intake.watched_folder import find_new_pictures

    if not (new := find_new_pictures(folder, warn)):
        return False
    # This is imported here because it uses Pillow, which is slow to load.
    from wordlebot._cli.daily_picture import take_new_pictures

    return take_new_pictures(context, folder, new, accepts_offers=yes)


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


def _is_done_for_today(options: MatchOptions, context: GameContext) -> bool:
    """If today's game is over, show it and do what the player chooses next.

    Return False if there is no such game, or if the player wants to play again.
    """
    today = context.today
    setup = context.setup
    wanted = want_games_like(options, context.record)
    if not (game := context.record.quiet.find_played(setup.with_full_paths(), wanted)):
        return False
    if setup.day != today:
        say(f"You have played {setup.day} already, so this go does not count.", "dim")
        return False
    # These are imported only when they are needed, so that wordlebot starts sooner.
    from wordlebot._cli.commands.practice import practice
    from wordlebot._cli.finished_day import NextStep, show_finished_day
    from wordlebot._cli.reviewing import review_and_explore

    done = replace(context, setup=game.setup, saved=game)
    theme = done.settings.with_theme_of_game(game.theme).active_theme
    step = show_finished_day(game, done.match if game.has_words else None, theme, today)
    if step:
        say()
    if step is NextStep.REVIEW:
        review_and_explore(done, done.match)
    elif step is NextStep.PRACTICE:
        settings = context.settings
        practice(today, replace(options, day=None), theme=settings.theme, plain=settings.plain)
    return step is not NextStep.AGAIN
