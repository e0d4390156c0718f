"""Finds short wins in Absurdle, by a beam search.

Absurdle has no fixed answer, and always gives the clue that leaves the most words. Nothing is
random, so a strategy is just a sequence of guesses, which is called a *line*. The game is won when
only one word is left and that word is played.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from heapq import merge
from itertools import islice
from math import ceil, inf
from typing import NamedTuple

import numpy as np

from wordlebot._arrays import Ints
from wordlebot._game.clues import Turn, partition
from wordlebot._game.game import Game
from wordlebot._game.hosts import generosity
from wordlebot._game.letters import tiles
from wordlebot._messages import WordlebotError
from wordlebot._solver.one_board.hard_mode_filter import (
    HardModeFilter,
    Requirements,
    add_requirements,
)
from wordlebot._solver.scoring import code_of, decode, encode, score_all
from wordlebot._solver.strategy import Advice, Choice, Strategy, Suggestion, Task

Route = tuple[str, ...]

# In this module, work is measured as the number of clues that are computed. This is the work
# allowed for the first turn of the beam search. On the `classic` word list, 12 million is enough to
# find a win in four guesses, and 10 million is not.
_BEAM_WORK = 20_000_000
_MOVE_WORK = 30_000  # numpy's overhead for each guess tried, as an equivalent number of clues
# Ranking the guesses of one position may compute at most this many clues. That is enough to score
# every familiar word of the `nyt` list against every word of that list.
_RANKING_WORK = 64_000_000
_SLICE_WORK = 300_000  # clues computed at a time, to limit memory


class AbsurdleStrategy(Strategy):
    """Seeks the shortest win. Absurdle has no luck, so `expected_guesses` is a whole number."""

    def best(self, task: Task) -> Choice:
        [line], proven = _start_search(task).find_shortest_wins(1)
        return Choice(line[0], proven)

    def rank(self, task: Task, top: int, openers: Sequence[str]) -> Advice:
        (best, *others), proven = _start_search(task).find_shortest_wins(top)
        rivals = self.compare(task, [line[0] for line in others])
        rivals.sort(key=lambda rival: rival.expected_guesses)
        return Advice((_make_suggestion(task, best), *rivals), proven)

    def compare(self, task: Task, words: Sequence[str]) -> list[Suggestion]:
        search = _start_search(task)
        return [_make_suggestion(task, search.find_win_from(word)) for word in words]


def _start_search(task: Task) -> "AbsurdleSearch":
    [game] = task.match.boards
    return AbsurdleSearch(game, task.objective.guesses(game.vocabulary))


def _make_suggestion(task: Task, line: Route) -> Suggestion:
    sizes = [len(group) for group in partition(task.match.boards[0].candidates, line[0]).values()]
    return Suggestion(line[0], len(line), float(len(line) == 1), len(sizes), max(sizes))


@dataclass(frozen=True)
class AbsurdlePosition:
    """The guesses played so far (`line`), and the candidates and legal guesses that remain.

    `candidates` and `legal` hold indexes into the word list of the `AbsurdleSearch`.
    """

    line: Route
    candidates: Ints
    legal: Ints


@dataclass(frozen=True)
class GuessRanking:
    """The guesses that rule out some candidates. Those that leave fewest words come first."""

    position: AbsurdlePosition
    guesses: Ints
    words_left: Ints
    # This is the largest number of groups into which one guess splits the candidates. It is also an
    # upper bound for later positions, since they have fewer candidates.
    most_groups: int
    is_complete: bool  # whether every legal guess was ranked; rare words may be skipped for speed

    @property
    def has_win(self) -> bool:
        """True if the best guess leaves only one word, so that the next guess wins."""
        return bool(self.words_left[0] == 1)


class Branch(NamedTuple):
    """A guess in a position, and how many words it leaves."""

    words_left: int
    position: AbsurdlePosition
    guess: int


class AbsurdleSearch:
    """A search for short wins from one position.

    `guesses` are the words that may be proposed, with the most familiar first. If none of them can
    narrow down the possible answers, the search guesses a possible answer instead.
    """

    def __init__(self, game: Game, guesses: Sequence[str]) -> None:
        if game.solved:
            raise WordlebotError("the game is already solved")
        if not game.candidates:
            raise WordlebotError("no word fits these clues")
        self._game = game
        guesses = list(dict.fromkeys(guesses))
        self._words = [*guesses, *game.candidates]
        self._letters = encode(self._words)
        self._hard_mode = HardModeFilter(self._letters)
        legal, candidates = np.split(np.arange(len(self._words)), [len(guesses)])
        self._start = AbsurdlePosition((), candidates, self._keep_legal(legal, game.turns))

    def find_shortest_wins(self, top: int = 1) -> tuple[list[Route], bool]:
        """Find up to `top` winning sequences, each with a different first word, shortest first.

        The second value returned is True if the search proved that no sequence of allowed guesses
        is shorter than the first one.
        """
        if len(self._start.candidates) == 1:
            return [self._add_last_word(self._start)], True
        ranking = self._rank_guesses(self._start)
        lines, floor = self._search(ranking, top)
        taken = {line[0] for line in lines}
        firsts = (self._words[guess] for guess in ranking.guesses)
        others = islice((word for word in firsts if word not in taken), top - len(lines))
        lines = sorted([*lines, *map(self.find_win_from, others)], key=len)
        return lines, len(lines[0]) <= floor

    def find_win_from(self, word: str) -> Route:
        """Find a short win that starts with this word, which need not be in any list."""
        word = self._game.vocabulary.read(word)
        self._game.check_legal(word)
        if list(self._game.candidates) == [word]:
            return (word,)
        position = self._play(self._start, word)
        if len(position.candidates) == 1:
            return self._add_last_word(position)
        [line], _ = self._search(self._rank_guesses(position), 1)
        return line

    def _search(self, start: GuessRanking, top: int) -> tuple[list[Route], float]:
        """Return up to `top` equally short wins, and a lower bound on the length of any win."""
        beam = [start]
        work = _BEAM_WORK
        floor = inf if start.is_complete else 2
        while not (wins := [self._finish(ranking) for ranking in beam if ranking.has_win]):
            beam, dropped = self._advance(beam, work, top)
            if dropped:
                needed = _fewest_guesses(len(dropped.candidates), start.most_groups)
                floor = min(floor, len(dropped.line) + needed)
            # Halve the budget each turn, so that a long search costs little more than a short one.
            work //= 2
        return wins, min(floor, len(wins[0]))

    def _advance(
        self, beam: list[GuessRanking], work: int, top: int
    ) -> tuple[list[GuessRanking], AbsurdlePosition | None]:
        """Extend the beam search by one turn, trying first the guesses that leave fewest words.

        `work` is the budget of clues to compute. Return the new beam, and the best position left
        unexplored if the budget ran out, or else None. The turn ends early once wins have been
        found for `top` different first words.
        """
        rankings: dict[tuple[str, bytes, bytes], GuessRanking] = {}
        winners: set[str] = set()
        for move in merge(*map(_list_moves, beam), key=lambda move: move.words_left):
            word = self._words[move.guess]
            first = (*move.position.line, word)[0]
            if first in winners:
                continue
            position = self._play(move.position, word)
            if rankings and work <= 0:
                return list(rankings.values()), position
            work -= _MOVE_WORK
            # The first word is part of the key, so that two sequences which start with different
            # words are both kept, even if they reach the same position.
            key = first, position.candidates.tobytes(), position.legal.tobytes()
            if key not in rankings:
                rankings[key] = self._rank_guesses(position)
                work -= len(position.candidates) * len(position.legal)
                if rankings[key].has_win:
                    winners.add(first)
            if len(winners) == top:
                break
        return list(rankings.values()), None

    def _rank_guesses(self, position: AbsurdlePosition) -> GuessRanking:
        candidates = position.candidates
        guesses = position.legal[: _RANKING_WORK // len(candidates)]
        is_complete = len(guesses) == len(position.legal)
        answers = self._letters.take(candidates, axis=1)
        groups, words_left = _measure_groups(self._letters.take(guesses, axis=1), answers)
        if not (groups > 1).any():
            guesses = candidates[:1]
            groups, words_left = _measure_groups(answers[:, :1], answers)
        order = words_left.argsort(kind="stable")[: np.count_nonzero(groups > 1)]
        most_groups = int(groups.max())
        return GuessRanking(position, guesses[order], words_left[order], most_groups, is_complete)

    def _play(self, position: AbsurdlePosition, word: str) -> AbsurdlePosition:
        clues = score_all(encode([word]), self._letters.take(position.candidates, axis=1))
        codes, sizes = np.unique(clues, return_counts=True)
        largest = {
            decode(code, len(self._letters)): code for code in codes[sizes == sizes.max()].tolist()
        }
        clue = min(largest, key=generosity)
        legal = self._keep_legal(position.legal, [Turn(word, clue)])
        candidates = position.candidates[clues == largest[clue]]
        return AbsurdlePosition((*position.line, word), candidates, legal)

    def _keep_legal(self, guesses: Ints, turns: Sequence[Turn]) -> Ints:
        if not self._game.hard:
            return guesses
        requirements = Requirements()
        for guess, clue in turns:
            requirements = add_requirements(requirements, tiles(guess), code_of(clue))
        return np.asarray(guesses[self._hard_mode.find_legal(requirements)[guesses]])

    def _finish(self, ranking: GuessRanking) -> Route:
        return self._add_last_word(self._play(ranking.position, self._words[ranking.guesses[0]]))

    def _add_last_word(self, position: AbsurdlePosition) -> Route:
        [last] = position.candidates
        return (*position.line, self._words[last])


def _list_moves(ranking: GuessRanking) -> Iterator[Branch]:
    for guess, words_left in zip(ranking.guesses, ranking.words_left, strict=True):
        yield Branch(words_left, ranking.position, guess)


def _measure_groups(guesses: Ints, answers: Ints) -> tuple[Ints, Ints]:
    """Return how many groups each guess splits the answers into, and the size of its largest."""
    groups, largest = np.zeros((2, guesses.shape[1]), np.int32)
    step = max(_SLICE_WORK // answers.shape[1], 1)
    for start in range(0, len(groups), step):
        part = slice(start, start + step)
        clues = _score_and_sort(guesses[:, part], answers)
        opens_group = np.ones(clues.shape, bool)
        opens_group[:, 1:] = clues[:, 1:] != clues[:, :-1]
        sizes = np.diff(np.flatnonzero(opens_group), append=clues.size)
        groups[part] = opens_group.sum(axis=1)
        largest[part] = np.maximum.reduceat(sizes, groups[part].cumsum() - groups[part])
    return groups, largest


def _score_and_sort(guesses: Ints, answers: Ints) -> Ints:
    """Score each guess against every answer, and return a sorted row of clues for each guess.

    For speed, the longer of the two word lists is put on numpy's last axis while the clues are
    computed. The clues are then converted to 32-bit integers, which numpy sorts fastest.
    """
    if guesses.shape[1] > answers.shape[1]:
        clues = score_all(guesses[:, None, :], answers[:, :, None]).T
    else:
        clues = score_all(guesses[:, :, None], answers[:, None, :])
    return np.sort(clues.astype(np.int32, order="C"))


def _fewest_guesses(words: int, most_groups: int) -> int:
    """Return a lower bound on the guesses needed to win when `words` candidates are left.

    At best, each guess splits the candidates into `most_groups` equal groups. When one candidate is
    left, a last guess wins.
    """
    guesses = 1
    while words > 1:
        words = ceil(words / most_groups)
        guesses += 1
    return guesses
