"""A game as the search sees it: numbered words in arrays."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from itertools import repeat

import numpy as np

from wordlebot._rules.clues import Turn, clue_for
from wordlebot._rules.letters import tiles
from wordlebot._rules.match import Match, open_boards, turns_left, unsolved_boards
from wordlebot._rules.vocabulary import Vocabulary
from wordlebot._solver.one_board.dominance import undominated
from wordlebot._solver.one_board.hard_mode import Demands, Referee, tightened
from wordlebot._solver.one_board.lexicon import Lexicon, lexicon_of
from wordlebot._solver.scoring import Floats, Ints, code_of, encode, score_all
from wordlebot._solver.strategy import Objective, Outlook

_WORTH_NARROWING = 20  # with fewer candidates, dropping guesses takes longer than scanning them
_WORTH_ARRAYS = 50  # and with fewer than this, the plain scorer is the faster one


@dataclass(frozen=True, eq=False)
class Position:
    """The words that may still be the answer, and what binds the guesses to come."""

    lexicon: Lexicon
    objective: Objective
    candidates: Ints  # the heaviest first; that one may be proposed, whatever word it is
    weights: Floats
    turns_left: int
    demands: Demands | None  # only hard mode has any

    @cached_property
    def words(self) -> list[str]:
        return [self.lexicon.words[word] for word in self.candidates.tolist()]

    @cached_property
    def weight(self) -> float:
        return float(self.weights.sum())

    @cached_property
    def chances(self) -> Floats:
        return self.weights / self.weight

    @cached_property
    def letters(self) -> Ints:
        return self.lexicon.letters.take(self.candidates, axis=1)

    @cached_property
    def guesses(self) -> Ints:
        """The candidates and the other legal words to propose, in the order that breaks ties."""
        allowed = self.lexicon.referee.allowed(self.demands or Demands()) & self.lexicon.proposable
        allowed[self.candidates] = False
        return np.concatenate([self.candidates, np.flatnonzero(allowed)])

    @cached_property
    def useful_guesses(self) -> Ints:
        """Without those that another guess beats tile for tile."""
        lexicon, guesses, size = self.lexicon, self.guesses, len(self.candidates)
        if size < _WORTH_NARROWING:
            return guesses
        hard = self.demands is not None
        # Learning more can forbid the best follow-up: by hard mode, or by removing the likeliest.
        more_is_better = not hard and bool(lexicon.proposable[self.candidates].all())
        ordinary = lexicon.proposable[guesses] & ~lexicon.last_resort[guesses]
        rivals = lexicon.spelled.take(guesses[ordinary], axis=1)
        answers = lexicon.spelled.take(self.candidates, axis=1)
        kept = ~ordinary
        kept[ordinary] = undominated(rivals, answers, hard, more_is_better)
        kept[:size] = True
        return np.asarray(guesses[kept])

    def cheapest_first(self, outlooks: Iterable[Outlook]) -> list[Outlook]:
        """Ties go to a possible answer, and then stay as they are."""
        cost, answers = self.objective.cost, set(self.words)
        return sorted(
            outlooks, key=lambda it: (cost(it.guesses, it.loss_chance), it.word not in answers)
        )

    def heaviest(self, count: int) -> "Position":
        """As if only so many of the candidates were left."""
        if count >= len(self.candidates):
            return self
        return replace(self, candidates=self.candidates[:count], weights=self.weights[:count])

    def allows(self, guess: str) -> bool:
        return self.demands is None or bool(Referee(encode([guess])).allowed(self.demands)[0])

    def clues(self, guess: str) -> Ints:
        """The clue that `guess` gets from each candidate."""
        if len(self.candidates) < _WORTH_ARRAYS:
            return np.array([code_of(clue_for(guess, word)) for word in self.words], int)
        return score_all(encode([guess]), self.letters)

    def branches(self, guess: str) -> dict[int, "Position"]:
        """Where each clue but the winning one would lead."""
        groups = defaultdict(list)
        for nth, clue in enumerate(self.clues(guess).tolist()):
            groups[clue].append(nth)
        groups.pop(self.lexicon.win, None)
        return {clue: self._left(np.array(kept), [(guess, clue)]) for clue, kept in groups.items()}

    def after(self, turns: Sequence[Turn]) -> "Position":
        if not turns:
            return self
        rows = [(guess, code_of(clue)) for guess, clue in turns]
        guesses, clues = zip(*rows, strict=True)
        given = score_all(encode(guesses)[:, :, None], self.letters[:, None])
        return self._left(np.flatnonzero(np.equal(given.T, clues).all(axis=1)), rows)

    def _left(self, kept: Ints, rows: Sequence[tuple[str, int]]) -> "Position":
        demands = self.demands
        if demands is not None:
            for guess, clue in rows:
                demands = tightened(demands, tiles(guess), clue)
        candidates, weights = self.candidates[kept], self.weights[kept]
        turns = self.turns_left - len(rows)
        return Position(self.lexicon, self.objective, candidates, weights, turns, demands)


def position_of(match: Match, objective: Objective) -> Position:
    """The first open board. Each other unsolved board will need one of the turns."""
    game = match.boards[open_boards(match)[0]]
    here = _start(game.vocabulary, objective, game.hard).after(game.turns)
    return replace(here, turns_left=turns_left(match) - (len(unsolved_boards(match)) - 1))


@lru_cache(2)
def _start(vocabulary: Vocabulary, objective: Objective, hard: bool) -> Position:
    lexicon, demands = lexicon_of(vocabulary, objective), Demands() if hard else None
    weights = np.fromiter(map(vocabulary.weights.get, lexicon.words, repeat(0)), float)
    answers = np.lexsort((~lexicon.proposable, -weights))[: len(vocabulary.weights)]
    return Position(lexicon, objective, answers, weights[answers], vocabulary.max_turns, demands)
