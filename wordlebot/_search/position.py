"""A game as the search sees it: numbered words in arrays."""

from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

import numpy as np

from wordlebot._rules.clues import clue_for
from wordlebot._rules.match import Match, open_boards, turns_left, unsolved_boards
from wordlebot._rules.vocabulary import Vocabulary
from wordlebot._search.dominance import undominated
from wordlebot._search.hard_mode import Demands, Referee, tightened
from wordlebot._search.patterns import Floats, Ints, Scorer, all_green, code_of, encode, score_all
from wordlebot._strategy import Objective

_WORTH_NARROWING = 40  # with fewer candidates, dropping guesses takes longer than scanning them
_WORTH_ARRAYS = 30  # and with fewer than this, the plain scorer is the faster one
_KEPT_WEIGHT = (0.99, 0.95)  # by thinning: as a rule, and at least
_KEPT_WORDS = 4_500  # at most, if that holds enough weight


class Outlook(NamedTuple):
    """What a guess leads to, on average."""

    word: str
    guesses: float
    loss_chance: float = 0


class Lexicon:
    """A vocabulary's words, numbered from the most familiar. The lower number wins a tie."""

    def __init__(self, vocabulary: Vocabulary, objective: Objective) -> None:
        self.vocabulary, self.objective = vocabulary, objective
        last_resorts = objective.last_resorts(vocabulary)
        proposable = last_resorts.union(objective.guesses(vocabulary))
        self.words = sorted(vocabulary.guesses, key=last_resorts.__contains__)
        self.weights = np.array([vocabulary.weights.get(word, 0.0) for word in self.words])
        self.free = np.array([word in proposable for word in self.words])  # to propose at any time
        self.last_resort = np.array([word in last_resorts for word in self.words])
        self.letters = encode(self.words)
        self.scorer = Scorer(self.letters)
        self.referee = Referee(self.letters)
        self.win = all_green(vocabulary.length)

    def __reduce__(self) -> tuple[Any, ...]:
        """Another process makes its own, as the caches in it do not pickle."""
        return _lexicon, (self.vocabulary, self.objective)

    @cached_property
    def spelled(self) -> Ints:
        """Like `letters`, but with the alphabet numbered from zero without gaps."""
        used = np.bincount(self.letters.ravel()) > 0
        return (np.cumsum(used) - 1).take(self.letters)


_lexicon = lru_cache(2)(Lexicon)


@dataclass(frozen=True, eq=False)
class Position:
    """The words that may still be the answer, and what binds the guesses to come."""

    lexicon: Lexicon
    candidates: Ints  # the heaviest first; that one may be proposed, whatever word it is
    turns_left: int
    demands: Demands | None  # only hard mode has any

    @cached_property
    def words(self) -> list[str]:
        return [self.lexicon.words[word] for word in self.candidates.tolist()]

    @cached_property
    def weights(self) -> Floats:
        return self.lexicon.weights[self.candidates]

    @cached_property
    def weight(self) -> float:
        return float(self.weights.sum())

    @cached_property
    def chances(self) -> Floats:
        return np.asarray(self.weights / self.weights.sum())

    @cached_property
    def letters(self) -> Ints:
        return self.lexicon.letters.take(self.candidates, axis=1)

    @cached_property
    def guesses(self) -> Ints:
        """The candidates and the other legal words to propose, in the order that breaks ties."""
        allowed = self.lexicon.referee.allowed(self.demands or Demands()) & self.lexicon.free
        allowed[self.candidates] = False
        return np.concatenate([self.candidates, np.flatnonzero(allowed)])

    @cached_property
    def proposable(self) -> Ints:
        """The guesses that may be proposed right now, without a proof that they are needed."""
        free = self.lexicon.free & ~self.lexicon.last_resort
        free[self.candidates[0]] = True
        return self.guesses.compress(free[self.guesses])

    @cached_property
    def useful_guesses(self) -> Ints:
        if len(self.candidates) < _WORTH_NARROWING:
            return self.guesses
        lexicon, guesses = self.lexicon, self.guesses
        # Learning more can forbid the best follow-up: by hard mode, or by removing the likeliest.
        more_is_better = self.demands is None and bool(lexicon.free[self.candidates].all())
        kept = ~lexicon.free[guesses] | lexicon.last_resort[guesses]
        spelled = lexicon.spelled.take(guesses, axis=1)
        answers = spelled[:, : len(self.candidates)]
        hard = self.demands is not None
        kept[~kept] = undominated(spelled[:, ~kept], answers, hard, more_is_better)
        kept[: len(self.candidates)] = True
        return np.asarray(guesses[kept])

    def cheapest_first(self, outlooks: list[Outlook]) -> list[Outlook]:
        cost = self.lexicon.objective.cost
        return sorted(outlooks, key=lambda outlook: cost(outlook.guesses, outlook.loss_chance))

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

    def allows(self, guess: str) -> bool:
        return self.demands is None or bool(Referee(encode([guess])).allowed(self.demands)[0])

    def branches(self, guess: str) -> dict[int, "Position"]:
        """Where each clue but the winning one would lead."""
        groups: dict[int, list[int]] = {}
        for word, clue in zip(self.candidates.tolist(), self.clues(guess).tolist(), strict=True):
            groups.setdefault(clue, []).append(word)
        groups.pop(self.lexicon.win, None)
        letters = encode([guess])[:, 0].tolist()
        return {clue: self._narrowed(letters, clue, np.array(g)) for clue, g in groups.items()}

    def after(self, guess: str, clue: str) -> "Position":
        letters, code = encode([guess])[:, 0].tolist(), code_of(clue)
        return self._narrowed(letters, code, self.candidates[self.clues(guess) == code])

    def _narrowed(self, letters: list[int], clue: int, candidates: Ints) -> "Position":
        demands = None if self.demands is None else tightened(self.demands, letters, clue)
        return Position(self.lexicon, candidates, self.turns_left - 1, demands)


def position_of(match: Match, objective: Objective) -> Position:
    """The first open board. Each other unsolved board will need one of the turns."""
    game = match.boards[open_boards(match)[0]]
    lexicon = _lexicon(game.vocabulary, objective)
    heaviest = np.lexsort((~lexicon.free, -lexicon.weights))[: len(game.vocabulary.weights)]
    here = Position(lexicon, heaviest, game.vocabulary.max_turns, Demands() if game.hard else None)
    for turn in game.turns:
        here = here.after(*turn)
    return replace(here, turns_left=turns_left(match) - (len(unsolved_boards(match)) - 1))
