"""Themes: the colours of the tiles on screen, and their emoji in the share text."""

from collections.abc import Mapping
from typing import NamedTuple
from unicodedata import category

from rich.color import Color, ColorParseError
from rich.style import Style

from wordlebot._game.clues import COLOURS
from wordlebot._messages import WordlebotError, quote


class Theme(NamedTuple):
    """An emoji and a colour for each kind of tile."""

    emoji: Mapping[str, str]  # by the clue's letter
    colours: Mapping[str, str]

    def style(self, colour: str) -> Style:
        """Return the style of a tile, with black or white letters as its colour needs."""
        background = Color.parse(self.colours[colour])
        red, green, blue = background.get_truecolor()
        bright = 0.3 * red + 0.6 * green + 0.1 * blue > 140
        return Style(color="#000000" if bright else "#ffffff", bgcolor=background, bold=True)


def _make_theme(emoji: str | list[str], colours: list[str]) -> Theme:
    return Theme(dict(zip(COLOURS, emoji, strict=True)), dict(zip(COLOURS, colours, strict=True)))


BUILT_IN = {
    "normal": _make_theme("⬛🟨🟩", ["#4e4e50", "#d7af3b", "#3f8f43"]),
    "high-contrast": _make_theme("⬛🟦🟧", ["#4e4e50", "#85c0f9", "#f5793a"]),
    "light": _make_theme("⬜🟨🟩", ["#d3d6da", "#d7af3b", "#3f8f43"]),
    "light-high-contrast": _make_theme("⬜🟦🟧", ["#d3d6da", "#85c0f9", "#f5793a"]),
}


def read_theme(table: object) -> Theme:
    """Read a theme as config.toml defines it."""
    if not isinstance(table, dict):
        raise WordlebotError("must be a table with emoji and colours")
    if unknown := table.keys() - {"emoji", "colours", "colors"}:
        raise WordlebotError(
            f"has the unknown key {quote(min(unknown))}; the keys are emoji and colours"
        )
    emoji = _read_three_strings("emoji", table.get("emoji"))
    colours = _read_three_strings("colours", table.get("colours", table.get("colors")))
    for symbol in emoji:
        # Joiners are part of some emoji. Other unseen characters could drive the terminal.
        unseen = any(category(c) in ("Cc", "Cf", "Zs") and c != "\u200d" for c in symbol)
        if unseen or symbol.isascii() or symbol.isalpha() or emoji.count(symbol) > 1:
            raise WordlebotError(f"needs three different emoji, and {quote(symbol)} will not do")
    for colour in colours:
        try:
            Color.parse(colour)
        except (ColorParseError, ValueError):
            raise WordlebotError(
                f'has {quote(colour)} for a colour; try "red" or "#ff8800"'
            ) from None
    return _make_theme(emoji, colours)


def _read_three_strings(key: str, value: object) -> list[str]:
    if not isinstance(value, list) or [type(item) for item in value] != [str] * 3:
        raise WordlebotError(f"needs {key} as a list of three strings: miss, yellow, green")
    return value
