"""Advice for a game in which any string may be the answer."""

from collections.abc import Sequence
from math import log2

import numpy as np

from wordlebot._rules.game import Game
from wordlebot._search.advice import Advice, Progress, Suggestion
from wordlebot.anystring._solver import next_guess, stored_step
from wordlebot.anystring._splits import most_telling, split
from wordlebot.anystring._state import LENGTH, State, after, identified, state_of
from wordlebot.anystring._symmetry import standardised

# Off the stored strategy: the guesses that its states need, by their size in bits, smoothed.
_BITS = (0, 1, 2, 4, 8, 12, 16, 20, 23.5)
_GUESSES = (1, 1.5, 1.9, 2.5, 3.3, 4, 4.9, 6, 7)


def propose(game: Game, exact: bool, progress: Progress) -> tuple[str, bool]:
    answer = identified(state := state_of(game.turns))
    return answer or next_guess(state), bool(answer)


def rank(game: Game, top: int, exact: bool, progress: Progress) -> Advice:
    best, proven = propose(game, exact, progress)
    others = [] if proven else most_telling(state_of(game.turns), top)
    first, *rivals = compare(game, list(dict.fromkeys([best, *others])), progress)
    rivals.sort(key=lambda rival: rival.expected_guesses)
    return Advice((first, *rivals)[:top], proven)


def compare(game: Game, words: Sequence[str], progress: Progress) -> list[Suggestion]:
    return [_suggestion(state_of(game.turns), word) for word in words]


def _suggestion(state: State, guess: str) -> Suggestion:
    sizes, win = split(state, guess), "G" * LENGTH
    total = sum(sizes.values())
    later = sum(n * _expected(after(state, guess, c), n) for c, n in sizes.items() if c != win)
    chance = sizes.get(win, 0) / total
    return Suggestion(guess, 1 + later / total, chance, len(sizes), max(sizes.values()))


def _expected(state: State, strings: int) -> float:
    step = strings > 1 and stored_step(standardised(state).state)
    return step.expected if step else float(np.interp(log2(strings), _BITS, _GUESSES))
