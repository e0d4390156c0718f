"""The user's folders, and the versioned JSON that wordlebot keeps in them."""

import json
import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, Literal, TypeVar

import platformdirs

from wordlebot._errors import WordlebotError

VERSION = 1  # of every stored format

T = TypeVar("T")


class Damaged(WordlebotError):
    """A stored file that no release of wordlebot would have written."""


def folder(kind: Literal["config", "data", "cache"]) -> Path:
    if home := os.environ.get("WORDLEBOT_HOME"):
        # The one file that people edit is the one that they find without looking.
        return Path(home).expanduser() / ("" if kind == "config" else kind)
    return Path(getattr(platformdirs.PlatformDirs("wordlebot", False), f"user_{kind}_dir"))


def load(path: Path, parse: Callable[[dict[str, Any]], T]) -> T | None:
    """What `parse` makes of a stored file, or None if there is no such file."""
    try:
        content = json.loads(path.read_bytes())
        if (version := content["version"]) == VERSION:
            return parse(content)
        require(version > VERSION)
    except (FileNotFoundError, NotADirectoryError):
        return None
    except OSError as error:
        raise WordlebotError(f"cannot read {path}: {error.strerror}") from error
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
        raise Damaged(f"{path} is damaged") from error
    raise WordlebotError(f"{path} has format {version}, which needs a newer wordlebot")


def require(*conditions: object) -> None:
    """For a `parse` function to say what a whole file looks like."""
    if not all(conditions):
        raise ValueError


def save(path: Path, content: dict[str, Any]) -> None:
    """A reader finds the old file or the new one, never a part, even after a power cut."""
    draft = path.with_name(f".{path.name}.{os.getpid()}")
    with writing(path):
        try:
            with draft.open("w", encoding="ascii") as file:
                json.dump({"version": VERSION, **content}, file, indent=1)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)
        finally:
            with suppress(OSError):
                draft.unlink()


def set_aside(path: Path) -> Path:
    with writing(path):
        return path.rename(path.with_name(f"{path.name}.damaged-{time.time_ns()}"))


@contextmanager
def writing(path: Path) -> Iterator[None]:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        yield
    except OSError as error:
        raise WordlebotError(f"cannot write {path}: {error.strerror}") from error


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Wait for other copies to finish with `path`. The lock dies with its process."""
    with writing(path), path.with_name(".lock").open("a") as lock:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(lock.fileno(), msvcrt.LK_LOCK, 1)
        else:
            import fcntl

            fcntl.flock(lock, fcntl.LOCK_EX)
        yield
