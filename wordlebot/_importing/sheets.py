"""Text as rows of cells, whether it is a list, a spreadsheet's export or JSON."""

import csv
import json
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from unicodedata import normalize

from wordlebot._errors import WordlebotError

Row = tuple[int, list[str]]  # a line number, and its cells
Column = list[tuple[int, str]]  # each cell with its line number

WORD_HEADINGS = frozenset(
    {"word", "words", "answer", "answers", "solution", "solutions", "term", "lemma", "token"}
    | {"palabra", "palavra", "parola", "mot", "wort", "woord", "słowo", "kelime", "слово"}
)

# In "#1689" and in a heading such as "#,word", the sign means "number". "#N/A" is a cell.
_COMMENT = re.compile(r'(^"?|[ \t])(#(?![\d,;|\t"]|[A-Z]+[/!?])|//|```).*', re.MULTILINE)
_SPACED_NUMBER = re.compile(r"[^,;|\t]*[^\W\d] +\d+(,\d+)+")
_SAMPLE = 200  # lines; enough to tell how a file is laid out


@dataclass
class BadLine(Exception):
    line: int
    cause: object


@contextmanager
def blaming(path: Path) -> Iterator[None]:
    """Names the file in the faults that are found while reading it."""
    try:
        yield
    except BadLine as fault:
        raise WordlebotError(f"{path}, line {fault.line}: {fault.cause}") from None


def rows(text: str) -> Iterator[Row]:
    """The rows that hold something. In JSON, each entry counts as a line."""
    text = re.sub(r'\A"?sep=."?', "", text)  # Excel's hint; the lines themselves say as much
    if any(sign in text for sign in ("#", "//", "```")):
        text = _COMMENT.sub("", text)
    if text.lstrip().startswith(("[", "{")):
        return _json_rows(text)
    lines = text.split("\n")
    mark = delimiter([line.strip(" ") for line in lines[:_SAMPLE] if line.strip()])
    return (
        (number, cells)
        for number, line in enumerate(lines, 1)
        if any(cells := _cells(number, line, mark))
    )


def delimiter(lines: list[str]) -> str:
    """The mark that most lines have. Commas come late, as they also stand inside numbers."""

    def most(found: Iterable[object]) -> bool:
        return 2 * sum(map(bool, found)) >= len(lines)

    for mark in "\t;|":
        if most(mark in line for line in lines):
            return mark
    if most("," in line and not _SPACED_NUMBER.fullmatch(line) for line in lines):
        return ","
    return " " if most(len(line.split()) > 1 for line in lines) else ""


def heading(cell: str) -> str:
    """The gist of a column's name: "Word_Count (raw)" is "word count"."""
    return " ".join(re.findall(r"[^\W_]+|#", cell.partition("(")[0].lower()))


def column(table: list[Row], index: int) -> Column:
    return [(line, cells[index] if index < len(cells) else "") for line, cells in table]


def _cells(number: int, line: str, mark: str) -> list[str]:
    if line.isalpha():
        return [line]
    if not any(map(str.isalnum, line)):
        return []  # a rule under a heading, or a spreadsheet's empty row
    if mark == " ":
        cells = re.split(r"[\s;|]+|,(?!\d)", line.strip())
    elif not mark:
        cells = re.split(r"[,;|\t]", line)
        # Among single words, "ad hoc" is one entry but "crane slate" is two.
        if len(set(map(len, line.split()))) == 1 == len(cells):
            cells = line.split()
    elif '"' not in line:
        cells = line.split(mark)
    else:
        try:
            cells = next(csv.reader([line], delimiter=mark, skipinitialspace=True))
        except csv.Error as error:
            raise BadLine(number, error) from None
    return [_unquoted(cell.strip()) for cell in cells]


def _unquoted(cell: str) -> str:
    quoted = len(cell) > 1 and cell[0] + cell[-1] in ('""', "''", "“”", "‘’")
    return cell[1:-1].strip() if quoted else cell


def _json_rows(text: str) -> Iterator[Row]:
    try:
        content = json.loads(text)
    except json.JSONDecodeError as error:
        raise BadLine(error.lineno, f"not valid JSON: {error.msg}") from None
    except (RecursionError, ValueError):
        raise BadLine(1, "this JSON is not a list of words") from None
    for number, entry in enumerate(_json_entries(content), 1):
        cells = entry if isinstance(entry, list) else [entry]
        if any(isinstance(cell, list | dict) for cell in cells):
            raise BadLine(number, "this JSON is nested too deeply to be a list of words")
        yield number, ["" if cell is None else _json_text(cell) for cell in cells]


def _json_entries(content: Any) -> list[Any]:
    if isinstance(content, dict):
        if any(key in WORD_HEADINGS and isinstance(value, str) for key, value in content.items()):
            return _json_entries([content])
        lists = [value for value in content.values() if isinstance(value, list)]
        if len(lists) > 1:
            raise BadLine(1, "this JSON holds several lists; put each in a file of its own")
        if lists:
            return _json_entries(lists[0])
        header = [["word", "weight"]] if any(map(str.isalpha, content)) else []
        return header + [list(pair) for pair in content.items()]
    if content and all(isinstance(entry, dict) for entry in content):
        keys = list({key: None for entry in content for key in entry})
        return [keys, *([entry.get(key) for key in keys] for entry in content)]
    return list(content)


def _json_text(cell: object) -> str:
    if isinstance(cell, float):
        return f"{cell:.17e}"  # which cannot be taken for thousands, as 1.234 can
    return f"<{cell}>" if isinstance(cell, bool) else normalize("NFC", str(cell).strip())
