"""Switches the terminal's echo off and on, and handles keys that are typed between prompts."""

import signal
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cached_property
from textwrap import wrap
from typing import TYPE_CHECKING

from wordlebot._cli.output import get_console, say, say_verbatim
from wordlebot._messages import ignore

if TYPE_CHECKING:
    from prompt_toolkit.input import Input

_ROOM_TO_REPLY = 2  # the columns to leave free after a question
_POLL = 0.005  # the seconds to sleep between checks for new keys


class WaitingKeys:
    """The key presses that have reached the terminal, but that no prompt has read yet.

    The player may have typed them ahead, or they may be the remaining lines of a paste.
    """

    @cached_property
    def input(self) -> "Input":
        # These slow imports are made here, so that the bot's first guess is shown sooner.
        from prompt_toolkit.input import create_input

        from wordlebot._cli.prompt.whole_characters import WholeCharacters

        return WholeCharacters(create_input())

    def peek(self, pause: float = 0) -> str:
        """Return the text of the unread keys, and leave those keys to be read later.

        First wait until no key has arrived for `pause` seconds. The text stops before any bracketed
        paste, which is a paste whose start and end the terminal has marked.
        """
        from prompt_toolkit.input.typeahead import get_typeahead, store_typeahead
        from prompt_toolkit.keys import Keys

        keys = get_typeahead(self.input)
        end = time.monotonic() + pause
        while (more := self.input.read_keys()) or time.monotonic() < end:
            if more:
                keys = keys + more
                end = time.monotonic() + pause
            else:
                time.sleep(_POLL)
        store_typeahead(self.input, keys)
        paste = next((n for n, key in enumerate(keys) if key.key == Keys.BracketedPaste), None)
        return "".join(key.data for key in keys[:paste]).replace("\r", "\n")

    def take(self, text: str) -> str:
        """Remove `text` from the front of the unread keys, and return it.

        `text` must be the start of what `peek` returned.
        """
        from prompt_toolkit.input.typeahead import get_typeahead, store_typeahead

        keys = get_typeahead(self.input)
        count = 0
        size = 0
        while size < len(text):
            size += len(keys[count].data)
            count += 1
        store_typeahead(self.input, keys[count:])
        return text


@contextmanager
def hold_keys(on_resume: Callable[[], None] = ignore) -> Iterator[None]:
    """Turn off the terminal's echo and line editing, so that typed keys are kept but not shown.

    The terminal is restored when the block ends, and also on Ctrl-Z or `kill`. `on_resume` is
    called when wordlebot continues after Ctrl-Z.
    """
    # Windows needs no change, as its console echoes keys only while a program is reading a line.
    if sys.platform == "win32":
        yield
        return
    import termios
    import tty

    usual = termios.tcgetattr(sys.stdin)

    def suspend(*_: object) -> None:
        held = termios.tcgetattr(sys.stdin)
        termios.tcsetattr(sys.stdin, termios.TCSANOW, usual)
        with _handle_signal(signal.SIGTSTP, signal.SIG_DFL):
            signal.raise_signal(signal.SIGTSTP)
        termios.tcsetattr(sys.stdin, termios.TCSANOW, held)
        on_resume()

    def stop(*_: object) -> None:
        sys.exit(128 + signal.SIGTERM)

    with _handle_signal(signal.SIGTSTP, suspend), _handle_signal(signal.SIGTERM, stop):
        try:
            # TCSANOW keeps the keys that were already typed. The default, TCSAFLUSH, discards them.
            tty.setcbreak(sys.stdin, termios.TCSANOW)
            yield
        finally:
            with suppress(termios.error):  # the terminal's window may have been closed
                termios.tcsetattr(sys.stdin, termios.TCSANOW, usual)


@contextmanager
def put_off_ctrl_c(on_press: Callable[[], None]) -> Iterator[Callable[[], bool]]:
    """Delay a Ctrl-C until the block ends. Yield a function that tells whether one was pressed."""
    presses = list[int]()

    def note(number: int, _: object) -> None:
        presses.append(number)
        on_press()

    try:
        with _handle_signal(signal.SIGINT, note):
            yield lambda: bool(presses)
    finally:
        if presses:
            signal.raise_signal(signal.SIGINT)


def ask(question: str) -> str:
    """Print a question, and return the line that the player types in reply.

    This uses plain `input`, so nothing on the screen is redrawn.
    """
    try:
        lines = wrap(question, get_console().width - _ROOM_TO_REPLY, break_on_hyphens=False)
        say_verbatim("\n".join(lines) + " ", end="")
        return input()
    except (EOFError, KeyboardInterrupt):
        say()
        raise


@contextmanager
def _handle_signal(number: int, handler: Callable[..., None] | int) -> Iterator[None]:
    before = signal.signal(number, handler)
    try:
        yield
    finally:
        signal.signal(number, before)
