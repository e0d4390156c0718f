"""A guess and its position, with the facts that the checks for faults need."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import islice
from math import inf
from typing import NamedTuple

from wordlebot._game.facts import Violation, ViolationKind
from wordlebot._game.game import Game
from wordlebot._game.letters import tiles
from wordlebot._messages import join_with_and
from wordlebot._review.kinds import ReasonKind
from wordlebot._review.ordinary_words import list_likely_words
from wordlebot._review.skill import Comparison

FEW_WORDS = 12  # a player can be expected to think through this many plausible words
MUCH = 1 / 3  # a group of words matters to a turn if it holds this share of the chance

_NEAREST = 8  # how many similar words to try; less similar ones would change other things too


class Fault(NamedTuple):
    """A flaw in a guess, with some similar words that do not have it."""

    kind: ReasonKind
    summary: str  # a version that names no other word, and so spoils nothing
    text: str  # the full sentence, which names the better word
    mended: Sequence[str]
    most_cost: float = inf  # the greatest cost, in guesses, that this fault could explain


@dataclass(frozen=True)
class Move:
    """A guess on the first open board, beside the best guess there."""

    comparison: Comparison
    skill: int

    @cached_property
    def game(self) -> Game:
        position = self.comparison.position
        return position.boards[position.open_boards[0]]

    @property
    def word(self) -> str:
        return self.comparison.played.word

    @property
    def best(self) -> str:
        return self.comparison.best.word

    @cached_property
    def likely(self) -> list[str]:
        return list(_find_shares(self.game))

    @cached_property
    def violations(self) -> list[Violation]:
        return list(self.game.facts.find_violations(self.word))

    @cached_property
    def is_attempt(self) -> bool:
        """True if the guess seems meant to win, and not to test letters.

        That is so if it keeps every known letter, or drops just one of three or more.
        """
        dropped = {
            v.letter
            for v in self.violations
            if v.kind in (ViolationKind.MOVED, ViolationKind.DROPPED)
        }
        return not dropped or (len(dropped) == 1 and len(self.game.facts.least) > 2)

    def show(self, word: str) -> str:
        return self.game.vocabulary.show(word)

    def show_letters(self, letters: Iterable[str]) -> str:
        return join_with_and(map(self.show, letters))

    def share_of(self, words: Iterable[str]) -> float:
        """Return the chance of some likely words, given that the answer is a likely one."""
        return sum(map(_find_shares(self.game).__getitem__, words))

    def chance_of_letter(self, letter: str) -> float:
        return _find_letter_shares(self.game).get(letter, 0)

    def find_new_letters(self, word: str) -> list[str]:
        tried = {letter for turn in self.game.turns for letter in tiles(turn.guess)}
        return [letter for letter in dict.fromkeys(tiles(word)) if letter not in tried]

    def find_nearest(self, is_mended: Callable[[Sequence[str]], bool]) -> list[str]:
        """Find the most similar words that pass a test. For an attempt, they are likely answers."""
        if not self.game.turns:
            return [self.best]  # an opener is compared only with the bot's
        vocabulary = self.game.vocabulary
        letters = tiles(self.word)
        pool = self.likely
        held = set(letters)
        if not self.is_attempt:  # a likely answer would also add a chance to win
            test_words = vocabulary.familiar_words.difference(self.likely)
            pool = [word for word in vocabulary.guesses if word in test_words]

        def measure_likeness(word: str) -> int:
            other = tiles(word)
            return len(held.intersection(other)) + sum(map(str.__eq__, letters, other))

        ranked = sorted(vocabulary.without_offensive(pool), key=measure_likeness, reverse=True)
        mended = (word for word in ranked if is_mended(tiles(word)) and self.game.allows(word))
        return list(islice(mended, _NEAREST))


# These two are cached, since the first turn of every game has the same thousands of words.
@lru_cache(16)
def _find_shares(game: Game) -> dict[str, float]:
    """Return the chance of each likely word, given that the answer is one of them."""
    likely = list_likely_words(game)
    weights = game.vocabulary.weights
    total = sum(map(weights.__getitem__, likely))
    return {word: weights[word] / total for word in likely}


@lru_cache(16)
def _find_letter_shares(game: Game) -> dict[str, float]:
    shares = defaultdict[str, float](float)
    for word, share in _find_shares(game).items():
        for letter in set(tiles(word)):
            shares[letter] += share
    return shares
