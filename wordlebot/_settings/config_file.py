"""Changes one setting in config.toml. The user's comments and layout stay as they are."""

import os
import tomllib
from pathlib import Path
from typing import Any

import tomlkit
from tomlkit.exceptions import TOMLKitError
from tomlkit.items import Comment

from wordlebot._messages import BadOption, WordlebotError, ignore
from wordlebot._settings.settings import (
    check_key,
    config_path,
    load_settings,
    read_config,
    read_value,
)
from wordlebot._storage import write_atomically
from wordlebot._user_files.paths import read_path
from wordlebot._user_files.text import decode, read_bytes
from wordlebot._vocabularies.spec import name_or_full_path


def set_value(key: str, text: str) -> object:
    """Check a setting's value and write it to config.toml. Return the value as it is stored."""
    value = read_value(key, text, load_settings({}, ignore).themes)
    if key == "words" and Path(source := name_or_full_path(text)).is_absolute():
        if not Path(source).is_file():
            raise BadOption(f"words must be a vocabulary or a file, and {source} is neither")
        # Store the absolute path, because a relative path in config.toml would be read as relative
        # to that file's folder.
        value = source
    if key == "screenshots" and text:
        value = os.path.abspath(read_path(text))  # noqa: PTH100 (links are not to be followed)
        if not os.path.isdir(value):  # noqa: PTH112 (Path's own raises)
            raise BadOption(f"screenshots must be a folder, but there is no folder {value}")
    document, line_end = _open()
    meant = document.unwrap() | {key: value}
    document[key] = value
    _save(document, line_end, meant)
    return value


def unset_value(key: str) -> bool:
    """Remove a setting from config.toml, and return whether it was there."""
    document, line_end = _open()
    if key not in document or key == "themes":
        check_key(key)
        return False
    place, item = next((n, x) for n, (k, x) in enumerate(document.body) if k and k.key == key)
    meant = {other: value for other, value in document.unwrap().items() if other != key}
    document.remove(key)
    if item.trivia.comment:
        item.trivia.comment_ws = ""
        document.body[place] = None, Comment(item.trivia)
    _save(document, line_end, meant)
    return True


def _open() -> tuple[tomlkit.TOMLDocument, str]:
    """Return the parsed config.toml, and the line ending that it uses."""
    path = config_path()
    read_config(path)  # called only to refuse a file that this release cannot read
    data = read_bytes(path) if path.exists() else b""
    text = decode(data)
    if text and not text.endswith("\n"):
        text += "\n"  # otherwise a new key could be joined to the last line
    try:
        return tomlkit.parse(text), "\r\n" if b"\r" in data else "\n"
    except TOMLKitError as error:
        raise WordlebotError(f"{path} is not valid TOML: {error}") from error


def _save(document: tomlkit.TOMLDocument, line_end: str, meant: dict[str, Any]) -> None:
    """Write the file, but only if parsing the new text gives exactly the settings in `meant`."""
    text = document.as_string().replace("\n", line_end)
    try:
        data = text.encode()
        is_right = tomllib.loads(text) == meant
    except ValueError:
        is_right = False
    if not is_right:
        raise WordlebotError(f"I cannot make that change safely; edit {config_path()} by hand")
    # If config.toml is a symbolic link, write to its target so that the link survives.
    write_atomically(config_path().resolve(), data)
