"""Several boards, side by side as the width allows."""

from collections.abc import Sequence

from rich.cells import cell_len
from rich.console import Group, RenderableType
from rich.text import Text

from wordlebot._cli.screen import console, has_colour, plain
from wordlebot._cli.theme import Theme
from wordlebot._cli.views.board import tile_size, tiles
from wordlebot._rules.game import Game
from wordlebot._rules.match import Match, open_boards
from wordlebot._rules.vocabulary import likely

_GAP = 2


def side_by_side(match: Match, theme: Theme) -> Group:
    """The open boards, each with its count of likely words. Solved ones fold into a line."""
    return Group(
        *_bands(match, open_boards(match) if match.guesses else [], theme), *_folded(match)
    )


def finished(match: Match, theme: Theme) -> Group:
    return Group(*_bands(match, range(len(match.boards)), theme))


def _bands(match: Match, shown: Sequence[int], theme: Theme) -> list[RenderableType]:
    margin = _margin(match)
    room = console().width - margin[0].cell_len
    columns = [_column(match, index, theme, tight=False) for index in shown]
    if sum(_width(column) + _GAP for column in columns) > room:
        columns = [_column(match, index, theme, tight=True) for index in shown]
    across = max(room // (max(map(_width, columns), default=0) + _GAP), 1)
    return [_joined([margin, *columns[i : i + across]]) for i in range(0, len(columns), across)]


def _margin(match: Match) -> list[Text]:
    """Without colour a board shows only its clues, so the words stand here."""
    words = ["" if has_colour() else f" {match.vocabulary.show(word)}" for word in match.guesses]
    labels = ["board", *(f"{row:2}{word}" for row, word in enumerate(words, 1))]
    labels += [] if match.solved else ["likely"]
    width = max(map(cell_len, labels)) + _GAP
    return [Text(label + " " * (width - cell_len(label)), "dim") for label in labels]


def _column(match: Match, index: int, theme: Theme, *, tight: bool) -> list[Text]:
    board = match.boards[index]
    rows = [_row(board, row, theme, tight) for row in range(len(board.turns))]
    rows += [Text("" if board.solved else "?", "dim")] * (len(match.guesses) - len(rows))
    return [Text(f"{index + 1}", "bold"), *rows, Text(f"{len(likely(board.candidates)):,}", "dim")]


def _row(board: Game, row: int, theme: Theme, tight: bool) -> Text:
    guess, clue = board.turns[row]
    if not has_colour():
        return Text(clue)
    return tiles(board.vocabulary.show(guess), clue, theme, tile_size(board), tight=tight)


def _width(column: Sequence[Text]) -> int:
    return max(line.cell_len for line in column)


def _joined(columns: Sequence[list[Text]]) -> RenderableType:
    margin, *boards = columns
    lines = []
    for row, label in enumerate(margin):
        cells = (Text.assemble(b[row], " " * (_width(b) + _GAP - b[row].cell_len)) for b in boards)
        lines.append(Text().join([label, *cells]))
        if not has_colour():
            lines[-1].rstrip()
    return Group(*lines)


def _folded(match: Match) -> list[Text]:
    show = match.vocabulary.show
    solved = [f"{n} {show(b.turns[-1].guess)}" for n, b in enumerate(match.boards, 1) if b.solved]
    return [plain(f"Solved: {', '.join(solved)}")] if solved else []
