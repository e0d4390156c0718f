"""Learns which words a group of friends open with, from their share grids of earlier days.

People keep the same opener for months. The answer of each earlier day is known, and only some words
would give the colours of a grid's first row. A word that fits first rows day after day is probably
somebody's opener. The method does not need to know who posted which grid.
"""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache

import numpy as np

from wordlebot._arrays import Floats, Ints, tally
from wordlebot._people.grid_chances import Players
from wordlebot._people.grids import GroupOpener, GroupOpeners
from wordlebot._people.shares import Grid
from wordlebot._solver.scoring import code_of, encode, score_all

# Only the latest _DAYS days are used, and a day's weight halves every _HALF_LIFE days. Days on
# which nobody posted a grid are not counted.
_DAYS, _HALF_LIFE = 90, 30
_MOST_ROWS = 400  # the most grids to use; the latest are kept, and only their first rows matter
# The prior is the distribution of openers among all players. It has the weight of this many grids.
_PRIOR_ROWS = 2.0
# This is subtracted from the number of grids credited to each opener, so that a word that fits a
# grid only by chance drops out.
_DISCOUNT = 0.7
_ROUNDS = 12
_LEAST_SHARE = 0.005
_YESTERDAY_PRIOR = 0.005  # the prior chance that somebody opens with yesterday's answer

# A learnt opener is shown to the player only if it passes three tests. It must explain the first
# rows of at least _ROWS_TO_BE_SURE grids. One of those grids must be from the latest _RECENT_DAYS
# days that have grids. And it must open at least _SHARE_TO_BE_SURE of the friends' games.
_ROWS_TO_BE_SURE = 10
_RECENT_DAYS = 7
_SHARE_TO_BE_SURE = 0.08


def learn_openers(
    grids: Iterable[Grid], answers: Mapping[int, str], puzzle: int, words: tuple[str, ...]
) -> GroupOpeners:
    """Find the words that the friends are likely to open with on `puzzle`.

    Only grids of earlier puzzles are used. `words` are the words that the game accepts, with the
    most familiar first.
    """
    usable = {grid for grid in grids if grid.puzzle < puzzle and grid.puzzle in answers}
    days = sorted({grid.puzzle for grid in usable}, reverse=True)[:_DAYS]
    age_of = {day: age for age, day in enumerate(days)}
    rows = sorted((age_of[grid.puzzle], grid.rows[0]) for grid in usable if grid.puzzle in age_of)
    if not (rows := rows[:_MOST_ROWS]):
        return ()

    # Some people open with the previous day's answer. That habit is treated as one extra word,
    # whose index comes just after the last of `words`.
    letters, prior = _prepare(words)
    row_of = []
    word_of = []
    for age, day in enumerate(days[: rows[-1][0] + 1]):
        yesterday = encode([answers.get(day - 1, "_" * len(letters))])
        clues = score_all(np.hstack([letters, yesterday]), encode([answers[day]]))
        clues = clues if day - 1 in answers else clues[:-1]
        for number, (_, row) in ((n, row) for n, row in enumerate(rows) if row[0] == age):
            word_of.append(np.flatnonzero(clues == code_of(row)))
            row_of.append(np.full(len(word_of[-1]), number))
    ages = np.array([age for age, _ in rows])
    fit = _Mixture(
        np.concatenate(row_of), np.concatenate(word_of), 0.5 ** (ages / _HALF_LIFE), prior
    )

    openers = []
    for index in np.flatnonzero(fit.shares >= _LEAST_SHARE).tolist():
        word = words[index] if index < len(words) else answers.get(puzzle - 1)
        explained = ages[fit.rows_explained_by(index)]
        is_sure = len(explained) >= _ROWS_TO_BE_SURE and explained.min() < _RECENT_DAYS
        share = round(float(fit.shares[index]), 4)
        if word in words:
            is_named = bool(is_sure) and share >= _SHARE_TO_BE_SURE and index < len(words)
            openers.append(GroupOpener(word, share, is_named))
    return tuple(sorted(openers, key=lambda opener: -opener.share))


@lru_cache(1)
def _prepare(words: Sequence[str]) -> tuple[Ints, Floats]:
    """Return the words' encoded letters, and the chance that a typical player opens with each.

    The chances have one extra entry at the end, for opening with the previous day's answer.
    """
    return encode(words), np.append(Players.from_words(words).first, _YESTERDAY_PRIOR)


class _Mixture:
    """Estimates the fraction of games that open with each word, by expectation-maximisation.

    `words` and `rows` are parallel arrays: opener `words[i]` fits the first row of grid `rows[i]`.
    The E-step is leave-one-out: each grid is divided among its possible openers using only the
    other grids, so that no grid is evidence for itself.
    """

    def __init__(self, rows: Ints, words: Ints, weights: Floats, prior: Floats) -> None:
        self._rows = rows
        self._words = words
        general = _PRIOR_ROWS * prior[words]
        self._belief = self._normalize(general)
        for done in range(_ROUNDS + 1):
            claims = weights[rows] * self._belief
            counts = tally(words, claims, len(prior))
            # _DISCOUNT is applied gradually over the rounds. At first each word is credited with
            # only a tiny part of each row, so subtracting all of it would wipe out every word.
            others = counts[words] - claims - _DISCOUNT * (done / _ROUNDS) ** 2
            self._belief = self._normalize(np.maximum(others, 0) + general)
        self.shares = np.maximum(counts - _DISCOUNT, 0) / (weights.sum() + _PRIOR_ROWS)

    def rows_explained_by(self, word: int) -> Ints:
        """Return the indexes of the grids that very likely opened with this word."""
        return np.asarray(self._rows[(self._words == word) & (self._belief > 0.8)])

    def _normalize(self, support: Floats) -> Floats:
        return np.asarray(support / tally(self._rows, support)[self._rows])
