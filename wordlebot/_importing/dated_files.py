"""Reads a list of past answers with their dates or puzzle numbers, as people save it."""

import re
from collections.abc import Callable
from datetime import date
from pathlib import Path

from wordlebot._daily.calendar import FIRST_DAY, day_of, number_of
from wordlebot._errors import WordlebotError, quote
from wordlebot._importing.sheets import (
    WORD_HEADINGS,
    BadLine,
    Column,
    Row,
    blaming,
    column,
    heading,
    rows,
)
from wordlebot._importing.text import read_text

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_WEEKDAY = r"(?:(?:mon|tue|wed|thu|fri|sat|sun)(?:s|r|rs|n?e?s?day|rsday|urday)?\b\.?,? +)?"
_MONTH = rf"(?P<month>{'|'.join(_MONTHS)})(?:r?uary|ch|il|e|y|ust|t|t?ember|ober)?\.?"
_DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th|\.)?"
_YEAR = r"(?P<year>(?:20)?\d\d)(?![-/\d])"
_SPELLED_DATES = (
    rf"{_DAY}[- /]+(?:of )?{_MONTH}[- /,]+{_YEAR}",
    rf"{_MONTH}[- ]+{_DAY}[- ,]+{_YEAR}",
)
_TIME = r"(?<=\d),?[T ]\d\d?:\d\d(:\d\d(\.\d+)?)?( ?[AP]M)?( ?(Z|UTC|[-+]\d\d:?\d\d))?"

# The last two are 20260202, and the count of days that a spreadsheet keeps for a date.
_DATE = re.compile(r"(\d{1,4})[-/.](\d\d?)[-/.](\d{1,4})|(20\d\d)(\d\d)(\d\d)|([45]\d{4})(?:\.0+)?")
_SPREADSHEET_FIRST_DAY = 44366
_NUMBER = re.compile(r"(?:wordle|no\.?)? ?#?(\d[,.'\s]\d{3}|\d{1,4})(?:[.,]0+|[.:)])?", re.I)
_WORD = re.compile(r"[a-z]{5}", re.I | re.ASCII)
_NUMBER_HEADING = re.compile(r"#|\b(number|num|no|puzzle|wordle|game|day|days)\b")


def read_answers(path: Path) -> dict[int, str]:
    """Answers by puzzle number."""
    with blaming(path):
        text = _with_plain_dates(read_text(path))
        table = [(line, [cell.strip("():") for cell in cells]) for line, cells in rows(text)]
        start = _start(table)
        if start is None:
            raise WordlebotError(
                f"{path} has no row with a five-letter word and a full date or number"
            )
        above = [heading(cell) for cell in table[start - 1][1]] if start else []
        names = above if sum(map(bool, above)) > 1 else []
        table = [row for row in table[start:] if list(map(heading, row[1])) != names]
        return _answers(names, table)


def _with_plain_dates(text: str) -> str:
    """Dates spelled out hold spaces and commas, so they go before the text is cut into cells."""

    def iso(found: re.Match[str]) -> str:
        month = _MONTHS.index(found["month"].lower()) + 1
        return f"20{found['year'][-2:]}-{month:02}-{found['day']:0>2}"

    for pattern in _SPELLED_DATES:
        text = re.sub(rf"(?<![-/.\w]){_WEEKDAY}{pattern}", iso, text, flags=re.I)
    text = re.sub(_TIME, "", text, flags=re.I)
    text = re.sub(r"(?i)(wordle |#)(\d),(\d{3})\b", r"\1\2\3", text)
    return "\n".join(map(_without_partial_date, text.split("\n")))


def _without_partial_date(line: str) -> str:
    """The 19 of "December 19" is no puzzle number. But in "19 MARCH", that is the answer."""
    for pattern in rf"{_DAY} {_MONTH}", rf"{_MONTH} {_DAY}":
        rest = re.sub(rf"(?<![-/.#\w]){_WEEKDAY}{pattern}(?![-/\w])", "", line, flags=re.I)
        if re.search(r"\b[A-Za-z]{5}\b", rest):
            line = rest
    return line


def _start(table: list[Row]) -> int | None:
    """The first row of data. A faulty one must not be mistaken for a title."""
    for index, (_, cells) in enumerate(table):
        placed = [i for i, cell in enumerate(cells) if _is_place(cell)]
        if placed and any(map(_WORD.fullmatch, cells)):
            for above in reversed(range(index)):
                names = list(map(heading, filter(None, table[above][1])))
                if len(names) > 1 and WORD_HEADINGS.intersection(names):
                    return above + 1
            firsts = column(table[:index], placed[0])
            return next((i for i, (_, cell) in enumerate(firsts) if _is_place(cell)), index)
    return None


def _is_place(cell: str) -> bool:
    return bool(_DATE.fullmatch(cell) or _NUMBER.fullmatch(cell))


def _answers(names: list[str], table: list[Row]) -> dict[int, str]:
    width = max(len(cells) for _, cells in table)
    columns = [column(table, index) for index in range(width)]
    names = (names + [""] * width)[:width] if names else []

    def pick(shape: re.Pattern[str], named: Callable[[str], object]) -> list[tuple[bool, Column]]:
        """The columns of a shape, and whether each is named for it. The most varied is first."""
        found = []
        for index, cells in enumerate(columns):
            if fits := {cell for _, cell in cells if shape.fullmatch(cell)}:
                found.append((bool(names and named(names[index])), len(fits), -index, cells))
        return [(is_named, cells) for is_named, *_, cells in sorted(found, reverse=True)]

    words = pick(_WORD, WORD_HEADINGS.__contains__)
    dates = pick(_DATE, lambda name: "date" in name)
    counts = pick(_NUMBER, _NUMBER_HEADING.search)
    if not words or not (dates or counts):
        raise BadLine(table[0][0], "expected a five-letter word and a date or a puzzle number")
    # Any other numbers, such as the NYT's "id" or a count of rows, are not puzzle numbers.
    trusted = counts and (counts[0][0] or (len(counts) == 1 and not names))
    if not dates and not trusted:
        raise BadLine(table[0][0], 'no column is clearly the puzzle; name it "number"')
    blank = [(line, "") for line, _ in table]
    numbers = [_number(*cell) for cell in (counts[0][1] if trusted else blank)]

    answers: dict[int, str] = {}
    puzzles = _puzzles(dates[0][1] if dates else blank, numbers)
    for (line, word), number in zip(words[0][1], puzzles, strict=True):
        if not _WORD.fullmatch(word):
            raise BadLine(line, f"{quote(word)} is not a five-letter word")
        if (other := answers.setdefault(number, word.lower())) != word.lower():
            raise BadLine(line, f"{day_of(number)} has both {other.upper()} and {word.upper()}")
    return answers


def _number(line: int, cell: str) -> int | None:
    if found := _NUMBER.fullmatch(cell):
        return int(re.sub(r"\D", "", found[1]))
    if cell:
        raise BadLine(line, f"{quote(cell)} is not a puzzle number")
    return None


def _puzzles(dates: Column, numbers: list[int | None]) -> list[int]:
    """The whole file decides whether days or months come first."""
    readings, faults = [], []
    for day_first in True, False:
        try:
            pairs = zip(dates, numbers, strict=True)
            readings.append([_puzzle(*cell, number, day_first) for cell, number in pairs])
        except BadLine as fault:
            faults.append(fault)
    if not readings:
        raise max(faults, key=lambda fault: fault.line)
    for (line, cell), one, other in zip(dates, readings[0], readings[-1], strict=True):
        if one != other:
            either = f"{day_of(one)} or {day_of(other)}"
            raise BadLine(line, f"{quote(cell)} is ambiguous: {either}; write dates as YYYY-MM-DD")
    return readings[0]


def _puzzle(line: int, cell: str, number: int | None, day_first: bool) -> int:
    if not cell and number is not None:
        return number
    try:
        day = _day(cell, day_first)
    except ValueError:
        raise BadLine(line, f"{quote(cell)} is not a date") from None
    if day < FIRST_DAY:
        raise BadLine(line, f"{day} is before the first puzzle, on {FIRST_DAY}")
    if number not in (None, number_of(day)):
        raise BadLine(line, f"{day} is puzzle {number_of(day)}, not {number}")
    return number_of(day)


def _day(cell: str, day_first: bool) -> date:
    if not (found := _DATE.fullmatch(cell)):
        raise ValueError
    first, *rest = (int(part) for part in found.groups() if part)
    if not rest:
        return day_of(first - _SPREADSHEET_FIRST_DAY)
    if first > 999:
        return date(first, rest[0], rest[1])
    day, month = (first, rest[0]) if day_first else (rest[0], first)
    return date(rest[1] + 2000 * (rest[1] < 100), month, day)
