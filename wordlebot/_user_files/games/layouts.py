"""Converts a user's file of games into a table, whether it is CSV, JSON or a diary.

A diary is plain text in which each game's guesses come under a line with its date or number.
"""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from itertools import zip_longest
from pathlib import Path
from typing import Any

from wordlebot._game.vocabulary import Vocabulary
from wordlebot._messages import Warn, ignore
from wordlebot._people.shares import heads_other_game
from wordlebot._user_files import dates, formats, json_lists, tables
from wordlebot._user_files.games.cells import count_words, is_score, without_remark
from wordlebot._user_files.games.columns import CLUE_HEADING, DAY_HEADING, GUESS_HEADING
from wordlebot._user_files.tables import BadFile, Column, NumberedRow, Sheet, normalize_heading

Fields = dict[str, str]  # one JSON object as a table row: the text of the cell for each heading

_KNOWN_HEADING = f"{GUESS_HEADING}|{DAY_HEADING}|answer|solution|number|#|score"
NO_DAYS = 'has no full dates or puzzle numbers; give each game one, under the heading "date"'
_DIARY_HEADING = re.compile(
    r"(?i)\W*(?:[a-z]+day\W+)?(?P<date>\d{1,4}[-/.]\d\d?[-/.]\d{1,4})?\W*"
    r"(?:(?:wordle|puzzle|day|no)\W*(?P<named>\d{1,4})\b|(?P<number>\d{3,4})\b)?"
    r"\W*(?P<score>[\dx]/\d\*?)?\W*"
)
_LONGEST_DIARY_HEADING = 80  # characters
_LONGEST_ENTRY = 10_000  # characters
_WEEKDAY = re.compile(r"(?i)(mon|tues|wednes|thurs|fri|satur|sun)day")


def read_games_file(path: Path, load_vocabulary: Callable[[], Vocabulary], warn: Warn) -> str:
    """Return the text of a file of games.

    `load_vocabulary` is called only to find which sheet of a workbook holds the games.
    """

    def has_games(sheet: Sheet) -> bool:
        return _has_games(load_vocabulary(), sheet)

    with tables.name_file_in_messages(path, warn), _refuse_several_lists():
        most_lines = tables.MOST_DATED_LINES
        return formats.read_file(path, most_lines, tables.NO_CHOICE, has_games, ignore)[0]


def read_table(text: str, suffix: str, vocabulary: Vocabulary) -> list[Column]:
    """Parse a file of games into columns. The text may be a table, JSON or a plain-text diary."""
    if not (sheet := _read_json(formats.without_code_fence(text)) or _read_diary(text, vocabulary)):
        with _refuse_several_lists():
            is_wanted = partial(_has_games, vocabulary)
            sheet, _ = formats.parse_sheet(text, suffix, tables.NO_CHOICE, is_wanted, ignore)
    header = list(sheet.header)
    rows = _turn_upright(sheet)
    if rows is not sheet.rows:
        header = []
    first = next((n for n, (_, cells) in enumerate(rows) if _is_game(cells, vocabulary)), None)
    if first is None:
        if any(_has_words(cells, vocabulary) for _, cells in rows[not header :]):
            raise BadFile(NO_DAYS)
        if len(rows) == 1 and not header:
            raise BadFile(tables.ONLY_A_HEADER if len(rows[0][1]) > 1 else NO_DAYS)
        raise BadFile(f"has no guesses of {vocabulary.length} letters")
    if not header:
        header, rows = _split_header(rows, first)
    return dates.join_date_columns(tables.split_into_columns(header, rows))


def _has_games(vocabulary: Vocabulary, sheet: Sheet) -> bool:
    return any(_is_game(cells, vocabulary) for _, cells in sheet.rows[: tables.SAMPLE_ROWS])


def _is_game(cells: list[str], vocabulary: Vocabulary) -> bool:
    """Tell whether a row is a game: it has a date or puzzle number, and also words or a score."""
    has_day = any(dates.names_a_puzzle(cell) for cell in cells if not is_score(cell))
    if has_day and any(map(is_score, cells)):
        return True
    return any(map(dates.names_a_puzzle, cells)) and _has_words(cells, vocabulary)


def _has_words(cells: list[str], vocabulary: Vocabulary) -> bool:
    return any(count_words(cell, vocabulary) for cell in cells)


@contextmanager
def _refuse_several_lists() -> Iterator[None]:
    """Reword the error for a file with several lists of games, such as the sheets of a workbook.

    The usual message suggests --word-column, which the `games log` command does not have.
    """
    try:
        yield
    except formats.SeveralLists:
        raise BadFile("holds several lists of games; keep only one of them") from None


def _split_header(rows: list[NumberedRow], first: int) -> tuple[list[str], list[NumberedRow]]:
    """Return the table's header, or [] if it has none, and the rows of data.

    `first` is the index of the first row that holds a complete game.
    """
    for index in reversed(range(first)):
        if _is_header(rows[index][1], width=len(rows[first][1])):
            return rows[index][1], rows[index + 1 :]
    # Keep any rows just above the first complete game that start with a date or puzzle number. They
    # are faulty games, which should be reported and not skipped as titles.
    while first and any(map(dates.names_a_puzzle, rows[first - 1][1][:1])):
        first -= 1
    return [], rows[first:]


def _is_header(cells: list[str], width: int) -> bool:
    """Tell whether a row is a header. A title such as "Wordle diary" is not."""
    headings = list(filter(None, map(normalize_heading, cells)))
    if len(headings) < 2 or any(len(cell) > 2 and dates.names_a_puzzle(cell) for cell in cells):
        return False
    known = sum(bool(re.fullmatch(_KNOWN_HEADING, heading)) for heading in headings)
    return known > 1 or (known == 1 and len(cells) == width)


def _turn_upright(sheet: Sheet) -> list[NumberedRow]:
    """Swap the rows and the columns of a table that has its dates across the top."""
    rows = [list(sheet.header)] * bool(sheet.header) + [cells for _, cells in sheet.rows]
    top = [cell for cell in rows[0][1:] if cell] if len(rows) > 1 else []
    is_dated = (any(map(dates.is_date, cells)) for cells in rows[1 : tables.SAMPLE_ROWS])
    if not (top and all(map(dates.is_date, top))) or any(is_dated) or len(rows) > 30:
        return sheet.rows
    return [(sheet.rows[0][0], list(cells)) for cells in zip_longest(*rows, fillvalue="")]


# Diaries


def _read_diary(text: str, vocabulary: Vocabulary) -> Sheet | None:
    """Read text in which each game starts with a line that gives its date or puzzle number.

    Return None if the text is not laid out in that way.
    """
    rows = list[NumberedRow]()
    has_words_above = False
    for line, content in enumerate(text.split("\n"), 1):
        found = len(content) < _LONGEST_DIARY_HEADING and _DIARY_HEADING.fullmatch(content)
        if found and (found["date"] or found["named"] or found["number"]):
            day = found["date"] or ""
            number = found["named"] or found["number"] or ""
            cells = rows[-1][1] if rows else ["", "", "?"]
            if cells[2].strip() or (cells[0] and day) or (cells[1] and number):
                rows.append((line, cells := ["", "", ""]))
            cells[:] = cells[0] or day, cells[1] or number, found["score"] or ""
        elif rows and heads_other_game(content):
            # This line starts the shared result of some game other than the daily Wordle. A new
            # entry with no date is opened, so that its rows are not added to the previous Wordle.
            rows.append((line, ["", "", ""]))
        elif any(map(dates.is_date, re.split(r"[\s,;|\"]+", content)[: tables.SAMPLE_ROWS])):
            if count_words(content, vocabulary) and rows:
                # A line with both a date and words shows that the text is a table, and not a diary.
                return None
        elif rows:
            cells = rows[-1][1]
            if len(cells[2]) < _LONGEST_ENTRY and not _WEEKDAY.fullmatch(content.strip()):
                cells[2] += f" {without_remark(content.strip(' -*•'), cells[2], vocabulary)}"
        else:
            has_words_above |= len(content.split()) == count_words(content, vocabulary) > 0
    with_words = [cells for _, cells in rows if count_words(cells[2], vocabulary)]
    if not with_words or any(re.search(r"\b\d{3,4}[\s,;|]", cells[2]) for cells in with_words):
        return None
    if has_words_above and with_words[-1] is not rows[-1][1]:
        raise BadFile("has each day under its guesses; put the day above them")
    return Sheet(rows, ("date", "puzzle", "guesses"))


# JSON


def _read_json(text: str) -> Sheet | None:
    """Read the games in a JSON text, at any depth of nesting. Return None if it has none."""
    if not json_lists.is_json(text):
        return None
    try:
        content = json_lists.parse_json(text)
        records = list(_find_records(content))
        if not records and isinstance(content, list) and all(type(r) is list for r in content):
            return Sheet([(n, list(map(_write_cell, row))) for n, row in enumerate(content, 1)])
    except RecursionError:
        raise BadFile("is nested too deeply") from None
    header = tuple(dict.fromkeys(key for record in records for key in record))
    tables.check_width(len(header))
    rows = [(n, [record.get(key, "") for key in header]) for n, record in enumerate(records, 1)]
    return Sheet(rows, header) if rows else None


def _find_records(value: Any) -> Iterator[Fields]:
    if isinstance(value, list):
        for entry in value:
            yield from _find_records(entry)
    elif _is_filed_by_day(value):
        for day, game in value.items():
            fields = _flatten(game if isinstance(game, dict) else {"guesses": game})
            yield from [fields | {"day": day}] if _has_key(fields, GUESS_HEADING) else []
    elif isinstance(value, dict):
        fields = _flatten(value)
        if _has_key(fields, f"{GUESS_HEADING}|score") and _has_key(
            fields, f"{DAY_HEADING}|number|no|id"
        ):
            yield fields
        else:
            yield from _find_records(list(value.values()))


def _flatten(record: dict[str, Any]) -> Fields:
    """Flatten a JSON object and the objects nested in it into one row of cells.

    A nested collection of games is left out, since those games need rows of their own.
    """
    fields = Fields()
    for key, value in record.items():
        if isinstance(value, dict):
            fields = ({} if _is_filed_by_day(value) else _flatten(value)) | fields
        elif not (isinstance(value, list) and any(isinstance(row, dict) for row in value)):
            fields[key] = _write_cell(value)
        elif all(isinstance(row, dict) and not _has_key(row, DAY_HEADING) for row in value):
            # The value lists one game's turns, each an object with a guess and perhaps its colours.
            fields[key] = " ".join(_pick_field(row, "word|guess|text|value") for row in value)
            fields["clues"] = " ".join(_pick_field(row, CLUE_HEADING) for row in value).strip()
    return fields


def _pick_field(row: dict[str, Any], heading: str) -> str:
    return _write_cell([row[key] for key in row if re.fullmatch(heading, normalize_heading(key))])


def _is_filed_by_day(value: Any) -> bool:
    return isinstance(value, dict) and tables.at_least_half(map(dates.names_a_puzzle, value))


def _has_key(record: dict[str, Any], heading: str) -> bool:
    return any(re.fullmatch(heading, normalize_heading(key)) for key in record)


def _write_cell(value: Any) -> str:
    if isinstance(value, list):
        parts = list(filter(None, map(_write_cell, value)))
        return ("" if all(len(part) == 1 for part in parts) else " ").join(parts)
    if isinstance(value, bool):
        return str(value).lower()
    return json_lists.to_cell(value)
