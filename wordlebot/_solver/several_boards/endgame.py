"""An exact search, for positions so small that every combination of answers can be listed.

Such a combination, with one answer for each open board, is called a *deal*.
"""

from collections import defaultdict
from collections.abc import Iterator
from itertools import islice, product
from math import inf, prod
from typing import NamedTuple

import numpy as np

from wordlebot._game.clues import clue_for
from wordlebot._solver.scoring import encode, score_all
from wordlebot._solver.several_boards.position import GuessList, OpenBoards, Price
from wordlebot._solver.strategy import OutOfWork

_CLUES_PER_WORK = 100  # how many clues numpy computes in one unit of work, about a microsecond
_COMPARISONS_PER_CLUE = 50  # this many comparisons take as long as computing one clue
# With at most this many combinations of answers, the search tries possible answers first. That
# takes less time than looking for a good guess among the other words.
_FEW_DEALS = 20
_TIE = 1e-9  # costs this close differ only by rounding

Deal = tuple[str, ...]  # one possible combination of answers, with one for each unsolved board
Deals = dict[Deal, float]  # each combination of answers, with its relative chance


class EndgameLimit(NamedTuple):
    """Limits on the size of an `Endgame` search, which keep it quick."""

    deals: int
    candidates: int | None  # how many candidates to try in each position, or None for all
    probes: int | None  # how many non-candidates to try in each position, or None for all
    work: int  # the most work to do, in units of about a microsecond


# This search tries every guess, to prove which is best. It is attempted at nearly every move, so it
# must give up quickly.
PROOF_LIMIT = EndgameLimit(deals=150, candidates=None, probes=None, work=20_000)
# This search tries only a few guesses in each position, and is used when a loss is near. It runs
# once for each guess that the bot is considering, and must take under a second in total.
NARROW_LIMIT = EndgameLimit(deals=2_000, candidates=6, probes=2, work=60_000)


class Endgame:
    """A branch-and-bound search over every combination of answers that the boards may have.

    Each instance has its own cache, so its result never depends on which searches ran before it.
    """

    def __init__(
        self, position: OpenBoards, guesses: GuessList, loss_charge: float, limit: EndgameLimit
    ) -> None:
        self._position = position
        self._guesses = guesses
        self._loss_charge = loss_charge
        self._deals = _list_deals(position, limit.deals)
        self._limit = limit
        self._places = {word: place for place, word in enumerate(position.hit_chances)}
        self._solved: dict[tuple[tuple[Deal, ...], int], Price] = {}
        self._work = 0.0

    def find_best(self) -> Price:
        return self._find_best(self._deals, self._position.spare_turns)

    def price(self, word: str) -> Price:
        return self._price(self._deals, self._position.spare_turns, word, inf)

    def _find_best(self, deals: Deals, spare: int) -> Price:
        if len(deals) == 1:
            return Price(next(iter(deals))[0], 0, spare < 0)
        key = tuple(deals), spare
        if key not in self._solved:
            self._solved[key] = self._search(deals, spare)
        return self._solved[key]

    def _search(self, deals: Deals, spare: int) -> Price:
        best = Price("", inf, 0)
        candidates = self._rank_candidates(deals)
        word, least_miss = candidates[0]
        # A word that is certain to be an answer has to be played at some point. Playing it now is
        # best, since its clues then help the other boards soonest.
        if least_miss == 0:
            return self._price(deals, spare, word, inf)
        probes = islice(self._rank_probes(deals), self._limit.probes)
        # With one turn to spare and many possible answers, the best guess is likely to be a probe,
        # which is a word played only for its clues. So one probe is tried before the candidates.
        if spare == 1 and len(deals) > _FEW_DEALS:
            for word in islice(probes, 1):
                best = self._pick_better(best, word, deals, spare)
        for word, miss in candidates[: self._limit.candidates]:
            if self._may_beat(best, miss, spare):
                best = self._pick_better(best, word, deals, spare)
        while self._may_beat(best, 1, spare) and (probe := next(probes, None)):
            best = self._pick_better(best, probe, deals, spare)
        return best

    def _may_beat(self, best: Price, miss: float, spare: int) -> bool:
        return _best_case(miss, spare).cost(self._loss_charge) < best.cost(self._loss_charge) - _TIE

    def _pick_better(self, best: Price, word: str, deals: Deals, spare: int) -> Price:
        ceiling = best.cost(self._loss_charge) - _TIE
        price = self._price(deals, spare, word, ceiling)
        return price if price.cost(self._loss_charge) < ceiling else best

    def _price(self, deals: Deals, spare: int, word: str, ceiling: float) -> Price:
        """Return the expected misses and the chance of a loss, if `word` is played next.

        A miss is a guess that solves no board. Once the cost reaches `ceiling`, the search stops
        and the result is only a lower bound.
        """
        total = sum(deals.values())
        branches = [
            (sum(rest.values()) / total, rest, missed) for rest, missed in self._split(deals, word)
        ]
        floors = [self._floor(rest, spare - missed) for _, rest, missed in branches]
        waste = loss_chance = 0.0
        for (chance, _, missed), floor in zip(branches, floors, strict=True):
            waste += chance * (missed + floor.waste)
            loss_chance += chance * floor.loss_chance
        for (chance, rest, missed), floor in zip(branches, floors, strict=True):
            if len(rest) > 1 and waste + self._loss_charge * loss_chance < ceiling:
                later = self._find_best(rest, spare - missed)
                waste += chance * (later.waste - floor.waste)
                loss_chance += chance * (later.loss_chance - floor.loss_chance)
        return Price(word, waste, loss_chance)

    def _split(self, deals: Deals, word: str) -> Iterator[tuple[Deals, bool]]:
        """Group the possible combinations of answers by the clues that they would give `word`.

        Yield each group, the largest first, with a flag that is True if `word` solved no board. A
        board that `word` solves is removed from the combinations.
        """
        answers = {answer for deal in deals for answer in deal}
        self._spend(len(deals) + 2 * len(answers))
        clues = {answer: clue_for(word, answer) for answer in answers}
        outcomes = defaultdict[tuple[str, ...], list[Deal]](list)
        for deal in deals:
            outcomes[tuple(map(clues.__getitem__, deal))].append(deal)
        for alike in sorted(outcomes.values(), key=len, reverse=True):
            yield {_remove_word(word, deal): deals[deal] for deal in alike}, word not in alike[0]

    def _floor(self, deals: Deals, spare: int) -> Price:
        """Return a lower bound on the cost.

        The next guess may fail to solve a board, but every later guess is assumed to solve one.
        """
        self._spend(2)
        return _best_case(self._rank_candidates(deals)[0][1] if len(deals) > 1 else 0, spare)

    def _rank_candidates(self, deals: Deals) -> list[tuple[str, float]]:
        """List the candidates that the bot may propose, each with its chance of solving no board.

        The candidate with the lowest such chance comes first.
        """
        self._spend(10 + len(deals))
        hits = defaultdict[str, float](float)
        total = sum(deals.values())
        for deal, weight in deals.items():
            for word in deal:
                hits[word] += weight
        likeliest = {min(board, key=self._places.__getitem__) for board in zip(*deals, strict=True)}
        words = [word for word in hits if word in self._guesses.numbers or word in likeliest]
        misses = [(word, round(1 - hits[word] / total, 12)) for word in words]
        return sorted(misses, key=lambda option: option[1])

    def _rank_probes(self, deals: Deals) -> Iterator[str]:
        """Yield guesses that split the candidates into groups by clue, with the most groups first.

        If several guesses split every board's candidates into the same groups, only one is yielded.
        """
        boards = [list(dict.fromkeys(board)) for board in zip(*deals, strict=True)]
        letters = self._guesses.letters
        # Charge the work below to the budget. For each guess, it computes one clue per candidate,
        # and compares the clues of the candidates on each board.
        cells = sum(len(board) + len(board) ** 2 / _COMPARISONS_PER_CLUE for board in boards)
        self._spend(cells * letters.shape[1] / _CLUES_PER_WORK)
        labels = []
        groups = np.zeros(letters.shape[1], np.int16)
        for board in boards:
            clues = score_all(letters[:, None, :], encode(board)[:, :, None])
            for place in range(1, len(board)):
                # For each guess, label this candidate with the index (from 1) of the last earlier
                # candidate that gives the same clue, or 0 if none does. Two guesses then have equal
                # labels if they split the candidates into the same groups.
                earlier = np.arange(1, place + 1, dtype=np.uint16)[:, None]
                labels.append(((clues[:place] == clues[place]) * earlier).max(axis=0))
                groups += labels[-1] == 0
        splits = np.array(labels)
        seen = set[bytes]()
        for number in np.argsort(-groups, kind="stable")[: np.count_nonzero(groups)]:
            self._spend(1)
            if (split := splits[:, number].tobytes()) not in seen:
                seen.add(split)
                yield self._guesses.words[number]

    def _spend(self, work: float) -> None:
        self._work += work
        if self._work > self._limit.work:
            raise OutOfWork


def _best_case(miss: float, spare: int) -> Price:
    """Return the best possible result of a guess whose chance of solving no board is `miss`.

    In the best case, every later guess solves a board.
    """
    return Price("", miss, 1 if spare < 0 else miss * (spare == 0))


def _list_deals(position: OpenBoards, most: int) -> Deals:
    """Return every combination of different answers for the boards, with its relative chance.

    `OutOfWork` is raised if there may be more than `most` combinations, or if there are none.
    """
    if prod(len(board.words) for board in position.boards) > most:
        raise OutOfWork
    answers = product(*(board.words for board in position.boards))
    chances: list[list[float]] = [board.chances.tolist() for board in position.boards]
    weights = (prod(each) for each in product(*chances))
    deals = {d: weight for d, weight in zip(answers, weights, strict=True) if len(set(d)) == len(d)}
    # A mistyped clue can leave two boards with the same single candidate.
    if not deals:
        raise OutOfWork
    return deals


def _remove_word(word: str, deal: Deal) -> Deal:
    return tuple(answer for answer in deal if answer != word) if word in deal else deal
