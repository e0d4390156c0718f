"""The table in a file of past answers: without titles and marks, and with one answer to a row."""

import re
from dataclasses import replace

from wordlebot._importing.columns import WORD_HEADINGS, Column, Columns, columns_of, heading
from wordlebot._importing.dates import is_date, is_puzzle_number, month_number, puzzle_numbered
from wordlebot._importing.sheets import SAMPLE, BadFile, Row, Sheet

_MARKS = " ()[]:@*†‡^!"  # around a cell, or after it to point to a footnote
_ANSWER = re.compile(r"[a-zA-Z]{5}")
_HEADINGS = WORD_HEADINGS | {"date", "number", "wordle"}


def is_answer(text: str) -> bool:
    return bool(_ANSWER.fullmatch(text))


def has_answers(sheet: Sheet) -> bool:
    return any(_is_entry(cells) for _, cells in _unmarked(sheet.rows[:SAMPLE]))


def dated_table(sheet: Sheet, columns: Columns) -> list[Column]:
    rows = _unmarked(sheet.rows)
    first = next((index for index, (_, cells) in enumerate(rows) if _is_entry(cells)), None)
    if first is None:
        if len(rows) == 1 and _is_header(rows[0][1], _HEADINGS):
            raise BadFile("has a header but no rows under it")
        raise BadFile("has no row with a five-letter word and a full date or number")
    header = list(sheet.header)
    if not header:
        header, rows = _split_header(rows, first, columns)
    header, rows = _one_to_a_row(header, rows)
    return _with_whole_dates(columns_of(header, rows))


def _unmarked(rows: list[Row]) -> list[Row]:
    return [(line, [cell.strip(_MARKS) for cell in cells]) for line, cells in rows]


def _is_entry(cells: list[str]) -> bool:
    return any(map(is_answer, cells)) and any(map(_is_place, cells))


def _is_place(text: str) -> bool:
    return is_date(text) or is_puzzle_number(text)


def _is_header(cells: list[str], headings: frozenset[str]) -> bool:
    names = [heading(cell) for cell in cells if cell]
    return len(names) > 1 and not headings.isdisjoint(names) and not any(map(_is_place, cells))


def _split_header(rows: list[Row], first: int, columns: Columns) -> tuple[list[str], list[Row]]:
    """A faulty row above the first good one must not be mistaken for a title."""
    asked = {heading(name) for name in (columns.words, columns.dates) if name}
    for index in reversed(range(first)):
        if _is_header(rows[index][1], _HEADINGS | asked):
            return rows[index][1], rows[index + 1 :]
    place = next(index for index, cell in enumerate(rows[first][1]) if _is_place(cell))
    start = next(i for i, (_, cells) in enumerate(rows) if any(map(_is_place, cells[place:][:1])))
    above = rows[start - 1][1] if start else []
    is_as_wide = sum(map(bool, above)) > 1 and len(above) >= len(rows[first][1])
    return above if is_as_wide and not any(map(_is_place, above)) else [], rows[start:]


def _one_to_a_row(header: list[str], rows: list[Row]) -> tuple[list[str], list[Row]]:
    """Cuts up rows such as "date word date word", as a page set in columns has them."""
    width = min(_period(cells) for _, cells in rows if _is_entry(cells))
    if header and header[:width] != header[width : 2 * width]:
        return header, rows
    if not any(_is_entry(cells[width:]) for _, cells in rows):
        return header, rows
    parts = [
        (line, cells[start : start + width])
        for line, cells in rows
        for start in range(0, len(cells), width)
        if any(cells[start : start + width])
    ]
    entries = [cells for _, cells in parts if _is_entry(cells)]
    if all(any(map(is_date, cells)) for cells in entries) or _are_one_run(entries):
        return header[:width], parts
    return header, rows


def _period(cells: list[str]) -> int:
    """After how many cells the row starts over with another answer. If it never does, its width."""
    kinds = [(is_date(cell), is_puzzle_number(cell), is_answer(cell)) for cell in cells[:SAMPLE]]
    for width in range(2, len(kinds)):
        repeated = _is_entry(cells[:width]) and _is_entry(cells[width:])
        if repeated and all(a == b for a, b in zip(kinds, kinds[width:], strict=False)):
            return width
    return len(cells)


def _are_one_run(entries: list[list[str]]) -> bool:
    """Puzzle numbers lie close together, as a number and a count of tries do not."""
    numbers = [
        puzzle_numbered(0, cell) for cells in entries for cell in cells if is_puzzle_number(cell)
    ]
    return bool(numbers) and max(numbers) < min(numbers) + max(2 * len(numbers), min(numbers))


def _with_whole_dates(table: list[Column]) -> list[Column]:
    """Joins columns for the year, month and day into one, in the place of the year's."""
    headed = {column.heading: column for column in table}
    if not {"month", "day"} <= headed.keys() or any(map(is_date, headed["day"].filled)):
        return table
    month, day = headed["month"], headed["day"]
    if "year" not in headed:
        return [column for column in table if column not in (month, day)]
    year = headed["year"]
    cells = [
        (line, f"{'20' * (len(y) == 2)}{y}-{month_number(m)}-{d}" if y or m or d else "")
        for (line, y), (_, m), (_, d) in zip(year.cells, month.cells, day.cells, strict=True)
    ]
    if not any(is_date(text) for _, text in cells):  # the day may be a weekday, or a count
        return [column for column in table if column not in (year, month)]
    whole = replace(year, title=f"{year.title}-{month.title}-{day.title}", cells=cells)
    return [whole if c is year else c for c in table if c not in (month, day)]
