from typing import Annotated

from typer import Argument, Option

from wordlebot._analysis.openings import Rating, rate, replies
from wordlebot._cli import starting
from wordlebot._cli.options import Exact, GameOptions, Jobs, Json
from wordlebot._cli.screen import progress, say_json, show, warn
from wordlebot._cli.views import openers as view
from wordlebot._store.matches import new_match


def opener(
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
    as_json: Json = False,
) -> None:
    """Rate your own first guess against the bot's.

    Example: wordlebot opener crane adieu crane,moist
    """
    settings = starting.settings_for(options)
    setup = starting.setup_for(options, settings)
    match = new_match(setup, warn)
    bot = starting.new_bot(match, setup, exact=exact, jobs=jobs)
    openings = [starting.read_opening(text, match.vocabulary) for text in texts or []]
    with progress("Rating") as bar:
        ours = (bot.best(match, bar).word,)
        openings = openings or [starting.with_opening(bot, match, settings).opening or ours]
        rated = {words: rate(bot, match, words, bar) for words in dict.fromkeys([*openings, ours])}
        sheets = {words: replies(bot, match, words, bar) for words in openings if sheet}

    if as_json:
        entries = [_as_json(rated[words]) for words in openings]
        for entry, words in zip(entries, openings if sheet else [], strict=False):
            entry["sheet"] = [reply._asdict() for reply in sheets[words]]
        say_json({"openers": entries, "bot": _as_json(rated[ours])})
        return
    show(view.ratings(match.vocabulary, list(rated.values()), rated[ours]))
    for words, lines in sheets.items():
        show("", view.sheet(match.vocabulary, words, lines))


def _as_json(rating: Rating) -> dict[str, object]:
    return rating._asdict()
