from rich.text import Text

from wordlebot._cli import starting
from wordlebot._cli.screen import say, show
from wordlebot._cli.views import board

_WORD, _CLUE = "TARSE", "BYBGG"


def themes() -> None:
    """Preview every theme, your own too.

    Example: wordlebot themes
    """
    settings = starting.settings_for()
    for name, theme in settings.themes.items():
        say(f"{name} (in use)" if name == settings.theme else name, "bold")
        emoji = "".join(theme.emoji[colour] for colour in _CLUE)
        show(Text.assemble("  ", board.tiles(_WORD, _CLUE, theme), "  ", emoji))
