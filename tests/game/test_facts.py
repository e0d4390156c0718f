"""What rows say about the answer, and rows that cannot all be true."""

import pytest
from helpers import played, vocabulary

from wordlebot import Turn
from wordlebot._game.facts import contradictions

PETS = vocabulary(["cat", "bat", "hat", "dog"], ["fur"], turns=3)


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ([("eel", "GBB"), ("eve", "GBY")], "row 1 says the word has only one E, but row 2 shows 2"),
        ([("cat", "GBB"), ("cub", "YBB")], "row 1 has C green at tile 1, but row 2 does not"),
        ([("cat", "YBB"), ("ocd", "BYB"), ("elc", "BBY")], "no room left for the yellow C"),
    ],
)
def test_rows_that_cannot_all_be_true_say_why(rows, cause):
    assert cause in next(contradictions([Turn(*row) for row in rows]))


def test_a_word_is_told_of_too_many_and_too_few_copies():
    assert list(played(PETS, "eel gbb").facts.violated_clues("eve")) == ["there can be only one E"]
    assert list(played(PETS, "eel gbb").facts.violated_clues("ebb")) == []
    assert list(played(PETS, "eel gyb").facts.violated_clues("ebb")) == ["it needs 2 Es"]
