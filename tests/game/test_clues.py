from itertools import product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordlebot import WordlebotError, score
from wordlebot._game.clues import Turn, read_clue
from wordlebot._game.facts import impossibilities
from wordlebot._solver.scoring import Scorer, decode, encode, score_all


@pytest.mark.parametrize(
    ("guess", "answer", "clue"),
    [
        ("geese", "those", "BBBGG"),
        ("error", "elder", "GBBBG"),
        ("tatty", "otter", "YBGBB"),
        ("zyzyz", "jazzy", "YYGBB"),
        ("sease", "essay", "YYYYB"),
        ("CRANE", "crane", "GGGGG"),
        ("kafig", "käfig", "GBGGG"),
        ("kafig", "ka\u0308fig", "GBGGG"),
        ("größe", "GRÖẞE", "GGGGG"),
    ],
)
def test_score(guess, answer, clue):
    assert score(guess, answer) == clue


def test_words_of_two_lengths_cannot_be_scored():
    with pytest.raises(WordlebotError, match="differ in length"):
        score("cat", "crane")


@given(
    st.integers(3, 12).flatmap(
        lambda n: st.lists(st.text("abñж", min_size=n, max_size=n), min_size=1)
    )
)
def test_the_fast_scorers_agree_with_the_plain_one(words):
    letters, length = encode(words), len(words[0])
    table = Scorer(letters).rows(words, np.arange(len(words)))
    assert (table == score_all(letters[:, None], letters[:, :, None])).all()
    for answer, row in zip(words, table.tolist(), strict=True):
        assert [decode(code, length) for code in row] == [score(guess, answer) for guess in words]


@pytest.mark.parametrize(
    "text",
    [
        "bbgyg",
        "WXGYG",
        "-.gyg",
        "__GyG",
        "00212",
        "b b g y g",
        "b,b,g,y,g",
        "b-b-g-y-g",
        "[bbgyg]",
        "⬛⬜🟩🟨🟩",
        "⬛\ufe0f⬛\ufe0f🟧🟦🟧",
        ":black_large_square::black_large_square::green_square::yellow_square::green_square:",
        ":white_large_square::white_large_square::large_orange_square:"
        ":large_blue_square::large_orange_square:",
    ],
)
def test_clues_as_players_type_them(text):
    assert read_clue(text, 5) == "BBGYG"


@pytest.mark.parametrize(
    ("text", "cause"),
    [("gyb", "3 tiles, not 5"), ("gybbn", '"n" is not a colour'), ("\x1bgybb", r'"\\x1b"')],
)
def test_a_malformed_clue_names_its_fault(text, cause):
    with pytest.raises(WordlebotError, match=cause):
        read_clue(text, 5)


@pytest.mark.parametrize("guess", ["abcde", "aabcd", "abaca", "aabba", "abbbb", "aabbc"])
def test_exactly_the_clues_that_no_string_gives_are_impossible(guess):
    given = {score(guess, "".join(answer)) for answer in product(set(guess + "z"), repeat=5)}
    for clue in map("".join, product("BYG", repeat=5)):
        assert any(impossibilities(Turn(guess, clue), str.upper)) == (clue not in given)


def test_line_ends_are_no_tiles():
    assert score("crane\n", "slate\n") == "BBGBG"
