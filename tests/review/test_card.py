"""The picture that a review shares."""

from itertools import groupby

import pytest
from PIL import Image, ImageDraw

GREY, YELLOW, GREEN = (0x4E, 0x4E, 0x50), (0xD7, 0xAF, 0x3B), (0x3F, 0x8F, 0x43)
ORANGE = 0xF5, 0x79, 0x3A
GAME = "crane", "tribe"


@pytest.fixture
def written(monkeypatch):
    """The texts that are drawn."""
    texts, draw = [], ImageDraw.ImageDraw.text

    def note(self, place, text, *more, **named):
        texts.append(text)
        draw(self, place, text, *more, **named)

    monkeypatch.setattr(ImageDraw.ImageDraw, "text", note)
    return texts


def read_tiles(path, y, colours):
    with Image.open(path) as card:
        runs = groupby(card.getpixel((x, y)) for x in range(540))
        return [colour for colour, run in runs if colour in colours and len(list(run)) > 40]


def test_a_card_has_the_grid_the_marks_and_the_crowd_but_no_guess(cli, tmp_path, written):
    review = cli("review", *GAME, "--card", tmp_path / "a.png", "--json").json
    tiles = read_tiles(tmp_path / "a.png", 340, (GREY, YELLOW, GREEN))
    assert tiles == [GREY, GREEN, GREY, GREY, GREEN]
    for turn in review["turns"]:
        assert {str(turn["skill"]), str(turn["luck_score"])} <= set(written)
    assert {"2/6", "Me: 2"} <= set(written)
    assert any(text.startswith("Beats ") for text in written)
    named = {"crane", "tribe", review["turns"][0]["best"]}
    assert not any(word in " ".join(written).lower() for word in named)


def test_a_card_is_in_the_players_theme(cli, tmp_path):
    cli("review", *GAME, "--card", tmp_path / "a.png", "--theme", "light-high-contrast")
    assert read_tiles(tmp_path / "a.png", 340, (ORANGE, GREEN)) == [ORANGE] * 2
    with Image.open(tmp_path / "a.png") as card:
        assert card.getpixel((0, 0)) == (255, 255, 255)


def test_a_card_of_another_list_names_neither_its_file_nor_a_crowd(
    cli, tmp_path, two_boards, written
):
    rows = "cat", "dog", "--answer", "cat,dog"
    assert cli("review", *rows, *two_boards, "--card", tmp_path / "a.png").code == 0
    assert "2/7" in written
    assert not any("words" in text or "people" in text for text in written)


def test_a_card_replaces_only_a_png(cli, write, small_list, tmp_path):
    notes = write("my notes", "notes.png")
    cli("review", "camel", *small_list, "--card", notes).assert_refused(1, "is no PNG picture")
    assert notes.read_text() == "my notes"
    cli("review", "camel", *small_list, "--card", tmp_path / "a.jpg").assert_refused(2, ".png")
    Image.new("RGB", (1, 1)).save(old := tmp_path / "old.png")
    cli("review", old, "--card", old).assert_refused(2, "would replace the screenshot")
    assert cli("review", "camel", *small_list, "--card", old).code == 0
    with Image.open(old) as card:
        assert card.width == 1080


def test_a_card_that_cannot_be_written_says_why(cli, small_list, tmp_path):
    outcome = cli("review", "camel", *small_list, "--card", tmp_path / "no" / "a.png")
    outcome.assert_refused(1, "cannot write")


def test_only_a_card_of_ours_is_replaced_without_a_question(cli, small_list, tmp_path, monkeypatch):
    Image.new("RGB", (1, 1)).save(shot := tmp_path / "shot.png")
    cli("review", "camel", *small_list, "--card", card := tmp_path / "card.png")
    monkeypatch.setattr("wordlebot._cli.cards.at_terminal", lambda: True)
    assert cli("review", "camel", *small_list, "--card", card).code == 0
    before = shot.read_bytes()
    cli("review", "camel", *small_list, "--card", shot, typed=[""]).assert_refused(1, "left it")
    assert shot.read_bytes() == before
