"""Reads a list of past answers with their dates or puzzle numbers, as people save it."""

from collections import defaultdict
from collections.abc import Mapping
from pathlib import Path
from types import MappingProxyType

from wordlebot._daily.calendar import day_of
from wordlebot._errors import counted, quote
from wordlebot._importing.columns import (
    UNCHOSEN,
    WORD_HEADINGS,
    Column,
    Columns,
    best_headed,
    chosen,
    only,
    varied,
)
from wordlebot._importing.dated_rows import dated_table, has_answers, is_answer
from wordlebot._importing.dates import (
    with_plain_dates,
)
from wordlebot._importing.formats import parse
from wordlebot._importing.readings import (
    Reading,
    agree,
    all_readings,
    best_reading,
    cross_checked,
    verdict,
)
from wordlebot._importing.sheets import BadFile, BadLine, blaming, most
from wordlebot._importing.text import read_text
from wordlebot._reporting import Warn

_ANSWERS = ("answers?|solutions?|target|secret", "wordle", "|".join(WORD_HEADINGS))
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
        table = dated_table(sheet, columns)
        candidates = _word_columns(table, columns.words)
        places = [chosen(table, columns.dates, "--date-column")] if columns.dates else table
        readings = all_readings(places, candidates)
        words = only(_confirmed_words(candidates, readings, known), "answers", "--word-column")
        reading = best_reading(readings, words, known, is_chosen=bool(columns.dates))
        puzzles = cross_checked(reading, readings, words, known)
        _say_choices(table, words, reading, readings, tell)
        return _answers(words, puzzles, reading, tell)


def _word_columns(table: list[Column], choice: str | None) -> list[Column]:
    if choice:
        return [chosen(table, choice, "--word-column")]
    some = [column for column in table if any(map(is_answer, column.filled))]
    others = best_headed(some, _NOT_ANSWERS)
    plausible = [column for column in some if not best_headed([column], _NOT_ANSWERS)]
    if not plausible:
        example = f", but column {others[0].label} may hold guesses" if others else ""
        raise BadFile(f"has no column of answers{example}; choose with --word-column")
    full = [column for column in plausible if most(map(is_answer, column.filled))]
    return best_headed(plausible, _ANSWERS) or varied(full or plausible)


def _confirmed_words(
    candidates: list[Column], readings: list[Reading], known: Mapping[int, str]
) -> list[Column]:
    confirmed = [c for c in candidates if any(verdict(r, c, known) > 0 for r in readings)]
    return confirmed or candidates


def _say_choices(
    table: list[Column], words: Column, taken: Reading, readings: list[Reading], warn: Warn
) -> None:
    agreeing = {reading.column for reading in readings if agree(taken, reading)}
    rivals = {reading.column for reading in readings} - agreeing
    rivals |= {c for c in table if c is not words and most(map(is_answer, c.filled))}
    if rivals:
        places = f"{'dates' if taken.order else 'puzzle numbers'} from column {taken.column.label}"
        warn(
            f"took the answers from column {words.label} and {places}; "
            "--word-column and --date-column choose others"
        )
    if any(r.column is taken.column and r.puzzles != taken.puzzles for r in readings):
        warn(f"read the dates as {taken.order}")


def _answers(
    words: Column, puzzles: list[int | None], reading: Reading, warn: Warn
) -> dict[int, str]:
    found, skipped = defaultdict[int, dict[str, int]](dict), list[int]()
    for (line, word), puzzle in zip(words.cells, puzzles, strict=True):
        if puzzle is None or not any(map(str.isalnum, word)):
            skipped.append(line)
        elif is_answer(word):
            found[puzzle].setdefault(word.lower(), line)
        else:
            raise BadLine(line, f"{quote(word)} is not a five-letter word")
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
