"""The solver, against honest juries and faulty ones."""

import pytest

from wordlebot import WordlebotError
from wordlebot.anystring import solve
from wordlebot.anystring._jury import draw_cases, judge


def test_the_solver_needs_at_most_eight():
    verdict = judge(solve, draw_cases(3000, seed=1))
    assert verdict.cases == 3000
    assert verdict.fault is None
    assert verdict.score == 100
    assert verdict.worst <= 8
    assert verdict.mean < 6.2


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        ("", "not five"),
        (None, "not five"),
        ("GYBBB", "not five"),
        ("GGGGY", "no string"),
    ],
)
def test_a_faulty_jury_gets_a_clear_error(answer, cause):
    with pytest.raises(WordlebotError, match=cause):
        solve(lambda guess: answer)


def test_replies_that_contradict_each_other_get_a_clear_error():
    replies = iter(["YYYYY", "WWWWW"])
    with pytest.raises(WordlebotError, match="no string fits"):
        solve(lambda guess: next(replies))
