"""A user's file as text, however it was saved."""

import codecs
import re
from pathlib import Path
from unicodedata import normalize

from wordlebot._errors import WordlebotError

MAX_MEGABYTES = 50

_MARKS = {
    codecs.BOM_UTF8: "utf-8",
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_UNSEEN = re.compile("[\ufeff\u200b\u200e\u200f\u2060\xad\x1a]")


class EmptyFile(WordlebotError):
    """A file that holds nothing but white space."""


def read_text(path: Path, encoding: str = "utf-8") -> str:
    return decode_text(read_bytes(path), str(path), encoding)


def read_bytes(path: Path) -> bytes:
    """Stops just past the limit, since a device or a pipe may never end."""
    try:
        with path.open("rb") as file:
            return file.read(MAX_MEGABYTES * 10**6 + 1)
    except OSError as error:
        raise WordlebotError(f"cannot read {path}: {error.strerror}") from error


def decode_text(data: bytes, name: str, encoding: str = "utf-8") -> str:
    """Text in NFC with plain line ends. `encoding` applies unless the data shows its own."""
    if len(data) > MAX_MEGABYTES * 10**6:
        raise WordlebotError(f"{name} is over the limit of {MAX_MEGABYTES} MB")
    encoding = _evident_encoding(data) or encoding
    if re.search("[\0-\b]", data[:4096].decode(encoding, "replace")):
        raise WordlebotError(f"{name} is not a text file")
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        # The old one-byte encodings cannot be told apart, and a guess would misspell words.
        line = data.count(b"\n", 0, error.start) + 1
        raise WordlebotError(f"{name}, line {line}: not {encoding}; save it as UTF-8") from error
    text = _UNSEEN.sub("", text).replace("\r\n", "\n").replace("\r", "\n")
    if not text.strip():
        raise EmptyFile(f"{name} is empty")
    return normalize("NFC", text)


def _evident_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return encoding
    # With no mark, UTF-16 still shows: every other byte names the alphabet, and is tiny.
    for half, encoding in (data[1:200:2], "utf-16-le"), (data[:200:2], "utf-16-be"):
        if 0 in half and sum(byte < 6 for byte in half) > 0.9 * len(half):
            return encoding
    return None
