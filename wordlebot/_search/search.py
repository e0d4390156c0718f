"""Branch and bound over guesses, in passes that widen until there is a proof or no work left."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import islice
from math import inf
from typing import NamedTuple

import numpy as np

from wordlebot._reporting import Progress, silently
from wordlebot._search.bounds import Precedents, best_member, delays, tallies
from wordlebot._search.patterns import Floats, Ints
from wordlebot._search.position import Outlook, Position
from wordlebot._search.table import Node, Table
from wordlebot._strategy import Choice, Limit

_WIDTHS = (1, 6, inf)  # how many guesses each pass tries at a node
_ROOT_WIDTH = 12  # times as many at the root, where the choice is the one that gets played


class Option(NamedTuple):
    """A guess that is not priced yet. No strategy that starts with it wastes less than `delay`."""

    delay: float
    guess: int


class Plan(NamedTuple):
    """A guess, and the waste of a whole strategy that starts with it."""

    waste: float
    guess: int


class _OutOfWork(Exception):
    """Unwinds a search that has reached its limit."""


def scan_work(size: int, guesses: int, clue_count: int) -> float:
    """The work of finding every guess's delay. The constants are fitted to timings."""
    if tallies(size, clue_count):
        return guesses * (size + clue_count / 2) / 400
    return 30 + 3 * size + guesses * size * (size + 16) / 30_000


def _in_order(guesses: Ints, delay: Floats) -> Iterator[Option]:
    """Guesses from the least delay. Few are ever wanted, so they are sorted a batch at a time."""
    done, batch = -1.0, 20
    while done < inf:
        upto = np.partition(delay, batch)[batch] if batch < len(delay) else inf
        chosen = np.flatnonzero((delay > done) & (delay <= upto) & (delay < inf))
        chosen = chosen[delay[chosen].argsort(kind="stable")]
        yield from map(Option, delay[chosen].tolist(), guesses[chosen].tolist())
        done, batch = upto, batch * 10


class Search:
    """One position, searched as it is made. `choice` is the best guess that the limit finds."""

    def __init__(self, position: Position, limit: Limit, progress: Progress = silently) -> None:
        self._table = table = Table(position)
        self._position, self._limit, self._progress = position, limit, progress
        self._precedents = Precedents(table)
        self._favourites: dict[Node, Option] = {}  # the guess with the least delay
        self._plans: dict[Node, Plan] = {}  # the best strategy found in any pass
        self._floors: dict[Node, float] = {}  # the waste that this pass cannot get under
        self._width: float = _WIDTHS[0]
        self._left_some_out, self._work_left = False, inf
        self._options = self._scan(table.root)
        self.choice = self._choose()

    def ranking(self, top: int) -> list[Outlook]:
        """The choice, and the runners-up that as much work again finds."""
        root, others = self._table.root, list[Plan]()
        best = self._plans[root].guess
        guesses, delay = self._options
        unlisted = (guesses == best) | self._table.last_resort[guesses]
        rivals = guesses, np.where(unlisted, inf, delay)
        self._width = inf if self._limit.exact else _WIDTHS[0]
        for option in islice(_in_order(*rivals), top - 1):
            others.append(Plan(self._price(root, option, inf), option.guess))
        if not self._limit.exact:
            self._floors, self._width = {}, _WIDTHS[1]
        with self._within_limit():
            for option in _in_order(*rivals):
                others.sort()
                if not others or option.delay > others[-1].waste:
                    break
                worst = next((plan for plan in others if plan.guess == option.guess), others[-1])
                if plan := self._beat(worst, option):
                    others[others.index(worst)] = plan
        runners_up = [self._outlook(guess) for _, guess in sorted(others)]
        return [self._outlook(best), *self._position.cheapest_first(runners_up)]

    def _choose(self) -> Choice:
        root, proven = self._table.root, False
        first = next(_in_order(*self._options))  # whatever the limit, advise something
        self._plans[root] = Plan(self._price(root, first, inf), first.guess)
        with self._within_limit():
            for width in _WIDTHS:
                self._width, self._floors, self._left_some_out = width, {}, False
                self._pass()
                if proven := not self._left_some_out:
                    break
        return Choice(self._table.word(self._plans[root].guess), proven)

    def _pass(self) -> None:
        """Try the root's guesses, at the present width."""
        root = self._table.root
        for tried, option in enumerate(_in_order(*self._options)):
            best = self._plans[root]
            if option >= best:  # even with no more waste, it would not win the tie
                break
            if tried == self._width * _ROOT_WIDTH:
                self._left_some_out = True
                break
            self._progress(tried, int(np.count_nonzero(self._options[1] <= best.waste)))
            self._plans[root] = self._beat(best, option) or best

    def _beat(self, rival: Plan, option: Option) -> Plan | None:
        """The option at its full price, if that beats the rival. The lower column wins a tie."""
        ceiling = rival.waste + (option.guess < rival.guess)
        if option.delay >= ceiling:
            return None
        waste = self._price(self._table.root, option, ceiling)
        return Plan(waste, option.guess) if waste < ceiling else None

    def _waste(self, node: Node, ceiling: float) -> float:
        """The least waste that this pass can find at `node`, or `ceiling` if that is less."""
        floor = self._floor(node, ceiling)
        best = min(ceiling, self._plans[node].waste) if node in self._plans else ceiling
        options, tried = self._promising(node), 0
        while best > floor:
            if tried == self._width:
                self._left_some_out = True
                break
            option = next(options, None)
            if option is None or option.delay >= best:
                break
            if (waste := self._price(node, option, best)) < best:
                best = waste
                self._plans[node] = Plan(waste, option.guess)
            tried += 1
        self._floors[node] = max(floor, best)
        return best

    def _price(self, node: Node, option: Option, ceiling: float) -> float:
        """The waste of one guess: its delay, and the waste of every group that it leaves.

        Most guesses fail, so each group's floor is raised in turn by ever dearer means, and
        pricing stops as soon as the sum reaches the ceiling.
        """
        self._spend(15 + len(node.group) / 2)
        children = self._table.split(node, option.guess, least=3)
        floors = [self._floors.get(child, 0) for child in children]
        total = option.delay + sum(floors)
        for raised in self._recall, self._floor, self._waste:
            for i, child in enumerate(children):
                if total >= ceiling:
                    return ceiling
                floor = raised(child, ceiling - total + floors[i])
                if floor > floors[i]:
                    total, floors[i] = total + floor - floors[i], floor
        return min(total, ceiling)

    def _recall(self, node: Node, ceiling: float) -> float:
        """A floor from earlier scans of other groups."""
        self._spend(len(node.group) / 2)
        return 0 if node in self._favourites else self._precedents.floor(node)

    def _floor(self, node: Node, ceiling: float) -> float:
        """No strategy wastes less than the least delay, nor than this pass has ruled out."""
        if node not in self._floors:
            self._floors[node] = self._favourite(node).delay
        return self._floors[node]

    def _favourite(self, node: Node) -> Option:
        if node not in self._favourites:
            self._spend(25)
            if member := best_member(self._table, node):
                self._favourites[node] = Option(*member)
            else:
                guesses, delay = self._scan(node, remember=True)
                least = delay.argmin()
                self._favourites[node] = Option(float(delay[least]), int(guesses[least]))
        return self._favourites[node]

    def _promising(self, node: Node) -> Iterator[Option]:
        """Guesses by delay. The first so often settles the node that the rest wait for a scan."""
        yield (first := self._favourite(node))
        yield from (other for other in _in_order(*self._scan(node)) if other.guess != first.guess)

    def _scan(self, node: Node, *, remember: bool = False) -> tuple[Ints, Floats]:
        """The legal guesses and their delays, which are endless for those not to propose."""
        guesses, delay = delays(self._table, node)
        self._spend(scan_work(len(node.group), len(guesses), self._table.clue_count))
        if remember:  # over all the guesses, as another group may propose other candidates
            self._precedents.add(node, delay.min())
        delay[~self._table.proposable(node, guesses)] = inf
        return guesses, delay

    @contextmanager
    def _within_limit(self) -> Iterator[None]:
        self._work_left = self._limit.work
        with suppress(_OutOfWork):
            yield
        self._work_left = inf

    def _spend(self, work: float) -> None:
        self._work_left -= work
        if self._work_left < 0:
            raise _OutOfWork

    def _outlook(self, first: int) -> Outlook:
        """Follow the plans to every answer."""
        root, weights = self._table.root, self._table.weights
        taken = np.zeros(len(weights))
        pending = [(root, first)]
        for node, guess in pending:
            taken[list(node.group)] += 1
            for child in self._table.split(node, guess, least=1):
                if child.group != (guess,):
                    plan = self._plans.get(child)
                    pending.append((child, plan.guess if plan else child.group[0]))
        chances = weights / weights.sum()
        lost = float(chances @ (taken > root.turns_left)) if root.turns_left > 0 else 1.0
        return Outlook(self._table.word(first), float(chances @ taken), lost)
