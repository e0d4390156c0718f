"""The user's folders, and the versioned JSON that wordlebot keeps in them."""

import json
import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal, TypeVar

import platformdirs

from wordlebot._errors import WordlebotError

T = TypeVar("T")
Content = dict[str, Any]


class Damaged(WordlebotError):
    """A stored file that no release of wordlebot would have written."""


def folder(kind: Literal["config", "data", "cache"]) -> Path:
    if home := os.environ.get("WORDLEBOT_HOME"):
        # The one file that people edit is the one that they find without looking.
        return Path(home).expanduser() / ("" if kind == "config" else kind)
    return Path(getattr(platformdirs.PlatformDirs("wordlebot", False), f"user_{kind}_dir"))


@dataclass(frozen=True)
class Format:
    """One kind of stored file. To change it, add a function that upgrades the last version."""

    upgrades: tuple[Callable[[Content], Content], ...] = ()  # from 1 to 2, from 2 to 3...

    @property
    def version(self) -> int:
        return len(self.upgrades) + 1

    def load(self, path: Path, parse: Callable[[Content], T]) -> T | None:
        """What `parse` makes of a stored file, or None if there is no such file."""
        try:
            content = json.loads(path.read_bytes())
            require(type(version := content["version"]) is int, version >= 1)
            if version <= self.version:
                for upgrade in self.upgrades[version - 1 :]:
                    content = upgrade(content)
                return parse(content)
        except (FileNotFoundError, NotADirectoryError):
            return None
        except OSError as error:
            raise WordlebotError(f"cannot read {path}: {error.strerror}") from error
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
            raise Damaged(f"{path} is damaged") from error
        raise WordlebotError(f"{path} has format {version}, which needs a newer wordlebot")

    def save(self, path: Path, content: Content) -> None:
        """A reader finds the old file or the new one, never a part, even after a power cut."""
        draft = path.with_name(f".{path.name}.{os.getpid()}")
        with writing(path):
            try:
                with draft.open("w", encoding="ascii") as file:
                    json.dump({"version": self.version, **content}, file, indent=1)
                    file.flush()
                    os.fsync(file.fileno())
                draft.replace(path)
            finally:
                with suppress(OSError):
                    draft.unlink()


def require(*conditions: object) -> None:
    """For a `parse` function to say what a whole file looks like."""
    if not all(conditions):
        raise ValueError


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
