from datetime import timedelta
from random import Random

import pytest
from helpers import TODAY

from wordlebot._analysis.drills import ROUND, choose_round, name_drill
from wordlebot._analysis.faults import Kind
from wordlebot._analysis.insights import Mistake, find_insights, list_mistakes
from wordlebot._analysis.stats import RatedGame, TurnMark

GOOD = TurnMark(99, 0)


def slip(kind, cost):
    return TurnMark(round(99 * (1 - cost)), cost, kind, cost, "Why.")


def record(*second_turns):
    days = (TODAY + timedelta(n) for n in range(len(second_turns)))
    return [
        RatedGame(day, ("crane", "moist"), (TurnMark(95, 0.04), turn))
        for day, turn in zip(days, second_turns, strict=True)
    ]


def test_habits_are_ranked_by_their_cost_and_not_their_number():
    games = record(*[slip("plural", 0.2)] * 6, *[slip("forgot_clue", 0.8)] * 3, GOOD)
    costly, common = find_insights(games).habits
    assert costly.kind == "forgot_clue"
    assert costly.guesses_lost == pytest.approx(2.4)
    assert costly.guesses_per_game == pytest.approx(0.24)
    assert common.turns == 6


def test_two_slips_are_no_habit_and_no_strength():
    found = find_insights(
        record(*[slip("forgot_clue", 1)] * 2, *[slip("other", 1)] * 5, *[GOOD] * 9)
    )
    assert found.habits == []
    assert "forgot_clue" not in found.strengths
    assert "missed_win" in found.strengths


@pytest.mark.parametrize(
    ("later", "is_real"), [([GOOD], True), ([GOOD, slip("other", 0.5)], False)]
)
def test_a_trend_is_claimed_only_beyond_chance(later, is_real):
    games = record(*[GOOD, slip("other", 0.6)] * 10, *later * (20 // len(later)))
    assert find_insights(games).trend.is_real == is_real


def test_drills_start_with_the_costliest_mistakes_and_those_got_right_fade():
    mistakes = list_mistakes(record(*(slip("plural", cost) for cost in (0.3, 0.9, 0.5, 0.7))))

    def own_costs(streaks):
        drills = choose_round(mistakes, streaks, Random(0))
        assert len(drills) == ROUND
        return [drill.mark.guesses_lost for drill in drills if isinstance(drill, Mistake)]

    assert own_costs({}) == [0.9, 0.7, 0.5]
    assert own_costs({name_drill(mistakes[1]): 2}) == [0.7, 0.5, 0.3]


def test_a_kind_that_is_got_right_comes_back_less_often():
    def count(streaks):
        return sum(choose_round([], streaks, Random(n)).count(Kind.LOOK_ALIKES) for n in range(50))

    assert count({"look_alikes": 3}) < count({}) / 2
