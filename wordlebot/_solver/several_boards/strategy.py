"""The strategy for several boards. It aims for the fewest guesses, with a penalty for a loss."""

from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property, lru_cache
from math import ceil, sqrt
from typing import NamedTuple

from wordlebot._game.match import Match
from wordlebot._solver.one_board.strategy import OneBoardStrategy
from wordlebot._solver.several_boards import endgame
from wordlebot._solver.several_boards.formula import Shortlister, WasteFormula
from wordlebot._solver.several_boards.lookahead import Lookahead
from wordlebot._solver.several_boards.position import GuessList, OpenBoards, Price
from wordlebot._solver.strategy import (
    Advice,
    Choice,
    Outlook,
    OutOfWork,
    Strategy,
    Suggestion,
    Task,
    sort_into_advice,
)

# A word with at least this chance of being a board's answer is played without a search. The
# threshold is below 1, because a few rare words often still fit beside the obvious answer.
_OBVIOUS_CHANCE = 0.9
# A rough simulation ranks the shortlisted guesses, and this many of the best are simulated in full.
# The best guess was nearly always in the top four of the rough ranking.
_FINALISTS = 5
# The rough simulation plays this fraction of the full simulation's games.
_ROUGH_SHARE = 1 / 6


class SearchSize(NamedTuple):
    """How much effort to spend on choosing a guess for several boards."""

    sample: int  # how many possible answers, over all boards, are sampled to pick the shortlist
    shortlist: int  # how many guesses are simulated
    # The full simulation tests each guess in `matches / sqrt(number of boards)` games.
    matches: int


# The shortlist is small, since raising it to 64 words saved only 0.001 guesses on average.
MOVE_SIZE = SearchSize(sample=2_000, shortlist=16, matches=3_600)
# The search for the first guess is larger, and takes about two seconds.
OPENING_SIZE = SearchSize(sample=2_500, shortlist=20, matches=8_000)


class SeveralBoardsStrategy(Strategy):
    """Chooses guesses for boards that are played at once, as in Quordle.

    When only one board is left unsolved, `OneBoardStrategy` chooses instead.
    """

    def best(self, task: Task) -> Choice:
        if len(task.match.open_boards) == 1:
            return OneBoardStrategy().best(task)
        if not task.match.guesses:
            return Choice(_start_search(task, OPENING_SIZE).choice.word, proven=False)
        return _start_search(task).choice

    def rank(self, task: Task, top: int, openers: Sequence[str]) -> Advice:
        match = task.match
        if len(match.open_boards) == 1:
            return OneBoardStrategy().rank(task, top, openers)
        search = _start_search(task)
        found = search.rank(top) if len(openers) < top else []
        words = list(dict.fromkeys([*openers, *found]))[:top]
        suggestions = [_make_suggestion(match, search.outlook(word)) for word in words]
        proven = bool(match.guesses) and search.choice.proven
        return sort_into_advice(suggestions, task.objective, proven)

    def compare(self, task: Task, words: Sequence[str]) -> list[Suggestion]:
        match = task.match
        if len(match.open_boards) == 1:
            return OneBoardStrategy().compare(task, words)
        search = _start_search(task)
        return [_make_suggestion(match, search.outlook(word)) for word in words]


class Planner:
    """Starts searches that share one list of guesses, and the cached data for shortlisting them.

    `guesses` must be sorted with the most familiar first. A search proposes either one of
    `guesses`, or the likeliest candidate of some board.
    """

    def __init__(
        self, guesses: Sequence[str], loss_charge: float, formula: WasteFormula | None = None
    ) -> None:
        self.guesses = GuessList(guesses)
        self.loss_charge = loss_charge
        self.formula = formula or WasteFormula()
        self.shortlister = Shortlister(guesses, self.formula)

    def search(self, position: OpenBoards, effort: SearchSize = MOVE_SIZE) -> "BoardsSearch":
        return BoardsSearch(self, position, effort)


class BoardsSearch:
    """The search of one position. Each part is done when first needed, and then remembered."""

    def __init__(self, planner: Planner, position: OpenBoards, effort: SearchSize) -> None:
        self._planner = planner
        self._position = position
        self._effort = effort
        self._shortlists: dict[int, list[str]] = {}  # cached by the length asked for
        self._prices: dict[str, Price] = {}

    @cached_property
    def choice(self) -> Choice:
        if answer := self._position.find_certain_answer():
            return Choice(answer, proven=True)
        if self._proof:
            return Choice(self._proof.word, proven=True)
        likeliest = max(self._position.kinds, key=lambda board: board.chances[0])
        if likeliest.chances[0] >= _OBVIOUS_CHANCE and self._position.spare_turns != 0:
            return Choice(likeliest.words[0], proven=False)
        return Choice(min(self.pick_finalists(_FINALISTS), key=self._full_cost), proven=False)

    def rank(self, top: int) -> list[str]:
        """Return the chosen guess, followed by the next best ones in order."""
        first = self.choice.word
        rivals = [word for word in self.pick_finalists(top) if word != first] if top > 1 else []
        return [first, *sorted(rivals, key=self._full_cost)][:top]

    def outlook(self, word: str) -> Outlook:
        """Return the expected guesses and chance of a loss for any word, shortlisted or not."""
        _, waste, loss_chance = self._price(word)
        return Outlook(word, len(self._position.boards) + waste, float(loss_chance))

    def pick_finalists(self, count: int) -> list[str]:
        """Return the guesses that do best in a rough simulation, with the best first.

        Up to `count` guesses are returned, or up to `_FINALISTS` if that is more.
        """
        length = max(self._effort.shortlist, count)
        if length not in self._shortlists:
            rough = self._deal_matches(self._effort.matches * _ROUGH_SHARE)
            words = self._planner.shortlister.shortlist(self._position, length, self._effort.sample)
            self._shortlists[length] = sorted(words, key=lambda word: self._cost(rough.price(word)))
        return self._shortlists[length][: max(count, _FINALISTS)]

    def _price(self, word: str) -> Price:
        if word not in self._prices:
            self._prices[word] = self._price_by_endgame(word) or self._lookahead.price(word)
        return self._prices[word]

    def _price_by_endgame(self, word: str) -> Price | None:
        """Find a guess's expected wasted turns and chance of a loss with the `Endgame` search.

        The search runs only if it has already proved which guess is best, or if few turns are left
        to spare, since the quicker simulation misses traps such as BATCH, CATCH and HATCH. Return
        None if it does not run, or exceeds its limit on work.
        """
        if self._proof or self._position.is_near_loss:
            with suppress(OutOfWork):
                budget = endgame.PROOF_LIMIT if self._proof else endgame.NARROW_LIMIT
                return self._start_endgame(budget).price(word)
        return None

    @cached_property
    def _proof(self) -> Price | None:
        with suppress(OutOfWork):
            return self._start_endgame(endgame.PROOF_LIMIT).find_best()
        return None

    @cached_property
    def _lookahead(self) -> Lookahead:
        return self._deal_matches(self._effort.matches)

    def _deal_matches(self, matches: float) -> Lookahead:
        count = ceil(matches / sqrt(len(self._position.boards)))
        return Lookahead(self._position, self._planner.formula, count)

    def _start_endgame(self, budget: endgame.EndgameLimit) -> endgame.Endgame:
        planner = self._planner
        return endgame.Endgame(self._position, planner.guesses, planner.loss_charge, budget)

    def _full_cost(self, word: str) -> float:
        return self._cost(self._price(word))

    def _cost(self, price: Price) -> float:
        return round(price.cost(self._planner.loss_charge), 9)


_shared_planner = lru_cache(1)(Planner)


def _start_search(task: Task, effort: SearchSize = MOVE_SIZE) -> BoardsSearch:
    match = task.match
    objective = task.objective
    planner = _shared_planner(objective.guesses(match.vocabulary), objective.loss_charge)
    boards = [match.boards[index].candidates for index in match.open_boards]
    return planner.search(OpenBoards(boards, match.turns_left), effort)


def _make_suggestion(match: Match, outlook: Outlook) -> Suggestion:
    """Build the `Suggestion` for a guess on several boards.

    Its `win_chance` is the chance of solving at least one board. The guess splits each unsolved
    board's possible answers into groups by clue, and `groups` and `largest_group` cover them all.
    """
    word, guesses, loss_chance = outlook
    boards = [match.boards[index] for index in match.open_boards]
    chance = min(sum(board.candidates.get(word, 0) for board in boards), 1.0)
    groups = (board.split_by(word) for board in boards)
    sizes = [len(group) for split in groups for group in split.values()]
    return Suggestion(word, guesses, chance, len(sizes), max(sizes), loss_chance)
