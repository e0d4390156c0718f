"""Turns the bytes of a user's file into text, within the limits on size."""

import re
from pathlib import Path
from unicodedata import category, normalize

import webencodings

from wordlebot._game.letters import LONGEST_WORD
from wordlebot._messages import WordlebotError
from wordlebot._user_files.paths import find_picture

MAX_MEGABYTES = 50
MAX_BYTES = MAX_MEGABYTES * 10**6

_INVISIBLE = re.compile("[\ufeff\u200b\u200e\u200f\u2060\xad\x1a]")
_CHECKED_CHARACTERS = 4096  # only the start is checked for zero bytes, which mark a binary file


def read_text(path: Path, *, allow_empty: bool = False) -> str:
    return normalize_text(
        decode_text(read_bytes(path), str(path), allow_empty=allow_empty), str(path)
    )


def read_bytes(path: Path, megabytes: int = MAX_MEGABYTES) -> bytes:
    """Read a file's bytes, stopping one byte past the size limit.

    The extra byte shows the caller that the file is too large. Reading must stop somewhere, because
    a device or a pipe may never end.
    """
    try:
        with path.open("rb") as file:
            return file.read(megabytes * 10**6 + 1)
    except OSError as error:
        raise WordlebotError(f"cannot read {path}: {error.strerror}") from error


def check_byte_limit(size: int, name: str, megabytes: int = MAX_MEGABYTES) -> None:
    if size > megabytes * 10**6:
        raise WordlebotError(f"{name} is over the limit of {megabytes} MB")


def normalize_text(text: str, name: str) -> str:
    """Put a file's text in Unicode's composed form (NFC), so that equal words compare equal."""
    if not text.isascii() and _has_endless_marks(text):
        raise WordlebotError(
            f"{name} has a letter with over {LONGEST_WORD} marks, which is the limit"
        )
    return normalize("NFC", text)


def decode(data: bytes, encoding: str = "utf-8", errors: str = "strict") -> str:
    """Turn bytes into text as a browser does: a byte-order mark overrules the encoding."""
    text, _ = webencodings.decode(data, encoding, errors)
    return _INVISIBLE.sub("", text).replace("\r\n", "\n").replace("\r", "\n")


def decode_text(
    data: bytes,
    name: str,
    encoding: str = "utf-8",
    *,
    allow_empty: bool = False,
    megabytes: int = MAX_MEGABYTES,
) -> str:
    """Return a file's text. Raise an error if the file is too large, is not text, or is empty."""
    check_byte_limit(len(data), name, megabytes)
    not_text = WordlebotError(f"{name} is not text in {encoding.upper()}; save it as UTF-8")
    try:
        text = decode(data, encoding)
    except UnicodeDecodeError as error:
        _refuse_picture(name)
        # No other encoding is tried. Old encodings such as Latin-1 and Latin-2 cannot be told
        # apart, and choosing the wrong one would misspell words.
        line = error.object.count(b"\n", 0, error.start) + 1
        raise WordlebotError(f"{not_text} (see line {line})") from error
    if "\0" in text[:_CHECKED_CHARACTERS]:
        _refuse_picture(name)
        raise not_text
    if not text.strip() and not allow_empty:
        raise WordlebotError(f"{name} is empty")
    return text


def _refuse_picture(name: str) -> None:
    if find_picture(name):
        raise WordlebotError(f"{name} is a picture, but this takes text")


def _has_endless_marks(text: str) -> bool:
    """Tell whether a run of combining marks is so long that normalising it would take minutes."""
    marks = "".join(sign for sign in set(text) if category(sign).startswith("M"))
    return bool(marks and re.search(f"(?<![{marks}])[{marks}]{{{LONGEST_WORD}}}", text))
