import json
import os

from typer import Exit

from wordlebot._cli.screen import complain, say
from wordlebot._cli.settings import DEFAULTS, load_settings
from wordlebot._store.config import config_path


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
        complain(fault)
    if faults:
        raise Exit(1)
