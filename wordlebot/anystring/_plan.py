"""Rebuilds the stored strategy: `python -m wordlebot.anystring._plan`."""

from collections import Counter
from functools import cache
from math import inf
from pathlib import Path
from typing import NamedTuple

from wordlebot.anystring._solver import STRATEGY_FILE, fingerprint
from wordlebot.anystring._splits import most_telling, split
from wordlebot.anystring._state import START, State, after
from wordlebot.anystring._symmetry import standardised

MOST_GUESSES = 8
WIDTH = 12  # how many guesses are tried at each state


class Plan(NamedTuple):
    """Totals are over all the strings of a state. Plans sort from the best."""

    to_know: float  # guesses until the string is known
    to_win: float  # and until it has been played
    worst: int
    guess: str


class Planner:
    def __init__(self, width: int) -> None:
        self.plans: dict[State, Plan] = {}
        self._guesses = cache(lambda state: most_telling(state, width))
        self._best = cache(self._search)

    def plan(self, state: State, left: int) -> Plan:
        """The best plan found that needs at most `left` guesses.

        A state keeps one plan. One that is too slow for a later visit gives way to a quicker
        one, which suits the earlier visits too.
        """
        if state not in self.plans or self.plans[state].worst > left:
            best = self._best(state, left)
            if best.to_know == inf:
                return best
            self.plans[state] = best
        return self.plans[state]

    def _search(self, state: State, left: int) -> Plan:
        best = Plan(inf, inf, left + 1, "")
        for guess in self._guesses(state) if left else []:
            best = min(best, self._try(state, guess, left, best.to_know))
            if best.worst == 1:
                break
        return best

    def _try(self, state: State, guess: str, left: int, ceiling: float) -> Plan:
        sizes = split(state, guess)
        singles = sum(size == 1 for size in sizes.values())
        total = sum(sizes.values())
        # Start from one more guess for each string in doubt, then pay what it really takes.
        to_know, to_win, worst = 2.0 * total - singles, total + singles - sizes.get("GGGGG", 0), 1
        if len(sizes) == 1 or to_know > ceiling:
            return Plan(inf, inf, left + 1, guess)
        for (child, size), copies in _children(state, guess, sizes).items():
            if to_know > ceiling or to_know == inf:
                return Plan(inf, inf, left + 1, guess)
            plan = self.plan(child, left - 1)
            to_know += copies * (plan.to_know - size)
            to_win += copies * plan.to_win
            worst = max(worst, 1 + plan.worst)
        return Plan(to_know, to_win, worst, guess)


def _children(state: State, guess: str, sizes: dict[str, int]) -> Counter[tuple[State, int]]:
    doubtful = sorted((clue for clue in sizes if sizes[clue] > 1), key=lambda clue: -sizes[clue])
    return Counter((standardised(after(state, guess, c)).state, sizes[c]) for c in doubtful)


def strategy(start: State, width: int) -> list[str]:
    """A line for each state that the best plan reaches: fingerprint, guess, expected guesses."""
    planner, lines = Planner(width), {}
    planner.plan(start, MOST_GUESSES)
    pending = {start}
    while pending:
        plan = planner.plans[state := pending.pop()]
        sizes = split(state, plan.guess)
        expected = plan.to_win / sum(sizes.values())
        lines[state] = f"{fingerprint(state)}\t{plan.guess}\t{expected:.4f}\n"
        pending |= {child for child, _ in _children(state, plan.guess, sizes)} - lines.keys()
    return sorted(lines.values())


if __name__ == "__main__":
    Path(__file__).with_name(STRATEGY_FILE).write_text("".join(strategy(START, WIDTH)), "ascii")
