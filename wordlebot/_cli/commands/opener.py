"""`wordlebot opener` compares the player's opening words with the bot's."""

from datetime import date
from functools import partial
from typing import Annotated

from typer import Argument, Option

from wordlebot._bench.opener_ratings import compare_openers
from wordlebot._cli.context import GameContext
from wordlebot._cli.options import AsJson, Exact, GameOptions, Jobs
from wordlebot._cli.output import present, progress_bar
from wordlebot._cli.views.openers import draw_openers


def opener(
    today: date,
    options: GameOptions,
    texts: Annotated[
        list[str] | None,
        Argument(
            metavar="[WORD[,WORD]]...", help="Openers, or pairs. Without any, your usual one."
        ),
    ] = None,
    sheet: Annotated[bool, Option("--sheet", help="Print the next guess for each clue.")] = False,
    exact: Exact = False,
    jobs: Jobs = None,
    as_json: AsJson = False,
) -> None:
    """Rate your own first guess against the bot's.

    Example: wordlebot opener crane adieu crane,moist
    """
    context = GameContext.from_options(options, today)
    match = context.match
    bot = context.new_bot(exact=exact, jobs=jobs)
    openers = list(map(context.read_opener, texts or []))
    if not openers and (own := context.with_own_opener(bot).opening):
        openers = [own]
    with progress_bar("Rating") as bar:
        report = compare_openers(bot, match, openers, bar, with_sheets=sheet)
    present(report, partial(draw_openers, match.vocabulary), as_json)
