from contextlib import suppress
from dataclasses import replace
from datetime import date
from typing import Annotated

from typer import Option

from wordlebot._cli import given, saved, starting
from wordlebot._cli.options import Exact, Grids, LookOptions, MatchOptions, Opener, Resume, Rows
from wordlebot._cli.playing import Keeper, resumed_session, run_game
from wordlebot._cli.prompt.lines import at_terminal, confirm
from wordlebot._cli.screen import say, warn
from wordlebot._cli.views.titles import title
from wordlebot._daily.calendar import day_of, number_of
from wordlebot._errors import BadOption, WordlebotError, counted, quote
from wordlebot._reporting import silently
from wordlebot._session.actions import Paste
from wordlebot._store.history import history_before
from wordlebot._store.matches import new_match, new_record, restored
from wordlebot._store.records import Kind, Record

_STALE_DAYS = 31


def play(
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
    no_record: Annotated[bool, Option("--no-record", help="Keep no trace of this game.")] = False,
) -> None:
    """Get a guess, type its clue, and repeat. This is the default.

    Example: wordlebot play --hard --opener crane
    """
    _check(rows or [], grids, resume, no_record)
    settings = starting.settings_for(options, looks, opener=opener, coach=coach)
    left = saved.last_unfinished(options) if resume else None
    if not (resume or rows or no_record):
        left = _offered(options)
    if left:
        record, match = left, restored(left, warn)
    else:
        setup = starting.setup_for(options, settings)
        match = new_match(setup, warn)
        record, match = new_record(setup, match), given.with_rows(match, rows or [], settings)

    # A coached game stays so when it is resumed, unless a flag says otherwise.
    coaching = settings.coach or (record.setup.coach and not settings.flagged("coach"))
    familiar = record.setup.familiar if options.familiar is None else options.familiar
    record = replace(record, setup=replace(record.setup, coach=coaching, familiar=familiar))
    session = resumed_session(record, match, exact=exact)
    session = replace(session, bot=starting.with_opening(session.bot, match, settings))
    if grids is not None:
        already = [grid for grid, _ in session.grids]
        session = session.apply(
            Paste(given.grids_in(grids, match, record.setup, settings, already))
        )
        if coaching and session.grids:
            say("The coach holds them back until you type: use grids", stderr=True)

    keeper = Keeper(record, wanted=not no_record)
    run_game(session, keeper, settings)
    if keeper.record.solved and keeper.record.setup.recipe.uses_history:
        _tip(min(number_of(record.setup.day), number_of(date.today())))
    if keeper.kept and keeper.record.over and record.setup.kind != Kind.AHEAD and at_terminal():
        _rate(keeper.record)


def _check(rows: list[str], grids: str | None, resume: bool, no_record: bool) -> None:
    if len(rows) == 1 and rows[0].isalnum():
        raise BadOption(f"{quote(rows[0])} is neither a command nor a row such as crane:bybbg")
    if grids == "-":
        raise BadOption(
            "play reads your clues from the standard input: paste the grids at its prompt"
        )
    if resume and (rows or no_record):
        raise BadOption(f"{'rows make' if rows else '--no-record makes'} no sense with --resume")


def _offered(options: MatchOptions) -> Record | None:
    if not (at_terminal() and (left := saved.left_today(options))):
        return None
    return (
        left
        if confirm(f"Resume {title(left.setup)} ({counted(len(left.guesses), 'row')})?")
        else None
    )


def _tip(puzzle: int) -> None:
    latest = history_before(puzzle, silently).latest
    if puzzle - latest > _STALE_DAYS:
        cure = "For better guesses: wordlebot answers sync"
        say(stderr=True)
        say(f"Tip: past answers end at {day_of(latest)}. {cure}", "dim", stderr=True)


def _rate(record: Record) -> None:
    """Now, while the player copies the share text, so that `stats` never has to."""
    from wordlebot._cli.reviewing import rate  # late, so that the game starts sooner

    with suppress(WordlebotError):
        marks = rate(record)
        luck = "" if record.setup.absurdle else f", luck {marks.luck}"
        say(f"Skill {marks.skill}{luck}. More: wordlebot review", "dim")
