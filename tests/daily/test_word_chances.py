from datetime import date

import pytest

from wordlebot import load_vocabulary
from wordlebot._daily.word_chances import History, _default_shares, word_chances

LIKENESS = {
    "early": 1,
    "later": 1,
    "twice": 1,
    "fresh": 1,
    "crisp": 1,
    "gizmo": 0.5,
    "qajaq": 0.001,
}
PAST = {5: "early", 7: "twice", 900: "later", 1700: "twice"}


def test_used_words_are_less_likely_but_never_impossible():
    chance = word_chances(LIKENESS, History(PAST), 2000)
    assert chance["fresh"] > chance["early"] > chance["later"] > chance["twice"] > 0
    assert chance["gizmo"] > chance["qajaq"] > 0
    assert sum(chance.values()) == pytest.approx(1)


def test_no_answer_of_the_day_or_later_is_used():
    peeking = History(PAST | {2000: "fresh", 2001: "gizmo"})
    assert word_chances(LIKENESS, peeking, 2000) == word_chances(LIKENESS, History(PAST), 2000)


def test_a_run_of_newcomers_raises_their_share_until_it_goes_stale():
    run = History({n: f"new{n}" for n in range(1950, 2000)})
    lately, usual, stale = (
        word_chances(LIKENESS, history, number)["gizmo"]
        for history, number in [(run, 2000), (History({}), 2000), (run, 3000)]
    )
    assert lately > 1.5 * usual
    assert stale == pytest.approx(usual, rel=0.001)


def test_the_default_vocabulary_knows_the_past_answers():
    weights = load_vocabulary(date=date(2026, 1, 1)).weights
    assert weights["cigar"] < weights["fight"] / 50
    assert min(weights.values()) > max(weights.values()) / 10_000  # or the search gives it up
    timeless = load_vocabulary(history=False).weights
    assert timeless["cigar"] == timeless["fight"]


@pytest.mark.parametrize(
    ("puzzle", "newcomers", "repeats"),
    [(0, 0.002, 0.0152), (925, 0.0135, 0.0152), (1689, 0.0891, 0.1102), (1920, 0.33, 0.1102)],
)
def test_the_default_shares_follow_the_editors_habits_over_time(puzzle, newcomers, repeats):
    unused, new, *used = _default_shares(puzzle)
    assert (new, sum(used)) == pytest.approx((newcomers, repeats), abs=1e-4)
    assert unused + new + sum(used) == pytest.approx(1)
