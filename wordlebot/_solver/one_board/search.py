"""A branch-and-bound search for the guess with the least waste.

At best, the likeliest word takes one guess and every other word takes two. A strategy's *waste*, or
cost, is the number of guesses that it takes beyond that, plus any penalty for losing, summed over
the words by weight. bounds.py has the details.

To *price* a guess is to find the waste of a whole strategy that starts with it. A *ceiling* is the
waste that a guess must stay under to be of any use, so pricing stops once it reaches the ceiling. A
*floor* is a lower bound on waste.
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

# This is the most positions to cache. With twice as many, a worker process used 210 MB in hard
# mode.
_MOST_NODES = 50_000
_WIDTHS = (1, 6, inf)  # how many guesses to try in each position, for each pass of the search
# The search tries this many times more guesses in the starting position than in later ones, since
# only the guess chosen there is really played.
_ROOT_WIDTH = 12


class Plan(NamedTuple):
    """A guess, and the cost of a whole strategy that starts with it."""

    waste: float  # weighted guesses beyond the ideal: one for the likeliest word, two for any other
    guess: int


class Search:
    """Searches the game tree from one position, caching results for the positions below it."""

    def __init__(self, position: Position, guesses: Ints) -> None:
        self.table = table = Table(position, guesses)
        self.work = 0.0  # the estimated time spent so far, in microseconds
        self.work_limit = inf
        self.width = inf  # the most guesses that are tried in any one position
        self.left_some_out = False  # whether the limit `width` has made the search skip a guess
        self._chances = position.chances
        self._scanned_groups = bounds.ScannedGroups(table)
        # For each position, this holds the guess whose cost has the smallest lower bound.
        self._first_options: dict[Node, Option] = {}
        self._plans: dict[Node, Plan] = {}  # the best strategy found so far for each position
        # A lower bound on each position's cost. It holds only while at most `width` guesses are
        # tried in each position, since trying more may find a cheaper strategy.
        self._floors: dict[Node, float] = {}
        self._root_scan = self._scan(table.root, remember=True)

    def set_width(self, width: float) -> None:
        self.width = width
        self._floors = {}
        self.left_some_out = False

    def options(self) -> Iterator[Option]:
        """Yield the guesses for the starting position, with the most promising first.

        The guesses are sorted by a lower bound on their cost.
        """
        useless = bounds.useless_guess_waste(self.table, self.table.root)
        return _sort_lazily(*self._root_scan, useless)

    def plan(self, option: Option) -> Plan:
        """Find the cost of a whole strategy that starts with this guess, however high it is."""
        return Plan(self._price(self.table.root, option, inf), option.guess)

    def plan_if_better(self, option: Option, rival: Plan) -> Plan | None:
        """Return the plan that starts with `option` if it costs less than `rival`, or else None.

        If the costs are equal, the guess that comes first in the table of clues counts as better.
        """
        ceiling = rival.waste + (option.guess < rival.guess)
        if option.immediate_waste >= ceiling:
            return None
        waste = self._price(self.table.root, option, ceiling)
        return Plan(waste, option.guess) if waste < ceiling else None

    def outlook(self, first: int) -> Outlook:
        """Return the expected guesses and the chance of a loss, if `first` is played first.

        The figures come from following the cached plans until every possible answer is found.
        """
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
        """Empty the search's caches if they hold too many positions.

        `outlook` needs the cached plans, so call it first.
        """
        if len(self._first_options) > _MOST_NODES:
            self._first_options = {}
            self._plans = {}
            self._floors = {}

    def _least_waste(self, node: Node, ceiling: float) -> float:
        """Return the lowest cost found for `node`, or `ceiling` if nothing cheaper is found.

        At most `self.width` guesses are tried in each position.
        """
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
        """Return the cost of playing a guess at `node`, or `ceiling` if the cost is that or more.

        The cost is the part that is certain from the guess's own clues (`immediate_waste`), plus
        the cost of solving each group of words that those clues leave.

        Most guesses cost more than the ceiling, so the aim is to find that out quickly. A lower
        bound on each group's cost is raised in three stages, with the fastest method first, and the
        work stops as soon as the total reaches the ceiling. Small groups are searched first,
        because they are quick, and their cost lowers the ceiling that is left for the large groups.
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
        """Return a lower bound on the cost of `node`, using earlier nodes that share words with it.

        Return 0 if the look-up is unlikely to save time.
        """
        if (
            ceiling == inf
            or len(node.group) < bounds.LEAST_WORDS_FOR_OVERLAPS
            or node in self._first_options
        ):
            return 0
        self._spend(5 + len(node.group) / 3)
        return self._scanned_groups.floor(node)

    def _floor(self, node: Node, ceiling: float) -> float:
        """Return a lower bound on the cost of `node`.

        The bound is computed on the first call and cached. Searching the node may later raise the
        cached value.
        """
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
        """Yield the guesses for `node`, sorted by a lower bound on their cost, lowest first.

        The caller usually needs only the first guess. The bounds of the others are slow to compute,
        so that is put off until a second is asked for.
        """
        yield (first := self._first_option(node))
        others = _sort_lazily(*self._scan(node), bounds.useless_guess_waste(self.table, node))
        yield from (other for other in others if other.guess != first.guess)

    def _scan(self, node: Node, *, remember: bool = False) -> tuple[Ints, Floats]:
        """Return the guesses that are legal at `node`, and a lower bound on the cost of each.

        A guess that the bot may not propose gets an infinite cost.
        """
        table = self.table
        guesses, waste = bounds.immediate_wastes(table, node)
        self._spend(scan_work(len(node.group), len(guesses), table.win + 1))
        # Record the lowest cost over all legal guesses, even those that the bot may not propose
        # here. It is reused as a lower bound for other nodes, where they may be allowed.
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
    """Yield the guesses whose `waste` is below `ceiling`, with the lowest first.

    The caller seldom needs more than a few, so the guesses are sorted one batch at a time.
    """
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
    """Searches a position in several passes, each of which tries more guesses than the last.

    The search runs in the constructor, and leaves its best plan in `best`. It stops when it has
    proved which guess is best, or has spent `work`, a budget in estimated microseconds.
    """

    def __init__(self, position: Position, guesses: Ints, work: float) -> None:
        self.search = Search(position, guesses)
        self._work_allowed = work
        self.search.set_width(_WIDTHS[0])
        # The first plan is found before the limit on work applies, so that there is always a
        # result.
        self.best = self.search.plan(next(self.search.options()))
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
        """Return plans for the `count` best guesses after the winner.

        This may spend as much work again as the main search was allowed.
        """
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
        """Run one pass of the search, and return True if it proves that `self.best` is optimal.

        `width` is the most guesses to try in each position below the root.
        """
        self.search.set_width(width)
        for tried, option in enumerate(self.search.options()):
            # This guess and all later ones have lower bounds too high to beat the best plan.
            if option >= self.best:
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
