"""Branch and bound on the waste of a guess, which bounds.py defines.

To *price* a guess is to find the waste of a whole strategy that starts with it. A *ceiling* is the
waste that a guess must get under to matter, so pricing stops there.
"""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import islice
from math import inf
from typing import NamedTuple

import numpy as np

from wordlebot._arrays import Floats, Ints
from wordlebot._solver.one_board import bounds
from wordlebot._solver.one_board.bounds import Option
from wordlebot._solver.one_board.position import Position
from wordlebot._solver.one_board.table import Node, Table, scan_work
from wordlebot._solver.strategy import Outlook, OutOfWork

_MOST_NODES = 50_000  # nodes to remember; twice as many took a worker to 210 MB in hard mode
_WIDTHS = (1, 6, inf)  # how many guesses each pass tries at a node
_ROOT_WIDTH = 12  # the root tries this many times more, since its choice is the one played


class Plan(NamedTuple):
    """A guess, and the waste of a whole strategy that starts with it."""

    waste: float
    guess: int


class Search:
    """Prices the guesses of one position, and remembers what it learns about each group."""

    def __init__(self, position: Position, guesses: Ints) -> None:
        self.table = table = Table(position, guesses)
        self.work = 0.0  # the work done so far
        self.work_limit = inf
        self.width = inf  # how many guesses are tried at a node
        self.left_some_out = False  # whether this width has skipped any guess
        self._chances = position.chances
        self._scanned_groups = bounds.ScannedGroups(table)
        self._first_options: dict[Node, Option] = {}  # each node's least wasteful guess
        self._plans: dict[Node, Plan] = {}  # the best strategy found at any width
        self._floors: dict[Node, float] = {}  # lower bounds that hold at this width
        self._root_scan = self._scan(table.root, remember=True)

    def set_width(self, width: float) -> None:
        self.width = width
        self._floors = {}
        self.left_some_out = False

    def options(self) -> Iterator[Option]:
        """Yield the first guesses, from the least immediate waste."""
        useless = bounds.useless_guess_waste(self.table, self.table.root)
        return _sort_lazily(*self._root_scan, useless)

    def plan(self, option: Option) -> Plan:
        """Price a first guess in full."""
        return Plan(self._price(self.table.root, option, inf), option.guess)

    def plan_if_better(self, option: Option, rival: Plan) -> Plan | None:
        """Return the plan for a first guess if it beats the rival's, and otherwise None.

        In a tie, the guess with the lower column number wins.
        """
        ceiling = rival.waste + (option.guess < rival.guess)
        if option.immediate_waste >= ceiling:
            return None
        waste = self._price(self.table.root, option, ceiling)
        return Plan(waste, option.guess) if waste < ceiling else None

    def outlook(self, first: int) -> Outlook:
        """Follow the plans to every answer, and return what the first guess leads to."""
        root = self.table.root
        taken = [1] * len(root.group)
        pending = [(root, first)]
        for node, guess in pending:
            for word in node.group:
                taken[word] += word != guess
            for child in self.table.split(node, guess, least=2):
                plan = self._plans.get(child)
                pending.append((child, plan.guess if plan else child.group[0]))
        lost = self._chances @ np.greater(taken, root.turns_left) if root.turns_left > 0 else 1
        return Outlook(self.table.word(first), float(self._chances @ taken), float(lost))

    def make_room(self) -> None:
        """Forget every plan if too many nodes are remembered.

        Call `outlook` before this, not after.
        """
        if len(self._first_options) > _MOST_NODES:
            self._first_options = {}
            self._plans = {}
            self._floors = {}

    def _least_waste(self, node: Node, ceiling: float) -> float:
        """Return the least waste that this width can find at `node`, or `ceiling` if less."""
        floor = self._floor(node, ceiling)
        known = self._plans.get(node)
        best = min(ceiling, known.waste) if known else ceiling
        if best <= floor:
            return best
        options = self._options_at(node)
        tried = 0
        while best > floor:
            if tried == self.width:
                self.left_some_out = True
                break
            option = next(options, None)
            if option is None or option.immediate_waste >= best:
                break
            if (waste := self._price(node, option, best)) < best:
                best = waste
                self._plans[node] = Plan(waste, option.guess)
            tried += 1
        self._floors[node] = max(floor, best)
        return best

    def _price(self, node: Node, option: Option, ceiling: float) -> float:
        """Return a guess's immediate waste, plus the waste of every group that it leaves.

        Most guesses fail to beat the ceiling. So the floor of each group is raised in three stages,
        from the cheapest to the dearest, and pricing stops as soon as the sum reaches the ceiling.
        Small groups are searched first, because they are quick and their waste lowers the ceiling
        for the large ones.
        """
        self._spend(25 + len(node.group) / 4)
        children = self.table.split(node, option.guess, least=3)
        floors = [self._floors.get(child, 0) for child in children]
        total = option.immediate_waste + sum(floors)
        upwards = range(len(children))
        stages = (
            (self._floor_from_overlaps, upwards[::-1]),
            (self._floor, upwards),
            (self._least_waste, upwards),
        )
        for find_floor, order in stages:
            for i in order:
                if total >= ceiling:
                    return ceiling
                floor = find_floor(children[i], ceiling - total + floors[i])
                if floor > floors[i]:
                    total = total + floor - floors[i]
                    floors[i] = floor
        return min(total, ceiling)

    def _floor_from_overlaps(self, node: Node, ceiling: float) -> float:
        """Return the floor that scans of other groups give, or 0 if it is not worth finding."""
        if (
            ceiling == inf
            or len(node.group) < bounds.LEAST_WORDS_FOR_OVERLAPS
            or node in self._first_options
        ):
            return 0
        self._spend(5 + len(node.group) / 3)
        return self._scanned_groups.floor(node)

    def _floor(self, node: Node, ceiling: float) -> float:
        """Return the floor that the bounds give, or the higher one that this width has found."""
        if (floor := self._floors.get(node)) is None:
            waste, guess = self._first_option(node)
            floor = self._floors[node] = max(waste, bounds.trap_floor(self.table, node, guess))
        return floor

    def _first_option(self, node: Node) -> Option:
        if node not in self._first_options:
            self._spend(20)
            if candidate := bounds.find_best_candidate(self.table, node):
                self._first_options[node] = candidate
            else:
                guesses, waste = self._scan(node, remember=True)
                least = waste.argmin()
                self._first_options[node] = Option(float(waste[least]), int(guesses[least]))
        return self._first_options[node]

    def _options_at(self, node: Node) -> Iterator[Option]:
        """Yield the guesses from the least immediate waste.

        The first is usually the only one needed, so the scan for the others is put off until they
        are asked for.
        """
        yield (first := self._first_option(node))
        others = _sort_lazily(*self._scan(node), bounds.useless_guess_waste(self.table, node))
        yield from (other for other in others if other.guess != first.guess)

    def _scan(self, node: Node, *, remember: bool = False) -> tuple[Ints, Floats]:
        """Return the legal guesses and their immediate wastes.

        A guess that may not be proposed gets an infinite waste.
        """
        table = self.table
        guesses, waste = bounds.immediate_wastes(table, node)
        self._spend(scan_work(len(node.group), len(guesses), table.win + 1))
        # Words that may not be proposed here count too, since another group may be allowed to
        # propose them.
        if remember:
            self._scanned_groups.add(node, waste[waste.argmin()])
        candidates = guesses[: guesses.searchsorted(len(table.weights))]
        barred = ~table.proposable[candidates] & (candidates != node.group[0])
        waste[: len(candidates)][barred] = inf
        return guesses, waste

    def _spend(self, work: float) -> None:
        self.work += work
        if self.work > self.work_limit:
            raise OutOfWork


def _sort_lazily(guesses: Ints, waste: Floats, ceiling: float) -> Iterator[Option]:
    """Yield guesses from the least waste. Few are ever needed, so they are sorted in batches."""
    done = -1.0
    batch = 20
    while done < ceiling:
        upto = np.partition(waste, batch)[batch] if batch < len(waste) else inf
        nearest = np.flatnonzero((waste > done) & (waste <= upto) & (waste < ceiling))
        nearest = nearest[waste[nearest].argsort(kind="stable")]
        yield from map(Option, waste[nearest].tolist(), guesses[nearest].tolist())
        done = upto
        batch *= 10


class WideningSearch:
    """Searches in ever wider passes, until it has a proof or no work is left.

    The search runs in the constructor, and `best` then holds the best plan that it found.
    """

    def __init__(self, position: Position, guesses: Ints, work: float) -> None:
        self.search = Search(position, guesses)
        self._work_allowed = work
        self.search.set_width(_WIDTHS[0])
        self.best = self.search.plan(next(self.search.options()))  # done whatever the limit
        self.proven = False
        with self._limit_work(work):
            for width in _WIDTHS:
                if self._run_pass(width):
                    self.proven = True
                    break

    @property
    def best_outlook(self) -> Outlook:
        return self.search.outlook(self.best.guess)

    def find_runners_up(self, count: int) -> list[Plan]:
        """Return the next `count` best plans that the same amount of work again can find."""
        search = self.search
        others = (option for option in search.options() if option.guess != self.best.guess)
        rivals = (option for option in others if not search.table.last_resort[option.guess])
        search.set_width(_WIDTHS[0])
        plans = sorted(map(search.plan, islice(rivals, count)))
        with self._limit_work(search.work + self._work_allowed):
            for option in rivals:
                if not plans or option >= plans[-1]:
                    break
                if plan := search.plan_if_better(option, plans[-1]):
                    plans = sorted([*plans[:-1], plan])
        return plans

    def _run_pass(self, width: float) -> bool:
        """Try the first guesses at this width, and say whether that proves the best."""
        self.search.set_width(width)
        for tried, option in enumerate(self.search.options()):
            if option >= self.best:  # not even its lower bound beats the best plan
                break
            if tried == width * _ROOT_WIDTH:
                return False
            self.best = self.search.plan_if_better(option, self.best) or self.best
        return not self.search.left_some_out

    @contextmanager
    def _limit_work(self, work: float) -> Iterator[None]:
        self.search.work_limit = work
        with suppress(OutOfWork):
            yield
        self.search.work_limit = inf
