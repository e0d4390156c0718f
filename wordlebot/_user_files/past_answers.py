"""Files of past answers: reading them, and checking them against the known answers."""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import replace
from datetime import date
from math import sqrt
from pathlib import Path

from wordlebot._daily.calendar import day_of, puzzle_on
from wordlebot._messages import Warn, WordlebotError, pluralize, quote
from wordlebot._user_files import dates, tables
from wordlebot._user_files.dates import Interpretation, names_a_puzzle
from wordlebot._user_files.formats import check_dated_size, parse_sheet, read_file
from wordlebot._user_files.tables import (
    NO_CHOICE,
    BadFile,
    BadLine,
    Column,
    ColumnChoice,
    NumberedRow,
    Sheet,
)

Answers = Mapping[int, str]  # by puzzle number

_WORD_HEADING = "|".join(tables.MAIN_WORD_HEADINGS)
# These patterns match the heading of a column of answers. They are tried in this order.
_ANSWER_HEADINGS = ("answers?|solutions?|target|secret", "wordle", _WORD_HEADING)
_NON_ANSWER_HEADING = "start.*|open.*|guess.*|first|my .+|editor|player|month"
_KNOWN_HEADINGS = tables.WORD_HEADINGS | {"date", "number", "wordle"}
_MARKS = " ()[]:@*†‡^!"  # characters that people put around a cell, or after it as a footnote mark
_ANSWER = re.compile(r"[a-zA-Z]{5}")
_NO_ANSWERS = "has no row with a five-letter word and a full date or number"
_ANOTHER_SCHEDULE = "it follows another schedule, such as the obsolete one of 2021"
_ROW_COUNT = "its numbers look like a count of rows, not puzzle numbers"

# This is the highest score that a game can have: a win takes up to 6 guesses, and a loss is 7.
_MAX_TRIES = 7
# If more than this fraction of the checked answers are wrong, typos are not the cause. The file is
# then taken to follow a different schedule of answers from the NYT's.
_MAX_TYPO_SHARE = 0.1
# At least this many new answers must look misdated in the same way before a file is refused for it.
_MIN_PATTERN = 3
# A file's dates may run this many days into the future. The NYT sets puzzles only weeks ahead.
_MAX_DAYS_AHEAD = 90
# A file is suspect if more than this fraction of its new answers repeat earlier answers. The NYT
# itself repeats less than half as often: it did so 22 times in puzzles 1689 to 1889.
_REPEAT_SHARE = 0.25
# A file is refused if its count of repeated answers is more than this many standard deviations
# above the count that `_REPEAT_SHARE` allows.
_DEVIATIONS = 3.5


def read_answers(
    path: Path, known: Answers, today: date, warn: Warn, columns: ColumnChoice = NO_CHOICE
) -> dict[int, str]:
    """Read a file of past answers, and return the answer for each puzzle number.

    `known` holds the answers that wordlebot already has. They are used only to decide how to read
    an ambiguous date, or which column identifies the puzzle.
    """
    with tables.name_file_in_messages(path, warn) as warn:
        text, columns = read_file(path, tables.MOST_DATED_LINES, columns, _has_answers, warn)
        check_dated_size(text)
        text = dates.without_partial_dates(dates.with_iso_dates(text))
        sheet, columns = parse_sheet(text, path.suffix, columns, _has_answers, warn)
        table = dates.join_date_columns(_build_table(sheet))
        answers = _find_answer_column(table, columns.words)
        words = [text.lower() if _is_answer(text) else "" for text in answers.cells]
        candidates = table
        if columns.dates:
            candidates = [tables.find_chosen_column(table, columns.dates, "--date-column")]
        options = dates.find_interpretations(candidates, words)
        advice = None if columns.dates else "choose with --date-column"
        chosen = dates.choose_interpretation(options, words, known, today, advice)
        _warn_of_choices(table, answers, chosen, options, warn)
        puzzles, disputes = dates.merge_numbers_into_dates(chosen, options)
        for row, cause in disputes.items():
            raise BadLine(answers.lines[row], cause)
        return _collect_answers(answers, replace(chosen, puzzles=puzzles), warn)


def _is_answer(text: str) -> bool:
    return bool(_ANSWER.fullmatch(text))


def _is_answer_row(cells: list[str]) -> bool:
    return any(map(_is_answer, cells)) and any(map(names_a_puzzle, cells))


def _has_answers(sheet: Sheet) -> bool:
    return any(_is_answer_row(cells) for _, cells in _strip_marks(sheet.rows[: tables.SAMPLE_ROWS]))


def _strip_marks(rows: list[NumberedRow]) -> list[NumberedRow]:
    return [(line, [cell.strip(_MARKS) for cell in cells]) for line, cells in rows]


def _build_table(sheet: Sheet) -> list[Column]:
    """Split a sheet into columns, dropping any title lines above the table.

    Brackets and footnote marks, such as the * of "crane*", are stripped from the cells.
    """
    rows = _strip_marks(sheet.rows)
    first = next((index for index, (_, cells) in enumerate(rows) if _is_answer_row(cells)), None)
    if first is None:
        is_lone_header = len(rows) == 1 and _is_header(rows[0][1])
        raise BadFile(tables.ONLY_A_HEADER if is_lone_header else _NO_ANSWERS)
    if sheet.header:
        return tables.split_into_columns(sheet.header, rows)
    return tables.split_into_columns(*_split_header(rows, first))


def _split_header(rows: list[NumberedRow], first: int) -> tuple[list[str], list[NumberedRow]]:
    """Return the table's header, or [] if it has none, and the rows of data.

    `first` is the index of the first row that has both an answer and a date or puzzle number.
    """
    for index in reversed(range(first)):
        if _is_header(rows[index][1]):
            return rows[index][1], rows[index + 1 :]
    # Rows just above the first valid row are data too if they have a date or puzzle number. They
    # are kept so that their errors are reported, instead of being skipped as title lines.
    _, cells = rows[first]
    column = next(index for index, cell in enumerate(cells) if names_a_puzzle(cell))
    while first and any(map(names_a_puzzle, rows[first - 1][1][column : column + 1])):
        first -= 1
    # No known heading was found, but the header may be in another language. The row above the data
    # is taken as the header if it has enough cells, and no date or puzzle number.
    above = rows[first - 1][1] if first else []
    is_header = len(above) >= len(cells) and _may_be_header(above)
    return above if is_header else [], rows[first:]


def _is_header(cells: list[str]) -> bool:
    return _may_be_header(cells) and not _KNOWN_HEADINGS.isdisjoint(
        map(tables.normalize_heading, cells)
    )


def _may_be_header(cells: list[str]) -> bool:
    return sum(map(bool, cells)) > 1 and not any(map(names_a_puzzle, cells))


def _find_answer_column(table: list[Column], choice: str | None) -> Column:
    if choice:
        return tables.find_chosen_column(table, choice, "--word-column")
    some_words = [column for column in table if any(map(_is_answer, column.values))]
    plausible = [c for c in some_words if not c.heading_contains(_NON_ANSWER_HEADING)]
    if not plausible:
        example = f", but column {some_words[0].label} may hold guesses" if some_words else ""
        raise BadFile(f"has no column of answers{example}; choose with --word-column")
    full = [column for column in plausible if column.is_mostly(_is_answer)]
    candidates = tables.find_by_heading(plausible, _ANSWER_HEADINGS) or full or plausible
    if len(candidates) > 1 and len(dates.date_columns(table) or dates.number_columns(table)) > 1:
        raise BadFile("may have several answers to a line; split them, or use --word-column")
    candidates = tables.drop_repetitive_columns(candidates)
    return tables.require_one_column(candidates, "answers", "--word-column")


def _warn_of_choices(
    table: list[Column],
    answers: Column,
    chosen: Interpretation,
    options: list[Interpretation],
    warn: Warn,
) -> None:
    """Tell the user which columns were read, if other columns could have been meant.

    If the dates could be read in several orders, such as day/month or month/day, name the order
    that was used.
    """
    agreeing = {option.column for option in options if not chosen.differing_rows(option)}
    has_other_puzzles = any(option.column not in agreeing for option in options)
    has_other_words = any(c.is_mostly(_is_answer) for c in table if c is not answers)
    if has_other_puzzles or has_other_words:
        kind = "dates" if chosen.date_order else "puzzle numbers"
        warn(
            f"took the answers from column {answers.label} and {kind} from column "
            f"{chosen.column.label}; --word-column and --date-column choose others"
        )
    if any(option.column is chosen.column and chosen.differing_rows(option) for option in options):
        warn(f"read the dates as {chosen.date_order}")


def _collect_answers(answers: Column, chosen: Interpretation, warn: Warn) -> dict[int, str]:
    """Return the answer for each puzzle number.

    Incomplete rows are left out with a warning, and so are days that have two different answers.
    """
    # `found[puzzle][answer]` is the first line that gives that answer for that puzzle.
    found: dict[int, dict[str, int]] = defaultdict(dict)
    skipped = []
    for row, (line, word) in enumerate(zip(answers.lines, answers.cells, strict=True)):
        if row in chosen.puzzles:
            found[chosen.puzzles[row]].setdefault(word.lower(), line)
        elif any(map(str.isalnum, word)) and names_a_puzzle(chosen.column.cells[row]):
            raise BadLine(line, f"{quote(word)} is not a five-letter word")
        else:
            skipped.append(line)
    if not found:
        raise BadFile(_NO_ANSWERS)
    if skipped:
        rows = pluralize(len(skipped), "row")
        warn(f"skipped {rows} with no answer or no puzzle, the first on line {skipped[0]}")

    if disputed := [puzzle for puzzle, lines in found.items() if len(lines) > 1]:
        first, line, *_ = found[disputed[0]].values()
        dispute = f"{day_of(disputed[0])} has two words, on lines {first} and {line}"
        if 2 * len(disputed) > len(found):
            doubt = f", so column {chosen.column.label} may not hold puzzle numbers"
            raise BadLine(line, dispute + ("" if chosen.date_order else doubt))
        warn(f"left out {pluralize(len(disputed), 'day')} with two answers: {dispute}")
    return {puzzle: next(iter(lines)) for puzzle, lines in found.items() if len(lines) == 1}


# Checking against the known answers


def check_answers(path: Path, answers: Answers, known: Answers, today: date) -> None:
    """Raise an error if a file's answers contradict the known ones, or are unlikely to be real."""
    if cause := _explain_conflict(answers, known) or _explain_doubt(answers, known, today):
        raise WordlebotError(f"{path} was not imported: {cause}")


def _explain_conflict(answers: Answers, known: Answers) -> str | None:
    """Say why a file's answers contradict the known ones, or return None if they agree."""
    checked = sorted(answers.keys() & known.keys())
    wrong = {number: answers[number] for number in checked if answers[number] != known[number]}
    if not wrong:
        return None
    # The message does not show the answer, as the user may not have played that puzzle yet.
    example = f"puzzle {min(wrong)} ({day_of(min(wrong))}) had another answer"
    tally = f"{len(wrong):,} of the {pluralize(len(checked), 'answer')} that can be checked"
    mostly_wrong = 2 * len(wrong) > len(checked)

    shift, shifted = _commonest_shift(wrong, known)
    if 2 * shifted > len(wrong) and (shifted > 1 or (mostly_wrong and abs(shift) == 1)):
        extent = "" if mostly_wrong else f" in {pluralize(shifted, 'row')}"
        return f"{_say_shift(shift)}{extent}; {example}"
    if mostly_wrong and max(answers) <= _MAX_TRIES:
        return f"its numbers look like tries or a count of rows, not puzzle numbers; {example}"
    if len(wrong) > max(_MAX_TYPO_SHARE * len(checked), 1 if mostly_wrong else 2):
        counts_rows = len(wrong) > (1 - _MAX_TYPO_SHARE) * len(checked) and _is_row_count(answers)
        cause = _ROW_COUNT if counts_rows else _ANOTHER_SCHEDULE
        return f"{cause}; {tally} are wrong: {example}"
    return f"{tally} {'is' if len(wrong) == 1 else 'are'} wrong: {example}"


def _explain_doubt(answers: Answers, known: Answers, today: date) -> str | None:
    """Say why the file's new answers look wrong, or return None if they look right.

    An answer is new if `known` has no answer for its day, so it cannot be checked directly.
    """
    unchecked = {number: word for number, word in answers.items() if number not in known}
    shift, shifted = _commonest_shift(unchecked, known)
    if shifted >= _MIN_PATTERN and 2 * shifted > len(unchecked):
        return f"{_say_shift(shift)}, since {shifted:,} of its answers are known from other days"

    # Many repeats suggest that the file follows an obsolete schedule, such as Wordle's of 2021,
    # whose words the NYT has since used on other days.
    used = set(known.values())
    repeats = sum(word in used for word in unchecked.values())
    total = len(unchecked)
    deviation = sqrt(total * _REPEAT_SHARE * (1 - _REPEAT_SHARE))
    if repeats > total * _REPEAT_SHARE + _DEVIATIONS * deviation:
        return (
            f"{_ANOTHER_SCHEDULE}; {repeats:,} of its {total:,} new answers were used before, "
            "and the NYT repeats few"
        )
    horizon = puzzle_on(today) + _MAX_DAYS_AHEAD
    if sum(number > horizon for number in answers) >= _MIN_PATTERN:
        return (
            f"it runs to {day_of(max(answers))}, for which no puzzle is set yet, so it follows "
            "another schedule or its numbers are not puzzle numbers"
        )
    return None


def _commonest_shift(answers: Answers, known: Answers) -> tuple[int, int]:
    """Return the commonest error in the answers' dates, in days, and how many answers have it.

    For example, a word given for puzzle 101 but known as the answer of puzzle 100 is off by +1.
    """
    days = defaultdict(list)
    for number, word in known.items():
        days[word].append(number)
    shifts = Counter(number - day for number, word in answers.items() for day in days[word])
    return max(shifts.items(), key=lambda pair: (pair[1], -abs(pair[0])), default=(0, 0))


def _say_shift(shift: int) -> str:
    size = "one" if abs(shift) == 1 else f"{abs(shift):,}"
    return f"its numbers or dates are off by {size} (too {'high' if shift > 0 else 'low'})"


def _is_row_count(answers: Answers) -> bool:
    return min(answers) <= 1 and max(answers) - min(answers) + 1 == len(answers)
