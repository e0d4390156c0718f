"""The points at which a view changes its word or its colour."""

import pytest

from wordlebot._cli.views import insights, review, tables, verdicts
from wordlebot._habits.insights import Habit, Insights


@pytest.mark.parametrize(
    ("name", "steps"),
    [
        (verdicts.grade, {96: "excellent", 85: "good", 70: "fair", 25: "weak", 0: "poor"}),
        (review.style_mark, {85: "", 70: "yellow", 0: "red"}),
        (
            review.name_luck,
            {85: "very lucky", 62: "lucky", 38: "ordinary", 15: "unlucky", 0: "very unlucky"},
        ),
    ],
)
def test_each_word_for_a_mark_starts_at_its_own_mark(name, steps):
    assert {
        mark: name(mark) for mark in range(100) if not mark or name(mark) != name(mark - 1)
    } == steps


@pytest.mark.parametrize(
    ("chance", "written"), [(0, "0%"), (1e-6, "<0.001%"), (0.00123, "0.12%"), (0.25, "25%")]
)
def test_a_chance_of_a_loss_shows_however_small(chance, written):
    assert tables.loss_percent(chance) == written


@pytest.mark.parametrize(("error", "margin"), [(0.05, ", give or take 0.10"), (0.04, "")])
def test_only_a_rough_price_has_a_margin(error, margin):
    habit = Habit("plural", 9, 4, 0.4, error, None)
    assert insights._price(habit) == f"0.40 guesses a game{margin} (9 times)"


@pytest.mark.parametrize(("share", "is_praised"), [(0.5, True), (0.49, False), (None, False)])
def test_good_guesses_are_praised_from_half_of_them(share, is_praised):
    assert bool(insights._name_strengths(Insights(9, 80, share, [], [], [], None))) == is_praised
