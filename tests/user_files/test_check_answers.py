import random
from datetime import date
from itertools import product
from pathlib import Path

import pytest

from wordlebot import WordlebotError
from wordlebot._daily.calendar import puzzle_on
from wordlebot._user_files.past_answers import check_answers

WORDS = ["".join(letters) for letters in product("abcd", repeat=5)]
TODAY = date(2026, 12, 25)
KNOWN = dict(enumerate(WORDS[:500]))
FRESH = WORDS[500:]
SHUFFLED = random.Random(0).sample(WORDS[:500], 500)


def moved(numbers, shift):
    return {number + shift: KNOWN[number] for number in numbers}


@pytest.mark.parametrize(
    "answers",
    [
        {},
        KNOWN,
        {600: KNOWN[3], 601: KNOWN[90]},
        KNOWN | dict(enumerate(FRESH[:85] + SHUFFLED[:15], 500)),
    ],
    ids=["none", "known", "two repeats", "some repeats"],
)
def test_true_answers_pass(answers):
    assert check_answers(Path("a.csv"), answers, KNOWN, TODAY) is None


@pytest.mark.parametrize(
    ("answers", "cause"),
    [
        (
            moved(range(3), 1),
            r"off by one \(too high\); puzzle 1 \(2021-06-20\) had another answer$",
        ),
        (moved([40], -1), r"off by one \(too low\)"),
        (moved(range(400, 450), -399), "off by 399"),
        (moved(range(10), 700), "off by 700"),
        (KNOWN | moved(range(480, 499), 1), "off by one .* in 19 rows"),
        (dict(enumerate(SHUFFLED[:50], 100)), "another schedule"),
        (KNOWN | dict(enumerate(SHUFFLED[:300], 200)), "another schedule"),
        (dict(enumerate(SHUFFLED[:21] + FRESH[:9], 600)), "another schedule.* 21 of its 30"),
        (dict(enumerate(FRESH[:5], puzzle_on(TODAY) + 200)), "no puzzle is set yet"),
        ({4: FRESH[0], 3: FRESH[1]}, "look like tries"),
        (dict(enumerate(FRESH[:30], 1)), "a count of rows"),
        (KNOWN | {7: "crane", 90: "slate"}, "2 of the 500 answers .* wrong: puzzle 7 "),
        ({70: "crane"}, "is wrong: puzzle 70"),
    ],
)
def test_wrong_answers_are_refused_with_the_cause(answers, cause):
    with pytest.raises(WordlebotError, match=cause):
        check_answers(Path("a.csv"), answers, KNOWN, TODAY)
