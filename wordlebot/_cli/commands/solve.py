from dataclasses import replace
from typing import Annotated

from typer import Argument

from wordlebot._analysis import solve as bot
from wordlebot._analysis.adviser import widened
from wordlebot._cli import setup, views
from wordlebot._cli.options import Exact, GameOptions, Json, LookOptions, Opener
from wordlebot._cli.screen import progress, say, say_json, verbatim
from wordlebot._cli.settings import Settings
from wordlebot._rules.game import Game


def solve(
    answers: Annotated[list[str], Argument(metavar="WORD...", help="The words to find.")],
    options: GameOptions,
    looks: LookOptions,
    opener: Opener = None,
    exact: Exact = False,
    as_json: Json = False,
) -> None:
    """Watch the bot find words that you name.

    Example: wordlebot solve camel gizmo
    """
    settings = setup.settings_for(options, looks, opener=opener)
    rules = setup.rules_for(options, settings)
    game = rules.game(exact)
    answers = [bot.read_answer(game.vocabulary, text) for text in answers]
    game, opener = setup.opening(game, settings, exact)
    for index, answer in enumerate(answers):
        with progress("Searching") as bar:
            solved, _ = bot.solve(game, answer, opener, exact, bar)
        if as_json:
            say_json({"answer": answer, "turns": [turn._asdict() for turn in solved.turns]})
            continue
        if index:
            say()
        _show(solved, settings)
        verbatim(setup.share_summary(rules.record(solved), settings))


def _show(game: Game, settings: Settings) -> None:
    for row, (guess, clue) in enumerate(game.turns):
        if settings.verbose:
            views.verbose_count(widened(replace(game, turns=game.turns[:row])), settings.limit)
        views.row(row + 1, game.vocabulary.show(guess), clue, settings.look)
    say()
    views.solved(game)
    say()
