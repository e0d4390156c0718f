"""The state of one board, held in numpy arrays for the search, and the guesses worth trying."""

from collections import defaultdict
from collections.abc import Iterable, Sequence, Set
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from itertools import repeat
from typing import Any

import numpy as np
from numpy.typing import NDArray

from wordlebot._arrays import Floats, Ints
from wordlebot._game.clues import Turn, clue_for
from wordlebot._game.game import Game
from wordlebot._game.letters import tiles
from wordlebot._game.match import Match
from wordlebot._game.vocabulary import Vocabulary
from wordlebot._solver import scoring
from wordlebot._solver.one_board.hard_mode_filter import (
    HardModeFilter,
    Requirements,
    add_requirements,
)
from wordlebot._solver.scoring import code_of, count, encode, score_all
from wordlebot._solver.strategy import Objective, Outlook

Words = tuple[str, ...]

_WORTH_NARROWING = 20  # with fewer candidates, pruning guesses takes longer than it saves
_WORTH_ARRAYS = 50  # with fewer candidates, plain Python scores them faster than numpy
_LARGEST_ALPHABET = 200  # with more letters, pruning guesses takes longer than it saves


class WordIndex:
    """A word list in which the words are numbered, from the most familiar to the least.

    When two guesses are equally good, the search picks the one with the lower number. The index
    does not hold the words' chances, so it is built once and shared by all positions.
    """

    def __init__(self, words: Words, proposable: Words, last_resorts: frozenset[str]) -> None:
        self._made_from = words, proposable, last_resorts
        self.words, self.last_resort, self.letters, self.scorer = _number_words(words, last_resorts)
        # This mask marks the words that the bot may propose at any time. Any other word is proposed
        # only when it is the likeliest answer.
        self.proposable = self.last_resort | _mark(self.words, set(proposable))
        self.hard_mode = HardModeFilter(self.letters)
        self.win = scoring.all_green(len(self.letters))

    def __reduce__(self) -> tuple[Any, ...]:
        """Pickle only the arguments, since the scorer's caches cannot be pickled."""
        return _shared_index, self._made_from

    @cached_property
    def compact_letters(self) -> Ints:
        """The words' letters, with the alphabet numbered from zero without gaps."""
        used = np.bincount(self.letters.ravel()) > 0
        return (np.cumsum(used) - 1).astype(np.min_scalar_type(used.sum())).take(self.letters)


# Two lists are cached, since a review and the bot each use their own version of the word list.
@lru_cache(2)
def _number_words(
    words: Words, last_resorts: frozenset[str]
) -> tuple[list[str], NDArray[np.bool_], Ints, scoring.Scorer]:
    ordered = sorted(words, key=last_resorts.__contains__)
    letters = encode(ordered)
    return ordered, _mark(ordered, last_resorts), letters, scoring.Scorer(letters)


def _mark(words: list[str], chosen: Set[str]) -> NDArray[np.bool_]:
    return np.fromiter(map(chosen.__contains__, words), bool, len(words))


@lru_cache(2)
def _shared_index(words: Words, proposable: Words, last_resorts: frozenset[str]) -> WordIndex:
    return WordIndex(words, proposable, last_resorts)


@dataclass(frozen=True, eq=False)
class Position:
    """The words that may still be the answer, and the rules that limit the guesses to come."""

    index: WordIndex
    objective: Objective
    # These are the possible answers, as indexes into `index.words`, with the likeliest first. The
    # bot may always propose the likeliest, even if it is an obscure word.
    candidates: Ints
    weights: Floats
    turns_left: int
    requirements: Requirements | None  # None unless the game is in hard mode

    @cached_property
    def words(self) -> list[str]:
        return [self.index.words[word] for word in self.candidates.tolist()]

    @cached_property
    def weight(self) -> float:
        return float(self.weights.sum())

    @cached_property
    def chances(self) -> Floats:
        return self.weights / self.weight

    @cached_property
    def letters(self) -> Ints:
        return self.index.letters.take(self.candidates, axis=1)

    @cached_property
    def guesses(self) -> Ints:
        """The words to try as guesses: first the candidates, then the other allowed words.

        The order matters, because the search picks the earlier of two equally good guesses.
        """
        allowed = self.index.hard_mode.find_legal(self.requirements or Requirements())
        allowed &= self.index.proposable
        allowed[self.candidates] = False
        return np.concatenate([self.candidates, np.flatnonzero(allowed)])

    @cached_property
    def useful_guesses(self) -> Ints:
        """The guesses worth trying, without those that can never do better than another guess."""
        index = self.index
        guesses = self.guesses
        size = len(self.candidates)
        if size < _WORTH_NARROWING:
            return guesses
        hard = self.requirements is not None
        # A guess that reveals more is never worse, unless the extra information can forbid a later
        # guess. That happens in hard mode. It also happens with an obscure candidate, which the bot
        # may propose only while it is the likeliest answer.
        more_is_better = not hard and bool(index.proposable[self.candidates].all())
        ordinary = index.proposable[guesses] & ~index.last_resort[guesses]
        rivals = index.compact_letters.take(guesses[ordinary], axis=1)
        answers = index.compact_letters.take(self.candidates, axis=1)
        kept = ~ordinary
        kept[ordinary] = _find_undominated(rivals, answers, hard, more_is_better)
        kept[:size] = True
        return np.asarray(guesses[kept])

    def sort_by_cost(self, outlooks: Iterable[Outlook]) -> list[Outlook]:
        """Sort guesses by expected cost, lowest first. In a tie, a possible answer goes first."""
        cost = self.objective.cost
        answers = set(self.words)
        return sorted(
            outlooks, key=lambda it: (cost(it.guesses, it.loss_chance), it.word not in answers)
        )

    def with_heaviest(self, count: int) -> "Position":
        """Return the position as if only the `count` likeliest candidates were left."""
        if count >= len(self.candidates):
            return self
        return replace(self, candidates=self.candidates[:count], weights=self.weights[:count])

    def allows(self, guess: str) -> bool:
        if self.requirements is None:
            return True
        return bool(HardModeFilter(encode([guess])).find_legal(self.requirements)[0])

    def clues_for(self, guess: str) -> Ints:
        """Return the clue that `guess` gets from each candidate."""
        if len(self.candidates) < _WORTH_ARRAYS:
            return np.array([code_of(clue_for(guess, word)) for word in self.words], int)
        return score_all(encode([guess]), self.letters)

    def branches(self, guess: str) -> dict[int, "Position"]:
        """Map each clue that `guess` may get, except all green, to the position that follows."""
        groups = defaultdict(list)
        for nth, clue in enumerate(self.clues_for(guess).tolist()):
            groups[clue].append(nth)
        groups.pop(self.index.win, None)
        return {clue: self._keep(np.array(kept), [(guess, clue)]) for clue, kept in groups.items()}

    def after_turns(self, turns: Sequence[Turn]) -> "Position":
        if not turns:
            return self
        rows = [(guess, code_of(clue)) for guess, clue in turns]
        guesses, clues = zip(*rows, strict=True)
        given = score_all(encode(guesses)[:, :, None], self.letters[:, None])
        return self._keep(np.flatnonzero(np.equal(given.T, clues).all(axis=1)), rows)

    def _keep(self, kept: Ints, rows: Sequence[tuple[str, int]]) -> "Position":
        requirements = self.requirements
        if requirements is not None:
            for guess, clue in rows:
                requirements = add_requirements(requirements, tiles(guess), clue)
        candidates = self.candidates[kept]
        weights = self.weights[kept]
        turns = self.turns_left - len(rows)
        return Position(self.index, self.objective, candidates, weights, turns, requirements)


def position_of(match: Match, objective: Objective) -> Position:
    """Return the position of the first unsolved board.

    If the match has other unsolved boards, each will need at least one guess, so the position's
    `turns_left` is reduced by one for each of them.
    """
    game = match.boards[match.open_boards[0]]
    return _find_position(game, objective, match.turns_left - (len(match.unsolved_boards) - 1))


@lru_cache(2)  # cached, since a review asks several questions about each position
def _find_position(game: Game, objective: Objective, turns_left: int) -> Position:
    here = _start_position(game.vocabulary, objective, game.hard).after_turns(game.turns)
    return replace(here, turns_left=turns_left)


@lru_cache(2)
def _start_position(vocabulary: Vocabulary, objective: Objective, hard: bool) -> Position:
    proposable = objective.guesses(vocabulary)
    last_resorts = objective.last_resorts(vocabulary)
    index = _shared_index(vocabulary.guesses, proposable, last_resorts)
    requirements = Requirements() if hard else None
    weights = np.fromiter(map(vocabulary.weights.get, index.words, repeat(0)), float)
    offensive = _mark(index.words, vocabulary.offensive)
    answers = np.lexsort((~index.proposable, offensive, -weights))[: len(vocabulary.weights)]
    return Position(index, objective, answers, weights[answers], vocabulary.max_turns, requirements)


def _find_undominated(
    guesses: Ints, candidates: Ints, hard: bool, more_is_better: bool
) -> NDArray[np.bool_]:
    """Return a mask of the guesses to keep, dropping each that another guess makes redundant.

    First, any tile that cannot help to tell the candidates apart is treated as a blank. If several
    guesses are then identical, they reveal the same things, so only the first is kept.

    If `more_is_better` is true, a guess is also dropped when it matches another guess except for
    having one more blank. For example, CR_N_ can never reveal more than CRAN_ does.
    """
    if not guesses.size:
        return np.ones(0, bool)
    base = int(max(guesses.max(), candidates.max())) + 2
    if base > _LARGEST_ALPHABET or base ** len(guesses) >= 2**63:
        return np.ones(guesses.shape[1], bool)
    find_useful = _find_tiles_with_possible_letter if hard else _find_informative_tiles
    useful = find_useful(guesses, candidates, base)
    digits = base ** np.arange(len(guesses), dtype=np.min_scalar_type(base ** len(guesses)))
    tiles = (guesses + 1) * useful * digits[:, None]
    shapes, first = _find_unique(tiles.sum(axis=0, dtype=tiles.dtype))
    if more_is_better:
        tiles = tiles.take(first, axis=1)
        first = first[~_is_in(shapes, (shapes - tiles).compress(tiles.ravel() > 0))]
    kept = np.zeros(guesses.shape[1], bool)
    kept[first] = True
    return kept


def _find_unique(values: Ints) -> tuple[Ints, Ints]:
    """Return the distinct values and their first indexes, three times as fast as `np.unique`."""
    order = values.argsort()
    values = values.take(order)
    starts = np.flatnonzero(np.append(True, values[1:] != values[:-1]))
    return values.take(starts), np.minimum.reduceat(order, starts)


def _is_in(wanted: Ints, values: Ints) -> NDArray[np.bool_]:
    """Mark the items of the sorted array `wanted` that occur in `values`.

    This is five times as fast as `np.isin`.
    """
    values = np.sort(np.append(values, wanted[-1:] + 1))
    return np.asarray(values[values.searchsorted(wanted)] == wanted)


def _find_tiles_with_possible_letter(
    guesses: Ints, candidates: Ints, base: int
) -> NDArray[np.bool_]:
    """Return a mask of the tiles whose letter is in some candidate.

    Any other tile is always grey, so it tells nothing and adds no requirement in hard mode.
    """
    return (np.bincount(candidates.ravel(), minlength=base) > 0).take(guesses)


def _find_informative_tiles(guesses: Ints, candidates: Ints, base: int) -> NDArray[np.bool_]:
    """Return a mask of the guesses' tiles that can help to tell the candidates apart.

    A tile helps if it is green for some candidates but not for all. It also helps if the candidates
    have different numbers of its letter, and the guess has enough copies of that letter to show the
    difference.
    """
    # The axes of `found` are the place, the letter and the candidate.
    found = candidates[:, None] == np.arange(base, dtype=np.uint8)[:, None]
    maybe_green = found.any(axis=2) & ~found.all(axis=2)
    least = count(found).min(axis=1)
    most = count(found).max(axis=1)
    # If candidates have between `least` and `most` copies of a letter, a guess needs `least + 1`
    # copies to tell any of those counts apart. If the counts are all equal, no number is enough.
    enough = np.where(least < most, least + 1, len(guesses) + 1)
    counting = count(guesses[:, None] == guesses) >= enough.take(guesses)
    placing = [row.take(tile) for row, tile in zip(maybe_green, guesses, strict=True)]
    return np.asarray(counting | placing)
