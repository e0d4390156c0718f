"""Recognises the language of a word list by its letters, and applies its spelling rules."""

import re
from dataclasses import replace

from wordlebot._game.letters import COMPOUND_JAMO, Spelling

_KOREAN_SYLLABLE = re.compile("[가-힣]")
_JAMO = re.compile("[\u1100-\u11ff\u3131-\u318e]")
# A list is taken to be in a language if it averages more than this many of the language's special
# letters, such as Turkish ğ, per word. Loan words alone give a far lower rate.
_TELLTALE_RATE = 0.01


def with_language_rules(spelling: Spelling, words: list[str]) -> Spelling:
    """Add Turkish, Nordic or Korean spelling rules, if the words' letters show such a language."""
    text = "\n".join(words)
    if _letters_per_word(text, "ıİğĞ") > _TELLTALE_RATE:
        spelling = replace(spelling, dotless=True)
    if spelling.first_edition or text.isascii():
        return spelling
    nordic = _letters_per_word(text, "øØðÐþÞ") > _TELLTALE_RATE
    if nordic and spelling.fold_accents and "æ" not in spelling.keep:
        spelling = replace(spelling, keep=spelling.keep + "æ")
    if not spelling.jamo and len(_JAMO.findall(text)) >= len(words):
        # Some Korean games play a compound letter as two tiles, such as ㅘ as ㅗ and ㅏ. A compound
        # letter is taken to be played that way if the list has its parts but never the letter
        # itself.
        text = Spelling(jamo=True).read(text)
        absent = {jamo: parts for jamo, parts in COMPOUND_JAMO.items() if jamo not in text}
        table = str.maketrans(absent)
        split = [jamo for jamo, parts in absent.items() if parts.translate(table) in text]
        spelling = replace(spelling, jamo=True, split_jamo="".join(split))
    return spelling


def is_korean(words: list[str]) -> bool:
    return 2 * sum(bool(_KOREAN_SYLLABLE.search(word)) for word in words) > len(words)


def is_german(words: list[str]) -> bool:
    # The threshold is half of that for other languages, because few short German words have an ß.
    return _letters_per_word("\n".join(words), "ß") > _TELLTALE_RATE / 2


def find_proper_names(words: list[str]) -> set[str]:
    """Return the words that look like proper names: the capitalised ones in a lower-case list.

    No words are returned for a German list, since German capitalises every noun.
    """
    capitalised = {word for word in words if word != word.lower()}
    if all(map(str.isupper, capitalised)) or 2 * len(capitalised) >= len(set(words)):
        return set()
    return set() if is_german(words) else capitalised


def _letters_per_word(lines: str, letters: str) -> float:
    return sum(map(lines.count, letters)) / (lines.count("\n") + 1)
