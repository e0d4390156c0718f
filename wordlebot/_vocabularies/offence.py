"""Which words of a language are slurs or obscenities, and which are only tactless."""

import codecs
import re
import tomllib
from collections.abc import Iterable
from dataclasses import replace
from functools import cache
from types import MappingProxyType

from wordlebot._game.letters import Spelling
from wordlebot._game.vocabulary import USUAL_LENGTH, Vocabulary
from wordlebot._vocabularies import bundled

# A list of five-letter words counts as English if at least this fraction are in the NYT's list.
_ENGLISH_SHARE = 0.8
# A list of any other word length counts as English if at most this fraction of its words end in A,
# I, O or U. Few English words do.
_OPEN_ENDINGS = 0.2
# A list with fewer words than this is too short to judge by its word endings, so it counts as
# English if it is written in ASCII.
_ENOUGH_TO_TELL = 20


class _Patterns:
    """A set of words, in which an entry may start or end with * to match any letters."""

    def __init__(self, entries: Iterable[str]) -> None:
        self.words = set(entries)
        parts = (f"^{entry}$" for entry in self.words if not entry.isalpha())
        self._part = re.compile("|".join(parts).replace("^*", "").replace("*$", "") or "$^")

    def __contains__(self, word: str) -> bool:
        return word in self.words or bool(self._part.search(word))


class Labels:
    """Tells which words of one language are offensive, and which are merely tactless.

    It also holds a list of "everyday" words: innocent words that the list of offensive words would
    match by mistake.
    """

    def __init__(self, code: str, spelling: Spelling) -> None:
        def read(kind: str) -> list[str]:
            return spelling.read(codecs.decode(_load()[code].get(kind, ""), "rot13")).split()

        listed = bundled.offensive_words() if code == "en" else ()
        self._offensive = _Patterns([*read("offensive"), *listed])
        self._everyday = _Patterns(read("everyday"))
        self._tactless = _Patterns(read("tactless"))

    def is_offensive(self, word: str, base: str = "") -> bool:
        """Tell whether a word is offensive, either itself or as a form of the word `base`.

        A word is not offensive if it or `base` is listed as an innocent, everyday word.
        """
        base = base or word
        is_listed = word in self._offensive.words or base in self._offensive
        return is_listed and not (word in self._everyday or base in self._everyday)

    def is_tactless(self, word: str, base: str = "") -> bool:
        """Tell whether a word could upset a player, so the bot avoids it except as an answer."""
        return word in self._tactless or base in self._tactless


def label_own_list(words: Vocabulary) -> Vocabulary:
    """If a user's list is English, mark its offensive, tactless and familiar words."""
    if not (words.has_english_answers or _is_english(words)):
        return words
    labels = Labels("en", Spelling())
    familiar = bundled.familiar_words()
    bases = {word: word.removesuffix("s") for word in words.guesses}
    offensive = frozenset(
        w for w, base in bases.items() if labels.is_offensive(w) or labels.is_offensive(w, base)
    )
    tactless = frozenset(w for w, base in bases.items() if labels.is_tactless(w, base))
    return replace(
        with_offensive(words, offensive),
        tactless=tactless - offensive,
        last_resorts=offensive | tactless,
        familiar=familiar if words.length == USUAL_LENGTH else None,
    )


def with_offensive(words: Vocabulary, offensive: frozenset[str]) -> Vocabulary:
    """Mark more words as offensive, and make them as unlikely as the least likely answer."""
    if not (more := offensive - words.offensive):
        return words
    least = min(words.weights.values())
    weights = {word: least if word in more else weight for word, weight in words.weights.items()}
    return replace(words, weights=MappingProxyType(weights), offensive=words.offensive | more)


def _is_english(words: Vocabulary) -> bool:
    guesses = words.guesses
    if sum(map(str.isascii, guesses)) < 0.98 * len(guesses):
        return False
    if words.length == USUAL_LENGTH:
        known = bundled.vocabulary(bundled.NYT)
        rude = Labels("en", Spelling()).is_offensive
        return sum(word in known or rude(word) for word in guesses) >= _ENGLISH_SHARE * len(guesses)
    open_endings = sum(word[-1] in "aiou" for word in guesses)
    return len(guesses) < _ENOUGH_TO_TELL or open_endings <= _OPEN_ENDINGS * len(guesses)


@cache
def _load() -> dict[str, dict[str, str]]:
    return tomllib.loads(bundled.read_file("offensive.toml"))
