"""Offers to mend a mistyped clue."""

from collections.abc import Sequence

from rich.console import Group

from wordlebot._analysis.repair import Repair
from wordlebot._cli.screen import plain
from wordlebot._cli.views.words import some_of
from wordlebot._errors import counted


def offers(repairs: Sequence[Repair], *, naming: bool) -> Group:
    lines = (plain(f"  {n}) {line(repair, naming=naming)}") for n, repair in enumerate(repairs, 1))
    return Group(plain("If a tile was mistyped, type the number of its repair:"), *lines)


def line(repair: Repair, *, naming: bool = True) -> str:
    """Without `naming`, it only counts the words that would fit."""
    game = repair.game
    clue = game.turns[repair.row].clue
    board = f"board {repair.board + 1}, " if len(repair.match.boards) > 1 else ""
    changes = " and ".join(f"tile {tile + 1} as {clue[tile]}" for tile in repair.tiles)
    left = some_of(game, 2) if naming else counted(len(game.candidates), "word")
    return f"{board}row {repair.row + 1}, {changes} leaves {left}"
