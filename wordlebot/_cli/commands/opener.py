"""`wordlebot opener`: the player's first guesses beside the bot's."""

from collections.abc import Sequence
from datetime import date
from typing import Annotated

from rich.console import Group
from typer import Argument, Option

from wordlebot._analysis.opener_ratings import Rating, make_sheet, rate_opener
from wordlebot._cli.context import GameContext
from wordlebot._cli.options import Exact, GameOptions, Jobs, Json
from wordlebot._cli.output import progress_bar, safe_text, say_json, show
from wordlebot._cli.views.tables import columns, loss_percent, table
from wordlebot._game.vocabulary import Vocabulary
from wordlebot._messages import percent
from wordlebot._solver.one_board.openings import Reply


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
    as_json: Json = False,
) -> None:
    """Rate your own first guess against the bot's.

    Example: wordlebot opener crane adieu crane,moist
    """
    context = GameContext.from_options(options, today)
    match, bot = context.match, context.new_bot(exact=exact, jobs=jobs)
    openers = list(map(context.read_opener, texts or []))
    with progress_bar("Rating") as bar:
        ours = (bot.best(match, bar).word,)
        openers = openers or [context.with_own_opener(bot).opening or ours]
        ratings = {w: rate_opener(bot, match, w, bar) for w in dict.fromkeys([*openers, ours])}
        sheets = {words: make_sheet(bot, match, words, bar) for words in openers if sheet}

    if as_json:
        entries = [ratings[words]._asdict() for words in openers]
        for entry in entries if sheet else []:
            entry["sheet"] = [reply._asdict() for reply in sheets[entry["words"]]]
        say_json({"openers": entries, "bot": ratings[ours]._asdict()})
        return
    show(_draw_ratings(match.vocabulary, list(ratings.values()), ratings[ours]))
    for words, replies in sheets.items():
        show("", _draw_sheet(match.vocabulary, words, replies))


def _draw_ratings(vocabulary: Vocabulary, ratings: Sequence[Rating], ours: Rating) -> Group:
    def row(rating: Rating) -> tuple[str, ...]:
        behind = f"{rating.expected_guesses - ours.expected_guesses:+.3f}"
        words = ",".join(map(vocabulary.show, rating.words))
        figures = f"{rating.expected_guesses:.3f}", loss_percent(rating.loss_chance)
        return words, *figures, "the bot's" if rating == ours else behind

    note = safe_text("Expected and Behind are guesses a game, if the bot plays the rest.", "dim")
    return Group(table(("Opener", "Expected", "Lose", "Behind"), map(row, ratings)), note)


def _draw_sheet(vocabulary: Vocabulary, words: Sequence[str], replies: Sequence[Reply]) -> Group:
    def cell(reply: Reply) -> str:
        guess = "*" * vocabulary.length if reply.guess in vocabulary.offensive else reply.guess
        return f"{' '.join(reply.clues)} {vocabulary.show(guess)} {percent(reply.chance):>5}"

    played = " and ".join(map(vocabulary.show, words))
    lines = [safe_text(f"After {played}: the clue, what to play, and how often", "bold")]
    if any(len(reply.clues) < len(words) for reply in replies):
        lines.append(safe_text("Where a clue is missing, hard mode forbids your next word.", "dim"))
    return Group(*lines, columns(list(map(cell, replies))))
