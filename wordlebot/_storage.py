"""The user's folders, and the typed, versioned JSON files that wordlebot keeps in them."""

import json
import os
import re
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, suppress
from dataclasses import dataclass
from functools import cache
from io import FileIO
from pathlib import Path
from typing import Any, Generic, Literal, TypeVar

import platformdirs

from wordlebot._messages import Warn, WordlebotError

T = TypeVar("T")
Json = dict[str, Any]

_DRAFT = re.compile(r"\..+\.json\.\d+")
_ABANDONED = 60  # seconds; no write takes that long
_TRIES, _PAUSE = 500, 0.01  # five seconds in all


class DamagedFile(WordlebotError):
    """A stored file that no release of wordlebot would have written."""


def folder(kind: Literal["config", "data", "cache"]) -> Path:
    if home := os.environ.get("WORDLEBOT_HOME"):
        # The one file that people edit is the one that they find without looking.
        return Path(home).expanduser() / ("" if kind == "config" else kind)
    return Path(getattr(platformdirs.PlatformDirs("wordlebot", False), f"user_{kind}_dir"))


@dataclass(frozen=True)
class StoredFile(Generic[T]):
    """A JSON file that holds one dataclass, whose fields are its keys.

    A new field with a default needs nothing more. For any other change, add a function that
    upgrades the JSON of the last version.
    """

    path: Path
    holds: type[T]
    upgrades: Sequence[Callable[[Json], Json]] = ()  # from 1 to 2, from 2 to 3...
    is_sound: Callable[[T], bool] = lambda content: True  # checks what the types cannot

    @property
    def version(self) -> int:
        return len(self.upgrades) + 1

    def load(self) -> T | None:
        """Read the file, or return None if there is no such file."""
        try:
            content = json.loads(_retry_while_busy(self._read_bytes))
            if (version := content["version"]) <= self.version:
                return self._convert(content, version)
        except (FileNotFoundError, NotADirectoryError):
            return None
        except OSError as error:
            raise WordlebotError(f"cannot read {self.path}: {error.strerror}") from error
        except (
            ValueError,
            LookupError,
            TypeError,
            AttributeError,
            OverflowError,
            RecursionError,
        ) as error:
            raise DamagedFile(f"{self.path} is damaged") from error
        raise WordlebotError(f"{self.path} has format {version}, which needs a newer wordlebot")

    def load_or_warn(self, warn: Warn, consequence: str) -> T | None:
        """Read the file. If that fails, say why and what follows from it, and return None."""
        try:
            return self.load()
        except WordlebotError as error:
            warn(f"{error}; {consequence}")
            return None

    def save(self, content: T, *, leave_out: str = "", moved_from: Path | None = None) -> None:
        """Write the file, which may have had another name."""
        import msgspec  # late, as a game starts without it

        keys = {"version": self.version, **msgspec.to_builtins(content)}
        keys.pop(leave_out, None)
        write_atomically(self.path, json.dumps(keys, indent=1).encode(), moved_from)

    def remove(self) -> None:
        with _open_folder(self.path):
            _retry_while_busy(lambda: self.path.unlink(missing_ok=True))

    def lock(self) -> AbstractContextManager[None]:
        return lock_beside(self.path)

    @contextmanager
    def load_for_update(self, warn: Warn) -> Iterator[T | None]:
        """Read the file and hold its lock. A damaged file is set aside, and counts as none."""
        with self.lock():
            try:
                content = self.load()
            except DamagedFile as error:
                kept = self.path.with_name(f"{self.path.name}.damaged-{time.time_ns()}")
                _retry_while_busy(lambda: self.path.rename(kept))
                warn(f"{error}; it is kept as {kept.name}")
                content = None
            yield content

    def check_not_newer(self) -> None:
        """Raise an error if a later release wrote the file, and so may keep more in it."""
        with suppress(DamagedFile):
            self.load()

    def _read_bytes(self) -> bytes:
        with FileIO(self.path) as file:  # with no buffer, thousands of games are read sooner
            return file.readall()

    def _convert(self, content: Json, version: int) -> T:
        import msgspec  # late, as a game starts without it

        if type(version) is not int or version < 1:
            raise ValueError("no such version")
        for upgrade in self.upgrades[version - 1 :]:
            content = upgrade(content)
        try:
            converted = msgspec.convert(content, self.holds, str_keys=True)
        except msgspec.ValidationError as error:  # which is no ValueError in older versions
            raise ValueError(error) from error
        if not self.is_sound(converted):
            raise ValueError("impossible values")
        return converted


def write_atomically(path: Path, data: bytes, moved_from: Path | None = None) -> None:
    """Write a file. A reader finds the old one or the new one, even after a power cut.

    If it had another name, that file is renamed first, so that there are never two.
    """
    draft = path.with_name(f".{path.name}.{os.getpid()}")
    with _open_folder(path):
        _remove_abandoned_drafts(path.parent)
        try:
            with draft.open("wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            with suppress(FileNotFoundError):
                draft.chmod(path.stat().st_mode)
            if moved_from:
                with suppress(FileNotFoundError):  # another copy has moved it already
                    _retry_while_busy(lambda: moved_from.rename(path))
            _retry_while_busy(lambda: draft.replace(path))
        finally:
            with suppress(OSError):
                draft.unlink()


@contextmanager
def lock_beside(path: Path) -> Iterator[None]:
    """Keep other copies of wordlebot from changing a folder. The lock dies with its process."""
    from filelock import FileLock  # late: it is slow to import, and a game takes no lock

    with _open_folder(path), FileLock(path.with_name(".lock")):
        yield


def move_to_bin(path: Path, bin_: Path) -> None:
    """Move a file to a folder of removed ones, under a name that sorts after all the others."""
    _move_file(path, _name_in_bin(path, bin_))


def copy_to_bin(path: Path, bin_: Path) -> None:
    """Keep a file among the removed ones before it is overwritten."""
    with _open_folder(copy := _name_in_bin(path, bin_)):
        copy.write_bytes(path.read_bytes())


def find_in_bin(bin_: Path, pattern: str) -> Path | None:
    """Find the last removed file whose own name matches a pattern."""
    return max(bin_.glob(f"*~{pattern}"), default=None)


def move_out_of_bin(removed: Path, place: Path) -> str:
    """Move a removed file back to its folder, and return its own name."""
    name = removed.name.partition("~")[2]
    _move_file(removed, place / name)
    return name


def _name_in_bin(path: Path, bin_: Path) -> Path:
    """Name a removed file by the time, which goes on from the last one if the clock has not."""
    stamps = [time.time_ns()]
    with suppress(OSError):
        starts = (name.partition("~")[0] for name in os.listdir(bin_))  # noqa: PTH208 (slow)
        stamps += (int(start) + 1 for start in starts if start.isdecimal())
    return bin_ / f"{max(stamps):020}~{path.name}"


def _move_file(source: Path, target: Path) -> None:
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        _retry_while_busy(lambda: source.rename(target))
    except OSError as error:
        raise WordlebotError(f"cannot move {source}: {error.strerror}") from error


@contextmanager
def _open_folder(path: Path) -> Iterator[None]:
    """Make a file's folder, and turn any failure to write in it into a message."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        yield
    except OSError as error:
        raise WordlebotError(f"cannot write {path}: {error.strerror}") from error


def _retry_while_busy(act: Callable[[], T]) -> T:
    """Try again on Windows, which refuses to touch a file while another copy has it open."""
    for _ in range(_TRIES if sys.platform == "win32" else 0):
        with suppress(PermissionError):
            return act()
        time.sleep(_PAUSE)
    return act()


@cache  # once for a folder is enough, and keeps many saves quick
def _remove_abandoned_drafts(place: Path) -> None:
    """Clear up after any copy that was killed in the middle of a write."""
    for name in os.listdir(place):  # noqa: PTH208 (paths are slow among thousands of games)
        if name.startswith(".") and _DRAFT.fullmatch(name):
            with suppress(OSError):
                if time.time() - (place / name).stat().st_mtime > _ABANDONED:
                    (place / name).unlink()
