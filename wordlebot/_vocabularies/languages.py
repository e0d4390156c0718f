"""The languages that need no word file: their names, their spelling, and their cached lists."""

import os
from contextlib import suppress
from dataclasses import dataclass, replace
from types import MappingProxyType
from typing import NamedTuple

from wordlebot._game.letters import Spelling, are_words
from wordlebot._game.vocabulary import Vocabulary
from wordlebot._messages import Progress, WordlebotError, ignore
from wordlebot._storage import StoredFile, folder

# In a saved game, so that no later list or file called "es" can take the language's place
PREFIX = "language:"
USUAL_LENGTH = 5

_EDITION = 1  # of the method; a new one leaves the cached lists behind
_NO_ACCENTS = Spelling(fold_accents=True)
_fold = _NO_ACCENTS.read


class Language(NamedTuple):
    """A language, and the spelling of its best-known game."""

    code: str
    name: str
    own_name: str
    spelling: Spelling

    @property
    def key(self) -> str:
        return PREFIX + self.code


def _keep(letters: str) -> Spelling:
    """Keep these letters, and drop any other accent."""
    return Spelling(fold_accents=True, keep=letters)


LANGUAGES = {
    language.code: language
    for language in [
        Language("bg", "Bulgarian", "български", _NO_ACCENTS),
        Language("ca", "Catalan", "català", _keep("ç")),
        Language("cs", "Czech", "čeština", _keep("áčďéěíňóřšťúůýž")),
        Language("da", "Danish", "dansk", _keep("æøå")),
        Language("de", "German", "deutsch", _keep("äöü")),
        Language("el", "Greek", "ελληνικά", _NO_ACCENTS),
        Language("en", "English", "english", _NO_ACCENTS),
        Language("es", "Spanish", "español", _keep("ñ")),
        Language("fi", "Finnish", "suomi", _keep("äöå")),
        Language("fr", "French", "français", _NO_ACCENTS),
        Language("hu", "Hungarian", "magyar", _keep("áéíóöőúüű")),
        Language("is", "Icelandic", "íslenska", _keep("áéíóúýæö")),
        Language("it", "Italian", "italiano", _NO_ACCENTS),
        Language("lt", "Lithuanian", "lietuvių", _keep("ąčęėįšųūž")),
        Language("lv", "Latvian", "latviešu", _keep("āčēģīķļņšūž")),
        Language("mk", "Macedonian", "македонски", _NO_ACCENTS),
        Language("nb", "Norwegian", "norsk", _keep("æøå")),
        Language("nl", "Dutch", "nederlands", _NO_ACCENTS),
        Language("pl", "Polish", "polski", _keep("ąćęńóśźż")),
        Language("pt", "Portuguese", "português", _NO_ACCENTS),
        Language("ro", "Romanian", "română", _keep("ăâîșț")),
        Language("ru", "Russian", "русский", _NO_ACCENTS),
        Language("sk", "Slovak", "slovenčina", _keep("áäčďéíĺľňóôŕšťúýž")),
        Language("sl", "Slovene", "slovenščina", _keep("čšž")),
        Language("sv", "Swedish", "svenska", _keep("åäö")),
        Language("tr", "Turkish", "türkçe", replace(_keep("çğöşü"), dotless=True)),
        Language("uk", "Ukrainian", "українська", _NO_ACCENTS),
    ]
}
ENGLISH = LANGUAGES["en"]
_OTHER_NAMES = {"no": "nb", "slovenian": "sl"}


@dataclass(frozen=True)
class LanguageList:
    """The words of one language and length, as they are cached."""

    words: list[str]  # the likeliest answer first
    weights: list[float]
    safe: list[str]  # that any game in the language would accept
    offensive: list[str]

    def is_sound(self, length: int) -> bool:
        has_weights = all(0 < weight < 10 for weight in self.weights)
        has_words = are_words(self.words, length) and len(set(self.words)) == len(self.weights)
        has_labels = set(self.words).issuperset(self.safe + self.offensive)
        return has_weights and has_words and has_labels and 0 < len(self.words) == len(self.weights)


def find_language(text: str) -> Language | None:
    """Find a language by its code, its English name or its own, with or without accents."""
    name = _fold(text.removeprefix(PREFIX))
    if language := LANGUAGES.get(_OTHER_NAMES.get(name, name)):
        return language
    named = (one for one in LANGUAGES.values() if name in (_fold(one.name), _fold(one.own_name)))
    return next(named, None)


def list_names() -> list[str]:
    return [*LANGUAGES, *(language.name.lower() for language in LANGUAGES.values())]


def load_language(
    language: Language, length: int, spelling: Spelling, progress: Progress = ignore
) -> Vocabulary:
    """Load a language's words from the cache, or else build them. Options beat its own spelling."""
    own = language.spelling
    spelling = replace(own, keep=spelling.keep) if spelling.fold_accents else own
    kept = "-".join(f"{ord(letter):x}" for letter in sorted(set(spelling.keep))[:40])
    name = f"words-{_EDITION}-{language.code}-{length}-{kept}".rstrip("-")
    file = StoredFile(
        folder("cache") / f"{name}.json",
        LanguageList,
        is_sound=lambda cached: cached.is_sound(length),
    )
    listed = None
    with suppress(WordlebotError):  # a fault in the cache costs only the building
        listed = file.load()
    if not listed:
        listed = _build(language, length, spelling, progress)
        with suppress(WordlebotError):
            file.save(listed)
    return Vocabulary(
        language.name,
        MappingProxyType(dict(zip(listed.words, listed.weights, strict=True))),
        tuple(listed.words),
        length=length,
        spelling=spelling,
        offensive=frozenset(listed.offensive),
        familiar=frozenset(listed.safe),
        keeps_to_familiar=True,
    )


def _build(language: Language, length: int, spelling: Spelling, progress: Progress) -> LanguageList:
    try:
        from wordlebot._vocabularies.language_builder import build_list  # needs the extra
    except ImportError:
        words = f"{language.name} words of {length} letters"
        raise WordlebotError(f"{words} need the languages extra: {_install_command()}") from None
    return build_list(language, length, spelling, progress)


def _install_command() -> str:
    """Write the command that adds the extra to this very installation.

    It names the extra's packages, and not wordlebot, whose name on PyPI is somebody else's.
    """
    import shlex
    import subprocess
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
    else:  # as the README makes it, the environment has no pip of its own
        command = ["python3", "-m", "pip", "--python", sys.executable, "install"]
    return (subprocess.list2cmdline if os.name == "nt" else shlex.join)([*command, *packages])
