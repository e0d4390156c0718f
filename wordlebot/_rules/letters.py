"""How text becomes tiles and back. A word is lower case and NFC, one character to a tile."""

from dataclasses import dataclass
from unicodedata import combining, normalize

_DOTLESS_LOWER = str.maketrans("Iİ", "ıi")
_DOTLESS_UPPER = str.maketrans("ıi", "Iİ")


@dataclass(frozen=True)
class Spelling:
    """Which letters a vocabulary treats as the same."""

    fold_accents: bool = False
    keep: str = ""  # accented letters that folding leaves alone, such as ñ
    dotless: bool = False  # as in Turkish, where I is the capital of ı and İ that of i

    def read(self, text: str) -> str:
        """Text as tiles, whatever its case and Unicode form."""
        if text.isascii() and not self.dotless:
            return text.lower()
        text = normalize("NFC", text)
        text = text.translate(_DOTLESS_LOWER) if self.dotless else text.replace("İ", "i")
        # Greek has two small sigmas but one tile.
        word = normalize("NFC", text.lower()).replace("ς", "σ")
        if self.fold_accents:
            return "".join(letter if letter in self.keep else _bare(letter) for letter in word)
        return word

    def show(self, word: str) -> str:
        """A word in capitals that read back as the same tiles."""
        if self.dotless:
            word = word.translate(_DOTLESS_UPPER)
        return "".join(map(_capital, word))


def _bare(letter: str) -> str:
    return normalize("NFC", "".join(c for c in normalize("NFD", letter) if not combining(c)))


def _capital(letter: str) -> str:
    capital = "ẞ" if letter == "ß" else letter.upper()
    return capital if capital.lower() == letter else letter
