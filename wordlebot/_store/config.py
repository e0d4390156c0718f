"""Finds and reads config.toml. What its keys mean is for the command line to say."""

import os
from pathlib import Path
from typing import Any

from wordlebot._errors import WordlebotError
from wordlebot._store.files import folder
from wordlebot._wordfiles.text import EmptyFile, read_text

_VERSION = 1  # people edit this file, so an upgrade must never rewrite it


def config_path() -> Path:
    return folder("config") / "config.toml"


def read_config() -> dict[str, Any]:
    path = config_path()
    if not os.path.lexists(path):
        return {}
    import tomllib  # late, as most players have no such file

    try:
        content = tomllib.loads(read_text(path))
    except (ValueError, RecursionError) as error:
        absent = isinstance(error.__cause__, FileNotFoundError | NotADirectoryError)
        if absent or isinstance(error, EmptyFile):
            return {}
        if isinstance(error, WordlebotError):
            raise
        raise WordlebotError(f"{path} is not valid TOML: {error}") from error
    if (version := content.pop("version", _VERSION)) != _VERSION:
        raise WordlebotError(f"{path} has version {version!r}, but this wordlebot reads {_VERSION}")
    return content
