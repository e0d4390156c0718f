"""Tables, columns, paragraphs and bars."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import zip_longest
from math import ceil
from textwrap import wrap

from rich.cells import cell_len
from rich.console import Console, ConsoleOptions, Group
from rich.text import Text

from wordlebot._cli.output import get_console, safe_text
from wordlebot._messages import percent

_NARROW = 45  # on a screen with no more columns than this, margins are dropped


def loss_percent(chance: float) -> str:
    """Write the chance of a loss as a percentage, keeping the digits of a tiny one, as in 0.03%."""
    if 0 < chance < 0.01:
        return "<0.001%" if chance < 0.00001 else f"{100 * chance:.2g}%"
    return percent(chance)


class FittedToWidth:
    """A Rich renderable that calls `draw` with the width available at the time of printing.

    That width may be less than the screen's, for example beside a board.
    """

    def __init__(self, draw: Callable[[int], Iterable[Text]]) -> None:
        self._draw = draw

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> Iterable[Text]:
        return self._draw(options.max_width)


def table(header: Sequence[str], rows: Iterable[Sequence[str]], optional: int = 0) -> FittedToWidth:
    """Lay out a column of text followed by columns of numbers.

    The last `optional` columns are left out if they do not fit. Rich's own table would cut cells
    short instead.
    """
    lines = [header, *rows]
    all_widths = [max(map(cell_len, cells)) for cells in zip(*lines, strict=True)]

    def draw(room: int) -> Iterator[Text]:
        fits = sum(all_widths) + len(all_widths) <= room
        widths = all_widths if fits else all_widths[: len(all_widths) - optional]
        gap = "  " if sum(widths) + 2 * len(widths) <= room else " "
        for line in lines:
            spaces = [" " * (width - cell_len(c)) for width, c in zip(widths, line, strict=False)]
            numbers = (space + cell for space, cell in zip(spaces[1:], line[1:], strict=False))
            style = "bold" if line is header else ""
            yield safe_text(gap.join([line[0] + spaces[0], *numbers]).rstrip(), style)

    return FittedToWidth(draw)


def columns(cells: Sequence[str]) -> FittedToWidth:
    """Lay out as many cells to a line as fit, in reading order."""
    width = max(map(cell_len, cells), default=0) + 2
    padded = [" " * (width - cell_len(cell)) + cell for cell in cells]

    def draw(room: int) -> Iterator[Text]:
        across = max(min(room, 80) // width, 1)
        for start in range(0, len(cells), across):
            yield safe_text("".join(padded[start : start + across]))

    return FittedToWidth(draw)


def glossary(entries: Sequence[tuple[str, str]]) -> FittedToWidth:
    """Lay out terms and their meanings in two columns. A long meaning wraps within its column."""
    width = max(cell_len(term) for term, _ in entries)

    def draw(room: int) -> Iterator[Text]:
        margin, gap = ("  ", "  ") if room > _NARROW else ("", " ")
        for term, meaning in entries:
            lines = wrap(meaning, max(room - len(margin + gap) - width, 10))
            for left, right in zip_longest([term], lines, fillvalue=""):
                yield safe_text(f"{margin}{left:{width}}{gap}{right}")

    return FittedToWidth(draw)


def paragraph(
    text: str, label: str = "", style: str = "", *, label_style: str = "bold"
) -> FittedToWidth:
    """Lay out wrapped text to the right of a label, with later lines indented to match the first.

    The text is wrapped even when the output is piped.
    """

    def draw(room: int) -> Iterator[Text]:
        lines = wrap(text, max(min(room, 80) - len(label), 10), break_on_hyphens=False)
        for left, line in zip_longest([label], lines, fillvalue=" " * len(label)):
            yield Text.assemble((left, label_style), safe_text(line, style))

    return FittedToWidth(draw)


def histogram(counts: Mapping[int, int], guesses: range) -> Group:
    """Draw a bar chart of scores, where `counts[n]` is the number of games that took n guesses.

    Every number in the range `guesses` gets a bar, and the range is widened to cover all of
    `counts`.
    """
    longest = max([1, *counts.values()])
    digits = len(f"{longest:,}")
    room = min(get_console().width, 60) - digits - 5

    def bar(n: int) -> Text:
        blocks = "█" * ceil(counts.get(n, 0) * room / longest)
        return Text.assemble(f"{n:2} {counts.get(n, 0):{digits},} ", (blocks, "green"))

    shown = [*guesses, *counts]
    return Group(*map(bar, range(min(shown), max(shown) + 1)))
