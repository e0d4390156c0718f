"""Reads lines from the player, and sees what else has already arrived, as in a paste."""

import locale
import os
import select
import sys
from collections import deque
from contextlib import suppress
from functools import cache
from io import BufferedReader
from unicodedata import normalize

from wordlebot._cli.screen import say, verbatim

_UTF8_LOCALES = ("C.UTF-8", "en_US.UTF-8", "UTF-8")


def at_terminal() -> bool:
    return sys.stdin.isatty() and sys.stdout.isatty()


class Lines:
    """The standard input. `arrived` holds the lines that have come but are not yet taken."""

    def __init__(self) -> None:
        self.arrived = deque[str]()
        self._partial = b""

    def next(self, prompt: str = "") -> str:
        """Raises EOFError at the end."""
        try:
            if at_terminal():
                self._listen(prompt)
            else:
                verbatim(prompt, end="")
                while not self.arrived:
                    self._receive()
        except (EOFError, KeyboardInterrupt):
            say()
            raise
        if prompt and not at_terminal():
            say()  # nothing echoed the end of the line
        return self.arrived.popleft()

    def _listen(self, prompt: str) -> None:
        if not self.arrived:
            _start_line_editing()
            self._add(input(prompt))
            with suppress(EOFError):
                while _more_is_typed():
                    self._add(input())

    def _receive(self) -> None:
        """Take what a pipe has ready, and wait only if that is nothing."""
        source = getattr(sys.stdin, "buffer", None)
        data = source.read1() if isinstance(source, BufferedReader) else sys.stdin.read().encode()
        if not (data or self._partial):
            raise EOFError
        *whole, self._partial = (self._partial + (data or b"\n")).split(b"\n")
        for line in whole:
            self._add(line.decode(errors="replace"))

    def _add(self, line: str) -> None:
        self.arrived.append(normalize("NFC", line.replace("\ufeff", "")).strip())


def confirm(question: str) -> bool:
    lines = Lines()
    while (reply := lines.next(f"{question} [Y/n] ").lower()) not in ("", "y", "yes", "n", "no"):
        lines.arrived.clear()
        say("Type y or n first; I did not use that.")
    return not reply.startswith("n")


def _more_is_typed() -> bool:
    if sys.platform == "win32":
        import msvcrt

        return msvcrt.kbhit()
    return bool(select.select([sys.stdin], [], [], 0)[0])


@cache
def _start_line_editing() -> None:
    """Readline garbles emoji unless the locale is UTF-8, and it asks the environment for that."""
    if sys.platform == "win32":
        return
    for name in "", *_UTF8_LOCALES:
        with suppress(locale.Error, ImportError):
            locale.setlocale(locale.LC_CTYPE, name)
            if locale.getencoding().upper() == "UTF-8":
                os.environ.update({"LC_ALL": name} if name else {})
                import readline  # noqa: F401 (importing it gives `input` line editing)

                return
