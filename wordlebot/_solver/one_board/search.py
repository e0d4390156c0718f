"""Branch and bound: the least waste of a guess, if that is below a ceiling."""

from collections.abc import Iterator
from math import inf
from typing import NamedTuple

import numpy as np

from wordlebot._solver.one_board import bounds
from wordlebot._solver.one_board.bounds import Option
from wordlebot._solver.one_board.position import Position
from wordlebot._solver.one_board.scan import scan_work
from wordlebot._solver.one_board.table import Node, Table
from wordlebot._solver.scoring import Floats, Ints
from wordlebot._solver.strategy import Outlook

_MOST_NODES = 50_000  # remembered; with twice as many, a worker reached 210 MB in hard mode


class Plan(NamedTuple):
    """A guess, and the waste of a whole strategy that starts with it."""

    waste: float
    guess: int


class OutOfWork(Exception):
    """Unwinds a search that has reached its limit."""


class Search:
    """Prices the guesses of one position, and remembers what it learns on the way."""

    def __init__(self, position: Position, guesses: Ints) -> None:
        self.table = table = Table(position, guesses)
        self.work = 0.0  # done so far
        self.work_limit = inf
        self.width = inf  # how many guesses are tried at a node
        self.left_some_out = False  # since the width was set
        self._chances = position.chances
        self._precedents = bounds.Precedents(table)
        self._favourites: dict[Node, Option] = {}  # the guess with the least delay
        self._plans: dict[Node, Plan] = {}  # the best strategy found at any width
        self._floors: dict[Node, float] = {}  # the waste that this width cannot get under
        self._root_scan = self._scan(table.root, remember=True)

    def set_width(self, width: float) -> None:
        self.width, self._floors, self.left_some_out = width, {}, False

    def options(self) -> Iterator[Option]:
        """The first guesses, from the least delay."""
        return _in_order(*self._root_scan, bounds.idle_delay(self.table, self.table.root))

    def first_plan(self, option: Option) -> Plan:
        """A first guess at its full price."""
        return Plan(self._price(self.table.root, option, inf), option.guess)

    def plan(self, option: Option, rival: Plan) -> Plan | None:
        """A first guess at its full price, if it beats the rival. The lower column wins a tie."""
        ceiling = rival.waste + (option.guess < rival.guess)
        if option.delay >= ceiling:
            return None
        waste = self._price(self.table.root, option, ceiling)
        return Plan(waste, option.guess) if waste < ceiling else None

    def outlook(self, first: int) -> Outlook:
        """Follow the plans to every answer."""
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
        """Forget, if memory is filling up. Any outlook must be taken first."""
        if len(self._favourites) > _MOST_NODES:
            self._favourites, self._plans, self._floors = {}, {}, {}

    def _waste(self, node: Node, ceiling: float) -> float:
        """The least waste that this width can find at `node`, or `ceiling` if that is less."""
        floor, known = self._floor(node, ceiling), self._plans.get(node)
        best = min(ceiling, known.waste) if known else ceiling
        if best <= floor:
            return best
        options, tried = self._promising(node), 0
        while best > floor:
            if tried == self.width:
                self.left_some_out = True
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
        pricing stops as soon as the sum reaches the ceiling. The small groups are searched first:
        they are cheap, and what they waste lowers the ceiling of the large ones.
        """
        self._spend(25 + len(node.group) / 4)
        children = self.table.split(node, option.guess, least=3)
        floors = [self._floors.get(child, 0) for child in children]
        total, upwards = option.delay + sum(floors), range(len(children))
        means = (self._recall, upwards[::-1]), (self._floor, upwards), (self._waste, upwards)
        for raised, order in means:
            for i in order:
                if total >= ceiling:
                    return ceiling
                floor = raised(children[i], ceiling - total + floors[i])
                if floor > floors[i]:
                    total, floors[i] = total + floor - floors[i], floor
        return min(total, ceiling)

    def _recall(self, node: Node, ceiling: float) -> float:
        """A floor from earlier scans of other groups."""
        if ceiling == inf or len(node.group) < bounds.WORTH_RECALLING or node in self._favourites:
            return 0
        self._spend(5 + len(node.group) / 3)
        return self._precedents.floor(node)

    def _floor(self, node: Node, ceiling: float) -> float:
        """No strategy wastes less than the bounds say, nor than this width has ruled out."""
        if (floor := self._floors.get(node)) is None:
            delay, guess = self._favourite(node)
            floor = self._floors[node] = max(delay, bounds.crowding(self.table, node, guess))
        return floor

    def _favourite(self, node: Node) -> Option:
        if node not in self._favourites:
            self._spend(20)
            if member := bounds.best_member(self.table, node):
                self._favourites[node] = member
            else:
                guesses, delay = self._scan(node, remember=True)
                least = delay.argmin()
                self._favourites[node] = Option(float(delay[least]), int(guesses[least]))
        return self._favourites[node]

    def _promising(self, node: Node) -> Iterator[Option]:
        """Guesses by delay. The first so often settles the node that the rest wait for a scan."""
        yield (first := self._favourite(node))
        others = _in_order(*self._scan(node), bounds.idle_delay(self.table, node))
        yield from (other for other in others if other.guess != first.guess)

    def _scan(self, node: Node, *, remember: bool = False) -> tuple[Ints, Floats]:
        """The legal guesses and their delays, which are endless for those not to propose."""
        table = self.table
        guesses, delay = bounds.delays(table, node)
        self._spend(scan_work(len(node.group), len(guesses), table.win + 1))
        if remember:  # over all the guesses, as another group may propose other candidates
            self._precedents.add(node, delay[delay.argmin()])
        candidates = guesses[: guesses.searchsorted(len(table.weights))]
        barred = ~table.proposable[candidates] & (candidates != node.group[0])
        delay[: len(candidates)][barred] = inf
        return guesses, delay

    def _spend(self, work: float) -> None:
        self.work += work
        if self.work > self.work_limit:
            raise OutOfWork


def _in_order(guesses: Ints, delay: Floats, too_long: float) -> Iterator[Option]:
    """Guesses from the least delay. Few are ever wanted, so they are sorted a batch at a time."""
    done, batch = -1.0, 20
    while done < too_long:
        upto = np.partition(delay, batch)[batch] if batch < len(delay) else inf
        chosen = np.flatnonzero((delay > done) & (delay <= upto) & (delay < too_long))
        chosen = chosen[delay[chosen].argsort(kind="stable")]
        yield from map(Option, delay[chosen].tolist(), guesses[chosen].tolist())
        done, batch = upto, batch * 10
