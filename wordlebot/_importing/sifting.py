"""From a file's entries to the words of one length, saying what was left out."""

from collections import Counter, defaultdict
from dataclasses import replace
from pathlib import Path
from types import MappingProxyType

from wordlebot._errors import WordlebotError, counted, quote
from wordlebot._importing.amounts import tempered
from wordlebot._importing.sheets import WORD_HEADINGS
from wordlebot._importing.word_files import read_entries
from wordlebot._reporting import Warn
from wordlebot._rules.letters import Spelling
from wordlebot._rules.vocabulary import LENGTHS, MAX_WORDS, Vocabulary

_USUAL_LENGTH = 5


def read_vocabulary(path: Path, length: int | None, spelling: Spelling, warn: Warn) -> Vocabulary:
    def tell(message: str) -> None:
        warn(f"{path}: {message}")

    texts, amounts, are_frequencies = read_entries(path, tell)
    lengths = Counter(map(len, filter(str.isalpha, texts)))
    length = length or _evident_length(lengths)
    fitting = [text for text in texts if len(text) == length and text.isalpha()]
    if not fitting:
        hints = [f"; try --length {n}" for n, _ in lengths.most_common() if n in LENGTHS]
        raise WordlebotError(f"{path} has no words of {length} letters{''.join(hints[:1])}")
    if len(set(map(str.lower, fitting))) > MAX_WORDS:
        raise WordlebotError(f"{path} is over the limit of {MAX_WORDS:,} words of one length")
    if texts[0].lower() in WORD_HEADINGS and len(texts[0]) == length and amounts is None:
        tell(f"took {quote(texts[0])} on the first line for a word, not a heading")

    spelling = replace(spelling, dotless=spelling.dotless or _is_turkish(fitting))
    names = _proper_names(fitting)
    weights, skipped = dict[str, float](), defaultdict[str, list[str]](list)
    for text, amount in zip(texts, amounts or [1.0] * len(texts), strict=True):
        if not text.isalpha():
            skipped["not just letters"].append(text)
        elif len(text) != length or len(word := spelling.read(text)) != length:
            skipped["of another length"].append(text)
        elif text in names:
            skipped["capitalised like a name"].append(text)
        else:
            if word in weights:
                skipped["listed again"].append(text)
            weights[word] = max(amount, weights.get(word, 0))
    if skipped:
        reasons = [f"{len(some):,} {why} ({quote(some[0], 16)})" for why, some in skipped.items()]
        tell(f"kept {counted(len(weights), 'word')}; skipped {', '.join(reasons)}")

    if are_frequencies:
        weights = dict(zip(weights, tempered(list(weights.values())), strict=True))
    guesses = tuple(sorted(weights, key=weights.__getitem__, reverse=True))
    answers = MappingProxyType({word: weights[word] for word in guesses if weights[word]})
    return Vocabulary(path.name, answers, guesses, length=length, _spelling=spelling)


def _evident_length(lengths: Counter[int]) -> int:
    """The length of all the words, strays aside."""
    for length, words in lengths.items():
        if words >= 0.95 * lengths.total() and length in LENGTHS:
            return length
    return _USUAL_LENGTH


def _is_turkish(words: list[str]) -> bool:
    text = "".join(words)
    return 100 * sum(map(text.count, "ıİğĞ")) > len(words)


def _proper_names(words: list[str]) -> set[str]:
    """In a mostly lower-case list, capitals mark names. But German gives them to every noun."""
    capitalised = {word for word in words if word != word.lower()}
    text = "".join(words)
    german = 200 * text.count("ß") > len(words)
    if german or 2 * len(capitalised) >= len(set(words)) or all(map(str.isupper, capitalised)):
        return set()
    return capitalised
