"""An exact search, for positions where every way to deal the answers can be listed."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import islice, product
from math import inf, prod
from typing import NamedTuple

import numpy as np

from wordlebot._boards.position import Guesses, Position, Price
from wordlebot._rules.clues import clue_for
from wordlebot._search.patterns import encode, score_all

_CLUES_PER_WORK = 100  # when arrays do the scoring
_TIE = 1e-9  # costs this close differ only by rounding

Deal = tuple[str, ...]  # an answer for each open board
Deals = dict[Deal, float]  # with their weights


class Limit(NamedTuple):
    """How far a search may go."""

    deals: int
    candidates: int | None  # tried in each position
    probes: int | None  # likewise; a probe is a guess that cannot be an answer
    work: int  # a unit is about a microsecond


PROOF = Limit(deals=150, candidates=None, probes=None, work=20_000)
NARROW = Limit(deals=2_000, candidates=6, probes=2, work=80_000)


class OutOfReach(Exception):
    """The position needs more work than the budget allows."""


class Endgame:
    """One branch-and-bound search. It shares nothing, so no proof depends on an earlier one."""

    def __init__(
        self, position: Position, guesses: Guesses, loss_charge: float, limit: Limit
    ) -> None:
        self._position, self._guesses, self._loss_charge = position, guesses, loss_charge
        self._deals = _deals(position, limit.deals)
        self._limit = limit
        self._places = {word: place for place, word in enumerate(position.hits)}
        self._solved: dict[tuple[tuple[Deal, ...], int], Price] = {}
        self._work = 0.0

    def best(self) -> Price:
        return self._best(self._deals, self._position.spare)

    def price(self, word: str) -> Price:
        return self._price(self._deals, self._position.spare, word, inf)

    def _best(self, deals: Deals, spare: int) -> Price:
        if len(deals) == 1:
            return Price(next(iter(deals))[0], 0, spare < 0)
        key = tuple(deals), spare
        if key not in self._solved:
            best = Price("", inf, 0)
            candidates = self._candidates(deals)
            for word, miss in candidates[: self._limit.candidates]:
                if self._may_beat(best, miss, spare):
                    best = self._challenge(best, word, deals, spare)
            # A certain answer has to be played some time, and tells the most if played now.
            if candidates[0][1] > 0 and self._may_beat(best, 1, spare):
                for word in islice(self._probes(deals), self._limit.probes):
                    best = self._challenge(best, word, deals, spare)
                    if not self._may_beat(best, 1, spare):
                        break
            self._solved[key] = best
        return self._solved[key]

    def _may_beat(self, best: Price, miss: float, spare: int) -> bool:
        """Whether a guess with this chance to miss would be better if no later guess missed."""
        floor = Price("", miss, 1 if spare < 0 else miss * (spare == 0))
        return floor.cost(self._loss_charge) < best.cost(self._loss_charge) - _TIE

    def _challenge(self, best: Price, word: str, deals: Deals, spare: int) -> Price:
        ceiling = best.cost(self._loss_charge) - _TIE
        price = self._price(deals, spare, word, ceiling)
        return price if price.cost(self._loss_charge) < ceiling else best

    def _price(self, deals: Deals, spare: int, word: str, ceiling: float) -> Price:
        """The price of a word, or as much of it as reaches the ceiling."""
        answers = {answer for deal in deals for answer in deal}
        self._spend(len(deals) + 2 * len(answers))
        clues = {answer: clue_for(word, answer) for answer in answers}
        outcomes = defaultdict[tuple[str, ...], list[Deal]](list)
        for deal in deals:
            outcomes[tuple(map(clues.__getitem__, deal))].append(deal)
        total, waste, loss_chance = sum(deals.values()), 0.0, 0.0
        branches = []
        for alike in sorted(outcomes.values(), key=len, reverse=True):
            rest = {_without(word, deal): deals[deal] for deal in alike}
            chance, missed = sum(rest.values()) / total, word not in alike[0]
            waste += chance * missed
            branches.append((chance, rest, spare - missed))
        for chance, rest, left in branches:
            if waste + self._loss_charge * loss_chance >= ceiling:
                break
            later = Price(word, 0, left < 0) if () in rest else self._best(rest, left)
            waste += chance * later.waste
            loss_chance += chance * later.loss_chance
        return Price(word, waste, loss_chance)

    def _candidates(self, deals: Deals) -> list[tuple[str, float]]:
        """The answers that may be played and their chances to miss, or just a certain one."""
        self._spend(10 + len(deals))
        hits, total = defaultdict[str, float](float), sum(deals.values())
        for deal, weight in deals.items():
            for word in deal:
                hits[word] += weight
        favourites = {
            min(board, key=self._places.__getitem__) for board in zip(*deals, strict=True)
        }
        words = [word for word in hits if word in self._guesses.numbers or word in favourites]
        misses = [(word, round(1 - hits[word] / total, 12)) for word in words]
        misses.sort(key=lambda option: option[1])
        return misses if misses[0][1] > 0 else misses[:1]

    def _probes(self, deals: Deals) -> Iterator[str]:
        """One listed word for each way to split the boards, from those that make most groups."""
        boards = [list(dict.fromkeys(board)) for board in zip(*deals, strict=True)]
        letters = self._guesses.letters
        self._spend(sum(map(len, boards)) * letters.shape[1] / _CLUES_PER_WORK)
        labels, groups = [], np.zeros(letters.shape[1], np.uint8)
        for board in boards:
            clues = score_all(letters[:, None, :], encode(board)[:, :, None])
            for place in range(1, len(board)):
                # Each word is labelled by the last word before it that gets the same clue.
                earlier = np.arange(1, place + 1, dtype=np.uint8)[:, None]
                labels.append(((clues[:place] == clues[place]) * earlier).max(axis=0))
                groups += labels[-1] == 0
        splits, seen = np.array(labels), set()
        for number in np.argsort(~groups, kind="stable")[: np.count_nonzero(groups)]:
            self._spend(1)
            if (split := splits[:, number].tobytes()) not in seen:
                seen.add(split)
                yield self._guesses.words[number]

    def _spend(self, work: float) -> None:
        self._work += work
        if self._work > self._limit.work:
            raise OutOfReach


def _deals(position: Position, most: int) -> Deals:
    """Every way to give each board an answer of its own."""
    if prod(len(board.words) for board in position.boards) > most:
        raise OutOfReach
    answers = product(*(board.words for board in position.boards))
    weights = map(prod, product(*(board.chances.tolist() for board in position.boards)))
    deals = {d: weight for d, weight in zip(answers, weights, strict=True) if len(set(d)) == len(d)}
    if not deals:  # a mistyped clue has left two boards with only one word between them
        raise OutOfReach
    return deals


def _without(word: str, deal: Deal) -> Deal:
    return tuple(answer for answer in deal if answer != word) if word in deal else deal
