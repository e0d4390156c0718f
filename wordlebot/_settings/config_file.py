"""Changes one setting in config.toml. The user's comments and layout stay as they are."""

from pathlib import Path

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
from wordlebot._vocabularies.spec import name_or_full_path
from wordlebot._wordfiles.text import decode, read_bytes


def set_value(key: str, text: str) -> object:
    """Store a setting, if it is sound. Return the value as it is stored."""
    value = read_value(key, text, load_settings({}, ignore).themes)
    if key == "words" and Path(source := name_or_full_path(text)).is_absolute():
        if not Path(source).is_file():
            raise BadOption(f"words must be a vocabulary or a file, and {source} is neither")
        value = source  # a path in the file would be taken to start at the file's folder
    document, line_end = _open()
    document[key] = value
    _save(document, line_end)
    return value


def unset_value(key: str) -> bool:
    """Take a setting out of the file, and tell whether it was there."""
    document, line_end = _open()
    if key not in document or key == "themes":
        check_key(key)
        return False
    place, item = next((n, x) for n, (k, x) in enumerate(document.body) if k and k.key == key)
    document.remove(key)
    if item.trivia.comment:
        item.trivia.comment_ws = ""
        document.body[place] = None, Comment(item.trivia)
    _save(document, line_end)
    return True


def _open() -> tuple[tomlkit.TOMLDocument, str]:
    """Return the file's content, and how its lines end."""
    path = config_path()
    read_config(path)  # which refuses a file that this release cannot read
    data = read_bytes(path) if path.exists() else b""
    try:
        return tomlkit.parse(decode(data)), "\r\n" if b"\r" in data else "\n"
    except TOMLKitError as error:
        raise WordlebotError(f"{path} is not valid TOML: {error}") from error


def _save(document: tomlkit.TOMLDocument, line_end: str) -> None:
    # The file may be a link into the user's dotfiles.
    write_atomically(config_path().resolve(), document.as_string().replace("\n", line_end).encode())
