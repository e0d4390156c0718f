"""The sheets of a workbook (.xlsx, .xls or .ods), as the text that a spreadsheet would export.

calamine gives a sheet one slot for each cell between its corners, and ends the whole process if
there is no room for them. One stray cell far from the others can ask for gigabytes. So the workbook
is opened in a process of its own, by `workbook_process.py`.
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
    """Return the text of each visible sheet that is not empty, by its name.

    Row N of a sheet is line N of its text. Together they may have two cells for each line allowed.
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
    """Say why the workbook's process failed, from what it wrote to its standard error."""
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
