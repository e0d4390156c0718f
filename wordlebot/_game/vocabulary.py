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
Partition = Mapping[str, list[str]]  # words, grouped by the clue that each gives

LENGTHS = range(3, 13)
USUAL_LENGTH = 5
TURNS = range(1, 100)
MAX_WORDS = 200_000

_MOST_FAMILIAR = 4500  # about how many words of one length a keen player knows
# If the player's Wordle rejects a common word, the bot then proposes only commoner words. It always
# keeps at least this many to choose from.
_MIN_SAFER_WORDS = 300
# If the player's Wordle rejects a word, such as an inflected form, similar words are unlikely to be
# answers. So each word with the same or a higher `Risk` has its weight multiplied by this.
_WEIGHT_AFTER_REFUSAL = 0.02
# A word counts as likely if its chance is at least this fraction of the likeliest word's chance.
_LIKELY_SHARE = 1 / 20
# A word counts as rare if its weight is less than this fraction of the greatest weight in the list.
_RARE_SHARE = 1 / 50
# With fewer words than this, grouping them by clue again is faster than looking in the cache.
_MIN_WORDS_TO_CACHE = 40
# The cache of words grouped by clue holds this many entries, enough for a game of 32 boards.
_CACHED_SPLITS = 256


def _make_read_only(weights: dict[Any, Any]) -> MappingProxyType[Any, Any]:
    return MappingProxyType(weights)


# A vocabulary's weights are a `MappingProxyType`, which Python cannot pickle without this help.
copyreg.pickle(MappingProxyType, lambda view: (_make_read_only, (dict(view),)))


class ClueOdds(NamedTuple):
    """The chance that a guess gets a certain clue, and the entropy of the words that it leaves."""

    chance: float
    bits_left: float


class Risk(IntEnum):
    """How likely another language's Wordle is to refuse a word. A higher value is riskier."""

    COMMON = 0  # a common word in its dictionary form
    RARE = 1  # a rare word in its dictionary form
    INFLECTED = 2
    NO_KNOWN_WORD = 3

    @classmethod
    def are_digits(cls, text: str) -> bool:
        return not text.strip("".join(str(risk.value) for risk in cls))


class PastUse(NamedTuple):
    """The past answers that were used to adjust a vocabulary's weights for one day's puzzle."""

    puzzle: int  # the puzzle that the weights are for
    answers: Mapping[int, str]  # the known answers of earlier puzzles, in order
    last_used: Mapping[str, int]  # the number of the latest puzzle that had each word as its answer
    before: "Vocabulary"  # the vocabulary as it was before the reweighting
    # The puzzles that the player has finished. Naming the answer of one of these spoils nothing.
    finished: Container[int]


@dataclass(frozen=True, eq=False, repr=False)
class Vocabulary:
    """The words of a game, with a weight (a relative prior probability) for each possible answer.

    Get one from `load_vocabulary`. `word in vocabulary` tells whether a word may be guessed. A
    vocabulary is immutable, and only the members that docs/api.md lists are public.

    >>> words = Vocabulary("pets", {"cat": 1}, ("cat", "act"), length=3)
    >>> words.read("CAT"), "act" in words, "act" in words.weights
    ('cat', True, False)
    """

    name: str
    weights: Mapping[str, float]  # every weight is above zero
    # Every word that may be guessed, including the answers, with the most familiar first.
    guesses: tuple[str, ...]
    _: KW_ONLY
    length: int = USUAL_LENGTH
    max_turns: int = 6
    spelling: Spelling = Spelling()  # noqa: RUF009 (it is frozen)
    # The name under which this list's precomputed first guesses are bundled, or "" if it has none.
    edition: str = ""
    # The weights as they were before past answers or friends' grids changed them.
    usual_weights: Mapping[str, float] | None = None
    history: PastUse | None = None
    weighted_by_grids: bool = False
    offensive: frozenset[str] = frozenset()
    # Words that could upset a player. They may be answers, but are not proposed just to test
    # letters.
    tactless: frozenset[str] = frozenset()
    # Offensive or tactless words that an exact search may play if no other word is as good. They
    # are allowed because the published optimal strategies use such words.
    last_resorts: frozenset[str] = frozenset()
    obscure: frozenset[str] = frozenset()  # possible answers that are too little known to propose
    refused: frozenset[str] = frozenset()  # words that the game's own site does not accept
    familiar: frozenset[str] | None = None  # the words that people know, if the list says which
    keeps_to_familiar: bool = False  # whether the bot proposes only familiar words by default
    # How likely the player's Wordle is to refuse each word in `guesses`, as one `Risk` digit per
    # word. It is empty unless the words come from a language's list, as with `--words es`.
    risks: str = ""
    # True for the bundled English lists, whose answers are seldom -S plurals or -ED past tenses.
    has_english_answers: bool = False
    # If this vocabulary is a reweighted copy, this is the original. The two have the same answers,
    # so they share one cache of words grouped by clue.
    reweighs: "Vocabulary | None" = None
    is_nyt: bool = False  # true for the NYT's own list, even if its weights have been changed

    def __contains__(self, word: object) -> bool:
        return word in self._guess_set

    def __repr__(self) -> str:
        return f"Vocabulary(name={self.name!r}, length={self.length}, max_turns={self.max_turns})"

    def __getstate__(self) -> dict[str, object]:
        return {field.name: getattr(self, field.name) for field in fields(self)}

    def __deepcopy__(self, memo: object) -> "Vocabulary":
        # A vocabulary is immutable, so it needs no copy. Vocabularies also compare by identity, so
        # a real copy would make a copied game unequal to its original.
        return self

    # Reading and showing words

    def read(self, text: str) -> str:
        """Turn typed text into a word in this vocabulary's spelling.

        The word need not be in the list. `WordlebotError` is raised if the text has the wrong
        length, or anything but letters.
        """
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
        """Turn typed text into a word, and raise `WordlebotError` if it is not in the list."""
        if (word := self.read(text)) not in self:
            raise WordlebotError(f"{self.show(word)} is not in the word list {self.name}")
        return word

    def read_several(self, text: str) -> tuple[str, ...]:
        """Read one or more different words, separated by commas or spaces."""
        words = tuple(map(self.read, text.replace(",", " ").split() or [text]))
        if len(set(words)) < len(words):
            raise WordlebotError(f"{quote(text)} has the same word twice")
        return words

    def show(self, word: str) -> str:
        """Return a word in capitals, as the screen shows it."""
        return self.spelling.show(word)

    # Kinds of words

    @property
    def is_listed(self) -> bool:
        """True if the words come from a list, and False if any string of letters is a word."""
        return bool(self.guesses)

    @cached_property
    def alphabet(self) -> tuple[str, ...]:
        return tuple(sorted(set(tiles("".join(self.guesses) or A_TO_Z))))

    @cached_property
    def familiar_words(self) -> frozenset[str]:
        """The words that people know.

        If the list does not mark them, they are the first `_MOST_FAMILIAR` answers in `guesses`.
        """
        if self.familiar is not None:
            return self.familiar
        return frozenset(islice(filter(self.weights.__contains__, self.guesses), _MOST_FAMILIAR))

    def find_safer_words(self, refused: Set[str]) -> frozenset[str] | None:
        """Return words that the player's game is likelier to accept than the words in `refused`.

        Return None if nothing safer is known. That happens when the list has no `risks` and the
        refused words were all familiar ones.
        """
        if not self.risks:
            return None if refused <= self.familiar_words else self.familiar_words
        common = self._common_words
        # The common words are sorted with the likeliest first. If the game refused one of them,
        # only the words before that one are safer.
        commoner = len(list(takewhile(lambda word: word not in refused, common)))
        return frozenset(common[: max(commoner, _MIN_SAFER_WORDS)])

    def find_nearest(self, typed: str) -> str | None:
        """Suggest a familiar word as the correction of a typo, or return None if none is close."""
        from difflib import get_close_matches  # imported late, as it is seldom needed

        known = sorted(word for word in self.without_offensive(self.familiar_words) if word in self)
        # Swapping two neighbouring letters is the commonest typo, so look for that first.
        swaps = (
            typed[:n] + typed[n + 1] + typed[n] + typed[n + 2 :] for n in range(len(typed) - 1)
        )
        near = [swap for swap in swaps if swap in known] or get_close_matches(typed, known, 1, 0.7)
        return near[0] if near else None

    def without_offensive(self, words: Iterable[str]) -> Iterator[str]:
        return (word for word in words if word not in self.offensive)

    def are_all_rare(self, words: Iterable[str]) -> bool:
        """Tell whether all the words are too rare to be plausible answers.

        This uses the weights from before past answers or friends' grids changed them.
        """
        weights = self.usual_weights or self.weights
        rare = _RARE_SHARE * max(weights.values())
        return all(weights.get(word, 0) < rare for word in words)

    def likely_among(self, candidates: Mapping[str, float]) -> Collection[str]:
        """Return the candidates that are likely enough to matter to a player.

        `candidates` maps each word to its chance, and must be sorted with the likeliest first.
        """
        least = _LIKELY_SHARE * next(iter(candidates.values()), 0)
        return list(takewhile(lambda word: candidates[word] >= least, candidates))

    def draw_secrets(self, boards: int, seed: int) -> tuple[str, ...]:
        """Draw an answer for each board, from the likely, familiar and inoffensive words."""
        chances = self.candidates_after(())
        decent = list(self.without_offensive(chances))
        fair = set(self.likely_among(chances)).intersection(decent, self.familiar or decent)
        words = fair if len(fair) >= boards else decent
        return draw_games({word: chances[word] for word in sorted(words)}, boards, 1, seed)[0]

    # The words that fit some rows

    def candidates_after(self, turns: Turns) -> Mapping[str, float]:
        """Map each answer that fits the rows to its chance, with the likeliest first."""
        words = self._answers_after(turns)
        total = sum(self.weights[word] for word in words)
        return MappingProxyType({word: self.weights[word] / total for word in words})

    def groups_after(self, turns: Turns, guess: str) -> Partition:
        """Take the answers that fit `turns`, and group them by the clue that `guess` would get."""
        return self._split(self._answers_after(turns), turns, guess)

    def clue_odds_after(self, turns: Turns, guess: str) -> Mapping[str, ClueOdds]:
        """Map each clue that `guess` may get after `turns` to its chance and the entropy left."""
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
        """Return a vocabulary with the same words and new weights.

        Words in `demoted` get a lower weight than all others, and offensive words get a lower
        weight still. The result has no bundled openers, since those were chosen for the old
        weights.
        """
        changed = dict(weights)
        for words in demoted, self.offensive:
            if sunk := [word for word in words if word in changed]:
                changed.update(dict.fromkeys(sunk, min(changed.values()) / 2))
        return replace(self, weights=MappingProxyType(changed), edition="", usual_weights=None)

    def with_refusals(self, refused: Set[str]) -> "Vocabulary":
        """Lower the weights of words that the player's game has refused, and of similar words.

        The refused words become the least likely answers. If any of them is not a common word,
        every word whose `Risk` is as high or higher becomes less likely too.
        """
        weights = self.weights
        risk_of = self._risk_of
        if risks := [risk_of[word] for word in refused if risk_of.get(word)]:
            is_alike = (risk_of.get(word, 0) >= min(risks) for word in weights)
            shares = (_WEIGHT_AFTER_REFUSAL if alike else 1 for alike in is_alike)
            weights = {word: weights[word] * s for word, s in zip(weights, shares, strict=True)}
        # `with_weights` clears `edition`, which selects the bundled openers. Restore it, because
        # any opener that was not refused is still good.
        return replace(self.with_weights(weights, refused), edition=self.edition)

    def with_unlisted_answers(self, answers: Iterable[str]) -> "Vocabulary":
        """Return the vocabulary with any missing `answers` added, at the list's lowest weight."""
        if not (unlisted := [answer for answer in answers if answer not in self]):
            return self
        weights = {**self.weights, **dict.fromkeys(unlisted, min(self.weights.values()))}
        guesses = (*self.guesses, *unlisted)
        return replace(self, weights=MappingProxyType(weights), guesses=guesses, is_nyt=False)

    @cached_property
    def without_history(self) -> "Vocabulary":
        """This vocabulary, with its weights as they were before past answers changed them."""
        if not self.history:
            return self
        before = self.history.before
        if (before.guesses, before.max_turns) == (self.guesses, self.max_turns):
            return before  # this is the same object for every puzzle, so its caches are reused
        unlisted = {word: weight for word, weight in self.weights.items() if word not in before}
        weights = MappingProxyType({**before.weights, **unlisted})
        edition = self.edition and before.edition
        return replace(self, weights=weights, edition=edition, usual_weights=None, history=None)

    @property
    def keeping_to_common_words(self) -> "Vocabulary":
        """A copy whose familiar words are only those marked `Risk.COMMON`.

        If no word has that mark, the vocabulary is returned unchanged.
        """
        return replace(self, familiar=frozenset(self._common_words)) if self._common_words else self

    @cached_property
    def fallback(self) -> "Vocabulary":
        """The vocabulary for when no answer fits the clues: any legal guess may be the answer."""
        # The weights fall gently along the list, so that familiar words are tried first.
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
        """Group words by their clue for a guess.

        The groups are cached by the rows so far, since many boards and games start with the same
        rows.
        """
        if len(words) < _MIN_WORDS_TO_CACHE:
            return partition(words, guess)
        if (groups := self._splits.pop((turns, guess), None)) is None:
            groups = partition(words, guess)
        self._splits[turns, guess] = groups  # reinserted, so it is the most recently used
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
    """Draw random answers for some games, with chances in proportion to `weights`.

    A seed gives the same draw on every machine. No word is the answer of two boards in one game.
    """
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
