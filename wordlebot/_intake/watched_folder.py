"""Finds the new pictures in the folder to which a phone copies its screenshots.

Nothing in the folder is changed. This check runs whenever wordlebot starts and must be quick, so it
never opens a picture.
"""

import json
import os
import time
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from stat import S_ISREG

from wordlebot._messages import Warn, WordlebotError
from wordlebot._storage import Json, StoredFile, folder, write_atomically
from wordlebot._user_files.paths import walk_pictures

# Checking more pictures than this at every start would be slow. So the pictures of a larger folder
# are checked only if the folder's modification time has changed. Adding a file changes that time,
# but overwriting a file does not.
_MOST_CHECKED_EACH_TIME = 1000
# Two seconds, in nanoseconds. A memory card stores file times only to this precision.
_CLOCK_TICK = 2 * 10**9


@dataclass(frozen=True)
class _SeenPictures:
    """The pictures that wordlebot has already read, each as a hash of its path, size and time."""

    seen: tuple[str, ...] = ()


def find_new_pictures(root: Path, warn: Warn) -> dict[Path, str]:
    """Return the pictures not yet read, each with the hash to pass to `remember_pictures`."""
    if _is_unchanged(root):
        return {}
    if not os.access(root, os.R_OK) or not os.path.isdir(root):  # noqa: PTH112 (Path's own raises)
        warn(f"cannot read your folder of screenshots, {root}")
        return {}
    from hashlib import blake2b  # imported late, as it is not needed for an unchanged folder

    stored = _seen_file().load_or_warn(warn, "its pictures are taken as new")
    seen = set(stored.seen if stored else ())
    new = {}
    times = {}
    count = 0
    for parent, names in walk_pictures(root):
        with suppress(OSError):
            times[parent] = os.stat(parent).st_mtime_ns  # noqa: PTH116 (paths are slow)
        for name in names:
            with suppress(OSError):  # the file may have just been removed
                about = os.stat(path := f"{parent}{os.sep}{name}")  # noqa: PTH116
                identity = os.fsencode(f"{path}|{about.st_size}|{about.st_mtime_ns}")
                digest = blake2b(identity, digest_size=8).hexdigest()
                if digest not in seen and S_ISREG(about.st_mode):
                    new[Path(path)] = digest
        count += len(names)
    # A folder's modification time is cached only once it is two seconds old. File times can be that
    # coarse, so until then another file could arrive without changing the folder's time.
    is_at_rest = all(abs(time.time_ns() - changed) > _CLOCK_TICK for changed in times.values())
    if count > _MOST_CHECKED_EACH_TIME and is_at_rest and not new:
        with suppress(WordlebotError):  # the cache is optional, so a failed write is ignored
            write_atomically(_times_path(), json.dumps(_to_json(root, times)).encode())
    return new


def remember_pictures(digests: Iterable[str], warn: Warn) -> None:
    """Note that some pictures have been looked at, so that they are not read again."""
    try:
        with _seen_file().load_for_update(warn) as stored:
            seen = dict.fromkeys([*(stored.seen if stored else ()), *digests])
            _seen_file().save(_SeenPictures(tuple(seen)))
    except WordlebotError as error:
        warn(f"{error}; I will look at these pictures again")


def _is_unchanged(root: Path) -> bool:
    """Tell whether a folder and its subfolders still have their cached modification times.

    Only large folders are cached. The cache is read with plain `json` and not through `StoredFile`,
    which imports msgspec, because that import would take longer than this whole check.
    """
    with suppress(OSError, ValueError, LookupError, TypeError):
        last = json.loads(_times_path().read_bytes())
        times = {path: Path(path).stat().st_mtime_ns for path in last["times"]}
        return bool(last == _to_json(root, times))
    return False


def _to_json(root: Path, times: dict[str, int]) -> Json:
    return {"version": 1, "root": str(root), "times": times}


def _seen_file() -> StoredFile[_SeenPictures]:
    return StoredFile(folder("data") / "screenshots.json", _SeenPictures)


def _times_path() -> Path:
    return folder("cache") / "screenshot-folders.json"
