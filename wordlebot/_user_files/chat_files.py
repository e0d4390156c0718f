"""Reads the text of an exported chat from a file, a folder, a zip or standard input."""

import io
import lzma
import sys
import zipfile
import zlib
from pathlib import Path, PurePath, PurePosixPath
from typing import IO

from wordlebot._messages import WordlebotError
from wordlebot._user_files.text import (
    MAX_MEGABYTES,
    check_byte_limit,
    decode,
    decode_text,
    read_bytes,
)

# A chat export has a higher size limit than other files, because it is read one message at a time.
MAX_EXPORT_MEGABYTES = 100

_TEXT_SUFFIXES = (".txt", ".json", ".html", ".htm", ".xml", ".csv")
_ZIP_FAULTS = zipfile.BadZipFile, zlib.error, lzma.LZMAError, OSError, EOFError, RuntimeError


def read_chat_text(source: str) -> str:
    """Join all the files of an exported chat into one text, to be searched for Wordle grids."""
    return "\n\n".join(read_chat_pages(source, MAX_MEGABYTES))


def read_chat_pages(source: str, megabytes: int = MAX_EXPORT_MEGABYTES) -> list[str]:
    """Return the text of each file of an exported chat.

    `source` is the path of a file, a folder or a zip, or "-" for standard input.
    """
    if source != "-" and Path(source).is_dir():
        return _read_folder(Path(source), megabytes)
    if source == "-":
        name = "the standard input"
        data = sys.stdin.buffer.read(megabytes * 10**6 + 1)
        _check_size(len(data), name, megabytes)
        archive: Path | IO[bytes] = io.BytesIO(data)
    else:
        name = source
        archive = Path(source)
        data = read_bytes(archive, megabytes)
    if data.startswith(b"PK\3\4"):
        return _read_zip(archive, name, megabytes)
    _check_size(len(data), name, megabytes)
    return [decode_text(data, name, megabytes=megabytes)]


def _read_folder(folder: Path, megabytes: int) -> list[str]:
    """Read the text files in an exported chat's folder and in its immediate subfolders.

    Subfolders are included because Slack exports each channel to a folder of its own.
    """
    try:
        found = [path for pattern in ("*", "*/*") for path in folder.glob(pattern)]
        pages = [path for path in found if path.suffix.lower() in _TEXT_SUFFIXES and path.is_file()]
        _check_size(sum(page.stat().st_size for page in pages), f"the text in {folder}", megabytes)
    except OSError as error:
        raise WordlebotError(f"cannot read {folder}: {error.strerror}") from error
    if not pages:
        raise WordlebotError(f"{folder} is a folder with no text file in it")
    pages.sort(key=_order_page)
    return [decode(read_bytes(page, megabytes), errors="replace") for page in pages]


def _order_page(page: PurePath) -> tuple[PurePath, int, str]:
    # Shorter names sort first, so that messages9.html comes before messages10.html.
    return page.parent, len(page.name), page.name


def _check_size(size: int, name: str, megabytes: int) -> None:
    try:
        check_byte_limit(size, name, megabytes)
    except WordlebotError as error:
        raise WordlebotError(f"{error}: export the chat without media, or fewer days") from None


def _read_zip(source: Path | IO[bytes], name: str, megabytes: int) -> list[str]:
    """Read the text files of a zip, and nothing else. Nothing is written to the disk."""
    texts = []
    try:
        with zipfile.ZipFile(source) as archive:
            members = [m for m in archive.infolist() if m.filename.lower().endswith(_TEXT_SUFFIXES)]
            _check_size(
                sum(member.file_size for member in members), f"the text in {name}", megabytes
            )
            members.sort(key=lambda member: _order_page(PurePosixPath(member.filename)))
            for member in members:
                with archive.open(member) as file:
                    # Read no more than the size that the zip declares, which has been checked.
                    data = file.read(member.file_size)
                # Bad bytes are replaced, so that an attachment in another encoding does not make
                # the whole chat unreadable.
                texts.append(decode(data, errors="replace"))
    except _ZIP_FAULTS as error:
        raise WordlebotError(f"{name} is a zip that is damaged or has a password") from error
    if not texts:
        raise WordlebotError(f"{name} is a zip with no text file in it")
    return texts
