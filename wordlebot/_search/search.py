"""Branch and bound over guesses, in passes that widen until there is a proof or no budget."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import islice
from math import inf
from typing import NamedTuple

import numpy as np

from wordlebot._reporting import Progress, silently
from wordlebot._search.bounds import Precedents, best_member, delays, loss_charge, tallies
from wordlebot._search.patterns import Floats, Ints
from wordlebot._search.position import Position
from wordlebot._search.table import Node, Table

_WIDTHS = (1, 6, inf)  # how many guesses each pass tries at a node
_ROOT_WIDTH = 12  # times as many at the root, where the choice is the one that gets played


class Move(NamedTuple):
    waste: float
    guess: int


class Outlook(NamedTuple):
    """What a guess leads to, on average."""

    word: str
    guesses: float
    risk: float = 0  # the charge for a loss, times its chance

    @property
    def cost(self) -> float:
        return self.guesses + self.risk


class _OutOfBudget(Exception):
    pass


def scan_work(size: int, guesses: int, clue_count: int) -> float:
    """Work is counted, not timed, so that advice never varies. A unit is about a microsecond."""
    if tallies(size, clue_count):
        return guesses * (size + clue_count / 2) / 400
    return 30 + 3 * size + guesses * size * (size + 16) / 30_000


def _in_order(guesses: Ints, delay: Floats) -> Iterator[Move]:
    """Guesses from the least delay. Few are ever wanted, so they are sorted a batch at a time."""
    done, batch = -1.0, 20
    while done < inf:
        upto = np.partition(delay, batch)[batch] if batch < len(delay) else inf
        chosen = np.flatnonzero((delay > done) & (delay <= upto) & (delay < inf))
        chosen = chosen[delay[chosen].argsort(kind="stable")]
        yield from map(Move, delay[chosen].tolist(), guesses[chosen].tolist())
        done, batch = upto, batch * 10


class Search:
    def __init__(self, position: Position, progress: Progress = silently) -> None:
        self._table = table = Table(position)
        self._progress = progress
        self._precedents = Precedents(table)
        self._hunches: dict[Node, Move] = {}  # the guess with the least delay
        self._plans: dict[Node, Move] = {}  # the best strategy found in any pass
        self._limits: dict[Node, float] = {}  # what this pass is known not to get under
        self._width, self._narrowed, self._budget = inf, False, inf
        self._options = self._scan(table.root)

    def best(self, budget: float) -> tuple[str, bool]:
        """The best guess that the budget finds, and whether it is proven to be the best."""
        root, proven = self._table.root, False
        self._width = _WIDTHS[0]
        self._challenge(next(_in_order(*self._options)))  # whatever the budget, advise something
        with self._spending(budget):
            for width in _WIDTHS:
                self._width, self._limits, self._narrowed = width, {}, False
                self._widen()
                if proven := not self._narrowed:
                    break
        return self._table.word(self._plans[root].guess), proven

    def ranking(self, top: int, budget: float) -> list[Outlook]:
        """The guess that `best` found, and the runners-up that a second budget finds."""
        root, others = self._table.root, list[Move]()
        best = self._plans[root].guess
        options = (option for option in _in_order(*self._options) if option.guess != best)
        self._width = _WIDTHS[0] if budget < inf else inf
        for option in islice(options, top - 1):
            others.append(Move(self._price(root, option, inf), option.guess))
        if budget < inf:
            self._limits, self._width = {}, _WIDTHS[1]
        with self._spending(budget):
            for option in _in_order(*self._options):
                others.sort()
                if not others or option.waste > others[-1].waste:
                    break
                worst = next((move for move in others if move.guess == option.guess), others[-1])
                if option.guess != best and (move := self._beat(worst, option)):
                    others[others.index(worst)] = move
        runners_up = [self._outlook(guess) for _, guess in sorted(others)]
        return [self._outlook(best), *sorted(runners_up, key=lambda o: round(o.cost, 9))]

    def _widen(self) -> None:
        """One pass over the root's guesses."""
        for tried, option in enumerate(_in_order(*self._options)):
            best = self._plans[self._table.root]
            if option >= best:  # even with no more waste, it would not win the tie
                break
            if tried == self._width * _ROOT_WIDTH:
                self._narrowed = True
                break
            self._progress(tried, int(np.count_nonzero(self._options[1] <= best.waste)))
            self._challenge(option)

    def _challenge(self, option: Move) -> None:
        root = self._table.root
        if move := self._beat(self._plans.get(root, Move(inf, 0)), option):
            self._plans[root] = move

    def _beat(self, rival: Move, option: Move) -> Move | None:
        """The option at its full price, if that beats the rival. The lower column wins a tie."""
        ceiling = rival.waste + (option.guess < rival.guess)
        if option.waste >= ceiling:
            return None
        waste = self._price(self._table.root, option, ceiling)
        return Move(waste, option.guess) if waste < ceiling else None

    def _waste(self, node: Node, ceiling: float) -> float:
        """The least waste that this pass can find at `node`, or `ceiling` if that is less."""
        floor = self._floor(node, ceiling)
        best = min(ceiling, self._plans[node].waste) if node in self._plans else ceiling
        options, tried = self._promising(node), 0
        while best > floor:
            if tried == self._width:
                self._narrowed = True
                break
            option = next(options, None)
            if option is None or option.waste >= best:
                break
            if (waste := self._price(node, option, best)) < best:
                self._plans[node] = Move(best := waste, option.guess)
            tried += 1
        self._limits[node] = max(floor, best)
        return best

    def _price(self, node: Node, option: Move, ceiling: float) -> float:
        """The waste of one guess: its delay, and the waste of every group that it leaves.

        Most guesses fail, so each group's bound is tightened in turn by ever dearer means, and
        pricing stops as soon as the sum reaches the ceiling.
        """
        self._spend(15 + len(node.group) / 2)
        children = self._table.split(node, option.guess, least=3)
        floors = [self._limits.get(child, 0) for child in children]
        total = option.waste + sum(floors)
        for tighten in self._recall, self._floor, self._waste:
            for i, child in enumerate(children):
                if total >= ceiling:
                    return ceiling
                bound = tighten(child, ceiling - total + floors[i])
                if bound > floors[i]:
                    total, floors[i] = total + bound - floors[i], bound
        return min(total, ceiling)

    def _recall(self, node: Node, ceiling: float) -> float:
        self._spend(len(node.group) / 2)
        return 0 if node in self._hunches else self._precedents.floor(node)

    def _floor(self, node: Node, ceiling: float) -> float:
        """No strategy wastes less than the least delay, nor than this pass has ruled out."""
        if node not in self._limits:
            self._limits[node] = self._hunch(node).waste
        return self._limits[node]

    def _hunch(self, node: Node) -> Move:
        if node not in self._hunches:
            self._spend(25)
            if member := best_member(self._table, node):
                self._hunches[node] = Move(*member)
            else:
                guesses, delay = self._scan(node)
                least = delay.argmin()
                self._hunches[node] = Move(float(delay[least]), int(guesses[least]))
                self._precedents.add(node, delay[least])
        return self._hunches[node]

    def _promising(self, node: Node) -> Iterator[Move]:
        """Guesses by delay. The first so often settles the node that the rest wait for a scan."""
        yield (hunch := self._hunch(node))
        yield from (move for move in _in_order(*self._scan(node)) if move.guess != hunch.guess)

    def _scan(self, node: Node) -> tuple[Ints, Floats]:
        guesses, delay = delays(self._table, node)
        self._spend(scan_work(len(node.group), len(guesses), self._table.clue_count))
        return guesses, delay

    @contextmanager
    def _spending(self, budget: float) -> Iterator[None]:
        self._budget = budget
        with suppress(_OutOfBudget):
            yield
        self._budget = inf

    def _spend(self, work: float) -> None:
        self._budget -= work
        if self._budget < 0:
            raise _OutOfBudget

    def _outlook(self, first: int) -> Outlook:
        root, weights = self._table.root, self._table.weights
        taken = np.zeros(len(weights))
        pending = [(root, first)]
        for node, guess in pending:
            taken[list(node.group)] += 1
            for child in self._table.split(node, guess, least=1):
                if child.group != (guess,):
                    plan = self._plans.get(child)
                    pending.append((child, plan.guess if plan else child.group[0]))
        charges = (taken > root.turns) * (root.turns > 0) * loss_charge(root.rule)
        chances = weights / weights.sum()
        return Outlook(self._table.word(first), float(chances @ taken), float(chances @ charges))
