"""Percentages, tables and bars."""

from collections.abc import Iterable, Mapping, Sequence
from math import ceil

from rich.cells import cell_len
from rich.console import Group
from rich.text import Text

from wordlebot._cli.output import get_console, safe_text


def percent(chance: float) -> str:
    """Write a chance, but never as 0% or 100% if it is not quite so."""
    if 0 < chance < 0.001 or 0.999 < chance < 1 - 1e-12:
        return "<0.1%" if chance < 0.5 else ">99.9%"
    return f"{chance:.1%}" if 0 < chance < 0.1 or 0.99 < chance <= 0.999 else f"{chance:.0%}"


def loss_percent(chance: float) -> str:
    """Write the chance of a loss, which matters even when it is tiny."""
    if 0 < chance < 0.01:
        return "<0.001%" if chance < 0.00001 else f"{100 * chance:.2g}%"
    return percent(chance)


def table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> Group:
    """Lay out a column of text and then columns of numbers. Rich's own table would cut cells."""
    lines = [header, *rows]
    widths = [max(map(cell_len, cells)) for cells in zip(*lines, strict=True)]
    gap = "  " if sum(widths) + 2 * len(widths) <= get_console().width else " "

    def draw(line: Sequence[str]) -> Text:
        spaces = [" " * (width - cell_len(cell)) for width, cell in zip(widths, line, strict=True)]
        numbers = (space + cell for space, cell in zip(spaces[1:], line[1:], strict=True))
        style = "bold" if line is header else ""
        return safe_text(gap.join([line[0] + spaces[0], *numbers]).rstrip(), style)

    return Group(*map(draw, lines))


def columns(cells: Sequence[str]) -> Group:
    """Lay out as many cells to a line as fit, in reading order."""
    width = max(map(cell_len, cells), default=0) + 2
    across = max(min(get_console().width, 80) // width, 1)
    padded = [" " * (width - cell_len(cell)) + cell for cell in cells]
    lines = ("".join(padded[start : start + across]) for start in range(0, len(cells), across))
    return Group(*map(safe_text, lines))


def histogram(counts: Mapping[int, int], guesses: range) -> Group:
    """Draw a bar for each number of `guesses`, and for any other that some game took."""
    longest = max([1, *counts.values()])
    digits = len(f"{longest:,}")
    room = min(get_console().width, 60) - digits - 5

    def bar(n: int) -> Text:
        blocks = "█" * ceil(counts.get(n, 0) * room / longest)
        return Text.assemble(f"{n:2} {counts.get(n, 0):{digits},} ", (blocks, "green"))

    shown = [*guesses, *counts]
    return Group(*map(bar, range(min(shown), max(shown) + 1)))
