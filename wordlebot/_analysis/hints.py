"""The coach's hints. It does not know the answer, so each is a claim with its chance."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from enum import IntEnum
from functools import cache
from itertools import islice
from typing import NamedTuple
from unicodedata import normalize

from wordlebot._errors import WordlebotError
from wordlebot._rules.facts import Facts, facts, has_room, ordinal
from wordlebot._rules.game import Game
from wordlebot._rules.letters import tiles
from wordlebot._rules.vocabulary import MAX_WORDS, alphabet

_LETTERS = 3  # worth testing; more would spell out the word
_VOWELS = "aeiou"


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


def hints(game: Game, rung: Rung) -> list[Hint]:
    """For the rungs that name no word. Empty if the board already shows all that one could tell."""
    if len(game.candidates) > MAX_WORDS:
        raise WordlebotError("too many strings still fit for a hint to help")
    known = facts(*game.turns)
    if rung == Rung.SHAPE:
        claims, most = list(_shapes(game, known)), 1
    elif rung == Rung.LETTERS:
        claims, most = _letters(game, known), _LETTERS
    else:
        claims, most = _places(game, known), 1
    found = sorted((_weighed(game, claim) for claim in claims), key=lambda hint: -hint.chance)
    # In the order of the alphabet, so that the letters do not spell the word.
    return sorted(found[:most], key=lambda hint: hint.claim.text)


def _weighed(game: Game, claim: Claim) -> Hint:
    against = [c for word, c in game.candidates.items() if not claim.holds(tiles(word))]
    return Hint(claim, min(1 - sum(against), 0.9999) if against else 1.0)


def _shapes(game: Game, known: Facts) -> Iterator[Claim]:
    length, letters = game.vocabulary.length, alphabet(game.vocabulary)
    unseen = length - known.least.total()  # tiles whose letters the board has not shown
    may_come = [letter for letter in letters if letter not in known.most] if unseen else []
    repeat_shown = max(known.least.values(), default=0) > 1
    if not repeat_shown and (unseen > 1 or any(letter in known.least for letter in may_come)):
        yield Claim("a letter appears more than once", lambda word: len(set(word)) < length)
        yield Claim("no letter appears twice", lambda word: len(set(word)) == length)
    if not any(map(_is_vowel, letters)):
        return  # we know the vowels of the Latin alphabet only
    if len(set(map(_is_vowel, may_come))) > 1:
        yield from map(_vowel_count, range(length + 1))
    loose = known.least - Counter(known.greens.values())
    endings = [c for c in [*may_come, *loose] if (length - 1, c) not in known.barred]
    forced = any(_is_forced(known, length, length - 1, letter) for letter in loose)
    if length - 1 not in known.greens and not forced and len(set(map(_is_vowel, endings))) > 1:
        yield Claim("it ends in A, E, I, O or U", lambda word: _is_vowel(word[-1]))
        yield Claim("it does not end in A, E, I, O or U", lambda word: not _is_vowel(word[-1]))


def _vowel_count(count: int) -> Claim:
    verb = "is" if count == 1 else "are"
    text = f"{f'exactly {count}' if count else 'none'} of its letters {verb} A, E, I, O or U"
    return Claim(text, lambda word: sum(map(_is_vowel, word)) == count)


def _letters(game: Game, known: Facts) -> list[Claim]:
    def has(letter: str) -> Claim:
        return Claim(f"it has {game.vocabulary.show(letter)}", lambda word: letter in word)

    tried = {letter for turn in game.turns for letter in tiles(turn.guess)}
    chances = Counter[str]()
    for word, chance in game.candidates.items():
        chances.update(dict.fromkeys(sorted(set(tiles(word)) - tried), chance))
    return [has(letter) for letter, _ in chances.most_common(_LETTERS)]


def _places(game: Game, known: Facts) -> list[Claim]:
    def at(place: int, letter: str) -> Claim:
        text = f"its {ordinal(place)} letter is {game.vocabulary.show(letter)}"
        return Claim(text, lambda word: word[place] == letter)

    chances = Counter[tuple[int, str]]()
    for word, chance in game.candidates.items():
        chances.update(dict.fromkeys(enumerate(tiles(word)), chance))
    length = game.vocabulary.length
    news = (
        at(place, letter)
        for (place, letter), _ in chances.most_common()
        if place not in known.greens and not _is_forced(known, length, place, letter)
    )
    return list(islice(news, 1))


def _is_forced(known: Facts, length: int, place: int, letter: str) -> bool:
    """Whether the yellows could not all be placed without this letter here."""
    return not has_room(replace(known, barred=known.barred | {(place, letter)}), length)


@cache
def _is_vowel(letter: str) -> bool:
    return normalize("NFD", letter)[0] in _VOWELS
