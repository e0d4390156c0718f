"""Figures, tables and bars."""

from collections import Counter
from collections.abc import Iterable, Sequence
from math import ceil

from rich.cells import cell_len
from rich.console import Group
from rich.text import Text

from wordlebot._cli.screen import console, plain


def percent(chance: float) -> str:
    """Never 0% or 100% for what is not quite so."""
    if 0 < chance < 0.001 or 0.999 < chance < 1 - 1e-12:
        return "<0.1%" if chance < 0.5 else ">99.9%"
    return f"{chance:.1%}" if 0 < chance < 0.1 or 0.99 < chance <= 0.999 else f"{chance:.0%}"


def table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> Group:
    """The first column is text, and the others are numbers. Unlike rich's, it cuts no cell."""
    lines = [header, *rows]
    widths = [max(map(cell_len, cells)) for cells in zip(*lines, strict=True)]
    gap = "  " if sum(widths) + 2 * len(widths) <= console().width else " "

    def drawn(line: Sequence[str]) -> Text:
        spaces = [" " * (width - cell_len(cell)) for width, cell in zip(widths, line, strict=True)]
        numbers = (space + cell for space, cell in zip(spaces[1:], line[1:], strict=True))
        return plain(
            gap.join([line[0] + spaces[0], *numbers]).rstrip(), "bold" if line is header else ""
        )

    return Group(*map(drawn, lines))


def in_columns(cells: Sequence[str]) -> Group:
    """As many to a line as fit, in reading order."""
    width = max(map(cell_len, cells), default=0) + 2
    across = max(min(console().width, 80) // width, 1)
    padded = [" " * (width - cell_len(cell)) + cell for cell in cells]
    return Group(*(plain("".join(padded[i : i + across])) for i in range(0, len(cells), across)))


def histogram(counts: Counter[int], guesses: range) -> Group:
    """A bar for each of `guesses`, and for any more that some game took."""
    longest = max([1, *counts.values()])
    digits = len(f"{longest:,}")
    room = min(console().width, 60) - digits - 5

    def bar(n: int) -> Text:
        blocks = "█" * ceil(counts[n] * room / longest)
        return Text.assemble(f"{n:2} {counts[n]:{digits},} ", (blocks, "green"))

    return Group(*map(bar, range(guesses[0], max([guesses[-1], *counts]) + 1)))


def risk(chance: float) -> str:
    """The chance of a loss, which matters even when it is tiny."""
    if 0 < chance < 0.01:
        return "<0.001%" if chance < 0.00001 else f"{100 * chance:.2g}%"
    return percent(chance)
