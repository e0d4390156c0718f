"""What makes the better word better, on made-up figures."""

import pytest
from made_up_moves import AT, MANY, figures, move, text

from wordlebot._review import merits


@pytest.mark.parametrize(
    ("answers", "word", "best", "said"),
    [
        (
            AT,
            figures("cat", win=0.1),
            figures("bat", win=0.5),
            "BAT has a chance of 50% to win at once, and",
        ),
        (AT, "zzz", figures("bat", win=0.5), "It cannot win. BAT has a chance of 50% to win"),
        (AT, "cat", "chm", "It cannot tell BAT, HAT and MAT apart. CHM can"),
        (MANY, "qqb", "aeb", "It tests only 2 new letters. AEB tests 3, including A and E"),
        (
            MANY,
            "qxb",
            "aeb",
            "A and E were likelier than Q and X to be in the word",
        ),
        (MANY, "zbq", "bzq", None),  # B is first or absent, so it tells as much anywhere
        (["abc", "acb"], "abc", "acb", None),
    ],
)
def test_the_better_words_merit_is_told(answers, word, best, said):
    found = text(merits.find_merit(move(answers, [], word, best)))
    assert (found is None) == (said is None)
    assert (found or "").startswith(said or "")


def test_a_likelier_place_is_a_merit():
    answers = [a + b + c for a, b in ("eq", "qe", "xe") for c in "bcdfg"]
    said = text(merits.find_merit(move(answers, [], "zye", "zey")))
    assert said == "E is more likely to come second than third. ZEY tries it there"
