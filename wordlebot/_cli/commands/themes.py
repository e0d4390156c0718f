"""`wordlebot themes` shows a sample row in each colour theme."""

from rich.text import Text

from wordlebot._cli.output import say, show, warn
from wordlebot._cli.views.board import draw_tiles
from wordlebot._settings.settings import load_settings

_WORD, _CLUE = "TASER", "BYBGG"


def themes() -> None:
    """Preview every theme, your own too.

    Example: wordlebot themes
    """
    settings = load_settings({}, warn)
    for name, theme in settings.themes.items():
        say(f"{name} (in use)" if name == settings.theme else name, "bold")
        emoji = "".join(theme.emoji[colour] for colour in _CLUE)
        show(Text.assemble("  ", draw_tiles(_WORD, _CLUE, theme), "  ", emoji))
