"""A search with no limit on work, which proves which guesses are the best in a position.

For every guess, it either finds the exact cost (expected guesses, plus any penalty for losing), or
shows that the guess is worse than the best ones found so far.
"""

from collections.abc import Iterator, Sequence
from itertools import islice, takewhile
from math import inf

from wordlebot._messages import Progress
from wordlebot._solver.one_board.bounds import Option
from wordlebot._solver.one_board.position import Position
from wordlebot._solver.one_board.search import Plan, Search, WideningSearch
from wordlebot._solver.strategy import Outlook
from wordlebot._workers import map_in_processes

# A search limited to this much work (roughly in microseconds) is tried first. In most positions it
# proves which guess is best sooner than the full search would.
_FIRST_LOOK_WORK = 1_000_000
# This many promising guesses are searched before the rest. That is enough to include the best
# openers of the `classic` word list.
_PRICED_FIRST = 40
# The less promising guesses are searched in this many batches, which keeps the progress bar smooth
# and the worker processes evenly loaded.
_BATCHES = 400

Proven = tuple[Plan, Outlook]


class Leaderboard:
    """The `top` best guesses found so far. Each worker process keeps its own copy.

    A process rejects a guess only when it knows of `top` better ones, so no guess that belongs in
    the final list is ever rejected. The result is therefore the same however the work is shared
    among the processes.
    """

    def __init__(self, search: Search, top: int) -> None:
        self.search = search
        self._top = top
        self._entries: list[Proven] = []

    def outlooks(self) -> list[Outlook]:
        return [outlook for _, outlook in self._entries]

    @property
    def _plan_to_beat(self) -> Plan | None:
        return self._entries[-1][0] if len(self._entries) == self._top else None

    def has_room_for(self, option: Option) -> bool:
        return self._plan_to_beat is None or option < self._plan_to_beat

    def price(self, options: Sequence[Option]) -> list[Proven]:
        """Search each of these guesses, and return those good enough to enter the leaderboard."""
        search = self.search
        found = list[Proven]()
        for option in options:
            search.make_room()
            rival = self._plan_to_beat
            if plan := search.plan_if_better(option, rival) if rival else search.plan(option):
                found.append((plan, search.outlook(plan.guess)))
                self.add(found[-1:])
        return found

    def add(self, found: Sequence[Proven]) -> None:
        """Merge new entries with the leaders, and keep the best.

        An offensive word is kept only if it is the best of all, and never as a runner-up.
        """
        if found:
            best, *others = sorted({*self._entries, *found})
            listed = (it for it in others if not self.search.table.last_resort[it[0].guess])
            self._entries = [best, *islice(listed, self._top - 1)]


def prove_with_one_table(
    position: Position, top: int, jobs: int, progress: Progress
) -> Iterator[list[Outlook]]:
    """Yield lists of the best guesses found so far. The last list is proven optimal."""
    # `useful_guesses` omits dominated guesses. One of those may still rank second, so all guesses
    # are needed when `top` > 1.
    guesses = position.guesses if top > 1 else position.useful_guesses
    widening = WideningSearch(position, guesses, _FIRST_LOOK_WORK)
    yield [widening.best_outlook]
    if widening.proven and top == 1:
        return
    # Report progress now, since the next report may be seconds away.
    progress(0, len(guesses))
    search = widening.search
    options = widening.search.options()
    # Sort the promising guesses by a quick, rough search. Finding a good guess early lets the exact
    # search prune poor ones, which would otherwise take minutes.
    search.set_width(1)
    quick = sorted(islice(options, max(_PRICED_FIRST, top)), key=search.plan)
    search.set_width(inf)
    leaders = Leaderboard(search, top)
    favourites = [[option] for option in quick]
    for done, found in enumerate(map_in_processes(leaders.price, favourites, jobs), 1):
        leaders.add(found)
        yield leaders.outlooks()
        progress(done, len(guesses))
    # Each batch is an even sample of the remaining guesses. The batches therefore take similar
    # times, and the progress bar can predict the time left.
    rest = list(takewhile(leaders.has_room_for, options))
    batches = [rest[start::_BATCHES] for start in range(min(_BATCHES, len(rest)))]
    done = len(favourites)
    for batch, found in zip(batches, map_in_processes(leaders.price, batches, jobs), strict=True):
        leaders.add(found)
        yield leaders.outlooks()
        progress(done := done + len(batch), len(favourites) + len(rest))
