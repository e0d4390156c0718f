"""Measures the bot: on every answer of a vocabulary, or on real puzzles day by day."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from math import log2, sqrt
from statistics import stdev
from typing import NamedTuple

from wordlebot._analysis.solve import read_answer, solve
from wordlebot._bot.bot import Bot
from wordlebot._reporting import Progress
from wordlebot._rules.hosts import Secret
from wordlebot._rules.match import Match
from wordlebot._search.position import position_of
from wordlebot._search.walk import walk
from wordlebot._strategy import Choice


class Result(NamedTuple):
    """One game of the bot's."""

    answer: str
    guesses: int
    proven: bool  # every guess that the bot chose on the way


@dataclass(frozen=True)
class Report:
    """Many games, summed up."""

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


def bench(bot: Bot, match: Match, answers: Sequence[str], progress: Progress) -> Report:
    """Every one of the answers, on one board."""
    wanted, results = set(answers), list[Result]()
    first = bot.best(match, progress)
    first = Choice(first.word, first.proven or bool(bot.opening))
    for choices in walk(position_of(match, bot.objective), [first], wanted, bot.limit):
        results.append(Result(choices[-1].word, len(choices), all(c.proven for c in choices)))
        progress(len(results), len(answers))
    for stray in sorted(wanted - match.vocabulary.weights.keys()):
        results.append(_result(bot, match, stray))
        progress(len(results), len(answers))
    return Report(results, match.vocabulary.max_turns)


def replay(
    bot: Bot, match_for: Callable[[int], Match], puzzles: Mapping[int, str], progress: Progress
) -> Report:
    """`match_for` sets the board for a puzzle's number, and is never shown its answer."""
    results, chances = list[Result](), []
    for number, answer in sorted(puzzles.items()):
        progress(len(results), len(puzzles))
        match = match_for(number)
        results.append(_result(bot, match, read_answer(match.vocabulary, answer)))
        chances.append(match.boards[0].candidates.get(answer, 0))
    bits = -sum(map(log2, chances)) / len(chances) if all(chances) else None
    return Report(results, match.vocabulary.max_turns, bits)


def _result(bot: Bot, match: Match, answer: str) -> Result:
    solved, proven = solve(bot, match, Secret((answer,)))
    return Result(answer, len(solved.guesses), proven)
