"""The coach's hints. It does not know the answer, so each is a claim with its chance."""

import random
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from enum import IntEnum
from functools import cache, lru_cache
from itertools import islice
from typing import NamedTuple, TypeVar
from unicodedata import normalize

from wordlebot._errors import WordlebotError
from wordlebot._rules.facts import facts, ordinal, some_string
from wordlebot._rules.game import Game
from wordlebot._rules.letters import tiles
from wordlebot._rules.vocabulary import MAX_WORDS, alphabet

_LETTERS = 3  # worth testing; more would spell out the word
_WORTH_SAYING = 0.1  # a less likely claim only misleads
_VOWELS = "aeiou"
_STRINGS = 200  # to try against a certain hint; if all agree by chance, another hint is given

T = TypeVar("T")


class Rung(IntEnum):
    """The ladder of hints, from the one that gives away least."""

    SHAPE = 1
    LETTERS = 2
    PLACE = 3
    GUESSES = 4
    BEST = 5


class Claim(NamedTuple):
    """Something that may be so of the answer."""

    text: str
    holds: Callable[[Sequence[str]], bool]  # of a word's tiles


class Hint(NamedTuple):
    """A claim, and its chance. That is exactly 1 only if it holds of every word that fits."""

    claim: Claim
    chance: float


def check_can_hint(game: Game) -> None:
    if len(game.candidates) > MAX_WORDS:
        raise WordlebotError("too many strings still fit for a hint to help")


def hints(game: Game, rung: Rung) -> list[Hint]:
    """For the rungs that name no word. Empty if there is nothing new and likely to tell."""
    if rung == Rung.LETTERS:
        claims, most = _letters(game), _LETTERS
    else:
        claims, most = _shapes(game) if rung == Rung.SHAPE else _places(game), 1
    worth_saying = (hint for hint in claims if hint.chance >= _WORTH_SAYING)
    news = (hint for hint in worth_saying if hint.chance < 1 or _by_rows_alone(game, hint) < 1)
    # In the order of the alphabet, so that the letters do not spell the word.
    return sorted(islice(news, most), key=lambda hint: hint.claim.text)


def _shapes(game: Game) -> list[Hint]:
    """Those that are more likely than not come first, and of them the most surprising."""
    claims = [
        Claim("a letter appears more than once", lambda word: len(set(word)) < len(word)),
        Claim("no letter appears twice", lambda word: len(set(word)) == len(word)),
    ]
    if any(map(_is_vowel, alphabet(game.vocabulary))):  # we know only those of the Latin alphabet
        claims += map(_vowel_count, range(game.vocabulary.length + 1))
        claims.append(Claim("it ends in A, E, I, O or U", lambda word: _is_vowel(word[-1])))
        claims.append(Claim("it does not end in A, E, I, O or U", lambda w: not _is_vowel(w[-1])))

    def worth(hint: Hint) -> tuple[bool, float]:
        return hint.chance > 0.5, hint.chance * (1 - _by_rows_alone(game, hint))

    return sorted((_weighed(game, claim) for claim in claims), key=worth, reverse=True)


def _letters(game: Game) -> Iterable[Hint]:
    def has(letter: str) -> Claim:
        return Claim(f"it has {game.vocabulary.show(letter)}", lambda word: letter in word)

    tried = {letter for turn in game.turns for letter in tiles(turn.guess)}
    untried = _commonest(game, lambda word: sorted(set(word) - tried))
    return (_weighed(game, has(letter)) for letter in untried)


def _places(game: Game) -> Iterable[Hint]:
    def at(place: int, letter: str) -> Claim:
        text = f"its {ordinal(place)} letter is {game.vocabulary.show(letter)}"
        return Claim(text, lambda word: word[place] == letter)

    return (_weighed(game, at(*tile)) for tile in _commonest(game, enumerate))


def _vowel_count(count: int) -> Claim:
    verb = "is" if count == 1 else "are"
    text = f"{f'exactly {count}' if count else 'none'} of its letters {verb} A, E, I, O or U"
    return Claim(text, lambda word: sum(map(_is_vowel, word)) == count)


def _commonest(game: Game, features: Callable[[Sequence[str]], Iterable[T]]) -> list[T]:
    chances = defaultdict[T, float](float)
    for word, chance in game.candidates.items():
        for feature in features(tiles(word)):
            chances[feature] += chance
    return sorted(chances, key=chances.__getitem__, reverse=True)


def _weighed(game: Game, claim: Claim) -> Hint:
    agreeing = [chance for word, chance in game.candidates.items() if claim.holds(tiles(word))]
    is_certain = len(agreeing) == len(game.candidates)
    return Hint(claim, 1.0 if is_certain else min(sum(agreeing), 0.9999))


def _by_rows_alone(game: Game, hint: Hint) -> float:
    """How often it holds of any letters that fit the rows. If always, the board shows it."""
    return sum(map(hint.claim.holds, _strings(game))) / _STRINGS


@lru_cache(1)
def _strings(game: Game) -> list[list[str]]:
    known, letters, lot = facts(*game.turns), alphabet(game.vocabulary), random.Random(0)
    return [some_string(known, letters, game.vocabulary.length, lot) for _ in range(_STRINGS)]


@cache
def _is_vowel(letter: str) -> bool:
    return normalize("NFD", letter)[0] in _VOWELS
