"""The emoji summary that players paste to their friends. It gives away no letter."""

from collections.abc import Mapping, Sequence
from itertools import zip_longest
from typing import NamedTuple

from wordlebot._game.clues import MISS, ends_in_win

Emoji = Mapping[str, str]  # the emoji for each of G, Y and B

# For each built-in theme, the emoji for a grey, a yellow and a green tile, in that order.
THEME_EMOJI = {
    "normal": "⬛🟨🟩",
    "high-contrast": "⬛🟦🟧",
    "light": "⬜🟨🟩",
    "light-high-contrast": "⬜🟦🟧",
}

_TURN_EMOJI = [*(f"{n}\ufe0f\u20e3" for n in range(1, 10)), *"🔟🕚🕛🕐🕑🕒🕓🕔🕕🕖🕗🕘🕙"]
_UNSOLVED_EMOJI = "🟥"


class Scorecard(NamedTuple):
    """The facts of a finished game that a share text may show."""

    name: str
    boards: Sequence[Sequence[str]]  # the clues of each board, up to the last turn allowed
    max_turns: int | None
    hard: bool = False

    @property
    def scores(self) -> list[int | None]:
        """The turn on which each board was solved, or None."""
        return [len(clues) if ends_in_win(clues) else None for clues in self.boards]


def wordle_style(card: Scorecard, emoji: Emoji) -> str:
    """Write a one-board share text: a heading such as "Wordle 4/6", and then the emoji grid."""
    header = f"{card.name} {card.scores[0] or 'X'}/{card.max_turns or '∞'}{'*' * card.hard}"
    return "\n".join([header, "", *_draw_grid(card.boards[0], emoji)])


def several_boards_style(card: Scorecard, emoji: Emoji) -> str:
    """Write a share text in Dordle's, Quordle's or Octordle's style, or a table if none fits."""
    if len(card.boards) == 2:
        return _dordle_style(card, emoji)
    slowest = max(filter(None, card.scores), default=0)
    if len(card.boards) in (4, 8) and slowest <= len(_TURN_EMOJI):
        return _quordle_style(card)
    cells = [f"{score or 'X':>2}" for score in card.scores]
    rows = (" ".join(cells[start : start + 8]) for start in range(0, len(cells), 8))
    return "\n".join(
        [f"{card.name} {slowest if all(card.scores) else 'X'}/{card.max_turns}", *rows]
    )


def _dordle_style(card: Scorecard, emoji: Emoji) -> str:
    """Write Dordle's share text, which has the two boards' grids side by side.

    A grey tile is a white square, and the rows after a board is solved are black squares.
    """
    header = f"{card.name} {'&'.join(str(score or 'X') for score in card.scores)}/{card.max_turns}"
    grids = [_draw_grid(clues, {**emoji, MISS: "⬜"}) for clues in card.boards]
    rows = zip_longest(*grids, fillvalue="⬛" * len(card.boards[0][0]))
    return "\n".join([header, *map(" ".join, rows)])


def _quordle_style(card: Scorecard) -> str:
    """Write Quordle's or Octordle's share text, with two boards to a line.

    Each board is one emoji, which shows the turn on which it was solved. Octordle's text also gives
    the sum of those turns.
    """
    keys = [_TURN_EMOJI[score - 1] if score else _UNSOLVED_EMOJI for score in card.scores]
    lines = [card.name, *(left + right for left, right in zip(keys[::2], keys[1::2], strict=True))]
    if len(card.boards) == 8:
        lines.append(f"Score: {sum(score or (card.max_turns or 0) + 1 for score in card.scores)}")
    return "\n".join(lines)


def _draw_grid(clues: Sequence[str], emoji: Emoji) -> list[str]:
    return ["".join(emoji[colour] for colour in clue) for clue in clues]
