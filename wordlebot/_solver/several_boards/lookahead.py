"""Rates a guess with `WasteFormula`, and corrects the result by simulating the next few moves.

The formula knows only how many candidates each board has. It cannot see chains, in which a guess
reveals one board's answer, and playing that answer reveals another's. So such chains are simulated,
all at once, on many *matches*: multi-board games, here with randomly drawn answers.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from wordlebot._arrays import Floats, Ints, join_ranges
from wordlebot._solver.scoring import all_green, encode, score_all
from wordlebot._solver.several_boards.formula import (
    Groups,
    WasteFormula,
    count_rivals,
    find_groups,
    group_starts,
)
from wordlebot._solver.several_boards.position import OpenBoards, Price

# A word with at least this chance of being a board's answer is called easy. The simulation plays
# such a word without searching.
EASY_CHANCE = 0.75
# To limit memory, each match adds this many candidate words to a common budget. Once the budget is
# spent, the remaining matches are not simulated.
_WORDS_PER_MATCH = 300
# If fewer matches than this are simulated, their correction to the formula's estimate is mostly
# noise, so the correction is scaled down.
_FEWEST_MATCHES = 50


class _Split(NamedTuple):
    """Each board's candidates, grouped by their clue for one guess.

    Boards with the same candidates and chances are stored only once.
    """

    words: Ints  # the candidates, sorted by group, with the likeliest first within each group
    groups: Groups
    group_of: Ints  # the number of each candidate's group
    solved: NDArray[np.bool_]  # whether the guess solves the board, for each group


class Lookahead:
    """Rates guesses by simulating multi-board games with randomly drawn answers.

    Every guess is tried on the same answers, so that luck cancels out when guesses are compared.
    """

    def __init__(self, position: OpenBoards, formula: WasteFormula, matches: int) -> None:
        self._position = position
        self._formula = formula
        self._answers = position.deal(matches)
        self._win = all_green(len(position.letters))
        # To save time, a simulated board leaves out words that are far less likely than its answer.
        # For each possible answer, find the index of the first word to leave out.
        firsts = group_starts(position.kind_of_word)
        self._first_too_light = np.concatenate(
            [
                first + count_rivals(kind.chances)
                for first, kind in zip(firsts, position.kinds, strict=True)
            ]
        )

    def price(self, guess: str) -> Price:
        position = self._position
        formula = self._formula
        split = self._split(guess)
        factors = formula.factors(split.groups.sizes, split.solved)
        kinds = group_starts(position.kind_of_word[split.words[split.groups.starts]])
        means = np.add.reduceat(factors * split.groups.chances[:, None], kinds)
        expected = formula.waste(means[position.kind_of_board].prod(axis=0))

        dealt = split.group_of[self._answers]
        by_size = formula.waste(factors.take(dealt.T, axis=0).prod(axis=0))
        lengths = self._count_words_to_play(split)
        affordable = lengths.sum(axis=1).cumsum() <= _WORDS_PER_MATCH * len(dealt)
        lengths[~affordable] = 0
        words = split.words[join_ranges(split.groups.starts[dealt].ravel(), lengths.ravel())]
        misses, later = self._play_out(words, lengths)
        later = np.where(lengths.any(axis=1), later, by_size)
        correction = (misses + later - by_size).sum() / max(affordable.sum(), _FEWEST_MATCHES)

        miss = max(0, 1 - position.hit_chances[guess])
        spare = position.spare_turns - misses - ~split.solved[dealt].any(axis=1)
        loss_chance = float(formula.loss_chance(later, spare).mean())
        return Price(guess, miss + max(0, float(expected + correction)), loss_chance)

    def _split(self, guess: str) -> _Split:
        clues = score_all(encode([guess]), self._position.letters)
        labels = self._position.kind_of_word * (self._win + 1) + clues
        words = labels.argsort(kind="stable")
        groups = find_groups(labels[words], self._position.chances[words])
        group_of = np.empty_like(words)
        group_of[words] = np.repeat(np.arange(len(groups.starts)), groups.lengths)
        return _Split(words, groups, group_of, clues[words[groups.starts]] == self._win)

    def _count_words_to_play(self, split: _Split) -> Ints:
        """Count the possible answers to keep on each board, in each match that is simulated.

        `split` holds the words that a guess would leave on those boards. A match is played out only
        if some unsolved board then has a word with a chance of at least `EASY_CHANCE`. In any other
        match, every board's count is 0.
        """
        words, groups, group_of, solved = split
        keys = group_of[words] * len(words) + words
        ends = keys.searchsorted(group_of * len(words) + self._first_too_light)
        top_chances = self._position.chances[words[groups.starts]]
        easy = ~solved & (top_chances >= EASY_CHANCE * groups.chances)
        dealt = group_of[self._answers]
        playable = ~solved[dealt] & easy[dealt].any(axis=1, keepdims=True)
        return np.where(playable, ends[self._answers] - groups.starts[dealt], 0)

    def _play_out(self, words: Ints, lengths: Ints) -> tuple[Ints, Floats]:
        """Simulate each match by playing easy words until none is left.

        A word is easy if its chance of being a board's answer is at least `EASY_CHANCE`. `words`
        concatenates the candidates of every board of every match, and `lengths` says how many
        belong to each board.

        Return two arrays with an entry for each match: the number of guesses played that solved no
        board, and an estimate of how many more such guesses will be needed.
        """
        letters = self._position.letters
        chances = self._position.chances
        count, width = lengths.shape
        boards = np.repeat(np.arange(lengths.size), lengths.ravel())
        misses = np.zeros(count, int)
        later = np.zeros(count)
        while len(words):
            groups = find_groups(boards, chances[words])
            leaders = words[groups.starts]
            matches = boards[groups.starts] // width
            shares = chances[leaders] / groups.chances
            guesses, best = _find_likeliest(leaders, shares, matches, count)
            if (stuck := best[matches] < EASY_CHANCE).any():
                firsts = group_starts(matches[stuck])
                products = np.multiply.reduceat(self._formula.factors(groups.sizes[stuck]), firsts)
                later[matches[stuck][firsts]] = self._formula.waste(products)
            unknown = np.bincount(matches[groups.lengths > 1], minlength=count)
            going = (best >= EASY_CHANCE) & (unknown > 0)

            played = np.repeat(guesses[matches], groups.lengths)
            clues = score_all(letters.take(played, axis=1), letters.take(words, axis=1))
            given = clues[words == self._answers.take(boards)]
            solved = given == self._win
            misses += going & (np.bincount(matches[solved], minlength=count) == 0)
            kept = clues == np.repeat(given, groups.lengths)
            kept &= np.repeat(going[matches] & ~solved, groups.lengths)
            words, boards = words.compress(kept), boards.compress(kept)
        return misses, later


def _find_likeliest(words: Ints, chances: Floats, matches: Ints, count: int) -> tuple[Ints, Floats]:
    """Return the likeliest word in each of `count` simulated games, and that word's chance.

    `words[i]` belongs to game number `matches[i]`.
    """
    guesses = np.zeros(count, int)
    best = np.zeros(count)
    np.maximum.at(best, matches, chances)
    is_best = chances == best[matches]
    guesses[matches[is_best]] = words[is_best]
    return guesses, best
