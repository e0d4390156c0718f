"""The average that a player would have with ordinary luck."""

from datetime import date

import pytest

from wordlebot._habits.stats import DayResult, measure_form
from wordlebot._review.marks import GameMarks, TurnMarks


def day(score, *given_up, used_grids=False):
    turns = tuple(TurnMarks(50, guesses) for guesses in given_up)
    return DayResult(date(2026, 1, 1), score, GameMarks(50, 50, 3, turns, par=3.5), used_grids)


def test_it_is_par_and_what_was_given_up_whatever_the_scores():
    form = measure_form([day(2, 0.1, 0.1), day(None, 0.5, 0.3), day(1, 0, used_grids=True)])
    assert form.average_without_luck == pytest.approx(4)
    assert form.saved_by_luck == pytest.approx(4 - (2 + 7) / 2)


@pytest.mark.parametrize(("games", "error"), [(1, 0.451), (10, 0.090), (10_000, 0.03)])
def test_its_error_is_never_nothing_though_the_games_are_alike(games, error):
    found = measure_form([day(4, 0.5)] * games).average_without_luck_error
    assert found == pytest.approx(error, abs=0.001)


def test_games_with_no_marks_have_none():
    assert measure_form([day(4)._replace(marks=None)]).average_without_luck is None


def test_stats_say_that_a_quick_win_after_a_poor_opener_was_lucky(cli):
    cli("games", "log", "fuzzy", "camel", "--date", "2026-12-01")
    stats = cli("stats", "--json").json
    assert stats["average_without_luck"] == stats["months"][0]["average_without_luck"] > 4
    assert "You have been lucky" in cli("stats").out
