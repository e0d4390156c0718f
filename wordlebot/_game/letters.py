"""How text becomes tiles and back. Words are lower case and NFC. A tile is a letter with marks."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cache
from unicodedata import category, combining, lookup, name, normalize

A_TO_Z = "abcdefghijklmnopqrstuvwxyz"  # written out, so that the start need not import `string`
LONGEST_WORD = 200  # code points; twelve letters with all their marks are far fewer

_DOTLESS_LOWER = str.maketrans("Iİ", "ıi")
_DOTLESS_UPPER = str.maketrans("ıi", "Iİ")

_HEBREW_FINALS = {"כ": "ך", "מ": "ם", "נ": "ן", "פ": "ף", "צ": "ץ"}
# Shapes that only the place in a word, or the printer, chose.
_SHAPES = (
    {final: ordinary for ordinary, final in _HEBREW_FINALS.items()}
    | {"ς": "σ"}
    | {ligature: normalize("NFKC", ligature) for ligature in "ĳﬀﬁﬂﬃﬄﬅﬆ"}
)

# Each Korean letter that is made of two others, and those two.
COMPOUND_JAMO = {
    entry[0]: entry[1:]
    for group in (
        "ㄲㄱㄱ ㄸㄷㄷ ㅃㅂㅂ ㅆㅅㅅ ㅉㅈㅈ",
        "ㄳㄱㅅ ㄵㄴㅈ ㄶㄴㅎ ㄺㄹㄱ ㄻㄹㅁ ㄼㄹㅂ ㄽㄹㅅ ㄾㄹㅌ ㄿㄹㅍ ㅀㄹㅎ ㅄㅂㅅ",
        "ㅘㅗㅏ ㅙㅗㅐ ㅚㅗㅣ ㅝㅜㅓ ㅞㅜㅔ ㅟㅜㅣ ㅢㅡㅣ",
        "ㅐㅏㅣ ㅒㅑㅣ ㅔㅓㅣ ㅖㅕㅣ",  # last, as they are parts of others
    )
    for entry in group.split()
}

# In these scripts a mark is an accent or an optional vowel. In others it makes another letter.
_ACCENTED_SCRIPTS = ("LATIN", "GREEK", "HEBREW", "ARABIC")
_CYRILLIC_ACCENTED = str.maketrans("ёѐѝ", "ееи")
_JOINED_VOWELS = str.maketrans({"œ": "oe", "æ": "ae"})
_NOT_ASCII = re.compile(r"[a-z]?[^\0-\x7f]+")  # with the letter that a mark may belong to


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
    """Tell whether every text is a word of so many tiles."""
    if "".join(texts).isalpha():  # no letter has a mark, which is far quicker to check
        return set(map(len, texts)) == {length}
    return all(is_word(text) and len(tiles(text)) == length for text in texts)


@dataclass(frozen=True)
class Spelling:
    """A vocabulary's rules for which letters count as the same."""

    fold_accents: bool = False
    keep: str = ""  # accented letters that folding leaves alone, such as ñ
    dotless: bool = False  # as in Turkish, where I is the capital of ı and İ that of i
    jamo: bool = False  # Korean, with a tile for each consonant and vowel of a syllable
    first_edition: bool = False  # the rules of release 1.0, for the lists that it stored
    split_jamo: str = ""  # compound jamo that take a tile for each part, such as ㅘ

    def read(self, text: str) -> str:
        """Turn text into a word in this spelling, whatever its case and Unicode form."""
        if text.isascii() and not self.dotless:
            return text.lower()
        text = normalize("NFC", text)
        text = text.translate(_DOTLESS_LOWER) if self.dotless else text.replace("İ", "i")
        word = normalize("NFC", text.lower())
        if self.first_edition:
            return self._read_as_release_1_0(word)
        # Most programs leave a second dot on the i when they put İ in lower case.
        word = word.replace("i\u0307", "i")
        for shape, letters in _SHAPES.items():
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
        """Put a word in capitals that read back as the same tiles."""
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
    """Split Korean into the letters of a keyboard, where an initial and a final ㄱ are the same."""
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
    if script == "CYRILLIC":  # й and ї are letters; a mark that stands apart only shows the stress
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
    """Tell whether this is five small letters from a to z, as every answer of the NYT is."""
    return isinstance(text, str) and bool(re.fullmatch("[a-z]{5}", text))
