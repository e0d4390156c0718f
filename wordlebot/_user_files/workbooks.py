"""Reads the sheets of a workbook (.xlsx, .xls or .ods) as tab-separated text.

The calamine library allocates memory for the whole rectangle around a sheet's filled cells, and
aborts the process if that fails. One stray cell far from the others can make it ask for gigabytes.
For that reason `workbook_process.py` opens the workbook in a separate process.
"""

import json
import re
import subprocess
import sys
import zipfile
from io import BytesIO
from pathlib import Path

from wordlebot._user_files.tables import MOST_COLUMNS, BadFile
from wordlebot._user_files.text import MAX_BYTES, MAX_MEGABYTES

_DAMAGED = "is damaged, or is no workbook; a table may be .xlsx, .xls, .ods or text"


def read_sheets(data: bytes, most_lines: int) -> dict[str, str]:
    """Return a mapping from each sheet's name to its text, skipping hidden and empty sheets.

    Row N of a sheet is line N of its text. A workbook is refused if a sheet has more than
    `most_lines` rows, or if all the sheets together have more than `2 * most_lines` cells.
    """
    _check_unpacked_size(data)
    limits = most_lines, MOST_COLUMNS, 2 * most_lines, MAX_BYTES
    script = Path(__file__).with_name("workbook_process.py")
    # -P keeps the script's folder off the import path.
    command = [sys.executable, "-P", str(script), *map(str, limits)]
    process = subprocess.run(command, input=data, capture_output=True, check=False)
    if process.returncode:
        raise BadFile(_explain_failure(process.stderr))
    reply = json.loads(process.stdout)
    if "fault" in reply:
        raise BadFile(reply["fault"])
    if not reply["sheets"]:
        raise BadFile("is empty")
    return dict(reply["sheets"])


def _explain_failure(errors: bytes) -> str:
    """Turn the standard error of a failed `workbook_process.py` into a message for the user."""
    if re.search(rb"(?i)memory ?(allocation|error)|cell limit", errors):
        return "has cells so far apart, or so many, that it is over the limit of a table"
    if re.search(rb"ImportError|ModuleNotFoundError", errors):
        return "cannot be opened, as python-calamine does not load here; save it as .csv"
    return _DAMAGED


def _check_unpacked_size(data: bytes) -> None:
    if not data.startswith(b"PK"):  # an .xls file is not a zip
        return
    try:
        with zipfile.ZipFile(BytesIO(data)) as archive:
            size = sum(member.file_size for member in archive.infolist())
    except (zipfile.BadZipFile, ValueError, NotImplementedError):
        raise BadFile(_DAMAGED) from None
    if size > MAX_BYTES:
        raise BadFile(f"unpacks to over the limit of {MAX_MEGABYTES} MB")
