"""The three kinds of tile differ on every screen, by their colours or else by their letters."""

import re

import pytest

from wordlebot._settings.themes import BUILT_IN

SCREENS = [
    {"TERM": "xterm"},
    {"TERM": "screen"},
    {"TERM": "linux"},
    {"TERM": "xterm-256color"},
    {"TERM": "xterm-256color", "COLORTERM": "truecolor"},
]
BACKGROUND = re.compile(r"(48;2;\d+;\d+;\d+|48;5;\d+|(?:4|10)[0-7])m [A-Z] ")


@pytest.fixture(params=SCREENS, ids=lambda screen: " ".join(screen.values()))
def screen(request, terminal):
    return lambda *arguments: terminal(*arguments, **{"COLORTERM": ""} | request.param)


def test_every_built_in_theme_has_three_colours(screen):
    themes = screen("themes")
    themes.wait_for_exit()
    backgrounds = BACKGROUND.findall(themes.output.decode())
    assert len(backgrounds) == 5 * len(BUILT_IN)
    for start in range(0, len(backgrounds), 5):
        # A terminal with eight colours shows a bright one as the plain one.
        plain = {re.sub(r"^10", "4", colour) for colour in backgrounds[start : start + 5]}
        assert len(plain) == 3


def test_the_live_board_has_three_colours_out_of_sixteen(terminal):
    game = terminal("--opener", "crane", TERM="xterm", COLORTERM="").wait_for_editor()
    _, colours = game.enter("gybbb", "words fit").row(1)
    assert len(set(colours)) == 3


def test_colours_that_a_screen_cannot_tell_apart_give_way_to_letters(terminal, write):
    theme = 'emoji = ["🥥", "🍋", "🍏"]\ncolours = ["#333333", "#22aa22", "#33cc66"]'
    write(f"[themes.greens]\n{theme}", "home/config.toml")
    terminal("themes", TERM="xterm", COLORTERM="").wait_for("greens\n  TASER  BYBGG")
