"""Rows of cells, which is what every format is parsed into, and the faults found in them."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from wordlebot._errors import WordlebotError

Row = tuple[int, list[str]]  # a line number, and the cells on it
Cell = tuple[int, str]  # a line number, and one cell

SAMPLE = 200  # rows; enough to tell how a file is laid out, and quick to look through


@dataclass(frozen=True)
class Sheet:
    """The rows of a file that hold something. In JSON and source, each entry counts as a line."""

    rows: list[Row]
    header: tuple[str, ...] = ()  # if the format itself marks one; otherwise it may be a row
    name: str = ""  # the key or variable that held the rows
    keyed: bool = False  # the rows are the keys and values of an object
    spaced: bool = False  # only spaces part the cells, which is weak evidence of columns


@dataclass
class BadFile(Exception):
    """A fault of a whole file. The cause reads on from the file's name."""

    cause: str


@dataclass
class BadLine(Exception):
    """A fault on one line of a file."""

    line: int
    cause: str


@contextmanager
def blaming(path: Path) -> Iterator[None]:
    """Names the file in the faults that are found while reading it."""
    try:
        yield
    except BadLine as fault:
        raise WordlebotError(f"{path}, line {fault.line}: {fault.cause}") from None
    except BadFile as fault:
        raise WordlebotError(f"{path} {fault.cause}") from None


def most(truths: Iterable[object]) -> bool:
    """Whether there are any, and at least half of them hold."""
    held = list(map(bool, truths))
    return bool(held) and 2 * sum(held) >= len(held)
