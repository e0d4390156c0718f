"""The summary that players paste to their friends. It gives away no letter."""

from collections.abc import Mapping, Sequence
from datetime import date
from itertools import zip_longest

from wordlebot._rules.clues import MISS, ends_in_win

Clues = Sequence[str]  # of one board

_FIRST_QUORDLE = date(2022, 1, 24)  # puzzle 0, of Octordle too
_TURNS = [*(f"{digit}\ufe0f\u20e3" for digit in range(1, 10)), *"🔟🕚🕛🕐🕑🕒🕓🕔🕕🕖🕗🕘🕙"]
_MISSED = "🟥"


def daily_name(boards: int, day: date, *, sequence: bool, usual_turns: bool) -> str | None:
    """What the daily game with so many boards calls itself, with its number if we know it."""
    number = (day - _FIRST_QUORDLE).days
    mode = "Daily Sequence" if sequence else "Daily"
    numbered = usual_turns and number >= 0
    return {
        2: f"{mode} Dordle",
        4: f"{mode} Quordle {number}" if numbered else f"{mode} Quordle",
        8: f"{mode} Octordle #{number}" if numbered else f"{mode} Octordle",
    }.get(boards)


def summary(
    name: str, boards: Sequence[Clues], max_turns: int | None, hard: bool, emoji: Mapping[str, str]
) -> str:
    """In the style of Wordle, Dordle, Quordle or Octordle, by the number of boards."""
    boards = [clues[:max_turns] for clues in boards]
    scores = [len(clues) if ends_in_win(clues) else None for clues in boards]
    marks, limit = [str(score or "X") for score in scores], max_turns or "∞"
    if len(boards) == 1:
        star = "*" if hard else ""
        return "\n".join([f"{name} {marks[0]}/{limit}{star}", "", *_grid(boards[0], emoji)])
    if len(boards) == 2:
        return "\n".join([f"{name} {'&'.join(marks)}/{limit}", *_side_by_side(boards, emoji)])
    turns = [score for score in scores if score]
    if len(boards) in (4, 8) and max(turns, default=0) <= len(_TURNS):
        keys = [_TURNS[score - 1] if score else _MISSED for score in scores]
        lines = [name, *map(str.__add__, keys[::2], keys[1::2])]
        total = sum(score or (max_turns or 0) + 1 for score in scores)
        return "\n".join([*lines, f"Score: {total}"] if len(boards) == 8 else lines)
    taken = max(turns) if all(scores) else "X"
    rows = (" ".join(f"{mark:>2}" for mark in marks[i : i + 8]) for i in range(0, len(marks), 8))
    return "\n".join([f"{name} {taken}/{limit}", *rows])


def _grid(clues: Clues, emoji: Mapping[str, str]) -> list[str]:
    return ["".join(emoji[colour] for colour in clue) for clue in clues]


def _side_by_side(boards: Sequence[Clues], emoji: Mapping[str, str]) -> list[str]:
    """Dordle has white for a miss, and black for the rows after a board is solved."""
    grids = [_grid(clues, {**emoji, MISS: "⬜"}) for clues in boards]
    return [" ".join(row) for row in zip_longest(*grids, fillvalue="⬛" * len(boards[0][0]))]
