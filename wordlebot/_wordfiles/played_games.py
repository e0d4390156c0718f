"""A table of games that were played elsewhere: for each, a date or a number, and the guesses."""

import re
from collections.abc import Callable, Mapping
from datetime import date
from pathlib import Path
from typing import NamedTuple

from wordlebot._game.letters import is_word, tiles
from wordlebot._game.vocabulary import Vocabulary
from wordlebot._messages import Warn, pluralize, quote
from wordlebot._wordfiles import dates, tables
from wordlebot._wordfiles.formats import parse_sheet
from wordlebot._wordfiles.tables import BadFile, BadLine, Column, ColumnChoice, Row, Sheet
from wordlebot._wordfiles.text import read_text

_ANSWER_HEADING = "answers?|solutions?|target|secret"
_GUESS_HEADING = r"guess\w*|words|tr(y|ies)\d*|(row|word|attempt) ?\d+|rows|attempts|opener|\d"
_HEADING = re.compile(rf"\b({_ANSWER_HEADING}|guess\w*|words?|date|day|number|puzzle|wordle)\b|#")
_YES = "1", "true", "yes", "y", "x", "*", "hard"
_NO_GAMES = "has no row with a full date or a puzzle's number, and the guesses of a game"


class PlayedGame(NamedTuple):
    """One row of the table."""

    line: int
    puzzle: int
    guesses: tuple[str, ...]
    answer: str | None
    hard: bool | None  # None if the table does not say


def read_games(
    path: Path, vocabulary: Vocabulary, known: Mapping[int, str], today: date, warn: Warn
) -> list[PlayedGame]:
    """Read a table of games. The known answers only help where its dates read two ways."""

    def holds_words(cell: str) -> bool:
        return any(is_word(word) and len(tiles(word)) == vocabulary.length for word in _split(cell))

    def is_game(cells: list[str]) -> bool:
        return any(map(dates.names_a_puzzle, cells)) and any(map(holds_words, cells))

    def has_games(sheet: Sheet) -> bool:
        return any(is_game(cells) for _, cells in sheet.rows[: tables.SAMPLE_ROWS])

    with tables.name_file_in_messages(path, warn) as warn:
        tables.check_size(text := read_text(path), tables.MOST_DATED_LINES)
        text = dates.with_iso_dates(text)
        sheet, _ = parse_sheet(text, path.suffix, ColumnChoice(), has_games, warn)
        table = dates.join_date_columns(_build_table(sheet, is_game))
        with_words = [column for column in table if any(map(holds_words, column.values))]
        guess_columns, answer_column = _sort_word_columns(with_words, table)
        rows = range(len(table[0].cells))
        guesses = [_read_words(guess_columns, row, vocabulary) for row in rows]
        answers = [_read_words(answer_column, row, vocabulary)[:1] for row in rows]
        last_words = [(a or g)[-1] if g else "" for g, a in zip(guesses, answers, strict=True)]

        options = dates.find_interpretations([c for c in table if c not in with_words], last_words)
        chosen = dates.choose_interpretation(options, last_words, known, today, user_chose=False)
        puzzles = dates.merge_numbers_into_dates(chosen, options).puzzles
        if skipped := [table[0].lines[row] for row in rows if row not in puzzles]:
            count = pluralize(len(skipped), "row")
            warn(f"skipped {count} with no guesses or no puzzle, the first on line {skipped[0]}")
        modes = [column for column in table if column.heading_is("hard|hard mode|mode")]
        return [
            PlayedGame(
                table[0].lines[row],
                puzzle,
                guesses[row],
                next(iter(answers[row]), None),
                modes[0].cells[row].lower() in _YES if modes else None,
            )
            for row, puzzle in sorted(puzzles.items())
        ]


def _split(cell: str) -> list[str]:
    return [word for word in re.split(r"""[\s,;|/>→\[\]'"-]+""", cell) if word]


def _build_table(sheet: Sheet, is_game: Callable[[list[str]], bool]) -> list[Column]:
    """Return the sheet's columns, without any title above them."""

    def is_header(row: Row) -> bool:
        headings = [tables.normalize_heading(cell) for cell in row[1]]
        return sum(map(bool, headings)) > 1 and any(map(_HEADING.match, headings))

    rows = sheet.rows
    first = next((index for index, (_, cells) in enumerate(rows) if is_game(cells)), None)
    if first is None:
        raise BadFile(_NO_GAMES)
    above = [row[1] for row in rows[:first] if is_header(row)]
    header = sheet.header or (above[-1] if above else [])
    return tables.split_into_columns(header, rows[first:])


def _sort_word_columns(
    with_words: list[Column], table: list[Column]
) -> tuple[list[Column], list[Column]]:
    """Tell the columns of guesses from that of the answer, if there is one."""
    answers = [column for column in with_words if column.heading_contains(_ANSWER_HEADING)]
    others = [column for column in with_words if column not in answers]
    headed = [column for column in others if column.heading_contains(_GUESS_HEADING)]
    if headed:
        # Guesses that the file's own separator parts run on past the last heading.
        guesses = headed + [c for c in others if not c.title and c.number > headed[0].number]
        answers = answers or [c for c in others if c.heading_is("word|wordle") and c not in guesses]
        return guesses, answers[:1]
    lists = [column for column in others if column.is_mostly(lambda cell: len(_split(cell)) > 1)]
    if lists:
        return lists[:1], (answers or [c for c in others if c not in lists and not c.title])[:1]
    if not others:
        raise BadFile("has answers, but no column of guesses")
    if len(others) == 1 and len(table[0].cells) > 1:
        raise BadFile('has one word to a row; if those are whole games, head them "guesses"')
    return others, answers[:1]


def _read_words(columns: list[Column], row: int, vocabulary: Vocabulary) -> tuple[str, ...]:
    words = []
    for column in columns:
        line = column.lines[row]
        for text in _split(column.cells[row]):
            word = vocabulary.spelling.read(text)
            if not is_word(word) or len(tiles(word)) != vocabulary.length:
                raise BadLine(line, f"{quote(text)} is not a word of {vocabulary.length} letters")
            words.append(word)
    return tuple(words)
