"""A game as the search sees it: numbered words in arrays."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from wordlebot._rules.clues import clue_for
from wordlebot._rules.game import Game
from wordlebot._rules.vocabulary import Vocabulary
from wordlebot._search.dominance import undominated
from wordlebot._search.hard_mode import Referee, Rule, tightened
from wordlebot._search.patterns import Floats, Ints, Scorer, all_green, code_of, encode, score_all

_WORTH_NARROWING = 40  # with fewer candidates, dropping guesses takes longer than scanning them
_WORTH_ARRAYS = 30  # and with fewer than this, the plain scorer is the faster one
_KEPT_WEIGHT = (0.99, 0.95)  # by thinning: as a rule, and at least
_KEPT_WORDS = 4_500  # at most, if that holds enough weight


class Lexicon:
    """A vocabulary's words, numbered from the most familiar."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self.words = vocabulary.guesses
        self.weights = np.array([vocabulary.weights.get(word, 0.0) for word in self.words])
        self.letters = encode(self.words)
        self.scorer = Scorer(self.letters)
        self.referee = Referee(self.letters)
        self.win = all_green(vocabulary.length)

    @cached_property
    def spelled(self) -> Ints:
        """Like `letters`, but with the alphabet numbered from zero without gaps."""
        used = np.bincount(self.letters.ravel()) > 0
        return (np.cumsum(used) - 1).take(self.letters)


@dataclass(frozen=True, eq=False)
class Position:
    lexicon: Lexicon
    candidates: Ints  # the heaviest first
    turns: int  # how many are left
    rule: Rule | None  # only hard mode has one

    @cached_property
    def words(self) -> list[str]:
        return [self.lexicon.words[word] for word in self.candidates.tolist()]

    @cached_property
    def weights(self) -> Floats:
        return self.lexicon.weights[self.candidates]

    @cached_property
    def chances(self) -> Floats:
        return np.asarray(self.weights / self.weights.sum())

    @cached_property
    def letters(self) -> Ints:
        return self.lexicon.letters.take(self.candidates, axis=1)

    @cached_property
    def guesses(self) -> Ints:
        """Every legal guess, in the order that breaks ties: candidates, then the most familiar."""
        allowed = self.lexicon.referee.allowed(self.rule or Rule())
        allowed[self.candidates] = False
        return np.concatenate([self.candidates, np.flatnonzero(allowed)])

    @cached_property
    def useful_guesses(self) -> Ints:
        if len(self.candidates) < _WORTH_NARROWING:
            return self.guesses
        spelled = self.lexicon.spelled.take(self.guesses, axis=1)
        return self.guesses[undominated(spelled, len(self.candidates), hard=self.rule is not None)]

    def thinned(self) -> "Position":
        """Without the long tail of words so light that they barely move an average."""
        usual, least = self.chances.cumsum().searchsorted(_KEPT_WEIGHT)
        last = max(min(usual, _KEPT_WORDS), least)
        return replace(self, candidates=self.candidates[self.weights >= self.weights[last]])

    def clues(self, guess: str) -> Ints:
        """The clue that `guess` gets from each candidate."""
        if len(self.candidates) < _WORTH_ARRAYS:
            return np.array([code_of(clue_for(guess, word)) for word in self.words], int)
        return score_all(encode([guess]), self.letters)

    def branches(self, guess: str) -> list["Position"]:
        """Where each clue but the winning one would lead."""
        groups: dict[int, list[int]] = {}
        for word, clue in zip(self.candidates.tolist(), self.clues(guess).tolist(), strict=True):
            groups.setdefault(clue, []).append(word)
        groups.pop(self.lexicon.win, None)
        return [self._after(guess, clue, np.array(group)) for clue, group in groups.items()]

    def _after(self, guess: str, clue: int, candidates: Ints) -> "Position":
        rule = None if self.rule is None else tightened(self.rule, guess, clue)
        return Position(self.lexicon, candidates, self.turns - 1, rule)


def position_of(game: Game) -> Position:
    lexicon = Lexicon(game.vocabulary)
    heaviest = np.argsort(-lexicon.weights, kind="stable")[: len(game.vocabulary.weights)]
    here = Position(lexicon, heaviest, game.vocabulary.max_turns, Rule() if game.hard else None)
    for turn in game.turns:
        clue = code_of(turn.clue)
        here = here._after(turn.guess, clue, here.candidates[here.clues(turn.guess) == clue])
    return here
