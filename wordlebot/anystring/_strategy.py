"""The strategy for a game in which any string may be the answer."""

from collections.abc import Sequence
from functools import lru_cache
from math import log2, sqrt

from wordlebot._game.clues import clue_for
from wordlebot._solver.strategy import Advice, Choice, Strategy, Suggestion, Task, sort_into_advice
from wordlebot.anystring._solver import next_guess, standardise, stored_step
from wordlebot.anystring._splits import count_by_clue, measure_state, rank_guesses
from wordlebot.anystring._state import (
    WIN,
    State,
    only_string,
    sample_strings,
    state_after,
    state_of,
)

# The chance of a loss is taken as zero when the turns left exceed the expected guesses by at least
# this many. No simulated game was lost with that margin.
_SAFE_MARGIN = 2
_STRINGS_PLAYED = 24  # the size of the sample from which the chance of a loss is estimated


class AnyStringStrategy(Strategy):
    """Chooses guesses when the answer may be any five letters.

    It follows the precomputed strategy in strategy.tsv and does no search, so it ignores a task's
    `limit` and `objective` when it picks a guess.
    """

    def best(self, task: Task) -> Choice:
        answer = only_string(state := _current_state(task))
        return Choice(answer or next_guess(standardise(state)), proven=bool(answer))

    def rank(self, task: Task, top: int, openers: Sequence[str]) -> Advice:
        best, proven = self.best(task)
        others = [] if proven else rank_guesses(_current_state(task), top)
        words = list(dict.fromkeys([best, *others]))[:top]
        return sort_into_advice(self.compare(task, words), task.objective, proven)

    def compare(self, task: Task, words: Sequence[str]) -> list[Suggestion]:
        state = _current_state(task)
        turns_left = task.match.turns_left
        return [_make_suggestion(state, word, turns_left) for word in words]


def _current_state(task: Task) -> State:
    return state_of(task.match.boards[0].turns)


def _make_suggestion(state: State, guess: str, turns_left: int) -> Suggestion:
    sizes = count_by_clue(state, guess)
    total = sum(sizes.values())
    later = 0.0
    for clue, strings in sizes.items():
        if strings > 1:
            later += strings * _expected_guesses(standardise(state_after(state, guess, clue)).state)
        elif clue != WIN:
            later += 1
    chance = sizes.get(WIN, 0) / total
    expected = 1 + later / total
    is_safe = turns_left - expected >= _SAFE_MARGIN
    risk = 0.0 if is_safe else _estimate_loss_chance(state, guess, turns_left)
    return Suggestion(guess, expected, chance, len(sizes), max(sizes.values()), risk)


def _estimate_loss_chance(state: State, guess: str, turns_left: int) -> float:
    """Return the chance of running out of turns if `guess` is played next.

    The chance is exact when at most two turns are left. With more turns, it is estimated by
    simulating games on a sample of the strings that still fit.
    """
    if turns_left <= 2:
        sizes = count_by_clue(state, guess)
        won = len(sizes) if turns_left == 2 else turns_left == 1 and WIN in sizes
        return 1 - won / sum(sizes.values())
    losses = []
    for string in sample_strings(state, _STRINGS_PLAYED):
        after = state_after(state, guess, clue_for(guess, string))
        turns = turns_left - 1
        while turns > 2 and not only_string(after):
            probe = next_guess(standardise(after))
            after = state_after(after, probe, clue_for(probe, string))
            turns -= 1
        is_known = only_string(after) is not None
        losses.append(
            0 if is_known else _estimate_loss_chance(after, next_guess(standardise(after)), 2)
        )
    return sum(losses) / len(losses)


@lru_cache(20_000)
def _expected_guesses(standard: State) -> float:
    """Return how many more guesses are needed on average, from a state in canonical form.

    If the precomputed strategy includes the state, its stored figure is used. Otherwise the figure
    comes from a regression that is accurate to about 0.1 guesses. The regression was fitted on
    8,000 states for which a strategy had been worked out.
    """
    if step := stored_step(standard):
        return step.expected
    strings, untried, chance, tiles = measure_state(standard)
    bits = log2(strings)
    return 1 + 0.137 * bits + 0.306 * sqrt(bits) + 0.085 * untried * chance - 0.234 * tiles
