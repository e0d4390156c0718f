"""Short wins against Absurdle's host, by a beam search.

The host has no secret and no luck, so a strategy is one line of words. The host concedes only
when it holds one word and that word is played.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from heapq import merge
from itertools import islice
from math import ceil, inf
from typing import NamedTuple

import numpy as np

from wordlebot._errors import WordlebotError
from wordlebot._rules.clues import Turn, partition
from wordlebot._rules.facts import facts
from wordlebot._rules.game import Game, check_legal
from wordlebot._rules.hosts import generosity
from wordlebot._solver.scoring import Ints, decode, encode, score_all
from wordlebot._solver.strategy import Advice, Choice, Strategy, Suggestion, Task

Line = tuple[str, ...]

# Work is counted in clues scored.
_BEAM_WORK = 20_000_000  # for the first turn; on `classic`, 12 million wins in four and 10 does not
_MOVE_WORK = 30_000  # a rough allowance for numpy's fixed costs, which caps the moves tried
_SURVEY_WORK = 64_000_000  # the most for one position: all of `nyt` against its familiar words
_SLICE_WORK = 300_000  # scored at a time, to save memory; a third or thrice this is as fast


class AgainstAbsurdle(Strategy):
    """Looks for the shortest win."""

    def best(self, task: Task) -> Choice:
        [line], proven = _duel(task).shortest(1)
        return Choice(line[0], proven)

    def rank(self, task: Task, top: int, openers: Sequence[str]) -> Advice:
        (best, *others), proven = _duel(task).shortest(top)
        rivals = self.compare(task, [line[0] for line in others])
        rivals.sort(key=lambda rival: rival.expected_guesses)
        return Advice((_suggestion(task, best), *rivals), proven)

    def compare(self, task: Task, words: Sequence[str]) -> list[Suggestion]:
        duel = _duel(task)
        return [_suggestion(task, duel.after(word)) for word in words]


def _duel(task: Task) -> "Duel":
    [game] = task.match.boards
    return Duel(game, task.objective.guesses(game.vocabulary))


def _suggestion(task: Task, line: Line) -> Suggestion:
    sizes = [len(group) for group in partition(task.match.boards[0].candidates, line[0]).values()]
    return Suggestion(line[0], len(line), float(len(line) == 1), len(sizes), max(sizes))


@dataclass(frozen=True)
class Position:
    """Where a line leads. Words are numbered by their place in the duel's list."""

    line: Line
    held: Ints
    legal: Ints


@dataclass(frozen=True)
class Survey:
    """The guesses that narrow a position. Those that leave the fewest words come first."""

    position: Position
    guesses: Ints
    left: Ints
    most_groups: int  # no legal guess splits the position, or any part of it, into more
    complete: bool  # false if the work ran out before the least familiar guesses

    @property
    def decided(self) -> bool:
        """Whether the best guess leaves one word, which then wins."""
        return bool(self.left[0] == 1)


class Move(NamedTuple):
    """A guess in a position, and how many words it leaves."""

    left: int
    position: Position
    guess: int


class Duel:
    """Advice for one position. `guesses` may be proposed, and run from the most familiar.

    A candidate outside `guesses` is played only when none of them would narrow the position.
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
        legal, held = np.split(np.arange(len(self._words)), [len(guesses)])
        self._start = Position((), held, self._still_legal(legal, game.turns))

    def shortest(self, top: int = 1) -> tuple[list[Line], bool]:
        """From one to `top` wins with different first words, the shortest first.

        With them comes whether it is proven that `guesses` allow no win shorter than the first.
        """
        if len(self._start.held) == 1:
            return [self._last_word(self._start)], True
        survey = self._survey(self._start)
        lines, floor = self._search(survey, top)
        taken = {line[0] for line in lines}
        firsts = (self._words[guess] for guess in survey.guesses)
        others = islice((word for word in firsts if word not in taken), top - len(lines))
        lines = sorted([*lines, *map(self.after, others)], key=len)
        return lines, len(lines[0]) <= floor

    def after(self, word: str) -> Line:
        """The shortest win found that starts with this word, which need not be in any list."""
        word = self._game.vocabulary.read(word)
        check_legal(self._game, word)
        if list(self._game.candidates) == [word]:
            return (word,)
        position = self._play(self._start, word)
        if len(position.held) == 1:
            return self._last_word(position)
        [line], _ = self._search(self._survey(position), 1)
        return line

    def _search(self, start: Survey, top: int) -> tuple[list[Line], float]:
        """Up to `top` wins of one length, and a length that no win is shorter than."""
        beam, work = [start], _BEAM_WORK
        floor = inf if start.complete else 2
        while not (wins := [self._finish(survey) for survey in beam if survey.decided]):
            beam, dropped = self._advance(beam, work, top)
            if dropped:
                needed = _fewest_guesses(len(dropped.held), start.most_groups)
                floor = min(floor, len(dropped.line) + needed)
            work //= 2  # so that a long trap costs little more than a short win
        return wins, min(floor, len(wins[0]))

    def _advance(
        self, beam: list[Survey], work: int, top: int
    ) -> tuple[list[Survey], Position | None]:
        """The beam one turn later, and the smallest position that the work did not reach.

        The turn ends early once `top` first words have a win.
        """
        surveys: dict[tuple[str, bytes, bytes], Survey] = {}
        winners: set[str] = set()
        for move in merge(*map(_moves, beam), key=lambda move: move.left):
            word = self._words[move.guess]
            first = (*move.position.line, word)[0]
            if first in winners:
                continue
            position = self._play(move.position, word)
            if surveys and work <= 0:
                return list(surveys.values()), position
            work -= _MOVE_WORK
            # Each first word keeps its own copy of a position, to have a line of its own.
            key = first, position.held.tobytes(), position.legal.tobytes()
            if key not in surveys:
                surveys[key] = self._survey(position)
                work -= len(position.held) * len(position.legal)
                if surveys[key].decided:
                    winners.add(first)
            if len(winners) == top:
                break
        return list(surveys.values()), None

    def _survey(self, position: Position) -> Survey:
        held = position.held
        guesses = position.legal[: _SURVEY_WORK // len(held)]
        complete = len(guesses) == len(position.legal)
        groups, left = _splits(
            self._letters.take(guesses, axis=1), self._letters.take(held, axis=1)
        )
        if not (groups > 1).any():
            guesses = held[:1]
            groups, left = _splits(
                self._letters.take(guesses, axis=1), self._letters.take(held, axis=1)
            )
        order = left.argsort(kind="stable")[: np.count_nonzero(groups > 1)]
        return Survey(position, guesses[order], left[order], int(groups.max()), complete)

    def _play(self, position: Position, word: str) -> Position:
        clues = score_all(encode([word]), self._letters.take(position.held, axis=1))
        codes, sizes = np.unique(clues, return_counts=True)
        largest = {decode(code, len(word)): code for code in codes[sizes == sizes.max()].tolist()}
        clue = min(largest, key=generosity)
        legal = self._still_legal(position.legal, [Turn(word, clue)])
        return Position((*position.line, word), position.held[clues == largest[clue]], legal)

    def _still_legal(self, guesses: Ints, turns: Sequence[Turn]) -> Ints:
        if self._game.hard:
            known = facts(*turns)
            for place, letter in known.greens.items():
                guesses = guesses[self._letters[place, guesses] == ord(letter)]
            for letter, copies in known.least.items():
                guesses = guesses[
                    (self._letters.take(guesses, axis=1) == ord(letter)).sum(axis=0) >= copies
                ]
        return guesses

    def _finish(self, survey: Survey) -> Line:
        return self._last_word(self._play(survey.position, self._words[survey.guesses[0]]))

    def _last_word(self, position: Position) -> Line:
        [last] = position.held
        return (*position.line, self._words[last])


def _moves(survey: Survey) -> Iterator[Move]:
    for guess, left in zip(survey.guesses, survey.left, strict=True):
        yield Move(left, survey.position, guess)


def _splits(guesses: Ints, answers: Ints) -> tuple[Ints, Ints]:
    """For each guess, how many groups it makes of the answers, and the size of the largest."""
    groups, largest = np.zeros((2, guesses.shape[1]), np.int32)
    step = max(_SLICE_WORK // answers.shape[1], 1)
    for start in range(0, len(groups), step):
        part = slice(start, start + step)
        clues = _sorted_clues(guesses[:, part], answers)
        opens_group = np.ones(clues.shape, bool)
        opens_group[:, 1:] = clues[:, 1:] != clues[:, :-1]
        sizes = np.diff(np.flatnonzero(opens_group), append=clues.size)
        groups[part] = opens_group.sum(axis=1)
        largest[part] = np.maximum.reduceat(sizes, groups[part].cumsum() - groups[part])
    return groups, largest


def _sorted_clues(guesses: Ints, answers: Ints) -> Ints:
    """A row for each guess. numpy is fastest along a long last axis, and sorts 32 bits fastest."""
    if guesses.shape[1] > answers.shape[1]:
        clues = score_all(guesses[:, None, :], answers[:, :, None]).T
    else:
        clues = score_all(guesses[:, :, None], answers[:, None, :])
    return np.sort(clues.astype(np.int32, order="C"))


def _fewest_guesses(words: int, most_groups: int) -> int:
    """At best every guess splits the words evenly, and one more plays the last of them."""
    guesses = 1
    while words > 1:
        words, guesses = ceil(words / most_groups), guesses + 1
    return guesses
