"""Errors, warnings and progress: how code that never prints reports to its caller."""

import os
import re
import shlex
from collections.abc import Callable, Iterable
from types import UnionType

Progress = Callable[[int, int], None]  # is told how much is done, and out of how much
Warn = Callable[[str], None]  # is told what the user should hear, when the work can go on


class WordlebotError(ValueError):
    """Input that cannot be used. The message is one line and names the cause."""


class BadOption(WordlebotError):
    """An option that cannot be used, as opposed to a bad file or a bad row."""


def ignore(*news: object) -> None:
    """Do nothing. Pass it as the `Progress` or `Warn` of work that nobody watches."""


def escape_controls(text: object) -> str:
    """Spell out control characters, so that a terminal cannot act on them."""
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in str(text))


def quote(text: object, limit: int = 40) -> str:
    """Make somebody's text safe and short enough to stand in a one-line message."""
    text = str(text)
    return f'"{escape_controls(text[:limit])}{"..." * (len(text) > limit)}"'


def quote_argument(text: str) -> str:
    """Write an argument of a command so that it can be pasted into this system's shell."""
    if os.name != "nt":
        return shlex.quote(text)
    # Command Prompt knows only double quotes, which no path there can hold.
    return text if re.fullmatch(r"[\w.:/\\-]+", text) else f'"{text}"'


def pluralize(number: int, noun: str, plural: str = "") -> str:
    """Put a number before its noun, as in "1 word" and "2,315 words"."""
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def percent(chance: float) -> str:
    """Write a chance, but never as 0% or 100% if it is not quite so."""
    if 0 < chance < 0.001 or 0.999 < chance < 1 - 1e-12:
        return "<0.1%" if chance < 0.5 else ">99.9%"
    return f"{chance:.1%}" if 0 < chance < 0.1 or 0.99 < chance <= 0.999 else f"{chance:.0%}"


def join_with_and(names: Iterable[str]) -> str:
    """Join names as "a, b and c"."""
    *others, last = names
    return f"{', '.join(others)} and {last}" if others else last


def check_type(name: str, value: object, kind: type | UnionType, wanted: str) -> None:
    """Raise an error that names a wrong argument to the library, before it fails deep inside."""
    if not isinstance(value, kind):
        raise WordlebotError(f"{name} must be {wanted}, not {escape_controls(repr(value)[:40])}")
