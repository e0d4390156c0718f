"""A script that converts a workbook to text, in a process of its own in case it crashes.

`workbooks.py` runs this script. The four arguments are the limits on rows, columns, cells and
characters. The script reads the workbook from standard input, and writes a JSON object with either
`sheets` (the text of each sheet) or `fault` (an error message).
"""

import csv
import json
import sys
from contextlib import suppress
from datetime import datetime
from io import BytesIO, StringIO

from python_calamine import CalamineSheet, CalamineWorkbook, PasswordError, SheetVisibleEnum

_MOST_MEMORY = 600 * 10**6  # bytes; the largest workbook that we accept needs under half of this


class _OverLimit(Exception):
    """A workbook that is too large. The message names the limit."""


def _read_sheets(
    data: bytes, most_rows: int, most_columns: int, most_cells: int, most_characters: int
) -> dict[str, str]:
    workbook = CalamineWorkbook.from_filelike(BytesIO(data))
    texts = {}
    cells = 0
    for about in workbook.sheets_metadata:
        if about.visible != SheetVisibleEnum.Visible:
            continue
        sheet = workbook.get_sheet_by_name(about.name)
        if not sheet.end:
            continue
        cells += sheet.height * sheet.width
        if sheet.end[0] >= most_rows:
            raise _OverLimit(f"{most_rows:,} lines")
        if sheet.width > most_columns:
            raise _OverLimit(f"{most_columns:,} columns")
        if cells > most_cells:
            raise _OverLimit(f"{most_cells:,} cells")
        texts[about.name] = _write_sheet(sheet)
        if sum(map(len, texts.values())) > most_characters:
            raise _OverLimit(f"{most_characters:,} characters")
    return {name: text for name, text in texts.items() if text.strip()}


def _write_sheet(sheet: CalamineSheet) -> str:
    """Return a sheet as tab-separated text, in which row N of the sheet is line N."""
    text = StringIO()
    text.write("\n" * (sheet.start[0] if sheet.start else 0))
    writer = csv.writer(text, delimiter="\t", lineterminator="\n")
    for row in sheet.to_python():
        writer.writerow(map(_write_cell, row) if any(cell != "" for cell in row) else [])
    return text.getvalue()


def _write_cell(value: object) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, float):
        # A non-integer is written in scientific notation. Otherwise the parser that reads this text
        # could mistake 1.234 for 1234, since some countries separate thousands with a point.
        return str(int(value)) if value.is_integer() else f"{value:.17e}"
    if isinstance(value, datetime):
        return str(value.date())
    return " ".join(str(value).split())


def _limit_memory() -> None:
    """Limit this process's memory, so that opening a huge sheet fails at once.

    No limit is set on Windows.
    """
    if sys.platform != "win32":
        import resource

        # This fails if a lower limit is already set, or if the system cannot limit memory.
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_AS, (_MOST_MEMORY, _MOST_MEMORY))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))


def _reply() -> dict[str, object]:
    try:
        return {"sheets": _read_sheets(sys.stdin.buffer.read(), *map(int, sys.argv[1:]))}
    except _OverLimit as limit:
        return {"fault": f"is over the limit of {limit}"}
    except PasswordError:
        return {"fault": "has a password; save a copy without one"}


if __name__ == "__main__":
    _limit_memory()
    json.dump(_reply(), sys.stdout)
