"""Puzzle numbers. They count calendar days, so clock changes cannot shift them."""

from datetime import date, timedelta

FIRST_DAY = date(2021, 6, 19)


def number_of(day: date) -> int:
    return (day - FIRST_DAY).days


def day_of(number: int) -> date:
    return FIRST_DAY + timedelta(days=number)
