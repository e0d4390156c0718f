"""The exhaustive checks, and the planner of the strategy that they check."""

from itertools import product

import pytest

from wordlebot.anystring import solve
from wordlebot.anystring._jury import judge
from wordlebot.anystring._proofs import can_finish, judge_every_string
from wordlebot.anystring._solver import fingerprint
from wordlebot.anystring._state import ABSENT, START
from wordlists.scripts.any_string_plan import build_strategy


def start_with_letters(letters):
    return START[:letters] + (ABSENT,) * (26 - letters)


def test_the_exhaustive_check_counts_what_the_jury_would():
    everything = ["".join(letters) for letters in product("abcd", repeat=5)]
    assert judge_every_string("abcd") == judge(solve, everything)


def test_the_planner_covers_its_start():
    assert any(
        line.startswith(fingerprint(start_with_letters(3)))
        for line in build_strategy(start_with_letters(3), width=3)
    )


@pytest.mark.slow
def test_seven_guesses_are_impossible():
    # Four all-white replies leave at least six letters, and three guesses.
    assert not can_finish(start_with_letters(6), 3)
    assert can_finish(start_with_letters(6), 4)


@pytest.mark.slow
def test_every_string_takes_at_most_eight():
    verdict = judge_every_string()
    assert verdict.cases == 26**5
    assert verdict.worst == 8
    assert verdict.fault is None
    assert verdict.mean < 6.08
