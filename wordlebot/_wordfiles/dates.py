"""Dates and puzzle numbers, in the ways that people and spreadsheets write them."""

import re
from datetime import date

from wordlebot._daily.calendar import FIRST_DAY, day_of, number_of
from wordlebot._errors import quote
from wordlebot._wordfiles.sheets import BadLine

ORDERS = ("day/month/year", "month/day/year", "year/month/day")

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_WEEKDAY = r"(?:(?:mon|tue|wed|thu|fri|sat|sun)(?:s|r|rs|n?e?s?day|rsday|urday)?\b\.?,? +)?"
_MONTH = rf"(?P<month>{'|'.join(_MONTHS)})(?:r?uary|ch|il|e|y|ust|t|t?ember|ober)?\.?"
_DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th|\.)?"
_YEAR = r"(?P<year>(?:20)?\d\d)(?![-/\d]|\.\d)"
_SPELLED_DATES = (
    rf"{_MONTH}[- ]+{_DAY}[- ,]+(?=20\d\d){_YEAR}",  # first, to spare the 99 of "99 Sep 26 2021"
    rf"{_DAY}[- /]+(?:of )?{_MONTH}[- /,]+{_YEAR}",
    rf"(?P<year>20\d\d)[-/]{_MONTH}[-/]{_DAY}",
    rf"{_MONTH}[- ]+{_DAY}[- ,]+{_YEAR}",
)
_TIME = r"(?<=\d),?[T ]\d\d?:\d\d(:\d\d(\.\d+)?)?(\s?[AP]M\b)?( ?(Z\b|UTC\b|[-+]\d\d:?\d\d))?"
_MONTH_TITLE = r"(?m)^[^\w\n]*(?:March|April) 20\d\d[^\w\n]*$"  # which would pass for an answer

_PARTED_DATE = re.compile(r"(\d{1,4})[-/.年](\d\d?)[-/.月](\d{1,4})[.日]?|(20\d\d)(\d\d)(\d\d)")
_DAY_COUNT = re.compile(r"([45]\d{4})(?:\.\d+)?")  # as a spreadsheet keeps a date
_SPREADSHEET_FIRST_DAY = 44366
# Archives write 325a and 325b where the NYT changed an answer during the day.
_NUMBER = re.compile(
    r"(?:wordle|puzzle|day|no\.?)? ?#?(\d[,.'\s]\d{3}|\d{1,4})(?:[.,]0+|[.ab])?", re.IGNORECASE
)


def with_plain_dates(text: str) -> str:
    """Dates that are spelled out hold spaces and commas, and would be cut into several cells."""

    def iso(found: re.Match[str]) -> str:
        return f"20{found['year'][-2:]}-{month_number(found['month']):0>2}-{found['day']:0>2}"

    for pattern in _SPELLED_DATES:
        text = re.sub(rf"(?<![-/.\w]){_WEEKDAY}{pattern}", iso, text, flags=re.IGNORECASE)
    text = re.sub(_TIME, "", text, flags=re.IGNORECASE)
    text = re.sub(r"(?i)(wordle |#)(\d),(\d{3})\b", r"\1\2\3", text)
    text = re.sub(_MONTH_TITLE, "", text)
    return "\n".join(map(_without_partial_date, text.split("\n")))


def _without_partial_date(line: str) -> str:
    """The 19 of "December 19" is no puzzle number. But in "19 MARCH", that is the answer."""
    for pattern in rf"{_DAY} {_MONTH}", rf"{_MONTH} {_DAY}":
        rest = re.sub(rf"(?i)(?<![-/.#\w]){_WEEKDAY}{pattern}(?![-/\w])", "", line)
        if re.search(r"\b[A-Za-z]{5}\b", rest):
            line = rest
    return line


def month_number(text: str) -> str:
    """The number of a month that is named. Anything else stays as it is."""
    found = re.fullmatch(_MONTH, text.casefold())
    return str(_MONTHS.index(found["month"]) + 1) if found else text


def is_date(text: str) -> bool:
    return bool(_PARTED_DATE.fullmatch(text) or _DAY_COUNT.fullmatch(text))


def is_puzzle_number(text: str) -> bool:
    return bool(_NUMBER.fullmatch(text))


def puzzle_of(line: int, text: str, order: str | None) -> int:
    """The puzzle of a date, whose parts are in that order unless it shows its own, or a number."""
    if order is None:
        if not (found := _NUMBER.fullmatch(text)):
            raise BadLine(line, f"{quote(text)} is not a puzzle number")
        return int(re.sub(r"\D", "", found[1]))
    try:
        day = _day(text, order)
    except ValueError:
        raise BadLine(line, f"{quote(text)} is not a date") from None
    if day < FIRST_DAY:
        raise BadLine(line, f"{day} is before the first puzzle, on {FIRST_DAY}")
    return number_of(day)


def _day(text: str, order: str) -> date:
    if found := _DAY_COUNT.fullmatch(text):
        return day_of(int(found[1]) - _SPREADSHEET_FIRST_DAY)
    if not (found := _PARTED_DATE.fullmatch(text)):
        raise ValueError(text)
    values = [int(part) for part in found.groups() if part]
    names = ["year", "month", "day"] if values[0] > 999 else order.split("/")
    parts = dict(zip(names, values, strict=True))
    return date(parts["year"] + 2000 * (parts["year"] < 100), parts["month"], parts["day"])
