from datetime import timedelta

import pytest
from helpers import TODAY

from wordlebot._daily.calendar import day_of
from wordlebot._habits.stats import DayResult, Totals, add_up, measure_form
from wordlebot._review.marks import GameMarks


@pytest.mark.parametrize(
    ("scores", "current", "longest"),
    [
        ({8: 3, 9: 4, 10: 2}, 3, 3),
        ({8: 3, 9: 4}, 2, 2),
        ({7: 3, 8: 4}, 0, 2),
        ({8: 3, 9: 4, 10: None}, 0, 2),
        ({5: 3, 6: 3, 7: 3, 9: 4, 10: 2}, 2, 3),
        ({}, 0, 0),
    ],
)
def test_streaks(scores, current, longest):
    result = add_up({day_of(puzzle): score for puzzle, score in scores.items()}, day_of(10))
    assert result.current_streak == current
    assert result.max_streak == longest


def test_averages_and_marks_over_time(cli, named_list):
    cli("games", "log", "cat", *named_list, "--date", "2026-01-31")
    cli("games", "log", "dog", "cat", "bat", *named_list, "--date", "2026-02-01")
    cli("games", "log", *["dog"] * 6, "--answer", "hat", *named_list, "--date", "2026-02-02")
    stats = cli("stats", *named_list, "--games", "--json").json
    assert stats["played"] == 3
    assert stats["average"] == 2
    assert stats["bot_average"] == 1.5
    games = [(g["date"], g["won"], g["skill"], g["bot_guesses"]) for g in stats["games"]]
    assert games == [
        ("2026-01-31", True, 99, 1),
        ("2026-02-01", True, 71, 2),
        ("2026-02-02", False, 8, 3),
    ]
    assert [(m["month"], m["skill"]) for m in stats["months"]] == [
        ("2026-01", 99),
        ("2026-02", 39.5),
    ]
    assert "In all 3 2.00 1.50 59" in " ".join(cli("stats", *named_list).out.split())
    assert "dog cat bat" in cli("stats", *named_list, "--games").out
    assert cli("stats", "--json").json["played"] == 0


def test_a_streak_does_not_depend_on_the_order_of_the_days():
    scores = {TODAY - timedelta(n): 3 for n in range(3)}
    assert add_up(scores, TODAY).current_streak == 3


def test_totals_carried_up_to_today_keep_their_streak():
    assert add_up({}, TODAY, Totals(TODAY, 5, 5, 4, 4)).current_streak == 4


def test_the_lead_counts_a_loss_as_seven_and_leaves_out_wins_with_no_crowd():
    def result(score, crowd):
        return DayResult(TODAY, score, GameMarks(90, 50, 3, (), crowd), False)

    form = measure_form([result(3, 4.0), result(None, 5.0), result(None, None), result(1, None)])
    assert (form.crowd_average, form.lead) == (4.5, pytest.approx(4.5 - 17 / 3))
