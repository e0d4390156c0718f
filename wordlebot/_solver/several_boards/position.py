"""The unsolved boards of a match, held in numpy arrays for the search."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np

from wordlebot._arrays import Floats, Ints
from wordlebot._solver.scoring import encode

# Every chance is raised to at least this, so that a product of a few never underflows to zero.
_LEAST_CHANCE = 1e-30
# A loss counts as near when the player can afford at most this many guesses that solve no board.
# With more turns to spare, the risk of a loss seldom changes the best guess.
_NEAR_LOSS = 2
# If a simulated match has the same answer on two boards, one is redrawn up to this many times. A
# duplicate that is still there afterwards does little harm to the estimate.
_REDRAWS = 10


class Price(NamedTuple):
    """A guess, with its expected number of wasted turns and its chance of losing the match."""

    word: str
    waste: float  # the mean number of guesses that solve no board, counting this one
    loss_chance: float

    def cost(self, loss_charge: float) -> float:
        return self.waste + loss_charge * self.loss_chance


class GuessList:
    """The words that the bot may propose at any time, numbered with the most familiar first."""

    def __init__(self, words: Sequence[str]) -> None:
        self.words = words
        self.letters = encode(words)
        self.numbers = {word: number for number, word in enumerate(words)}


class Board(NamedTuple):
    """The candidates of one board, likeliest first."""

    words: tuple[str, ...]
    chances: Floats


class OpenBoards:
    """The unsolved boards of a match.

    Each item of `boards` maps one board's candidates to their chances, with the likeliest first.

    Boards with the same candidates and chances are said to be of one *kind*, and each kind is
    analysed only once. The candidates of all the kinds are joined into one list, and a word is
    known by its index in that list.
    """

    def __init__(self, boards: Sequence[Mapping[str, float]], turns_left: int) -> None:
        self.given_boards = boards
        self.turns_left = turns_left
        firsts, self.kind_of_board = np.unique(list(map(boards.index, boards)), return_inverse=True)
        self.kinds = [_make_board(boards[first]) for first in firsts]
        self.boards = [self.kinds[kind] for kind in self.kind_of_board]
        self.copies = np.bincount(self.kind_of_board)
        # This many guesses can fail to solve a board without the match being lost.
        self.spare_turns = turns_left - len(boards)

    @cached_property
    def letters(self) -> Ints:
        return np.hstack([encode(kind.words) for kind in self.kinds])

    @cached_property
    def chances(self) -> Floats:
        return np.concatenate([kind.chances for kind in self.kinds])

    @cached_property
    def kind_of_word(self) -> Ints:
        return np.repeat(np.arange(len(self.kinds)), [len(kind.words) for kind in self.kinds])

    @cached_property
    def hit_chances(self) -> Counter[str]:
        """For each candidate, the chance that playing it solves some board.

        For n identical boards, this is n times the word's chance on one of them. That is exact only
        if the candidates are equally likely.
        """
        hits = Counter[str]()
        for kind, copies in zip(self.kinds, self.copies, strict=True):
            chances = np.minimum(1, kind.chances * copies).tolist()
            hits.update(dict(zip(kind.words, chances, strict=True)))
        return hits

    @property
    def is_near_loss(self) -> bool:
        """True if the match can still be won, but has few or no turns to spare."""
        return 0 <= self.spare_turns <= _NEAR_LOSS

    @property
    def likeliest_words(self) -> list[str]:
        """The likeliest candidate of each board. Identical boards are counted only once."""
        return [kind.words[0] for kind in self.kinds]

    def find_certain_answer(self) -> str | None:
        """Find a word that is certain to be the answer of some board, or return None.

        A word is certain if it is a board's only candidate. It is also certain if, say, two boards
        have the same two candidates, since no two boards have the same answer.
        """
        pairs = zip(self.kinds, self.copies, strict=True)
        return next((kind.words[0] for kind, copies in pairs if len(kind.words) <= copies), None)

    def deal(self, count: int) -> Ints:
        """Return a row of answers for each of `count` simulated matches.

        The sample is stratified, so each word comes up in proportion to its chance. It is the same
        on every run.
        """
        random = np.random.default_rng(0)
        evenly = np.tile((np.arange(count) + 0.5) / count, (len(self.boards), 1)).T
        quantiles = random.permuted(evenly, axis=0)
        # `self.chances` concatenates one probability distribution for each distinct board. So the
        # k-th distribution spans k to k + 1 in the cumulative sum.
        cumulative = self.chances.cumsum()[:-1]
        answers = cumulative.searchsorted(quantiles + self.kind_of_board)
        for board, kind in enumerate(self.kind_of_board):
            for _ in range(_REDRAWS):
                clashes = (answers[:, :board] == answers[:, [board]]).any(axis=1)
                if not clashes.any():
                    break
                answers[clashes, board] = cumulative.searchsorted(
                    kind + random.random(clashes.sum())
                )
        return np.asarray(answers)


def _make_board(weights: Mapping[str, float]) -> Board:
    chances = np.fromiter(weights.values(), float, len(weights))
    return Board(tuple(weights), np.maximum(chances / chances.sum(), _LEAST_CHANCE))
