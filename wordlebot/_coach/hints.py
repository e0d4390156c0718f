"""The coach's hints. It does not know the answer, so a hint comes with its chance."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from enum import IntEnum
from functools import cache, lru_cache
from itertools import islice
from random import Random
from typing import NamedTuple, TypeVar
from unicodedata import normalize

from wordlebot._game.facts import ORDINALS
from wordlebot._game.game import Game
from wordlebot._game.letters import tiles
from wordlebot.anystring._state import sample_strings, state_of

T = TypeVar("T")

_LETTERS = 3  # worth testing; more would spell out the word
_WORTH_SAYING = 0.1  # a less likely claim only misleads
_VOWELS = "aeiou"
_SAMPLED_STRINGS = 5000
_STRINGS = 200  # to try against a certain hint; if all agree by chance, another hint is given


class HintLevel(IntEnum):
    """The ladder of hints, from the one that gives away least."""

    SHAPE = 1
    LETTERS = 2
    PLACE = 3
    GUESSES = 4
    BEST = 5


class Claim(NamedTuple):
    """Something that may be so of the answer."""

    text: str
    advice: str  # what to do about it, for when it is less likely than not
    holds: Callable[[Sequence[str]], bool]  # of a word's tiles


class Hint(NamedTuple):
    """A claim, and its chance. That is exactly 1 only if it holds of every word that fits."""

    claim: Claim
    chance: float

    @property
    def text(self) -> str:
        """The claim or, if that is probably false, only the advice that follows from it."""
        return self.claim.text if self.chance > 0.5 else self.claim.advice


def find_hints(game: Game, level: HintLevel) -> list[Hint]:
    """Find what is new and likely at one of the first three levels, which name no word."""
    if level == HintLevel.LETTERS:
        hints = _letter_hints(game)
        most = _LETTERS
    else:
        hints = _shape_hints(game) if level == HintLevel.SHAPE else _place_hints(game)
        most = 1
    worth_saying = (hint for hint in hints if hint.chance >= _WORTH_SAYING)
    news = (hint for hint in worth_saying if hint.chance < 1 or _obviousness(game, hint) < 1)
    # In the order of the alphabet, so that the letters do not spell the word.
    return sorted(islice(news, most), key=lambda hint: hint.claim.text)


def _shape_hints(game: Game) -> list[Hint]:
    """List hints on vowels and repeats: first the most surprising of those that probably hold."""
    claims = [
        Claim(
            "a letter appears more than once",
            "try a word that repeats a letter",
            lambda word: len(set(word)) < len(word),
        ),
        Claim(
            "no letter appears twice",
            "try a word that repeats no letter",
            lambda word: len(set(word)) == len(word),
        ),
    ]
    if any(map(_is_vowel, game.vocabulary.alphabet)):  # we know only those of the Latin alphabet
        claims += map(_claim_vowels, range(game.vocabulary.length + 1))
        claims += [
            Claim(
                "it ends in A, E, I, O or U",
                "try a word that ends in A, E, I, O or U",
                lambda word: _is_vowel(word[-1]),
            ),
            Claim(
                "it does not end in A, E, I, O or U",
                "try a word that does not end in A, E, I, O or U",
                lambda word: not _is_vowel(word[-1]),
            ),
        ]

    def worth(hint: Hint) -> tuple[bool, float]:
        return hint.chance > 0.5, hint.chance * (1 - _obviousness(game, hint))

    return sorted((_weigh_claim(game, claim) for claim in claims), key=worth, reverse=True)


def _letter_hints(game: Game) -> Iterable[Hint]:
    def claim(letter: str) -> Claim:
        name = game.vocabulary.show(letter)
        return Claim(f"it has {name}", f"try {name}", lambda word: letter in word)

    tried = {letter for turn in game.turns for letter in tiles(turn.guess)}
    untried = _rank_features(game, lambda word: sorted(set(word) - tried))
    return (_weigh_claim(game, claim(letter)) for letter in untried)


def _place_hints(game: Game) -> Iterable[Hint]:
    def claim(place: int, letter: str) -> Claim:
        name = game.vocabulary.show(letter)
        there = f"{ORDINALS[place]} letter"
        return Claim(
            f"its {there} is {name}",
            f"try {name} as the {there}",
            lambda word: word[place] == letter,
        )

    return (_weigh_claim(game, claim(*tile)) for tile in _rank_features(game, enumerate))


def _claim_vowels(count: int) -> Claim:
    verb = "is" if count == 1 else "are"
    text = f"{f'exactly {count}' if count else 'none'} of its letters {verb} A, E, I, O or U"
    advice = f"try a word in which {text.replace('its', 'the')}"
    return Claim(text, advice, lambda word: sum(map(_is_vowel, word)) == count)


def _rank_features(game: Game, features: Callable[[Sequence[str]], Iterable[T]]) -> list[T]:
    """List the features of the candidates, from the one that the answer most likely has."""
    chances = defaultdict[T, float](float)
    for word, chance in _sample_words(game).items():
        for feature in features(tiles(word)):
            chances[feature] += chance
    return sorted(chances, key=chances.__getitem__, reverse=True)


def _weigh_claim(game: Game, claim: Claim) -> Hint:
    words = _sample_words(game)
    agreeing = [chance for word, chance in words.items() if claim.holds(tiles(word))]
    is_certain = len(agreeing) == len(words)
    return Hint(claim, 1.0 if is_certain else min(sum(agreeing), 0.9999))


@lru_cache(1)
def _sample_words(game: Game) -> Mapping[str, float]:
    """Return the words that fit. Of any five letters, a fair sample serves for the thousands."""
    if game.vocabulary.is_listed:
        return game.candidates
    sample = sample_strings(state_of(game.turns), _SAMPLED_STRINGS)
    return dict.fromkeys(sample, 1 / len(sample))


def _obviousness(game: Game, hint: Hint) -> float:
    """Say how often a hint holds of any letters that fit the rows. At 1, the board shows it."""
    return sum(map(hint.claim.holds, _draw_strings(game))) / _STRINGS


@lru_cache(1)
def _draw_strings(game: Game) -> list[list[str]]:
    facts = game.facts
    words = game.vocabulary
    draw = Random(0)
    return [facts.draw_string(words.alphabet, words.length, draw) for _ in range(_STRINGS)]


@cache
def _is_vowel(letter: str) -> bool:
    return normalize("NFD", letter)[0] in _VOWELS
