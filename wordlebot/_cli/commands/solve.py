"""`wordlebot solve` shows how the bot finds each answer that the user names."""

from datetime import date
from typing import Annotated

from typer import Argument

from wordlebot._cli.context import GameContext
from wordlebot._cli.options import AsJson, Exact, Grids, LookOptions, MatchOptions, OwnOpener
from wordlebot._cli.output import progress_bar, say, say_json, say_verbatim, show
from wordlebot._cli.views.board import draw_row
from wordlebot._cli.views.several_boards import draw_boards
from wordlebot._cli.views.turn import announce_result
from wordlebot._cli.views.words import words_left
from wordlebot._game.match import Match
from wordlebot._play.arguments import read_hosts
from wordlebot._play.results import SolvedGame


def solve(
    today: date,
    options: MatchOptions,
    looks: LookOptions,
    answers: Annotated[
        list[str] | None, Argument(metavar="WORD...", help="The words to find.")
    ] = None,
    grids: Grids = None,
    opener: OwnOpener = None,
    exact: Exact = False,
    as_json: AsJson = False,
) -> None:
    """Watch the bot find words that you name.

    Example: wordlebot solve camel gizmo
    """
    context = GameContext.from_options(options, today, **vars(looks), opener=opener)
    context = context if options.day or grids else context.without_date()
    bot = context.with_own_opener(context.new_bot(exact=exact))
    hosts = read_hosts(answers or [], context.match)
    start = context.with_grids(context.match, grids)
    for index, host in enumerate(hosts):
        with progress_bar("Searching") as bar:
            solved = bot.solve(start, host, bar).match
        if as_json:
            say_json(SolvedGame(solved).as_json())
            continue
        if index:
            say()
        _show_game(context, solved)


def _show_game(context: GameContext, match: Match) -> None:
    settings = context.settings
    theme = context.settings.active_theme
    if match.has_several_boards:
        show(draw_boards(match, range(len(match.boards)), theme))
    else:
        for row in range(len(match.guesses)):
            if settings.verbose:
                before = match.rewind_to(row).with_fallback_words()
                show(words_left(before.boards[0], settings.limit))
            show(draw_row(match.boards[0], row, theme))
    show("", announce_result(match), "")
    say_verbatim(context.setup.write_share_text(match.clues, match.turn_limit, theme.emoji))
