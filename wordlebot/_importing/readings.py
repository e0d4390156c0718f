"""Which puzzle each row of a table is, where its dates and numbers can be read several ways."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date

from wordlebot._daily.calendar import day_of, number_of
from wordlebot._errors import quote
from wordlebot._importing.columns import Column, best_headed, only, varied
from wordlebot._importing.dated_rows import is_answer
from wordlebot._importing.dates import (
    ORDERS,
    is_date,
    is_puzzle_number,
    puzzle_dated,
    puzzle_numbered,
)
from wordlebot._importing.sheets import BadFile, BadLine, most

_DATES = ("date|print date|day",)
_NUMBERS = ("days since launch|(puzzle|wordle|game)( .*)?", "number|num|no|nr|days?")


@dataclass(frozen=True)
class Reading:
    """One way to tell which puzzle each row is. A row with an empty cell has none."""

    column: Column
    order: str | None  # of the parts of a date; puzzle numbers have none
    puzzles: list[int | None]


def all_readings(table: list[Column], words: list[Column]) -> list[Reading]:
    """Every way in which a whole column reads as dates or as puzzle numbers."""
    answered = [
        any(is_answer(text) for _, text in row)
        for row in zip(*(c.cells for c in words), strict=True)
    ]
    readings, faults = [], []
    for column in table:
        if most(map(is_date, column.filled)):
            orders: tuple[str | None, ...] = ORDERS
        elif most(map(is_puzzle_number, column.filled)):
            orders = (None,)
        else:
            continue
        for order in orders:
            try:
                cells = zip(column.cells, answered, strict=True)
                puzzles = [_puzzle(*cell, order, needed) for cell, needed in cells]
                readings.append(Reading(column, order, puzzles))
            except BadLine as fault:
                faults.append((bool(order), fault))
    faulty_dates = [fault for of_dates, fault in faults if of_dates]
    if faulty_dates and not any(reading.order for reading in readings):
        raise max(faulty_dates, key=lambda fault: fault.line)  # of the order that got furthest
    if not readings:
        raise faults[0][1] if faults else BadFile("has no column of full dates or puzzle numbers")
    return readings


def _puzzle(line: int, text: str, order: str | None, has_answer: bool) -> int | None:
    if not text or not (has_answer or is_date(text) or is_puzzle_number(text)):
        return None
    return puzzle_dated(line, text, order) if order else puzzle_numbered(line, text)


def verdict(reading: Reading, words: Column, known: Mapping[int, str]) -> int:
    """1 if the known answers mostly confirm the reading, -1 if not, and 0 if they do not reach."""
    pairs = zip(reading.puzzles, words.cells, strict=True)
    checks = [known[n] == word.lower() for n, (_, word) in pairs if n is not None and n in known]
    return (1 if most(checks) else -1) if checks else 0


def best_reading(
    readings: list[Reading], words: Column, known: Mapping[int, str], is_chosen: bool
) -> Reading:
    confirmed = [reading for reading in readings if verdict(reading, words, known) > 0]
    rivals = confirmed or readings
    dated = [reading for reading in rivals if reading.order]
    numbered = [reading for reading in readings if not reading.order]
    if not dated:
        return _best_numbers(rivals, is_sure=is_chosen or bool(confirmed))

    # A date such as 02/02 is right in either order, so only the most matches will do.
    support = [_matches(reading, numbered, words, known) for reading in dated]
    backed = any(agree(reading, numbers) for reading in dated for numbers in numbered)
    if confirmed or backed:
        dated = [r for r, matches in zip(dated, support, strict=True) if matches == max(support)]
    holders = list(dict.fromkeys(reading.column for reading in dated))
    holders = best_headed(holders, _DATES) or holders
    distinct = {tuple(column.filled): column for column in reversed(holders)}
    holders = [column for column in holders if column in distinct.values()]
    column = only(holders[:1] if confirmed or backed else varied(holders), "dates", "--date-column")
    return _best_order([reading for reading in dated if reading.column is column], words, known)


def _matches(
    dates: Reading, numbered: list[Reading], words: Column, known: Mapping[int, str]
) -> int:
    """How many of its rows a known answer, or a puzzle number beside the date, bears out."""
    rows = zip(dates.puzzles, words.cells, *(numbers.puzzles for numbers in numbered), strict=True)
    return sum(
        puzzle is not None and (puzzle in beside or known.get(puzzle) == word.lower())
        for puzzle, (_, word), *beside in rows
    )


def _best_numbers(readings: list[Reading], is_sure: bool) -> Reading:
    """Other numbers, such as the NYT's "id" or a count of rows, are not puzzle numbers."""
    holders = [reading.column for reading in readings]
    headed = best_headed(holders, _NUMBERS) or [c for c in holders if "#" in c.title]
    if not (is_sure or headed or (len(holders) == 1 and not holders[0].title)):
        raise BadFile("does not show which column is the puzzle; choose with --date-column")
    column = only(holders[:1] if is_sure else headed or holders, "puzzles", "--date-column")
    return readings[holders.index(column)]


def _best_order(readings: list[Reading], words: Column, known: Mapping[int, str]) -> Reading:
    """The whole file decides which of day, month and year comes first."""

    def reach(reading: Reading) -> range:
        puzzles = [puzzle for puzzle in reading.puzzles if puzzle is not None] or [0]
        return range(min(puzzles), max(puzzles) + 1)

    tomorrow = number_of(date.today()) + 1  # which is today in some time zones
    possible = [r for r in readings if reach(r)[-1] <= tomorrow and verdict(r, words, known) >= 0]
    first, *others = possible or readings
    for other in others:
        # The year seldom comes first in two digits, so it may not also scatter the answers.
        if other.order == ORDERS[-1] and len(reach(other)) > len(reach(first)):
            continue
        for (line, text), a, b in zip(
            first.column.cells, first.puzzles, other.puzzles, strict=True
        ):
            if a is not None and b is not None and a != b:
                either = f"{day_of(a)} or {day_of(b)}"
                raise BadLine(line, f"{quote(text)} is ambiguous: {either}; write it as YYYY-MM-DD")
    return first


def agree(dates: Reading, numbers: Reading) -> bool:
    pairs = zip(dates.puzzles, numbers.puzzles, strict=True)
    return most(one == other for one, other in pairs if None not in (one, other))


def cross_checked(
    dates: Reading, readings: list[Reading], words: Column, known: Mapping[int, str]
) -> list[int | None]:
    """Puzzle numbers beside the dates must all agree with them, and stand in for missing ones."""
    for numbers in readings:
        if numbers.order or not dates.order:
            continue
        rows = list(zip(dates.column.cells, dates.puzzles, numbers.puzzles, strict=True))
        both = [(line, a, b) for (line, _), a, b in rows if a is not None and b is not None]
        # One row cannot show whether its date is a day out or its number counts from 1.
        is_doubtful = len(both) == 1 and abs(both[0][1] - both[0][2]) == 1
        is_doubtful = is_doubtful and verdict(dates, words, known) <= 0
        may_be_puzzles = not numbers.column.title or best_headed([numbers.column], _NUMBERS)
        if agree(dates, numbers) or (may_be_puzzles and (is_doubtful or not both)):
            for line, dated, numbered in both:
                if dated != numbered:
                    raise BadLine(line, f"{day_of(dated)} is puzzle {dated}, not {numbered}")
            return [numbered if dated is None else dated for _, dated, numbered in rows]
    return dates.puzzles
