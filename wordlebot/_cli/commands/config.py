"""Show your settings, or change one.

Example: wordlebot config set hard true
"""

import json
import os
from datetime import date
from typing import Annotated

from typer import Argument, Context, Exit

from wordlebot._cli.context import GameContext
from wordlebot._cli.options import GameOptions, complete_theme, complete_vocabulary
from wordlebot._cli.output import say, say_error, warn
from wordlebot._messages import BadOption, WordlebotError, ignore
from wordlebot._settings.settings import DEFAULTS, config_path, load_settings


def _complete_key(incomplete: str) -> list[str]:
    return [key for key in DEFAULTS if key.startswith(incomplete)]


def _complete_value(context: Context, incomplete: str) -> list[str]:
    key = context.params.get("key") or ""
    if isinstance(DEFAULTS.get(key), bool):
        return [value for value in ("true", "false") if value.startswith(incomplete)]
    complete = {"theme": complete_theme, "words": complete_vocabulary}.get(key)
    return complete(incomplete) if complete else []


SettingKey = Annotated[
    str, Argument(metavar="KEY", help=", ".join(DEFAULTS) + ".", autocompletion=_complete_key)
]


def show() -> None:
    """Show the settings file, and each setting with its source.

    Example: wordlebot config show
    """
    path = config_path()
    faults = list[str]()
    settings = load_settings({}, faults.append)
    say(f"File: {path}{'' if os.path.lexists(path) else ' (not there yet)'}", whole=True)
    say()
    lines = {key: _write_setting(key, getattr(settings, key)) for key in DEFAULTS}
    for key, line in lines.items():
        source = settings.sources[key].replace(str(path), path.name)
        say(f"{line:{min(max(map(len, lines.values())), 24)}}  # {source}", whole=True)
    for fault in faults:
        say_error(fault)
    if faults:
        raise Exit(1)


def set_(
    today: date,
    key: SettingKey,
    value: Annotated[
        str, Argument(metavar="VALUE", help="Its new value.", autocompletion=_complete_value)
    ],
) -> None:
    """Change a setting for every later game. Your comments in the file are kept.

    Example: wordlebot config set theme high-contrast
    """
    # This is imported here because it uses tomlkit, which is slow to load.
    from wordlebot._settings.config_file import set_value

    if (key := key.lower()) == "opener" and value:
        try:
            GameContext.from_options(GameOptions(), today).read_opener(value)
        except WordlebotError as error:
            raise BadOption(f"opener: {error}") from None
    say(_write_setting(key, set_value(key, value)), whole=True)
    _warn_if_overruled(key)


def unset(key: SettingKey) -> None:
    """Give a setting its default again.

    Example: wordlebot config unset theme
    """
    # This is imported here because it uses tomlkit, which is slow to load.
    from wordlebot._settings.config_file import unset_value

    say(f"Took out {key}." if unset_value(key := key.lower()) else f"{key} was not set.")
    _warn_if_overruled(key)


def _write_setting(key: str, value: object) -> str:
    return f"{key} = {json.dumps(value, ensure_ascii=False)}"


def _warn_if_overruled(key: str) -> None:
    source = load_settings({}, ignore).sources.get(key, "default")
    if source not in ("default", str(config_path())):
        warn(f"the variable {source} overrules the file")
