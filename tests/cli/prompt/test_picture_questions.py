"""What a player is asked about a picture, and what a script is told."""

import pytest
from PIL import Image, ImageDraw
from screens import LEFT, LIGHT, STEP, TOP, draw_screen, play

from wordlebot import WordlebotError, read_screenshot

pytestmark = pytest.mark.usefixtures("unmarked")
WON = play("kudzu", "crane", "moist", "bulky", "kudzu")
WHOLE = "won in 4: CRANE MOIST BULKY KUDZU"


@pytest.fixture
def save(tmp_path):
    def call(screen, top=-1.0, bottom=9.0):
        path = tmp_path / "shots" / "2026-12-03.png"
        path.parent.mkdir(exist_ok=True)
        screen.crop((0, TOP + top * STEP - 3, screen.width, TOP + bottom * STEP - 3)).save(path)
        return path

    return call


def test_a_cropped_picture_gets_one_question_that_enter_answers(cli, talk, save):
    shot = save(draw_screen(WON), 0, 4)
    cli("games", "log", shot).assert_refused(1, "add --yes if this is right, or else mend")
    assert "crane:bbbbb moist:bbbbb bulky:bgbyb kudzu:ggggg" in cli("review", shot).err
    with pytest.raises(WordlebotError, match="a row may be missing"):
        read_screenshot(shot)
    assert len(read_screenshot(shot, accept_offers=True).turns) == 4
    assert "Is CRANE the first guess? [Y/n]" in talk("games", "log", shot, replies=[""]).out
    assert WHOLE in cli("games").out
    assert "already" in cli("games", "log", shot, "--yes").err


def test_a_cropped_picture_in_a_folder_is_part_of_its_one_question(cli, talk, save):
    folder = save(draw_screen(WON), 0, 4).parent
    assert "a row may be missing" in cli("games", "log", folder).err
    assert "The picture is cropped" in talk("games", "log", folder, replies=[""]).out
    assert "1 was there already" in talk("games", "log", folder).out


@pytest.mark.parametrize(
    ("top", "bottom", "replies"),
    [
        (1, 7, ["", "n", "crane"]),
        (2, 7, ["n", "moist", "n", "crane bbbbb"]),
        (1, 4, ["n", "bbbbb", "crane", "y"]),
        (0, 3, ["n", "n", "kudzu", "kudzu ggggg", ""]),
    ],
)
def test_missing_rows_can_be_typed(cli, talk, save, top, bottom, replies):
    talk("games", "log", save(draw_screen(WON), top, bottom), replies=replies)
    assert WHOLE in cli("games").out


def test_yes_does_not_accept_a_board_that_has_lost_its_top(cli, save):
    shot = save(draw_screen(WON), 1, 7)
    cli("games", "log", shot, "--yes").assert_refused(1, "seems to be missing at the top")


def test_a_scribbled_row_is_asked_for_or_left_out(cli, talk, save):
    screen = draw_screen(WON)
    ImageDraw.Draw(screen).rectangle((LEFT, TOP + 3.2 * STEP, 370, TOP + 3.7 * STEP), "red")
    cli("games", "log", shot := save(screen), "--yes").assert_refused(1, "bulky:bgbyb ?????:")
    assert "is left out" in talk("games", "log", shot, replies=[""]).err
    assert "3 BULKY" in talk("suggest", shot, "--top", 1, replies=["-"]).err
    talk("games", "log", shot, replies=["kudzu:ggggg"])
    assert WHOLE in cli("games").out


def test_two_games_get_a_question_that_spoils_nothing(cli, talk, save):
    shot = save(draw_screen(play("kudzu", "kudzu"), WON, turns=6))
    cli("games", "log", shot, "--yes").assert_refused(1, "shows 2 games")
    asked = talk("games", "log", shot, replies=["3", "2"])
    assert "KUDZU" not in asked.out
    assert WHOLE in cli("games").out


def test_half_of_quordle_is_not_taken_for_dordle(cli, talk, save):
    shot = save(draw_screen(WON, play("moist", "crane", "moist"), turns=9), -1, 10)
    cli("review", shot, "--yes").assert_refused(1, "2 boards of 9 rows, but such a game has 7")
    assert "take a picture of every board" in talk("games", "log", shot, replies=["n"]).err
    assert "4&2/9" in talk("games", "log", shot, replies=["y"]).out
    assert "4&2/9" in cli("games", "log", shot, "--turns", 9).out


@pytest.mark.parametrize(("replies", "clue"), [([""], "BBBBB"), (["n", "ggggg"], "GGGGG")])
def test_odd_colours_get_one_question(cli, talk, save, replies, clue):
    shot = save(draw_screen([("crane", "BBBBB")], colours=LIGHT | {"B": "#64748b"}))
    cli("suggest", shot).assert_refused(1, "crane:bbbbb")
    assert f"CRANE  {clue}" in talk("suggest", shot, "--top", 1, replies=replies).err


def test_an_empty_board_simply_starts(cli, save):
    shot = save(draw_screen([]))
    assert cli(shot, typed=["quit"]) == cli(typed=["quit"])
    assert cli("suggest", shot, "--top", 1) == cli("suggest", "--top", 1)
    cli("games", "log", shot).assert_refused(1, "shows an empty board")


def test_a_very_long_thin_picture_is_refused_before_it_is_decoded(cli, tmp_path, monkeypatch):
    Image.new("1", (1, 50_001)).save(thin := tmp_path / "thin.png")
    monkeypatch.setattr("PIL.ImageFile.ImageFile.load", pytest.fail)
    cli("review", thin).assert_refused(1, "over the limit of 50,000 pixels a side")
