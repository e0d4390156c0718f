"""Works out what each column of a table of games means, from its heading or its contents."""

import re
from collections import defaultdict
from contextlib import suppress
from dataclasses import replace
from enum import Enum, auto

from wordlebot._game.facts import ORDINALS
from wordlebot._game.vocabulary import Vocabulary
from wordlebot._messages import WordlebotError
from wordlebot._user_files import dates
from wordlebot._user_files.games import cells
from wordlebot._user_files.tables import SAMPLE_ROWS, BadFile, Column, join_with_or


class Meaning(Enum):
    """The kinds of information that a column can give about a game, such as guesses or a score.

    The members are listed in the order in which a game's cells are read.
    """

    OPENER = auto()
    GUESSES = auto()
    ANSWER = auto()
    WON = auto()
    LOST = auto()
    RESULT = auto()
    SCORE = auto()
    COUNT = auto()  # the number of guesses made; unlike a score, 6 may be a win or a loss
    CLUES = auto()
    MODE = auto()
    USED_GRIDS = auto()
    TURN = auto()  # the turn's number, in a table with a row for each guess
    PLAYER = auto()
    REMARK = auto()
    OTHER = auto()  # anything else, including dates and puzzle numbers


Meanings = dict[Meaning, list[Column]]

_NUMBERED = rf"(\d\d?(st|nd|rd|th)?|{'|'.join(ORDINALS)})"
_ROW = "(guess|word|row|try|attempt|turn|line)"
_ROWS = "(guesses|words|rows|tries|attempts|turns|moves|lines)"

GUESS_HEADING = (
    rf"((my|all|the) )?({_ROWS}|guess|board( state)?|path|sequence)( (list|played|made|used))?"
    rf"|({_ROW}|g|w) ?#? ?\d\d?|{_NUMBERED}( {_ROW})?|(guessed|played) words"
)
CLUE_HEADING = r"(clues?|colou?rs?|patterns?|feedback|evaluations?|hints?|results?)( ?\d\d?)?"
DAY_HEADING = r".*\b(date|day|puzzle)\b.*|wordle.*"

_HEADINGS = {
    Meaning.REMARK: r"notes?|comments?|remarks?|(.+ )?(bot|best|skill|luck|streak)( .+)?",
    Meaning.PLAYER: "player|(player |user ?)?name|user|who|person|author|sender",
    Meaning.MODE: "(is )?hard( ?mode)?|(game )?mode",
    Meaning.USED_GRIDS: "used grids",
    Meaning.WON: "((is|has|did|i) )?(won|win|solved|success(ful)?|victory)",
    Meaning.LOST: "(is )?(lost|loss|failed|fail)",
    Meaning.RESULT: "(game )?(results?|status|outcome|state)|win loss|won lost|w l",
    Meaning.SCORE: "(my )?score|(solved|won) in",
}
_COUNT_HEADING = (
    rf"((num|no|n|number|total|#)( of)? )?{_ROWS}( used| taken)?|(guess|try|attempt) count|count"
)
_TURN_HEADING = rf"{_ROW}( (number|no|num|index|#))?|round|step|order"
_OPENER_HEADING = r"opener|starter|(start|starting|opening) (word|guess)"
_ANSWER_HEADING = "answers?|solutions?|target|secret|word of the day"


def find_meanings(table: list[Column], vocabulary: Vocabulary) -> Meanings:
    """Group the columns by what they mean. Columns of guesses and clues are sorted by turn."""
    meanings = defaultdict[Meaning, list[Column]](list)
    for column in table:
        if column.values or column.heading_is(_HEADINGS[Meaning.MODE]):
            meanings[_find_meaning(column, vocabulary)].append(column)
    if any(len(set(map(str.lower, c.values))) > 1 for c in meanings[Meaning.PLAYER]):
        raise BadFile("has the games of several players; keep only your own rows")
    _settle_unheaded(meanings, vocabulary)
    for meaning in Meaning.GUESSES, Meaning.CLUES:
        if all(map(_find_turn, meanings[meaning])):
            meanings[meaning].sort(key=_find_turn)
    return meanings


def _find_meaning(column: Column, vocabulary: Vocabulary) -> Meaning:
    has_words = _has_words(column, vocabulary)
    if _has_clues(column, vocabulary):
        return Meaning.CLUES
    for meaning, heading in _HEADINGS.items():
        if column.heading_is(heading):
            return meaning
    if not has_words and column.heading_is(_COUNT_HEADING):
        return Meaning.COUNT
    if column.heading_is(_TURN_HEADING) and all(map(str.isdecimal, column.values)):
        return Meaning.TURN
    if has_words and column.heading_is(_OPENER_HEADING):
        return Meaning.OPENER
    if has_words and column.heading_contains(_ANSWER_HEADING):
        return Meaning.ANSWER
    if has_words and column.heading_is(GUESS_HEADING):
        return Meaning.GUESSES
    if all(map(cells.is_result, column.values)) and (column.title or not has_words):
        return Meaning.RESULT
    # A column of values such as "hard" and "easy" gives the game mode only if it has no heading.
    # Under an unrecognised heading, the values may be the player's opinion of each puzzle.
    if not (column.title or has_words) and all(map(cells.is_mode, column.values)):
        return Meaning.MODE
    return Meaning.OTHER


def _settle_unheaded(meanings: Meanings, vocabulary: Vocabulary) -> None:
    """Find the columns of guesses and answers among those whose headings were not recognised.

    The columns that are found are moved out of `meanings[Meaning.OTHER]`.
    """
    others = meanings[Meaning.OTHER]
    guesses = meanings[Meaning.GUESSES]
    worded = [c for c in others if _has_words(c, vocabulary) and not c.is_mostly(dates.is_date)]
    if not guesses and _has_only_scores(meanings, worded, vocabulary):
        headed = [column for column in worded if column.heading_is("(the )?word|wordle")]
        meanings[Meaning.ANSWER] = meanings[Meaning.ANSWER][:1] or headed[:1]
        meanings[Meaning.OTHER] = [column for column in others if column not in worded]
        return
    if guesses:
        answers = [column for column in worded if column.heading_is("(the )?word|wordle")]
        first = guesses[0].number
    elif lists := [c for c in worded if _has_several_words(c, vocabulary)]:
        if len(lists) > 1:
            labels = join_with_or(column.label for column in lists)
            raise BadFile(f'may have its guesses in column {labels}; head the right one "guesses"')
        guesses += lists
        answers = [c for c in worded if c not in lists and not _has_remarks(c, vocabulary)]
        first = max(column.number for column in others)
    elif worded:
        guesses += [column for column in worded if column.title] or worded[:1]
        answers = []
        first = guesses[0].number
    else:
        has = "only each game's first word" if meanings[Meaning.OPENER] else "no column of guesses"
        cure = 'put all the guesses under the heading "guesses", or only scores under "score"'
        raise BadFile(f"has {has}; {cure}")
    unheaded = [c for c in others if not c.title and c.number > first and not _names_puzzles(c)]
    guesses += _find_spilt_guesses(unheaded, meanings, vocabulary)
    meanings[Meaning.ANSWER] = meanings[Meaning.ANSWER] or answers
    if len(meanings[Meaning.ANSWER]) > 1:
        labels = join_with_or(column.label for column in meanings[Meaning.ANSWER])
        raise BadFile(f'may have its answers in column {labels}; head only one "answer"')
    taken = *guesses, *answers, *unheaded
    meanings[Meaning.OTHER] = [column for column in others if column not in taken]


def _has_only_scores(meanings: Meanings, worded: list[Column], vocabulary: Vocabulary) -> bool:
    """Tell whether the table records only scores or coloured grids, and no guessed words.

    `worded` lists the unidentified columns that hold words. One such column is allowed, since it
    may hold each day's answer.
    """
    told = Meaning.SCORE, Meaning.COUNT, Meaning.RESULT
    has_scores = any(c.is_mostly(cells.is_score) for meaning in told for c in meanings[meaning])
    if not (has_scores or meanings[Meaning.CLUES]) or meanings[Meaning.TURN]:
        return False
    if len(worded) > 1 or any(_has_several_words(column, vocabulary) for column in worded):
        return False
    # If dates are often repeated, the table has one row per guess, so its words are not answers.
    days = dates.date_columns(meanings[Meaning.OTHER]) or dates.number_columns(
        meanings[Meaning.OTHER]
    )
    return not (worded and days) or 2 * len(set(days[0].cells)) > len(days[0].cells)


def _find_spilt_guesses(
    unheaded: list[Column], meanings: Meanings, vocabulary: Vocabulary
) -> list[Column]:
    """Return the columns with no heading that hold more guesses, with their remarks blanked out.

    Such columns arise when a player types "crane,slate,pager" without quotes under one heading of a
    CSV file, so that the later guesses fall into the columns to its right.
    """
    guesses = meanings[Meaning.GUESSES]
    last = max(guesses, key=lambda column: column.number)
    headed = [column.number for some in meanings.values() for column in some if column.title]
    if len(guesses) >= vocabulary.max_turns or max(headed, default=0) > last.number:
        return []
    # If `last` already lists several guesses in each cell, none have spilt into later columns.
    if _has_several_words(last, vocabulary):
        for column in unheaded:
            if all(cells.has_length(text, vocabulary) for text in column.cells):
                raise BadFile(f'has words in column {column.label}; head it "answer" or "notes"')
        return []
    spilt = []
    for column in unheaded:
        to_the_left = last.cells if last.number == column.number - 1 else [""] * len(last.cells)
        texts = [
            "" if _is_remark(text, before, vocabulary) else text
            for text, before in zip(column.cells, to_the_left, strict=True)
        ]
        last = replace(column, cells=texts)
        spilt.append(last)
    return spilt


def _is_remark(text: str, before: str, vocabulary: Vocabulary) -> bool:
    """Tell whether a cell to the right of the guesses column is a remark, and not another guess.

    `before` is the text of the cell to its left.
    """
    stands_apart = not before and not cells.has_length(text, vocabulary)
    return stands_apart or cells.is_remark(text, vocabulary)


def _has_remarks(column: Column, vocabulary: Vocabulary) -> bool:
    return column.is_mostly(lambda text: cells.is_remark(text, vocabulary))


def _has_words(column: Column, vocabulary: Vocabulary) -> bool:
    return any(cells.count_words(text, vocabulary) for text in column.values)


def _has_several_words(column: Column, vocabulary: Vocabulary) -> bool:
    """Tell whether most cells are lists of words of the game's length, and not sentences."""

    def is_list(text: str) -> bool:
        words = cells.count_words(text, vocabulary)
        return words > 1 and 2 * words >= len(cells.split_cell(text))

    return column.is_mostly(is_list, SAMPLE_ROWS)


def _has_clues(column: Column, vocabulary: Vocabulary) -> bool:
    """Tell whether a column mostly holds the colours of guesses, such as "bgybb".

    Colours written as digits, such as "02100", count only under a heading such as "clues".
    """
    is_headed = column.heading_is(CLUE_HEADING)

    def is_clue(text: str) -> bool:
        parts = cells.split_cell(text.lower())
        is_named = is_headed and not column.heading_is("results?")
        if not is_named and any(part in vocabulary and part.strip("gybwx") for part in parts):
            return False
        with suppress(WordlebotError):
            has_colours = bool(cells.read_clue_cell(text, vocabulary.length))
            return has_colours and (is_headed or bool(re.search(r"[^\s\d,;|/._-]", text)))
        return False

    return column.is_mostly(is_clue, SAMPLE_ROWS) and not column.heading_is(GUESS_HEADING)


def _names_puzzles(column: Column) -> bool:
    return column.is_mostly(lambda text: len(text) > 2 and dates.names_a_puzzle(text))


def _find_turn(column: Column) -> int:
    """Return the turn number in a heading such as "guess 2" or "second", or 0 if it has none."""
    if not (found := re.search(rf"\d+|{'|'.join(ORDINALS)}", column.heading)):
        return 0
    return int(found[0][:9]) if found[0].isdecimal() else ORDINALS.index(found[0]) + 1
