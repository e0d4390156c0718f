"""The strategy for a game in which any string may be the answer."""

from collections.abc import Sequence
from functools import lru_cache
from math import log2, sqrt

from wordlebot._solver.strategy import Advice, Choice, Strategy, Suggestion, Task, sort_into_advice
from wordlebot.anystring._solver import next_guess, standardise, stored_step
from wordlebot.anystring._splits import count_by_clue, measure_doubt, rank_guesses
from wordlebot.anystring._state import WIN, State, only_string, state_after, state_of


class AnyStringStrategy(Strategy):
    """The stored strategy, which no limit or objective changes."""

    def best(self, task: Task) -> Choice:
        answer = only_string(state := _current_state(task))
        return Choice(answer or next_guess(standardise(state)), proven=bool(answer))

    def rank(self, task: Task, top: int, openers: Sequence[str]) -> Advice:
        best, proven = self.best(task)
        others = [] if proven else rank_guesses(_current_state(task), top)
        words = list(dict.fromkeys([best, *others]))[:top]
        return sort_into_advice(self.compare(task, words), task.objective, proven)

    def compare(self, task: Task, words: Sequence[str]) -> list[Suggestion]:
        return [_make_suggestion(_current_state(task), word) for word in words]


def _current_state(task: Task) -> State:
    return state_of(task.match.boards[0].turns)


def _make_suggestion(state: State, guess: str) -> Suggestion:
    sizes = count_by_clue(state, guess)
    total, later = sum(sizes.values()), 0.0
    for clue, strings in sizes.items():
        if strings > 1:
            later += strings * _expected_guesses(standardise(state_after(state, guess, clue)).state)
        elif clue != WIN:
            later += 1
    chance = sizes.get(WIN, 0) / total
    return Suggestion(guess, 1 + later / total, chance, len(sizes), max(sizes.values()))


@lru_cache(20_000)
def _expected_guesses(standard: State) -> float:
    """Read the stored figure, or else use a fit to 8,000 planned states, good to about 0.1."""
    if step := stored_step(standard):
        return step.expected
    strings, untried, chance, tiles = measure_doubt(standard)
    bits = log2(strings)
    return 1 + 0.137 * bits + 0.306 * sqrt(bits) + 0.085 * untried * chance - 0.234 * tiles
