from collections.abc import Iterator
from dataclasses import asdict, replace
from itertools import islice
from typing import Annotated

from typer import Argument, Exit, Option

from wordlebot._analysis.adviser import rank
from wordlebot._analysis.repair import repairs
from wordlebot._cli import setup, views
from wordlebot._cli.options import Exact, GameOptions, Json, LookOptions
from wordlebot._cli.screen import complain, progress, say, say_json
from wordlebot._cli.settings import Settings
from wordlebot._cli.typed import read_row
from wordlebot._errors import BadOption, WordlebotError, quote
from wordlebot._rules.clues import Turn
from wordlebot._rules.game import Contradiction, Game, read_turn, with_turns
from wordlebot._search.advice import Advice
from wordlebot.anystring._vocabulary import AnyString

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
    settings = setup.settings_for(options, looks)
    game = setup.rules_for(options, settings).game(exact)
    try:
        game = with_turns(game, _turns(game, rows or [], settings))
        setup.check_guesses(game, settings)
        if not game.turns:
            game = setup.with_bots_opener(game, exact)
        with progress("Searching") as bar:
            advice = Advice((), True) if game.solved else rank(game, top, exact, bar)
    except Contradiction as error:
        complain(error)
        _repairs(replace(game, turns=error.turns))
        raise Exit(1) from None

    if as_json:
        say_json(_as_json(game, advice))
    elif game.solved:
        views.solved(game)
    else:
        views.verbose_count(game, settings.limit if settings.verbose else 0)
        say()
        views.ranking(game, advice)
    _repairs(game)


def _turns(game: Game, texts: list[str], settings: Settings) -> Iterator[Turn]:
    for text in texts:
        # Unknown options land here, so that a clue such as -y--g can.
        if text.startswith("-") and text.lower().strip("-._gybwx012"):
            raise BadOption(f"no such option: {quote(text)}")
    pending = iter(texts)
    for text in pending:
        word, clue = read_row(text, game.vocabulary, settings.emoji)
        if word and not clue:
            word, clue = read_row(f"{word} {next(pending, '')}", game.vocabulary, settings.emoji)
        if not (word and clue):
            raise WordlebotError(f"{quote(text)} is not a row: write WORD:CLUE, as in crane:bybbg")
        yield read_turn(game.vocabulary, word, clue)


def _repairs(game: Game) -> None:
    if offers := repairs(game):
        say("Was a tile mistyped?", stderr=True)
    for repair in offers:
        say(f"  {views.repair_line(repair)}", stderr=True)


def _as_json(game: Game, advice: Advice) -> dict[str, object]:
    most = _STRINGS_IN_JSON if isinstance(game.vocabulary, AnyString) else None
    candidates = islice(game.candidates.items(), most)
    return {
        "remaining": len(game.candidates),
        "proven": advice.proven,
        "suggestions": [asdict(suggestion) for suggestion in advice.suggestions],
        "candidates": [{"word": word, "probability": chance} for word, chance in candidates],
    }
