"""Finds the word and the clues in what a player types."""

import re
from collections.abc import Mapping
from contextlib import suppress
from itertools import takewhile

from wordlebot._errors import WordlebotError, quote
from wordlebot._rules.clues import read_clue
from wordlebot._rules.letters import is_word, tiles
from wordlebot._rules.match import Match, blaming_board, clues_due, open_boards
from wordlebot._rules.vocabulary import is_listed, spelling_of
from wordlebot._session.actions import Play


class NotARow(WordlebotError):
    """Text that is neither a word nor a clue, and does not look like a slip in either."""


def read_row(text: str, match: Match, emoji: Mapping[str, str]) -> Play:
    """A word, clues, or both."""
    with suppress(WordlebotError):
        return Play(None, _clues(text, match, emoji))
    vocabulary = match.vocabulary
    letters = "".join(takewhile(is_word, tiles(text)))
    rest = text.removeprefix(letters).lstrip("= \t")
    word = spelling_of(vocabulary).read(letters)
    fits = len(tiles(word)) == vocabulary.length
    # BUGGY is a word, but GYBBN is a slip of the finger.
    listed = word in vocabulary and is_listed(vocabulary)
    own_word = fits and rest and (len(match.boards) == 1 or _strays(word))
    if _nearly_a_clue(word, vocabulary.length) and not listed and not own_word:
        return Play(None, _clues(text, match, emoji))  # which raises, and names the slip
    if not fits and not (rest and _are_clues(rest, match, emoji)):
        raise NotARow(
            f"{quote(text)} is not a clue, a word of {vocabulary.length} letters or a command"
        )
    return Play(vocabulary.read(letters), _clues(rest, match, emoji) if rest else ())


def _clues(text: str, match: Match, emoji: Mapping[str, str]) -> tuple[str, ...]:
    """One clue may have commas or spaces between its tiles. Several have them between the clues."""
    length = match.vocabulary.length
    try:
        return (read_clue(text, length, emoji),)
    except WordlebotError:
        if len(match.boards) == 1:
            raise
    for separators in r"[,;/|]+", r"[,;/|\s]+":
        parts = [part for part in re.split(separators, text) if part.strip(": ")] or [text]
        with suppress(WordlebotError):
            return tuple(read_clue(part, length, emoji) for part in parts)
    boards = [due.board for due in clues_due(match)] or open_boards(match)
    for board, part in zip(boards, parts, strict=False):
        with blaming_board(match, board):
            read_clue(part, length, emoji)
    return tuple(read_clue(part, length, emoji) for part in parts)


def _are_clues(text: str, match: Match, emoji: Mapping[str, str]) -> bool:
    with suppress(WordlebotError):
        return bool(_clues(text, match, emoji))
    return False


def _nearly_a_clue(word: str, length: int) -> bool:
    return not _strays(word) or (_strays(word) == 1 and abs(len(word) - length) <= 1)


def _strays(word: str) -> int:
    return sum(letter not in "gybwx" for letter in word)
