"""The open boards as the search sees them: numbered words in arrays."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np

from wordlebot._arrays import Floats, Ints
from wordlebot._solver.scoring import encode

_LEAST_CHANCE = 1e-30  # so that the product of a few chances is never rounded to zero
_NEAR_LOSS = 2  # with more spare turns than this, the risk of a loss seldom changes the best guess
_REDRAWS = 10  # times to redraw an answer that is on two boards; one that remains does little harm


class Price(NamedTuple):
    """A guess, and the waste and risk that it leads to on average."""

    word: str
    waste: float  # the mean number of guesses that solve no board, counting this one
    loss_chance: float

    def cost(self, loss_charge: float) -> float:
        return self.waste + loss_charge * self.loss_chance


class GuessList:
    """The words that may be proposed as any guess, numbered from the most familiar."""

    def __init__(self, words: Sequence[str]) -> None:
        self.words = words
        self.letters = encode(words)
        self.numbers = {word: number for number, word in enumerate(words)}


class Board(NamedTuple):
    """The candidates of one board, likeliest first."""

    words: tuple[str, ...]
    chances: Floats


class OpenBoards:
    """The open boards of a match. Each is given as its candidates' chances, the likeliest first.

    Boards that have had the same clues are of one *kind*, and each kind is worked on only once. The
    candidates of all the kinds are numbered consecutively.
    """

    def __init__(self, boards: Sequence[Mapping[str, float]], turns_left: int) -> None:
        self.given_boards = boards
        self.turns_left = turns_left
        firsts, self.kind_of_board = np.unique(list(map(boards.index, boards)), return_inverse=True)
        self.kinds = [_make_board(boards[first]) for first in firsts]
        self.boards = [self.kinds[kind] for kind in self.kind_of_board]
        self.copies = np.bincount(self.kind_of_board)
        self.spare_turns = turns_left - len(boards)  # how many guesses may miss without a loss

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
        """The chance that each candidate solves some board.

        It is approximate for several boards of one kind whose words differ in chance.
        """
        hits = Counter[str]()
        for kind, copies in zip(self.kinds, self.copies, strict=True):
            chances = np.minimum(1, kind.chances * copies).tolist()
            hits.update(dict(zip(kind.words, chances, strict=True)))
        return hits

    @property
    def is_near_loss(self) -> bool:
        """True if a loss is near, and can still be avoided."""
        return 0 <= self.spare_turns <= _NEAR_LOSS

    @property
    def likeliest_words(self) -> list[str]:
        """The likeliest candidate of each kind of board."""
        return [kind.words[0] for kind in self.kinds]

    def find_certain_answer(self) -> str | None:
        """Find a word that must be an answer, as its boards have only one word each to share."""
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
        # Each kind's chances add up to one, so in the cumulative sum, kind k lies between k and k +
        # 1.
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
