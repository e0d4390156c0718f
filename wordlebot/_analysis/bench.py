"""Measures the bot: on every answer of a vocabulary, or on real puzzles day by day."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from math import log2, sqrt
from statistics import stdev
from typing import NamedTuple

from wordlebot._analysis.adviser import propose
from wordlebot._analysis.solve import read_answer, solve
from wordlebot._reporting import Progress
from wordlebot._rules.game import Game
from wordlebot._search.adviser import budget
from wordlebot._search.engine import best_guess
from wordlebot._search.position import Position, position_of


class Result(NamedTuple):
    answer: str
    guesses: int
    proven: bool  # every guess that the bot chose on the way


@dataclass(frozen=True)
class Report:
    results: Sequence[Result]
    max_turns: int
    bits: float | None = None  # the mean surprise of the answers, if each had a chance

    @property
    def distribution(self) -> Counter[int]:
        return Counter(result.guesses for result in self.results)

    @property
    def total(self) -> int:
        return sum(result.guesses for result in self.results)

    @property
    def mean(self) -> float:
        return self.total / len(self.results)

    @property
    def standard_error(self) -> float:
        guesses = [result.guesses for result in self.results]
        return stdev(guesses) / sqrt(len(guesses)) if len(guesses) > 1 else 0.0

    @property
    def lost(self) -> int:
        return sum(result.guesses > self.max_turns for result in self.results)

    @property
    def proven(self) -> bool:
        return all(result.proven for result in self.results)


def bench(
    game: Game, answers: Sequence[str], opener: str | None, exact: bool, progress: Progress
) -> Report:
    """Games that get the same clues share their guesses, so each position is searched once."""
    wanted, results = set(answers), list[Result]()

    def play(position: Position, guess: str, turn: int, proven: bool) -> Iterator[Result]:
        if guess in wanted and guess in position.words:
            yield Result(guess, turn, proven)
        for branch in position.branches(guess):
            if not wanted.isdisjoint(branch.words):
                reply, sure = best_guess(branch, budget(under_way=True, exact=exact))
                yield from play(branch, reply, turn + 1, proven and sure)

    first, proven = (opener, True) if opener else propose(game, exact, progress)
    for result in play(position_of(game), first, 1, proven):
        results.append(result)
        progress(len(results), len(answers))
    for stray in sorted(wanted - game.vocabulary.weights.keys()):
        solved, sure = solve(game, stray, first, exact)
        results.append(Result(stray, len(solved.turns), proven and sure))
        progress(len(results), len(answers))
    return Report(results, game.vocabulary.max_turns)


def replay(
    game_for: Callable[[int], Game],
    puzzles: Mapping[int, str],
    opener: str | None,
    exact: bool,
    progress: Progress,
) -> Report:
    """`game_for` sets the board for a puzzle's number, and is never shown its answer."""
    results, chances = list[Result](), []
    for number, answer in sorted(puzzles.items()):
        progress(len(results), len(puzzles))
        game = game_for(number)
        solved, proven = solve(game, read_answer(game.vocabulary, answer), opener, exact)
        results.append(Result(answer, len(solved.turns), proven))
        chances.append(game.candidates.get(answer, 0))
    bits = -sum(map(log2, chances)) / len(chances) if all(chances) else None
    return Report(results, game.vocabulary.max_turns, bits)
