"""The files of data that come with wordlebot."""

from pathlib import Path

from wordlebot._messages import WordlebotError

_PACKAGE = Path(__file__).parent


def read_bundled_bytes(name: str) -> bytes:
    """Read a file from the folder `wordlists`, or raise an error if the file is missing.

    An installed wordlebot has that folder inside the package, while a source checkout has it beside
    the package. Both places are tried, because Python run from a checkout imports the checkout even
    if wordlebot is installed.
    """
    installed = _PACKAGE / "wordlists"
    path = (installed if installed.is_dir() else _PACKAGE.with_name("wordlists")) / name
    try:
        return path.read_bytes()
    except OSError as error:
        raise WordlebotError(f"cannot read {path}: {error.strerror}; install it again") from error


def read_bundled_text(name: str) -> str:
    return read_bundled_bytes(name).decode()
