"""Finds and reads config.toml. What its keys mean is for the command line to say."""

import os
from pathlib import Path
from typing import Any

from wordlebot._errors import WordlebotError
from wordlebot._store.files import folder
from wordlebot._wordfiles.text import read_text

_VERSION = 1  # people edit this file, so an upgrade must never rewrite it


def config_path() -> Path:
    return folder("config") / "config.toml"


def read_config() -> dict[str, Any]:
    path = config_path()
    if not os.path.exists(path):  # noqa: PTH110 - Path.exists raises if the folder is unreadable
        return {}
    import tomllib  # late, as most players have no such file

    text = read_text(path, allow_empty=True)
    try:
        content = tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        raise WordlebotError(f"{path} is not valid TOML: {error}") from error
    if (version := content.pop("version", _VERSION)) != _VERSION:
        raise WordlebotError(f"{path} has version {version!r}, but this wordlebot reads {_VERSION}")
    return content
