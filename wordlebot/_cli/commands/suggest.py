from dataclasses import asdict
from itertools import islice
from typing import Annotated

from typer import Exit, Option

from wordlebot._analysis.repair import repairs
from wordlebot._cli import given, starting
from wordlebot._cli.options import Exact, Grids, Jobs, Json, LookOptions, MatchOptions, Rows
from wordlebot._cli.screen import complain, progress, say, say_json, show, warn
from wordlebot._cli.settings import Settings
from wordlebot._cli.views import advice as advice_view
from wordlebot._cli.views import repairs as repairs_view
from wordlebot._cli.views import turn, words
from wordlebot._rules.game import Game
from wordlebot._rules.match import Match, Mistyped, open_boards
from wordlebot._rules.vocabulary import is_listed
from wordlebot._solver.bot import Bot, check_fits
from wordlebot._solver.strategy import Advice, Interrupted
from wordlebot._store.matches import new_match

_STRINGS_IN_JSON = 1000


def suggest(
    options: MatchOptions,
    looks: LookOptions,
    rows: Rows = None,
    top: Annotated[int, Option("--top", min=1, metavar="N", help="How many guesses to rank.")] = 5,
    grids: Grids = None,
    exact: Exact = False,
    jobs: Jobs = None,
    as_json: Json = False,
) -> None:
    """Rank the best guesses after some rows, or the openers.

    Example: wordlebot suggest crane:bybby
    """
    settings = starting.settings_for(options, looks)
    setup = starting.setup_for(options, settings)
    match = new_match(setup, warn)
    bot = starting.new_bot(match, setup, exact=exact, jobs=jobs)
    try:
        typed = given.with_rows(match, rows or [], settings)
        match = given.with_grids(typed, grids, setup, settings)
        advice = _advice(bot, match, top)
    except Mistyped as error:
        complain(error)
        _offer_repairs(error.match)
        raise Exit(1) from None
    except Interrupted as stop:
        if stop.advice:
            say("Stopped. This is the best so far.", stderr=True)
            _report(bot, match, stop.advice, settings, as_json)
        raise
    _report(bot, match, advice, settings, as_json)
    _offer_repairs(typed)


def _advice(bot: Bot, match: Match, top: int) -> Advice:
    if match.solved:
        return Advice((), proven=True)
    check_fits(match)
    with progress("Searching") as bar:
        return bot.rank(match, top, bar)


def _report(bot: Bot, match: Match, advice: Advice, settings: Settings, as_json: bool) -> None:
    if as_json:
        say_json(_as_json(match, advice))
    elif match.solved:
        show(turn.ending(match))
    else:
        listed_under = settings.limit if settings.verbose else 0
        several = len(match.boards) > 1
        left = words.of_boards(match) if several else words.left(match.boards[0], listed_under)
        show(left, "", advice_view.ranking(match, advice, bot.objective))


def _offer_repairs(match: Match) -> None:
    if offers := repairs(match):
        say("Was a tile mistyped?", stderr=True)
    for repair in offers:
        say(f"  {repairs_view.line(repair)}", stderr=True)


def _as_json(match: Match, advice: Advice) -> dict[str, object]:
    found = {"proven": advice.proven, "suggestions": list(map(asdict, advice.suggestions))}
    if len(match.boards) == 1:
        return found | _board_as_json(match.boards[0])
    return found | {
        "boards": [{"board": i + 1} | _board_as_json(match.boards[i]) for i in open_boards(match)]
    }


def _board_as_json(game: Game) -> dict[str, object]:
    candidates = islice(
        game.candidates.items(), None if is_listed(game.vocabulary) else _STRINGS_IN_JSON
    )
    return {
        "remaining": len(game.candidates),
        "candidates": [{"word": word, "probability": chance} for word, chance in candidates],
    }
