"""The formats of users' files: lists, CSV, Markdown, JSON, and the data in source code."""

import csv
import json
import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import islice
from typing import Any
from unicodedata import normalize

from wordlebot._game.letters import LONGEST_WORD, is_word
from wordlebot._messages import Warn, quote
from wordlebot._wordfiles import source_code, tables
from wordlebot._wordfiles.tables import (
    BadFile,
    BadLine,
    ColumnChoice,
    NumberedRow,
    Sheet,
    at_least_half,
)

_CODE_FENCE = re.compile(r"\A\s*```.*|```\s*\Z")
_JSON_GAP = re.compile(rf"(?: [\s,;] | {source_code.COMMENT} )*+", re.VERBOSE)  # around values
# A Markdown link, a badge or a date in brackets opens no JSON.
_JSON_OPENING = re.compile(r"[\[{](?!!|[\w ]+\]\(|\d+[-/])")
_COMPUTED_ROW = 0, ["<code>"]  # stands for whatever a program may add to a list
_LONGEST_SAMPLE = 10_000  # characters of a line, which are enough to show its separator
_MAX_METADATA_KEYS = 10  # an object beside a list, with no more keys than this, only describes it
_MAX_RECORD_FIELDS = 100  # an object with more keys is a list in its own right

# In "#1689" and in a heading such as "#,word", the sign means "number". "#N/A" is a cell.
_COMMENT_SIGN = r'(?:#(?![\d"]| *[,;|\t]|[A-Z]+[/!?])|//|```)'
_COMMENT = re.compile(rf"(?:^(?!#$)|[ \t]){_COMMENT_SIGN}.*", re.MULTILINE)
_COMMENT_LINE = re.compile(rf"^[ \t]*{_COMMENT_SIGN}.*", re.MULTILINE)
_QUOTED_CELL = r'(?<![^\s,;|])"(?:[^"]|"")*+"(?![^\s,;|])'
_QUOTE_PAIRS = ('""', "''", "“”", "‘’")
_SPACED_CELL = re.compile(r'"[^"]*"|:(?= )|(?:[^\s,;|:]|,(?=\d)|:(?! ))+')
_SPACED_NUMBER = re.compile(r"[^,;|\t]*[^\W\d] +\d+(,\d+)+")  # "crane 1,250" has no comma to cut at
_MARKDOWN_RULE = re.compile(r"(?=.*\|)(?=.*-)[-|: ]+")
# A bullet, or bold, italics or code around a word
_MARKED_WORD = re.compile(
    r"(?m)^[ \t]*[-*+•][ \t]+(?=\S)|(?<![^\s,;|])([*_`]{1,3})(\w+?)\1(?![^\s,;|])"
)
_MARKDOWN_LINK = re.compile(r"\[([^\[\]]*)\]\([^()]*\)")


class SeveralLists(BadFile):
    """A file with more than one list that could be meant."""


def check_size(text: str, most_lines: int) -> None:
    """Refuse a file whose rows and cells would take minutes and gigabytes to read."""
    if text.count("\n") > most_lines:
        raise BadFile(f"is over the limit of {most_lines:,} lines")
    if _count_cells(text, 2 * most_lines) > 2 * most_lines:
        raise BadFile(f"is over the limit of {2 * most_lines:,} cells")


def check_dated_size(text: str) -> None:
    """Refuse a file of answers or games that is far larger than all the puzzles could fill."""
    if len(text) > tables.MOST_DATED_CHARACTERS:
        raise BadFile(f"is over the limit of {tables.MOST_DATED_CHARACTERS:,} characters")
    check_size(text, tables.MOST_DATED_LINES)


def _count_cells(text: str, most: int) -> int:
    """Count the cells of a text before it is parsed, but not far past the most that it may have."""
    if len(text) <= most:
        return 0
    top = [line[:_LONGEST_SAMPLE] for line in text.split("\n", tables.SAMPLE_ROWS)]
    if is_json(text):
        return sum(map(text.count, ",[{"))
    if delimiter := _find_delimiter(top[: tables.SAMPLE_ROWS]):
        return text.count(delimiter) + sum(1 for _ in re.finditer(r"(?m)^[^\n]", text))
    return sum(1 for _ in islice(re.finditer(r"[^\s,;|]+|[,;|](?=[,;|])", text), most + 1))


def parse_sheet(
    text: str, suffix: str, columns: ColumnChoice, is_wanted: Callable[[Sheet], bool], warn: Warn
) -> tuple[Sheet, ColumnChoice]:
    """Parse text in any format. Return the wanted list, and the user's choices still to apply."""
    text = without_code_fence(text)
    try:
        if is_json(text):
            sheets = list(_find_sheets(parse_json(text)))
        elif source_code.is_source_code(text, suffix):
            sheets = [
                sheet if is_plain else replace(sheet, rows=[*sheet.rows, _COMPUTED_ROW])
                for name, value, is_plain in source_code.find_assigned_literals(text)
                for sheet in _find_sheets(value, name)
            ]
        else:
            return _parse_plain_text(text), columns
    except RecursionError:
        raise BadFile("is nested too deeply, and is not a list of words") from None
    sheet, columns = _choose_sheet(list(filter(is_wanted, sheets)) or sheets[:1], columns, warn)
    if _COMPUTED_ROW in sheet.rows:
        raise BadFile("has a list that may be partly computed, and code is never run")
    for line, cells in sheet.rows:
        if "<code>" in cells:  # so the list would come out short
            raise BadFile(f"has code or a missing comma in entry {line}; code is never run")
    return sheet, columns


# Lists, CSV and Markdown


def _parse_plain_text(text: str) -> Sheet:
    text = re.sub(r'\A"?sep=."?', "", text)  # Excel's hint; the lines themselves say as much
    text = _remove_comments(text, _COMMENT_LINE)
    lines = _MARKED_WORD.sub(r"\2", text).split("\n")
    if any(map(_MARKDOWN_RULE.fullmatch, lines[1 : tables.SAMPLE_ROWS])):
        return _parse_markdown(lines)
    if delimiter := _find_delimiter(lines[: tables.SAMPLE_ROWS]):
        rows = _split_csv(lines, delimiter)
        return Sheet(_tidy_rows(_remove_csv_comments(rows) if _may_have_comments(text) else rows))
    lines = _remove_comments("\n".join(lines), _COMMENT).split("\n")
    return Sheet(_split_on_spaces(lines), is_space_separated=True)


def _may_have_comments(text: str) -> bool:
    """Look for a comment's sign, which is far quicker than finding the comments."""
    return any(sign in text for sign in ("#", "//", "```"))


def _remove_comments(text: str, comment: re.Pattern[str]) -> str:
    """Remove what matches the comment pattern, except inside quotes."""
    if not _may_have_comments(text):
        return text
    return re.sub(f"({_QUOTED_CELL})|{comment.pattern}", r"\1", text, flags=re.MULTILINE)


def _find_delimiter(lines: list[str]) -> str | None:
    """Return the mark that most rows have. Commas come last, as they also stand inside numbers."""
    bare = _COMMENT.sub("", re.sub(_QUOTED_CELL, "_", "\n".join(lines)))
    rows = [row.strip(" ") for row in bare.split("\n") if row.strip()]
    marks = [mark for mark in "\t;|" if at_least_half(mark in row for row in rows)]
    if at_least_half("," in row and not _SPACED_NUMBER.fullmatch(row) for row in rows):
        marks.append(",")
    # A mark that only stands in the text of cells is missing from some rows, such as the header.
    everywhere = [mark for mark in marks if all(mark in row for row in rows)]
    return next(iter(everywhere or marks), None)


def _split_csv(lines: list[str], delimiter: str) -> list[NumberedRow]:
    ended = (line.rstrip(" ") + "\n" for line in lines)
    reader = csv.reader(ended, delimiter=delimiter, skipinitialspace=True, strict=True)
    try:
        return [(reader.line_num, cells) for cells in reader]
    except csv.Error:  # a stray quote, which must not swallow the lines after it
        return [_split_csv_line(number, line, delimiter) for number, line in enumerate(lines, 1)]


def _split_csv_line(number: int, line: str, delimiter: str) -> NumberedRow:
    try:
        cells = next(csv.reader([line + "\n"], delimiter=delimiter, skipinitialspace=True))
    except csv.Error as error:
        raise BadLine(number, str(error)) from None
    return number, line.split(delimiter) if any("\n" in cell for cell in cells) else cells


def _remove_csv_comments(rows: list[NumberedRow]) -> list[NumberedRow]:
    """Remove a comment after a row's last column. In any earlier one, # is part of the cell."""
    # A spreadsheet may have put quotes around a whole line of comment.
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
        # Among single words, "ad hoc" is one entry but "crane slate" is two.
        if spaced or len(set(map(len, line.split()))) == 1:
            return _SPACED_CELL.findall(line)
        return re.split(r"[,;|\t]", line)

    # Nearly every line of a dictionary is a bare word, and it is much quicker to see that first.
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
    # Markdown demands a header, so a mere grid of words has an empty one, or words in it.
    is_grid = len(first) > 1 and len(set(map(len, first + second))) == 1
    if is_grid or not _MARKDOWN_RULE.fullmatch(lines[line]):
        return Sheet(rows)
    return Sheet(list(_align_tables(rows, lines)), tuple(first))


def _align_tables(rows: list[NumberedRow], lines: list[str]) -> Iterator[NumberedRow]:
    """Yield the rows under each header of a page, with their cells in the order of the first."""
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
    """Remove padding, quotes, a rule under a heading, and a spreadsheet's empty rows."""
    kept = [row for row in rows if any(map(str.isalnum, "".join(row[1])))]
    for _, cells in kept:
        cells[:] = map(_unquote, cells)  # in place, as a copy of a long table takes 300 MB
    return kept


def _unquote(cell: str) -> str:
    if cell.isalnum():
        return cell
    cell = cell.strip()
    return cell[1:-1].strip() if len(cell) > 1 and cell[0] + cell[-1] in _QUOTE_PAIRS else cell


# JSON, and the arrays and objects of source code


def without_code_fence(text: str) -> str:
    return _CODE_FENCE.sub("", text)


def is_json(text: str) -> bool:
    return bool(_JSON_OPENING.match(text, _skip_gap(text, 0)))


def parse_json(text: str) -> Any:
    """Parse one value, or return a list of several in a row, as in JSON Lines."""
    values, position, is_strict = [], 0, True
    while (position := _skip_gap(text, position)) < len(text):
        try:
            parse = json.JSONDecoder().raw_decode if is_strict else source_code.parse_literal
            value, position = parse(text, position)
        except json.JSONDecodeError:  # perhaps for comments, single quotes or a comma too many
            is_strict = False  # from here on, as each failure counts all the lines before it
            continue
        except ValueError:
            raise BadFile("holds a number that is too long to read") from None
        values.append(value)
    return values[0] if len(values) == 1 else values


def _skip_gap(text: str, position: int) -> int:
    gap = _JSON_GAP.match(text, position)
    return gap.end() if gap else position


def _find_sheets(value: Any, name: str = "") -> Iterator[Sheet]:
    """Yield every list or table in a parsed value, named by the keys that lead to it."""
    if isinstance(value, list) and value:
        yield replace(_sheet_from_array(value), name=name)
    elif isinstance(value, dict) and value:
        if sheet := _sheet_from_columns(value) or _sheet_from_object(value):
            yield replace(sheet, name=name)
        else:
            for key, inner in value.items():
                yield from _find_sheets(inner, f"{name}.{key}" if name else key)


def _sheet_from_array(entries: list[Any]) -> Sheet:
    if not all(isinstance(entry, dict) for entry in entries):
        return Sheet(_to_rows(entry if isinstance(entry, list) else [entry] for entry in entries))
    fields = tuple(dict.fromkeys(key for entry in entries for key in entry))
    if len(fields) > _MAX_RECORD_FIELDS or len(fields) == sum(map(len, entries)) > len(entries[0]):
        # No key comes twice, as in [{"crane": 3}, {"slate": 2}], so these are no records.
        pairs = (pair for entry in entries for pair in entry.items())
        return Sheet(_to_rows(pairs), is_key_value=True)
    return Sheet(_to_rows(map(entry.get, fields) for entry in entries), header=fields)


def _sheet_from_columns(content: dict[str, Any]) -> Sheet | None:
    """Read {"words": [...], "weights": [...]}, or the same by row number, as pandas writes it."""
    columns = [
        list(inner.values()) if isinstance(inner, dict) and "0" in inner else inner
        for inner in content.values()
    ]
    if not all(isinstance(column, list) for column in columns):
        return None
    with_words = list(map(_holds_words, columns))
    if len(set(map(len, columns))) > 1 or all(with_words) or not any(with_words):
        return None
    return Sheet(_to_rows(zip(*columns, strict=True)), header=tuple(content))


def _sheet_from_object(content: dict[str, Any]) -> Sheet | None:
    """Read an object that is one record, or whose keys are themselves words, dates or numbers."""
    values = list(content.values())
    if not any(isinstance(value, list | dict) for value in values):
        if any(tables.is_word_heading(key) and _holds_words(content[key]) for key in content):
            return _sheet_from_array([content])
        return Sheet(_to_rows(content.items()), is_key_value=True)
    if _holds_records(content):
        return _sheet_from_array([{"": key, **record} for key, record in content.items()])
    if all(isinstance(value, list) and not _holds_words(value) for value in values):
        return Sheet(_to_rows([key, *row] for key in content for row in _split_array(content[key])))
    return None


def _holds_records(content: dict[str, Any]) -> bool:
    """Tell whether the values are records that share fields, or are filed by date or number."""
    if not all(map(_is_record, content.values())):
        return False
    first, *others = content.values()
    is_numbered = all(key[:1].isdecimal() for key in content)
    return is_numbered or at_least_half(first.keys() & record.keys() for record in others)


def _is_record(value: Any) -> bool:
    """Tell whether an object's keys name fields, and are not dates, numbers or a list of words."""
    if not isinstance(value, dict) or len(value) > _MAX_RECORD_FIELDS:
        return False
    if any(tables.is_word_heading(key) and isinstance(value[key], list) for key in value):
        return False  # it wraps a list, as in {"en": {"words": [...]}}
    return all(key[:1].isalpha() for key in value)


def _split_array(values: list[Any]) -> list[list[Any]]:
    """Split [[1, "date"], [2, "date"]] or [1, 2] into two rows, but keep [1, "date"] as one."""
    if len(set(map(type, values))) != 1:
        return [values]
    return [value if isinstance(value, list) else [value] for value in values]


def _holds_words(value: Any) -> bool:
    if isinstance(value, list):
        return any(map(_holds_words, value))
    return isinstance(value, dict) or (isinstance(value, str) and is_word(value.strip()))


def _to_rows(entries: Iterable[Iterable[Any]]) -> list[NumberedRow]:
    rows = [(number, list(map(to_cell, entry))) for number, entry in enumerate(entries, 1)]
    return [(number, cells) for number, cells in rows if any(cells)]


def to_cell(value: Any) -> str:
    """Write text or a number as it is, and anything else as <its type>, to pass for neither."""
    if isinstance(value, str):
        return normalize("NFC", value.strip()) if len(value) <= LONGEST_WORD else value.strip()
    if isinstance(value, float) and not value.is_integer():
        return f"{value:.17e}"  # which cannot be taken for thousands, as 1.234 can
    if type(value) in (int, float):
        return str(int(value))
    return "" if value is None else f"<{type(value).__name__.lower()}>"


# Choosing among several lists in one file


def _choose_sheet(
    sheets: list[Sheet], columns: ColumnChoice, warn: Warn
) -> tuple[Sheet, ColumnChoice]:
    """Return the list to read. If --word-column named it, that choice is used up."""
    if not sheets:
        raise BadFile("holds no list of words")
    if columns.words == "all" and len(sheets) > 1:
        if len({sheet.header for sheet in sheets}) > 1:
            raise BadFile("holds lists of different kinds; choose one with --word-column")
        rows = [row for sheet in sheets for row in sheet.rows]
        return replace(sheets[0], rows=rows), replace(columns, words=None)
    if columns.words and (named := _find_named_sheets(sheets, columns.words)):
        sheets, columns = named, replace(columns, words=None)
    candidates = [sheet for sheet in sheets if not _is_metadata(sheet)] or sheets
    if len(candidates) > 1:
        names = tables.join_with_or(quote(sheet.name) for sheet in candidates)
        raise SeveralLists(f"holds several lists; choose {names} with --word-column, or say all")
    if len(sheets) > 1:
        warn(f"took the list {quote(candidates[0].name)}; --word-column chooses another")
    return candidates[0], columns


def _find_named_sheets(sheets: list[Sheet], choice: str) -> list[Sheet]:
    """Return the lists with that name or number. A lone list may share its name with a column."""
    if len(sheets) == 1 and (choice.isdecimal() or choice in sheets[0].header):
        return []
    return [
        sheet
        for number, sheet in enumerate(sheets, 1)
        if choice in (sheet.name, sheet.last_key, str(number))
    ]


def _is_metadata(sheet: Sheet) -> bool:
    """Tell whether a list only describes the file, as {"language": "en"} or __all__ does."""
    name = sheet.last_key
    is_small = sheet.is_key_value and len(sheet.rows) <= _MAX_METADATA_KEYS
    return name.startswith("__") or (is_small and not tables.is_word_heading(name))
