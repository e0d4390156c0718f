"""Finds the header of a word file, and tells a table from a list with several words to a line."""

import re
from collections import Counter

from wordlebot._game.letters import is_word, tiles
from wordlebot._messages import Warn
from wordlebot._user_files import tables
from wordlebot._user_files.tables import BadFile, ColumnChoice, NumberedRow, Sheet
from wordlebot._user_files.weights import is_number

# The header is looked for in this many rows, as a title and a few notes may come before it.
_MAX_TITLE_ROWS = 10
# A glossary has at most this many columns: a word, its part of speech and its meaning.
_MAX_GLOSSARY_WIDTH = 3
_FAULTY_NUMBER = re.compile(r"\d|^#\w|^(n/?a|nan|null|none|inf)$", re.IGNORECASE)
_DEFINITION_SIGNS = ("-", "–", "—", "=", ":")


def split_header(
    sheet: Sheet, columns: ColumnChoice, warn: Warn
) -> tuple[list[str], list[NumberedRow]]:
    """Return the titles of the columns, if they have any, and the rows under them."""
    rows = sheet.rows
    top = top_rows(sheet.rows)
    if sheet.header or not rows:
        return list(sheet.header), rows
    if sheet.is_key_value and tables.at_least_half(is_word(cells[0]) for cells in top):
        return ["word", "weight" if _has_numbers(top) else ""], rows
    if len(top) == 1 and _is_lone_header(top[0]):
        raise BadFile(tables.ONLY_A_HEADER)
    index = _find_header_by_name(top, columns, sheet.is_space_separated)
    if index is None:
        index = _find_header_above_numbers(top)
    if index is None:
        return [], rows
    if index:
        warn(f"took what is above line {rows[index][0]} for a title")
    # A row with only one filled cell is the title of the whole list, so it names no column.
    is_title = sum(map(bool, top[index])) == 1 and not columns.words
    return [] if is_title else top[index], rows[index + 1 :]


def top_rows(rows: list[NumberedRow]) -> list[list[str]]:
    return [cells for _, cells in rows[: tables.SAMPLE_ROWS]]


def _is_lone_header(cells: list[str]) -> bool:
    """Tell whether a file's only row is a header, which it is if it has the cell "word".

    The exception is a row that also has a number, or whose cells are the same length, as in "word,
    game, play". There "word" is data.
    """
    is_data = any(map(is_number, cells)) or (len(cells) > 1 and have_one_length(cells))
    return "word" in map(tables.normalize_heading, cells) and not is_data


def _find_header_by_name(top: list[list[str]], columns: ColumnChoice, spaced: bool) -> int | None:
    """Return the index of the header row, or None if no row has a recognised heading.

    A heading is recognised if it is a usual one, such as "word", or if the user has chosen a column
    by that name. `spaced` is true if the file separates its cells with spaces.
    """
    choices = {columns.words, columns.weights} - {"all", "none"}
    asked = {
        tables.normalize_heading(choice) for choice in choices if choice and not choice.isdecimal()
    }
    for index, cells in enumerate(top[:-1][:_MAX_TITLE_ROWS]):
        below = top[index + 1 :]
        is_chosen = any(tables.normalize_heading(cell) in asked for cell in cells)
        if is_chosen or _has_word_heading(cells, below, spaced):
            return index
        if _looks_like(cells[:1], below):
            break
    return None


def _has_word_heading(cells: list[str], below: list[list[str]], spaced: bool) -> bool:
    if not any(map(tables.is_word_heading, cells)) or any(map(is_number, cells)):
        return False
    if is_table(below, spaced):
        return True
    # The file is a plain list, so a cell such as "words" or "token" may be one of its words. The
    # row counts as a header only if it looks different from the rows below.
    stands_out = tables.is_word_heading(cells[0]) or "word" in map(tables.normalize_heading, cells)
    return (stands_out or len(cells) <= _MAX_GLOSSARY_WIDTH) and not _looks_like(cells, below)


def _find_header_above_numbers(top: list[list[str]]) -> int | None:
    """Return the index of the row just above the first row with numbers, if it can be a header.

    This finds a header whose headings are not recognised, such as one in another language.
    """
    for index, cells in enumerate(top[:_MAX_TITLE_ROWS]):
        if _has_numbers([cells]) and _has_numbers(top[index:]):
            return index - 1 if index and _may_be_header(top[index - 1], top[index:]) else None
    return None


def _may_be_header(cells: list[str], below: list[list[str]]) -> bool:
    # A first row without numbers is usually the header. It is data instead if its first cell looks
    # like the words below it, and another cell looks like a mistyped or missing number.
    is_data = _looks_like(cells[:1], below) and any(map(_FAULTY_NUMBER.search, cells[1:]))
    return sum(map(bool, cells)) > 1 and not is_data


def _looks_like(cells: list[str], rows: list[list[str]]) -> bool:
    """Tell whether each cell has the same length and letter case as some cell below it."""

    def shapes(row: list[str]) -> set[tuple[int, int, bool, bool]]:
        return {(i, len(cell), cell.islower(), cell.isupper()) for i, cell in enumerate(row)}

    return shapes(cells[: max(map(len, rows))]) <= set().union(*map(shapes, rows))


def _has_numbers(rows: list[list[str]]) -> bool:
    numbered = sum(len(cells) > 1 and any(map(is_number, cells)) for cells in rows)
    return 2 * numbered > len(rows)


def is_table(top: list[list[str]], spaced: bool) -> bool:
    """Tell whether rows with no header are a table, as opposed to a list with many words per line.

    `top` holds the file's first rows. `spaced` is true if their cells are separated by spaces.
    """
    rows = [list(filter(None, cells)) for cells in top]
    if _has_numbers(rows):
        return True
    wide = [cells for cells in rows if len(cells) > 1]
    if len(wide) < 2 or 2 * len(wide) <= len(rows):
        return False
    firsts = [cells[0] for cells in wide]
    others = [cell for cells in wide for cell in cells[1:]]
    widths = set(map(len, rows))
    is_narrow = max(widths) <= _MAX_GLOSSARY_WIDTH
    if have_one_length(firsts + others):
        # Two words on every line are two columns, unless they look like one list that is wrapped.
        return widths == {2} and not spaced and not _is_wrapped_list(top)
    if not is_narrow and have_one_length(list(filter(is_word, others))):
        # This is a list in which each line starts with a label, as in "A: about above abuse".
        return False
    is_regular = is_narrow and len(widths) == 1 and not spaced
    return have_one_length(firsts) or is_regular or tables.at_least_half(map(_is_definition, wide))


def have_one_length(cells: list[str]) -> bool:
    """Tell whether at least nine cells in ten have the same length."""
    lengths = Counter(len(tiles(cell)) for cell in cells)
    return bool(cells) and 10 * max(lengths.values()) >= 9 * len(cells)


def _is_wrapped_list(rows: list[list[str]]) -> bool:
    """Tell whether lines of two words are one continuous list, as opposed to two columns.

    They are one list if the words are in alphabetical order across the lines, or if a line has an
    empty cell, such as a trailing comma leaves.
    """
    cells = [cell for row in rows for cell in row]
    return "" in cells or (len(rows) > 2 and cells == sorted(cells))


def _is_definition(cells: list[str]) -> bool:
    return cells[1] in _DEFINITION_SIGNS or any(" " in cell for cell in cells[1:])
