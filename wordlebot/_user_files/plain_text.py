"""Splits plain text into rows of cells. The text may be a simple list, CSV or Markdown."""

import csv
import re
from collections.abc import Iterable, Iterator

from wordlebot._user_files import tables
from wordlebot._user_files.tables import (
    BadLine,
    NumberedRow,
    Sheet,
    at_least_half,
)

# A comment starts with #, // or ```. But # does not start one where it means "number", as in
# "#1689" or "#,word", or in a spreadsheet's error value such as "#N/A".
_COMMENT_SIGN = r'(?:#(?![\d"]| *[,;|\t]|[A-Z]+[/!?])|//|```)'
_COMMENT = re.compile(rf"(?:^(?!#$)|[ \t]){_COMMENT_SIGN}.*", re.MULTILINE)
_COMMENT_LINE = re.compile(rf"^[ \t]*{_COMMENT_SIGN}.*", re.MULTILINE)
_QUOTED_CELL = r'(?<![^\s,;|])"(?:[^"]|"")*+"(?![^\s,;|])'
_QUOTE_PAIRS = ('""', "''", "“”", "‘’")
_SPACED_CELL = re.compile(r'"[^"]*"|:(?= )|(?:[^\s,;|:]|,(?=\d)|:(?! ))+')
# This matches a line such as "crane 1,250", whose comma is part of a number and separates no cells.
_SPACED_NUMBER = re.compile(r"[^,;|\t]*[^\W\d] +\d+(,\d+)+")
_MARKDOWN_RULE = re.compile(r"(?=.*\|)(?=.*-)[-|: ]+")
# This matches Markdown's bullets, and its bold, italics or code marks around a word.
_MARKED_WORD = re.compile(
    r"(?m)^[ \t]*[-*+•][ \t]+(?=\S)|(?<![^\s,;|])([*_`]{1,3})(\w+?)\1(?![^\s,;|])"
)
_MARKDOWN_LINK = re.compile(r"\[([^\[\]]*)\]\([^()]*\)")


def parse_plain_text(text: str) -> Sheet:
    # Excel allows a first line such as "sep=;". It is dropped, as the separator is detected below.
    text = re.sub(r'\A"?sep=."?', "", text)
    text = _remove_comments(text, _COMMENT_LINE)
    lines = _MARKED_WORD.sub(r"\2", text).split("\n")
    if any(map(_MARKDOWN_RULE.fullmatch, lines[1 : tables.SAMPLE_ROWS])):
        return _parse_markdown(lines)
    if delimiter := find_delimiter(lines[: tables.SAMPLE_ROWS]):
        rows = _split_csv(lines, delimiter)
        return Sheet(_tidy_rows(_remove_csv_comments(rows) if _may_have_comments(text) else rows))
    lines = _remove_comments("\n".join(lines), _COMMENT).split("\n")
    return Sheet(_split_on_spaces(lines), is_space_separated=True)


def _may_have_comments(text: str) -> bool:
    """Tell whether the text contains #, // or ```, as a quick check before looking for comments."""
    return any(sign in text for sign in ("#", "//", "```"))


def _remove_comments(text: str, comment: re.Pattern[str]) -> str:
    """Remove what matches the comment pattern, except inside quotes."""
    if not _may_have_comments(text):
        return text
    return re.sub(f"({_QUOTED_CELL})|{comment.pattern}", r"\1", text, flags=re.MULTILINE)


def find_delimiter(lines: list[str]) -> str | None:
    """Return the character that separates the cells in most lines, or None if there is none.

    A tab, a semicolon or a bar is preferred to a comma, since commas also occur inside numbers.
    """
    bare = _COMMENT.sub("", re.sub(_QUOTED_CELL, "_", "\n".join(lines)))
    rows = [row.strip(" ") for row in bare.split("\n") if row.strip()]
    marks = [mark for mark in "\t;|" if at_least_half(mark in row for row in rows)]
    if at_least_half("," in row and not _SPACED_NUMBER.fullmatch(row) for row in rows):
        marks.append(",")
    # Prefer a character that occurs in every row, as a real separator does. A character that is
    # merely part of the text of some cells is usually missing from some row, such as the header.
    everywhere = [mark for mark in marks if all(mark in row for row in rows)]
    return next(iter(everywhere or marks), None)


def _split_csv(lines: list[str], delimiter: str) -> list[NumberedRow]:
    ended = (line.rstrip(" ") + "\n" for line in lines)
    reader = csv.reader(ended, delimiter=delimiter, skipinitialspace=True, strict=True)
    try:
        return [(reader.line_num, cells) for cells in reader]
    except csv.Error:
        # Parse each line separately, so that an unclosed quote cannot swallow the lines after it.
        return [_split_csv_line(number, line, delimiter) for number, line in enumerate(lines, 1)]


def _split_csv_line(number: int, line: str, delimiter: str) -> NumberedRow:
    try:
        cells = next(csv.reader([line + "\n"], delimiter=delimiter, skipinitialspace=True))
    except csv.Error as error:
        raise BadLine(number, str(error)) from None
    return number, line.split(delimiter) if any("\n" in cell for cell in cells) else cells


def _remove_csv_comments(rows: list[NumberedRow]) -> list[NumberedRow]:
    """Remove the comments from rows of CSV.

    A comment may fill a whole row, or follow the text of the last column. A # within the text of an
    earlier column is kept as part of that cell.
    """
    # Drop the rows that are wholly comments. `_remove_comments` misses those that a spreadsheet has
    # put in quotes.
    rows = [(line, cells) for line, cells in rows if cells and not _COMMENT.match(cells[0])]
    plain = [cells for _, cells in rows if not any(map(_COMMENT.search, cells))]
    width = max(map(len, plain), default=1)

    def cut_comment(cells: list[str]) -> list[str]:
        for index in range(min(width, len(cells)) - 1, len(cells)):
            if comment := _COMMENT.search(cells[index]):
                return [*cells[:index], cells[index][: comment.start()]]
        return cells

    return [(line, cut_comment(cells)) for line, cells in rows]


def _split_on_spaces(lines: list[str]) -> list[NumberedRow]:
    sample = lines[: tables.SAMPLE_ROWS]
    spaced = at_least_half(len(line.split()) > 1 for line in sample if line.strip())

    def split(line: str) -> list[str]:
        # If most lines hold one word, a line is split at spaces only when its words have equal
        # lengths. So "crane slate" is two entries, but "ad hoc" is one.
        if spaced or len(set(map(len, line.split()))) == 1:
            return _SPACED_CELL.findall(line)
        return re.split(r"[,;|\t]", line)

    # For speed, skip splitting a line that is only letters, as nearly all dictionary lines are.
    return [
        (number, [line] if line.isalpha() else list(map(_unquote, split(line))))
        for number, line in enumerate(lines, 1)
        if any(map(str.isalnum, line))
    ]


def _parse_markdown(lines: list[str]) -> Sheet:
    """Return the rows of a page's tables, without the prose around them."""
    rows = _tidy_rows(
        (number, _split_markdown_row(line)) for number, line in enumerate(lines, 1) if "|" in line
    )
    if len(rows) < 2:
        return Sheet(rows)
    (line, first), (_, second) = rows[:2]
    # Markdown requires a header row even in a plain grid of words. So if all the cells in the first
    # two rows have the same length, the first row holds words and not headings.
    is_grid = len(first) > 1 and len(set(map(len, first + second))) == 1
    if is_grid or not _MARKDOWN_RULE.fullmatch(lines[line]):
        return Sheet(rows)
    return Sheet(list(_align_tables(rows, lines)), tuple(first))


def _align_tables(rows: list[NumberedRow], lines: list[str]) -> Iterator[NumberedRow]:
    """Yield the data rows of all the tables on a Markdown page, as if they were one table.

    If a later table has its columns in another order, its cells are reordered to match the first
    table.
    """
    first = [tables.normalize_heading(cell) for cell in rows[0][1]]
    order = list(range(len(first)))
    for line, cells in rows:
        if line < len(lines) and _MARKDOWN_RULE.fullmatch(lines[line]):
            headings = list(map(tables.normalize_heading, cells))
            moved = [
                title
                for title in first
                if title in headings and headings.index(title) != first.index(title)
            ]
            if moved and set(headings) >= set(first):
                order = list(map(headings.index, first))
            elif moved or len(headings) != len(first):
                raise BadLine(line, "a second table starts here, with other columns")
            else:
                order = list(range(len(first)))
        elif order == list(range(len(first))):
            yield line, cells
        else:
            yield line, [cells[index] if index < len(cells) else "" for index in order]


def _split_markdown_row(line: str) -> list[str]:
    cells = re.split(r"(?<!\\)\|", line.strip().removeprefix("|").removesuffix("|"))
    return [_MARKDOWN_LINK.sub(r"\1", cell).strip(" *_`") for cell in cells]


def _tidy_rows(rows: Iterable[NumberedRow]) -> list[NumberedRow]:
    """Strip spaces and quotes from each cell, and drop the rows that have no letter or digit.

    The dropped rows include a line of dashes under a heading, and a spreadsheet's empty rows.
    """
    kept = [row for row in rows if any(map(str.isalnum, "".join(row[1])))]
    for _, cells in kept:
        cells[:] = map(_unquote, cells)  # in place, as a copy of a long table takes 300 MB
    return kept


def _unquote(cell: str) -> str:
    if cell.isalnum():
        return cell
    cell = cell.strip()
    return cell[1:-1].strip() if len(cell) > 1 and cell[0] + cell[-1] in _QUOTE_PAIRS else cell
