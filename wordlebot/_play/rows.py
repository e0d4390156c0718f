"""Finds the word and the clues in what a player types."""

import re
from contextlib import suppress
from itertools import takewhile
from typing import NamedTuple

from wordlebot._game.clues import ClueSymbols, read_clue, read_colours
from wordlebot._game.letters import is_word, tiles
from wordlebot._game.match import Match
from wordlebot._messages import WordlebotError, quote

CLUE_LETTERS = "goybwx"


class TypedRow(NamedTuple):
    """What the player typed on one line: a guess, its colours on each board, or both."""

    word: str | None
    clues: tuple[str, ...] = ()


class NotARow(WordlebotError):
    """Raised for text that is not a word, a colour clue, or a likely typo of either."""


def read_row(text: str, match: Match, emoji: ClueSymbols) -> TypedRow:
    """Read a line such as "gybbg", "crane" or "crane:gybbg"."""
    vocabulary = match.vocabulary
    letters = "".join(takewhile(is_word, tiles(text)))
    rest = text.removeprefix(letters).lstrip("= \t")
    word = vocabulary.spelling.read(letters)
    fits = len(tiles(word)) == vocabulary.length
    # The text is first tried as a colour clue, unless it is a valid word with an O. So BOBBY is
    # read as a word, although O can also stand for high-contrast mode's orange.
    if not (fits and "o" in word and word in vocabulary):
        with suppress(WordlebotError):
            return TypedRow(None, _read_clues(text, match, emoji))
    others = sum(letter not in CLUE_LETTERS for letter in word)
    nearly_a_clue = others == 0 or (others == 1 and abs(len(word) - vocabulary.length) <= 1)
    # Text made almost wholly of colour letters (G, Y, B and so on) is taken as a mistyped clue,
    # such as GYBBN, unless it is a word, such as BUGGY.
    is_known = vocabulary.is_listed and word in vocabulary
    leads_a_row = fits and rest and (others or not match.has_several_boards)
    if nearly_a_clue and not (is_known or leads_a_row):
        # This raises an error that names the typo.
        return TypedRow(None, _read_clues(text, match, emoji))
    if not (fits or are_clues(rest, match, emoji)):
        raise NotARow(
            f"{quote(text)} is not a clue, a word of {vocabulary.length} letters or a command"
        )
    return TypedRow(vocabulary.read(letters), _read_clues(rest, match, emoji) if rest else ())


def find_doubt(text: str, match: Match, *, shows_blue: bool) -> str:
    """Return a note that says how a typed B was read, if the player may have meant blue by it.

    Wordle's high-contrast mode shows blue in place of yellow, but wordlebot always reads B as black
    (grey). `shows_blue` is true if the player's theme has blue tiles. If the text is not ambiguous,
    return "".
    """
    *words, typed = re.split(r"[\s:=]+", text.strip().lower())
    if not re.fullmatch(r"[goybwx0._-]+", typed) or "b" not in typed:
        return ""
    if "o" in typed and not words and typed in match.vocabulary:
        as_word = f"I took {typed.upper()} for a word. As a clue, type it with - for each grey."
        return as_word if shows_blue else ""
    # No note is needed if the clue has a Y, since the player then knows to type Y for blue. A clue
    # of only Bs usually does mean all grey, so it gets no note either.
    if "y" in typed or set(typed) == {"b"} or not (shows_blue or "o" in typed):
        return ""
    taken = "B for grey and G for orange" if "g" in typed else "B for grey"
    return f"I took {taken}. If you meant blue, use Y for it."


def are_clues(text: str, match: Match, emoji: ClueSymbols) -> bool:
    with suppress(WordlebotError):
        return bool(_read_clues(text, match, emoji))
    return False


def _read_clues(text: str, match: Match, emoji: ClueSymbols) -> tuple[str, ...]:
    """Read one clue, or several. Separators are allowed both within a clue and between clues."""
    length = match.vocabulary.length
    try:
        return (read_clue(text, length, emoji),)
    except WordlebotError:
        if not match.has_several_boards:
            raise
    for separators in r"[,;/|]+", r"[,;/|\s]+":
        parts = [part for part in re.split(separators, text) if part.strip(": ")] or [text]
        with suppress(WordlebotError):
            return tuple(read_clue(part, length, emoji) for part in parts)
    with suppress(WordlebotError):
        # Several clues may be typed with no separator, as in "gybbgbbyyb" for two boards.
        run = read_colours(text, emoji)
        if len(parts) == 1 and run and len(run) % length == 0:
            return tuple(run[start : start + length] for start in range(0, len(run), length))
    # One of the clues is invalid. We read them again one by one, so that the error can say which
    # board's clue it is.
    boards = [due.board for due in match.clues_due] or match.open_boards
    for board, part in zip(boards, parts, strict=False):
        with match.blame_board(board):
            read_clue(part, length, emoji)
    return tuple(read_clue(part, length, emoji) for part in parts)
