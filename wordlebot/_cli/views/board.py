"""One board and its tiles."""

from rich.cells import cell_len, set_cell_size
from rich.console import Group
from rich.text import Text

from wordlebot._cli.screen import console, has_colour
from wordlebot._cli.theme import Theme
from wordlebot._rules import letters
from wordlebot._rules.game import Game

_MOST_EMPTY = 8  # rows; more would push the turn off a small screen


def tiles(capitals: str, clue: str, theme: Theme, size: int = 1, *, tight: bool = False) -> Text:
    """`size` is the cells of the board's widest letter, so that the tiles of all rows line up."""
    cells = [set_cell_size(c, max(size, cell_len(c))) for c in letters.tiles(capitals)]
    if not has_colour():
        return Text(f"{''.join(cells)}  {clue}")
    margin = "" if tight else " "
    pairs = zip(cells, clue, strict=True)
    coloured = (Text(f"{margin}{cell}{margin}", theme.style(colour)) for cell, colour in pairs)
    return Text("" if tight else _gap(len(clue), size)).join(coloured)


def tile_size(game: Game) -> int:
    shown = "".join(game.vocabulary.show(turn.guess) for turn in game.turns)
    return max([1, *map(cell_len, letters.tiles(shown))])


def row(game: Game, index: int, theme: Theme) -> Text:
    guess, clue = game.turns[index]
    return numbered(index, tiles(game.vocabulary.show(guess), clue, theme, tile_size(game)))


def rows(game: Game, theme: Theme, turns: int = 0) -> Group:
    """The rows played, and empty ones up to `turns`."""
    played, length, size = len(game.turns), game.vocabulary.length, tile_size(game)
    dots = ["·".ljust(size)] * length
    empty = _gap(length, size).join(f" {dot} " for dot in dots) if has_colour() else "".join(dots)
    to_come = range(played, min(turns, played + _MOST_EMPTY))
    return Group(
        *(row(game, index, theme) for index in range(played)),
        *(numbered(index, Text(empty, "dim")) for index in to_come),
    )


def numbered(index: int, line: Text) -> Text:
    return Text.assemble((f"{index + 1:2} ", "dim"), line)


def _gap(length: int, size: int) -> str:
    return " " if (size + 3) * length + 4 <= console().width else ""
