"""A user's file as text."""

import json
import re
from pathlib import Path
from unicodedata import category, normalize

from wordlebot._game.letters import LONGEST_WORD
from wordlebot._messages import WordlebotError

MAX_MEGABYTES = 50
MAX_BYTES = MAX_MEGABYTES * 10**6

_INVISIBLE = re.compile("[\ufeff\u200b\u200e\u200f\u2060\xad\x1a]")
# Control characters, and what a line end or the first space becomes in UTF-16 read back to front.
_NOT_TEXT = re.compile("[\0-\b\u0a00]|^[^ \n]*\u2000")
_CHECKED_CHARACTERS = 4096  # a stray control character far down a long file does no harm


def read_text(path: Path, *, allow_empty: bool = False) -> str:
    return normalize_text(
        decode_text(read_bytes(path), str(path), allow_empty=allow_empty), str(path)
    )


def read_bytes(path: Path) -> bytes:
    """Read a file up to just past the size limit, since a device or a pipe may never end."""
    try:
        with path.open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except OSError as error:
        raise WordlebotError(f"cannot read {path}: {error.strerror}") from error


def check_byte_limit(size: int, name: str) -> None:
    if size > MAX_BYTES:
        raise WordlebotError(f"{name} is over the limit of {MAX_MEGABYTES} MB")


def normalize_text(text: str, name: str) -> str:
    """Put the text of a file of words in NFC."""
    if not text.isascii() and _has_endless_marks(text):
        raise WordlebotError(
            f"{name} has a letter with over {LONGEST_WORD} marks, which is the limit"
        )
    return normalize("NFC", text)


def decode_text(
    data: bytes,
    name: str,
    encoding: str | None = None,
    *,
    errors: str = "strict",
    allow_empty: bool = False,
) -> str:
    """Return the text, with plain line ends. Raise if it is too large, binary or empty."""
    check_byte_limit(len(data), name)
    not_text = f"{name} is not a text file; if it is meant to be one, save it as UTF-8"
    try:
        text = data.decode(encoding or json.detect_encoding(data), errors)
    except UnicodeDecodeError as error:
        # The old one-byte encodings cannot be told apart, and a guess would misspell words.
        line = error.object.count(b"\n", 0, error.start) + 1
        bad_line = f"{name}, line {line}: not {encoding or error.encoding}; save it as UTF-8"
        raise WordlebotError(not_text if b"\0" in data else bad_line) from error
    if _NOT_TEXT.search(text[:_CHECKED_CHARACTERS]):
        raise WordlebotError(not_text)
    text = _INVISIBLE.sub("", text).replace("\r\n", "\n").replace("\r", "\n")
    if not text.strip() and not allow_empty:
        raise WordlebotError(f"{name} is empty")
    return text


def _has_endless_marks(text: str) -> bool:
    """Find a run of combining marks so long that putting it in order would take minutes."""
    marks = "".join(sign for sign in set(text) if category(sign).startswith("M"))
    return bool(marks and re.search(f"(?<![{marks}])[{marks}]{{{LONGEST_WORD}}}", text))
