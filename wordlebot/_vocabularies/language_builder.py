"""Builds a language's list of words of one length, using the packages of the `languages` extra.

wordfreq says how often each string is written, but its strings include names and misspellings.
simplemma says which strings are forms of real words, and gives their base (dictionary) forms.
docs/languages.md explains the weights that the words get.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from functools import cached_property
from itertools import islice
from statistics import median
from typing import NamedTuple

import wordfreq
from simplemma.strategies.dictionaries import DefaultDictionaryFactory

from wordlebot._game.letters import A_TO_Z, Spelling
from wordlebot._game.vocabulary import Risk
from wordlebot._messages import Progress
from wordlebot._vocabularies.languages import ENGLISH, Forms, Language
from wordlebot._vocabularies.offence import Labels

# The most words in a list. More would slow every move, and would be too rare to be answers.
_MOST_WORDS = 30_000
# The bot proposes its guesses from a pool of "safe" words, which every game is likely to accept.
# The pool holds at most this many, which is about as many as a keen player knows.
_MOST_SAFE = 4_500
# If the pool of safe words would be smaller than this, rarer words are added to it.
_FEWEST_SAFE = 300
# The dictionary word at this rank by frequency gets about half the weight of the commonest word.
_HALF_KNOWN_RANK = 2_000

# These factors lower a word's weight, which is its relative chance of being the answer. The factor
# for an inflected form depends on which forms the language's games accept. The other four apply
# when the matching flag of `_Entry` is set, such as `is_doubtful`.
_INFLECTED = {Forms.ALL: 0.25, Forms.NOT_KNOWN: 0.05, Forms.BASE: 0.004, Forms.NOUNS: 0.004}
_DOUBTFUL = 0.3
_FIXED = 0.7
_NO_NOUN = 0.02
_OTHER_SPELLING = 0.03

# The starting weights of a dictionary word, of a string that the dictionary lacks, and of an
# offensive word. The first two get more weight the commoner they are.
_REAL_FLOOR, _UNKNOWN, _OFFENSIVE = 0.004, 0.0002, 0.000001
_UNKNOWN_BUT_COMMON = 0.01  # the most extra weight for a common string that is in no dictionary
# The bot normally proposes only words whose frequency is at least this: once in a million words.
_LEAST_SAFE_FREQUENCY = 1e-6
# The bot proposes an inflected form, such as a plural, only if its frequency is at least this.
_LEAST_PLAIN_FREQUENCY = 3e-6
# A letter that makes up less than this fraction of all the words' letters is treated as foreign.
_LEAST_LETTER_SHARE = 0.0002
_BASIC_LATIN = set(A_TO_Z)

# Names and foreign words are detected by their frequency in these other languages. A name is about
# as common there as in the list's language, and a foreign word is commoner in English.
_WITNESSES = "en", "fr", "de", "it", "pl", "sv", "id"
_NAME_RATIO = 0.25
_FOREIGN_RATIO = 1.0
# Inflected forms are looked for among strings up to this many letters longer than the word. Any
# word that inflects has at least one form within that limit.
_LONGEST_ENDING = 2
# An inflected form counts as really used if it has at least this fraction of its base form's
# frequency.
_LEAST_FORM_SHARE = 0.005
# The most strings to read from wordfreq when looking for inflections, and the most extra words to
# take from the dictionary. Reading more would take seconds.
_COMMON_STRINGS, _MOST_FORMS_READ = 200_000, 100_000
_STEPS = 4


class BuiltWord(NamedTuple):
    """A word of the finished list, spelt as it is played, with its weight as an answer."""

    text: str
    weight: float
    risk: Risk
    is_safe: bool  # whether every game is likely to accept it, so that it may be proposed
    is_offensive: bool


class _Entry(NamedTuple):
    """The facts about one form of a word, spelt as in ordinary text, with its accents.

    Several forms can become one word in a game, as French "côte" and "côté" both become COTE.
    """

    frequency: float
    is_real: bool = False
    is_base_form: bool = False
    # True if the dictionary lists it as a form of another word. It may be a base form as well.
    is_mostly_inflected: bool = False
    is_plain_form: bool = False  # it differs from its base form only at the end, as a plural does
    is_fixed: bool = False  # it has no inflected forms, like a name or an adverb
    is_doubtful: bool = False  # it may be a name or a foreign word
    is_no_noun: bool = False  # it is not a noun, and the game accepts only nouns
    is_other_spelling: bool = False  # most games spell the word differently
    is_respelt: bool = False  # it has a letter such as ß, and some games omit such words
    is_offensive: bool = False
    is_tactless: bool = False


def build_list(
    language: Language, length: int, spelling: Spelling, progress: Progress
) -> list[BuiltWord]:
    """Build a language's list of words of one length, with the likeliest answer first."""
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
    by_word = defaultdict[str, list[_Entry]](list)
    for word, entry in entries:
        if alphabet.issuperset(word):
            by_word[word].append(entry)
    real = (entry for ways in by_word.values() for entry in ways if entry.is_real)
    known = sorted((entry.frequency for entry in real if entry.frequency), reverse=True)
    half_known = known[min(_HALF_KNOWN_RANK, len(known) * 3 // 4)]
    least = min(_LEAST_SAFE_FREQUENCY, _find_frequency_of_fewest(by_word, language.forms))
    words = [_sum_up(w, ways, language.forms, half_known, least) for w, ways in by_word.items()]
    # Cut the list to size before moving offensive words to its end. Otherwise they would be cut
    # off, and a player could not guess them.
    words.sort(key=lambda word: (-word.weight, word.text))
    words = sorted(words[:_MOST_WORDS], key=lambda word: word.is_offensive)
    safe = {word.text for word in [word for word in words if word.is_safe][:_MOST_SAFE]}
    return [
        word._replace(
            weight=_OFFENSIVE if word.is_offensive else float(f"{word.weight:.3g}"),
            is_safe=word.text in safe,
        )
        for word in words
    ]


def _sum_up(
    word: str, ways: list[_Entry], forms: Forms, half_known: float, least_safe: float
) -> BuiltWord:
    """Merge forms that a game spells alike, such as "côte" and "côté", into one `BuiltWord`.

    The word is offensive only if every form is. Forms that are not in the dictionary are ignored
    for this test, unless there are no others.
    """
    real = [entry for entry in ways if entry.is_real] or ways
    is_offensive = all(entry.is_offensive for entry in real)
    ways = ways if is_offensive else [entry for entry in ways if not entry.is_offensive]
    safe = [e for e in ways if _suits_any_game(e, forms) and e.frequency >= least_safe]
    # A word with even one offensive meaning is never proposed.
    is_decent = not any(entry.is_offensive or entry.is_tactless for entry in real)
    return BuiltWord(
        word,
        max(_weigh(entry, forms, half_known) for entry in ways),
        min(_find_risk(entry, is_safe=is_decent and entry in safe) for entry in ways),
        is_safe=is_decent and bool(safe),
        is_offensive=is_offensive,
    )


def _suits_any_game(entry: _Entry, forms: Forms) -> bool:
    """Tell whether every Wordle clone would accept this word, provided that it is common enough.

    `forms` says which word forms the language's clones allow, such as base forms only.
    """
    is_odd = entry.is_doubtful or entry.is_fixed or entry.is_no_noun or entry.is_other_spelling
    is_odd = is_odd or entry.is_respelt
    is_common_form = entry.is_plain_form and entry.frequency >= _LEAST_PLAIN_FREQUENCY
    if forms is Forms.ALL:
        return (entry.is_base_form or is_common_form) and not is_odd
    return entry.is_base_form and not (entry.is_mostly_inflected or is_odd)


def _find_frequency_of_fewest(by_word: Mapping[str, list[_Entry]], forms: Forms) -> float:
    suitable = (e for ways in by_word.values() for e in ways if _suits_any_game(e, forms))
    frequencies = sorted((entry.frequency for entry in suitable if entry.frequency), reverse=True)
    return min(frequencies[:_FEWEST_SAFE], default=_LEAST_SAFE_FREQUENCY)


def _find_risk(entry: _Entry, *, is_safe: bool) -> Risk:
    if not entry.is_real or entry.is_other_spelling:
        return Risk.NO_KNOWN_WORD
    if not entry.is_base_form or entry.is_no_noun:
        return Risk.INFLECTED
    return Risk.COMMON if is_safe else Risk.RARE


def _weigh(entry: _Entry, forms: Forms, half_known: float) -> float:
    commonness = entry.frequency / (entry.frequency + half_known)
    share = _OTHER_SPELLING if entry.is_other_spelling else 1
    if not entry.is_real:
        # Most strings that the dictionary lacks are inflected forms, so they get less weight in a
        # language whose games may refuse such forms.
        share *= _INFLECTED[forms] / _INFLECTED[Forms.ALL]
        return share * (_UNKNOWN + _UNKNOWN_BUT_COMMON * commonness)
    share *= 1 if entry.is_base_form else _INFLECTED[forms]
    share *= (_DOUBTFUL if entry.is_doubtful else 1) * (_FIXED if entry.is_fixed else 1)
    share *= _NO_NOUN if entry.is_no_noun and entry.is_base_form else 1
    return share * (_REAL_FLOOR + commonness)


def _find_alphabet(entries: list[tuple[str, _Entry]]) -> set[str]:
    """Return the language's letters, leaving out the rare ones that come from other scripts."""
    counts = Counter("".join(word for word, entry in entries if entry.is_real))
    least = _LEAST_LETTER_SHARE * counts.total()
    letters = {letter for letter, count in counts.items() if count >= least}
    is_latin = 2 * sum(counts[letter] for letter in _BASIC_LATIN) > counts.total()
    return letters | _BASIC_LATIN if is_latin else letters - _BASIC_LATIN


def _spell_all(texts: list[str], spelling: Spelling) -> dict[str, str]:
    """Map each text to its spelling in the game. They are converted in one batch, for speed."""
    texts = list(dict.fromkeys(texts))
    return dict(zip(texts, spelling.read("\n".join(texts)).split("\n"), strict=False))


class _Sources:
    """Looks up the strings of one language in wordfreq and simplemma."""

    def __init__(
        self,
        language: Language,
        spelling: Spelling,
        frequencies: Mapping[str, float],
        witnesses: Mapping[str, Mapping[str, float]],
        base_forms: Mapping[str, str],
        length: int,
    ) -> None:
        self._language = language
        self._spelling = spelling
        self._frequencies = frequencies
        self._witnesses = witnesses
        self._base_forms = base_forms
        self._length = length
        self._labels = Labels(language.code, language.spelling)
        self._usual = str.maketrans(dict(language.spells))
        self._unusual = str.maketrans({**language.spells, **language.may_spell})
        # Each of these letters may be spelt with two tiles.
        self._wide_letters = {"œ", "æ", *language.spells, *language.may_spell}

    def list_entries(self) -> Iterator[tuple[str, _Entry]]:
        """Yield `(word, entry)` pairs, where `word` is the entry as a game would spell it."""
        written = filter(self._may_have_length, self._frequencies)
        forms = [form for text in written for form in self._find_forms(text) or [text]]
        if sum(form in self._base_forms for form in forms) < _MOST_WORDS:
            # The list has room left, so add the dictionary's words that wordfreq lacks or spells
            # differently.
            forms += islice(filter(self._may_have_length, self._base_forms), _MOST_FORMS_READ)
        bases = [self._base_forms.get(form, form) for form in forms]
        as_labelled = _spell_all([*forms, *bases], self._language.spelling)
        for form, spelt in _spell_all(forms, self._spelling).items():
            usual = spelt.translate(self._usual)
            ways = dict.fromkeys([usual, spelt, spelt.translate(self._unusual)])
            words = [word for word in ways if len(word) == self._length and word.isalpha()]
            if words and (entry := self._describe(form, as_labelled)):
                yield from ((w, entry._replace(is_other_spelling=w != usual)) for w in words)

    def _may_have_length(self, text: str) -> bool:
        if len(text) == self._length:
            return text.isalpha()
        is_short = self._length - 2 <= len(text) < self._length
        return is_short and not self._wide_letters.isdisjoint(text.lower()) and text.isalpha()

    def _find_forms(self, text: str) -> list[str]:
        """Return the forms of `text` that the dictionary has, with or without an initial capital.

        Both are tried because wordfreq stores every string in lower case.
        """
        ways = dict.fromkeys([text, text.title(), text.title().lower()])
        return [form for form in ways if form in self._base_forms]

    @cached_property
    def _inflecting(self) -> set[str]:
        """The base forms that have an inflected form which people really write.

        This leaves out most names, since a name's plural is hardly ever written.
        """
        near = range(self._length - 1, self._length + _LONGEST_ENDING + 1)
        found = set()
        for text, frequency in islice(self._frequencies.items(), _COMMON_STRINGS):
            for form in self._find_forms(text) if len(text) in near else ():
                base = self._base_forms[form]
                usual = self._frequencies.get(base.casefold(), 0)
                if base.casefold() != text and frequency >= _LEAST_FORM_SHARE * usual:
                    found.add(base)
        return found

    def _describe(self, form: str, as_labelled: Mapping[str, str]) -> _Entry | None:
        frequency = self._frequencies.get(form.casefold(), 0)
        base = self._base_forms.get(form)
        labelled = as_labelled[form], as_labelled[base or form]
        entry = _Entry(
            frequency,
            is_offensive=self._labels.is_offensive(*labelled),
            is_tactless=self._labels.is_tactless(*labelled),
        )
        if base is None or not self._is_common_word(form, base):
            return entry if frequency else None
        is_noun = self._language.forms is Forms.NOUNS and self._is_noun(form)
        inflects = is_noun or form in self._inflecting
        is_stem = self._is_bare_verb(form)
        is_infinitive = any(form == base + end for end in self._language.infinitive_endings)
        return entry._replace(
            is_real=True,
            is_base_form=(inflects or base == form or is_infinitive) and not is_stem,
            is_mostly_inflected=base != form and not is_infinitive,
            is_plain_form=self._is_plain_form(form, base),
            is_fixed=base == form and not inflects,
            is_doubtful=self._is_doubtful(form, base),
            is_no_noun=self._language.forms is Forms.NOUNS and not is_noun,
            is_respelt=any(letter in form for letter in self._language.spells),
        )

    def _is_plain_form(self, form: str, base: str) -> bool:
        """Tell whether `form` is `base` with an ending added, or with its last letter replaced.

        The result is False if `base` may be a name or a foreign word.
        """
        is_plain = form.startswith(base[:-1]) and len(form) >= len(base)
        return is_plain and not self._is_doubtful(base, base)

    def _is_noun(self, form: str) -> bool:
        """Tell whether `form` is a noun's base form.

        The test adds each noun ending, and asks the dictionary whether the result is an inflection
        of `form`. It also tries dropping the last or second-last letter first, since inflection can
        remove a vowel there.
        """
        stems = form, form[:-1], form[:-2] + form[-1]
        others = (stem + ending for ending in self._language.noun_endings for stem in stems)
        return any(other != form and self._base_forms.get(other) == form for other in others)

    def _is_bare_verb(self, form: str) -> bool:
        """Tell whether `form` is a verb's stem and not also a noun. Games refuse such stems."""

        def is_written(endings: tuple[str, ...]) -> bool:
            return any(form + ending in self._frequencies for ending in endings)

        language = self._language
        return is_written(language.infinitive_endings) and not is_written(language.noun_endings)

    def _is_common_word(self, form: str, base: str) -> bool:
        """Tell whether a form is an ordinary word, and not a capitalised name or abbreviation."""
        if self._language.has_capital_nouns and form.istitle() and base.istitle():
            return True
        return form.islower() and base.islower()

    def _is_doubtful(self, form: str, base: str) -> bool:
        text = form.casefold()
        here = self._frequencies.get(text, 0)
        elsewhere = median(witness.get(text, 0) for witness in self._witnesses.values())
        is_international = elsewhere > _NAME_RATIO * here
        if form.istitle():  # this is a German noun if it has a plural, and otherwise a name
            endings = ("e", "en", "n", "er") if base == form else ()
            has_plural = any(self._base_forms.get(form + end) == base for end in endings)
            return is_international or not (has_plural or (base != form and form != f"{base}s"))
        # A word that is also listed with a capital may be a name. That does not follow in German,
        # where a verb may share its spelling with a noun.
        if (
            not self._language.has_capital_nouns
            and self._base_forms.get(form.title(), "").istitle()
        ):
            return True
        if self._language == ENGLISH:  # English words are common in every language
            return False
        return is_international or self._witnesses["en"].get(text, 0) > _FOREIGN_RATIO * here
