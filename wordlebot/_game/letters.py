"""How typed text becomes a word, and how a word is split into tiles.

Words are kept in lower case and in Unicode's composed form (NFC). A tile is one letter together
with any combining marks on it.
"""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cache
from unicodedata import category, combining, lookup, name, normalize

A_TO_Z = "abcdefghijklmnopqrstuvwxyz"  # written out, to avoid importing the `string` module
# The most code points that a word may have. A real word of twelve tiles has far fewer.
LONGEST_WORD = 200

_DOTLESS_LOWER = str.maketrans("Iİ", "ıi")
_DOTLESS_UPPER = str.maketrans("ıi", "Iİ")

_HEBREW_FINALS = {"כ": "ך", "מ": "ם", "נ": "ן", "פ": "ף", "צ": "ץ"}
# This maps special forms of letters to the plain letters that they count as. It covers the forms
# that Hebrew and Greek use at the end of a word, such as ς for σ, and ligatures, such as ﬁ for fi.
_LETTER_FORMS = (
    {final: ordinary for ordinary, final in _HEBREW_FINALS.items()}
    | {"ς": "σ"}
    | {ligature: normalize("NFKC", ligature) for ligature in "ĳﬀﬁﬂﬃﬄﬅﬆ"}
)

# This maps each compound Korean letter (jamo) to the two letters that it is made of.
COMPOUND_JAMO = {
    entry[0]: entry[1:]
    for group in (
        "ㄲㄱㄱ ㄸㄷㄷ ㅃㅂㅂ ㅆㅅㅅ ㅉㅈㅈ",
        "ㄳㄱㅅ ㄵㄴㅈ ㄶㄴㅎ ㄺㄹㄱ ㄻㄹㅁ ㄼㄹㅂ ㄽㄹㅅ ㄾㄹㅌ ㄿㄹㅍ ㅀㄹㅎ ㅄㅂㅅ",
        "ㅘㅗㅏ ㅙㅗㅐ ㅚㅗㅣ ㅝㅜㅓ ㅞㅜㅔ ㅟㅜㅣ ㅢㅡㅣ",
        # These come last, because splitting a vowel above can produce one of them, as ㅙ gives ㅐ.
        "ㅐㅏㅣ ㅒㅑㅣ ㅔㅓㅣ ㅖㅕㅣ",
    )
    for entry in group.split()
}

# In these scripts, a combining mark is only an accent or an optional vowel, so it can be dropped.
# In other scripts, adding a mark makes a different letter.
_ACCENTED_SCRIPTS = ("LATIN", "GREEK", "HEBREW", "ARABIC")
_CYRILLIC_ACCENTED = str.maketrans("ёѐѝ", "ееи")
_JOINED_VOWELS = str.maketrans({"œ": "oe", "æ": "ae"})
# This matches a run of non-ASCII characters and any letter from a to z just before it. That letter
# is included because the run may start with the letter's combining accent.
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
    """Tell whether the text is one or more letters, which may carry combining marks."""
    return text.isalpha() or (not text.isascii() and all(t[0].isalpha() for t in tiles(text)))


def are_words(texts: Collection[str], length: int) -> bool:
    """Tell whether every text is a word with `length` tiles."""
    if "".join(texts).isalpha():  # a fast path for text with no combining marks
        return set(map(len, texts)) == {length}
    return all(is_word(text) and len(tiles(text)) == length for text in texts)


@dataclass(frozen=True)
class Spelling:
    """A vocabulary's rules for which letters count as the same."""

    fold_accents: bool = False
    keep: str = ""  # accented letters, such as ñ, that keep their accents despite `fold_accents`
    # True for Turkish casing, in which I is the capital of ı, and İ is the capital of i.
    dotless: bool = False
    jamo: bool = False  # whether each consonant and vowel of a Korean syllable is its own tile
    # True to use the spelling rules of wordlebot 1.0, for word lists that were stored by that
    # release.
    first_edition: bool = False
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
        # Most software lower-cases İ to an i plus a combining dot. Drop that dot.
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
        except (KeyError, ValueError):  # some archaic Korean letters have no stand-alone form
            letters.append(part)
    return "".join(letters) if name(letters[0][0], "").startswith("HANGUL") else syllable


@cache
def _fold_tile(tile: str) -> str:
    script = name(tile[0], "").partition(" ")[0]
    # Cyrillic й and ї look accented but are letters of their own, so they are kept. A separate
    # combining mark only shows which syllable is stressed, so it is dropped.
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
