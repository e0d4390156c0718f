from datetime import date, timedelta

import pytest
from helpers import TODAY

from wordlebot._daily.calendar import day_of, puzzle_on


@pytest.mark.parametrize(
    ("day", "number"), [("2021-06-19", 0), ("2023-03-13", 632), ("2026-12-25", 2015)]
)
def test_puzzle_numbers(day, number):
    assert puzzle_on(date.fromisoformat(day)) == number
    assert str(day_of(number)) == day


@pytest.mark.parametrize(("day", "title"), [("1,887", "1,887"), ("#632", "632"), ("0", "0")])
def test_a_date_may_be_a_puzzles_number(cli, day, title):
    assert cli("--date", day).out.startswith(f"Wordle {title}\n")


def test_yesterday(cli):
    assert cli("--date", "yesterday") == cli("--date", TODAY - timedelta(1))
