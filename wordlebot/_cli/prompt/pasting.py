"""Gathers a pasted chat, which comes a line at a time, so that none of it is played."""

from collections.abc import Callable, Mapping
from contextlib import suppress

from wordlebot._cli.prompt.lines import Lines, at_terminal
from wordlebot._daily.grids import Chat, has_header, read_chat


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
            is_row = not line.isascii() or "_square:" in line
            if has_header(line) or (line and not is_row):  # the grid was cut short
                lines.arrived.appendleft(line)
                break
            rest.append(line)
    return rest
