"""Whole live screens, as they stand while a line is half typed. No terminal is needed.

In `live_screens.txt`, the blanks of a green tile are +, of a yellow one ~, and of a grey one a dot.
"""

from contextlib import nullcontext
from pathlib import Path
from types import SimpleNamespace

import pytest
from helpers import TODAY, bot_and_match, played, vocabulary

from wordlebot._cli.app import run
from wordlebot._cli.output import get_console
from wordlebot._cli.prompt import dialogue, editor, live
from wordlebot._cli.prompt.handlers import Quit
from wordlebot._cli.prompt.pastes import Arrival, Origin
from wordlebot._cli.views.live_page import LiveView
from wordlebot._play.session import Session
from wordlebot._settings.themes import BUILT_IN

BLANKS = {"#3f8f43": "+", "#d7af3b": "~", "#4e4e50": "."}
# The screen, the command, the lines that are entered, and the one that is half typed
SCENES = [
    ("80x24", "play", [], "gy"),
    ("80x24", "play --coach", ["try hat", "hint", "oops!"], "ha"),
    ("100x30", "play", ["hat bgg", "list", "why"], "rat b"),
    ("44x20", "play --turns 2", ["hat bgg", "rat bgg"], "und"),
    ("40x11", "play", ["hat bgg", "top 3"], "→"),
    ("40x8", "play", ["hat bgg", "help"], ""),
    ("60x14", "play", ["hat bbb", "zzz"], "NO_COLOR g"),
    ("50x16", "practice --seed 1", ["hat"], "do"),
    ("50x16", "practice --absurdle", [], ""),
    ("40x12", "practice --seed 1", [], ""),
    ("44x16", "play --coach", [], " hat bg"),
    ("150x12", "play --turns 9", ["hat bgg", "rat bgg", "why"], "→"),
    ("24x9", "play --boards 2", ["hat bgg,bbb"], "→"),
    ("80x24", "play --boards 2", ["hat bgg,bbb"], "bbbg"),
    ("50x16", "play --boards 3 --sequence", ["hat bgg", "cat ggg"], "b"),
    ("30x12", "play --boards 8", ["hat bgg"], "bbbbbbbbbbbbbbbg"),
    ("40x12", "play --boards 2", ["hat bgg,bbb", "cat ggg,bbb"], "NO_COLOR "),
]


def write_line(line):
    def write(part):
        paper = part.style and part.style.bgcolor
        return part.text.replace(" ", BLANKS.get(paper.name, " ")) if paper else part.text

    return "".join(map(write, line)).rstrip()


@pytest.fixture
def take_screen(monkeypatch, write, capsys, colours_by_variables):
    words = write("cat bat hat rat mat dog dig fog log hog pig hen", "pets.txt")

    def take(size, command, entered, typed):
        lines, screen = iter(entered), []

        def read(question, *rest):
            if line := next(lines, None):
                return Arrival(line, Origin.KEYS)
            text, tile = ("byb", 1) if typed == "→" else (typed.removeprefix("NO_COLOR "), None)
            screen.extend(map(write_line, question.draw(text, tile)))
            screen.append(f"{question.label}{text or f'({question.placeholder})'}")
            raise Quit

        columns, rows = map(int, size.split("x"))
        keys = SimpleNamespace(input=None, peek=str, add_rest_of_paste=lambda line, emoji: line)
        keys.has_more_lines = bool
        with monkeypatch.context() as patch:
            patch.setenv("NO_COLOR" if "NO_COLOR" in typed else "FORCE_COLOR", "1")
            patch.setenv("COLORTERM", "truecolor")
            patch.setenv("COLUMNS", str(columns))
            patch.setattr(dialogue, "at_terminal", lambda: True)
            patch.setattr(live, "PastedKeys", lambda: keys)
            patch.setattr(live, "hold_keys", lambda on_resume: nullcontext())
            patch.setattr(live.LiveScreen, "_measure_room", lambda self: (columns, rows - 2))
            patch.setattr(editor, "Editor", lambda keys: SimpleNamespace(read=read, height=0))
            assert run([*command.split(), "--words", str(words)], TODAY) == 0
        capsys.readouterr()
        return "\n".join(
            [f"=== {size}, {command}: {'; '.join([*entered, typed])}", *screen, "", ""]
        )

    return take


def test_the_screens_are_as_they_were(take_screen, match_transcript):
    screens = "".join(take_screen(*scene) for scene in SCENES)
    match_transcript(Path(__file__).with_name("live_screens.txt"), screens)


@pytest.mark.parametrize(("rows", "height"), [(17, 7), (16, 5), (14, 3), (5, 3)])
def test_the_last_board_is_as_large_as_leaves_room_for_the_share_text(monkeypatch, rows, height):
    monkeypatch.setenv("FORCE_COLOR", "1")
    bot, match = bot_and_match(played(vocabulary(["cat"]), "hat bgg", "cat ggg"))
    ending = LiveView(Session(match, bot), BUILT_IN["normal"], "Title").draw_ending(80, rows - 2)
    assert len(get_console().render_lines(ending)) == height
