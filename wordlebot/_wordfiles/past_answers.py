"""Reads a list of past answers with their dates or puzzle numbers, as people save it."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from datetime import date
from math import sqrt
from pathlib import Path
from types import MappingProxyType

from wordlebot._daily.calendar import day_of, number_of
from wordlebot._errors import WordlebotError, counted, quote
from wordlebot._reporting import Warn
from wordlebot._wordfiles.dated_rows import dated_table, has_answers, is_answer, is_place
from wordlebot._wordfiles.dates import with_plain_dates
from wordlebot._wordfiles.formats import parse
from wordlebot._wordfiles.readings import (
    Reading,
    agree,
    all_readings,
    best_reading,
    cross_checked,
    dated_columns,
    numbered_columns,
)
from wordlebot._wordfiles.sheets import BadFile, BadLine, blaming, most
from wordlebot._wordfiles.tables import (
    PLAIN_WORD_HEADINGS,
    UNCHOSEN,
    Column,
    Columns,
    best_headed,
    chosen,
    only,
    varied,
)
from wordlebot._wordfiles.text import read_text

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


Answers = Mapping[int, str]

_MOST_TRIES = 7  # six, and a loss written as seven
_FEW = 0.1  # of the rows; slips of the hand are rarer than this, and other schedules far commoner
_NO_COINCIDENCE = 3  # answers at the same distance from their known days
_DAYS_AHEAD = 90  # well beyond the few weeks for which the NYT has set its puzzles
_REPEATS = 0.25  # of new answers; over twice the NYT's share, which was 22 in puzzles 1689 to 1889
_DEVIATIONS = 3.5  # above that share; with the real share, chance all but never gets there


def check_answers(path: Path, answers: Answers, known: Answers) -> None:
    """Refuses answers that contradict the known ones, or that cannot be the NYT's."""
    if cause := _contradiction(answers, known) or _implausibility(answers, known):
        raise WordlebotError(f"{path} was not imported: {cause}")


def _contradiction(answers: Answers, known: Answers) -> str | None:
    checked = sorted(answers.keys() & known.keys())
    wrong = {number: answers[number] for number in checked if answers[number] != known[number]}
    if not wrong:
        return None
    first = min(wrong)
    truth, claim = known[first].upper(), wrong[first].upper()
    example = f"puzzle {first} ({day_of(first)}) was {truth}, not {claim}"
    tally = f"{len(wrong):,} of the {counted(len(checked), 'answer')} that can be checked"
    mostly = 2 * len(wrong) > len(checked)

    shift, shifted = _commonest_shift(wrong, known)
    if 2 * shifted > len(wrong) and (shifted > 1 or (mostly and abs(shift) == 1)):
        extent = "" if mostly else f" in {counted(shifted, 'row')}"
        return f"{_off_by(shift)}{extent}; {example}"
    if mostly and max(answers) <= _MOST_TRIES:
        return f"its numbers look like tries or a count of rows, not puzzle numbers; {example}"
    if len(wrong) > max(_FEW * len(checked), 1 if mostly else 2):
        counts_rows = len(wrong) > (1 - _FEW) * len(checked) and _counts_rows(answers)
        cause = (
            "its numbers look like a count of rows, not puzzle numbers"
            if counts_rows
            else "it follows another schedule, such as the obsolete one of 2021"
        )
        return f"{cause}; {tally} are wrong: {example}"
    return f"{tally} {'is' if len(wrong) == 1 else 'are'} wrong: {example}"


def _implausibility(answers: Answers, known: Answers) -> str | None:
    """What gives away wrong answers for the days that are not known."""
    unchecked = {number: word for number, word in answers.items() if number not in known}
    shift, shifted = _commonest_shift(unchecked, known)
    if shifted >= _NO_COINCIDENCE and 2 * shifted > len(unchecked):
        return f"{_off_by(shift)}, since {shifted:,} of its answers are known from other days"

    # A list that was drawn up in advance is full of words that the NYT has since used elsewhere.
    used = set(known.values())
    repeats, total = sum(word in used for word in unchecked.values()), len(unchecked)
    if repeats > total * _REPEATS + _DEVIATIONS * sqrt(total * _REPEATS * (1 - _REPEATS)):
        return (
            f"it follows another schedule, such as the obsolete one of 2021; {repeats:,} of its "
            f"{total:,} new answers were used before, and the NYT repeats few"
        )
    horizon = number_of(date.today()) + _DAYS_AHEAD
    if sum(number > horizon for number in answers) >= _NO_COINCIDENCE:
        return (
            f"it runs to {day_of(max(answers))}, for which no puzzle is set yet, so it follows "
            "another schedule or its numbers are not puzzle numbers"
        )
    return None


def _commonest_shift(answers: Answers, known: Answers) -> tuple[int, int]:
    """How far answers most often lie from the days that are known for them, and how many do."""
    days = defaultdict(list)
    for number, word in known.items():
        days[word].append(number)
    shifts = Counter(number - day for number, word in answers.items() for day in days[word])
    return max(shifts.items(), key=lambda pair: (pair[1], -abs(pair[0])), default=(0, 0))


def _off_by(shift: int) -> str:
    size = "one" if abs(shift) == 1 else f"{abs(shift):,}"
    return f"its numbers or dates are off by {size} (too {'high' if shift > 0 else 'low'})"


def _counts_rows(answers: Answers) -> bool:
    return min(answers) <= 1 and max(answers) - min(answers) + 1 == len(answers)
