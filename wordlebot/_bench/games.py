"""Lets the bot play many games, and computes statistics of the results."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from functools import partial
from math import log2, sqrt
from statistics import fmean, stdev
from typing import NamedTuple

from wordlebot._game.hosts import SecretHost
from wordlebot._game.match import Match
from wordlebot._messages import Progress
from wordlebot._solver.bot import Bot
from wordlebot._solver.one_board.openings import play_answers
from wordlebot._solver.one_board.position import position_of
from wordlebot._solver.strategy import Choice
from wordlebot._workers import map_in_processes


class Result(NamedTuple):
    """The result of one game that the bot played."""

    answers: tuple[str, ...]
    guesses: int
    proven: bool  # true if every guess that the bot chose was proven best
    # This is how much the game counts in a weighted mean. It is the answer's weight in the word
    # list, or 1 for a randomly drawn game or a real puzzle.
    weight: float = 1
    chance: float = 0  # for a real puzzle, the bot's prior probability of the true answer
    day: date | None = None  # the day of a real puzzle


Games = tuple[Iterator[Result], int]  # a lazy stream of results, and how many it will yield


@dataclass(frozen=True)
class Report:
    """Statistics of one or more games that the bot played."""

    results: Sequence[Result]
    max_turns: int

    @property
    def distribution(self) -> Counter[int]:
        return Counter(result.guesses for result in self.results)

    @property
    def games(self) -> int:
        return len(self.results)

    @property
    def worst(self) -> int:
        return max(self.distribution)

    @property
    def total(self) -> int:
        return sum(result.guesses for result in self.results)

    @property
    def mean(self) -> float:
        return self.total / self.games

    @property
    def standard_error(self) -> float:
        guesses = [result.guesses for result in self.results]
        return stdev(guesses) / sqrt(len(guesses)) if len(guesses) > 1 else 0.0

    @property
    def lost(self) -> int:
        return sum(result.guesses > self.max_turns for result in self.results)

    @property
    def weighted_mean(self) -> float:
        return self._mean_by_weight([result.guesses for result in self.results])

    @property
    def loss_chance(self) -> float:
        return self._mean_by_weight([result.guesses > self.max_turns for result in self.results])

    @property
    def bits(self) -> float | None:
        """How badly the bot predicted the answers, as the mean of -log2 of each answer's chance.

        The value is None if any answer's chance is zero or was not recorded.
        """
        chances = [result.chance for result in self.results]
        return -fmean(map(log2, chances)) if all(chances) else None

    @property
    def proven(self) -> bool:
        return all(result.proven for result in self.results)

    def as_json(self) -> dict[str, object]:
        keys = ["games", "total", "mean", "standard_error", "weighted_mean", "worst", "lost"]
        content = {key: getattr(self, key) for key in [*keys, "loss_chance", "proven"]}
        content["distribution"] = dict(sorted(self.distribution.items()))
        return content | {"bits": self.bits} if self.results[0].day else content

    def _mean_by_weight(self, values: list[float]) -> float:
        weights = [result.weight for result in self.results]
        return fmean(values, weights if any(weights) else None)


def play_every_answer(
    bot: Bot, match: Match, answers: Sequence[str], progress: Progress
) -> Iterator[Result]:
    """Play a one-board game for each answer, searching each position only once.

    `progress` reports only on the search for the first guess, and not on the games.
    """
    weights = match.vocabulary.weights
    opening = [Choice(word, proven=True) for word in bot.opening] or [bot.best(match, progress)]
    for line in play_answers(position_of(match, bot.objective), opening, set(answers), bot.limit):
        answer = line[-1].word
        yield Result((answer,), len(line), all(step.proven for step in line), weights[answer])
    only_guesses = [(answer,) for answer in answers if answer not in weights]
    yield from (result._replace(weight=0) for result in play_games(bot, match, only_guesses))


def play_games(bot: Bot, match: Match, games: Sequence[tuple[str, ...]]) -> Iterator[Result]:
    """Play some games, given by their answers. The games are shared among processes."""
    return map_in_processes(partial(play_game, bot.with_jobs(1), match), games, bot.limit.jobs)


def play_game(bot: Bot, match: Match, answers: tuple[str, ...]) -> Result:
    solved, proven = bot.solve(match, SecretHost(answers))
    return Result(answers, len(solved.guesses), proven)
