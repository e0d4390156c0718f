"""Rebuilds the stored strategy for the game in which any five letters may be the answer.

Run it as `python -m wordlists.scripts.any_string_plan`.
"""

from collections import Counter
from functools import cache
from math import inf
from typing import NamedTuple

from wordlebot.anystring._solver import STRATEGY_FILE, fingerprint, standardise
from wordlebot.anystring._splits import count_by_clue, rank_guesses
from wordlebot.anystring._state import START, WIN, State, count_strings, state_after

MOST_GUESSES = 8
WIDTH = 100  # how many different guesses the planner compares in each position


class StatePlan(NamedTuple):
    """The guess to play in a position, and how many guesses the game then takes.

    `to_know` and `to_win` are totals over all the strings that could still be the answer. A better
    plan sorts before a worse one.
    """

    to_know: float  # the total guesses until the hidden string is known
    to_win: float  # the total guesses until the hidden string has been played
    worst: int
    guess: str


_HOPELESS = StatePlan(inf, inf, MOST_GUESSES + 1, "")


class StatePlanner:
    """Chooses a guess for each state, where a state is what is known about the hidden string.

    The planner first drafts a strategy by always taking the top-ranked guess. It then improves the
    draft, starting from the first turn: in each state it tries other guesses, and keeps the best.
    """

    def __init__(self, width: int) -> None:
        self.plans: dict[State, StatePlan] = {}
        self._polished: set[State] = set()
        self._guesses = cache(lambda state: rank_guesses(state, width))

    def polish(self, state: State, turns_left: int) -> None:
        if state in self._polished and self.plans[state].worst <= turns_left:
            return
        self._polished.add(state)
        best = self._draft(state, turns_left)
        if best.worst > 1:
            for guess in self._guesses(state):
                best = min(best, self._plan_with(state, guess, turns_left, best.to_know))
            for child in _child_states(state, best.guess):
                self.polish(child, turns_left - 1)
            self.plans[state] = self._plan_with(state, best.guess, turns_left, inf)

    def _draft(self, state: State, turns_left: int) -> StatePlan:
        """Return the plan already stored for a state, or draft one from the top-ranked guess.

        A new plan is also drafted if the stored plan needs more than `turns_left` guesses. If the
        new plan needs too many as well, `_HOPELESS` is returned.
        """
        if state not in self.plans or self.plans[state].worst > turns_left:
            if not turns_left:
                return _HOPELESS
            plan = self._plan_with(state, self._guesses(state)[0], turns_left, inf)
            if plan.worst > turns_left:
                return _HOPELESS
            self.plans[state] = plan
        return self.plans[state]

    def _plan_with(self, state: State, guess: str, turns_left: int, ceiling: float) -> StatePlan:
        sizes = count_by_clue(state, guess)
        total = sum(sizes.values())
        singles = list(sizes.values()).count(1)
        # `to_know` starts at a lower bound: a string costs one guess if its clue identifies it, and
        # otherwise at least two. The loop below raises each two to the real cost.
        to_know = 2.0 * total - singles
        to_win = 1.0 * total + singles
        worst = 1
        if len(sizes) == 1 or to_know > ceiling:
            return _HOPELESS
        for child, strings in _child_states(state, guess).items():
            plan = self._draft(child, turns_left - 1)
            copies = strings / _cached_count(child)
            to_know += copies * plan.to_know - strings
            to_win += copies * plan.to_win
            worst = max(worst, 1 + plan.worst)
            if to_know > ceiling or plan is _HOPELESS:
                return _HOPELESS
        return StatePlan(to_know, to_win - sizes.get(WIN, 0), worst, guess)


_cached_count = cache(count_strings)


def _child_states(state: State, guess: str) -> Counter[State]:
    """Return the states that a guess can lead to, with the number of strings that lead to each.

    States that differ only by renaming letters or reordering places are merged. A state in which
    the hidden string is already known is left out.
    """
    children = Counter[State]()
    for clue, strings in Counter(count_by_clue(state, guess)).most_common():
        if strings > 1:
            children[standardise(state_after(state, guess, clue)).state] += strings
    return children


def build_strategy(start: State, width: int) -> list[str]:
    """Return the lines of the strategy file, one for each state that the strategy can reach.

    A line has the state's fingerprint, the guess to play, and the mean number of guesses to win.
    """
    planner = StatePlanner(width)
    lines = {}
    planner.polish(start, MOST_GUESSES)
    pending = {start}
    while pending:
        plan = planner.plans[state := pending.pop()]
        expected = plan.to_win / _cached_count(state)
        lines[state] = f"{fingerprint(state)}\t{plan.guess}\t{expected:.4f}\n"
        pending |= _child_states(state, plan.guess).keys() - lines.keys()
    return sorted(lines.values())


if __name__ == "__main__":
    STRATEGY_FILE.write_text("".join(build_strategy(START, WIDTH)), "ascii", newline="\n")
