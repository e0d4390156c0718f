"""Loads a language's words of one length. The list is built once, and then read from a cache."""

import os
from contextlib import suppress
from dataclasses import dataclass, replace
from types import MappingProxyType

from wordlebot._game.letters import Spelling, are_words
from wordlebot._game.vocabulary import Risk, Vocabulary
from wordlebot._messages import Progress, WordlebotError, ignore, quote_argument
from wordlebot._storage import StoredFile, folder
from wordlebot._vocabularies.languages import Language

# The version of the method that builds the lists. It is part of each cache file's name, so raising
# it makes wordlebot build every list again.
_EDITION = 2
# The first version of that method. Games that used its lists were saved without a copy of their
# words, so they still need its cache files.
_FIRST_EDITION = 1


@dataclass(frozen=True)
class _CachedList:
    words: list[str]  # the likeliest answer first
    weights: list[float]
    safe: list[str]  # the words that every Wordle clone in this language is likely to accept
    offensive: list[str]
    risks: str = ""  # a digit for each word: its `Risk` of being refused by a game

    def is_sound(self, length: int) -> bool:
        words = set(self.words)
        weights = self.weights
        return (
            0 < len(words) == len(self.words) == len(weights)
            and all(0 < weight < 10 for weight in set(weights))
            and are_words(self.words, length)
            and words.issuperset(self.safe + self.offensive)
            and Risk.are_digits(self.risks)
        )


def load_language(
    language: Language,
    length: int,
    spelling: Spelling,
    progress: Progress = ignore,
    *,
    for_old_game: bool = False,
) -> Vocabulary:
    """Load a language's words from the cache, or else build them.

    The language's own spelling rules apply. Only if `spelling.fold_accents` is set does
    `spelling.keep` override which letters keep their accents.

    Set `for_old_game` for a game that was saved without a copy of its word list. The original
    version of the list (`_FIRST_EDITION`) is then used, if it is still cached.
    """
    own = language.spelling
    spelling = replace(own, keep=spelling.keep) if spelling.fold_accents else own
    file = _file(language, length, spelling, _EDITION)
    listed = None
    for source in [_file(language, length, spelling, _FIRST_EDITION)] * for_old_game + [file]:
        with suppress(WordlebotError):  # a damaged cache is simply built again
            listed = listed or source.load()
    if not listed:
        listed = _build(language, length, spelling, progress)
        with suppress(WordlebotError):
            file.save(listed)
    words = Vocabulary(
        language.name,
        MappingProxyType(dict(zip(listed.words, listed.weights, strict=True))),
        tuple(listed.words),
        length=length,
        spelling=spelling,
        offensive=frozenset(listed.offensive),
        familiar=frozenset(listed.safe),
        keeps_to_familiar=True,
        risks=listed.risks,
    )
    return words if listed.risks else _add_todays_labels(words, language)


def _add_todays_labels(words: Vocabulary, language: Language) -> Vocabulary:
    """Mark the offensive words that an old cached list missed, by using the current labels."""
    from wordlebot._vocabularies.offence import Labels, with_offensive  # seldom needed

    labels = Labels(language.code, language.spelling)
    return with_offensive(words, frozenset(filter(labels.is_offensive, words.guesses)))


def _file(
    language: Language, length: int, spelling: Spelling, edition: int
) -> StoredFile[_CachedList]:
    kept = "-".join(f"{ord(letter):x}" for letter in sorted(set(spelling.keep))[:40])
    name = f"words-{edition}-{language.code}-{length}-{kept}".rstrip("-")
    path = folder("cache") / f"{name}.json"
    return StoredFile(path, _CachedList, is_sound=lambda cached: cached.is_sound(length))


def _build(language: Language, length: int, spelling: Spelling, progress: Progress) -> _CachedList:
    try:
        from wordlebot._vocabularies.language_builder import build_list
    except ImportError:
        wanted = f"{language.name} words of {length} letters"
        raise WordlebotError(f"{wanted} need the languages extra: {_install_command()}") from None
    words = build_list(language, length, spelling, progress)
    return _CachedList(
        [word.text for word in words],
        [word.weight for word in words],
        [word.text for word in words if word.is_safe],
        [word.text for word in words if word.is_offensive],
        "".join(str(word.risk.value) for word in words),
    )


def _install_command() -> str:
    """Return the command that installs the `languages` extra where wordlebot is running.

    The command lists the extra's packages by name. It cannot ask for "wordlebot[languages]",
    because the package called wordlebot on PyPI is somebody else's.
    """
    import sys
    from importlib.metadata import requires
    from importlib.util import find_spec

    packages = [
        r.partition(";")[0].strip() for r in requires("wordlebot") or [] if '"languages"' in r
    ]
    if find_spec("pip"):
        command = [sys.executable, "-m", "pip", "install"]
    elif os.path.exists(os.path.join(sys.prefix, "uv-receipt.toml")):  # noqa: PTH110, PTH118
        command = ["uv", "pip", "install", "--python", sys.executable]
    else:  # an environment made by the README's command has no pip of its own
        command = ["python3", "-m", "pip", "--python", sys.executable, "install"]
    return " ".join(map(quote_argument, [*command, *packages]))
