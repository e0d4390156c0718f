"""How a word file is laid out: where its header is, and whether it is a table or just words."""

import re
from collections import Counter

from wordlebot._importing.amounts import is_number
from wordlebot._importing.columns import WORD_HEADINGS, Columns, heading
from wordlebot._importing.sheets import SAMPLE, BadFile, Row, Sheet, most
from wordlebot._reporting import Warn
from wordlebot._rules.letters import is_word, tiles

TITLE_ROWS = 10  # room for a title and a few lines about the export
_WIDEST_GLOSSARY = 3  # a word, its kind and its meaning; wider rows of words are a wrapped list
_FAULTY_NUMBER = re.compile(r"\d|^#\w|^(n/?a|nan|null|none|inf)$", re.IGNORECASE)
_DEFINING_SIGNS = ("-", "–", "—", "=", ":")


def split_header(sheet: Sheet, columns: Columns, warn: Warn) -> tuple[list[str], list[Row]]:
    """The titles of the columns, if they have any, and the rows under them."""
    rows, top = sheet.rows, [cells for _, cells in sheet.rows[:SAMPLE]]
    if sheet.header or not rows:
        return list(sheet.header), rows
    if sheet.keyed and most(is_word(cells[0]) for cells in top):
        return ["word", "weight" if has_numbers(top) else ""], rows
    if len(top) == 1 and _is_lone_header(top[0]):
        raise BadFile("has a header but no rows under it")
    index = _header_index(top, columns)
    if index is None:
        return [], rows
    if index:
        warn(f"took what is above line {rows[index][0]} for a title")
    # A single name over several columns is only a title.
    is_title = sum(map(bool, top[index])) == 1 and not columns.words
    return [] if is_title else top[index], rows[index + 1 :]


def _is_lone_header(cells: list[str]) -> bool:
    names = [heading(cell) for cell in cells if cell]
    if any(map(is_number, cells)) or (len(names) > 1 and len(set(map(len, names))) == 1):
        return False
    return names[0] == "word" or (1 < len(names) <= _WIDEST_GLOSSARY and "word" in names)


def _header_index(top: list[list[str]], columns: Columns) -> int | None:
    asked = {heading(name) for name in (columns.words, columns.weights) if name}
    asked = {name for name in asked - {"all", "none", ""} if not name.isdecimal()}
    candidates = list(enumerate(top[:-1][:TITLE_ROWS]))
    for index, cells in candidates:
        if asked.intersection(map(heading, cells)):
            return index
    for index, cells in candidates:
        below = top[index + 1 :]
        # WORDS may just be a word. A row that looks like those under it is one of them.
        if _looks_like(cells, below):
            break
        if _names_words(cells, below):
            return index
        if len(cells) == 1 == max(map(len, below)) and cells[0].islower() and is_word(cells[0]):
            break
    # In any language, a header is the last row before the numbers begin.
    for index, cells in enumerate(top[:TITLE_ROWS]):
        if len(cells) > 1 and any(map(is_number, cells)) and has_numbers(top[index:]):
            return index - 1 if index and _may_head(top[index - 1], top[index:]) else None
    return None


def _may_head(cells: list[str], below: list[list[str]]) -> bool:
    """A word like those below it, beside a number that went wrong, is a row of data."""
    is_data = _looks_like(cells[:1], below) and any(map(_FAULTY_NUMBER.search, cells[1:]))
    return sum(map(bool, cells)) > 1 and not is_data


def _looks_like(cells: list[str], rows: list[list[str]]) -> bool:
    def shapes(row: list[str]) -> set[tuple[int, int, bool, bool]]:
        return {(i, len(cell), cell.islower(), cell.isupper()) for i, cell in enumerate(row)}

    return shapes(cells[: max(map(len, rows))]) <= set().union(*map(shapes, rows))


def _names_words(cells: list[str], below: list[list[str]]) -> bool:
    """TOKEN or ANSWER may be a word too, unless it comes first or heads an evident table."""
    names = list(map(heading, cells))
    is_narrow = all(len(row) == len(cells) <= _WIDEST_GLOSSARY for row in below)
    plausible = names if is_narrow or has_numbers(below) or "word" in names else names[:1]
    return not WORD_HEADINGS.isdisjoint(plausible) and not any(map(is_number, cells))


def has_numbers(rows: list[list[str]]) -> bool:
    numbered = sum(len(cells) > 1 and any(map(is_number, cells)) for cells in rows)
    return 2 * numbered > len(rows)


def is_table(rows: list[Row], spaced: bool, warn: Warn) -> bool:
    """Whether rows with no header have columns of different kinds, as a glossary does."""
    top = [list(filter(None, cells)) for _, cells in rows[:SAMPLE]]
    if has_numbers(top):
        return True
    wide = [cells for cells in top if len(cells) > 1]
    if len(wide) < 2 or 2 * len(wide) <= len(top):
        return False
    firsts, others = [cells[0] for cells in wide], [cell for cells in wide for cell in cells[1:]]
    widths = set(map(len, top))
    is_narrow = max(widths) <= _WIDEST_GLOSSARY
    if are_alike(firsts + others):
        if widths == {2} and not spaced and not _is_wrapped(rows):
            return True
    elif not is_narrow and are_alike(list(filter(is_word, others))):
        return False  # lines of words, each after a label such as its initial
    elif (
        are_alike(firsts)
        or (is_narrow and len(widths) == 1 and not spaced)
        or most(cells[1] in _DEFINING_SIGNS or " " in "".join(cells[1:]) for cells in wide)
    ):
        return True
    if len(widths) == 1:
        warn("took every cell for a word; --word-column chooses one column")
    return False


def are_alike(cells: list[str]) -> bool:
    """Whether they have one length, but for a stray in ten."""
    lengths = Counter(len(tiles(cell)) for cell in cells)
    return bool(cells) and 10 * max(lengths.values()) >= 9 * len(cells)


def _is_wrapped(rows: list[Row]) -> bool:
    """Two words to a line are no pairs if they are all in order, or a comma ends each line."""
    cells = [cell for _, row in rows[:SAMPLE] for cell in row]
    return "" in cells or (len(rows) > 2 and cells == sorted(cells))
