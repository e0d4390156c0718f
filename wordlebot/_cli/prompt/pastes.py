"""Separates a pasted group chat from the lines that the player types.

This keeps a row of a friend's share grid from being played as the player's own clue. The decision
depends on what the lines say, and not on how fast they arrive. After a header such as "Wordle 1,234
4/6", rows of coloured squares belong to that friend's grid, until the grid is complete or the
player makes a move.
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
from wordlebot._people.chats import Chat, read_chat
from wordlebot._people.shares import find_squares, has_header

_SHORTEST_ROW = 3  # the fewest coloured squares that make a line a row of a share grid
_LONGEST_CHAT = 200_000  # a chat with more lines than this is read in parts
# These are the seconds to wait for more of a paste, on a fast terminal and on a slow one. They
# affect only how many lines are read together, and never whether a row is treated as a friend's.
_AT_ONCE = 0.05
_SLOW_PASTE = 0.3


class Origin(Enum):
    """How input arrived. Only with a bracketed paste is it certain where the paste ends."""

    PIPE = auto()  # piped input, which may mix the player's moves with lines of a chat
    KEYS = auto()  # key presses, either typed or from a paste that the terminal did not mark
    BRACKETED_PASTE = auto()  # a paste whose start and end the terminal has marked


class Arrival(NamedTuple):
    """One or more whole lines of input, and whether they were piped, typed or pasted."""

    text: str
    origin: Origin


def take_bracketed_paste(pasted: str) -> Arrival | str:
    """Decide whether pasted text is handled at once, or is added to the line being typed.

    Return an `Arrival`, to be handled at once, if the text has several lines, has the header of a
    share, or is very long. Otherwise return a string to insert at the cursor.
    """
    text = "\n".join(filter(str.strip, pasted.replace("\ufeff", "").splitlines()))
    stands_alone = "\n" in text or has_header(text) or len(text) > LONGEST_LINE
    return Arrival(text, Origin.BRACKETED_PASTE) if stands_alone else text


class PastedKeys(WaitingKeys):
    """Finds where a paste ends, on a terminal that sends pasted text as ordinary key presses."""

    # This is the last line of the previous paste, if no newline ended it. It may be the first half
    # of a header such as "Wordle 1,234 4/6", whose second half has yet to arrive.
    _loose_end = ""

    def has_more_lines(self) -> bool:
        """Wait a moment, and tell whether another whole line has arrived, as in a slow paste."""
        return "\n" in self.peek(_SLOW_PASTE)

    def add_rest_of_paste(self, line: str, emoji: ClueSymbols) -> str:
        """Return `line` with the text that arrived just after it, if the two are a pasted share.

        They count as a share if they hold a header such as "Wordle 1,234 4/6", or coloured squares.
        Otherwise `line` is returned alone, and the later keys stay unread.
        """
        if self._loose_end and not has_header(line) and has_header(self._loose_end + line):
            line = self._loose_end + line
        self._loose_end = ""
        text = f"{line}\n{self.peek() and self.peek(_AT_ONCE)}"
        is_chat = has_header(text)
        if not (is_chat or find_squares(text, emoji)):
            return line

        # Turn off line buffering, which would hold back a last line that has no newline.
        with hold_keys():
            ahead = self.peek(_AT_ONCE)
            last_line = ahead.rpartition("\n")[2]
            if not is_chat or (last_line and not find_squares(last_line, emoji)):
                ahead = self.peek(_SLOW_PASTE)
        last_line = ahead.rpartition("\n")[2]
        squares = len(find_squares(last_line, emoji))
        if has_header(f"{line}\n{ahead}") and not squares:
            self._loose_end = last_line
        elif squares < USUAL_LENGTH:
            # The last line is incomplete, so it is left unread until the rest of it arrives.
            ahead = ahead.removesuffix(last_line)
        return re.sub(r"\n+$", "", f"{line}\n{self.take(ahead)}")


def drop_rest_of_paste() -> None:
    keys = WaitingKeys()
    with hold_keys():
        if keys.take(keys.peek(_AT_ONCE)):
            say()


class Inbox:
    """A queue of input lines, which separates a pasted chat from the player's own lines."""

    def __init__(self, more_is_coming: Callable[[], bool] = lambda: False) -> None:
        # This callback waits a moment, and then tells whether more lines of a paste have arrived.
        self._more_is_coming = more_is_coming
        self._lines = deque[str]()
        self._origin = Origin.PIPE
        # While a friend's share is only partly read, this holds its header and its rows so far.
        self._open_grid = list[str]()
        # This counts the lines at the front of the queue that were already searched for a share
        # grid without success, so that they are not searched again.
        self._lines_without_chat = 0

    @property
    def expects_rows(self) -> bool:
        return bool(self._open_grid)

    def read(self, prompt: Prompt, receive: Callable[[], Arrival]) -> str | Chat:
        """Return the next line of input or, if a pasted chat comes next, that whole chat."""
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
        """Return how many lines at the front of the queue belong to a pasted chat.

        If the queue is empty, wait for more input, unless the chat being read seems complete.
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
        """Add newly arrived lines to the queue.

        Return the number of those lines if they are all part of a pasted chat, or else 0.
        """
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
        """Count the lines at the front of the queue that belong to a pasted chat.

        The count runs through the next header or grid row of a friend's share, provided that no
        move or command comes first. Failing that, it is 1 if a chat may still be arriving and the
        first line could be a chat message, and otherwise 0.
        """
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
    """Raise an error unless pasted lines look like the player's own moves.

    This is called only for lines that have no header such as "Wordle 1,234 4/6".
    """
    if rows > 1 and not prompt.session.match.has_several_boards:
        raise WordlebotError(
            "that is several rows at once; give your clues one by one, "
            "or paste a friend's grid with its Wordle line"
        )
    is_several = origin == Origin.BRACKETED_PASTE and len(lines) > 1
    if is_several and not all(plays_a_row(prompt, line) for line in lines):
        raise WordlebotError("that paste has no share grid, so I did not use it")
