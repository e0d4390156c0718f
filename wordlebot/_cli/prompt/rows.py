"""Finds the word and the clue in what a player types."""

from collections.abc import Mapping
from contextlib import suppress
from itertools import takewhile

from wordlebot._errors import WordlebotError, quote
from wordlebot._rules.clues import read_clue
from wordlebot._rules.vocabulary import Vocabulary, is_listed, spelling_of
from wordlebot._session.actions import Play


def read_row(text: str, vocabulary: Vocabulary, emoji: Mapping[str, str]) -> Play:
    """A word, a clue or both."""
    with suppress(WordlebotError):
        return Play(None, (read_clue(text, vocabulary.length, emoji),))
    letters = "".join(takewhile(str.isalpha, text))
    rest = text.removeprefix(letters).lstrip("= \t")
    word = spelling_of(vocabulary).read(letters)
    fits = len(word) == vocabulary.length
    # BUGGY is a word, but GYBBN is a slip of the finger.
    listed = word in vocabulary and is_listed(vocabulary)
    if _nearly_a_clue(word) and not listed and not (fits and rest):
        read_clue(text, vocabulary.length, emoji)  # which names the slip
    if not fits and not rest:
        wanted = f"a clue, a word of {vocabulary.length} letters or a command"
        raise WordlebotError(f"{quote(text)} is not {wanted}; try help")
    word = vocabulary.read(letters)
    return Play(word, (read_clue(rest, vocabulary.length, emoji),) if rest else ())


def _nearly_a_clue(word: str) -> bool:
    return sum(letter not in "gybwx" for letter in word) <= 1
