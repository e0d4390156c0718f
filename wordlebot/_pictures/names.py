"""What a file's name says: that it is a picture, and perhaps when it was taken."""

import os
import re
import shlex
from contextlib import suppress
from datetime import date
from pathlib import Path

from wordlebot._messages import WordlebotError

HEIC_SUFFIXES = ".heic", ".heif"
_SUFFIXES = ".png", ".jpg", ".jpeg", ".jfif", ".webp", *HEIC_SUFFIXES
_DATE = re.compile(r"(?<!\d)(20\d\d)[-_.]?(\d\d)[-_.]?(\d\d)")


def names_a_picture(text: str) -> bool:
    return text.lower().endswith(_SUFFIXES)


def read_dropped_path(line: str) -> Path | None:
    """Read the path of a picture, with whatever a terminal adds when one is dragged onto it.

    >>> str(read_dropped_path(r"my\\ shot.png ")), str(read_dropped_path("& 'my shot.png'"))
    ('my shot.png', 'my shot.png')
    """
    text = line.strip().removeprefix("& ")  # PowerShell's way to start a quoted path
    if not names_a_picture(bare := text.strip("'\"")):
        return None
    if bare.startswith("file://"):
        from urllib.request import url2pathname  # late, as it is slow to import

        return Path(url2pathname(bare.removeprefix("file://")))
    if os.name != "nt" and not os.path.lexists(bare):
        with suppress(ValueError):
            [bare] = shlex.split(text)
    return Path(os.path.expanduser(bare))  # noqa: PTH111 (Path's own raises)


def list_pictures(folder: Path) -> list[Path]:
    """List the pictures in a folder and in those inside it, apart from hidden ones."""
    found = (path for path in folder.rglob("[!.]*") if names_a_picture(path.name))
    if not (pictures := sorted(filter(Path.is_file, found))):
        raise WordlebotError(f"{folder} has no PNG, JPEG or WebP picture")
    return pictures


def find_named_day(path: Path) -> date | None:
    """Find a date in a name such as Screenshot_20260819-0712.png."""
    if found := _DATE.search(path.name):
        with suppress(ValueError):
            return date(*map(int, found.groups()))
    return None
