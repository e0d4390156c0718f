"""`wordlebot config` and `wordlebot themes`: the settings in force, and the themes on offer."""

import json
import os

from rich.text import Text
from typer import Exit

from wordlebot._cli.output import say, say_error, show, warn
from wordlebot._cli.views.board import draw_tiles
from wordlebot._settings.settings import DEFAULTS, config_path, load_settings

_WORD, _CLUE = "TASER", "BYBGG"


def config() -> None:
    """Show the settings file, and each setting with its source.

    Example: wordlebot config
    """
    path, faults = config_path(), list[str]()
    settings = load_settings({}, faults.append)
    say(f"File: {path}{'' if os.path.lexists(path) else ' (not there yet)'}", whole=True)
    say()
    lines = {
        key: f"{key} = {json.dumps(getattr(settings, key), ensure_ascii=False)}" for key in DEFAULTS
    }
    for key, line in lines.items():
        source = settings.sources[key].replace(str(path), path.name)
        say(f"{line:{min(max(map(len, lines.values())), 24)}}  # {source}", whole=True)
    for fault in faults:
        say_error(fault)
    if faults:
        raise Exit(1)


def themes() -> None:
    """Preview every theme, your own too.

    Example: wordlebot themes
    """
    settings = load_settings({}, warn)
    for name, theme in settings.themes.items():
        say(f"{name} (in use)" if name == settings.theme else name, "bold")
        emoji = "".join(theme.emoji[colour] for colour in _CLUE)
        show(Text.assemble("  ", draw_tiles(_WORD, _CLUE, theme), "  ", emoji))
