"""What to expect of a guess when any string may be the answer."""

from math import log2

import numpy as np

from wordlebot._search.advice import Suggestion
from wordlebot.anystring._solver import next_guess, stored_step
from wordlebot.anystring._splits import most_telling, split
from wordlebot.anystring._state import LENGTH, State, after, identified
from wordlebot.anystring._symmetry import standardised

# Off the stored strategy: the guesses that its states need, by their size in bits, smoothed.
_BITS = (0, 1, 2, 4, 8, 12, 16, 20, 23.5)
_GUESSES = (1, 1.5, 1.9, 2.5, 3.3, 4, 4.9, 6, 7)


def best_guess(state: State) -> str:
    return identified(state) or next_guess(state)


def best_guesses(state: State, top: int) -> list[Suggestion]:
    best = best_guess(state)
    others = [] if identified(state) else most_telling(state, top)
    rivals = [suggestion(state, guess) for guess in others if guess != best]
    rivals.sort(key=lambda rival: rival.expected_guesses)
    return [suggestion(state, best), *rivals][:top]


def suggestion(state: State, guess: str) -> Suggestion:
    sizes, win = split(state, guess), "G" * LENGTH
    total = sum(sizes.values())
    later = sum(n * _expected(after(state, guess, c), n) for c, n in sizes.items() if c != win)
    chance = sizes.get(win, 0) / total
    return Suggestion(guess, 1 + later / total, chance, len(sizes), max(sizes.values()))


def _expected(state: State, strings: int) -> float:
    step = strings > 1 and stored_step(standardised(state).state)
    return step.expected if step else float(np.interp(log2(strings), _BITS, _GUESSES))
