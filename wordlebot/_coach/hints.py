"""The coach's hints.

The coach does not know the answer, so each hint comes with its chance of being right.
"""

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

_LETTERS = 3  # the most letters that a hint names; more would spell out the word
_WORTH_SAYING = 0.1  # a hint with less chance than this of being right would only mislead
_VOWELS = "aeiou"
_SAMPLED_STRINGS = 5000
# To test whether a hint is obvious from the board, this many random strings of letters that fit the
# clues are drawn. A hint that is true of all of them tells the player nothing new.
_STRINGS = 200


class HintLevel(IntEnum):
    """The levels of hints, in order from the least revealing to the most revealing."""

    SHAPE = 1
    LETTERS = 2
    PLACE = 3
    GUESSES = 4
    BEST = 5


class Claim(NamedTuple):
    """A statement that may be true of the answer."""

    text: str
    advice: str  # softer wording, such as "try R" for "it has R", used if the claim is doubtful
    # This takes the letters of a word, and tells whether the statement is true of that word.
    holds: Callable[[Sequence[str]], bool]


class Hint(NamedTuple):
    """A statement about the answer, and the chance that the statement is true.

    The chance is exactly 1 only if the statement is true of every word that fits the clues.
    """

    claim: Claim
    chance: float

    @property
    def text(self) -> str:
        """The text to show: a statement like "it has R" if probably true, or else "try R"."""
        return self.claim.text if self.chance > 0.5 else self.claim.advice


def find_hints(game: Game, level: HintLevel) -> list[Hint]:
    """Find hints that are likely to be true, and that the board does not already show.

    `level` must be SHAPE, LETTERS or PLACE, which are the levels that name no word.
    """
    if level == HintLevel.LETTERS:
        hints = _letter_hints(game)
        most = _LETTERS
    else:
        hints = _shape_hints(game) if level == HintLevel.SHAPE else _place_hints(game)
        most = 1
    worth_saying = (hint for hint in hints if hint.chance >= _WORTH_SAYING)
    news = (hint for hint in worth_saying if hint.chance < 1 or _obviousness(game, hint) < 1)
    # The hints are sorted alphabetically, so that the order of their letters cannot spell the
    # answer.
    return sorted(islice(news, most), key=lambda hint: hint.claim.text)


def _shape_hints(game: Game) -> list[Hint]:
    """List hints on vowels and repeated letters. Likely and surprising ones come first."""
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
    if any(map(_is_vowel, game.vocabulary.alphabet)):  # only the Latin alphabet's vowels are known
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
    """List the features of the possible answers, from the likeliest to the least likely.

    `features` returns the features of one word, such as its letters or its (place, letter) pairs.
    """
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
    """Return the words that fit the clues, each with its chance of being the answer.

    In the game where any five letters may be the answer, too many strings may fit, so return a
    random sample of them.
    """
    if game.vocabulary.is_listed:
        return game.candidates
    sample = sample_strings(state_of(game.turns), _SAMPLED_STRINGS)
    return dict.fromkeys(sample, 1 / len(sample))


def _obviousness(game: Game, hint: Hint) -> float:
    """Measure how obvious a hint is from the board alone, from 0 to 1.

    This samples random strings that fit the clues, and returns the fraction that also fit the hint.
    At 1, the hint tells the player nothing new.
    """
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
