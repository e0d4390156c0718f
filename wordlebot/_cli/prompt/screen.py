"""The dialogue's one way to the player: it reads a line, and it shows a frame."""

import locale
import os
import select
import sys
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cache
from io import BufferedReader
from typing import NamedTuple, Protocol
from unicodedata import category, normalize

from rich.console import RenderableType

from wordlebot._cli.output import at_terminal, say, say_verbatim, show
from wordlebot._cli.settings import Settings
from wordlebot._cli.views.turn import draw_turn
from wordlebot._messages import WordlebotError
from wordlebot._nyt.chats import Chat, has_header, read_chat
from wordlebot._play.session import Session

IsTalk = Callable[[str], bool]  # tells whether a line before a share header belongs to the chat

_UTF8_LOCALES = ("C.UTF-8", "en_US.UTF-8", "UTF-8")


class Frame(NamedTuple):
    """The game after a line, and what there is to say about that line."""

    session: Session
    notes: Sequence[RenderableType] = ()
    moved: bool = False  # whether the boards have news


class Screen(Protocol):
    """A place where a game is played."""

    def show(self, frame: Frame) -> None: ...

    def read(self, session: Session, is_talk: IsTalk) -> str | Chat:
        """Wait for a line, or for a paste with a share header. Raise EOFError at the end."""


class ScrollingScreen:
    """A screen that prints each frame under the last, and reads whole lines."""

    def __init__(self, settings: Settings) -> None:
        self._settings, self._lines = settings, _Lines()

    def show(self, frame: Frame) -> None:
        show(*frame.notes)
        if frame.moved:
            show("", draw_turn(frame.session, self._settings))

    def read(self, session: Session, is_talk: IsTalk) -> str | Chat:
        arrived = self._lines.arrived
        arrived.appendleft(self._lines.read(_prompt_text(session)))
        if pasted := self._take_chat(is_talk):
            return read_chat("\n".join(pasted), self._settings.emoji)
        is_grid = at_terminal() and sum(map(_has_squares, arrived)) > 1
        if is_grid and not session.match.has_several_boards:
            arrived.clear()
            raise WordlebotError(
                "that is several rows at once; give your clues one by one, "
                "or paste a friend's grid with its Wordle line"
            )
        return arrived.popleft()

    def _take_chat(self, is_talk: IsTalk) -> list[str]:
        """Take the lines of a pasted chat, if one comes next, so that none of it is played.

        On a terminal, all that came at once is one paste. In a pipe the player's own lines come
        with it, so it is the grids and the talk that leads up to them.
        """
        arrived, chat = self._lines.arrived, list[str]()
        if at_terminal() and any(map(has_header, arrived)):
            chat += (arrived.popleft() for _ in range(len(arrived)))
            chat += self._take_rest_of_grid(chat)
        while count := self._count_lines_to_header(is_talk):
            start = [arrived.popleft() for _ in range(count)]
            chat += start + self._take_rest_of_grid(start)
        return chat

    def _count_lines_to_header(self, is_talk: IsTalk) -> int:
        """Count the lines up to the next header, or none if the player's own line comes first."""
        for count, line in enumerate(self._lines.arrived, 1):
            if has_header(line):
                return count
            if not is_talk(line):
                break
        return 0

    def _take_rest_of_grid(self, start: list[str]) -> list[str]:
        rest = list[str]()
        with suppress(EOFError):
            while read_chat("\n".join([*start, *rest]), self._settings.emoji).unfinished:
                line = self._lines.read()
                if has_header(line) or (line and not _has_squares(line)):  # it was cut short
                    self._lines.arrived.appendleft(line)
                    break
                rest.append(line)
        return rest


def confirm(question: str) -> bool:
    lines = _Lines()
    while (reply := lines.read(f"{question} [Y/n] ").lower()) not in ("", "y", "yes", "n", "no"):
        lines.arrived.clear()
        say("Type y or n first; I did not use that.")
    return not reply.startswith("n")


def _prompt_text(session: Session) -> str:
    """Name the word that a clue is for, except to scripts that wait for one board's bare prompt."""
    match, due = session.match, session.next_clue
    if not due or not (at_terminal() or match.has_several_boards):
        return "Hints> "
    board = match.name_board(due.board, ", board {}")
    enter = f"; Enter for {clue}" if (clue := session.foreseen_clue) else ""
    return f"({match.vocabulary.show(due.guess)}{board}{enter}) Hints> "


def _has_squares(line: str) -> bool:
    """Tell whether a line has emoji of any theme, or their shortcodes."""
    return "_square:" in line or any(category(character) == "So" for character in line)


class _Lines:
    """The standard input. `arrived` holds the lines that have come but are not yet taken."""

    def __init__(self) -> None:
        self.arrived = deque[str]()
        self._partial = b""

    def read(self, prompt: str = "") -> str:
        try:
            if at_terminal():
                self._read_terminal(prompt)
            else:
                say_verbatim(prompt, end="")
                while not self.arrived:
                    self._read_pipe()
        except (EOFError, KeyboardInterrupt):
            say()
            raise
        if prompt and not at_terminal():
            say()  # nothing echoed the end of the line
        return self.arrived.popleft()

    def _read_terminal(self, prompt: str) -> None:
        if not self.arrived:
            _start_line_editing()
            self._add(input(prompt))
            with suppress(EOFError):
                while _is_more_typed():
                    self._add(input())

    def _read_pipe(self) -> None:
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


def _is_more_typed() -> bool:
    if sys.platform == "win32":
        import msvcrt

        return msvcrt.kbhit()
    return bool(select.select([sys.stdin], [], [], 0)[0])


@cache
def _start_line_editing() -> None:
    """Load readline in a UTF-8 locale, without which it garbles emoji."""
    if sys.platform == "win32":
        return
    for name in "", *_UTF8_LOCALES:
        with suppress(locale.Error, ImportError):
            locale.setlocale(locale.LC_CTYPE, name)
            if locale.getencoding().upper() == "UTF-8":
                os.environ.update({"LC_ALL": name} if name else {})
                import readline  # noqa: F401 (importing it gives `input` line editing)

                return
