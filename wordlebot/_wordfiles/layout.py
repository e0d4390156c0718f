"""How a word file is laid out: where its header is, and whether it is a table or just words."""

import re
from collections import Counter

from wordlebot._reporting import Warn
from wordlebot._rules.letters import is_word, tiles
from wordlebot._wordfiles.amounts import is_number
from wordlebot._wordfiles.sheets import SAMPLE, BadFile, Row, Sheet, most
from wordlebot._wordfiles.tables import WORD_HEADINGS, Columns, heading

_TITLE_ROWS = 10  # room for a title and a few lines about the export
_WIDEST_GLOSSARY = 3  # a word, its kind and its meaning; wider rows of words are a wrapped list
_FAULTY_NUMBER = re.compile(r"\d|^#\w|^(n/?a|nan|null|none|inf)$", re.IGNORECASE)
_DEFINING_SIGNS = ("-", "–", "—", "=", ":")


def split_header(sheet: Sheet, columns: Columns, warn: Warn) -> tuple[list[str], list[Row]]:
    """The titles of the columns, if they have any, and the rows under them."""
    rows, top = sheet.rows, top_of(sheet.rows)
    if sheet.header or not rows:
        return list(sheet.header), rows
    if sheet.keyed and most(is_word(cells[0]) for cells in top):
        return ["word", "weight" if _has_numbers(top) else ""], rows
    if len(top) == 1 and _is_lone_header(top[0]):
        raise BadFile("has a header but no rows under it")
    index = _named_header(top, columns, sheet.spaced)
    if index is None:
        index = _header_above_numbers(top)
    if index is None:
        return [], rows
    if index:
        warn(f"took what is above line {rows[index][0]} for a title")
    # A single name over several columns is only a title.
    is_title = sum(map(bool, top[index])) == 1 and not columns.words
    return [] if is_title else top[index], rows[index + 1 :]


def top_of(rows: list[Row]) -> list[list[str]]:
    return [cells for _, cells in rows[:SAMPLE]]


def _is_lone_header(cells: list[str]) -> bool:
    """WORD beside a number, or among others of four letters, is a word."""
    is_data = any(map(is_number, cells)) or (len(cells) > 1 and are_alike(cells))
    return "word" in map(heading, cells) and not is_data


def _named_header(top: list[list[str]], columns: Columns, spaced: bool) -> int | None:
    """The row that names a column of words, or one that the user chose, before the data begin."""
    choices = {columns.words, columns.weights} - {"all", "none"}
    asked = {heading(choice) for choice in choices if choice and not choice.isdecimal()}
    for index, cells in enumerate(top[:-1][:_TITLE_ROWS]):
        below = top[index + 1 :]
        if asked.intersection(map(heading, cells)) or _names_words(cells, below, spaced):
            return index
        if _looks_like(cells[:1], below):
            break
    return None


def _names_words(cells: list[str], below: list[list[str]], spaced: bool) -> bool:
    names = list(map(heading, cells))
    if WORD_HEADINGS.isdisjoint(names) or any(map(is_number, cells)):
        return False
    if is_table(below, spaced):
        return True
    # In a mere list, WORDS or TOKEN may be one of the words.
    stands_out = names[0] in WORD_HEADINGS or "word" in names or len(cells) <= _WIDEST_GLOSSARY
    return stands_out and not _looks_like(cells, below)


def _header_above_numbers(top: list[list[str]]) -> int | None:
    """In any language, a header is the last row before the numbers begin."""
    for index, cells in enumerate(top[:_TITLE_ROWS]):
        if _has_numbers([cells]) and _has_numbers(top[index:]):
            return index - 1 if index and _may_head(top[index - 1], top[index:]) else None
    return None


def _may_head(cells: list[str], below: list[list[str]]) -> bool:
    """A word like those below it, beside a number that went wrong, is a row of data."""
    is_data = _looks_like(cells[:1], below) and any(map(_FAULTY_NUMBER.search, cells[1:]))
    return sum(map(bool, cells)) > 1 and not is_data


def _looks_like(cells: list[str], rows: list[list[str]]) -> bool:
    """Whether each cell has the length and the case of another in its column."""

    def shapes(row: list[str]) -> set[tuple[int, int, bool, bool]]:
        return {(i, len(cell), cell.islower(), cell.isupper()) for i, cell in enumerate(row)}

    return shapes(cells[: max(map(len, rows))]) <= set().union(*map(shapes, rows))


def _has_numbers(rows: list[list[str]]) -> bool:
    numbered = sum(len(cells) > 1 and any(map(is_number, cells)) for cells in rows)
    return 2 * numbered > len(rows)


def is_table(top: list[list[str]], spaced: bool) -> bool:
    """Whether rows with no header have columns of different kinds, or are one wrapped list."""
    rows = [list(filter(None, cells)) for cells in top]
    if _has_numbers(rows):
        return True
    wide = [cells for cells in rows if len(cells) > 1]
    if len(wide) < 2 or 2 * len(wide) <= len(rows):
        return False
    firsts = [cells[0] for cells in wide]
    others = [cell for cells in wide for cell in cells[1:]]
    widths = set(map(len, rows))
    is_narrow = max(widths) <= _WIDEST_GLOSSARY
    if are_alike(firsts + others):
        return widths == {2} and not spaced and not _is_wrapped(top)  # perhaps translations
    if not is_narrow and are_alike(list(filter(is_word, others))):
        return False  # lines of words, each after a label such as its initial
    is_regular = is_narrow and len(widths) == 1 and not spaced
    return are_alike(firsts) or is_regular or most(map(_is_definition, wide))


def are_alike(cells: list[str]) -> bool:
    """Whether they have one length, but for a stray in ten."""
    lengths = Counter(len(tiles(cell)) for cell in cells)
    return bool(cells) and 10 * max(lengths.values()) >= 9 * len(cells)


def _is_wrapped(rows: list[list[str]]) -> bool:
    """Two words to a line are no pairs if they are all in order, or a comma ends each line."""
    cells = [cell for row in rows for cell in row]
    return "" in cells or (len(rows) > 2 and cells == sorted(cells))


def _is_definition(cells: list[str]) -> bool:
    return cells[1] in _DEFINING_SIGNS or any(" " in cell for cell in cells[1:])
