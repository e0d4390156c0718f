"""The user's folders, and the versioned JSON that wordlebot keeps in them."""

import json
import os
import re
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal, TypeVar

import platformdirs

from wordlebot._errors import WordlebotError
from wordlebot._reporting import Warn

T = TypeVar("T")
Content = dict[str, Any]

_DRAFT = re.compile(r"\..+\.json\.\d+")
_ABANDONED = 60  # seconds; no write takes that long
_TRIES, _PAUSE = 500, 0.01  # five seconds in all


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
            content = json.loads(_patiently(path.read_bytes))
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
        with _writing(path):
            _clear_drafts(path.parent)
            try:
                with draft.open("w", encoding="ascii") as file:
                    json.dump({"version": self.version, **content}, file, indent=1)
                    file.flush()
                    os.fsync(file.fileno())
                _patiently(lambda: draft.replace(path))
            finally:
                with suppress(OSError):
                    draft.unlink()

    @contextmanager
    def changing(self, path: Path, parse: Callable[[Content], T], warn: Warn) -> Iterator[T | None]:
        """What a shared file holds, with other copies kept waiting. A damaged one is set aside."""
        with locked(path):
            try:
                stored = self.load(path, parse)
            except Damaged as error:
                kept = path.with_name(f"{path.name}.damaged-{time.time_ns()}")
                _patiently(lambda: path.rename(kept))
                warn(f"{error}; it is kept as {kept.name}")
                stored = None
            yield stored

    def check_not_newer(self, path: Path) -> None:
        """Before a file is replaced or removed: a later release may keep more in it."""
        with suppress(Damaged):
            self.load(path, dict)


def require(*conditions: object) -> None:
    """For a `parse` function to say what a whole file looks like."""
    if not all(conditions):
        raise ValueError


def remove(path: Path) -> None:
    with _writing(path):
        _patiently(lambda: path.unlink(missing_ok=True))


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Wait for other copies to finish with `path`. The lock dies with its process."""
    from filelock import FileLock  # late: it is slow to import, and a game takes no lock

    with _writing(path), FileLock(path.with_name(".lock")):
        yield


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        yield
    except OSError as error:
        raise WordlebotError(f"cannot write {path}: {error.strerror}") from error


def _patiently(act: Callable[[], T]) -> T:
    """Windows refuses to touch a file while another copy has it open, which is never for long."""
    for _ in range(_TRIES if sys.platform == "win32" else 0):
        with suppress(PermissionError):
            return act()
        time.sleep(_PAUSE)
    return act()


def _clear_drafts(place: Path) -> None:
    """A copy that was killed in mid-write leaves its draft behind."""
    for name in os.listdir(place):  # noqa: PTH208 (paths are slow among thousands of games)
        if name.startswith(".") and _DRAFT.fullmatch(name):
            with suppress(OSError):
                if time.time() - (place / name).stat().st_mtime > _ABANDONED:
                    (place / name).unlink()
