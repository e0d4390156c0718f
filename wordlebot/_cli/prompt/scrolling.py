"""The screen for pipes and screen readers, which prints each update below the previous one."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from io import BufferedReader
from typing import cast

from rich.console import RenderableType

from wordlebot._cli.output import at_terminal, say, say_verbatim, show, warn
from wordlebot._cli.prompt.pastes import Arrival, Inbox, Origin, PastedKeys
from wordlebot._cli.prompt.screen import EndlessInput, Frame, Prompt, name_what_is_wanted
from wordlebot._cli.prompt.terminal import ask
from wordlebot._cli.views.turn import draw_turn, tell_turn
from wordlebot._game.match import Match
from wordlebot._people.chats import Chat
from wordlebot._play.session import Session
from wordlebot._settings.settings import Settings

# This is the limit on one line of piped input, in megabytes. It is large because a whole chat that
# was exported as JSON may be a single line.
_LONGEST_PIPED_LINE = 10


class ScrollingScreen:
    """A screen that only adds lines, and never redraws what it has printed."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._last_shown: Match | None = None
        self.read = (_TypedLines() if at_terminal() else _PipedLines()).read

    @contextmanager
    def open(self, title: str, session: Session) -> Iterator[None]:
        self._last_shown = None
        say(title, "bold")
        yield

    def show(self, frame: Frame) -> None:
        show(*frame.notes, *frame.remarks, *frame.captions)
        if not frame.moved:
            return
        if self._settings.plain:
            show(tell_turn(frame.session, self._settings, self._last_shown))
        else:
            show("", draw_turn(frame.session, self._settings))
        self._last_shown = frame.session.match

    def show_proposal(self, session: Session, lines: Sequence[RenderableType]) -> None:
        show(*lines)

    def warn(self, message: str) -> None:
        warn(message)


class _PipedLines:
    """Reads the game's input from a pipe or a file, as when a script runs wordlebot."""

    def __init__(self) -> None:
        self._inbox = Inbox()

    def read(self, prompt: Prompt) -> str | Chat:
        session = prompt.session
        due = prompt.session.next_clue
        # In a game with several boards, the prompt starts with the word and the board that need a
        # clue. With one board, scripts expect the prompt to be exactly "Hints> ".
        if due and session.match.has_several_boards:
            word = session.match.vocabulary.show(due.guess)
            say_verbatim(f"({word}, board {due.board + 1}{_offer_enter(session)}) ", end="")
        say_verbatim("Hints> ", end="")
        try:
            return self._inbox.read(prompt, self._receive)
        finally:
            # Piped input is not echoed, so the prompt's line must be ended here.
            say()

    def _receive(self) -> Arrival:
        """Take the lines that the pipe has ready, and wait only if there is none."""
        # This is imported only when it is needed, so that wordlebot starts sooner.
        from wordlebot._user_files.text import decode

        source = cast("BufferedReader", sys.stdin.buffer)
        most = _LONGEST_PIPED_LINE * 10**6
        if not (data := source.read1(1 << 20)):
            raise EOFError
        if not data.endswith(b"\n"):
            data += source.readline(most)
        if len(data.rpartition(b"\n")[2]) >= most:
            raise EndlessInput(f"a line of input is over the limit of {_LONGEST_PIPED_LINE} MB")
        return Arrival(decode(data, errors="replace").removesuffix("\n"), Origin.PIPE)


class _TypedLines:
    """Reads the lines that a player types or pastes at a terminal."""

    def __init__(self) -> None:
        self._keys = PastedKeys()
        self._has_read = False
        self._inbox = Inbox(self._keys.has_more_lines)

    def read(self, prompt: Prompt) -> str | Chat:
        return self._inbox.read(prompt, lambda: self._receive(prompt))

    def _receive(self, prompt: Prompt) -> Arrival:
        wanted = name_what_is_wanted(prompt.session) + _offer_enter(prompt.session)
        question = "Rest of the grid> " if self._inbox.expects_rows else f"{wanted}> "
        start, line_end, _ = (self._keys.peek() if self._has_read else "").partition("\n")
        self._has_read = True
        if line_end:
            line = self._keys.take(start + line_end).rstrip()
            say(question + line)
        else:
            line = start and self._keys.take(start)
            line += ask(question)
        return Arrival(self._keys.add_rest_of_paste(line, prompt.settings.emoji), Origin.KEYS)


def _offer_enter(session: Session) -> str:
    return f"; Enter for {clue}" if (clue := session.foreseen_clue) else ""
