"""The words of a game: what may be the answer, how likely each is, and what may be guessed."""

import copyreg
from collections.abc import Collection, Container, Iterable, Iterator, Mapping, Set
from dataclasses import KW_ONLY, dataclass, fields, replace
from enum import IntEnum
from functools import cached_property
from itertools import accumulate, islice, takewhile
from math import log2
from operator import mul
from random import Random
from types import MappingProxyType
from typing import Any, NamedTuple

from wordlebot._game.clues import Turn, partition
from wordlebot._game.letters import A_TO_Z, LONGEST_WORD, Spelling, is_word, tiles
from wordlebot._messages import WordlebotError, check_type, pluralize, quote

Turns = tuple[Turn, ...]
Partition = Mapping[str, list[str]]  # words, by the clue that they give

LENGTHS, USUAL_LENGTH = range(3, 13), 5
TURNS = range(1, 100)
MAX_WORDS = 200_000

_MOST_FAMILIAR = 4500  # about how many words of one length a keen player knows
_FEWEST_SAFER = 300  # words to propose, however common a refused one was
_LIKE_REFUSED = 0.02  # of its weight is left to a word that is as risky as a refused one
_LIKELY = 1 / 20  # of the likeliest word's chance
_RARE = 1 / 50  # of the heaviest word's weight
_WORTH_CACHING = 40  # words; fewer are grouped again faster than they are looked up
_CACHED_SPLITS = 256  # enough for every board of the largest match


def _make_read_only(weights: dict[Any, Any]) -> MappingProxyType[Any, Any]:
    return MappingProxyType(weights)


# Weights are read-only views, which Python does not know how to pickle.
copyreg.pickle(MappingProxyType, lambda view: (_make_read_only, (dict(view),)))


class ClueOdds(NamedTuple):
    """The chance that a guess gets some clue, and the bits still to learn after it."""

    chance: float
    bits_left: float


class Risk(IntEnum):
    """The kinds of a language's words, from those that a game is surest to accept."""

    COMMON = 0  # a base form
    RARE = 1  # likewise
    INFLECTED = 2
    NO_KNOWN_WORD = 3

    @classmethod
    def are_digits(cls, text: str) -> bool:
        return not text.strip("".join(str(risk.value) for risk in cls))


class PastUse(NamedTuple):
    """The past answers that have shifted a vocabulary's weights."""

    puzzle: int  # for which the weights are
    answers: Mapping[int, str]  # of the known puzzles before it, in order
    last_used: Mapping[str, int]  # each answer's latest puzzle
    before: "Vocabulary"  # the same words, not yet shifted
    finished: Container[int]  # the puzzles whose answers are no secret to the player


@dataclass(frozen=True, eq=False, repr=False)
class Vocabulary:
    """Weighted words. Get one from `load_vocabulary`. Only what docs/api.md lists is public.

    >>> words = Vocabulary("pets", {"cat": 1}, ("cat", "act"), length=3)
    >>> words.read("CAT"), "act" in words, "act" in words.weights
    ('cat', True, False)
    """

    name: str
    weights: Mapping[str, float]  # of each possible answer; all above zero
    guesses: tuple[str, ...]  # answers too; the most familiar first
    _: KW_ONLY
    length: int = USUAL_LENGTH
    max_turns: int = 6
    spelling: Spelling = Spelling()  # noqa: RUF009 (it is frozen)
    edition: str = ""  # the bundled list whose openers suit this one, if any does
    usual_weights: Mapping[str, float] | None = None  # before past answers or grids shifted them
    history: PastUse | None = None
    weighted_by_grids: bool = False
    offensive: frozenset[str] = frozenset()
    tactless: frozenset[str] = frozenset()  # fair answers, but not words to test letters with
    # The offensive or tactless words that a proof may play, as the published optima do.
    last_resorts: frozenset[str] = frozenset()
    obscure: frozenset[str] = frozenset()  # fair answers too, but too little known to advise
    refused: frozenset[str] = frozenset()  # by the game's own site, and so never proposed
    familiar: frozenset[str] | None = None  # the words that people know, where that is known
    keeps_to_familiar: bool = False  # whether the bot does so unless it is told otherwise
    risks: str = ""  # of a language: a digit of `Risk` for each of the guesses
    has_english_answers: bool = False  # which, as in Wordle, are seldom plurals or past tenses
    reweighs: "Vocabulary | None" = None  # a list of the same answers, whose groups are shared
    is_nyt: bool = False  # the NYT's own list, whatever its weights

    def __contains__(self, word: object) -> bool:
        return word in self._guess_set

    def __repr__(self) -> str:
        return f"Vocabulary(name={self.name!r}, length={self.length}, max_turns={self.max_turns})"

    def __getstate__(self) -> dict[str, object]:
        return {field.name: getattr(self, field.name) for field in fields(self)}

    def __deepcopy__(self, memo: object) -> "Vocabulary":
        return self  # it never changes, and games are equal only if they share one

    # Reading and showing words

    def read(self, text: str) -> str:
        """Turn text into a word of this length and spelling, though perhaps not one in the list."""
        check_type("a word", text, str, "text")
        if len(text := text.strip()) > LONGEST_WORD:
            raise WordlebotError(f"{quote(text)} is over the limit of {LONGEST_WORD} characters")
        word = self.spelling.read(text)
        if not is_word(word):
            raise WordlebotError(f"{quote(text)} is not a word: it must be letters only")
        if (length := len(tiles(word))) != self.length:
            letters = pluralize(length, "letter")
            raise WordlebotError(f"{quote(text)} has {letters}, not {self.length}")
        return word

    def read_answer(self, text: str) -> str:
        """Turn text into a word that is in the list."""
        if (word := self.read(text)) not in self:
            raise WordlebotError(f"{self.show(word)} is not in the word list {self.name}")
        return word

    def read_several(self, text: str) -> tuple[str, ...]:
        """Turn text into one or more different words. Commas or spaces stand between them."""
        words = tuple(map(self.read, text.replace(",", " ").split() or [text]))
        if len(set(words)) < len(words):
            raise WordlebotError(f"{quote(text)} has the same word twice")
        return words

    def show(self, word: str) -> str:
        """Put a word in capitals, with the same tiles."""
        return self.spelling.show(word)

    # Kinds of words

    @property
    def is_listed(self) -> bool:
        """True if there is a list of words, and not just a rule that says what a word is."""
        return bool(self.guesses)

    @cached_property
    def alphabet(self) -> tuple[str, ...]:
        return tuple(sorted(set(tiles("".join(self.guesses) or A_TO_Z))))

    @cached_property
    def familiar_words(self) -> frozenset[str]:
        """The words that people know. In a list without labels, they are its likeliest answers."""
        if self.familiar is not None:
            return self.familiar
        return frozenset(islice(filter(self.weights.__contains__, self.guesses), _MOST_FAMILIAR))

    def find_safer_words(self, refused: Set[str]) -> frozenset[str] | None:
        """Return the words of a safer kind than some that a game refused, if any kind is safer."""
        if not self.risks:
            return None if refused <= self.familiar_words else self.familiar_words
        common = self._common_words
        # If even a common word was refused, only commoner ones are safer.
        commoner = len(list(takewhile(lambda word: word not in refused, common)))
        return frozenset(common[: max(commoner, _FEWEST_SAFER)])

    def without_offensive(self, words: Iterable[str]) -> Iterator[str]:
        return (word for word in words if word not in self.offensive)

    def are_all_rare(self, words: Iterable[str]) -> bool:
        """Tell whether no setter would be likely to pick any of the words, on any day."""
        weights = self.usual_weights or self.weights
        rare = _RARE * max(weights.values())
        return all(weights.get(word, 0) < rare for word in words)

    def likely_among(self, candidates: Mapping[str, float]) -> Collection[str]:
        """Pick the candidates that a player should reckon with. They run from the likeliest."""
        least = _LIKELY * next(iter(candidates.values()), 0)
        return list(takewhile(lambda word: candidates[word] >= least, candidates))

    def draw_secrets(self, boards: int, seed: int) -> tuple[str, ...]:
        """Draw words that a setter might pick: likely, known to people, and never offensive."""
        chances = self.candidates_after(())
        decent = list(self.without_offensive(chances))
        fair = set(self.likely_among(chances)).intersection(decent, self.familiar or decent)
        words = fair if len(fair) >= boards else decent
        return draw_games({word: chances[word] for word in sorted(words)}, boards, 1, seed)[0]

    # The words that fit some rows

    def candidates_after(self, turns: Turns) -> Mapping[str, float]:
        """Return each answer that fits the rows, with its chance, the likeliest first."""
        words = self._answers_after(turns)
        total = sum(self.weights[word] for word in words)
        return MappingProxyType({word: self.weights[word] / total for word in words})

    def groups_after(self, turns: Turns, guess: str) -> Partition:
        """Group the listed answers that fit the rows by the clue that they would give a guess."""
        return self._split(self._answers_after(turns), turns, guess)

    def clue_odds_after(self, turns: Turns, guess: str) -> Mapping[str, ClueOdds]:
        """Return the odds of each clue that a guess may get after the rows."""
        groups = self._source.groups_after(turns, guess)
        weights = {clue: list(map(self.weights.__getitem__, groups[clue])) for clue in groups}
        whole = sum(map(sum, weights.values()))
        odds = {}
        for clue, parts in weights.items():
            total = sum(parts)
            bits = log2(total) - sum(map(mul, parts, map(log2, parts))) / total
            odds[clue] = ClueOdds(total / whole, bits)
        return odds

    # The same words with other weights

    def with_weights(
        self, weights: Mapping[str, float], demoted: Set[str] = frozenset()
    ) -> "Vocabulary":
        """Return the same words with other weights, which no bundled opener suits.

        Demoted words sink below all others, and offensive words below them.
        """
        changed = dict(weights)
        for words in demoted, self.offensive:
            if sunk := [word for word in words if word in changed]:
                changed.update(dict.fromkeys(sunk, min(changed.values()) / 2))
        return replace(self, weights=MappingProxyType(changed), edition="", usual_weights=None)

    def with_refusals(self, refused: Set[str]) -> "Vocabulary":
        """Make some words the least likely answers, and all words of their kinds less likely."""
        weights = self.weights
        risk_of = self._risk_of
        if risks := [risk_of[word] for word in refused if risk_of.get(word)]:
            is_alike = (risk_of.get(word, 0) >= min(risks) for word in weights)
            shares = (_LIKE_REFUSED if alike else 1 for alike in is_alike)
            weights = {word: weights[word] * s for word, s in zip(weights, shares, strict=True)}
        # The other bundled openers still suit.
        return replace(self.with_weights(weights, refused), edition=self.edition)

    def with_unlisted_answers(self, answers: Iterable[str]) -> "Vocabulary":
        """Add any of the answers that the list lacks, as the least likely of words."""
        if not (unlisted := [answer for answer in answers if answer not in self]):
            return self
        weights = {**self.weights, **dict.fromkeys(unlisted, min(self.weights.values()))}
        guesses = (*self.guesses, *unlisted)
        return replace(self, weights=MappingProxyType(weights), guesses=guesses, is_nyt=False)

    @cached_property
    def without_history(self) -> "Vocabulary":
        """The same words for a player who remembers no past answer."""
        if not self.history:
            return self
        before = self.history.before
        if (before.guesses, before.max_turns) == (self.guesses, self.max_turns):
            return before  # whose caches every day's game shares
        unlisted = {word: weight for word, weight in self.weights.items() if word not in before}
        weights = MappingProxyType({**before.weights, **unlisted})
        edition = self.edition and before.edition
        return replace(self, weights=weights, edition=edition, usual_weights=None, history=None)

    @property
    def keeping_to_common_words(self) -> "Vocabulary":
        """The same words, of which only the common base forms of a language count as familiar."""
        return replace(self, familiar=frozenset(self._common_words)) if self._common_words else self

    @cached_property
    def fallback(self) -> "Vocabulary":
        """A list for when no answer fits, in which any word that may be guessed is an answer."""
        # The slope keeps familiar words first.
        weights = {word: 1 / (1000 + rank) for rank, word in enumerate(self.guesses)}
        return self.with_weights(weights) if weights else self

    def _answers_after(self, turns: Turns) -> list[str]:
        if turns and self._source is not self:
            return self._sort_by_chance(self._source._answers_after(turns))  # noqa: SLF001
        words = self._likeliest_first
        for row, (guess, clue) in enumerate(turns):
            words = self._split(words, turns[:row], guess).get(clue, [])
        return words

    def _split(self, words: list[str], turns: Turns, guess: str) -> Partition:
        """Group words through a cache, which boards and games with the same first rows share."""
        if len(words) < _WORTH_CACHING:
            return partition(words, guess)
        if (groups := self._splits.pop((turns, guess), None)) is None:
            groups = partition(words, guess)
        self._splits[turns, guess] = groups  # now the last to be dropped
        if len(self._splits) > _CACHED_SPLITS:
            self._splits.pop(next(iter(self._splits)), None)
        return groups

    @property
    def _source(self) -> "Vocabulary":
        source = self.reweighs
        is_same = (
            source and source.guesses is self.guesses and len(source.weights) == len(self.weights)
        )
        return source if source and is_same else self

    @cached_property
    def _risk_of(self) -> dict[str, int]:
        return dict(zip(self.guesses, map(int, self.risks), strict=False))

    @cached_property
    def _common_words(self) -> list[str]:
        return [word for word, risk in self._risk_of.items() if risk == Risk.COMMON]

    @cached_property
    def _splits(self) -> dict[tuple[Turns, str], Partition]:
        return {}

    @cached_property
    def _likeliest_first(self) -> list[str]:
        return self._sort_by_chance(self.weights)

    def _sort_by_chance(self, words: Iterable[str]) -> list[str]:
        decent_first = sorted(words, key=self.offensive.__contains__)
        return sorted(decent_first, key=self.weights.__getitem__, reverse=True)

    @cached_property
    def _guess_set(self) -> frozenset[str]:
        return frozenset(self.guesses)


def draw_games(
    weights: Mapping[str, float], boards: int, games: int, seed: int
) -> list[tuple[str, ...]]:
    """Draw the answers of some games by weight, alike on every machine. None is on two boards."""
    if len(weights) < boards:
        raise WordlebotError(f"the list has too few words for {pluralize(boards, 'board')}")
    draw = Random(seed)
    words = list(weights)
    sums = list(accumulate(weights.values()))

    def draw_game() -> tuple[str, ...]:
        drawn = list(dict.fromkeys(draw.choices(words, cum_weights=sums, k=boards)))
        while len(drawn) < boards:
            drawn += draw.choices(words, [0 if word in drawn else weights[word] for word in words])
        return tuple(drawn)

    return [draw_game() for _ in range(games)]
