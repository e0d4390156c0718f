"""The text of a chat's export: a file, the standard input, or a zip with photos beside the text."""

import io
import lzma
import sys
import zipfile
import zlib
from pathlib import Path
from typing import IO

from wordlebot._messages import WordlebotError
from wordlebot._wordfiles.text import MAX_BYTES, check_byte_limit, decode, decode_text, read_bytes

_TEXT_SUFFIXES = (".txt", ".json", ".html", ".htm", ".xml", ".csv")
_ZIP_FAULTS = zipfile.BadZipFile, zlib.error, lzma.LZMAError, OSError, EOFError, RuntimeError


def read_chat_text(source: str) -> str:
    """Read a chat from a path, or from the standard input for "-"."""
    if source == "-":
        name, data = "the standard input", sys.stdin.buffer.read(MAX_BYTES + 1)
        check_byte_limit(len(data), name)
        archive: Path | IO[bytes] = io.BytesIO(data)
    else:
        name, archive = source, Path(source)
        data = read_bytes(archive)
    return _read_zip(archive, name) if data.startswith(b"PK\3\4") else decode_text(data, name)


def _read_zip(source: Path | IO[bytes], name: str) -> str:
    """Read the text files of a zip, and nothing else. Nothing is written to the disk."""
    texts = []
    try:
        with zipfile.ZipFile(source) as archive:
            members = [m for m in archive.infolist() if m.filename.lower().endswith(_TEXT_SUFFIXES)]
            check_byte_limit(sum(member.file_size for member in members), f"the text in {name}")
            for member in members:
                with archive.open(member) as file:
                    data = file.read(member.file_size)  # whatever it really holds
                # An attachment in some other encoding must not cost the chat.
                texts.append(decode(data, errors="replace"))
    except _ZIP_FAULTS as error:
        raise WordlebotError(f"{name} is a zip that is damaged or has a password") from error
    if not texts:
        raise WordlebotError(f"{name} is a zip with no text file in it")
    return "\n\n".join(texts)
