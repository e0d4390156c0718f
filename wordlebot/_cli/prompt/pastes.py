"""Tells a pasted chat from the player's own lines, so that a friend's row is never played.

It goes by what the lines say, and not by their timing. After a share's header, rows of squares
belong to its grid until the grid is complete or the player makes a move.
"""

import re
from collections import deque
from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple
from unicodedata import normalize

from wordlebot._cli.output import say
from wordlebot._cli.prompt.lines import LONGEST_LINE, is_own_word, is_talk, plays_a_row
from wordlebot._cli.prompt.screen import Prompt
from wordlebot._cli.prompt.terminal import WaitingKeys, hold_keys
from wordlebot._game.clues import ClueSymbols
from wordlebot._game.vocabulary import USUAL_LENGTH
from wordlebot._messages import WordlebotError
from wordlebot._people.chats import Chat, find_squares, has_header, read_chat

_SHORTEST_ROW = 3  # a line with this many squares counts as a row
_LONGEST_CHAT = 200_000  # a chat with more lines than this is read in parts
# These waits, in seconds, decide only how many lines are read together. They never decide whether a
# row is a friend's.
_AT_ONCE = 0.05
_SLOW_PASTE = 0.3


class Origin(Enum):
    """How some text arrived, which shows whether its lines belong together."""

    PIPE = auto()  # the player's lines and a chat's may be mixed
    KEYS = auto()  # keys that came without a pause; more of a paste may follow
    BRACKETED_PASTE = auto()  # the terminal has marked its start and its end


class Arrival(NamedTuple):
    """One or more whole lines."""

    text: str
    origin: Origin


def take_bracketed_paste(pasted: str) -> Arrival | str:
    """Return a share or a paste of several lines as an `Arrival`, and any other as its text."""
    text = "\n".join(filter(str.strip, pasted.replace("\ufeff", "").splitlines()))
    stands_alone = "\n" in text or has_header(text) or len(text) > LONGEST_LINE
    return Arrival(text, Origin.BRACKETED_PASTE) if stands_alone else text


class PastedKeys(WaitingKeys):
    """Finds the end of a paste on a terminal that does not mark it."""

    _loose_end = ""  # the last paste's unfinished line, which may be half a header

    def has_more_lines(self) -> bool:
        """Wait a moment, and tell whether a slow paste goes on."""
        return "\n" in self.peek(_SLOW_PASTE)

    def add_rest_of_paste(self, line: str, emoji: ClueSymbols) -> str:
        """Add to a line the keys that came with it, if they hold a grid.

        Other keys are left unread.
        """
        if self._loose_end and not has_header(line) and has_header(self._loose_end + line):
            line = self._loose_end + line
        self._loose_end = ""
        text = f"{line}\n{self.peek() and self.peek(_AT_ONCE)}"
        is_chat = has_header(text)
        if not (is_chat or find_squares(text, emoji)):
            return line

        with hold_keys():  # otherwise the terminal would hold back a last line with no end
            ahead = self.peek(_AT_ONCE)
            last_line = ahead.rpartition("\n")[2]
            if not is_chat or (last_line and not find_squares(last_line, emoji)):
                ahead = self.peek(_SLOW_PASTE)
        last_line = ahead.rpartition("\n")[2]
        squares = len(find_squares(last_line, emoji))
        if has_header(f"{line}\n{ahead}") and not squares:
            self._loose_end = last_line
        elif squares < USUAL_LENGTH:
            ahead = ahead.removesuffix(last_line)  # that line is still arriving
        return re.sub(r"\n+$", "", f"{line}\n{self.take(ahead)}")


def drop_rest_of_paste() -> None:
    keys = WaitingKeys()
    with hold_keys():
        if keys.take(keys.peek(_AT_ONCE)):
            say()


class Inbox:
    """Holds the lines that have arrived but are not yet used, and picks out any chat among them."""

    def __init__(self, more_is_coming: Callable[[], bool] = lambda: False) -> None:
        self._more_is_coming = more_is_coming  # this call may wait a moment
        self._lines = deque[str]()
        self._origin = Origin.PIPE
        self._open_grid = list[str]()  # the header and rows of a grid that still lacks some
        # This many waiting lines are known to start no chat, so that none is scanned twice.
        self._lines_without_chat = 0

    @property
    def expects_rows(self) -> bool:
        return bool(self._open_grid)

    def read(self, prompt: Prompt, receive: Callable[[], Arrival]) -> str | Chat:
        """Return the player's next line, or all of the chat that comes before it."""
        chat = list[str]()
        while count := self._wait_for_chat_lines(prompt, receive, in_chat=bool(chat)):
            chat = chat or self._open_grid.copy()
            chat += [self._take_chat_line(prompt) for _ in range(count)]
            if self._origin == Origin.BRACKETED_PASTE:
                self._open_grid.clear()
                break
            if len(chat) > _LONGEST_CHAT:  # the rest is read as another chat, to limit memory
                break
        return read_chat("\n".join(chat), prompt.settings.emoji) if chat else self._take(prompt)

    def _wait_for_chat_lines(
        self, prompt: Prompt, receive: Callable[[], Arrival], *, in_chat: bool
    ) -> int:
        """Return how many of the next lines belong to a chat.

        If no line is waiting, wait for some, unless a chat has just ended.
        """
        if not self._lines:
            if in_chat and not (self._open_grid or self._more_is_coming()):
                return 0
            try:
                if count := self._add(prompt, receive(), in_chat=in_chat):
                    return count
            except EOFError:
                if in_chat:
                    return 0
                raise
        return self._count_chat_lines(prompt, in_chat=in_chat)

    def _add(self, prompt: Prompt, arrival: Arrival, *, in_chat: bool) -> int:
        """Keep the lines that have come. Return their number if they are all one chat."""
        lines = list(map(_tidy, arrival.text.split("\n")))
        self._origin = arrival.origin
        is_chat = False
        if arrival.origin != Origin.PIPE:
            rows = sum(_is_row(prompt, line) for line in lines)
            goes_on = (self._open_grid and rows > 0) or (in_chat and rows > 1)
            is_chat = bool(goes_on) or any(map(has_header, lines))
            if not is_chat:
                _check_can_be_played(prompt, lines, rows, arrival.origin)
        self._lines += lines
        return len(lines) if is_chat else 0

    def _count_chat_lines(self, prompt: Prompt, *, in_chat: bool) -> int:
        """Count the lines up to the next header or row of a grid, if only talk comes before it."""
        first = self._lines[0]
        if is_own_word(prompt, first) and not in_chat:
            return 0
        if not self._lines_without_chat:
            for count, line in enumerate(self._lines, 1):
                if has_header(line) or (self._open_grid and _is_row(prompt, line)):
                    return count
                if not is_talk(prompt, line):
                    break
            self._lines_without_chat = count
        may_go_on = in_chat and (self._open_grid or self._origin == Origin.KEYS)
        return int(bool(may_go_on) and is_talk(prompt, first) and not is_own_word(prompt, first))

    def _take_chat_line(self, prompt: Prompt) -> str:
        line = self._pop()
        emoji = prompt.settings.emoji
        if has_header(line):
            self._open_grid = [line]
        elif self._open_grid and _is_row(prompt, line):
            self._open_grid.append("".join(find_squares(line, emoji)))
        else:
            return line
        if not read_chat("\n".join(self._open_grid), emoji).unfinished:
            self._open_grid.clear()
        return line

    def _take(self, prompt: Prompt) -> str:
        line = self._pop()
        if self._open_grid and plays_a_row(prompt, line):
            self._open_grid.clear()
        return line

    def _pop(self) -> str:
        self._lines_without_chat = max(self._lines_without_chat - 1, 0)
        return self._lines.popleft()


def _tidy(line: str) -> str:
    line = line.strip()
    return normalize("NFC", line) if len(line) <= LONGEST_LINE else line


def _is_row(prompt: Prompt, line: str) -> bool:
    return len(find_squares(line, prompt.settings.emoji)) >= _SHORTEST_ROW


def _check_can_be_played(prompt: Prompt, lines: list[str], rows: int, origin: Origin) -> None:
    """Refuse a paste with no share header, unless its lines look like the player's own."""
    if rows > 1 and not prompt.session.match.has_several_boards:
        raise WordlebotError(
            "that is several rows at once; give your clues one by one, "
            "or paste a friend's grid with its Wordle line"
        )
    is_several = origin == Origin.BRACKETED_PASTE and len(lines) > 1
    if is_several and not all(plays_a_row(prompt, line) for line in lines):
        raise WordlebotError("that paste has no share grid, so I did not use it")
