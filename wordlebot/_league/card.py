"""Draws the league table as a picture to share. It shows no answers, so it has no spoilers."""

import unicodedata
from collections import Counter
from collections.abc import Sequence
from textwrap import wrap

from anyascii import anyascii
from PIL import Image

from wordlebot._game.clues import GREEN, MISS
from wordlebot._league.tables import Row, Table
from wordlebot._league.verdict import name_days, tell_verdict
from wordlebot._review.canvas import Canvas, CardColours, can_write, measure_text

_WIDTH = 1080
_MARGIN = 64
_HEADER = 290
_MOST_ROWS = 30
_ROOMY_ROWS = 8  # with more players than this, the rows are drawn less tall
_NAME_LEFT = 166
_NAME_WIDTH = 350
_LONGEST_NAME = 22
_RIGHT_EDGES = {"Games": 625, "Days won": 765, "Average": 890, "Rating": 996}
# These are the characters per line, and the line height in pixels, of the summary under the table.
_VERDICT_WIDTH, _VERDICT_LINE = 56, 44


def draw_league_card(table: Table, palette: CardColours) -> Image.Image:
    """Draw the league table, with a note under it on whether the leader's lead could be luck."""
    rows = table.rows[:_MOST_ROWS]
    names = _write_names([row.name for row in table.rows])
    verdict = wrap(tell_verdict(table, names.__getitem__), _VERDICT_WIDTH)
    if more := len(table.rows) - len(rows):
        verdict.insert(0, f"These are the best {len(rows)}; {more:,} more have played.")
    height = 96 if len(rows) <= _ROOMY_ROWS else 66
    bottom = _HEADER + height * len(rows)
    panel = _VERDICT_LINE * len(verdict) + 100
    canvas = Canvas(_WIDTH, bottom + panel + 120, palette)
    canvas.write(_MARGIN, 100, "Wordle league", 66, palette.ink)
    canvas.write(_MARGIN, 172, name_days(table), 38, palette.faint)
    for heading, right in _RIGHT_EDGES.items():
        canvas.write(right, _HEADER - 30, heading, 25, palette.faint, "rm")
    for place, row in enumerate(rows, 1):
        _draw_row(canvas, place, row._replace(name=names[row.name]), height)
    canvas.fill(_MARGIN, bottom + 28, _WIDTH - 2 * _MARGIN, panel, palette.panel, 24)
    for number, line in enumerate(verdict):
        canvas.write(_WIDTH / 2, bottom + 76 + _VERDICT_LINE * number, line, 32, palette.ink, "mm")
    note = "A rating allows for hard days and for few games. Lower is better."
    canvas.write(_WIDTH / 2, bottom + panel - 14, note, 25, palette.faint, "mm")
    canvas.write(_WIDTH / 2, canvas.height - 44, "wordlebot", 26, palette.faint, "mm")
    return canvas.finish()


def _draw_row(canvas: Canvas, place: int, row: Row, height: int) -> None:
    """Draw one player's row of the table.

    The tile that shows the player's rank is green for the leader, and for anyone whose gap to the
    leader could be just luck.
    """
    palette = canvas.palette
    middle = _HEADER + height * (place - 0.5)
    tile = height * 0.74
    size = min(height * 0.48, 40)
    if place == 1:
        top = middle - height / 2 + 2
        width = _WIDTH - 2 * _MARGIN
        canvas.fill(_MARGIN, top, width, height - 4, palette.panel, 16)
    colour = palette.tiles[MISS if row.is_behind_leader else GREEN]
    canvas.fill(_MARGIN + 48 - tile / 2, middle - tile / 2, tile, tile, colour, tile / 9)
    canvas.write(_MARGIN + 48, middle, str(place), size * 0.9, (255, 255, 255), "mm")
    fitting = min(size, size * _NAME_WIDTH / max(measure_text(row.name, size), 1))
    canvas.write(_NAME_LEFT, middle, row.name, fitting, palette.ink)
    cells = f"{row.games:,}", f"{row.days_won:,}", f"{row.average:.2f}", f"{row.rating:.2f}"
    for (heading, right), cell in zip(_RIGHT_EDGES.items(), cells, strict=True):
        ink = palette.ink if heading == "Rating" else palette.faint
        canvas.write(right, middle, cell, size * 0.9, ink, "rm")


def _write_names(names: Sequence[str]) -> dict[str, str]:
    """Map each player's name to a version that the card's font can draw.

    Emoji are dropped. If that would leave a name empty, or the same as another player's, its emoji
    are spelt out instead.
    """
    short = {name: _spell("".join(c for c in name if not _is_picture(c))) for name in names}
    uses = Counter(short.values())
    written = {}
    for number, name in enumerate(names, 1):
        text = short[name] if short[name] and uses[short[name]] == 1 else _spell(name)
        cut = text if len(text) <= _LONGEST_NAME else f"{text[: _LONGEST_NAME - 2]}..."
        written[name] = cut or f"Player {number}"
    return written


def _is_picture(character: str) -> bool:
    return unicodedata.category(character) in ("So", "Sk", "Cf")


def _spell(name: str) -> str:
    """Replace each character that the font cannot draw with its nearest ASCII spelling."""
    letters = unicodedata.normalize("NFC", name)
    spelt = (
        c if can_write(c) else anyascii(c).replace(":", " ").replace("_", " ") for c in letters
    )
    return " ".join("".join(spelt).split())
