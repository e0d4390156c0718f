"""Draws a comparison of openers with the bot's, and a sheet of what to play after each clue."""

from collections.abc import Sequence

from rich.console import Group, RenderableType

from wordlebot._bench.opener_ratings import OpenerRating, OpenerReport
from wordlebot._cli.output import safe_text
from wordlebot._cli.views.tables import columns, loss_percent, table
from wordlebot._game.vocabulary import Vocabulary
from wordlebot._messages import percent
from wordlebot._solver.one_board.openings import Reply


def draw_openers(vocabulary: Vocabulary, report: OpenerReport) -> Group:
    ratings = list(dict.fromkeys([*report.own, report.bots]))
    parts: list[RenderableType] = [_draw_ratings(vocabulary, ratings, report.bots)]
    for words, replies in report.sheets.items():
        parts += ["", _draw_sheet(vocabulary, words, replies)]
    return Group(*parts)


def _draw_ratings(
    vocabulary: Vocabulary, ratings: Sequence[OpenerRating], ours: OpenerRating
) -> Group:
    def row(rating: OpenerRating) -> tuple[str, ...]:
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
