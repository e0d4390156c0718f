import random

import pytest
from helpers import vocabulary
from PIL import Image, ImageDraw
from screens import CONTRAST, DARK, LEFT, LIGHT, STEP, TOP, draw_screen, play

from wordlebot import WordlebotError, load_vocabulary, read_screenshot

WON = play("grill", "crane", "droit", "grill")
OPEN = WON[:2]
SWAPPED = CONTRAST | {"G": CONTRAST["Y"], "Y": CONTRAST["G"]}


@pytest.fixture
def read(tmp_path):
    def call(picture, words=None, name="shot.png", **saving):
        picture.save(tmp_path / name, **saving)
        game = read_screenshot(tmp_path / name, words)
        boards = [list(board.turns) for board in getattr(game, "boards", [game])]
        return boards if boards[1:] else boards[0]

    return call


@pytest.mark.parametrize("rows", [WON, OPEN, WON[:1]])
@pytest.mark.parametrize("colours", [DARK, LIGHT, CONTRAST])
def test_a_board_is_read_in_every_theme_and_a_typed_row_is_left_out(read, rows, colours):
    assert read(draw_screen(rows, colours=colours, typed="" if rows is WON else "moist")) == rows


def test_seeded_games_are_read_after_a_chat_app_has_shrunk_them(read):
    words, draw = list(load_vocabulary("classic").weights), random.Random(0)
    for _ in range(5):
        answer, *guesses = draw.sample(words, 6)
        rows = play(answer, *guesses, answer)
        assert read(draw_screen(rows).resize((300, 585)), name="s.jpg", quality=55) == rows


def test_letters_too_small_to_find_are_read_enlarged(read, monkeypatch):
    tiny = draw_screen(WON).resize((111, 216), Image.Resampling.LANCZOS)
    assert read(tiny) == WON
    monkeypatch.setattr("wordlebot._pictures.reader.straighten", lambda *given: None)
    with pytest.raises(WordlebotError):
        read(tiny)


def test_a_turned_picture_and_a_webp_are_read(read):
    exif = Image.Exif()
    exif[0x0112] = 6
    assert read(draw_screen(WON).rotate(90, expand=True), name="s.jpg", exif=exif) == WON
    assert read(draw_screen(WON, gap=0), name="s.webp") == WON


def test_blue_may_mean_green_if_the_words_show_it(read):
    assert read(draw_screen(WON, colours=SWAPPED)) == WON


def test_odd_colours_that_the_words_do_not_settle_are_not_guessed(read):
    with pytest.raises(WordlebotError, match="not sure what the colours"):
        read(draw_screen([("crane", "BYBBG")], colours=DARK | {"G": "purple", "Y": "red"}))


def cover(screen, top, bottom, columns=(1.8, 3.1)):
    left, right = (LEFT + STEP * column for column in columns)
    ImageDraw.Draw(screen).rectangle((left, TOP + top, right, TOP + bottom), "white")
    return screen


def test_a_message_over_the_top_of_a_letter_is_seen_past(read):
    assert read(cover(draw_screen(WON), -20, 24)) == WON


def test_a_letter_that_is_wholly_hidden_is_not_guessed(read):
    with pytest.raises(WordlebotError, match=r"not sure of row 1 .* droit:bgbyb grill:ggggg"):
        read(cover(draw_screen(WON), -20, 62, (2.9, 4)))


@pytest.mark.parametrize("columns", [(0.3, 4.6), (-0.2, 5.1)])
@pytest.mark.parametrize("bottom", [35, 45, 62])
def test_a_wide_message_neither_hides_a_row_nor_bends_it(read, columns, bottom):
    with pytest.raises(WordlebotError, match=r"not sure of row 1|row .* missing"):
        read(cover(draw_screen(WON), -20, bottom, columns))


def test_a_row_that_is_cut_off_is_not_passed_over(read):
    with pytest.raises(WordlebotError, match=r"not sure of row 1 .* droit:bgbyb grill:ggggg"):
        read(draw_screen(WON).crop((0, TOP + 36, 400, 800)))


@pytest.mark.parametrize(
    "rows",
    [
        pytest.param([("crane", "GBBBB"), *WON[1:]], id="colours that no answer gives"),
        pytest.param(play("grilk", "crane", "droit", "grilk"), id="a word that the NYT lacks"),
    ],
)
def test_a_game_that_cannot_be_is_not_bent_into_one_that_can(read, rows):
    with pytest.raises(WordlebotError, match=f"not sure .* {rows[-1][0]}:ggggg"):
        read(draw_screen(rows))


def test_a_clone_may_have_another_length_and_an_answer_that_its_list_lacks(read):
    rows = play("nerdle", "tailer", "rudely", "nerdle")
    assert read(draw_screen(rows), vocabulary(["tailer", "rudely", "needle"])) == rows
    with pytest.raises(WordlebotError, match="add --length 6"):
        read(draw_screen(rows))


def test_two_boards_are_read_and_must_share_their_words(read):
    other = play("moist", "crane", "droit", "grill", "moist")
    assert read(draw_screen(WON, other)) == [WON, other]
    with pytest.raises(WordlebotError, match="shows 2 games"):
        read(draw_screen(WON, play("moist", "fuzzy", "moist")))


@pytest.mark.parametrize(
    ("rows", "typed", "cause"),
    [
        ([(" " * 5, clue) for _, clue in WON], "", "share grid"),
        ([], "", "empty board"),
        ([], "crane", "typed"),
    ],
)
def test_a_picture_with_no_game_is_refused_with_its_cause(read, rows, typed, cause):
    with pytest.raises(WordlebotError, match=cause):
        read(draw_screen(rows, typed=typed))


def test_a_photo_is_refused(read):
    noise = Image.frombytes("RGB", (40, 40), random.Random(0).randbytes(4800))
    with pytest.raises(WordlebotError, match="shows no board"):
        read(noise.resize((400, 400)))


def test_a_bad_file_is_refused_with_its_cause(read, write, tmp_path):
    with pytest.raises(WordlebotError, match="limit of 40 megapixels"):
        read(Image.new("1", (7000, 7000)))
    read(draw_screen(WON))
    with pytest.raises(WordlebotError, match="damaged"):
        read_screenshot(write((tmp_path / "shot.png").read_bytes()[:2000], "cut.png"))
    with pytest.raises(WordlebotError, match=r"HEIC.*JPEG"):
        read_screenshot(write(b"\0\0\0\x18ftypheic", "shot.jpg"))
