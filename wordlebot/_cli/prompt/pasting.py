"""Gathers a pasted chat, which comes a line at a time, so that none of it is played."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from unicodedata import category

from wordlebot._cli.prompt.lines import Lines, at_terminal
from wordlebot._daily.grids import Chat, has_header, read_chat
from wordlebot._errors import WordlebotError


def pasted_chat(
    first: str, lines: Lines, is_talk: Callable[[str], bool], emoji: Mapping[str, str]
) -> Chat | None:
    """The chat that starts with this line, if it has a share header.

    On a terminal, all that came at once is one paste. In a pipe the player's own lines come with
    it, so it is the grids and the talk that leads up to them.
    """
    lines.arrived.appendleft(first)
    text = list[str]()
    if at_terminal() and any(map(has_header, lines.arrived)):
        text += (lines.arrived.popleft() for _ in range(len(lines.arrived)))
        text += _rest_of_grid(text, lines, emoji)
    while count := _lines_to_header(lines, is_talk):
        start = [lines.arrived.popleft() for _ in range(count)]
        text += start + _rest_of_grid(start, lines, emoji)
    if not text:
        lines.arrived.popleft()
    return read_chat("\n".join(text), emoji) if text else None


def _lines_to_header(lines: Lines, is_talk: Callable[[str], bool]) -> int:
    """How many lines reach the next header. None do if the player's own line comes first."""
    for count, line in enumerate(lines.arrived, 1):
        if has_header(line):
            return count
        if not is_talk(line):
            break
    return 0


def _rest_of_grid(start: list[str], lines: Lines, emoji: Mapping[str, str]) -> list[str]:
    rest = list[str]()
    with suppress(EOFError):
        while read_chat("\n".join([*start, *rest]), emoji).unfinished:
            line = lines.next()
            if has_header(line) or (line and not _has_squares(line)):  # the grid was cut short
                lines.arrived.appendleft(line)
                break
            rest.append(line)
    return rest


def refuse_loose_rows(first: str, lines: Lines) -> None:
    """Several emoji rows at once, with no header, are someone's grid and not the bot's clues."""
    if at_terminal() and sum(map(_has_squares, [first, *lines.arrived])) > 1:
        lines.arrived.clear()
        raise WordlebotError(
            "that is several rows at once; give your clues one by one, "
            "or paste a friend's grid with its Wordle line"
        )


def _has_squares(line: str) -> bool:
    """Emoji of any theme, or their shortcodes."""
    return "_square:" in line or any(category(character) == "So" for character in line)
