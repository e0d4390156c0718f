"""Finds and reads the weights in a word file, which say how likely each word is as an answer."""

import re
from itertools import filterfalse, pairwise
from math import isclose

from wordlebot._messages import Warn, pluralize, quote
from wordlebot._user_files import tables
from wordlebot._user_files.dates import is_date
from wordlebot._user_files.tables import SAMPLE_ROWS, BadLine, Column

_WEIGHT_HEADING = "weights?|probability|prob|chance"
_FREQUENCY_HEADING = r"freq|frequency|frequencies|freq ?count|counts?|occurrences?"
# These patterns match the heading of a column of weights or frequencies. They are tried in order.
_USABLE_HEADINGS = (_WEIGHT_HEADING, _FREQUENCY_HEADING, "zipf", r".*freq.*")
_WORD_FACT_HEADING = r"rank|ranking|id|index|order|position|length|(letter|vowel|syllable)s?"
_ROW_LABEL_HEADING = r"no|number|day|date|year|unnamed"

_BLANKS = ("", "-", "na", "n/a", "#n/a", "nan", "null", "none")
_NUMBER_BY_DECIMAL_MARK = {
    decimal: re.compile(
        rf"\+?(\d+|[1-9]\d{{0,2}}([{thousands}\s'’_]\d{{3}})+|(?=[{decimal}]\d))"
        rf"([{decimal}]\d*)?(e[-+]?\d+)? ?%?",
        re.IGNORECASE,
    )
    for decimal, thousands in (".,", ",.")
}

# In a table of up to this many rows, real weights may happen to be the numbers 1 to n, shuffled. In
# a longer table, such a column is taken to hold ranks.
_FEW_ROWS = 20
# If the largest weight is over this many times the smallest, the weights are probably raw counts.
_UNEVEN_RATIO = 10**5
_FAMILIAR_WORDS = 3000  # about how many words of one length most speakers know
_LEAST_WEIGHT = 0.005


def find_weight_column(table: list[Column]) -> Column | None:
    """Return the column of weights or frequencies, or None if there is none.

    Raise an error if several columns are equally likely.
    """
    table = [column for column in table if not column.heading_contains(_WORD_FACT_HEADING)]
    numeric = [column for column in table if column.is_mostly(is_number, SAMPLE_ROWS)]
    # A column with a heading such as "weight" is accepted even if it holds no numbers, so that the
    # user later gets an error about its cells instead of having the column silently ignored.
    named = [c for c in table if re.fullmatch(f"{_WEIGHT_HEADING}|{_FREQUENCY_HEADING}", c.heading)]
    if headed := tables.find_by_heading(numeric, _USABLE_HEADINGS) or named[:1]:
        first, *others = headed
        candidates = [first, *(column for column in others if not _have_same_order(first, column))]
    else:
        # In a table with dates, a numeric column with no heading holds puzzle numbers, not weights.
        has_dates = any(c.is_mostly(is_date, SAMPLE_ROWS) for c in table if c not in numeric)
        candidates = [c for c in numeric if not _labels_rows(c) and (c.title or not has_dates)]
    if not candidates:
        return None
    return tables.require_one_column(candidates, "weights", "--weight-column, or say none")


def has_weight_heading(column: Column) -> bool:
    """Tell whether the heading says that a column holds weights or frequencies."""
    return any(map(column.heading_contains, _USABLE_HEADINGS))


def holds_frequencies(column: Column) -> bool:
    """Tell whether a numeric column holds word frequencies, as opposed to ready-made weights.

    Frequencies are assumed unless the heading has a word such as "weight" or "probability".
    """
    return not column.heading_contains(_WEIGHT_HEADING)


def _have_same_order(one: Column, other: Column) -> bool:
    """Tell whether two columns rank the rows alike, as a count and a count per million do."""
    values = ([number or 0 for number in parse_numbers(column)] for column in (one, other))
    pairs = sorted(zip(*values, strict=True))
    return all(earlier[1] <= later[1] for earlier, later in pairwise(pairs))


def _labels_rows(column: Column) -> bool:
    """Tell whether a column is only a label for the rows, such as a row number.

    It is if it has a heading such as "no" or "#", or if its values count up from 0 or 1.
    """
    if column.heading_contains(_ROW_LABEL_HEADING) or "#" in column.title:
        return True
    counts = [text.rstrip(".") for text in column.values]
    if len(counts) > _FEW_ROWS:
        # Sort the values, since a long column may hold ranks (1 to n) that are not in order.
        counts.sort(key=lambda count: (len(count), count))
    return len(counts) > 2 and any(
        counts == [str(first + row) for row in range(len(counts))] for first in (0, 1)
    )


def read_weights(column: Column, warn: Warn) -> list[float]:
    """Return each row's weight or raw frequency.

    A blank cell gets the smallest positive number in the column.
    """
    values = parse_numbers(column)
    if "zipf" in column.heading:  # a Zipf value is log10 of a word's count per billion words
        values = [value and 10 ** min(value, 9) for value in values]
    if blanks := values.count(None):
        warn(f"gave the least weight to {pluralize(blanks, 'entry', 'entries')} with no number")
    positive = list(filter(None, values)) or [1]
    least = min(positive)
    if not holds_frequencies(column) and max(positive) > _UNEVEN_RATIO * least:
        warn("took these very uneven weights as they are; a column named frequency is tempered")
    return [least if value is None else value for value in values]


def temper_frequencies(frequencies: dict[str, float]) -> dict[str, float]:
    """Turn frequencies into weights that level off for common words.

    A puzzle's setter is about as likely to pick any word that people know, however common it is.
    """
    ranked = sorted(filter(None, frequencies.values()), reverse=True) or [1]
    familiar = ranked[min(_FAMILIAR_WORDS, len(ranked) * 3 // 4)]
    return {word: _LEAST_WEIGHT + count / (count + familiar) for word, count in frequencies.items()}


def is_number(cell: str) -> bool:
    unsigned = cell.removeprefix("-")
    return any(style.fullmatch(unsigned) for style in _NUMBER_BY_DECIMAL_MARK.values())


def parse_numbers(column: Column) -> list[float | None]:
    """Return each cell's number, or None for a blank cell.

    The column's other cells decide whether the comma in "1,234" marks thousands or decimals.
    """
    # Many cells hold the same number, so each distinct text is parsed only once.
    texts = [text for text in dict.fromkeys(column.cells) if text.lower() not in _BLANKS]

    def bad_cell(text: str, fault: str) -> BadLine:
        return BadLine(column.lines[column.cells.index(text)], f"{quote(text)} {fault}")

    marks = list(_NUMBER_BY_DECIMAL_MARK)  # the decimal marks that fit every cell so far
    for text in filterfalse(str.isdecimal, texts):
        marks = [mark for mark in marks if _NUMBER_BY_DECIMAL_MARK[mark].fullmatch(text)]
        if not marks:
            wanted = "written like the others" if is_number(text.lstrip("-")) else "a number"
            raise bad_cell(text, "is below 0" if text.startswith("-") else f"is not {wanted}")

    values = {text: _parse_number(text, marks[0]) for text in texts}
    for text, value in values.items():
        if value and not 1e-100 < value < 1e100:
            raise bad_cell(text, "is out of range")

    # The cells may make sense with either "." or "," as the decimal mark. Only the ratios between
    # weights matter, so that is an error only if the two readings give different ratios.
    others = {text: _parse_number(text, marks[-1]) for text in texts}
    scale = (max(others.values(), default=0) or 1) / (max(values.values(), default=0) or 1)
    if not all(isclose(values[text] * scale, others[text]) for text in texts):
        unclear = next(text for text in texts if values[text] != others[text])
        raise bad_cell(unclear, "may be thousands or a fraction; write it another way")
    return list(map(values.get, column.cells))


def _parse_number(text: str, decimal_mark: str) -> float:
    if text.isdecimal():
        return float(text)
    digits = re.sub(rf"[^\d{decimal_mark}eE+-]", "", text).replace(decimal_mark, ".")
    return float(digits) / (100 if text.endswith("%") else 1)
