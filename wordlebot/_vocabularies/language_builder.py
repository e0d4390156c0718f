"""Builds the word list of a language and a length, from the packages of the `languages` extra.

wordfreq says how often each string is written, names and misspellings among them. simplemma says
which strings are forms of real words, and what their base forms are. docs/languages.md has the
reasons for the weights.
"""

from collections import Counter
from collections.abc import Iterator, Mapping
from functools import cached_property
from itertools import islice
from statistics import median
from typing import NamedTuple

import wordfreq
from simplemma.strategies.dictionaries import DefaultDictionaryFactory

from wordlebot._game.letters import Spelling
from wordlebot._messages import Progress
from wordlebot._vocabularies import bundled
from wordlebot._vocabularies.languages import ENGLISH, Language, LanguageList

_MOST_WORDS = 30_000  # more would slow every move, for words that no setter picks
_MOST_SAFE = 4_500  # about as many as a keen player knows, of one length
_HALF_KNOWN_RANK = 2_000  # the real word this far down has half the weight of the commonest
_INFLECTED, _DOUBTFUL, _FIXED = 0.15, 0.3, 0.7  # of the weight of a plain base form
_REAL_FLOOR, _UNKNOWN, _OFFENSIVE = 0.004, 0.0002, 0.00001  # weights
_UNKNOWN_BUT_COMMON = 0.01  # more weight, at most, for a string that only wordfreq has
_LEAST_SAFE_FREQUENCY = 1e-6  # once in a million words
_LEAST_LETTER_SHARE = 0.0002  # of all letters; a rarer one is not of the alphabet
_BASIC_LATIN = set("abcdefghijklmnopqrstuvwxyz")

# A name is about as common in unrelated languages, and a foreign word is commoner in English.
_WITNESSES = "en", "fr", "de", "it", "pl", "sv", "id"
_NAME_RATIO, _FOREIGN_RATIO = 0.25, 1.0
_LONGEST_ENDING = 2  # letters; a word that has other forms has one with so short an ending
_LEAST_FORM_SHARE = 0.005  # of the frequency of its base form
_COMMON_STRINGS, _MOST_FORMS_READ = 200_000, 100_000  # reading more takes seconds
_STEPS = 4


class _Entry(NamedTuple):
    """One way to write a word, before its accents are folded."""

    frequency: float
    is_real: bool = False
    is_base_form: bool = False
    is_fixed: bool = False  # it has no other forms, as is so of names, adverbs and the like
    is_doubtful: bool = False  # it may be a name or a foreign word
    is_offensive: bool = False


def build_list(
    language: Language, length: int, spelling: Spelling, progress: Progress
) -> LanguageList:
    progress(0, _STEPS)
    frequencies = wordfreq.get_frequency_dict(language.code)
    witnesses = {code: wordfreq.get_frequency_dict(code, "small") for code in _WITNESSES}
    witnesses.pop(language.code, None)
    progress(1, _STEPS)
    base_forms = DefaultDictionaryFactory().get_dictionary(language.code)
    progress(2, _STEPS)
    sources = _Sources(language, spelling, frequencies, witnesses, base_forms, length)
    entries = list(sources.list_entries())
    progress(3, _STEPS)

    alphabet = _find_alphabet(entries)
    entries = [(word, entry) for word, entry in entries if alphabet.issuperset(word)]
    known = sorted((e.frequency for _, e in entries if e.is_real and e.frequency), reverse=True)
    half_known = known[min(_HALF_KNOWN_RANK, len(known) * 3 // 4)]
    weights, safe, offensive = dict[str, float](), set[str](), set[str]()
    for word, entry in entries:
        weights[word] = max(weights.get(word, 0), _weigh(entry, half_known))
        if entry.is_offensive:
            offensive.add(word)
        elif (
            entry.is_real
            and not (entry.is_doubtful or entry.is_fixed)
            and entry.frequency >= _LEAST_SAFE_FREQUENCY
        ):
            safe.add(word)

    words = sorted(weights, key=lambda word: (-weights[word], word))[:_MOST_WORDS]
    words.sort(key=offensive.__contains__)
    return LanguageList(
        words,
        [_OFFENSIVE if word in offensive else float(f"{weights[word]:.3g}") for word in words],
        [word for word in words if word in safe and word not in offensive][:_MOST_SAFE],
        [word for word in words if word in offensive],
    )


def _weigh(entry: _Entry, half_known: float) -> float:
    commonness = entry.frequency / (entry.frequency + half_known)
    if not entry.is_real:
        return _UNKNOWN + _UNKNOWN_BUT_COMMON * commonness
    share = (1 if entry.is_base_form else _INFLECTED) * (_DOUBTFUL if entry.is_doubtful else 1)
    share *= _FIXED if entry.is_fixed else 1
    return share * (_REAL_FLOOR + commonness)


def _find_alphabet(entries: list[tuple[str, _Entry]]) -> set[str]:
    """Find the letters of real words. Those of other scripts, in strays, are left out."""
    counts = Counter("".join(word for word, entry in entries if entry.is_real))
    least = _LEAST_LETTER_SHARE * counts.total()
    letters = {letter for letter, count in counts.items() if count >= least}
    return letters | _BASIC_LATIN if "a" in letters else letters - _BASIC_LATIN


class _Sources:
    """What the sources say of the strings of one language."""

    def __init__(
        self,
        language: Language,
        spelling: Spelling,
        frequencies: Mapping[str, float],
        witnesses: Mapping[str, Mapping[str, float]],
        base_forms: Mapping[str, str],
        length: int,
    ) -> None:
        self._language, self._spelling, self._frequencies = language, spelling, frequencies
        self._witnesses, self._base_forms = witnesses, base_forms
        self._offensive = set(map(spelling.read, bundled.offensive_words_in(language.code)))
        self._length = length

    def list_entries(self) -> Iterator[tuple[str, _Entry]]:
        """Yield the words as the game spells them, once for each written form."""
        lengths = self._length - 1, self._length  # œ makes two tiles
        written = [text for text in self._frequencies if len(text) in lengths and text.isalpha()]
        forms = [form for text in written for form in self._find_forms(text) or [text]]
        if sum(form in self._base_forms for form in forms) < _MOST_WORDS:
            # There is room for real words that are hardly ever written, or that wordfreq respells.
            others = (form for form in self._base_forms if len(form) in lengths and form.isalpha())
            forms += islice(others, _MOST_FORMS_READ)
        for form in dict.fromkeys(forms):
            if len(form) == self._length or "œ" in form or "æ" in form:
                word = self._spelling.read(form)
                if (
                    len(word) == self._length
                    and word.isalpha()
                    and (entry := self._describe(form, word))
                ):
                    yield word, entry

    def _find_forms(self, text: str) -> list[str]:
        """Find a string of wordfreq in the dictionary, which has capitals and a final sigma."""
        ways = dict.fromkeys([text, text.title(), text.title().lower()])
        return [form for form in ways if form in self._base_forms]

    @cached_property
    def _inflecting(self) -> set[str]:
        """The base forms whose other forms are really written. The plural of a name is not."""
        near, found = range(self._length - 1, self._length + _LONGEST_ENDING + 1), set()
        for text, frequency in islice(self._frequencies.items(), _COMMON_STRINGS):
            for form in self._find_forms(text) if len(text) in near else ():
                base = self._base_forms[form]
                usual = self._frequencies.get(base.casefold(), 0)
                if base.casefold() != text and frequency >= _LEAST_FORM_SHARE * usual:
                    found.add(base)
        return found

    def _describe(self, form: str, word: str) -> _Entry | None:
        frequency, base = self._frequencies.get(form.casefold(), 0), self._base_forms.get(form)
        is_offensive = not self._offensive.isdisjoint([word, self._spelling.read(base or word)])
        if base is None or not self._is_common_word(form, base):
            return _Entry(frequency, is_offensive=is_offensive) if frequency else None
        inflects = form in self._inflecting
        is_fixed = base == form and not inflects
        return _Entry(
            frequency,
            True,
            inflects or base == form,
            is_fixed,
            self._is_doubtful(form, base),
            is_offensive,
        )

    def _is_common_word(self, form: str, base: str) -> bool:
        """Tell a word from a name or an abbreviation by its capitals, but for German nouns."""
        if self._language.code == "de" and form.istitle() and base.istitle():
            return True
        return form.islower() and base.islower()

    def _is_doubtful(self, form: str, base: str) -> bool:
        text = form.casefold()
        here = self._frequencies.get(text, 0)
        elsewhere = median(witness.get(text, 0) for witness in self._witnesses.values())
        is_international = elsewhere > _NAME_RATIO * here
        if "ß" in form:  # many German games have no such key
            return True
        if form.istitle():  # a German noun, or else a name, which has no plural
            endings = ("e", "en", "n", "er") if base == form else ()
            has_plural = any(self._base_forms.get(form + end) == base for end in endings)
            return is_international or not (has_plural or (base != form and form != f"{base}s"))
        # A German verb or adjective also comes as a noun, so its capital twin says nothing.
        if self._language.code != "de" and self._base_forms.get(form.title(), "").istitle():
            return True
        if self._language == ENGLISH:  # whose own words are common everywhere
            return False
        return is_international or self._witnesses["en"].get(text, 0) > _FOREIGN_RATIO * here
