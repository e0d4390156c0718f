"""The table in a file of past answers: without titles and marks, and with whole dates."""

import re
from dataclasses import replace

from wordlebot._wordfiles.dates import is_date, is_puzzle_number, month_number
from wordlebot._wordfiles.sheets import SAMPLE, BadFile, Row, Sheet
from wordlebot._wordfiles.tables import WORD_HEADINGS, Column, columns_of, heading

_MARKS = " ()[]:@*†‡^!"  # around a cell, or after it to point to a footnote
_ANSWER = re.compile(r"[a-zA-Z]{5}")
_HEADINGS = WORD_HEADINGS | {"date", "number", "wordle"}


def is_answer(text: str) -> bool:
    return bool(_ANSWER.fullmatch(text))


def has_answers(sheet: Sheet) -> bool:
    return any(_is_entry(cells) for _, cells in _unmarked(sheet.rows[:SAMPLE]))


def dated_table(sheet: Sheet) -> list[Column]:
    rows = _unmarked(sheet.rows)
    first = next((index for index, (_, cells) in enumerate(rows) if _is_entry(cells)), None)
    if first is None:
        if len(rows) == 1 and _is_header(rows[0][1]):
            raise BadFile("has a header but no rows under it")
        raise BadFile("has no row with a five-letter word and a full date or number")
    header = list(sheet.header)
    if not header:
        header, rows = _split_header(rows, first)
    return _with_whole_dates(columns_of(header, rows))


def _unmarked(rows: list[Row]) -> list[Row]:
    return [(line, [cell.strip(_MARKS) for cell in cells]) for line, cells in rows]


def _is_entry(cells: list[str]) -> bool:
    return any(map(is_answer, cells)) and any(map(is_place, cells))


def is_place(text: str) -> bool:
    return is_date(text) or is_puzzle_number(text)


def _is_header(cells: list[str]) -> bool:
    return _are_titles(cells) and not _HEADINGS.isdisjoint(map(heading, cells))


def _are_titles(cells: list[str]) -> bool:
    return sum(map(bool, cells)) > 1 and not any(map(is_place, cells))


def _split_header(rows: list[Row], first: int) -> tuple[list[str], list[Row]]:
    """A faulty row above the first good one must not be mistaken for a title."""
    for index in reversed(range(first)):
        if _is_header(rows[index][1]):
            return rows[index][1], rows[index + 1 :]
    _, entry = rows[first]
    place = next(index for index, cell in enumerate(entry) if is_place(cell))
    while first and any(map(is_place, rows[first - 1][1][place : place + 1])):
        first -= 1
    # In any language, a header is as wide as the rows under it.
    above = rows[first - 1][1] if first else []
    is_header = len(above) >= len(entry) and _are_titles(above)
    return above if is_header else [], rows[first:]


def _with_whole_dates(table: list[Column]) -> list[Column]:
    """Joins columns for the year, month and day into one, in the place of the year's."""
    headed = {column.heading: column for column in table}
    month, day = headed.get("month"), headed.get("day")
    # The day may also be a weekday, a whole date or a puzzle number.
    if not month or not day or any(len(text) > 2 for text in day.filled):
        return table
    others = [column for column in table if column not in (month, day)]
    if not (year := headed.get("year")):
        return others  # so that the day of the month is not taken for a puzzle number
    cells = [
        (line, f"{'20' + y if len(y) == 2 else y}-{month_number(m)}-{d}".strip("-"))
        for (line, y), (_, m), (_, d) in zip(year.cells, month.cells, day.cells, strict=True)
    ]
    whole = replace(year, title=f"{year.title}-{month.title}-{day.title}", cells=cells)
    return [whole if column is year else column for column in others]
