"""Plain text as rows: a list, a spreadsheet's export or a Markdown table."""

import csv
import re
from collections.abc import Iterable, Iterator

from wordlebot._wordfiles.sheets import SAMPLE, BadLine, Row, Sheet, most

# In "#1689" and in a heading such as "#,word", the sign means "number". "#N/A" is a cell.
_COMMENT_SIGN = r'(?:#(?![\d"]| *[,;|\t]|[A-Z]+[/!?])|//|```)'
_COMMENT = re.compile(rf"(?:^(?!#$)|[ \t]){_COMMENT_SIGN}.*", re.MULTILINE)
_COMMENT_LINE = re.compile(rf"^[ \t]*{_COMMENT_SIGN}.*", re.MULTILINE)
_QUOTED = r'(?<![^\s,;|])"(?:[^"]|"")*+"(?![^\s,;|])'

_SPACED_CELL = re.compile(r'"[^"]*"|:(?= )|(?:[^\s,;|:]|,(?=\d)|:(?! ))+')
_SPACED_NUMBER = re.compile(r"[^,;|\t]*[^\W\d] +\d+(,\d+)+")  # "crane 1,250" has no comma to cut at
_MARKDOWN_RULE = re.compile(r"(?=.*\|)(?=.*-)[-|: ]+")
_LINK = re.compile(r"\[([^\[\]]*)\]\([^()]*\)")
_QUOTES = ('""', "''", "“”", "‘’")


def parse_delimited(text: str) -> Sheet:
    text = re.sub(r'\A"?sep=."?', "", text)  # Excel's hint; the lines themselves say as much
    text = _without(_COMMENT_LINE, text)
    lines = text.split("\n")
    if table := _markdown_table(lines):
        return table
    if mark := _delimiter(lines[:SAMPLE]):
        return Sheet(_tidy(_without_comments(_csv_rows(lines, mark))))
    return Sheet(_spaced_rows(_without(_COMMENT, text).split("\n")), spaced=True)


def _without(comment: re.Pattern[str], text: str) -> str:
    """Whatever stands in quotes is no comment."""
    if not any(sign in text for sign in ("#", "//", "```")):  # far quicker than the search
        return text
    return re.sub(f"({_QUOTED})|{comment.pattern}", r"\1", text, flags=re.MULTILINE)


def _delimiter(lines: list[str]) -> str | None:
    """The mark that most rows have. Commas come late, as they also stand inside numbers."""
    bare = _COMMENT.sub("", re.sub(_QUOTED, "_", "\n".join(lines)))
    rows = [row.strip(" ") for row in bare.split("\n") if row.strip()]
    marks = [mark for mark in "\t;|" if most(mark in row for row in rows)]
    if most("," in row and not _SPACED_NUMBER.fullmatch(row) for row in rows):
        marks.append(",")
    # A mark that only stands in the text of cells is missing from some rows, such as the header.
    everywhere = [mark for mark in marks if all(mark in row for row in rows)]
    return next(iter(everywhere or marks), None)


def _csv_rows(lines: list[str], mark: str) -> list[Row]:
    ended = (line.rstrip(" ") + "\n" for line in lines)
    reader = csv.reader(ended, delimiter=mark, skipinitialspace=True, strict=True)
    try:
        return [(reader.line_num, cells) for cells in reader]
    except csv.Error:  # a stray quote, which must not swallow the lines after it
        return [(number, _csv_line(number, line, mark)) for number, line in enumerate(lines, 1)]


def _csv_line(number: int, line: str, mark: str) -> list[str]:
    try:
        cells = next(csv.reader([line + "\n"], delimiter=mark, skipinitialspace=True))
    except csv.Error as error:
        raise BadLine(number, str(error)) from None
    return line.split(mark) if any("\n" in cell for cell in cells) else cells


def _without_comments(rows: list[Row]) -> list[Row]:
    """A comment follows a row's last column. In any earlier one, # is part of the cell."""
    # A spreadsheet may have put quotes around a whole line of comment.
    rows = [(line, cells) for line, cells in rows if cells and not _COMMENT.match(cells[0])]
    plain = [cells for _, cells in rows if not any(map(_COMMENT.search, cells))]
    width = max(map(len, plain), default=1)

    def cut(cells: list[str]) -> list[str]:
        for index in range(min(width, len(cells)) - 1, len(cells)):
            if comment := _COMMENT.search(cells[index]):
                return [*cells[:index], cells[index][: comment.start()]]
        return cells

    return [(line, cut(cells)) for line, cells in rows]


def _spaced_rows(lines: list[str]) -> list[Row]:
    spaced = most(len(line.split()) > 1 for line in lines[:SAMPLE] if line.strip())

    def cut(line: str) -> list[str]:
        # Among single words, "ad hoc" is one entry but "crane slate" is two.
        if spaced or len(set(map(len, line.split()))) == 1:
            return _SPACED_CELL.findall(line)
        return re.split(r"[,;|\t]", line)

    # Nearly every line of a dictionary is a bare word, and it is much quicker to see that first.
    return [
        (number, [line] if line.isalpha() else list(map(_unquoted, cut(line))))
        for number, line in enumerate(lines, 1)
        if any(map(str.isalnum, line))
    ]


def _markdown_table(lines: list[str]) -> Sheet | None:
    """The rows of a page's tables, without the prose around them."""
    if not any(map(_MARKDOWN_RULE.fullmatch, lines[1:SAMPLE])):
        return None
    rows = _tidy(_markdown_rows(lines))
    if len(rows) < 2:
        return Sheet(rows)
    (line, first), (_, second) = rows[:2]
    # Markdown demands a header, so a mere grid of words has an empty one, or words in it.
    is_grid = len(first) > 1 and len(set(map(len, first + second))) == 1
    if is_grid or not _MARKDOWN_RULE.fullmatch(lines[line]):
        return Sheet(rows)
    return Sheet(rows[1:], tuple(first))


def _markdown_rows(lines: list[str]) -> Iterator[Row]:
    for number, line in enumerate(lines, 1):
        if "|" in line:
            cells = re.split(r"(?<!\\)\|", line.strip().removeprefix("|").removesuffix("|"))
            yield number, [_LINK.sub(r"\1", cell).strip(" *_`") for cell in cells]


def _tidy(rows: Iterable[Row]) -> list[Row]:
    """Without padding, a rule under a heading, or a spreadsheet's empty rows."""
    return [
        (line, list(map(_unquoted, cells)))
        for line, cells in rows
        if any(map(str.isalnum, "".join(cells)))
    ]


def _unquoted(cell: str) -> str:
    cell = cell.strip()
    return cell[1:-1].strip() if len(cell) > 1 and cell[0] + cell[-1] in _QUOTES else cell
