"""The words of a game: what may be the answer, how likely each is, and what may be guessed."""

from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field, replace
from functools import cached_property
from types import MappingProxyType
from typing import Any

from wordlebot._errors import WordlebotError, counted, quote
from wordlebot._rules.clues import Turn, fitting
from wordlebot._rules.letters import Spelling

LENGTHS = range(3, 13)
TURNS = range(1, 100)
MAX_WORDS = 200_000


@dataclass(frozen=True)
class Labels:
    """What is known of a list beyond its words and weights. The API does not offer it."""

    edition: str = ""  # the bundled list that this is, so long as nothing in it is changed
    usual_weights: Mapping[str, float] | None = None  # before the evidence of a day shifted them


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

    def read(self, text: str) -> str:
        """Text as a word of this length and spelling, though perhaps not one in the list."""
        word = self._spelling.read(text.strip())
        if not word.isalpha():
            raise WordlebotError(f"{quote(text)} is not a word: it must be letters only")
        if len(word) != self.length:
            letters = counted(len(word), "letter")
            raise WordlebotError(f"{quote(text)} has {letters}, not {self.length}")
        return word

    def show(self, word: str) -> str:
        """A word in capitals, still one character to a tile."""
        return self._spelling.show(word)

    def _candidates(self, turns: Sequence[Turn]) -> Mapping[str, float]:
        words = sorted(fitting(self.weights, turns), key=self.weights.__getitem__, reverse=True)
        total = sum(self.weights[word] for word in words)
        return MappingProxyType({word: self.weights[word] / total for word in words})

    @cached_property
    def _accepted(self) -> frozenset[str]:
        return frozenset(self.guesses)


def alphabet(vocabulary: Vocabulary) -> str:
    return "".join(sorted(set("".join(vocabulary.guesses))))


def is_listed(vocabulary: Vocabulary) -> bool:
    """Whether there is a list of words, and not just a rule that says what a word is."""
    return bool(vocabulary.guesses)


def spelling_of(vocabulary: Vocabulary) -> Spelling:
    return vocabulary._spelling


def labels(vocabulary: Vocabulary) -> Labels:
    return vocabulary._labels


def relabelled(vocabulary: Vocabulary, **changes: Any) -> Vocabulary:
    return replace(vocabulary, _labels=replace(vocabulary._labels, **changes))


def reweighed(vocabulary: Vocabulary, weights: dict[str, float]) -> Vocabulary:
    """The same words with other weights, which no bundled opener was found for."""
    changed = replace(vocabulary, weights=MappingProxyType(weights))
    return relabelled(changed, edition="", usual_weights=None)


def chances_after(vocabulary: Vocabulary, turns: Sequence[Turn]) -> Mapping[str, float]:
    """Each answer that fits the rows, with its chance, the likeliest first."""
    return vocabulary._candidates(turns)
