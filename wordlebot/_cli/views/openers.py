"""Openers side by side, and the sheet of replies to one."""

from collections.abc import Sequence

from rich.console import Group

from wordlebot._analysis.openings import Rating, Reply
from wordlebot._cli.screen import plain
from wordlebot._cli.views.tables import in_columns, percent, risk, table
from wordlebot._rules.vocabulary import Vocabulary, nameable


def ratings(vocabulary: Vocabulary, rated: Sequence[Rating], ours: Rating) -> Group:
    def row(rating: Rating) -> tuple[str, ...]:
        behind = f"{rating.expected_guesses - ours.expected_guesses:+.3f}"
        words = ",".join(map(vocabulary.show, rating.words))
        figures = f"{rating.expected_guesses:.3f}", risk(rating.loss_chance)
        return words, *figures, "the bot's" if rating == ours else behind

    note = "Expected and Behind are guesses a game, if the bot plays the rest."
    return Group(
        table(("Opener", "Expected", "Lose", "Behind"), map(row, rated)), plain(note, "dim")
    )


def sheet(vocabulary: Vocabulary, words: Sequence[str], replies: Sequence[Reply]) -> Group:
    def cell(reply: Reply) -> str:
        guess = next(nameable(vocabulary, [reply.guess]), "*" * vocabulary.length)
        return f"{' '.join(reply.clues)} {vocabulary.show(guess)} {percent(reply.chance):>5}"

    title = (
        f"After {' and '.join(map(vocabulary.show, words))}: the clue, what to play, and how often"
    )
    lines = [plain(title, "bold")]
    if any(len(reply.clues) < len(words) for reply in replies):
        lines.append(plain("Where a clue is missing, hard mode forbids your next word.", "dim"))
    return Group(*lines, in_columns(list(map(cell, replies))))
