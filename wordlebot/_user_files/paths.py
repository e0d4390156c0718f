"""Reads the paths that people type or drag onto a terminal, and recognises picture files."""

import os
import re
import shlex
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from wordlebot._messages import WordlebotError, quote

HEIC_SUFFIXES = ".heic", ".heif"
_PICTURE_SUFFIXES = (
    *(".png", ".jpg", ".jpeg", ".jfif", ".webp", ".avif"),
    *(".gif", ".bmp", ".tif", ".tiff", *HEIC_SUFFIXES),
)
# A file with no picture extension is taken for text if this many leading bytes include no zero.
_BYTES_TO_TELL = 512
# This matches the names that WhatsApp, Messenger and Telegram give to the pictures of a chat.
_FROM_CHAT_APP = r"(?i)IMG-\d{8}-WA\d|WhatsApp|\breceived_\d{10}|\bphoto_(\d{4}-\d\d-\d\d_|\d+@)"

# WSL shows Windows' drives under /mnt, and Windows shows WSL's files under \\wsl.localhost.
_WINDOWS_DRIVE = r"/?([A-Za-z]):[\\/](.*)"
_WSL_SHARE = r"[\\/]{2}wsl(?:\$|\.localhost)[\\/][^\\/]+(.*)"


def names_a_picture(text: str) -> bool:
    """Tell whether some text ends in a picture's file extension, ignoring any quotes."""
    return text.strip(" '\"").lower().endswith(_PICTURE_SUFFIXES)


def is_from_chat_app(name: str) -> bool:
    """Tell whether a picture's name, or its folder's, shows that it came through a chat app."""
    return bool(re.search(_FROM_CHAT_APP, name))


def find_picture(text: str) -> Path | None:
    """Return `text` as a path if it names a picture, judging by the extension or the content."""
    if names_a_picture(text):
        return read_path(text)
    # Text that is only letters, such as "crane", is a Wordle guess, even if a file has that name.
    if text.isalpha() or not os.path.isfile(path := read_path(text)):  # noqa: PTH113 (Path's raises)
        return None
    with suppress(OSError), path.open("rb") as file:
        if b"\0" in file.read(_BYTES_TO_TELL):
            from PIL import Image  # imported late, as it is slow to load

            # Any exception is caught, as Pillow raises different ones for different formats.
            with suppress(Exception), Image.open(file):
                return path
    return None


def read_path(text: str) -> Path:
    """Read a path, without whatever a terminal adds when a file is dragged onto it.

    >>> read_path(r"my\\ shot.png ").name, read_path("& 'my shot.png'").name
    ('my shot.png', 'my shot.png')
    """
    if os.path.lexists(text):
        return Path(text)
    text = text.strip().removeprefix("& ")  # PowerShell puts this before a quoted path
    bare = text.strip("'\"")
    if bare.lower().startswith("file:/"):
        bare = _read_file_url(bare)
    elif os.name != "nt" and not (os.path.lexists(bare) or _is_windows_path(bare)):
        with suppress(ValueError):
            [bare] = shlex.split(text)
    if os.name != "nt" and not os.path.lexists(bare):
        bare = _translate_windows_path(bare)
    return Path(os.path.expanduser(bare))  # noqa: PTH111 (Path's own raises)


def _read_file_url(url: str) -> str:
    # These are imported late, as they are slow to load.
    from urllib.parse import urlsplit
    from urllib.request import url2pathname

    try:
        parts = urlsplit(url.replace("#", "%23").replace("?", "%3F"))
    except ValueError:
        raise WordlebotError(f"{quote(url)} is not the address of a file") from None
    path = url2pathname(parts.path)
    if parts.netloc.lower() in ("", "localhost"):
        return path
    if os.name == "nt" or _is_windows_path(f"//{parts.netloc}{path}"):
        return f"//{parts.netloc}{path}"
    if os.path.lexists(path):  # some terminals give this computer's own name as the host
        return path
    raise WordlebotError(f"{quote(path, 200)} is on another computer, {quote(parts.netloc)}")


def _is_windows_path(text: str) -> bool:
    return bool(re.fullmatch(f"{_WINDOWS_DRIVE}|{_WSL_SHARE}", text))


def _translate_windows_path(text: str) -> str:
    """Convert a Windows path to its form in WSL (Windows Subsystem for Linux).

    For example, C:/shot.png becomes /mnt/c/shot.png. A path that is not a Windows path is returned
    unchanged.
    """
    if share := re.fullmatch(_WSL_SHARE, text):
        return share[1].replace("\\", "/")
    if drive := re.fullmatch(_WINDOWS_DRIVE, text):
        mounted = f"/mnt/{drive[1].lower()}/{drive[2]}".replace("\\", "/")
        if not os.path.lexists(mounted):
            raise WordlebotError(f"{text} is a Windows path, and WSL has no {mounted}")
        return mounted
    if re.fullmatch(r"[A-Z]:\w[^\\/]*\.\w+", text):
        raise WordlebotError(
            f"{text} looks like a Windows path whose backslashes the shell took out: "
            "put it in single quotes"
        )
    return text


def find_common_folder(paths: Sequence[Path]) -> Path:
    """Return the deepest folder that contains all the files. Their paths must be absolute."""
    try:
        return Path(os.path.commonpath([path.parent for path in paths]))
    except ValueError:
        raise WordlebotError("those pictures are on different drives; log each drive's") from None


def walk_pictures(folder: Path) -> Iterator[tuple[str, list[str]]]:
    """Walk a directory tree, yielding each folder with the names of its pictures.

    Hidden files and folders are left out, as phones keep thumbnails and deleted pictures there.
    """
    for parent, folders, files in os.walk(folder):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        visible = (name for name in files if not name.startswith("."))
        yield parent, sorted(filter(names_a_picture, visible))
