"""A guess and the state of the game, with the facts that explain why the guess was weak."""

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

# With at most this many likely answers left, a review expects the player to consider each one.
FEW_WORDS = 12
# A review faults a guess for failing to tell some words apart only if the answer has at least this
# chance of being one of them.
MUCH = 1 / 3

# To measure what a flaw costs, a guess is compared with up to this many similar words that lack the
# flaw. Less similar words would differ in other ways too, and blur the comparison.
_NEAREST = 8


class Fault(NamedTuple):
    """A flaw in a guess, with some similar words that do not have it."""

    kind: ReasonKind
    summary: str  # a short form of `text` that names no other word, and so spoils nothing
    text: str  # the full explanation for the player, which names the best guess
    mended: Sequence[str]
    most_cost: float = inf  # the most extra guesses that this flaw can be blamed for


@dataclass(frozen=True)
class Move:
    """The player's guess and the best guess, with facts about the board they are played on.

    With several boards, the facts are those of the first board that is still in play.
    """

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
        """True if the guess seems meant to win, and not just to test letters.

        A guess seems meant to win if it keeps every green in its place and uses every yellow. When
        three or more letters are known, it may miss one of them.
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
        """Return the chance that the answer is in `words`, given that it is in `self.likely`."""
        return sum(map(_find_shares(self.game).__getitem__, words))

    def chance_of_letter(self, letter: str) -> float:
        return _find_letter_shares(self.game).get(letter, 0)

    def find_new_letters(self, word: str) -> list[str]:
        tried = {letter for turn in self.game.turns for letter in tiles(turn.guess)}
        return [letter for letter in dict.fromkeys(tiles(word)) if letter not in tried]

    def find_nearest(self, is_mended: Callable[[Sequence[str]], bool]) -> list[str]:
        """Find the words that most resemble the player's guess but lack one of its flaws.

        `is_mended` tells whether a word lacks the flaw. If the guess was meant to win, the words
        are likely answers. Otherwise they are familiar words that are not likely answers.
        """
        if not self.game.turns:
            return [self.best]  # an opener is compared only with the bot's opener
        vocabulary = self.game.vocabulary
        letters = tiles(self.word)
        pool = self.likely
        held = set(letters)
        # A guess that only tests letters is not compared with likely answers, since their chance of
        # winning would make the comparison unfair.
        if not self.is_attempt:
            test_words = vocabulary.familiar_words.difference(self.likely)
            pool = [word for word in vocabulary.guesses if word in test_words]

        def measure_likeness(word: str) -> int:
            other = tiles(word)
            return len(held.intersection(other)) + sum(map(str.__eq__, letters, other))

        ranked = sorted(vocabulary.without_offensive(pool), key=measure_likeness, reverse=True)
        mended = (word for word in ranked if is_mended(tiles(word)) and self.game.allows(word))
        return list(islice(mended, _NEAREST))


# This function and the next are cached, since the first turn of every game would otherwise repeat
# the same sums over thousands of words.
@lru_cache(16)
def _find_shares(game: Game) -> dict[str, float]:
    """Map each word from `list_likely_words` to its chance, normalised over those words."""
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
