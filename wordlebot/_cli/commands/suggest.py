"""`wordlebot suggest`: the best guesses in one position."""

from datetime import date
from functools import partial
from pathlib import Path
from typing import Annotated

from rich.console import Group, RenderableType
from typer import Exit, Option

from wordlebot._cli.context import GameContext, find_picture_argument
from wordlebot._cli.options import (
    AsJson,
    Clipboard,
    Exact,
    Grids,
    Jobs,
    LookOptions,
    MatchOptions,
    Rows,
    Yes,
)
from wordlebot._cli.output import present, progress_bar, say, say_error, warn
from wordlebot._cli.views.advice import ranking
from wordlebot._cli.views.turn import announce_result
from wordlebot._cli.views.words import repair_phrase, words_by_board, words_left
from wordlebot._coach.repairs import find_repairs
from wordlebot._game.evidence import Account
from wordlebot._game.match import Match, MistypedClues
from wordlebot._play.results import AdvisedPosition
from wordlebot._solver.strategy import Advice, Interrupted, Objective

# Ranking a guess takes up to a tenth of a second. A player who asks for over 1,000 probably means
# "all of them" and would not want to wait that long, so they get only 100, with a warning.
_LARGEST_TOP, _TOP_IF_CAPPED = 1000, 100


def suggest(
    today: date,
    options: MatchOptions,
    looks: LookOptions,
    rows: Rows = None,
    clipboard: Clipboard = False,
    yes: Yes = False,
    top: Annotated[int, Option("--top", min=1, metavar="N", help="How many guesses to rank.")] = 5,
    grids: Grids = None,
    exact: Exact = False,
    jobs: Jobs = None,
    as_json: AsJson = False,
) -> None:
    """Rank the best guesses after some rows, or the openers.

    Example: wordlebot suggest crane:bybby
    """
    picture = find_picture_argument(rows, clipboard)
    context = GameContext.from_options(options, today, **vars(looks))
    account = None
    if picture or clipboard:
        context, account = _take_picture(context, picture, yes)
    bot = context.new_bot(exact=exact, jobs=jobs)
    settings = context.settings

    if top > _LARGEST_TOP:
        warn(f"--top is over the limit of {_LARGEST_TOP:,}, so I rank at most {_TOP_IF_CAPPED}")
        top = _TOP_IF_CAPPED

    draw = partial(_draw_advice, objective=bot.objective, limit=settings.limit * settings.verbose)
    try:
        typed = (
            context.play_account(account)
            if account
            else context.play_rows([] if picture else rows or [])
        )
        match = context.with_grids(typed, grids)
        with progress_bar("Searching") as bar:
            advice = Advice((), proven=True) if match.solved else bot.rank(match, top, bar)
    except MistypedClues as error:
        say_error(error)
        _offer_repairs(error.match)
        raise Exit(1) from None
    except Interrupted as stop:
        if stop.advice:
            say("Stopped. This is the best so far.", stderr=True)
            present(AdvisedPosition(match, stop.advice), draw, as_json)
        raise
    present(AdvisedPosition(match, advice), draw, as_json)
    _offer_repairs(typed)


def _take_picture(
    context: GameContext, path: Path | None, yes: bool
) -> tuple[GameContext, Account | None]:
    # This is imported here because it uses Pillow, which is slow to load.
    from wordlebot._cli.pictures import read_game_under_way

    if not (shown := read_game_under_way(context, path, accepts_offers=yes)):
        return context, None
    shown.draw()
    return shown.with_day_if_sure().context, shown.dated.account


def _draw_advice(advised: AdvisedPosition, objective: Objective, limit: int) -> RenderableType:
    match, advice = advised
    if match.solved:
        return announce_result(match)
    left = words_by_board(match) if match.has_several_boards else words_left(match.boards[0], limit)
    return Group(left, "", ranking(match, advice, objective))


def _offer_repairs(match: Match) -> None:
    if offers := find_repairs(match):
        say("Was a tile mistyped?", stderr=True)
    for repair in offers:
        say(f"  {repair_phrase(repair)}", stderr=True)
