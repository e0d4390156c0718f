"""Puzzle numbers. They count calendar days, so clock changes cannot shift them."""

from datetime import date, timedelta

FIRST_DAY = date(2021, 6, 19)
NYT_TURNS = 6


def puzzle_on(day: date) -> int:
    """Return the number of a day's puzzle.

    >>> puzzle_on(date(2026, 12, 25))
    2015
    """
    return (day - FIRST_DAY).days


def day_of(puzzle: int) -> date:
    return FIRST_DAY + timedelta(days=puzzle)
