"""From a file's entries to the words of one length, saying what was left out."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import repeat
from pathlib import Path
from types import MappingProxyType

from wordlebot._errors import counted, quote
from wordlebot._reporting import Warn
from wordlebot._rules.letters import Spelling, is_word, tiles
from wordlebot._rules.vocabulary import LENGTHS, MAX_WORDS, Vocabulary
from wordlebot._wordfiles.amounts import is_number, tempered
from wordlebot._wordfiles.languages import is_korean, proper_names, spelling_for
from wordlebot._wordfiles.sheets import BadFile, blaming, most
from wordlebot._wordfiles.tables import UNCHOSEN, WORD_HEADINGS, Columns
from wordlebot._wordfiles.word_files import Entries, read_entries

_USUAL_LENGTH = 5
_ONE_LENGTH = 0.95  # of the words; real lists of one length have fewer strays than this leaves


def read_vocabulary(
    path: Path, length: int | None, spelling: Spelling, warn: Warn, columns: Columns = UNCHOSEN
) -> Vocabulary:
    def tell(message: str) -> None:
        warn(f"{path}: {message}")

    with blaming(path):
        entries = read_entries(path, columns, tell)
        texts = _written_words(entries.texts)
        spelling = spelling_for(texts, spelling)
        try:
            words, length = _of_one_length(texts, length, spelling)
        except BadFile:
            if spelling.jamo or spelling.first_edition or not is_korean(texts):
                raise
            spelling = replace(spelling, jamo=True)
            words, length = _of_one_length(texts, length, spelling)
            tell("took each jamo for a tile, as no word has enough syllables to play")
        names = set() if entries.without_names else proper_names(list(words))
        common = {text: word for text, word in words.items() if text not in names}
        weights = _weights(entries, common)

    first = entries.texts[0]
    if first.lower() in WORD_HEADINGS and first in common and entries.amounts is None:
        tell(f"took {quote(first)} for a word; if it is a heading, say --word-column {first}")
    if reasons := ", ".join(_skipped(entries.texts, words, names)):
        tell(f"kept {counted(len(weights), 'word')}; skipped {reasons}")

    if entries.are_frequencies:
        weights = dict(zip(weights, tempered(list(weights.values())), strict=True))
    guesses = tuple(sorted(weights, key=weights.__getitem__, reverse=True))
    answers = MappingProxyType({word: weights[word] for word in guesses if weights[word]})
    return Vocabulary(path.name, answers, guesses, length=length, _spelling=spelling)


def _written_words(texts: list[str]) -> list[str]:
    if words := list(filter(is_word, texts)):
        return words
    if most(map(is_number, texts)):
        raise BadFile(f"holds numbers such as {quote(texts[0])}, but a word must be letters only")
    example = f": {quote(texts[0])} is not just letters" if texts else ""
    raise BadFile(f"has no words{example}")


def _of_one_length(
    texts: list[str], length: int | None, spelling: Spelling
) -> tuple[dict[str, str], int]:
    """The words that have the length once they are spelled, by how they were written."""
    words = spelling.read("\n".join(texts)).split("\n")  # at one go, which is much quicker
    sizes = [len(tiles(word)) for word in words]
    lengths = Counter(sizes)
    length = length or _evident_length(lengths)
    if not lengths[length]:
        hints = [f"; try --length {n}" for n, _ in lengths.most_common() if n in LENGTHS]
        hint = hints[0] if hints else f", nor any of {LENGTHS[0]} to {LENGTHS[-1]}"
        raise BadFile(f"has no words of {length} letters{hint}")
    spelled = zip(texts, words, sizes, strict=True)
    return {text: word for text, word, size in spelled if size == length}, length


def _evident_length(lengths: Counter[int]) -> int:
    [(length, words)] = lengths.most_common(1)
    evident = words >= _ONE_LENGTH * lengths.total() and length in LENGTHS
    return length if evident else _USUAL_LENGTH


def _weights(entries: Entries, words: dict[str, str]) -> dict[str, float]:
    """A word that is listed again keeps its largest weight."""
    weights: dict[str, float] = {}
    for text, amount in zip(entries.texts, entries.amounts or repeat(1.0), strict=False):
        if text in words and amount > weights.get(words[text], -1):
            weights[words[text]] = amount
    if len(weights) > MAX_WORDS:
        raise BadFile(f"is over the limit of {MAX_WORDS:,} words of one length")
    return weights


def _skipped(texts: list[str], words: dict[str, str], names: set[str]) -> Iterator[str]:
    """How many entries were left out for each reason, with the first of them."""
    skipped, seen = defaultdict(list), set()
    for text in texts:
        if text not in words:
            skipped["of another length" if is_word(text) else "not just letters"].append(text)
        elif text in names:
            skipped["capitalised like a name"].append(text)
        elif words[text] in seen:
            skipped["listed again"].append(text)
        else:
            seen.add(words[text])
    for reason, entries in skipped.items():
        yield f"{len(entries):,} {reason} ({quote(entries[0], 16)})"
