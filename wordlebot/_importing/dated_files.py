"""Reads a list of past answers with their dates or puzzle numbers, as people save it."""

from collections import defaultdict
from collections.abc import Mapping
from pathlib import Path
from types import MappingProxyType

from wordlebot._daily.calendar import day_of
from wordlebot._errors import counted, quote
from wordlebot._importing.columns import (
    PLAIN_WORD_HEADINGS,
    UNCHOSEN,
    Column,
    Columns,
    best_headed,
    chosen,
    only,
    varied,
)
from wordlebot._importing.dated_rows import dated_table, has_answers, is_answer, is_place
from wordlebot._importing.dates import with_plain_dates
from wordlebot._importing.formats import parse
from wordlebot._importing.readings import (
    Reading,
    agree,
    all_readings,
    best_reading,
    cross_checked,
    dated_columns,
    numbered_columns,
)
from wordlebot._importing.sheets import BadFile, BadLine, blaming, most
from wordlebot._importing.text import read_text
from wordlebot._reporting import Warn

_ANSWERS = ("answers?|solutions?|target|secret", "wordle", "|".join(PLAIN_WORD_HEADINGS))
_NOT_ANSWERS = ["start.*|open.*|guess.*|first|my .+|editor|player|month"]


def read_answers(
    path: Path,
    warn: Warn,
    known: Mapping[int, str] = MappingProxyType({}),
    columns: Columns = UNCHOSEN,
) -> dict[int, str]:
    """Answers by puzzle number. The known ones only help where the file can be read two ways."""

    def tell(message: str) -> None:
        warn(f"{path}: {message}")

    with blaming(path):
        text = with_plain_dates(read_text(path))
        sheet, columns = parse(text, path.suffix, columns, has_answers, tell)
        table = dated_table(sheet)
        column = _answer_column(table, columns.words)
        words = [text.lower() if is_answer(text) else "" for _, text in column.cells]
        places = [chosen(table, columns.dates, "--date-column")] if columns.dates else table
        readings = all_readings(places, words)
        reading = best_reading(readings, words, known, is_chosen=bool(columns.dates))
        _say_choices(table, column, reading, readings, tell)
        return _by_puzzle(column, cross_checked(reading, readings), reading, tell)


def _answer_column(table: list[Column], choice: str | None) -> Column:
    if choice:
        return chosen(table, choice, "--word-column")
    some = [column for column in table if any(map(is_answer, column.filled))]
    plausible = [column for column in some if not best_headed([column], _NOT_ANSWERS)]
    if not plausible:
        example = f", but column {some[0].label} may hold guesses" if some else ""
        raise BadFile(f"has no column of answers{example}; choose with --word-column")
    full = [column for column in plausible if most(map(is_answer, column.filled))]
    rivals = best_headed(plausible, _ANSWERS) or full or plausible
    if len(rivals) > 1 and len(dated_columns(table) or numbered_columns(table)) > 1:
        raise BadFile("may have several answers to a line; split them, or use --word-column")
    return only(varied(rivals), "answers", "--word-column")


def _say_choices(
    table: list[Column], words: Column, taken: Reading, readings: list[Reading], warn: Warn
) -> None:
    agreeing = {reading.column for reading in readings if agree(taken, reading)}
    other_places = any(reading.column not in agreeing for reading in readings)
    other_words = any(most(map(is_answer, c.filled)) for c in table if c is not words)
    if other_places or other_words:
        places = f"{'dates' if taken.order else 'puzzle numbers'} from column {taken.column.label}"
        warn(
            f"took the answers from column {words.label} and {places}; "
            "--word-column and --date-column choose others"
        )
    if any(r.column is taken.column and not agree(taken, r) for r in readings):
        warn(f"read the dates as {taken.order}")


def _by_puzzle(
    words: Column, puzzles: dict[int, int], reading: Reading, warn: Warn
) -> dict[int, str]:
    found: dict[int, dict[str, int]] = defaultdict(dict)  # each puzzle's words, with their lines
    skipped = []
    for row, (line, word) in enumerate(words.cells):
        if row in puzzles:
            found[puzzles[row]].setdefault(word.lower(), line)
        elif any(map(str.isalnum, word)) and is_place(reading.column.cells[row][1]):
            raise BadLine(line, f"{quote(word)} is not a five-letter word")
        else:
            skipped.append(line)
    if not found:
        raise BadFile("has no row with a five-letter word and a full date or number")
    if skipped:
        rows = counted(len(skipped), "row")
        warn(f"skipped {rows} with no answer or no puzzle, the first on line {skipped[0]}")

    if disputed := [puzzle for puzzle, lines in found.items() if len(lines) > 1]:
        (one, _), (other, line), *_ = found[disputed[0]].items()
        dispute = f"{day_of(disputed[0])} has both {one.upper()} and {other.upper()}"
        if 2 * len(disputed) > len(found):
            doubt = f", so column {reading.column.label} may not hold puzzle numbers"
            raise BadLine(line, dispute + ("" if reading.order else doubt))
        warn(f"left out {counted(len(disputed), 'day')} with two answers: {dispute}")
    return {puzzle: next(iter(lines)) for puzzle, lines in found.items() if len(lines) == 1}
