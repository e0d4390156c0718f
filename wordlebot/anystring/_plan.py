"""Rebuilds the stored strategy: `python -m wordlebot.anystring._plan`."""

from collections import Counter
from functools import cache
from math import inf
from typing import NamedTuple

from wordlebot.anystring._solver import STRATEGY_FILE, fingerprint
from wordlebot.anystring._splits import count_by_clue, most_telling
from wordlebot.anystring._state import START, WIN, State, count_strings, state_after
from wordlebot.anystring._symmetry import standardised

MOST_GUESSES = 8
WIDTH = 100  # how many guesses are tried at each state of the strategy


class Plan(NamedTuple):
    """Totals are over all the strings of a state. Plans sort from the best."""

    to_know: float  # guesses until the string is known
    to_win: float  # and until it has been played
    worst: int
    guess: str


_HOPELESS = Plan(inf, inf, MOST_GUESSES + 1, "")


class Planner:
    """Drafts a plan greedily, then polishes it from the top, judging rivals by their drafts."""

    def __init__(self, width: int) -> None:
        self.plans: dict[State, Plan] = {}
        self._polished: set[State] = set()
        self._guesses = cache(lambda state: most_telling(state, width))

    def polish(self, state: State, left: int) -> None:
        if state in self._polished and self.plans[state].worst <= left:
            return
        self._polished.add(state)
        best = self._draft(state, left)
        if best.worst > 1:
            for guess in self._guesses(state):
                best = min(best, self._try(state, guess, left, best.to_know))
            for child in _children(state, best.guess):
                self.polish(child, left - 1)
            self.plans[state] = self._try(state, best.guess, left, inf)

    def _draft(self, state: State, left: int) -> Plan:
        """A state keeps one plan. One that is too slow for a later visit gives way."""
        if state not in self.plans or self.plans[state].worst > left:
            plan = self._try(state, self._guesses(state)[0], left, inf) if left else _HOPELESS
            if plan.worst > left:
                return _HOPELESS
            self.plans[state] = plan
        return self.plans[state]

    def _try(self, state: State, guess: str, left: int, ceiling: float) -> Plan:
        sizes = count_by_clue(state, guess)
        total, singles = sum(sizes.values()), list(sizes.values()).count(1)
        # Start from one more guess for each string in doubt, then pay what it really takes.
        to_know, to_win, worst = 2.0 * total - singles, 1.0 * total + singles, 1
        if len(sizes) == 1 or to_know > ceiling:
            return _HOPELESS
        for child, strings in _children(state, guess).items():
            plan, copies = self._draft(child, left - 1), strings / _size(child)
            to_know += copies * plan.to_know - strings
            to_win += copies * plan.to_win
            worst = max(worst, 1 + plan.worst)
            if to_know > ceiling or plan is _HOPELESS:
                return _HOPELESS
        return Plan(to_know, to_win - sizes.get(WIN, 0), worst, guess)


_size = cache(count_strings)


def _children(state: State, guess: str) -> Counter[State]:
    """The standard states that a guess leaves in doubt, and how many strings lead to each."""
    children = Counter[State]()
    for clue, strings in Counter(count_by_clue(state, guess)).most_common():
        if strings > 1:
            children[standardised(state_after(state, guess, clue)).state] += strings
    return children


def strategy(start: State, width: int) -> list[str]:
    """A line for each state that the plan reaches: fingerprint, guess, expected guesses."""
    planner, lines = Planner(width), {}
    planner.polish(start, MOST_GUESSES)
    pending = {start}
    while pending:
        plan = planner.plans[state := pending.pop()]
        lines[state] = f"{fingerprint(state)}\t{plan.guess}\t{plan.to_win / _size(state):.4f}\n"
        pending |= _children(state, plan.guess).keys() - lines.keys()
    return sorted(lines.values())


if __name__ == "__main__":
    STRATEGY_FILE.write_text("".join(strategy(START, WIDTH)), "ascii", newline="\n")
