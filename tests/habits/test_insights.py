from datetime import timedelta
from random import Random

import pytest
from helpers import TODAY, bot_and_match

from wordlebot import Game, load_vocabulary
from wordlebot._cli.output import show
from wordlebot._cli.views.insights import draw_insights
from wordlebot._habits.drills import ROUND, choose_round, make_position, name_drill
from wordlebot._habits.insights import WeakTurn, find_insights, list_weak_turns
from wordlebot._habits.stats import RatedGame
from wordlebot._record.drill_streaks import load_streaks, record_drill
from wordlebot._review.kinds import ReasonKind
from wordlebot._review.marks import TurnMarks
from wordlebot._review.reasons import find_reasons

GOOD = TurnMarks(99, 0)


def kind(kind, cost):
    return TurnMarks(round(99 * (1 - cost)), cost, kind, cost, "Why.")


def record(*second_turns):
    days = (TODAY + timedelta(n) for n in range(len(second_turns)))
    return [
        RatedGame(day, ("crane", "moist"), (TurnMarks(95, 0.04), turn))
        for day, turn in zip(days, second_turns, strict=True)
    ]


def test_habits_are_ranked_by_their_cost_and_not_their_number():
    games = record(*[kind("plural", 0.2)] * 6, *[kind("forgot_clue", 0.8)] * 3, GOOD)
    costly, common = find_insights(games).habits
    assert costly.kind == "forgot_clue"
    assert costly.guesses_lost == pytest.approx(2.4)
    assert costly.guesses_per_game == pytest.approx(0.24)
    assert common.turns == 6


def test_two_slips_are_no_habit_and_no_strength():
    found = find_insights(
        record(*[kind("forgot_clue", 1)] * 2, *[kind("other", 1)] * 5, *[GOOD] * 9)
    )
    assert found.habits == []
    assert "forgot_clue" not in found.strengths
    assert "missed_win" in found.strengths


@pytest.mark.parametrize(
    ("later", "is_real"), [([GOOD], True), ([GOOD, kind("other", 0.5)], False)]
)
def test_a_trend_is_claimed_only_beyond_chance(later, is_real):
    games = record(*[GOOD, kind("other", 0.6)] * 10, *later * (20 // len(later)))
    assert find_insights(games).trend.is_real == is_real


@pytest.mark.parametrize(("order", "said"), [(1, "up"), (-1, "down")])
def test_a_trend_has_its_direction(capsys, order, said):
    turns = [*[TurnMarks(0, 1)] * 20, *[GOOD] * 20][::order]
    show(draw_insights(find_insights(record(*turns))))
    assert f"{said} 50 in the later half" in capsys.readouterr().out


@pytest.mark.parametrize("wanted", [ReasonKind.LOOK_ALIKES, ReasonKind.FORGOT_CLUE])
def test_a_fresh_drill_invites_the_wanted_mistake(wanted, monkeypatch):
    bot, start = bot_and_match(Game(load_vocabulary("classic")))
    judged = []

    def note_causes(*given):
        judged.append(find_reasons(*given))
        return judged[-1]

    monkeypatch.setattr("wordlebot._habits.drills.find_reasons", note_causes)
    make_position(bot, start, wanted, Random(1))
    assert judged[-1][0].kind == wanted


def test_a_drill_that_is_got_wrong_loses_its_streak():
    for was_right, streak in (True, 1), (True, 2), (False, 0):
        record_drill("plural", pytest.fail, was_right=was_right)
        assert load_streaks(pytest.fail) == {"plural": streak}


def test_drills_start_with_the_costliest_mistakes_and_those_got_right_fade():
    weak_turns = list_weak_turns(record(*(kind("plural", cost) for cost in (0.3, 0.9, 0.5, 0.7))))

    def own_costs(streaks):
        drills = choose_round(weak_turns, streaks, Random(0))
        assert len(drills) == ROUND
        return [drill.mark.guesses_lost for drill in drills if isinstance(drill, WeakTurn)]

    assert own_costs({}) == [0.9, 0.7, 0.5]
    assert own_costs({name_drill(weak_turns[1]): 2}) == [0.7, 0.5, 0.3]


def test_a_kind_that_is_got_right_comes_back_less_often():
    def count(streaks):
        return sum(
            choose_round([], streaks, Random(n)).count(ReasonKind.LOOK_ALIKES) for n in range(50)
        )

    assert count({"look_alikes": 3}) < count({}) / 2


def test_an_opener_is_not_drilled():
    opener = WeakTurn(RatedGame(TODAY, ("fuzzy",), (kind("weak_opener", 0.9),)), 0)
    assert opener not in choose_round([opener], {}, Random(0))
