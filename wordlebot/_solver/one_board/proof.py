"""A search with no limit: every first guess is priced, or shown to be worse than the leaders."""

from collections.abc import Iterator, Sequence
from itertools import islice, takewhile
from math import inf

from wordlebot._reporting import Progress
from wordlebot._solver.one_board.bounds import Option
from wordlebot._solver.one_board.passes import Passes
from wordlebot._solver.one_board.position import Position
from wordlebot._solver.one_board.search import Plan, Search
from wordlebot._solver.strategy import Outlook
from wordlebot._workers import map_in_processes

_FIRST_LOOK = 1_000_000  # work; the passes settle most positions, and faster than one wide search
_FAVOURITES = 40  # guesses, tried first; the best of classic's openers are among so many
_BATCHES = 400  # of the others: enough for a smooth progress bar and for the workers to end level

Priced = tuple[Plan, Outlook]


class Leaders:
    """The best guesses so far. Each worker has a copy, and tightens its own ceiling.

    A guess that is turned away is worse than `top` others, whichever process found those.
    So the final leaders do not depend on how the work was shared.
    """

    def __init__(self, search: Search, top: int) -> None:
        self.search, self._top = search, top
        self._priced: list[Priced] = []

    def outlooks(self) -> list[Outlook]:
        return [outlook for _, outlook in self._priced]

    def may_admit(self, option: Option) -> bool:
        return len(self._priced) < self._top or option < self._priced[-1][0]

    def price(self, options: Sequence[Option]) -> list[Priced]:
        """Those of the options that join the leaders."""
        search, found = self.search, list[Priced]()
        for option in options:
            search.make_room()
            full = len(self._priced) == self._top
            plan = search.plan(option, self._priced[-1][0]) if full else search.first_plan(option)
            if plan:
                found.append((plan, search.outlook(plan.guess)))
                self.admit(found[-1:])
        return found

    def admit(self, found: Sequence[Priced]) -> None:
        """A last resort may lead, but is never a runner-up."""
        if found:
            best, *others = sorted({*self._priced, *found})
            listed = (it for it in others if not self.search.table.last_resort[it[0].guess])
            self._priced = [best, *islice(listed, self._top - 1)]


def prove(position: Position, top: int, jobs: int, progress: Progress) -> Iterator[list[Outlook]]:
    """The best guesses so far, time and again. The last time, they are proven."""
    # A guess that another dominates cannot be the best, but it may be a runner-up.
    guesses = position.guesses if top > 1 else position.useful_guesses
    passes = Passes(Search(position, guesses), _FIRST_LOOK)
    yield [passes.search.outlook(passes.best.guess)]
    if passes.proven and top == 1:
        return
    search, options = passes.search, passes.search.options()
    # A quick plan for each shows which to price first. A poor one with no ceiling takes minutes.
    search.set_width(1)
    quick = sorted(islice(options, max(_FAVOURITES, top)), key=search.first_plan)
    search.set_width(inf)
    leaders, favourites = Leaders(search, top), [[option] for option in quick]
    for done, found in enumerate(map_in_processes(leaders.price, favourites, jobs), 1):
        leaders.admit(found)
        yield leaders.outlooks()
        progress(done, len(guesses))
    # Each batch is a fair sample of the rest, so the progress made foretells the time left.
    rest = list(takewhile(leaders.may_admit, options))
    batches = [rest[start::_BATCHES] for start in range(min(_BATCHES, len(rest)))]
    done = len(favourites)
    for batch, found in zip(batches, map_in_processes(leaders.price, batches, jobs), strict=True):
        leaders.admit(found)
        yield leaders.outlooks()
        progress(done := done + len(batch), len(favourites) + len(rest))
