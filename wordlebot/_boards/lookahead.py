"""Prices a guess by the value of what it leaves, corrected by playing out the easy answers.

The value knows only sizes. It cannot see whether the answer that a guess gives away will in turn
give away the next, so that chain is played out on dealt matches, all of them at once.
"""

import numpy as np

from wordlebot._boards.position import Position, Price
from wordlebot._boards.value import Value, grouped, starts_of
from wordlebot._search.patterns import Floats, Ints, all_green, encode, score_all

EASY = 0.75  # a word this likely is played without thought
_LIGHTEST_RIVAL = 1 / 20  # of the answer's chance; a lighter word would never be played before it
_WORDS_PER_MATCH = 300  # on average; with more, the later matches go unplayed
_FEWEST_MATCHES = 50  # the correction from fewer is mostly noise, so it counts for less


class Lookahead:
    """Every guess meets the same matches, so that luck cancels when two are compared."""

    def __init__(self, position: Position, value: Value, matches: int) -> None:
        self._position, self._value = position, value
        self._answers = position.deal(matches)
        self._prices: dict[str, Price] = {}
        self._win = all_green(len(position.letters))
        firsts = starts_of(position.kind_of_word)
        # For each candidate, the number of the first word on its board that is too light a rival.
        self._reach = np.concatenate(
            [
                first + np.searchsorted(-kind.chances, -kind.chances * _LIGHTEST_RIVAL)
                for first, kind in zip(firsts, position.kinds, strict=True)
            ]
        )

    def price(self, guess: str) -> Price:
        if guess not in self._prices:
            self._prices[guess] = self._price(guess)
        return self._prices[guess]

    def _price(self, guess: str) -> Price:
        position, value = self._position, self._value
        clues = score_all(encode([guess]), position.letters)
        labels = position.kind_of_word * (self._win + 1) + clues
        order = labels.argsort(kind="stable")
        groups = grouped(labels[order], position.chances[order])
        leaders = order[groups.starts]
        solved = clues[leaders] == self._win
        factors = value.factors(groups.sizes, solved)
        kinds = starts_of(position.kind_of_word[leaders])
        means = np.add.reduceat(factors * groups.chances[:, None], kinds)
        expected = value.waste(means[position.kind_of_board].prod(axis=0))

        group_of = np.empty_like(order)
        group_of[order] = np.repeat(np.arange(len(leaders)), groups.lengths)
        keys = group_of[order] * len(order) + order
        ends = keys.searchsorted(group_of * len(order) + self._reach)
        dealt = group_of[self._answers]
        waste = value.waste(factors.take(dealt.T, axis=0).prod(axis=0))
        easy = ~solved & (position.chances[leaders] >= EASY * groups.chances)
        starts = groups.starts[dealt]
        lengths = (ends[self._answers] - starts) * ~solved[dealt]
        lengths *= easy[dealt].any(axis=1, keepdims=True)
        affordable = lengths.sum(axis=1).cumsum() <= _WORDS_PER_MATCH * len(dealt)
        lengths[~affordable] = 0

        misses, later = self._play_out(order[_ranges(starts.ravel(), lengths.ravel())], lengths)
        later = np.where(lengths.any(axis=1), later, waste)
        correction = (misses + later - waste).sum() / max(affordable.sum(), _FEWEST_MATCHES)
        hit = min(1, position.hits[guess])
        spare = position.spare - misses - ~solved[dealt].any(axis=1)
        loss_chance = value.loss_chance(later, spare).mean()
        return Price(guess, 1 - hit + max(0, float(expected + correction)), float(loss_chance))

    def _play_out(self, words: Ints, lengths: Ints) -> tuple[Ints, Floats]:
        """Play easy words while there are any: each match's misses, and the waste still to come.

        `words` holds the candidates of every board of every match, and `lengths` how many each has.
        """
        letters, chances = self._position.letters, self._position.chances
        count, width = lengths.shape
        boards = np.repeat(np.arange(lengths.size), lengths.ravel())
        misses, later = np.zeros(count, int), np.zeros(count)
        while len(words):
            groups = grouped(boards, chances[words])
            leaders, matches = words[groups.starts], boards[groups.starts] // width
            firsts = starts_of(matches)
            shares = chances[leaders] / groups.chances
            best = np.zeros(count)
            best[matches[firsts]] = np.maximum.reduceat(shares, firsts)
            guesses = np.zeros(count, int)
            chosen = shares == best[matches]
            guesses[matches[chosen]] = leaders[chosen]

            stuck = best[matches] < EASY
            if stuck.any():
                firsts = starts_of(matches[stuck])
                products = np.multiply.reduceat(self._value.factors(groups.sizes[stuck]), firsts)
                later[matches[stuck][firsts]] = self._value.waste(products)
            going = (best >= EASY) & (np.bincount(matches, groups.lengths > 1, count) > 0)

            played = np.repeat(guesses[matches], groups.lengths)
            clues = score_all(letters.take(played, axis=1), letters.take(words, axis=1))
            given = clues[words == self._answers.take(boards)]
            solved = given == self._win
            misses += going & (np.bincount(matches[solved], minlength=count) == 0)
            kept = clues == np.repeat(given, groups.lengths)
            kept &= np.repeat(going[matches] & ~solved, groups.lengths)
            words, boards = words.compress(kept), boards.compress(kept)
        return misses, later


def _ranges(starts: Ints, lengths: Ints) -> Ints:
    """One range after another: starts 3 and 7 with lengths 2 and 3 give 3 4 7 8 9."""
    return np.repeat(starts - lengths.cumsum() + lengths, lengths) + np.arange(lengths.sum())
