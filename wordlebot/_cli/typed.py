"""Reads what a player types: a line, and the word and clue in it."""

import re
import sys
from collections.abc import Mapping
from contextlib import suppress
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


def read_row(
    text: str, vocabulary: Vocabulary, emoji: Mapping[str, str]
) -> tuple[str | None, str | None]:
    """A word, a clue, or both."""
    try:
        return None, read_clue(text, vocabulary.length, emoji)
    except WordlebotError as error:
        not_a_clue = error
    [(letters, rest)] = re.findall(r"\A([^\W\d_]*)\s*=?\s*(.*)", text, re.DOTALL)
    fits = len(vocabulary._spelling.read(letters)) == vocabulary.length
    if rest and (fits or not _like_a_clue(letters)):
        return vocabulary.read(letters), read_clue(rest, vocabulary.length, emoji)
    # BUGGY is a word, but GYBBN is a slip of the finger.
    listed = vocabulary._spelling.read(letters) in vocabulary and not isinstance(
        vocabulary, AnyString
    )
    if _like_a_clue(letters) and not listed:
        raise not_a_clue
    if not fits:
        wanted = f"a clue, a word of {vocabulary.length} letters or a command"
        raise WordlebotError(f"{quote(text)} is not {wanted}; try help")
    return vocabulary.read(letters), None


def _like_a_clue(letters: str) -> bool:
    return len(letters) < 2 or 2 * sum(map(letters.lower().count, "gybwx")) > len(letters)
