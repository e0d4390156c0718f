"""Draws one board's tiles and rows, as lines of text to print."""

from itertools import zip_longest

from rich.cells import cell_len, set_cell_size
from rich.console import Group, RenderableType
from rich.text import Text

from wordlebot._cli.output import get_console
from wordlebot._cli.views.colours import style_tiles
from wordlebot._cli.views.keyboard import draw_keyboard, list_known_letters
from wordlebot._game.game import Game
from wordlebot._game.letters import tiles
from wordlebot._settings.themes import Theme

# At most this many empty rows are drawn, so that the played rows stay in view on a small screen.
_MOST_EMPTY_ROWS = 8
_KEYBOARD_GAP = 5


def draw_board(game: Game, theme: Theme, turn_limit: int | None) -> RenderableType:
    """Draw a board's rows and, until the board is solved, what is known about each letter."""
    if game.solved:
        return Group(*_draw_rows(game, theme))
    if not get_console().is_terminal:
        lines = _draw_rows(game, theme) + list_known_letters(game, theme)
        return Group(*lines, "") if game.turns else Group()
    rows = _draw_rows(game, theme, turn_limit or len(game.turns) + 1)
    return Group(_put_beside(rows, draw_keyboard(game, theme)), "")


def draw_row(game: Game, row: int, theme: Theme) -> Text:
    guess, clue = game.turns[row]
    return number_row(row, draw_tiles(game.vocabulary.show(guess), clue, theme, tile_width(game)))


def draw_tiles(word: str, clue: str, theme: Theme, width: int = 1, *, tight: bool = False) -> Text:
    """Draw a word's tiles in their colours.

    `width` is the number of columns that the board's widest letter takes. Every tile is padded to
    it, so that the rows line up.
    """
    if theme.in_words:
        pairs = zip(tiles(word), clue, strict=True)
        return Text(f"{word}: {', '.join(f'{letter} {theme.names[c]}' for letter, c in pairs)}.")
    cells = [set_cell_size(letter, max(width, cell_len(letter))) for letter in tiles(word)]
    if not (styles := style_tiles(theme)):
        return Text(f"{''.join(cells)}  {clue}")
    margin = "" if tight else " "
    pairs = zip(cells, clue, strict=True)
    coloured = (Text(f"{margin}{cell}{margin}", styles[colour]) for cell, colour in pairs)
    return Text("" if tight else _gap(len(clue), width)).join(coloured)


def tile_width(game: Game) -> int:
    shown = "".join(game.vocabulary.show(turn.guess) for turn in game.turns)
    return max([1, *map(cell_len, tiles(shown))])


def number_row(row: int, line: Text) -> Text:
    return Text.assemble((f"{row + 1:2} ", "dim"), line)


def _draw_rows(game: Game, theme: Theme, turns: int = 0) -> list[Text]:
    """Draw the rows that have been played, and then empty rows to make `turns` rows in all."""
    played = len(game.turns)
    length = game.vocabulary.length
    width = tile_width(game)
    dots = ["·".ljust(width)] * length
    empty = (
        _gap(length, width).join(f" {dot} " for dot in dots)
        if style_tiles(theme)
        else "".join(dots)
    )
    to_come = range(played, min(turns, played + _MOST_EMPTY_ROWS))
    rows = [draw_row(game, row, theme) for row in range(played)]
    return rows + [number_row(row, Text(empty, "dim")) for row in to_come]


def _gap(length: int, width: int) -> str:
    return " " if (width + 3) * length + 4 <= get_console().width else ""


def _put_beside(rows: list[Text], keys: list[Text]) -> Group:
    """Put the keyboard beside the rows or, on a narrow screen, under them."""
    left = max(row.cell_len for row in rows) + _KEYBOARD_GAP
    if left + max((line.cell_len for line in keys), default=0) > get_console().width:
        return Group(*rows, "", *keys)
    pairs = zip_longest(rows, keys, fillvalue=Text())
    return Group(*(Text.assemble(row, " " * (left - row.cell_len), line) for row, line in pairs))
