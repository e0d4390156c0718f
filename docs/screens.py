"""Runs the real program in a terminal emulator, and draws its screen as an SVG picture."""

import os
import re
import sys
import time
from datetime import date
from html import escape

import pexpect
import pyte

_COLUMNS, _LINES = 80, 24
_WIDTH, _HEIGHT, _MARGIN = 9, 18, 12  # in pixels: a cell, and the space around the screen
_PAPER, _INK, _FAINT = "121213", "e6e6e6", "808080"
_NAMED = {"green": "5fb363", "red": "f0716b", "brown": "d7af3b"}  # the emulator's name for yellow
_BARS = "▁▂▃▄▅▆▇█"
_PATIENCE = 60  # seconds


class Screen:
    """A run of wordlebot on some day."""

    def __init__(
        self, command: str, today: date, *, shows_command: bool = True, lines: int = _LINES
    ) -> None:
        self._screen = pyte.Screen(_COLUMNS, lines + shows_command)
        self._stream = pyte.ByteStream(self._screen)
        if shows_command:
            self._stream.feed(f"\x1b[1m$ wordlebot {command}\x1b[0m\r\n".encode())
        run = f"import datetime, wordlebot._cli.app as app; app.run({command.split()}, {today!r})"
        self._process = pexpect.spawn(
            sys.executable,
            ["-c", run],
            env=os.environ | {"TERM": "xterm-256color", "COLORTERM": "truecolor"},
            dimensions=(lines, _COLUMNS),
        )

    def wait_for(self, pattern: str) -> re.Match[str]:
        """Wait until the screen shows something, and has settled."""
        end = time.monotonic() + _PATIENCE
        while time.monotonic() < end:
            if self._process.expect([b"(?s).+", pexpect.TIMEOUT, pexpect.EOF], timeout=0.5) == 0:
                # The emulator knows no dim text, so that is sent to it as italics.
                self._stream.feed(
                    re.sub(rb"(\x1b\[(?:0;)?)2(?=[;m])", rb"\g<1>3", self._process.after)
                )
            elif found := re.search(pattern, "\n".join(self._screen.display)):
                return found
        raise TimeoutError("\n".join([f"no {pattern!r} in", *self._screen.display]))

    def type(self, keys: str) -> None:
        self._process.send(keys)

    def draw(self) -> str:
        """End the run, and return the picture of the lines in use."""
        self._process.close(force=True)
        used = len("\n".join(self._screen.display).rstrip().split("\n"))
        width, height = _COLUMNS * _WIDTH + 2 * _MARGIN, used * _HEIGHT + 2 * _MARGIN
        lines = [
            "".join(
                _draw_cell(self._screen.buffer[y][x], _MARGIN + x * _WIDTH, _MARGIN + y * _HEIGHT)
                for x in range(_COLUMNS)
            )
            for y in range(used)
        ]
        opening = (
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" '
            'font-size="15" font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" '
            'shape-rendering="crispEdges">'
            f'<rect width="{width}" height="{height}" rx="8" fill="#{_PAPER}"/>'
        )
        return "\n".join([opening, *lines, "</svg>\n"])


def _draw_cell(cell: pyte.screens.Char, x: int, y: int) -> str:
    def draw_box(top: float, height: float, colour: str) -> str:
        return f'<rect x="{x}" y="{top:g}" width="{_WIDTH}" height="{height:g}" fill="#{colour}"/>'

    ink = _NAMED.get(cell.fg, cell.fg) if cell.fg != "default" else _FAINT if cell.italics else _INK
    if cell.data == "▀":
        return draw_box(y, _HEIGHT / 2, ink)
    if cell.data and cell.data in _BARS:
        height = _HEIGHT * (_BARS.index(cell.data) + 1) / len(_BARS)
        return draw_box(y + _HEIGHT - height, height, ink)
    weight = ' font-weight="bold"' if cell.bold else ""
    letter = f'<text x="{x}" y="{y + 14}" fill="#{ink}"{weight}>{escape(cell.data)}</text>'
    behind = "" if cell.bg == "default" else draw_box(y, _HEIGHT, cell.bg)
    return behind + (letter if cell.data.strip() else "")
