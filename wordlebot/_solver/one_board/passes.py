"""A search within a limit: passes that widen until there is a proof or no work left."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import islice
from math import inf

from wordlebot._solver.one_board.search import OutOfWork, Plan, Search

_WIDTHS = (1, 6, inf)  # how many guesses each pass tries at a node
_ROOT_WIDTH = 12  # times as many at the root, where the choice is the one that gets played


class Passes:
    """One position, searched as it is made. `best` is the best plan that the work finds."""

    def __init__(self, search: Search, work: float) -> None:
        self.search, self._work = search, work
        self.search.set_width(_WIDTHS[0])
        self.best = self.search.first_plan(next(self.search.options()))  # whatever the limit
        self.proven = False
        with self._within(work):
            for width in _WIDTHS:
                if self._pass(width):
                    self.proven = True
                    break

    def runners_up(self, count: int) -> list[Plan]:
        """The next best that as much work again finds."""
        search = self.search
        rivals = (
            option
            for option in search.options()
            if option.guess != self.best.guess and not search.table.last_resort[option.guess]
        )
        search.set_width(_WIDTHS[0])
        plans = sorted(map(search.first_plan, islice(rivals, count)))
        with self._within(search.work + self._work):
            for option in rivals:
                if not plans or option >= plans[-1]:
                    break
                if plan := search.plan(option, plans[-1]):
                    plans = sorted([*plans[:-1], plan])
        return plans

    def _pass(self, width: float) -> bool:
        """Try the first guesses at this width, and say whether that settles it."""
        self.search.set_width(width)
        for tried, option in enumerate(self.search.options()):
            if option >= self.best:  # even with no more waste, it would not win the tie
                break
            if tried == width * _ROOT_WIDTH:
                return False
            self.best = self.search.plan(option, self.best) or self.best
        return not self.search.left_some_out

    @contextmanager
    def _within(self, work: float) -> Iterator[None]:
        self.search.work_limit = work
        with suppress(OutOfWork):
            yield
        self.search.work_limit = inf
