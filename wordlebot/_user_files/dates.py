"""Reads dates and puzzle numbers in their many forms, to find the puzzle of each table row."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date

from wordlebot._daily.calendar import FIRST_DAY, day_of, puzzle_on
from wordlebot._messages import quote
from wordlebot._user_files.tables import BadFile, BadLine, Column, at_least_half, find_by_heading

# This placeholder is used as the answer of a row that has no words, such as a date and a score.
NO_WORD = "?"

_DATE_ORDERS = ("day/month/year", "month/day/year", "year/month/day")
_DATE_HEADINGS = ("date|print date|day",)
_NUMBER_HEADINGS = ("days since launch|(puzzle|wordle|game)( .*)?", "number|num|no|nr|days?")

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_WEEKDAY = r"(?:(?:mon|tue|wed|thu|fri|sat|sun)(?:s|r|rs|n?e?s?day|rsday|urday)?\b\.?,? +)?"
_MONTH = rf"(?P<month>{'|'.join(_MONTHS)})(?:r?uary|ch|il|e|y|ust|t|t?ember|ober)?\.?"
_DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th|\.)?"
_YEAR = r"(?P<year>(?:20)?\d\d)(?![-/\d]|\.\d)"
_SPELLED_DATES = (
    # The month-first pattern is tried first. Otherwise the puzzle number 99 in "99 Sep 26 2021"
    # would be read as a day of the month.
    rf"{_MONTH}[- ]+{_DAY}[- ,]+(?=20\d\d){_YEAR}",
    rf"{_DAY}[- /]+(?:of )?{_MONTH}[- /,]+{_YEAR}",
    rf"(?P<year>20\d\d)[-/]{_MONTH}[-/]{_DAY}",
    rf"{_MONTH}[- ]+{_DAY}[- ,]+{_YEAR}",
)
_TIME = r"(?<=\d),?[T ]\d\d?:\d\d(:\d\d(\.\d+)?)?(\s?[AP]M\b)?( ?(Z\b|UTC\b|[-+]\d\d:?\d\d))?"
# A heading such as "March 2026" is removed, since its month would be read as a five-letter answer.
_MONTH_TITLE = r"(?m)^[^\w\n]*(?:March|April) 20\d\d[^\w\n]*$"

_LAST_YEAR = 2059  # the last year that a two-digit year may stand for

_NUMERIC_DATE = re.compile(r"(\d{1,4})[-/.年](\d\d?)[-/.月](\d{1,4})[.日]?|(20\d\d)(\d\d)(\d\d)")
_SPREADSHEET_DATE = re.compile(r"([45]\d{4})(?:\.\d+)?")  # a spreadsheet's serial number for a date
_SPREADSHEET_FIRST_DAY = 44366  # the serial number of the day of the first puzzle
# If the NYT changed a puzzle's answer during the day, lists of past answers write 325a and 325b.
_PUZZLE_NUMBER = re.compile(
    r"(?:wordle|puzzle|day|no\.?)? ?#?(\d[,.'\s]\d{3}|\d{1,4})(?:[.,]0+|[.ab])?", re.IGNORECASE
)


def with_iso_dates(text: str) -> str:
    """Rewrite dates such as "Sep 26, 2021" as YYYY-MM-DD, and remove times of day.

    Otherwise the spaces and commas in a date would split it into several cells.
    """

    def to_iso(found: re.Match[str]) -> str:
        if not _is_year(found):
            return found[0]
        return f"20{found['year'][-2:]}-{_month_number(found['month']):0>2}-{found['day']:0>2}"

    for pattern in _SPELLED_DATES:
        text = re.sub(rf"(?<![-/.\w]){_WEEKDAY}{pattern}", to_iso, text, flags=re.IGNORECASE)
    text = re.sub(_TIME, "", text, flags=re.IGNORECASE)
    text = re.sub(r"(?i)(wordle |#)(\d),(\d{3})\b", r"\1\2\3", text)
    return re.sub(_MONTH_TITLE, "", text)


def without_partial_dates(text: str) -> str:
    return "\n".join(map(_remove_partial_date, text.split("\n")))


def _is_year(found: re.Match[str]) -> bool:
    """Tell whether the last number of a matched date is really its year.

    It may instead be a puzzle number in the next cell of a CSV row, like the 99 in "Sep. 26,99".
    """
    if len(found["year"]) > 2 or "," not in found[0][-4:]:
        return True
    day = day_of(int(found["year"]))
    is_number = (str(day.month), day.day) == (_month_number(found["month"]), int(found["day"]))
    return FIRST_DAY.year <= 2000 + int(found["year"]) <= _LAST_YEAR and not is_number


def _remove_partial_date(line: str) -> str:
    """Remove a date with no year, such as "December 19", from a line.

    Otherwise its 19 would be read as a puzzle number. The date is kept if the line has no other
    five-letter word, since "March 19" may then mean that MARCH was the answer of puzzle 19.
    """
    for pattern in rf"{_DAY} {_MONTH}", rf"{_MONTH} {_DAY}":
        rest = re.sub(rf"(?i)(?<![-/.#\w]){_WEEKDAY}{pattern}(?![-/\w])", "", line)
        if re.search(r"\b[A-Za-z]{5}\b", rest):
            line = rest
    return line


def _month_number(text: str) -> str:
    """Convert a month's name to its number, such as "Sep" to "9". Return other text unchanged."""
    found = re.fullmatch(_MONTH, text.casefold())
    return str(_MONTHS.index(found["month"]) + 1) if found else text


def join_date_columns(table: list[Column]) -> list[Column]:
    """Replace separate year, month and day columns with a single column of full dates."""
    by_heading = {column.heading: column for column in table}
    month, day = by_heading.get("month"), by_heading.get("day")
    # Join the columns only if "day" holds days of the month, which have at most two characters. A
    # column with that heading may instead hold weekdays, full dates or puzzle numbers.
    if not month or not day or any(len(text) > 2 for text in day.values):
        return table
    others = [column for column in table if column not in (month, day)]
    if not (year := by_heading.get("year")):
        # With no year, drop the month and day columns, or the day would be read as a puzzle number.
        return others
    cells = [
        f"{'20' + y if len(y) == 2 else y}-{_month_number(m)}-{d}".strip("-")
        for y, m, d in zip(year.cells, month.cells, day.cells, strict=True)
    ]
    whole = replace(year, title=f"{year.title}-{month.title}-{day.title}", cells=cells)
    return [whole if column is year else column for column in others]


def is_date(text: str) -> bool:
    return bool(_NUMERIC_DATE.fullmatch(text) or _SPREADSHEET_DATE.fullmatch(text))


def is_real_date(text: str) -> bool:
    """Tell whether a text can be read as a valid date, no earlier than the first puzzle."""
    for order in _DATE_ORDERS:
        with suppress(BadLine):
            return _parse_puzzle(0, text, order) >= 0
    return False


def is_puzzle_number(text: str) -> bool:
    return bool(_PUZZLE_NUMBER.fullmatch(text))


def read_puzzle_number(text: str) -> int | None:
    """Read a number such as "1349", "#1,349" or "Wordle 1349", or return None for other text."""
    found = _PUZZLE_NUMBER.fullmatch(text)
    return int(re.sub(r"\D", "", found[1])) if found else None


def names_a_puzzle(text: str) -> bool:
    return is_date(text) or is_puzzle_number(text)


def _parse_puzzle(line: int, text: str, order: str | None) -> int:
    """Return the puzzle number that a cell gives, either directly or as a date.

    If `order` is None, the cell is read as a puzzle number. Otherwise it is read as a date in that
    order, such as "day/month/year".
    """
    if order is None:
        if (number := read_puzzle_number(text)) is None:
            raise BadLine(line, f"{quote(text)} is not a puzzle number")
        return number
    try:
        day = _parse_date(text, order)
    except ValueError:
        raise BadLine(line, f"{quote(text)} is not a date") from None
    if day < FIRST_DAY:
        raise BadLine(line, f"{day} is before the first puzzle, on {FIRST_DAY}")
    return puzzle_on(day)


def _parse_date(text: str, order: str) -> date:
    if found := _SPREADSHEET_DATE.fullmatch(text):
        return day_of(int(found[1]) - _SPREADSHEET_FIRST_DAY)
    if not (found := _NUMERIC_DATE.fullmatch(text)):
        raise ValueError(text)
    values = [int(part) for part in found.groups() if part]
    names = ["year", "month", "day"] if values[0] > 999 else order.split("/")
    parts = dict(zip(names, values, strict=True))
    year = parts["year"] + 2000 if parts["year"] < 100 else parts["year"]
    return date(year, parts["month"], parts["day"])


# Choosing among the ways to read a table's dates and numbers


@dataclass(frozen=True)
class Interpretation:
    """One way to find each row's puzzle: by reading a certain column as numbers or as dates."""

    column: Column
    date_order: str | None  # such as "day/month/year", or None if read as puzzle numbers
    puzzles: dict[int, int]  # the puzzle number for each row index, omitting incomplete rows

    def compare(self, other: "Interpretation") -> list[bool]:
        """For each row that both interpretations cover, tell whether they give the same puzzle."""
        theirs = other.puzzles
        return [theirs[row] == puzzle for row, puzzle in self.puzzles.items() if row in theirs]

    def differing_rows(self, other: "Interpretation") -> list[int]:
        theirs = other.puzzles
        return [row for row, puzzle in self.puzzles.items() if theirs.get(row, puzzle) != puzzle]


def date_columns(table: list[Column]) -> list[Column]:
    return [column for column in table if column.is_mostly(is_date)]


def number_columns(table: list[Column]) -> list[Column]:
    return [column for column in table if column.is_mostly(is_puzzle_number)]


def find_interpretations(table: list[Column], words: list[str]) -> list[Interpretation]:
    """Return every valid way to read one of the columns as dates or as puzzle numbers.

    `words` holds each row's answer. A row whose answer is "" is ignored.
    """
    dates, date_faults = _try_orders(date_columns(table), _DATE_ORDERS, words)
    numbers, number_faults = _try_orders(number_columns(table), [None], words)
    if date_faults and not dates:
        # The dates failed to parse in every order (day first, month first and year first). Report
        # the error from the order that got furthest down the file, as that order is probably right.
        raise max(date_faults, key=lambda fault: fault.line)
    if dates or numbers:
        return dates + numbers
    if number_faults:
        raise number_faults[0]
    raise BadFile("has no column of full dates or puzzle numbers")


def _try_orders(
    table: list[Column], orders: Sequence[str | None], words: list[str]
) -> tuple[list[Interpretation], list[BadLine]]:
    found = []
    faults = []
    for column in table:
        for order in orders:
            try:
                puzzles = {
                    row: _parse_puzzle(line, text, order)
                    for row, (line, text) in enumerate(zip(column.lines, column.cells, strict=True))
                    if text and words[row]
                }
                found.append(Interpretation(column, order, puzzles))
            except BadLine as fault:
                faults.append(fault)
    return found, faults


def choose_interpretation(
    options: list[Interpretation],
    words: list[str],
    known: Mapping[int, str],
    today: date,
    advice: str | None,
) -> Interpretation:
    """Choose the best-supported way to read a table's dates or puzzle numbers.

    An error is raised if two equally good ways give different puzzles. `advice` is the part of that
    error that tells the user how to choose a column. It is None if the user has chosen one.
    """
    numbers = [option for option in options if not option.date_order]
    # Tomorrow's puzzle does not count as a future one, as it is already out in some time zones.
    tomorrow = puzzle_on(today) + 1

    def compare_with_known(option: Interpretation) -> list[bool]:
        pairs = ((known.get(puzzle), words[row]) for row, puzzle in option.puzzles.items())
        return [answer == word for answer, word in pairs if answer and word != NO_WORD]

    def merit(option: Interpretation) -> tuple[bool, bool, int, bool]:
        """Return a sort key that is highest for the interpretation most likely to be right.

        The criteria, with the most important first, are:

        1. At least half of the rows that can be checked agree with the known answers.
        2. The column holds dates, and not puzzle numbers.
        3. More rows agree with the known answers, or with a column of puzzle numbers.
        4. No puzzle is in the future, and the known answers do not contradict most checked rows.
        """
        checks = compare_with_known(option)
        is_confirmed = at_least_half(checks)
        is_contradicted = bool(checks) and not is_confirmed
        is_past = all(puzzle <= tomorrow for puzzle in option.puzzles.values())
        # Day-first and month-first readings can both be confirmed, since a date such as 02/02 is
        # the same either way. The number of rows that agree breaks the tie.
        matches = sum(checks)
        if option.date_order:
            matches += sum(sum(option.compare(beside)) for beside in numbers)
        return is_confirmed, bool(option.date_order), matches, is_past and not is_contradicted

    highest = max(map(merit, options))
    best = [option for option in options if merit(option) == highest]
    if best[0].date_order:
        return _choose_among_dates(best, advice)
    if advice is None or at_least_half(compare_with_known(best[0])):
        return best[0]
    return _choose_among_numbers(numbers, advice)


def _choose_among_dates(options: list[Interpretation], advice: str | None) -> Interpretation:
    headed = find_by_heading([option.column for option in options], _DATE_HEADINGS)
    first, *others = [option for option in options if option.column in headed] or options
    for other in others:
        if rows := first.differing_rows(other):
            if other.column is not first.column:
                labels = f"{first.column.label} or {other.column.label}"
                raise BadFile(f"may have its dates in column {labels}; {advice}")
            line = first.column.lines[rows[0]]
            text = first.column.cells[rows[0]]
            either = f"{day_of(first.puzzles[rows[0]])} or {day_of(other.puzzles[rows[0]])}"
            raise BadLine(line, f"{quote(text)} is ambiguous: {either}; write it as YYYY-MM-DD")
    return first


def _choose_among_numbers(options: list[Interpretation], advice: str) -> Interpretation:
    """Choose the column of puzzle numbers by its heading.

    The numbers alone cannot show which column it is, as ids and row numbers look the same.
    """
    table = [option.column for option in options]
    if len(table) == 1 and not table[0].title:
        return options[0]
    headed = find_by_heading(table, _NUMBER_HEADINGS) or [c for c in table if "#" in c.title]
    if len(headed) != 1:
        raise BadFile(f"does not show which column is the puzzle; {advice}")
    return options[table.index(headed[0])]


def merge_numbers_into_dates(
    chosen: Interpretation, options: list[Interpretation]
) -> tuple[dict[int, int], dict[int, str]]:
    """Use a column of puzzle numbers to find the puzzles of the rows that have no date.

    Return two dicts keyed by row index. The first has each row's puzzle number. The second has an
    error message for each row whose date and number disagree.
    """
    for numbers in (option for option in options if chosen.date_order and not option.date_order):
        matches = chosen.compare(numbers)
        is_headed = any(map(numbers.column.heading_contains, _NUMBER_HEADINGS))
        if at_least_half(matches) or (not matches and is_headed):
            by_date, by_number = chosen.puzzles, numbers.puzzles
            return by_number | by_date, {
                row: f"{day_of(by_date[row])} is puzzle {by_date[row]}, not {by_number[row]}"
                for row in chosen.differing_rows(numbers)
            }
    return chosen.puzzles, {}
