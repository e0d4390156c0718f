"""Reads a line from the player."""

import sys
from contextlib import suppress
from unicodedata import normalize

from wordlebot._cli.screen import say
from wordlebot._errors import WordlebotError

_LONGEST_LINE = 1000


def at_terminal() -> bool:
    return bool(sys.stdin) and sys.stdin.isatty() and sys.stdout.isatty()


def read_line(prompt: str) -> str:
    if not sys.stdin:
        raise EOFError
    if at_terminal():
        with suppress(ImportError):
            import readline  # noqa: F401 (importing it gives `input` line editing)
    try:
        line = input(prompt)
    except (EOFError, KeyboardInterrupt):
        say()
        raise
    if not at_terminal():
        say()  # nothing echoed the end of the line
    if len(line) > _LONGEST_LINE:
        raise WordlebotError(f"that line is too long: {len(line):,} characters")
    return normalize("NFC", line).strip()
