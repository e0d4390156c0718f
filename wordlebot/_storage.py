"""Finds wordlebot's config, data and cache folders, and reads and writes JSON files in them."""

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
_ABANDONED_AFTER = 60  # seconds; a temporary file this old was left by a write that was killed
_TRIES, _PAUSE = 500, 0.01  # a busy file is retried for five seconds in all


class DamagedFile(WordlebotError):
    """An error for a stored file that is corrupt: no release of wordlebot would have written it."""


def folder(kind: Literal["config", "data", "cache"]) -> Path:
    if home := os.environ.get("WORDLEBOT_HOME"):
        # config.toml is kept directly in WORDLEBOT_HOME and not in a subfolder, so that people who
        # want to edit it can find it easily.
        return Path(home).expanduser() / ("" if kind == "config" else kind)
    return Path(getattr(platformdirs.PlatformDirs("wordlebot", False), f"user_{kind}_dir"))


@dataclass(frozen=True)
class StoredFile(Generic[T]):
    """A JSON file that holds one dataclass, with a key for each field and a version number.

    Adding a field with a default needs no new version. For any other change to the dataclass, add a
    function to `upgrades` that converts the JSON of the previous version.
    """

    path: Path
    holds: type[T]
    upgrades: Sequence[Callable[[Json], Json]] = ()  # the first converts version 1 to 2, and so on
    # This checks the loaded content. If it returns False, the file is treated as damaged.
    is_sound: Callable[[T], bool] = lambda content: True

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
        """Read the file. If that fails, give a warning and return None.

        The warning is the error followed by `consequence`, such as "that game is left out".
        """
        try:
            return self.load()
        except WordlebotError as error:
            warn(f"{error}; {consequence}")
            return None

    def save(self, content: T, *, leave_out: str = "", moved_from: Path | None = None) -> None:
        """Write the content to the file, omitting the JSON key that `leave_out` names.

        If the file is being renamed, `moved_from` is its old path, which then ceases to exist.
        """
        import msgspec  # imported late, for a faster start-up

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
        """Read the file, and hold its lock until the block ends.

        A damaged file is renamed so that it is not lost, and None is yielded in its place.
        """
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
        """Raise an error if a later release wrote the file, as overwriting it could lose data."""
        with suppress(DamagedFile):
            self.load()

    def _read_bytes(self) -> bytes:
        with FileIO(self.path) as file:  # unbuffered, which is faster for thousands of games
            return file.readall()

    def _convert(self, content: Json, version: int) -> T:
        import msgspec  # imported late, for a faster start-up

        if type(version) is not int or version < 1:
            raise ValueError("no such version")
        for upgrade in self.upgrades[version - 1 :]:
            content = upgrade(content)
        try:
            converted = msgspec.convert(content, self.holds, str_keys=True)
        except msgspec.ValidationError as error:  # not a ValueError in older msgspec
            raise ValueError(error) from error
        if not self.is_sound(converted):
            raise ValueError("impossible values")
        return converted


def write_atomically(path: Path, data: bytes, moved_from: Path | None = None) -> None:
    """Write a file so that a reader finds the old content or the new, even after a power cut.

    If the file is also being renamed, `moved_from` is its old path. The old file is renamed before
    it is overwritten, so that the two names never exist together.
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
                with suppress(FileNotFoundError):  # another process has moved it already
                    _retry_while_busy(lambda: moved_from.rename(path))
            _retry_while_busy(lambda: draft.replace(path))
        finally:
            with suppress(OSError):
                draft.unlink()


@contextmanager
def lock_beside(path: Path) -> Iterator[None]:
    """Keep other wordlebot processes from changing the folder that holds `path`.

    The system releases the lock if this process dies.
    """
    # This is imported late, since it is slow to load and playing a game needs no lock.
    from filelock import FileLock

    with _open_folder(path), FileLock(path.with_name(".lock")):
        yield


def move_to_bin(path: Path, bin_: Path) -> None:
    """Move a file to `bin_`, the folder of removed files, with a timestamp before its name."""
    _move_file(path, _name_in_bin(path, bin_))


def copy_to_bin(path: Path, bin_: Path) -> None:
    """Copy a file to a folder of removed files, so that it can be restored after an overwrite."""
    with _open_folder(copy := _name_in_bin(path, bin_)):
        copy.write_bytes(path.read_bytes())


def find_in_bin(bin_: Path, pattern: str) -> Path | None:
    """Find the most recently removed file whose original name matches a pattern."""
    return max(bin_.glob(f"*~{pattern}"), default=None)


def move_out_of_bin(removed: Path, place: Path) -> str:
    """Move a removed file back to the folder `place`, and return its restored name."""
    name = removed.name.partition("~")[2]
    _move_file(removed, place / name)
    return name


def _name_in_bin(path: Path, bin_: Path) -> Path:
    """Return the path for a removed file, which is a timestamp followed by its original name.

    The timestamp is always later than the others in the folder, even if the clock has gone back.
    """
    stamps = [time.time_ns()]
    with suppress(OSError):
        starts = (name.partition("~")[0] for name in os.listdir(bin_))  # noqa: PTH208 (faster)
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
    """Create the folder of `path`, and turn an `OSError` in the block into a `WordlebotError`."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        yield
    except OSError as error:
        raise WordlebotError(f"cannot write {path}: {error.strerror}") from error


def _retry_while_busy(act: Callable[[], T]) -> T:
    """Run a file operation, and retry it on Windows while another process has the file open."""
    for _ in range(_TRIES if sys.platform == "win32" else 0):
        with suppress(PermissionError):
            return act()
        time.sleep(_PAUSE)
    return act()


@cache  # cached so that each folder is scanned only once, however many files are saved in it
def _remove_abandoned_drafts(place: Path) -> None:
    """Delete the temporary files of any process that was killed in the middle of a write."""
    for name in os.listdir(place):  # noqa: PTH208 (paths are slow among thousands of games)
        if name.startswith(".") and _DRAFT.fullmatch(name):
            with suppress(OSError):
                if time.time() - (place / name).stat().st_mtime > _ABANDONED_AFTER:
                    (place / name).unlink()
