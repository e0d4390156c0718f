"""How the board reaches the screen."""

import pytest
from rich.color import ColorSystem
from rich.console import Console
from rich.text import Text

from wordlebot import score

GREY, YELLOW, GREEN = "#4e4e50", "#d7af3b", "#3f8f43"

EIGHT = ["wrote", "goofy", "light", "psalm", "coast", "laugh", "fiery", "ratty"]


@pytest.fixture
def in_colour(monkeypatch):
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr(Console, "_detect_color_system", lambda self: ColorSystem.TRUECOLOR)


def colours_of(letter, screen):
    """The colour of each coloured copy of a letter, in reading order."""
    text = Text.from_ansi(screen)
    places = [place for place, shown in enumerate(text.plain) if shown == letter]
    styles = [text.get_style_at_offset(Console(), place) for place in places]
    return [colour.name for style in styles if (colour := style.bgcolor or style.color)]


def typed_for(answers, *guesses):
    """A line for each guess, with a clue for each board that is still open."""
    open_at = (
        (guess, [a for a in answers if a not in guesses[:n]]) for n, guess in enumerate(guesses)
    )
    return [f"{g} {','.join(score(g, answer) for answer in left)}" for g, left in open_at]


def test_tiles_and_known_letters_have_their_clues_colours(cli, write, in_colour):
    screen = cli("--words", write("cat cub"), "--opener", "ctq", typed=["gyb", "quit"]).out
    assert colours_of("C", screen) == [GREEN, GREEN]
    assert colours_of("T", screen) == [YELLOW, YELLOW]
    assert colours_of("Q", screen)[0] == GREY


def test_a_terminal_gets_empty_rows_and_the_untried_letters(cli, in_colour):
    screen = Text.from_ansi(cli("--words", "classic", "crane:gbyby", typed=["quit"]).out).plain
    assert " 6  ·   ·   ·   ·   ·" in screen
    assert "Q W E · T Y U I O P" in screen
    assert "Z X C V B · M" in screen


def test_tiles_line_up_whatever_the_width_of_their_letters(cli, write, in_colour):
    screen = cli("--words", write("a山c abc"), "a山c:gbg", "abc:ggg").out
    rows = [line for line in Text.from_ansi(screen).split() if line.plain[:2] in (" 1", " 2")]
    assert rows[0].cell_len == rows[1].cell_len


def test_eight_boards_fit_a_small_screen(cli):
    guesses = ["crane", "moist", "build", "fuzzy", "wagon", "cheap", "vixen", "joker", "quilt"]
    typed = typed_for(EIGHT, *guesses, "nymph", "sword", "brick")
    screen = cli("--boards", 8, "--words", "classic", "--coach", typed=typed).out
    lines = screen.split("Hints> ")[-2].splitlines()
    assert len(lines) <= 23
    assert max(map(len, lines)) <= 80
    assert lines[3].split() == ["board", *"12345678"]
