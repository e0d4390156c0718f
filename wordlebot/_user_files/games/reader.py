"""Reads the games in a user's table. A row whose meaning is unclear is left out and reported."""

from collections import defaultdict
from collections.abc import Mapping
from datetime import date
from pathlib import Path
from typing import NamedTuple

from wordlebot._game.clues import GREEN
from wordlebot._game.evidence import Account
from wordlebot._game.vocabulary import Vocabulary
from wordlebot._messages import Warn, WordlebotError, quote
from wordlebot._people.chat_text import draw_shortcodes
from wordlebot._user_files import dates, tables
from wordlebot._user_files.formats import check_dated_size
from wordlebot._user_files.games.cells import Notes, count_words
from wordlebot._user_files.games.columns import Meaning, Meanings, find_meanings
from wordlebot._user_files.games.layouts import NO_DAYS, read_table
from wordlebot._user_files.tables import BadFile, BadLine, Column

_ENOUGH_TO_TELL = 2  # no conclusion about the whole table is drawn from fewer rows than this
_HEAD_THE_DAYS = 'head the right one "date" or "puzzle"'


class PlayedGame(NamedTuple):
    """One game of a table."""

    line: int
    puzzle: int
    account: Account
    hard: bool | None  # whether hard mode was on, or None if the table does not say
    used_grids: bool


class GamesRead(NamedTuple):
    """The games of a table, and the rows that are left out."""

    games: list[PlayedGame]
    left_out: list[BadLine]


def read_games(
    text: str, path: Path, vocabulary: Vocabulary, known: Mapping[int, str], today: date, warn: Warn
) -> GamesRead:
    """Read the games in the text of a user's file.

    `known` maps puzzle numbers to their answers. It is used to decide how to read ambiguous dates,
    and to check that the games fit their dates.
    """
    with tables.name_file_in_messages(path, warn) as warn:
        check_dated_size(text)
        table = read_table(dates.with_iso_dates(draw_shortcodes(text)), path.suffix, vocabulary)
        meanings = find_meanings(table, vocabulary)
        lines = table[0].lines
        faults = dict[int, str]()
        notes = dict[int, Notes]()
        groups = _group_rows(meanings, vocabulary, len(lines))
        for first, rows in groups.items():
            try:
                notes[first] = _read_cells(meanings, rows, vocabulary)
            except WordlebotError as error:
                faults[first] = str(error)
        if _add_winning_guesses(list(notes.values()), vocabulary.max_turns):
            warn("no game's guesses hold its answer, so the answer is read as the last guess")
        puzzles = _find_puzzles(meanings[Meaning.OTHER], notes, faults, known, today)
        _check_whole_games(meanings, list(notes.values()))
        _check_days({puzzles[row]: notes[row] for row in puzzles}, known, vocabulary.max_turns)

    def used_grids(row: int) -> bool:
        marks = (column.cells[row].lower() for column in meanings[Meaning.USED_GRIDS])
        return any(mark in ("true", "yes", "1") for mark in marks)

    games = [
        PlayedGame(lines[row], puzzle, _give_account(notes[row]), notes[row].hard, used_grids(row))
        for row, puzzle in sorted(puzzles.items())
    ]
    return GamesRead(games, [BadLine(lines[row], faults[row]) for row in sorted(faults)])


def _group_rows(meanings: Meanings, vocabulary: Vocabulary, count: int) -> dict[int, list[int]]:
    """Group the table's rows by game, keyed by each game's first row.

    A game has several rows if the table gives each guess a row of its own.
    """
    columns = meanings[Meaning.GUESSES]
    others = meanings[Meaning.OTHER]
    days = dates.date_columns(others) or dates.number_columns(others)
    is_single = (count_words(text, vocabulary) < 2 for column in columns for text in column.values)
    if len(columns) != 1 or meanings[Meaning.OPENER] or not days or not all(is_single):
        return {row: [row] for row in range(count)}
    by_day = defaultdict[str, list[int]](list)
    day = ""
    for row, text in enumerate(days[0].cells):
        by_day[day := text or day].append(row)  # an empty cell continues the day above
    groups = {rows[0]: rows for rows in by_day.values()}
    for column in meanings[Meaning.TURN]:
        for rows in groups.values():
            rows.sort(key=lambda row: column.cells[row].zfill(9))
    return groups


def _read_cells(meanings: Meanings, rows: list[int], vocabulary: Vocabulary) -> Notes:
    def cells(meaning: Meaning) -> list[str]:
        return [column.cells[row] for row in rows for column in meanings[meaning]]

    def last(meaning: Meaning) -> list[str]:
        """Return the last non-empty cell that this game has in each column of the given meaning.

        Only the last one counts, because in a table with a row for each guess, a column such as
        "won" may say "no" until the final row.
        """
        said = ([c.cells[row] for row in rows if c.cells[row]] for c in meanings[meaning])
        return [texts[-1] if texts else "" for texts in said]

    notes = Notes(vocabulary)
    opener = Notes(vocabulary)
    for text in cells(Meaning.GUESSES):
        notes.add_rows(text)
    filled = [bool(text.strip()) for text in cells(Meaning.GUESSES)]
    if len(rows) == 1 and filled != sorted(filled)[::-1] and meanings[Meaning.GUESSES][-1].title:
        raise WordlebotError("one of its guesses is missing")
    for text in cells(Meaning.OPENER):
        opener.add_rows(text)
    # If the opening guess has a column of its own, put it before the other guesses, unless they
    # already start with that word.
    if meanings[Meaning.GUESSES] and opener.guesses != notes.guesses[: len(opener.guesses)]:
        notes.guesses[:0] = opener.guesses
        notes.colours = opener.colours + notes.colours
    for text in last(Meaning.ANSWER):
        notes.add_answer(text)
    for meaning in Meaning.WON, Meaning.LOST:
        for text in last(meaning):
            notes.add_tick(text, means_won=meaning is Meaning.WON)
    for text in last(Meaning.RESULT) + last(Meaning.SCORE):
        notes.add_result(text)
    for text in last(Meaning.COUNT):
        notes.add_count(text)
    for column in meanings[Meaning.CLUES]:
        # Skip this column if every guess already has its colours, since it may just repeat them.
        if len(notes.clues) < max(len(notes.guesses), 1):
            for row in rows:
                notes.add_clues(column.cells[row])
    for text in last(Meaning.MODE):
        notes.add_mode(text)
    if not (notes.guesses or notes.score or notes.clues or notes.won is False):
        raise WordlebotError("it has no guesses, and no score")
    return notes


def _add_winning_guesses(games: list[Notes], turns: int) -> bool:
    """Append the answer to the guesses of each won game that does not list its winning guess.

    A game whose guesses lack the answer might instead be unfinished. So the answer is appended only
    if the row says that the game was won, or if the table always omits the winning guess. Return
    True if the table always omits it.
    """
    stated = [game for game in games if game.answer and game.guesses]
    short = [g for g in stated if g.answer not in g.guesses and len(g.guesses) < turns]
    short = [game for game in short if game.won is not False]
    is_habit = len(short) >= _ENOUGH_TO_TELL and not any(g.answer in g.guesses for g in stated)
    is_habit = is_habit and any(len(game.guesses) > 1 for game in stated)
    for game in short:
        if game.answer and (is_habit or game.score == len(game.guesses) + 1 or game.won):
            if len(game.clues) == len(game.guesses):
                game.colours += GREEN * game.vocabulary.length
            game.guesses.append(game.answer)
    return is_habit


def _find_puzzles(
    columns: list[Column],
    notes: dict[int, Notes],
    faults: dict[int, str],
    known: Mapping[int, str],
    today: date,
) -> dict[int, int]:
    """Return the puzzle number for each row in `notes`, from the row's date or number.

    If a row's puzzle cannot be found, an error message for that row is added to `faults`.
    """
    if not notes:
        return {}
    columns = [c for c in columns if not _holds_other_ids(c, notes, known)]
    dated = dates.date_columns(columns)
    numbered = dates.number_columns(columns)
    if not (dated or numbered):
        raise BadFile(NO_DAYS)
    for column in dated or numbered[: len(numbered) == 1]:
        is_readable = dates.is_real_date if dated else dates.is_puzzle_number
        for row in notes:
            if (text := column.cells[row]) and not is_readable(text):
                faults[row] = (
                    f"{quote(text)} is not the {'date' if dated else 'number'} of a puzzle"
                )
    words = [
        (notes[row].last_word or dates.NO_WORD) if row in notes and row not in faults else ""
        for row in range(len(columns[0].cells))
    ]
    options = dates.find_interpretations([*dated, *(c for c in numbered if c not in dated)], words)
    chosen = dates.choose_interpretation(options, words, known, today, _HEAD_THE_DAYS)
    puzzles, disputes = dates.merge_numbers_into_dates(chosen, options)
    faults |= disputes
    for row in notes.keys() - puzzles.keys() - faults.keys():
        faults[row] = "it has no date or puzzle number"
    return {row: puzzle for row, puzzle in puzzles.items() if row not in faults}


def _holds_other_ids(column: Column, notes: dict[int, Notes], known: Mapping[int, str]) -> bool:
    """Tell whether a column headed "id" holds something other than puzzle numbers or dates.

    The NYT's own id for a puzzle is not its number. So ids count as puzzle numbers only if the
    known answers confirm them.
    """
    if not column.heading_contains("id") or column.is_mostly(dates.is_date):
        return False
    numbers = {row: dates.read_puzzle_number(column.cells[row]) for row in notes}
    return not tables.at_least_half(
        known[number] == notes[row].last_word
        for row, number in numbers.items()
        if number is not None and number in known
    )


def _check_whole_games(meanings: Meanings, games: list[Notes]) -> None:
    """Raise an error if every game has just one guess, unless the column is headed "guesses".

    Such a table is probably a list of answers or of opening words, and its rows would otherwise be
    recorded as wins in one guess.
    """
    is_headed = any(column.heading == "guesses" for column in meanings[Meaning.GUESSES][:1])
    if len(games) > 1 and not is_headed and all(len(game.guesses) == 1 for game in games):
        raise BadFile('has one word to a day; if those are whole games, head them "guesses"')


def _check_days(games: Mapping[int, Notes], known: Mapping[int, str], turns: int) -> None:
    """Refuse a table in which most games do not end in the known answer of their day.

    The dates of such a table are probably wrong. A game won on the sixth guess would then be
    compared with the wrong answer, and recorded as a loss.
    """
    checks = [
        known[puzzle] == game.last_word
        for puzzle, game in games.items()
        if puzzle in known
        and game.last_word
        and (game.answer or game.won or len(game.guesses) < turns)
    ]
    if len(checks) > _ENOUGH_TO_TELL and not tables.at_least_half(checks):
        raise BadFile(
            "has games that mostly do not end in the known answers of their days; "
            "check its dates or numbers, or add --no-history if they are of another game"
        )


def _give_account(notes: Notes) -> Account:
    account = Account(tuple(notes.guesses), won=notes.won, score=notes.score)
    clues = (tuple(notes.clues),) if notes.clues else ()
    return account._replace(clues=clues, answers=(notes.answer,) if notes.answer else ())
