"""Which puzzle each row of a table is, where its dates and numbers can be read several ways."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date

from wordlebot._daily.calendar import day_of, number_of
from wordlebot._errors import quote
from wordlebot._wordfiles.dates import ORDERS, is_date, is_puzzle_number, puzzle_of
from wordlebot._wordfiles.sheets import BadFile, BadLine, Cell, most
from wordlebot._wordfiles.tables import Column, best_headed, undecided

_DATES = ("date|print date|day",)
_NUMBERS = ("days since launch|(puzzle|wordle|game)( .*)?", "number|num|no|nr|days?")


@dataclass(frozen=True)
class Reading:
    """One way to tell which puzzle each row is."""

    column: Column
    order: str | None  # of the parts of a date; puzzle numbers have none
    puzzles: dict[int, int]  # by row; one with an empty cell has none


def dated_columns(table: list[Column]) -> list[Column]:
    return [column for column in table if most(map(is_date, column.filled))]


def numbered_columns(table: list[Column]) -> list[Column]:
    return [column for column in table if most(map(is_puzzle_number, column.filled))]


def all_readings(table: list[Column], words: list[str]) -> list[Reading]:
    """Every way in which a whole column reads as dates or as puzzle numbers."""
    dates, date_faults = _attempts(dated_columns(table), ORDERS, words)
    numbers, number_faults = _attempts(numbered_columns(table), [None], words)
    if date_faults and not dates:
        raise max(date_faults, key=lambda fault: fault.line)  # of the order that got furthest
    if dates or numbers:
        return dates + numbers
    if number_faults:
        raise number_faults[0]
    raise BadFile("has no column of full dates or puzzle numbers")


def _attempts(
    table: list[Column], orders: Sequence[str | None], words: list[str]
) -> tuple[list[Reading], list[BadLine]]:
    readings, faults = [], []
    for column in table:
        for order in orders:
            try:
                puzzles = {
                    row: puzzle_of(line, text, order)
                    for row, (line, text) in enumerate(column.cells)
                    if text and words[row]
                }
                readings.append(Reading(column, order, puzzles))
            except BadLine as fault:
                faults.append(fault)
    return readings, faults


def best_reading(
    readings: list[Reading], words: list[str], known: Mapping[int, str], is_chosen: bool
) -> Reading:
    """The reading with the most in its favour. A tie between different ones is refused."""
    numbers = [reading for reading in readings if not reading.order]
    tomorrow = number_of(date.today()) + 1  # which is today in some time zones

    def checks(reading: Reading) -> list[bool]:
        return [known[n] == words[row] for row, n in reading.puzzles.items() if n in known]

    def merit(reading: Reading) -> tuple[bool, bool, int, bool]:
        """What speaks for a reading, with the weightiest first."""
        checked = checks(reading)
        is_confirmed = most(checked)
        is_contradicted = bool(checked) and not is_confirmed
        is_past = all(puzzle <= tomorrow for puzzle in reading.puzzles.values())
        # A date such as 02/02 is right in either order, so every match counts.
        matches = sum(checked)
        if reading.order:
            matches += sum(sum(_agreement(reading, beside)) for beside in numbers)
        return is_confirmed, bool(reading.order), matches, is_past and not is_contradicted

    highest = max(map(merit, readings))
    best = [reading for reading in readings if merit(reading) == highest]
    if best[0].order:
        return _only_dates(best)
    return best[0] if is_chosen or most(checks(best[0])) else _only_numbers(numbers)


def _only_dates(readings: list[Reading]) -> Reading:
    headed = best_headed([reading.column for reading in readings], _DATES)
    first, *others = [reading for reading in readings if reading.column in headed] or readings
    for other in others:
        if difference := _first_difference(first, other):
            if other.column is not first.column:
                raise undecided([first.column, other.column], "dates", "--date-column")
            (line, text), one, another = difference
            either = f"{day_of(one)} or {day_of(another)}"
            raise BadLine(line, f"{quote(text)} is ambiguous: {either}; write it as YYYY-MM-DD")
    return first


def _only_numbers(readings: list[Reading]) -> Reading:
    """Other numbers, such as the NYT's "id" or a count of rows, are not puzzle numbers."""
    holders = [reading.column for reading in readings]
    if len(holders) == 1 and not holders[0].title:
        return readings[0]
    headed = best_headed(holders, _NUMBERS) or [c for c in holders if "#" in c.title]
    if len(headed) != 1:
        raise BadFile("does not show which column is the puzzle; choose with --date-column")
    return readings[holders.index(headed[0])]


def cross_checked(taken: Reading, readings: list[Reading]) -> dict[int, int]:
    """Puzzle numbers beside the dates must all agree with them, and stand in for missing ones."""
    for numbers in readings:
        if not taken.order or numbers.order:
            continue
        agreement = _agreement(taken, numbers)
        if most(agreement) or (not agreement and best_headed([numbers.column], _NUMBERS)):
            if difference := _first_difference(taken, numbers):
                (line, _), dated, numbered = difference
                raise BadLine(line, f"{day_of(dated)} is puzzle {dated}, not {numbered}")
            return numbers.puzzles | taken.puzzles
    return taken.puzzles


def agree(one: Reading, other: Reading) -> bool:
    return all(_agreement(one, other))


def _agreement(one: Reading, other: Reading) -> list[bool]:
    """Whether they give the same puzzle, for each row where both give one."""
    return [other.puzzles[row] == n for row, n in one.puzzles.items() if row in other.puzzles]


def _first_difference(one: Reading, other: Reading) -> tuple[Cell, int, int] | None:
    for row, puzzle in one.puzzles.items():
        if other.puzzles.get(row, puzzle) != puzzle:
            return one.column.cells[row], puzzle, other.puzzles[row]
    return None
