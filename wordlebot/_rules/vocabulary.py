"""The words of a game: what may be the answer, how likely each is, and what may be guessed."""

import copyreg
from collections.abc import Iterable, Iterator, Mapping, Set
from dataclasses import KW_ONLY, dataclass, field, fields, replace
from functools import cached_property
from itertools import islice, takewhile
from string import ascii_lowercase
from types import MappingProxyType
from typing import Any

from wordlebot._errors import WordlebotError, check_type, counted, quote
from wordlebot._rules.clues import Turn, partition
from wordlebot._rules.letters import Spelling, is_word, tiles

Groups = Mapping[str, list[str]]  # words, by the clue that they give

LENGTHS = range(3, 13)
TURNS = range(1, 100)
MAX_WORDS = 200_000

_MOST_KNOWN = 4500  # about how many words of one length a keen player knows
_WORTH_KEEPING = 40  # words; fewer are grouped again faster than they are looked up
_KEPT = 256  # groupings: enough for every board of the largest match
_LIKELY = 1 / 20  # of the likeliest word's chance

# Weights are read-only views, which Python does not know how to pickle.
copyreg.pickle(MappingProxyType, lambda view: (_read_only, (dict(view),)))


def _read_only(weights: dict[Any, Any]) -> MappingProxyType[Any, Any]:
    return MappingProxyType(weights)


@dataclass(frozen=True)
class Labels:
    """What is known of a list beyond its words and weights. The API does not offer it."""

    edition: str = ""  # the bundled list that this is, so long as nothing in it is changed
    usual_weights: Mapping[str, float] | None = None  # before the evidence of a day shifted them
    by_grids: bool = False  # whether that evidence includes friends' grids
    offensive: frozenset[str] = frozenset()
    last_resorts: frozenset[str] = frozenset()  # offensive, but proposed where nothing is as good
    familiar: frozenset[str] | None = None  # the words that people know, where that is known
    keeps_to_familiar: bool = False  # whether the bot does so unless it is told otherwise


@dataclass(frozen=True, eq=False)
class Vocabulary:
    """Weighted words. Get one from `load_vocabulary`; the constructor is private."""

    name: str
    weights: Mapping[str, float] = field(repr=False)  # of each possible answer; all above zero
    guesses: tuple[str, ...] = field(repr=False)  # answers too; the most familiar first
    _: KW_ONLY
    length: int = 5
    max_turns: int = 6
    _spelling: Spelling = field(default=Spelling(), repr=False)
    _labels: Labels = field(default=Labels(), repr=False)

    def __contains__(self, word: object) -> bool:
        return word in self._accepted

    def __getstate__(self) -> dict[str, object]:
        return {field.name: getattr(self, field.name) for field in fields(self)}

    def __deepcopy__(self, memo: object) -> "Vocabulary":
        return self  # it never changes, and games are equal only if they share one

    def read(self, text: str) -> str:
        """Text as a word of this length and spelling, though perhaps not one in the list."""
        check_type("a word", text, str, "text")
        word = self._spelling.read(text.strip())
        if not is_word(word):
            raise WordlebotError(f"{quote(text)} is not a word: it must be letters only")
        if (length := len(tiles(word))) != self.length:
            letters = counted(length, "letter")
            raise WordlebotError(f"{quote(text)} has {letters}, not {self.length}")
        return word

    def show(self, word: str) -> str:
        """A word in capitals, with the same tiles."""
        return self._spelling.show(word)

    def _candidates(self, turns: tuple[Turn, ...]) -> Mapping[str, float]:
        words = self._fitting(turns)
        total = sum(self.weights[word] for word in words)
        return MappingProxyType({word: self.weights[word] / total for word in words})

    def _fitting(self, turns: tuple[Turn, ...]) -> list[str]:
        words = self._likeliest_first
        for row, (guess, clue) in enumerate(turns):
            words = self._groups(words, turns[:row], guess).get(clue, [])
        return words

    def _groups(self, words: list[str], turns: tuple[Turn, ...], guess: str) -> Groups:
        """Boards and games with the same first rows share the slow grouping of many words."""
        if len(words) < _WORTH_KEEPING:
            return partition(words, guess)
        if (groups := self._groupings.pop((turns, guess), None)) is None:
            groups = partition(words, guess)
        self._groupings[turns, guess] = groups  # now the last to be dropped
        if len(self._groupings) > _KEPT:
            self._groupings.pop(next(iter(self._groupings)), None)
        return groups

    @cached_property
    def _groupings(self) -> dict[tuple[tuple[Turn, ...], str], Groups]:
        return {}

    @cached_property
    def _likeliest_first(self) -> list[str]:
        words = sorted(self.weights, key=self._labels.offensive.__contains__)
        return sorted(words, key=self.weights.__getitem__, reverse=True)

    @cached_property
    def _accepted(self) -> frozenset[str]:
        return frozenset(self.guesses)


def alphabet(vocabulary: Vocabulary) -> list[str]:
    return sorted(set(tiles("".join(vocabulary.guesses) or ascii_lowercase)))


def is_listed(vocabulary: Vocabulary) -> bool:
    """Whether there is a list of words, and not just a rule that says what a word is."""
    return bool(vocabulary.guesses)


def spelling_of(vocabulary: Vocabulary) -> Spelling:
    return vocabulary._spelling


def labels(vocabulary: Vocabulary) -> Labels:
    return vocabulary._labels


def relabelled(vocabulary: Vocabulary, **changes: Any) -> Vocabulary:
    return replace(vocabulary, _labels=replace(vocabulary._labels, **changes))


def reweighed(
    vocabulary: Vocabulary, weights: Mapping[str, float], doubted: Set[str] = frozenset()
) -> Vocabulary:
    """The same words with other weights, for which there is no bundled opener.

    Doubted words sink below all others, and offensive words below them.
    """
    changed = dict(weights)
    for words in doubted, vocabulary._labels.offensive:
        if sunk := [word for word in words if word in changed]:
            changed.update(dict.fromkeys(sunk, min(changed.values()) / 2))
    other = replace(vocabulary, weights=MappingProxyType(changed))
    return relabelled(other, edition="", usual_weights=None)


def familiar_words(vocabulary: Vocabulary) -> frozenset[str]:
    """Of a list that we know nothing about, we take its likeliest answers."""
    if (known := vocabulary._labels.familiar) is not None:
        return known
    answers = filter(vocabulary.weights.__contains__, vocabulary.guesses)
    return frozenset(islice(answers, _MOST_KNOWN))


def likely(candidates: Mapping[str, float]) -> list[str]:
    """The candidates that a player should reckon with. They are given from the likeliest.

    >>> likely({"cat": 0.9, "bat": 0.09, "qat": 0.01})
    ['cat', 'bat']
    """
    least = _LIKELY * next(iter(candidates.values()), 0)
    return list(takewhile(lambda word: candidates[word] >= least, candidates))


def chances_after(vocabulary: Vocabulary, turns: tuple[Turn, ...]) -> Mapping[str, float]:
    """Each answer that fits the rows, with its chance, the likeliest first."""
    return vocabulary._candidates(turns)


def groups_after(vocabulary: Vocabulary, turns: tuple[Turn, ...], guess: str) -> Groups:
    """How a guess would split the listed answers that fit the rows."""
    return vocabulary._groups(vocabulary._fitting(turns), turns, guess)


def nameable(vocabulary: Vocabulary, words: Iterable[str]) -> Iterator[str]:
    """Those of the words that may be spelled on screen."""
    return (word for word in words if word not in vocabulary._labels.offensive)
