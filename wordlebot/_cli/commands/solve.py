from typing import Annotated

from typer import Argument

from wordlebot._analysis import solve as analysis
from wordlebot._cli import given, starting
from wordlebot._cli.options import Exact, Grids, Json, LookOptions, MatchOptions, Opener
from wordlebot._cli.screen import progress, say, say_json, show, verbatim, warn
from wordlebot._cli.settings import Settings
from wordlebot._cli.views import board, boards, titles, turn, words
from wordlebot._errors import BadOption
from wordlebot._rules.hosts import Absurdle, Host, Secret
from wordlebot._rules.match import Match, found_answers, is_absurdle, rewound
from wordlebot._solver.bot import widened
from wordlebot._store.matches import new_match, new_record


def solve(
    options: MatchOptions,
    looks: LookOptions,
    answers: Annotated[
        list[str] | None, Argument(metavar="WORD...", help="The words to find.")
    ] = None,
    grids: Grids = None,
    opener: Opener = None,
    exact: Exact = False,
    as_json: Json = False,
) -> None:
    """Watch the bot find words that you name.

    Example: wordlebot solve camel gizmo
    """
    settings = starting.settings_for(options, looks, opener=opener)
    setup = starting.setup_for(options, settings)
    match = new_match(setup, warn)
    bot = starting.with_opening(starting.new_bot(match, setup, exact=exact), match, settings)
    hosts = _hosts(match, answers or [])
    match = given.with_grids(match, grids, setup, settings)
    for index, host in enumerate(hosts):
        with progress("Searching") as bar:
            solved = analysis.solve(bot, match, host, bar).match
        if as_json:
            say_json(_as_json(solved))
            continue
        if index:
            say()
        _show(solved, settings)
        verbatim(titles.share_text(new_record(setup, solved), settings.look))


def _hosts(match: Match, texts: list[str]) -> list[Host]:
    """One for each game to play."""
    if is_absurdle(match):
        if texts:
            raise BadOption("Absurdle has no answer to name, so --absurdle takes no WORD")
        return [Absurdle()]
    size = len(match.boards)
    if not texts or len(texts) % size:
        each = f" for each of the {size} boards" if size > 1 else ""
        raise BadOption(f"name a WORD to find{each}")
    answers = [analysis.read_answer(match.vocabulary, text) for text in texts]
    games = (" ".join(answers[start : start + size]) for start in range(0, len(answers), size))
    return [Secret(given.read_answers(game, match)) for game in games]


def _as_json(match: Match) -> dict[str, object]:
    answers = found_answers(match)
    if len(answers) > 1:
        return {"answers": answers, "guesses": match.guesses}
    return {"answer": answers[0], "turns": [row._asdict() for row in match.boards[0].turns]}


def _show(match: Match, settings: Settings) -> None:
    if len(match.boards) > 1:
        show(boards.finished(match, settings.look))
    else:
        for row in range(len(match.guesses)):
            if settings.verbose:
                show(words.left(widened(rewound(match, row)).boards[0], settings.limit))
            show(board.row(match.boards[0], row, settings.look))
    show("", turn.ending(match), "")
