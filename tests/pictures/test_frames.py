"""No row is lost: a board is sure only if all its slots are in sight."""

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageEnhance
from screens import DARK, LEFT, LIGHT, STEP, TOP, draw_screen, play

from wordlebot import load_vocabulary
from wordlebot._pictures.files import Picture
from wordlebot._pictures.reader import read_picture
from wordlebot._pictures.reading import Doubt, EmptyBoard, NoGame

WON = play("grill", "crane", "moist", "droit", "grill")
FULL = play("grill", "crane", "moist", "fuzzy", "droit", "drill", "grill")
CLONE = DARK | {"B": "#6b6b6b"}
WORDS = load_vocabulary(history=False)


def read(screen, turns=6):
    """Return the one game's rows, with any in doubt as None, and its first doubt."""
    [reading] = read_picture(Picture(screen, "it"), WORDS)
    rows = list(zip(reading.guesses, reading.clues[0], strict=False))
    rows = [None if number in reading.doubtful else row for number, row in enumerate(rows)]
    return rows, reading.find_doubt(turns)


def crop(screen, top=-1.0, bottom=7.0):
    """Keep the part between two heights, which are measured in rows from the board's top."""
    return screen.crop((0, TOP + top * STEP - 3, screen.width, TOP + bottom * STEP - 3))


def paint(screen, top, bottom, colour, left=-0.1, right=5.0):
    box = LEFT + left * STEP, TOP + top * STEP - 3, LEFT + right * STEP, TOP + bottom * STEP - 3
    ImageDraw.Draw(screen).rectangle(box, colour)
    return screen


@pytest.mark.parametrize(
    ("rows", "top", "bottom", "seen", "doubt"),
    [
        (WON, 0, 6, WON, None),
        (WON, 0, 5.4, WON, None),
        (WON, 1, 7, WON[1:], Doubt.MISSING_TOP),
        (WON, 0, 4, WON, Doubt.CROPPED),
        (WON, 1, 5, WON[1:], Doubt.CROPPED),
        (WON, 0, 3, WON[:3], Doubt.CROPPED),
        (WON, 0, 3.15, [*WON[:3], None], Doubt.ROW),
        (WON, 0.8, 7, [None, *WON[1:]], Doubt.ROW),
        (FULL, 1, 7, FULL[1:], Doubt.CROPPED),
        (WON[:1], 0, 6, WON[:1], None),
        (WON[:2], 1, 7, WON[1:2], Doubt.MISSING_TOP),
    ],
)
def test_a_cropped_board_is_in_doubt(rows, top, bottom, seen, doubt):
    assert read(crop(draw_screen(rows), top, bottom)) == (seen, doubt)


@pytest.mark.parametrize("colours", [DARK, LIGHT], ids=["dark", "light"])
@pytest.mark.parametrize("paint_of", ["page", "B", "G", "red"])
@pytest.mark.parametrize("row", [0, 1, 3])
def test_a_row_under_a_bar_is_a_row_in_doubt(colours, paint_of, row):
    colour = colours.get(paint_of, paint_of)
    screen = paint(draw_screen(WON, colours=colours), row + 0.2, row + 0.8, colour)
    assert read(screen) == ([*WON[:row], None, *WON[row + 1 :]], Doubt.ROW)


@pytest.mark.parametrize(("rows", "row"), [(WON, 0), (WON, 3), (FULL, 0), (FULL, 5)])
@pytest.mark.parametrize("colours", [DARK, CLONE], ids=["nyt", "clone"])
def test_a_row_that_is_painted_out_without_a_trace_is_missed(colours, rows, row):
    assert read(paint(draw_screen(rows, colours=colours), row, row + 1, colours["page"]))[1]


def test_a_tile_that_is_painted_over_is_not_guessed():
    assert read(paint(draw_screen(WON), 0, 1, "red", 2.95, 3.95)) == ([None, *WON[1:]], Doubt.ROW)


@pytest.mark.parametrize("clue", ["BBBBB", "GGGGG"])
def test_coloured_tiles_with_no_letters_are_never_the_end_of_the_board(clue):
    assert read(draw_screen([*WON[:2], ("     ", clue)])) == ([*WON[:2], None], Doubt.ROW)


@pytest.mark.parametrize(("colours", "doubt"), [(CLONE, None), (DARK, Doubt.CROPPED)])
def test_clear_page_will_do_only_for_a_clone_with_no_empty_slots(colours, doubt):
    screen = draw_screen(WON, colours=colours, turns=4, keyboard=False)
    assert read(screen) == (WON, doubt)
    assert read(crop(screen, top=-0.3))[1] is Doubt.CROPPED


def test_a_board_with_more_slots_than_turns_is_in_doubt():
    assert read(draw_screen(WON, turns=7)) == (WON, Doubt.TOO_MANY_SLOTS)
    assert read(draw_screen(WON, turns=7), turns=7) == (WON, None)


def test_empty_rows_that_are_drawn_as_bars_are_counted():
    screen = draw_screen(WON[:2], turns=2, keyboard=False).crop((0, 0, 410, 900))
    paint(screen, 2, 12, DARK["page"], -1, 6)
    for row in range(2, 9):
        paint(screen, row + 0.05, row + 0.95, "#2a2a2a", 0, 4.9)
    assert read(screen, turns=9) == (WON[:2], None)


def test_four_boards_are_read_across_and_then_down():
    guesses = "crane", "moist", "grill"
    boards = [play(answer, *guesses) for answer in ("camel", "hoist", "drill", "grill")]
    [reading] = read_picture(Picture(draw_screen(*boards, across=2), "it"), WORDS)
    assert [list(zip(reading.guesses, own, strict=True)) for own in reading.clues] == boards
    assert reading.find_doubt(9) is None


@pytest.mark.parametrize("size", [1, 0.6])
def test_two_games_are_both_found(size):
    mine, theirs = draw_screen(WON), draw_screen(play("grill", "crane", "grill"))
    both = Image.new("RGB", (2 * mine.width, mine.height), DARK["page"])
    both.paste(mine)
    both.paste(theirs.resize([round(size * side) for side in theirs.size]), (mine.width, 0))
    games = read_picture(Picture(both, "it"), WORDS)
    assert [(len(game.guesses), game.find_doubt(6)) for game in games] == [(4, None), (2, None)]


@pytest.mark.parametrize(
    ("rows", "colours", "doubt"),
    [
        ([("crane", "BBBBB")], {"B": "#64748b"}, Doubt.COLOURS),
        ([("crane", "BBYBB")], {"B": "#94a3b8", "Y": "#eab308"}, Doubt.COLOURS),
        ([("crane", "GGGGG")], {"G": "#8040c0"}, Doubt.COLOURS),
        ([("crane", "GGGGG")], {}, None),
        ([("crane", "GGGGG")], {"G": "#f5793a"}, None),
        (WON, {"B": "#64748b"}, None),
    ],
)
def test_one_or_two_colours_must_be_plainly_the_usual_ones(rows, colours, doubt):
    assert read(draw_screen(rows, colours=LIGHT | colours)) == (rows, doubt)


def test_a_washed_out_board_loses_no_row():
    assert read(ImageEnhance.Color(draw_screen(WON)).enhance(0.3)) == (WON, None)


def test_misses_may_be_unfilled_but_then_a_typed_word_is_in_doubt():
    unfilled = {key: colour for key, colour in DARK.items() if key != "B"}
    assert read(draw_screen(WON[:3], colours=unfilled, keyboard=False, typed="gri")) == (
        WON[:3],
        None,
    )
    rows, doubt = read(draw_screen(WON[:3], colours=unfilled, keyboard=False, typed="fuzzy"))
    assert (rows, doubt) == ([*WON[:3], None], Doubt.ROW)


def test_a_board_in_a_chats_bubble_is_read():
    chat = Image.new("RGB", (590, 1100), "#ece5dd")
    ImageDraw.Draw(chat).rounded_rectangle((10, 180, 400, 680), 12, "white")
    chat.paste(crop(draw_screen(WON), -0.1, 6.1).crop((30, 0, 374, 409)), (30, 200))
    assert read(chat) == (WON, None)


@pytest.mark.parametrize("colours", [DARK, LIGHT], ids=["dark", "light"])
@pytest.mark.parametrize("angle", [-15, 3, 9])
def test_a_tilted_picture_is_read(colours, angle):
    screen = draw_screen(WON, colours=colours)
    tilted = screen.rotate(angle, Image.Resampling.BICUBIC, expand=True, fillcolor="#604832")
    assert read(tilted) == (WON, None)


@pytest.mark.parametrize("slant", [(0.0006, 0), (0, 0.0004)])
def test_a_photo_at_a_slant_and_in_uneven_light_is_read(slant):
    terms = 1.1, 0.1, -60, 0.02, 1.2, -40, *slant
    screen = draw_screen(WON, colours=LIGHT)
    photo = screen.transform(
        (620, 900), Image.Transform.PERSPECTIVE, terms, Image.Resampling.BICUBIC
    )
    shaded = np.asarray(photo) * np.linspace(1, 0.3, photo.width)[:, None]
    assert read(Image.fromarray(shaded.astype(np.uint8))) == (WON, None)


def test_a_screenshot_is_never_straightened(monkeypatch):
    monkeypatch.setattr("wordlebot._pictures.reader.straighten", pytest.fail)
    assert read(draw_screen(WON)) == (WON, None)


@pytest.mark.parametrize("colours", [DARK, LIGHT], ids=["dark", "light"])
def test_only_a_whole_board_is_known_to_be_empty(colours):
    with pytest.raises(EmptyBoard):
        read(draw_screen([], colours=colours))
    with pytest.raises(NoGame) as refusal:
        read(crop(draw_screen(WON[:1], colours=colours), top=1))
    assert not isinstance(refusal.value, EmptyBoard)


@pytest.mark.parametrize(
    ("screen", "cause"),
    [
        (lambda: draw_screen(play("dachs", "stern", "nacht", "dachs")), "another language"),
        (lambda: draw_screen(WON).crop((LEFT + STEP - 3, 0, 410, 560)), "cut off at the side"),
    ],
)
def test_a_refusal_names_the_true_cause(screen, cause):
    with pytest.raises(NoGame, match=cause):
        read(screen())


def test_a_help_page_is_no_game():
    page = Image.new("RGB", (410, 500), DARK["page"])
    for number, row in enumerate([("weary", "G    "), ("pills", " Y   "), ("vague", "   B ")]):
        page.paste(crop(draw_screen([row]), 0, 1), (0, 40 + 140 * number))
    with pytest.raises(NoGame, match="help page"):
        read(page)


def test_a_highlighter_does_not_turn_a_grey_tile_yellow():
    screen = draw_screen(WON[:1], colours=LIGHT)
    ink = paint(screen.copy(), 0.23, 0.77, LIGHT["Y"], left=1.9, right=3.05)
    marked = Image.composite(screen, ink, screen.convert("L").point(lambda v: 255 * (v > 200)))
    assert read(marked) == ([None], Doubt.ROW)


def test_a_lone_green_in_a_faded_picture_is_not_taken_for_grey():
    screen = draw_screen([("hello", "BBBGY")], colours=LIGHT)
    faded = ImageEnhance.Color(screen).enhance(0.33)
    rows, doubt = read(faded)
    assert doubt or rows == [("hello", "BBBGY")]
