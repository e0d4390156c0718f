"""The strategy for a game in which any string may be the answer."""

from collections.abc import Sequence
from functools import lru_cache
from math import log2, sqrt

from wordlebot._solver.strategy import Advice, Choice, Strategy, Suggestion, Task, ranked
from wordlebot.anystring._solver import next_guess, stored_step
from wordlebot.anystring._splits import count_by_clue, doubts, most_telling
from wordlebot.anystring._state import WIN, State, identified, state_after, state_of
from wordlebot.anystring._symmetry import standardised


class AnyStringStrategy(Strategy):
    """Follows the stored strategy, which no limit or objective changes."""

    def best(self, task: Task) -> Choice:
        answer = identified(state := _state(task))
        return Choice(answer or next_guess(standardised(state)), proven=bool(answer))

    def rank(self, task: Task, top: int, openers: Sequence[str]) -> Advice:
        best, proven = self.best(task)
        others = [] if proven else most_telling(_state(task), top)
        words = list(dict.fromkeys([best, *others]))[:top]
        return ranked(self.compare(task, words), task.objective, proven)

    def compare(self, task: Task, words: Sequence[str]) -> list[Suggestion]:
        return [_suggestion(_state(task), word) for word in words]


def _state(task: Task) -> State:
    return state_of(task.match.boards[0].turns)


def _suggestion(state: State, guess: str) -> Suggestion:
    sizes = count_by_clue(state, guess)
    total, later = sum(sizes.values()), 0.0
    for clue, strings in sizes.items():
        if strings > 1:
            later += strings * _expected(standardised(state_after(state, guess, clue)).state)
        elif clue != WIN:
            later += 1
    chance = sizes.get(WIN, 0) / total
    return Suggestion(guess, 1 + later / total, chance, len(sizes), max(sizes.values()))


@lru_cache(20_000)
def _expected(standard: State) -> float:
    """Off the stored strategy, a fit to 8,000 planned states. It is good to about 0.1."""
    if step := stored_step(standard):
        return step.expected
    strings, untried, chance, tiles = doubts(standard)
    bits = log2(strings)
    return 1 + 0.137 * bits + 0.306 * sqrt(bits) + 0.085 * untried * chance - 0.234 * tiles
