"""Finds the words, and the numbers beside them, in a file of any usual format."""

import re
from dataclasses import dataclass
from itertools import pairwise
from math import isclose
from pathlib import Path

from wordlebot._errors import counted, quote
from wordlebot._reporting import Warn
from wordlebot._rules.letters import is_word
from wordlebot._wordfiles import hunspell
from wordlebot._wordfiles.amounts import is_number, numbers
from wordlebot._wordfiles.dates import is_date
from wordlebot._wordfiles.formats import parse
from wordlebot._wordfiles.layout import are_alike, is_table, split_header, top_of
from wordlebot._wordfiles.sheets import SAMPLE, BadLine, Row, Sheet, most
from wordlebot._wordfiles.tables import (
    LESSER_WORD_HEADINGS,
    PLAIN_WORD_HEADINGS,
    WORD_HEADINGS,
    Column,
    Columns,
    best_headed,
    chosen,
    columns_of,
    only,
    varied,
)
from wordlebot._wordfiles.text import read_text

_WORDS = ("|".join(PLAIN_WORD_HEADINGS), "|".join(LESSER_WORD_HEADINGS))
_PART_OF_SPEECH = re.compile(r"(?i)(pro)?noun|(ad)?verb|adj(ective)?|adv|prep(osition)?|[nv]")
_WEIGHT = "weights?|probability|prob|chance"
_FREQUENCY = r"freq|frequency|frequencies|freq ?count|counts?|occurrences?"
_AMOUNTS = (_WEIGHT, _FREQUENCY, "zipf", r".*freq.*")
_ABOUT_THE_WORD = r"rank|ranking|id|index|order|position|length|(letter|vowel|syllable)s?"
_ABOUT_THE_ROW = r"no|number|day|date|year|unnamed"
_UNEVEN = 10**5  # between the largest and least weight; raw counts differ by more, opinions by less
_FEW_ROWS = 20  # in no more than these, real weights may happen to be 1 to n in some order


@dataclass(frozen=True)
class Entries:
    """What a file lists, before it is known which entries are playable words."""

    texts: list[str]
    amounts: list[float] | None = None  # one for each text
    are_frequencies: bool = False
    without_names: bool = False


def read_entries(path: Path, columns: Columns, warn: Warn) -> Entries:
    if affixes := hunspell.affixes_beside(path):
        text = read_text(path, affixes.encoding)
        return Entries(hunspell.standing_words(text, affixes, warn), without_names=True)
    text = read_text(path)
    if hunspell.is_dictionary(path, text):
        warn("has no .aff file beside it, so some stems may not be words")
        return Entries(hunspell.all_stems(text))

    sheet, columns = parse(text, path.suffix, columns, _has_words, warn)
    header, rows = split_header(sheet, columns, warn)
    is_chosen = columns.words or columns.weights not in (None, "none")
    if columns.words != "all":
        top = top_of(rows)
        if header or is_chosen or is_table(top, sheet.spaced):
            return _from_table(header, rows, columns, warn)
        if len(top) > 1 and all(len(cells) == len(top[0]) > 1 for cells in top):
            warn("took every cell for a word; --word-column chooses one column")
    return Entries([cell for _, cells in rows for cell in cells if cell])


def _has_words(sheet: Sheet) -> bool:
    return any(is_word(cell) for _, cells in sheet.rows[:SAMPLE] for cell in cells)


def _from_table(header: list[str], rows: list[Row], columns: Columns, warn: Warn) -> Entries:
    table = columns_of(header, _without_total(rows, warn))
    words = _word_column(table, columns.words)
    others = [column for column in table if column is not words and column.filled]
    if columns.weights is None:
        amounts = _amount_column([column for column in others if column.title or not header])
    elif columns.weights.lower() == "none":
        amounts = None
    else:
        amounts = chosen(table, columns.weights, "--weight-column")
    if header and (amounts or words.number > 1):
        _refuse_overflow(rows, len(header))

    is_evident = amounts is None or _is_headed(amounts, "|".join(_AMOUNTS))
    if not is_evident or any(column is not amounts for column in others):
        warn(f"took {_described(words, amounts)}; --word-column and --weight-column choose others")
    texts = [text for _, text in words.cells]
    if amounts is None:
        return Entries(texts)
    return Entries(texts, _amounts(amounts, warn), are_frequencies=not _is_headed(amounts, _WEIGHT))


def _described(words: Column, amounts: Column | None) -> str:
    taken = f"the words from column {words.label}"
    if not words.title:  # a heading that was not recognised would be the first word
        taken += f" (first {quote(words.cells[0][1])})"
    if amounts is None:
        return f"{taken}, with no weights"
    kind = "weights" if _is_headed(amounts, _WEIGHT) else "frequencies"
    return f"{taken} and {kind} from column {amounts.label}"


def _refuse_overflow(rows: list[Row], width: int) -> None:
    """A cell too many, such as an unquoted 0,5, means that others are in the wrong column."""
    for line, cells in rows:
        if any(cells[width:]):
            raise BadLine(line, f"this row has {len(cells)} cells, but the table has {width}")


def _without_total(rows: list[Row], warn: Warn) -> list[Row]:
    """TOTAL is a word too, so its number must be the sum of those above."""
    if len(rows) < 3 or not {"total", "totals", "sum"} & set(map(str.lower, rows[-1][1])):
        return rows
    for column in columns_of([], rows):
        if all(map(is_number, column.filled)) and column.cells[-1][1]:
            *above, last = (number or 0 for number in numbers(column.cells))
            if isclose(sum(above), last, rel_tol=1e-3):  # a spreadsheet rounds what it shows
                warn(f"took line {rows[-1][0]} for a total")
                return rows[:-1]
    return rows


def _word_column(table: list[Column], choice: str | None) -> Column:
    if choice:
        return chosen(table, choice, "--word-column")
    lettered = [column for column in table if any(map(is_word, column.filled))] or table[:1]
    wordy = [c for c in lettered if most(map(is_word, c.filled[:SAMPLE]))] or lettered
    exact = [column for column in lettered if column.heading in WORD_HEADINGS]
    if headed := best_headed(exact or wordy, _WORDS):
        return only(headed, "words", "--word-column")
    # A glossary has its words first, unless the next column could just as well be the list.
    wordy = [c for c in wordy if not most(map(_PART_OF_SPEECH.fullmatch, c.filled))] or wordy
    first, *others = varied(wordy) or wordy
    rivals = [c for c in others if c.number == first.number + 1 and _could_replace(first, c)]
    return only([first, *rivals], "words", "--word-column, or say all")


def _could_replace(first: Column, second: Column) -> bool:
    """Whether it has words of one length, where the first has the same length or several."""
    ours, theirs = first.filled[:SAMPLE], second.filled[:SAMPLE]
    return are_alike(ours + theirs) or (are_alike(theirs) and not are_alike(ours))


def _amount_column(others: list[Column]) -> Column | None:
    others = [column for column in others if not _is_headed(column, _ABOUT_THE_WORD)]
    numeric = [column for column in others if most(map(is_number, column.filled[:SAMPLE]))]
    # A column that is named for weights but holds none is a fault to report, not to pass over.
    named = [c for c in others if re.fullmatch(f"{_WEIGHT}|{_FREQUENCY}", c.heading)]
    if headed := best_headed(numeric, _AMOUNTS) or named[:1]:
        rivals = [column for column in headed[1:] if not _rank_alike(headed[0], column)]
        return only([headed[0], *rivals], "weights", "--weight-column, or say none")
    # Beside dates, a number with no heading is the puzzle's.
    dated = any(
        most(map(is_date, column.filled[:SAMPLE])) for column in others if column not in numeric
    )
    unnamed = [
        column
        for column in numeric
        if not _is_headed(column, _ABOUT_THE_ROW) and "#" not in column.title
        if not _numbers_the_rows(column) and (column.title or not dated)
    ]
    return only(unnamed, "weights", "--weight-column, or say none") if unnamed else None


def _is_headed(column: Column, pattern: str) -> bool:
    return bool(best_headed([column], [pattern]))


def _rank_alike(one: Column, other: Column) -> bool:
    """As a count and the same count per million do."""
    values = ([number or 0 for number in numbers(column.cells)] for column in (one, other))
    pairs = sorted(zip(*values, strict=True))
    return all(earlier[1] <= later[1] for earlier, later in pairwise(pairs))


def _numbers_the_rows(column: Column) -> bool:
    """Whether it counts from 0 or 1, down the file or as ranks in another order."""
    counts = [text.rstrip(".") for text in column.filled]
    if len(counts) > _FEW_ROWS:
        counts.sort(key=lambda count: (len(count), count))
    return len(counts) > 2 and any(
        counts == [str(first + row) for row in range(len(counts))] for first in (0, 1)
    )


def _amounts(column: Column, warn: Warn) -> list[float]:
    values = numbers(column.cells)
    if "zipf" in column.heading:  # the logarithm of a count per billion words
        values = [value and 10 ** min(value, 9) for value in values]
    if blanks := values.count(None):
        warn(f"gave the least weight to {counted(blanks, 'entry', 'entries')} with no number")
    least = min(filter(None, values), default=1)
    if _is_headed(column, _WEIGHT) and max(filter(None, values), default=1) > _UNEVEN * least:
        warn("took these very uneven weights as they are; a column named frequency is tempered")
    return [least if value is None else value for value in values]
