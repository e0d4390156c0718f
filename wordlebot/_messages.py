"""Errors, warnings and progress callbacks, and helpers for wording their messages.

Code that never prints uses these to report to its caller.
"""

import os
import re
import shlex
from collections.abc import Callable, Iterable
from types import UnionType

Progress = Callable[[int, int], None]  # called with the steps done so far, and the total
Warn = Callable[[str], None]  # called with a warning about something that does not stop the work


class WordlebotError(ValueError):
    """An error about input that cannot be used. Its message is one line and names the cause."""


class BadOption(WordlebotError):
    """An error in an option that the user gave, as opposed to one in a file or a typed guess."""


def ignore(*news: object) -> None:
    """Do nothing. Pass this as a `Progress` or `Warn` callback to discard the reports."""


def escape_controls(text: object) -> str:
    """Write control characters as visible escapes, so that a terminal cannot act on them."""
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in str(text))


def quote(text: object, limit: int = 40) -> str:
    """Quote a user's text, escaped and shortened so that it fits in a one-line message."""
    text = str(text)
    return f'"{escape_controls(text[:limit])}{"..." * (len(text) > limit)}"'


def quote_argument(text: str) -> str:
    """Write an argument of a command so that it can be pasted into this system's shell."""
    if os.name != "nt":
        return shlex.quote(text)
    # Command Prompt understands only double quotes. A Windows path cannot contain one.
    return text if re.fullmatch(r"[\w.:/\\-]+", text) else f'"{text}"'


def pluralize(number: int, noun: str, plural: str = "") -> str:
    """Put a number before its noun, as in "1 word" and "2,315 words"."""
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def percent(chance: float) -> str:
    """Write a chance as a percentage, which is never rounded up to 100% or down to 0%."""
    if 0 < chance < 0.001 or 0.999 < chance < 1 - 1e-12:
        return "<0.1%" if chance < 0.5 else ">99.9%"
    return f"{chance:.1%}" if 0 < chance < 0.1 or 0.99 < chance <= 0.999 else f"{chance:.0%}"


def join_with_and(names: Iterable[str]) -> str:
    """Join names as "a, b and c"."""
    *others, last = names
    return f"{', '.join(others)} and {last}" if others else last


def check_type(name: str, value: object, kind: type | UnionType, wanted: str) -> None:
    """Raise a clear error if an argument to the library has the wrong type."""
    if not isinstance(value, kind):
        raise WordlebotError(f"{name} must be {wanted}, not {escape_controls(repr(value)[:40])}")
