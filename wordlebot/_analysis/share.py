"""The summary that players paste to their friends. It gives away no letter."""

from collections.abc import Mapping, Sequence

from wordlebot._rules.clues import Turn


def summary(
    turns: Sequence[Turn], max_turns: int, hard: bool, puzzle: int | None, emoji: Mapping[str, str]
) -> str:
    rows = turns[:max_turns]
    title = "wordlebot" if puzzle is None else f"Wordle {puzzle:,}"
    score = f"{len(rows) if rows[-1].won else 'X'}/{max_turns}{'*' * hard}"
    grid = ("".join(emoji[colour] for colour in turn.clue) for turn in rows)
    return "\n".join([f"{title} {score}", "", *grid])
