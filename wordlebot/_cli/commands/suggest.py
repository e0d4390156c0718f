from collections.abc import Iterator
from dataclasses import asdict, replace
from itertools import islice
from typing import Annotated

from typer import Argument, Exit, Option

from wordlebot._analysis.repair import repairs
from wordlebot._bot.bot import check_fits
from wordlebot._cli import starting
from wordlebot._cli.given import check_guesses
from wordlebot._cli.options import Exact, GameOptions, Json, LookOptions
from wordlebot._cli.prompt.rows import read_row
from wordlebot._cli.screen import complain, progress, say, say_json, show, warn
from wordlebot._cli.settings import Settings
from wordlebot._cli.views import advice as advice_view
from wordlebot._cli.views import board
from wordlebot._errors import BadOption, WordlebotError, quote
from wordlebot._rules.clues import Turn
from wordlebot._rules.game import Game, read_turn
from wordlebot._rules.match import Match, Mistyped, checked, match_of
from wordlebot._rules.vocabulary import is_listed
from wordlebot._strategy import Advice

_STRINGS_IN_JSON = 1000


def suggest(
    options: GameOptions,
    looks: LookOptions,
    rows: Annotated[
        list[str] | None, Argument(metavar="[WORD:CLUE]...", help="The rows so far.")
    ] = None,
    top: Annotated[int, Option("--top", min=1, metavar="N", help="How many guesses to rank.")] = 5,
    exact: Exact = False,
    as_json: Json = False,
) -> None:
    """Rank the best guesses after some rows, or the openers.

    Example: wordlebot suggest tarse:bybby
    """
    settings = starting.settings_for(options, looks)
    match = starting.setup_for(options, settings).match(warn)
    bot = starting.new_bot(match, exact=exact)
    game = replace(match.boards[0], turns=tuple(_turns(match.boards[0], rows or [], settings)))
    try:
        check_guesses(match := checked(match_of(game)), settings)
        if not match.solved:
            check_fits(match)
        with progress("Searching") as bar:
            advice = Advice((), True) if game.solved else bot.rank(match, top, bar)
    except Mistyped as error:
        complain(error)
        _repairs(error.match)
        raise Exit(1) from None

    if as_json:
        say_json(_as_json(game, advice))
    elif game.solved:
        show(board.solved(game))
    else:
        count = advice_view.words_left(game, settings.limit if settings.verbose else 0)
        show(count, "", advice_view.ranking(game, advice))
    _repairs(match)


def _turns(game: Game, texts: list[str], settings: Settings) -> Iterator[Turn]:
    for text in texts:
        # Unknown options land here, so that a clue such as -y--g can.
        if text.startswith("-") and text.lower().strip("-._gybwx012"):
            raise BadOption(f"no such option: {quote(text)}")
    pending = iter(texts)
    for text in pending:
        row = read_row(text, game.vocabulary, settings.emoji)
        if not row.clues:
            row = read_row(f"{row.word} {next(pending, '')}", game.vocabulary, settings.emoji)
        if not (row.word and row.clues):
            raise WordlebotError(f"{quote(text)} is not a row: write WORD:CLUE, as in crane:bybbg")
        yield read_turn(game.vocabulary, row.word, row.clues[0])


def _repairs(match: Match) -> None:
    if offers := repairs(match):
        say("Was a tile mistyped?", stderr=True)
    for repair in offers:
        say(f"  {advice_view.repair_line(repair)}", stderr=True)


def _as_json(game: Game, advice: Advice) -> dict[str, object]:
    most = None if is_listed(game.vocabulary) else _STRINGS_IN_JSON
    candidates = islice(game.candidates.items(), most)
    return {
        "remaining": len(game.candidates),
        "proven": advice.proven,
        "suggestions": [asdict(suggestion) for suggestion in advice.suggestions],
        "candidates": [{"word": word, "probability": chance} for word, chance in candidates],
    }
