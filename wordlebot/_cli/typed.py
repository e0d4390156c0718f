"""Reads what a player types: a line, and the word and clue in it."""

import sys
from collections.abc import Mapping
from contextlib import suppress
from itertools import takewhile
from unicodedata import normalize

from wordlebot._cli.screen import say
from wordlebot._errors import WordlebotError, quote
from wordlebot._rules.clues import read_clue
from wordlebot._rules.vocabulary import Vocabulary
from wordlebot.anystring._vocabulary import AnyString

_LONGEST_LINE = 1000


def at_terminal() -> bool:
    return bool(sys.stdin) and sys.stdin.isatty() and sys.stdout.isatty()


def read_line(prompt: str) -> str:
    if not sys.stdin:
        raise EOFError
    if at_terminal():
        with suppress(ImportError):
            import readline  # noqa: F401 (importing it gives `input` line editing)
    try:
        line = input(prompt)
    except (EOFError, KeyboardInterrupt):
        say()
        raise
    if not at_terminal():
        say()  # nothing echoed the end of the line
    if len(line) > _LONGEST_LINE:
        raise WordlebotError(f"that line is too long: {len(line):,} characters")
    return normalize("NFC", line).strip()


def read_row(text: str, vocabulary: Vocabulary, emoji: Mapping[str, str]) -> tuple[str, str]:
    """A word and a clue. Either may be empty, but not both."""
    with suppress(WordlebotError):
        return "", read_clue(text, vocabulary.length, emoji)
    letters = "".join(takewhile(str.isalpha, text))
    rest = text.removeprefix(letters).lstrip("= \t")
    word = vocabulary._spelling.read(letters)
    fits = len(word) == vocabulary.length
    # BUGGY is a word, but GYBBN is a slip of the finger.
    listed = word in vocabulary and not isinstance(vocabulary, AnyString)
    if _nearly_a_clue(word) and not listed and not (fits and rest):
        return "", read_clue(text, vocabulary.length, emoji)  # which names the slip
    if not fits and not rest:
        wanted = f"a clue, a word of {vocabulary.length} letters or a command"
        raise WordlebotError(f"{quote(text)} is not {wanted}; try help")
    return vocabulary.read(letters), rest and read_clue(rest, vocabulary.length, emoji)


def _nearly_a_clue(word: str) -> bool:
    return sum(letter not in "gybwx" for letter in word) <= 1
