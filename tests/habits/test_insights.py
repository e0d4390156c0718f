from datetime import timedelta

import pytest
from helpers import TODAY

from wordlebot._cli.output import show
from wordlebot._cli.views.insights import draw_insights
from wordlebot._habits.insights import find_insights
from wordlebot._habits.stats import RatedGame
from wordlebot._review.marks import TurnMarks

GOOD = TurnMarks(99, 0)


def weak(kind, cost):
    return TurnMarks(round(99 * (1 - cost)), cost, kind, cost, "Why.")


def record(*second_turns):
    days = (TODAY + timedelta(n) for n in range(len(second_turns)))
    return [
        RatedGame(day, ("crane", "moist"), (TurnMarks(95, 0.04), turn))
        for day, turn in zip(days, second_turns, strict=True)
    ]


def test_habits_are_ranked_by_their_cost_and_not_their_number():
    games = record(*[weak("plural", 0.2)] * 6, *[weak("forgot_clue", 0.8)] * 3, GOOD)
    costly, common = find_insights(games).habits
    assert costly.kind == "forgot_clue"
    assert costly.guesses_lost == pytest.approx(2.4)
    assert costly.guesses_per_game == pytest.approx(0.24)
    assert common.turns == 6


def test_two_slips_are_no_habit_and_no_strength():
    found = find_insights(
        record(*[weak("forgot_clue", 1)] * 2, *[weak("other", 1)] * 5, *[GOOD] * 9)
    )
    assert found.habits == []
    assert "forgot_clue" not in found.strengths
    assert "missed_win" in found.strengths


@pytest.mark.parametrize(
    ("later", "is_real"), [([GOOD], True), ([GOOD, weak("other", 0.5)], False)]
)
def test_a_trend_is_claimed_only_beyond_chance(later, is_real):
    games = record(*[GOOD, weak("other", 0.6)] * 10, *later * (20 // len(later)))
    assert find_insights(games).trend.is_real == is_real


@pytest.mark.parametrize(("order", "said"), [(1, "up"), (-1, "down")])
def test_a_trend_has_its_direction(capsys, order, said):
    turns = [*[TurnMarks(0, 1)] * 20, *[GOOD] * 20][::order]
    show(draw_insights(find_insights(record(*turns))))
    assert f"{said} 50 in the later half" in capsys.readouterr().out


def games_with(turns, openers=None):
    openers = openers or ["crane"] * len(turns)
    return [
        RatedGame(TODAY + timedelta(n), (opener, "moist"), (TurnMarks(turn.skill, 0), turn))
        for n, (opener, turn) in enumerate(zip(openers, turns, strict=True))
    ]


def trend_of(*skills):
    return find_insights(games_with([TurnMarks(skill, 0) for skill in skills])).trend


def test_openers_run_from_the_most_played_and_then_the_latest():
    found = find_insights(games_with([GOOD] * 4, ["adieu", "adieu", "slate", "crane"]))
    assert [use.word for use in found.openers] == ["adieu", "crane", "slate"]


def test_a_good_guess_starts_at_85():
    assert find_insights(games_with([TurnMarks(85, 0), TurnMarks(84, 0)])).good_share == 0.5


@pytest.mark.parametrize(("games", "is_strength"), [(9, False), (299, False), (300, True)])
def test_one_slip_rules_out_a_strength_only_in_a_short_record(games, is_strength):
    found = find_insights(games_with([weak("forgot_clue", 1), *[GOOD] * (games - 1)]))
    assert ("forgot_clue" in found.strengths) == is_strength
    assert ("missed_win" in found.strengths) == (games >= 10)


def test_a_fault_that_costs_next_to_nothing_is_no_habit():
    assert find_insights(games_with([weak("plural", 0.1)] * 3 + [GOOD] * 97)).habits == []


def test_a_habits_example_is_the_costliest_of_its_last_five():
    costs = [0.9, 0.2, 0.5, 0.2, 0.2, 0.2]
    [habit] = find_insights(games_with([weak("plural", cost) for cost in costs])).habits
    assert habit.example.mark.guesses_lost == 0.5


def test_a_trend_is_real_only_if_it_is_long_and_large_enough():
    assert trend_of(*[60] * 15, *[90] * 15).is_real
    assert not trend_of(*[60] * 14, *[90] * 15).is_real
    assert not trend_of(*[89] * 15, *[90] * 15).is_real
    assert not trend_of(*[10, 90] * 8, *[20, 99] * 8).is_real
    assert len(trend_of(*[60] * 200).points) == 20
    assert find_insights([]).as_json()["trend"] == []
