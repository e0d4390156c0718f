"""Fits a theme's colours to those that this terminal can show."""

from collections.abc import Mapping
from functools import cache

from rich.color import Color, ColorSystem
from rich.console import COLOR_SYSTEMS
from rich.style import Style

from wordlebot._cli.output import get_console
from wordlebot._game.clues import COLOURS
from wordlebot._settings.themes import Theme, is_bright, name_colour

_BASIC_COLOURS = {
    "red": "red",
    "orange": "bright_red",
    "yellow": "yellow",
    "green": "green",
    "blue": "bright_blue",
    "purple": "magenta",
}


def style_tiles(theme: Theme) -> Mapping[str, Style] | None:
    """Return the styles of green, yellow and grey tiles, keyed by G, Y and B.

    Return None if colour is off, or if this terminal cannot show the three as different colours.
    """
    out = get_console()
    if out.color_system is None or out.no_color:
        return None
    return _fit_styles(tuple(theme.colours[c] for c in COLOURS), COLOR_SYSTEMS[out.color_system])


def style_untried_key(theme: Theme) -> Style:
    """Return the style of an untried letter on the keyboard. It is grey, as in the NYT's game."""
    colour = "#e3e5e8" if theme.is_light else "#818384"
    return _style_on(Color.parse(colour), colour)


@cache
def _fit_styles(colours: tuple[str, ...], system: ColorSystem) -> Mapping[str, Style] | None:
    backgrounds = [_fit_colour(colour, system) for colour in colours]
    if len({colour.get_truecolor() for colour in backgrounds}) < len(colours):
        return None
    return dict(zip(COLOURS, map(_style_on, backgrounds, colours), strict=True))


def _fit_colour(colour: str, system: ColorSystem) -> Color:
    """Convert a colour to one that the terminal can show.

    On a terminal with only 16 colours, the match is made by hue. The nearest colour would not do,
    since the nearest to a muted green is a grey.
    """
    parsed = Color.parse(colour)
    if system in (ColorSystem.TRUECOLOR, ColorSystem.EIGHT_BIT) or parsed.is_system_defined:
        return parsed.downgrade(system)
    grey = "white" if is_bright(colour) else "bright_black"
    return Color.parse(_BASIC_COLOURS.get(name_colour(colour), grey))


def _style_on(background: Color, as_given: str) -> Style:
    """Make the style of a tile, with black letters on a bright colour and white on a dark one."""
    letters = "#000000" if is_bright(as_given) else "#ffffff"
    return Style(color=letters, bgcolor=background, bold=True)
