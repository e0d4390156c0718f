"""Draws a game of several boards, such as Quordle, with as many side by side as will fit."""

from collections.abc import Sequence

from rich.cells import cell_len
from rich.console import Group, RenderableType
from rich.text import Text

from wordlebot._cli.output import get_console, safe_text
from wordlebot._cli.views.board import draw_row, draw_tiles, tile_width
from wordlebot._cli.views.colours import style_tiles
from wordlebot._cli.views.keyboard import MOST_KEYS
from wordlebot._game.letters import tiles
from wordlebot._game.match import Match
from wordlebot._settings.themes import Theme

DrawnBoard = list[Text]  # a board's lines, from the top

_GAP = 2


def draw_open_boards(match: Match, theme: Theme) -> Group:
    """Draw each board still in play with its count of likely words, and list the solved boards."""
    if not match.guesses:
        return Group()
    return Group(draw_boards(match, match.open_boards, theme), *list_solved_and_untried(match))


def list_solved_and_untried(match: Match) -> list[Text]:
    show = match.vocabulary.show
    lines = []
    solved = [f"{n} {show(b.turns[-1].guess)}" for n, b in enumerate(match.boards, 1) if b.solved]
    if solved:
        lines.append(f"Solved: {', '.join(solved)}")
    # A letter may have a different colour on each board, so a coloured keyboard would not work. The
    # untried letters are listed instead.
    tried = set(tiles("".join(match.guesses)))
    untried = [show(letter) for letter in match.vocabulary.alphabet if letter not in tried]
    if 0 < len(untried) <= MOST_KEYS and not match.solved:
        lines.append(f"Untried: {' '.join(untried)}")
    return list(map(safe_text, lines))


def draw_boards(match: Match, indexes: Sequence[int], theme: Theme) -> Group:
    """Draw the given boards side by side, with narrower tiles if they do not all fit otherwise."""
    labels = _label_rows(match, in_colour := bool(style_tiles(theme)))
    room = get_console().width - labels[0].cell_len
    boards = [_draw_column(match, index, theme, tight=False) for index in indexes]
    if sum(_width(board) + _GAP for board in boards) > room:
        boards = [_draw_column(match, index, theme, tight=True) for index in indexes]
    across = max(room // (max(map(_width, boards), default=0) + _GAP), 1)
    starts = range(0, len(boards), across)
    return Group(
        *(_join_columns(labels, boards[start : start + across], in_colour) for start in starts)
    )


def _label_rows(match: Match, in_colour: bool) -> DrawnBoard:
    """Make the labels to the left of the boards, which number the rows.

    Without colour, a board shows the clue (such as BGYBB) instead of the word, so each label also
    gives the word that was guessed.
    """
    words = ["" if in_colour else f" {match.vocabulary.show(word)}" for word in match.guesses]
    labels = ["board", *(f"{row:2}{word}" for row, word in enumerate(words, 1))]
    labels += [] if match.solved else ["likely"]
    width = max(map(cell_len, labels)) + _GAP
    return [Text(label + " " * (width - cell_len(label)), "dim") for label in labels]


def _draw_column(match: Match, index: int, theme: Theme, *, tight: bool) -> DrawnBoard:
    board = match.boards[index]
    show = match.vocabulary.show
    width = tile_width(board)
    in_colour = bool(style_tiles(theme))
    rows = [
        draw_tiles(show(guess), clue, theme, width, tight=tight) if in_colour else Text(clue)
        for guess, clue in board.turns
    ]
    rows += [Text("" if board.solved else "?", "dim")] * (len(match.guesses) - len(rows))
    return [Text(f"{index + 1}", "bold"), *rows, Text(f"{len(board.likely_words):,}", "dim")]


def _join_columns(labels: DrawnBoard, boards: Sequence[DrawnBoard], in_colour: bool) -> Group:
    lines = []
    for row, label in enumerate(labels):
        cells = (Text.assemble(b[row], " " * (_width(b) + _GAP - b[row].cell_len)) for b in boards)
        lines.append(Text().join([label, *cells]))
        if not in_colour:
            lines[-1].rstrip()
    return Group(*lines)


def _width(column: DrawnBoard) -> int:
    return max(line.cell_len for line in column)


def draw_played_rows(match: Match, theme: Theme) -> RenderableType:
    """Draw the rows of a match, whether it has one board or several."""
    if match.has_several_boards:
        return draw_boards(match, range(len(match.boards)), theme)
    return Group(*(draw_row(match.boards[0], row, theme) for row in range(len(match.guesses))))
