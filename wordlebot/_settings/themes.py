"""Themes: the colours of the tiles on screen, and their emoji in the share text."""

from collections.abc import Mapping
from colorsys import rgb_to_hsv
from functools import cache
from typing import NamedTuple
from unicodedata import category

from rich.color import Color, ColorParseError

from wordlebot._game.clues import COLOURS, GREEN, MISS, YELLOW
from wordlebot._game.share_text import THEME_EMOJI
from wordlebot._messages import WordlebotError, quote

_MEANINGS = {GREEN: "placed", YELLOW: "misplaced", MISS: "absent"}
# Each key is the angle on the colour wheel, in degrees, at which the named hue ends.
_HUES = {
    15: "red",
    40: "orange",
    70: "yellow",
    170: "green",
    260: "blue",
    325: "purple",
    361: "red",
}
_LEAST_SATURATION = 0.15  # a colour with less saturation is called grey


class Theme(NamedTuple):
    """An emoji and a colour for each kind of tile."""

    emoji: Mapping[str, str]  # the emoji for each of G, Y and B
    colours: Mapping[str, str]
    in_words: bool = False  # whether to write out each tile's colour, for a screen reader

    @property
    def names(self) -> dict[str, str]:
        """The name of each kind of tile's colour in this theme, such as "green" or "orange".

        If two kinds would get the same name, all three are called "placed", "misplaced" and
        "absent" instead.
        """
        names = {colour: name_colour(self.colours[colour]) for colour in _MEANINGS}
        return names if len(set(names.values())) == len(names) else _MEANINGS

    @property
    def true_colours(self) -> dict[str, tuple[int, int, int]]:
        """The colour of each kind of tile, as an RGB triple."""
        return {tile: Color.parse(colour).get_truecolor() for tile, colour in self.colours.items()}

    @property
    def is_light(self) -> bool:
        return is_bright(self.colours[MISS])

    @property
    def legend(self) -> str:
        """A reminder of how to type a clue, such as "G for green, Y for yellow, B for grey"."""
        return ", ".join(f"{self.keys[colour]} for {name}" for colour, name in self.names.items())

    @property
    def keys(self) -> dict[str, str]:
        """The letter to type for each colour."""
        return {GREEN: "O" if self.names[GREEN] == "orange" else GREEN, YELLOW: YELLOW, MISS: MISS}

    @property
    def shows_blue(self) -> bool:
        return "blue" in self.names.values()


def is_bright(colour: str) -> bool:
    red, green, blue = Color.parse(colour).get_truecolor()
    return 0.3 * red + 0.6 * green + 0.1 * blue > 140


@cache
def name_colour(colour: str) -> str:
    hue, saturation, _ = rgb_to_hsv(*Color.parse(colour).get_truecolor().normalized)
    if saturation < _LEAST_SATURATION:
        return "grey"
    return next(name for end, name in _HUES.items() if 360 * hue < end)


def _make_theme(emoji: str | list[str], colours: list[str]) -> Theme:
    return Theme(dict(zip(COLOURS, emoji, strict=True)), dict(zip(COLOURS, colours, strict=True)))


_THEME_COLOURS = {
    "normal": ["#4e4e50", "#d7af3b", "#3f8f43"],
    "high-contrast": ["#4e4e50", "#85c0f9", "#f5793a"],
    "light": ["#d3d6da", "#d7af3b", "#3f8f43"],
    "light-high-contrast": ["#d3d6da", "#85c0f9", "#f5793a"],
}
BUILT_IN = {
    name: _make_theme(THEME_EMOJI[name], colours) for name, colours in _THEME_COLOURS.items()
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
        # The zero-width joiner is part of some emoji. Any other invisible character could control
        # the terminal, and is refused.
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
