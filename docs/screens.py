"""Plays a real game in a terminal emulator, and saves one screen beside this file as game.svg."""

import os
import re
import sys
import tempfile
from html import escape
from pathlib import Path

import pexpect
import pyte

from wordlebot import score

ANSWER, DAY, ROWS_PLAYED, KEYS_TYPED = "grill", "2026-08-19", 2, 3
COLUMNS, LINES, SHOWN = 80, 24, 20
WIDTH, HEIGHT, MARGIN = 9, 18, 12  # in pixels: a cell, and the space around the screen
PAPER, INK, FAINT = "121213", "e6e6e6", "808080"

screen = pyte.Screen(COLUMNS, LINES)
stream = pyte.ByteStream(screen)


def wait_for_screen(game: pexpect.spawn) -> str:
    while game.expect([b"(?s).+", pexpect.TIMEOUT], timeout=2) == 0:
        # The emulator knows no dim text, so that is sent to it as italics.
        stream.feed(re.sub(rb"(?<=\[0;)2(?=[;m])", b"3", game.after))
    return "\n".join(screen.display)


def draw_cell(cell: pyte.screens.Char, x: int, y: int) -> str:
    def box(top: float, height: float, colour: str) -> str:
        return f'<rect x="{x}" y="{top:g}" width="{WIDTH}" height="{height:g}" fill="#{colour}"/>'

    ink = cell.fg if cell.fg != "default" else FAINT if cell.italics else INK
    if cell.data in "▀▄":
        return box(y + (HEIGHT / 2 if cell.data == "▄" else 0), HEIGHT / 2, ink)
    weight = ' font-weight="bold"' if cell.bold else ""
    letter = f'<text x="{x}" y="{y + 14}" fill="#{ink}"{weight}>{escape(cell.data)}</text>'
    behind = "" if cell.bg == "default" else box(y, HEIGHT, cell.bg)
    return behind + (letter if cell.data.strip() else "")


with tempfile.TemporaryDirectory() as home:
    env = os.environ | {"WORDLEBOT_HOME": home, "TERM": "xterm-256color", "COLORTERM": "truecolor"}
    command = ["-m", "wordlebot", "--date", DAY, "--no-record"]
    game = pexpect.spawn(sys.executable, command, env=env, dimensions=(LINES, COLUMNS))
    for row in range(ROWS_PLAYED + 1):
        clue = score(re.search(r"Colours for (\w+)", wait_for_screen(game))[1], ANSWER).lower()
        game.send(f"{clue}\r" if row < ROWS_PLAYED else clue[:KEYS_TYPED])
    wait_for_screen(game)
    game.close()

width, height = COLUMNS * WIDTH + 2 * MARGIN, SHOWN * HEIGHT + 2 * MARGIN
lines = [
    "".join(
        draw_cell(screen.buffer[y][x], MARGIN + x * WIDTH, MARGIN + y * HEIGHT)
        for x in range(COLUMNS)
    )
    for y in range(SHOWN)
]
opening = (
    f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" font-size="15" '
    'font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" shape-rendering="crispEdges">'
    f'<rect width="{width}" height="{height}" rx="8" fill="#{PAPER}"/>'
)
Path(__file__).with_name("game.svg").write_text("\n".join([opening, *lines, "</svg>\n"]), "utf-8")
