"""The rows that were read, and the choice of words, with no picture."""

import pytest
from helpers import vocabulary

from wordlebot import WordlebotError
from wordlebot._pictures.colours import list_palettes
from wordlebot._pictures.reading import Reading
from wordlebot._pictures.words import Candidate, choose_words

TWO = Reading("a.png", ("cat", "dog"), (("GGG",), ("BBB", "GG?")), (0, 1))
WORDS = vocabulary(["cat", "bat", "hat", "dog"])


def test_a_row_is_settled_on_the_boards_that_have_it():
    settled = TWO.with_row(1, "dig", ["GGG"])
    assert (settled.rows, settled.doubtful) == (["cat:ggg,bbb", "dig:ggg"], (0,))
    assert TWO.with_row(0, "bat", ["BGG", "BBB"]).rows == ["bat:bgg,bbb", "dog:gg?"]
    with pytest.raises(WordlebotError, match="WORD:CLUE,CLUE"):
        TWO.with_row(0, "cat", ["GGG"])
    assert "not sure of rows 1, 2" in str(TWO.refuse(TWO.find_doubt(7), 7))


@pytest.mark.parametrize(
    ("first", "clue", "covered", "word", "doubtful"),
    [
        ({"bat": 0, "hat": 0.03}, "BGG", 0, "bat", ()),
        ({"bat": 0, "hat": 0.01}, "BGG", 0, "bat", (0,)),
        ({"bat": 0, "hat": 0.03}, "BGG", 1, "bat", (0,)),
        ({"bat": 0}, "B?G", 0, "bat", ()),  # the answer shows the colour
        ({"bat": 0, "dog": 0.01}, "BGG", 0, "bat", ()),  # no answer explains the rival
        ({"dog": 0, "hat": 0.01}, "BGG", 0, "hat", ()),
        ({"dog": 0}, "BGG", 0, "dog", (0, 1)),
        ({"cat": 0}, "GGG", 0, "cat", (0, 1)),
    ],
)
def test_a_row_is_sure_only_if_it_is_in_sight_and_has_no_rival(
    first, clue, covered, word, doubtful
):
    rows = [[Candidate(*one, True) for one in first.items()], [Candidate("cat", 0, True)]]
    found = choose_words(
        rows, [[bool(covered), False, False], [False] * 3], ((clue, "GGG"),), WORDS
    )
    assert (found.words[0].word, found.doubtful) == (word, doubtful)


GREY, YELLOW, GREEN = (58, 58, 60), (181, 159, 59), (83, 141, 78)
SLATE = (100, 116, 139)
ORANGE, BLUE, PINK = (245, 121, 58), (133, 192, 249), (230, 60, 160)


def read_row(palette, tiles):
    return "".join(palette.read_tile([tile]) for tile in tiles)


@pytest.mark.parametrize(
    ("tiles", "readings"),
    [
        ([GREY, YELLOW, GREEN], [("BYG", True), ("BGY", False)]),
        ([GREY, BLUE, ORANGE], [("BYG", True), ("BGY", False)]),
        ([GREY, GREEN], [("BG", True), ("BY", False)]),
        ([GREY, (200, 110, 30)], [("BG", False), ("BY", False)]),
        ([GREY, BLUE, PINK], [("BGY", False), ("BYG", False)]),
        ([GREY], [("B", True)]),
        ([GREEN], [("G", True), ("Y", False)]),
        ([ORANGE], [("G", True), ("Y", False)]),
        ([(200, 200, 200)], [("B", False)]),
        ([SLATE], [("B", False), ("Y", False), ("G", False)]),
        ([SLATE, YELLOW], [("BY", False), ("BG", False), ("YG", False), ("GY", False)]),
        ([YELLOW, GREEN], [("YG", True), ("YB", False), ("GB", False), ("GY", False)]),
        (
            [(58, 46, 30), (83, 113, 39)],
            [("BY", False), ("BG", False), ("GY", False), ("YG", False)],
        ),
    ],
)
def test_only_the_usual_colours_need_no_evidence(tiles, readings):
    assert [(read_row(one, tiles), one.is_usual) for one in list_palettes(tiles)] == readings


def test_a_rare_fourth_colour_and_a_hidden_tile_are_unknown():
    palette = list_palettes([PINK, *[GREY, YELLOW, GREEN] * 2])[0]
    assert read_row(palette, [PINK, None, GREEN]) == "??G"
    assert [palette.read_tile([GREEN, half]) for half in (PINK, YELLOW)] == ["G", "?"]
