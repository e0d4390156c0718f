from typing import Annotated

from typer import Argument

from wordlebot._analysis import solve as analysis
from wordlebot._bot.bot import widened
from wordlebot._cli import saved, starting
from wordlebot._cli.options import Exact, GameOptions, Json, LookOptions, Opener
from wordlebot._cli.screen import progress, say, say_json, show, verbatim, warn
from wordlebot._cli.settings import Settings
from wordlebot._cli.views import advice as advice_view
from wordlebot._cli.views import board
from wordlebot._rules.hosts import Secret
from wordlebot._rules.match import Match, rewound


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
    settings = starting.settings_for(options, looks, opener=opener)
    setup = starting.setup_for(options, settings)
    match = setup.match(warn)
    bot = starting.players_bot(match, settings, exact=exact)
    answers = [analysis.read_answer(match.vocabulary, text) for text in answers]
    for index, answer in enumerate(answers):
        with progress("Searching") as bar:
            solved, _ = analysis.solve(bot, match, Secret((answer,)), bar)
        if as_json:
            say_json(
                {"answer": answer, "turns": [turn._asdict() for turn in solved.boards[0].turns]}
            )
            continue
        if index:
            say()
        _show(solved, settings)
        verbatim(saved.share_text(setup.record(solved), settings))


def _show(match: Match, settings: Settings) -> None:
    [game] = match.boards
    for row, (guess, clue) in enumerate(game.turns):
        if settings.verbose:
            show(advice_view.words_left(widened(rewound(match, row)).boards[0], settings.limit))
        show(board.row(row + 1, game.vocabulary.show(guess), clue, settings.look))
    show("", board.solved(game), "")
