"""The files of data that come with wordlebot."""

from pathlib import Path

from wordlebot._messages import WordlebotError

_PACKAGE = Path(__file__).parent


def read_bundled_bytes(name: str) -> bytes:
    """Read a file of the folder `wordlists`, or raise an error if it is missing.

    The folder is installed inside the package. In a checkout it lies beside the package, and Python
    prefers a checkout to an installed copy whenever it is run there.
    """
    installed = _PACKAGE / "wordlists"
    path = (installed if installed.is_dir() else _PACKAGE.with_name("wordlists")) / name
    try:
        return path.read_bytes()
    except OSError as error:
        raise WordlebotError(f"cannot read {path}: {error.strerror}; install it again") from error


def read_bundled_text(name: str) -> str:
    return read_bundled_bytes(name).decode()
