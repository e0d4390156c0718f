"""How typed text becomes a word, and how a word is split into tiles.

Words are kept in lower case and in Unicode's composed form (NFC). A tile is one letter together
with any combining marks on it.
"""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cache
from unicodedata import category, combining, lookup, name, normalize

A_TO_Z = "abcdefghijklmnopqrstuvwxyz"  # written out, to avoid importing `string`
LONGEST_WORD = 200  # in code points; a real word of twelve tiles has far fewer

_DOTLESS_LOWER = str.maketrans("Iİ", "ıi")
_DOTLESS_UPPER = str.maketrans("ıi", "Iİ")

_HEBREW_FINALS = {"כ": "ך", "מ": "ם", "נ": "ן", "פ": "ף", "צ": "ץ"}
# Letter forms that count as their plain letters: final forms, which depend on the place in a word,
# and ligatures.
_LETTER_FORMS = (
    {final: ordinary for ordinary, final in _HEBREW_FINALS.items()}
    | {"ς": "σ"}
    | {ligature: normalize("NFKC", ligature) for ligature in "ĳﬀﬁﬂﬃﬄﬅﬆ"}
)

# Each Korean letter (jamo) that is made of two others, and those two.
COMPOUND_JAMO = {
    entry[0]: entry[1:]
    for group in (
        "ㄲㄱㄱ ㄸㄷㄷ ㅃㅂㅂ ㅆㅅㅅ ㅉㅈㅈ",
        "ㄳㄱㅅ ㄵㄴㅈ ㄶㄴㅎ ㄺㄹㄱ ㄻㄹㅁ ㄼㄹㅂ ㄽㄹㅅ ㄾㄹㅌ ㄿㄹㅍ ㅀㄹㅎ ㅄㅂㅅ",
        "ㅘㅗㅏ ㅙㅗㅐ ㅚㅗㅣ ㅝㅜㅓ ㅞㅜㅔ ㅟㅜㅣ ㅢㅡㅣ",
        "ㅐㅏㅣ ㅒㅑㅣ ㅔㅓㅣ ㅖㅕㅣ",  # last, since splitting others can produce these
    )
    for entry in group.split()
}

# In these scripts a mark is an accent or an optional vowel. In others it makes another letter.
_ACCENTED_SCRIPTS = ("LATIN", "GREEK", "HEBREW", "ARABIC")
_CYRILLIC_ACCENTED = str.maketrans("ёѐѝ", "ееи")
_JOINED_VOWELS = str.maketrans({"œ": "oe", "æ": "ae"})
# The pattern takes in the ASCII letter before the run, since a combining mark may belong to it.
_NOT_ASCII = re.compile(r"[a-z]?[^\0-\x7f]+")


def tiles(word: str) -> Sequence[str]:
    """Split a word into its letters, each with its combining marks."""
    if word.isalpha():
        return word
    found: list[str] = []
    for character in word:
        if found and category(character).startswith("M"):
            found[-1] += character
        else:
            found.append(character)
    return found


def is_word(text: str) -> bool:
    """Tell whether the text is one or more letters, each with any marks."""
    return text.isalpha() or (not text.isascii() and all(t[0].isalpha() for t in tiles(text)))


def are_words(texts: Collection[str], length: int) -> bool:
    """Tell whether every text is a word with `length` tiles."""
    if "".join(texts).isalpha():  # a quick check for when no letter has a mark
        return set(map(len, texts)) == {length}
    return all(is_word(text) and len(tiles(text)) == length for text in texts)


@dataclass(frozen=True)
class Spelling:
    """A vocabulary's rules for which letters count as the same."""

    fold_accents: bool = False
    keep: str = ""  # accented letters that folding leaves alone, such as ñ
    dotless: bool = False  # as in Turkish, where I is the capital of ı and İ that of i
    jamo: bool = False  # Korean, with a tile for each consonant and vowel of a syllable
    first_edition: bool = False  # use the spelling rules of release 1.0, for lists that it stored
    split_jamo: str = ""  # compound Korean letters, such as ㅘ, that are played as two tiles

    def read(self, text: str) -> str:
        """Turn text into a word in this spelling, whatever its case and Unicode form."""
        if text.isascii() and not self.dotless:
            return text.lower()
        text = normalize("NFC", text)
        text = text.translate(_DOTLESS_LOWER) if self.dotless else text.replace("İ", "i")
        word = normalize("NFC", text.lower())
        if self.first_edition:
            return self._read_as_release_1_0(word)
        # Most programs lower İ to an i followed by a combining dot, which is dropped here.
        word = word.replace("i\u0307", "i")
        for shape, letters in _LETTER_FORMS.items():
            word = word.replace(shape, letters)
        word = normalize("NFC", word)
        if self.jamo:
            word = "".join(map(_split_syllable, word))
            for compound in self.split_jamo:
                word = word.replace(compound, COMPOUND_JAMO.get(compound, compound))
        if self.fold_accents:
            return _NOT_ASCII.sub(lambda run: self._fold(run[0]), word)
        return word

    def show(self, word: str) -> str:
        """Put a word in capitals, in such a way that reading it back gives the same tiles."""
        if self.dotless:
            word = word.translate(_DOTLESS_UPPER)
        if len(word) > 1 and not self.first_edition:
            word = word[:-1] + _HEBREW_FINALS.get(word[-1], word[-1])
        return "".join(map(_capitalize, word))

    def _fold(self, text: str) -> str:
        kept = list(tiles(self.keep))
        return "".join(tile if tile in kept else _fold_tile(tile) for tile in tiles(text))

    def _read_as_release_1_0(self, word: str) -> str:
        word = word.replace("ς", "σ")
        if self.fold_accents:
            return "".join(
                letter if letter in self.keep else _strip_marks(letter) for letter in word
            )
        return word


@cache
def _split_syllable(syllable: str) -> str:
    """Split a Korean syllable into the letters that a keyboard types.

    A consonant is the same letter whether it starts the syllable or ends it.
    """
    letters = []
    for part in normalize("NFKD", syllable):
        try:
            letters.append(lookup(re.sub("(CHO|JUNG|JONG)SEONG", "LETTER", name(part))))
        except (KeyError, ValueError):  # some archaic jamo have no such form
            letters.append(part)
    return "".join(letters) if name(letters[0][0], "").startswith("HANGUL") else syllable


@cache
def _fold_tile(tile: str) -> str:
    script = name(tile[0], "").partition(" ")[0]
    # In Cyrillic, й and ї are letters of their own, but a combining mark only shows the stress.
    if script == "CYRILLIC":
        return tile[0].translate(_CYRILLIC_ACCENTED)
    if script in _ACCENTED_SCRIPTS:
        return _strip_marks(tile).translate(_JOINED_VOWELS)
    return tile


def _strip_marks(letter: str) -> str:
    return normalize("NFC", "".join(c for c in normalize("NFD", letter) if not combining(c)))


def _capitalize(letter: str) -> str:
    capital = "ẞ" if letter == "ß" else letter.upper()
    return capital if capital.lower() == letter else letter


def is_five_letters(text: object) -> bool:
    """Tell whether this is five lower-case letters from a to z, as every answer of the NYT is."""
    return isinstance(text, str) and bool(re.fullmatch("[a-z]{5}", text))
