"""A friend's grid is never played, however it comes."""

import time

import pytest
from helpers import TODAY

from wordlebot._cli.context import GameContext
from wordlebot._cli.options import MatchOptions
from wordlebot._cli.prompt import pastes
from wordlebot._cli.prompt.pastes import Arrival, Inbox, Origin
from wordlebot._cli.prompt.screen import Prompt
from wordlebot._people.chats import Chat
from wordlebot._play.session import Session

HEADER, ROWS = "Wordle 1,887 2/6", ["⬛🟩⬛⬛⬛", "🟩🟩🟩🟩🟩"]
GRID = [HEADER, "", *ROWS]


@pytest.fixture
def options(small_list):
    return *small_list, "--date", 1887


@pytest.fixture
def prompt(small_list):
    context = GameContext.from_options(MatchOptions(words=str(small_list[1])), TODAY)
    return Prompt(Session(context.match, context.new_bot()).with_proposal(), context.settings)


def read_all(prompt, pieces, origin):
    """All that an inbox makes of some pieces of text: lines, and the grids of chats."""
    inbox, arrivals, found = Inbox(), iter(pieces), []

    def receive():
        if (text := next(arrivals, None)) is None:
            raise EOFError
        return Arrival(text, origin)

    while True:
        try:
            taken = inbox.read(prompt, receive)
        except EOFError:
            return found
        found += taken.grids if isinstance(taken, Chat) else [taken]


@pytest.mark.parametrize("origin", [Origin.PIPE, Origin.KEYS])
@pytest.mark.parametrize(
    "talk", [[], ["#wordle", "#daily"], ["moist"], ["help"], ["so 😅", "a", "b", "c", "Sarah"]]
)
def test_no_row_under_a_header_is_the_players_wherever_the_paste_pauses(prompt, talk, origin):
    lines = [HEADER, *talk, *ROWS]
    for cut in range(1, len(lines) + 1):
        pieces = ["\n".join(lines[:cut]), *lines[cut:], "🟨🟨⬛⬛⬛"]
        found = read_all(prompt, pieces, origin)
        assert not set(ROWS) & set(found)
        assert found[-1] == "🟨🟨⬛⬛⬛"


def test_a_grid_that_comes_line_by_line_is_whole(prompt):
    [grid] = read_all(prompt, GRID, Origin.KEYS)
    assert grid.rows == ("BGBBB", "GGGGG")


def test_a_move_ends_a_grid_that_was_cut_short(prompt):
    typed = [HEADER, ROWS[0], "bbybb", ROWS[1]]
    assert read_all(prompt, typed, Origin.KEYS) == ["bbybb", ROWS[1]]


def test_each_line_of_talk_is_looked_at_a_few_times_only(prompt, monkeypatch):
    looks = []
    monkeypatch.setattr(pastes, "is_talk", lambda prompt, line: looks.append(line) or True)
    assert len(read_all(prompt, ["\n".join(["so hard"] * 300)], Origin.PIPE)) == 300
    assert len(looks) <= 600


def test_a_picked_word_still_takes_the_clue_after_a_paste(cli, options):
    screen = cli(*options, typed=["moist", *GRID, "ybbbb"]).out
    assert "Used 1 grid" in screen
    assert "Played MOIST, with the clue YBBBB" in screen


def test_a_name_before_a_paste_is_no_word(cli, options):
    assert "Played CAMEL" in cli(*options, typed=["Candy", *GRID, "bbybb"]).out


def test_a_bracketed_paste_needs_no_enter_and_keeps_what_was_typed(terminal, options):
    game = terminal(*options).wait_for_editor().type("gy")
    game.paste("\n".join(["quit", *GRID, "ggggg"])).wait_for("Used 1 grid").wait_for("> gy")
    assert "Solved" not in game.text


def test_a_pasted_clue_waits_for_enter_and_other_pastes_are_refused(terminal, options):
    game = terminal(*options).wait_for_editor()
    game.paste("\n".join(ROWS)).wait_for("several rows at once")
    game.paste("candy\nquit").wait_for("no share grid")
    game.paste(f"{ROWS[1]}\n").wait_for("CAMEL> 🟩").enter("", then="Solved it")


@pytest.mark.parametrize("flags", [[], ["--plain"]])
def test_an_unmarked_paste_with_no_last_line_end_is_taken(terminal, options, flags):
    game = terminal(*options, *flags).wait_for("Colours for")
    game.type("\r".join(["quit", ROWS[1], *GRID])).wait_for("Used 1 grid")
    game.enter("ggggg", then="wordlebot 1/6")


def test_an_unmarked_grid_without_its_header_is_not_played(terminal, options):
    game = terminal(*options).wait_for_editor().type("\r".join(ROWS))
    game.wait_for("several rows at once")
    assert game.prompt.startswith("Colours for CAMEL> like")


def test_a_paste_that_comes_slowly_plays_nothing(terminal, options):
    game = terminal(*options).enter("Sarah", then="Colours for SARAH")
    game.enter(HEADER, then="Rest of the grid>")
    for piece in "\r", ROWS[0][:2], f"{ROWS[0][2:]}\r", ROWS[1]:
        game.type(piece)
        time.sleep(0.1)
    game.wait_for("Used 1 grid").wait_for("Colours for CAMEL")
    assert "I took SARAH for part of the chat" in game.text


def test_a_paste_that_pauses_inside_a_header_plays_nothing(terminal, options):
    game = terminal(*options).wait_for_editor()
    game.type("\r".join([*GRID, "Wordle 1,8"])).wait_for("Used 1 grid")
    game.enter("87 1/6\r\r🟩🟩🟩🟩🟩", then=r"(?s)Used 1 grid.*Colours for")
    game.enter("drop grids", then="Took back 2 grids")


@pytest.mark.parametrize("name", ["Al", "A Rather Long Name " * 9, "Wordle 2,016 fan 🟩"])
def test_the_share_of_a_puzzle_that_somebody_made_is_never_played(cli, name):
    typed = [f"Wordle puzzle created by {name} 2/6", "", "⬛🟨⬛⬛⬛", "🟩🟩🟩🟩🟩", "quit"]
    assert "1 of another game" in cli(typed=typed).out
    assert cli("games").out == "There are no games yet.\n"
