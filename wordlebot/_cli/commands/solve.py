"""`wordlebot solve`: the bot against words that the user names."""

from datetime import date
from typing import Annotated

from typer import Argument

from wordlebot._cli.context import GameContext
from wordlebot._cli.options import Exact, Grids, Json, LookOptions, MatchOptions, Opener
from wordlebot._cli.output import progress_bar, say, say_json, say_verbatim, show
from wordlebot._cli.views.board import draw_row
from wordlebot._cli.views.several_boards import draw_boards
from wordlebot._cli.views.turn import announce_result
from wordlebot._cli.views.words import words_left
from wordlebot._game.hosts import Host, SecretHost
from wordlebot._game.match import Match
from wordlebot._messages import BadOption
from wordlebot._record.saved_games import SavedGame


def solve(
    today: date,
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
    context = GameContext.from_options(options, today, **vars(looks), opener=opener)
    context = context if options.day or grids else context.without_date()
    bot = context.with_own_opener(context.new_bot(exact=exact))
    hosts = _make_hosts(context, answers or [])
    start = context.with_grids(context.match, grids)
    for index, host in enumerate(hosts):
        with progress_bar("Searching") as bar:
            solved = bot.solve(start, host, bar).match
        if as_json:
            say_json(_game_as_json(solved))
            continue
        if index:
            say()
        _show_game(context, solved)


def _make_hosts(context: GameContext, texts: list[str]) -> list[Host]:
    """Make a host for each game to play."""
    variant = context.setup.variant
    if variant.host:
        if texts:
            raise BadOption(f"{variant.option} has no answer to name, so it takes no WORD")
        return [variant.host]
    size = variant.board_count
    if not texts or len(texts) % size:
        each = f" for each of the {size} boards" if size > 1 else ""
        raise BadOption(f"name a WORD to find{each}")
    answers = list(map(context.match.vocabulary.read_answer, texts))
    games = (" ".join(answers[start : start + size]) for start in range(0, len(answers), size))
    return [SecretHost(context.read_answers(game)) for game in games]


def _game_as_json(match: Match) -> dict[str, object]:
    if match.has_several_boards:
        return {"answers": match.found_answers, "guesses": match.guesses}
    return {"answer": match.guesses[-1], "turns": [row._asdict() for row in match.boards[0].turns]}


def _show_game(context: GameContext, match: Match) -> None:
    settings, theme = context.settings, context.settings.active_theme
    if match.has_several_boards:
        show(draw_boards(match, range(len(match.boards)), theme))
    else:
        for row in range(len(match.guesses)):
            if settings.verbose:
                before = match.rewind_to(row).with_fallback_words()
                show(words_left(before.boards[0], settings.limit))
            show(draw_row(match.boards[0], row, theme))
    show("", announce_result(match), "")
    say_verbatim(SavedGame.from_match(context.setup, match).share_text(theme.emoji))
