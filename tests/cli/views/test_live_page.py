"""The live screen's layouts: every game fits every screen, with the row being typed in sight."""

import pytest
from helpers import vocabulary
from rich.cells import cell_len

from wordlebot import load_vocabulary
from wordlebot._cli.prompt import commands, handlers
from wordlebot._cli.prompt.screen import Prompt
from wordlebot._cli.views.live_boards import Draft
from wordlebot._cli.views.live_page import LiveView
from wordlebot._cli.views.turn import describe_standing
from wordlebot._game.hosts import SecretHost
from wordlebot._game.match import Match
from wordlebot._game.variants import choose_variant
from wordlebot._play.session import Session
from wordlebot._settings.settings import load_settings
from wordlebot._settings.themes import BUILT_IN
from wordlebot._solver.bot import Bot
from wordlebot._vocabularies.stored_openers import BundledOpeners

GUESSES = "crane moist build fuzzy wagon cheap vixen joker quilt nymph sword brick".split()  # noqa: SIM905


@pytest.fixture(autouse=True)
def in_colour(monkeypatch):
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("TERM", "xterm-256color")


def session_after(rows, boards=1):
    words = load_vocabulary("classic")
    match, host = (
        Match.start(choose_variant("", boards), words),
        SecretHost(words.draw_secrets(boards, 1)),
    )
    for guess in GUESSES[:rows]:
        match = match.with_guess(guess).with_clues_from(host)
    return Session(match, Bot.for_match(match, BundledOpeners()))


def draw(session, width, height, colours="", notes=()):
    standing = tuple(describe_standing(session, load_settings({}, print)))
    page = LiveView(session, BUILT_IN["normal"], "Title", standing, notes=notes).lay_out(
        width, height
    )
    lines = page.draw(Draft("zesty", colours))
    return ["".join(part.text for part in line) for line in lines], page


@pytest.mark.parametrize(("width", "height"), [(80, 22), (40, 18), (200, 48), (30, 5)])
@pytest.mark.parametrize(("boards", "rows"), [(1, 0), (1, 12), (2, 3), (4, 8), (8, 12), (32, 12)])
def test_every_game_fits_every_screen(width, height, boards, rows):
    lines, _ = draw(session_after(rows, boards), width, height)
    assert len(lines) <= height
    assert max(map(cell_len, lines)) <= width
    assert any("ZESTY" in "".join(filter(str.isalpha, line)) for line in lines)


def test_all_of_octordle_fits_a_small_screen():
    lines, _ = draw(session_after(12, boards=8), 80, 22)
    assert lines[1].split() == ["board", *"12345678"]
    assert lines[2].split() == ["1", *["CRANE"] * 8]
    assert lines[14].split() == ["13", *["ZESTY"] * 8]


def test_the_board_that_takes_the_next_key_is_in_sight():
    session = session_after(3, boards=32)
    for board in 1, 17, 32:
        lines, _ = draw(session, 40, 18, colours="BBBBB" * (board - 1))
        assert any(str(board) in line.split() for line in lines if line.startswith("board"))


def test_help_and_top_keep_their_shape_in_40_columns():
    prompt = Prompt(session_after(1), load_settings({}, print))
    lines, _ = draw(prompt.session, 40, 60, notes=commands.show_help(prompt).notes)
    assert "fix ROW CLUE change a row's clue" in [line.rstrip() for line in lines]
    lines, _ = draw(prompt.session, 40, 18, notes=handlers.rank_guesses(prompt).notes)
    start = next(number for number, line in enumerate(lines) if line.startswith("Guess"))
    assert len({len(line) for line in lines[start : start + 6]}) == 1


def test_a_board_counts_only_its_likely_words():
    words = vocabulary({"cat": 500, "bat": 500, "vat": 0.01, "dog": 1})
    match = Match.start(choose_variant("", 2), words).play("hat", ["bgg", "bbb"])
    page = LiveView(Session(match, Bot.for_match(match, BundledOpeners())), BUILT_IN["normal"])
    lines = ("".join(part.text for part in line) for line in page.lay_out(80, 24).draw(Draft()))
    assert ["likely", "2", "1"] in [line.split()[:3] for line in lines]
