"""What a list's letters tell of its language, and so of how it is spelled."""

import re
from dataclasses import replace

from wordlebot._rules.letters import COMPOUND_JAMO, Spelling

_SYLLABLE = re.compile("[가-힣]")
_JAMO = re.compile("[\u1100-\u11ff\u3131-\u318e]")
# Of a list's words. Such a letter is many times commoner in its own language, and rarer as a loan.
_TELLING_SHARE = 0.01


def spelling_for(words: list[str], spelling: Spelling) -> Spelling:
    """The spelling asked for, with the rules of Turkish, the Nordic languages or Korean added."""
    text = "\n".join(words)
    if _share(text, "ıİğĞ") > _TELLING_SHARE:
        spelling = replace(spelling, dotless=True)
    if spelling.first_edition or text.isascii():
        return spelling
    nordic = _share(text, "øØðÐþÞ") > _TELLING_SHARE
    if nordic and spelling.fold_accents and "æ" not in spelling.keep:
        spelling = replace(spelling, keep=spelling.keep + "æ")
    if not spelling.jamo and len(_JAMO.findall(text)) >= len(words):
        # Some games have no tile for ㅘ or ㄲ, and their lists spell these out.
        text = Spelling(jamo=True).read(text)
        absent = {jamo: parts for jamo, parts in COMPOUND_JAMO.items() if jamo not in text}
        table = str.maketrans(absent)
        split = [jamo for jamo, parts in absent.items() if parts.translate(table) in text]
        spelling = replace(spelling, jamo=True, split_jamo="".join(split))
    return spelling


def is_korean(words: list[str]) -> bool:
    return 2 * sum(bool(_SYLLABLE.search(word)) for word in words) > len(words)


def is_german(words: list[str]) -> bool:
    return _share("\n".join(words), "ß") > _TELLING_SHARE / 2  # few short words have an ß


def proper_names(words: list[str]) -> set[str]:
    """In a mostly lower-case list, capitals mark names. But German gives them to every noun."""
    capitalised = {word for word in words if word != word.lower()}
    if all(map(str.isupper, capitalised)) or 2 * len(capitalised) >= len(set(words)):
        return set()
    return set() if is_german(words) else capitalised


def _share(lines: str, letters: str) -> float:
    return sum(map(lines.count, letters)) / (lines.count("\n") + 1)
