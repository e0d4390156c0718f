"""Plays a real game and saves its last turns as game.svg, beside this file."""

import io
import os
import re
import sys
import tempfile
from pathlib import Path

import pexpect
from rich.console import Console
from rich.text import Text

from wordlebot import score

ANSWER, DAY = "grill", "2026-08-19"

with tempfile.TemporaryDirectory() as home:
    env = os.environ | {"WORDLEBOT_HOME": home, "TERM": "xterm-256color", "COLORTERM": "truecolor"}
    command = ["-m", "wordlebot", "--date", DAY, "--no-record"]
    game = pexpect.spawn(sys.executable, command, env=env, encoding="utf-8", dimensions=(24, 56))
    game.logfile_read = screen = io.StringIO()
    while game.expect([r"My guess: (\w+).*Hints> ", pexpect.EOF]) == 0:
        game.sendline(score(game.match[1], ANSWER).lower())

shown = re.sub(r"\r|\x1b\[\?\d+[hl]", "", screen.getvalue())
*_, last_turn, ending = re.split(r"Played .*\n\n", shown)
console = Console(record=True, width=56, file=io.StringIO(), color_system="truecolor")
console.print(Text.from_ansi(last_turn.rpartition("\n")[0] + "\n\n" + ending.strip()))
svg = console.export_svg(title="wordlebot", unique_id="game")
svg = re.sub(r"@font-face \{.*?\}", "", svg, flags=re.DOTALL)  # a picture should fetch nothing
Path(__file__).with_name("game.svg").write_text(
    svg.replace("<svg ", '<svg width="360" xml:space="preserve" ', 1), "utf-8"
)
