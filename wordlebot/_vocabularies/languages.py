"""The supported languages: their names, and how their best-known Wordle games spell words."""

from collections.abc import Mapping
from dataclasses import replace
from enum import Enum, auto
from typing import NamedTuple

from wordlebot._game.letters import Spelling

# A saved game stores its language with this prefix, as in "language:es". A word list or a file that
# the user later names "es" then cannot be mistaken for Spanish.
PREFIX = "language:"

_NO_ACCENTS = Spelling(fold_accents=True)
_fold = _NO_ACCENTS.read


class Forms(Enum):
    """The word forms that a language's games accept."""

    ALL = auto()
    # It is not known which forms the games accept. The bot proposes only dictionary forms, but
    # allows that any form may be the answer.
    NOT_KNOWN = auto()
    BASE = auto()
    NOUNS = auto()  # only nouns, in their base form


class Language(NamedTuple):
    """A language, and the spelling and word forms that its best-known games use."""

    code: str
    name: str
    own_name: str
    spelling: Spelling
    forms: Forms = Forms.NOT_KNOWN
    spells: Mapping[str, str] = {}  # letters that the language's games respell, such as ß as ss
    may_spell: Mapping[str, str] = {}  # letters that only some games respell, such as ä as ae
    noun_endings: tuple[str, ...] = ()  # endings that only a noun takes
    # The endings that turn a verb's stem into its infinitive. They are given only for a language
    # whose dictionary lists verbs by their stems, such as Turkish.
    infinitive_endings: tuple[str, ...] = ()
    has_capital_nouns: bool = False

    @property
    def key(self) -> str:
        return PREFIX + self.code


def _keep(letters: str) -> Spelling:
    """Return a spelling that keeps these accented letters, and drops all other accents."""
    return Spelling(fold_accents=True, keep=letters)


LANGUAGES = {
    language.code: language
    for language in [
        Language("bg", "Bulgarian", "български", _NO_ACCENTS),
        Language("ca", "Catalan", "català", _keep("ç")),
        Language("cs", "Czech", "čeština", _keep("áčďéěíňóřšťúůýž")),
        Language("da", "Danish", "dansk", _keep("æøå")),
        Language(
            *("de", "German", "deutsch", _keep("äöü"), Forms.ALL),
            spells={"ß": "ss"},
            may_spell={"ä": "ae", "ö": "oe", "ü": "ue"},
            has_capital_nouns=True,
        ),
        Language("el", "Greek", "ελληνικά", _NO_ACCENTS),
        Language("en", "English", "english", _NO_ACCENTS, Forms.ALL),
        Language("es", "Spanish", "español", _keep("ñ")),
        Language("fi", "Finnish", "suomi", _keep("äöå"), Forms.BASE),
        Language("fr", "French", "français", _NO_ACCENTS, Forms.ALL),
        Language("hu", "Hungarian", "magyar", _keep("áéíóöőúüű")),
        Language("is", "Icelandic", "íslenska", _keep("áéíóúýæö")),
        Language("it", "Italian", "italiano", _NO_ACCENTS, Forms.ALL),
        Language("lt", "Lithuanian", "lietuvių", _keep("ąčęėįšųūž")),
        Language("lv", "Latvian", "latviešu", _keep("āčēģīķļņšūž")),
        Language("mk", "Macedonian", "македонски", _NO_ACCENTS),
        Language("nb", "Norwegian", "norsk", _keep("æøå")),
        Language("nl", "Dutch", "nederlands", _NO_ACCENTS),
        Language("pl", "Polish", "polski", _keep("ąćęńóśźż"), Forms.ALL),
        Language("pt", "Portuguese", "português", _NO_ACCENTS, Forms.ALL),
        Language("ro", "Romanian", "română", _keep("ăâîșț")),
        Language(
            *("ru", "Russian", "русский", _NO_ACCENTS, Forms.NOUNS),
            noun_endings=("ами", "ями", "ом", "ем", "ью"),
        ),
        Language("sk", "Slovak", "slovenčina", _keep("áäčďéíĺľňóôŕšťúýž")),
        Language("sl", "Slovene", "slovenščina", _keep("čšž")),
        Language("sv", "Swedish", "svenska", _keep("åäö")),
        Language(
            *("tr", "Turkish", "türkçe", replace(_keep("çğöşü"), dotless=True), Forms.BASE),
            noun_endings=("ları", "leri"),
            infinitive_endings=("mak", "mek"),
        ),
        Language("uk", "Ukrainian", "українська", _NO_ACCENTS),
    ]
}
ENGLISH = LANGUAGES["en"]
_OTHER_NAMES = {"no": "nb", "slovenian": "sl"}


def find_language(text: str) -> Language | None:
    """Find a language by its code or name, such as "es", "Spanish", "español" or "espanol"."""
    name = _fold(text.removeprefix(PREFIX))
    if language := LANGUAGES.get(_OTHER_NAMES.get(name, name)):
        return language
    named = (one for one in LANGUAGES.values() if name in (_fold(one.name), _fold(one.own_name)))
    return next(named, None)


def list_names() -> list[str]:
    return [*LANGUAGES, *(language.name.lower() for language in LANGUAGES.values())]
