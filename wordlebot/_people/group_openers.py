"""Learns the first words of a group of friends from their earlier grids. It needs no names.

People keep an opener for months. Each earlier day has a known answer, and only some words make its
first rows, so the words that explain rows day after day are the group's.
"""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache

import numpy as np

from wordlebot._arrays import Floats, Ints, tally
from wordlebot._people.chats import Grid
from wordlebot._people.grid_chances import Players
from wordlebot._people.grids import GroupOpener, GroupOpeners
from wordlebot._solver.scoring import code_of, encode, score_all

_DAYS, _HALF_LIFE = 90, 30  # counted in days that have grids
_MOST_ROWS = 400  # only this many of the latest first rows are used
_PRIOR_ROWS = 2.0  # the openers of people in general count as this many rows of evidence
_DISCOUNT = 0.7  # taken off each word's count of rows, so that chance matches drop out
_ROUNDS = 12
_LEAST_SHARE = 0.005
_YESTERDAY_PRIOR = 0.005  # the prior chance that somebody opens with yesterday's answer

# An opener is shown to the player only if it explains this many rows, one of them within this many
# days, and has this share of the games.
_ROWS_TO_BE_SURE = 10
_RECENT_DAYS = 7
_SHARE_TO_BE_SURE = 0.08


def learn_openers(
    grids: Iterable[Grid], answers: Mapping[int, str], puzzle: int, words: tuple[str, ...]
) -> GroupOpeners:
    """Find the openers to expect on a puzzle's day. Nothing of that day or a later one is used.

    `words` are the accepted ones, the most familiar first.
    """
    usable = {grid for grid in grids if grid.puzzle < puzzle and grid.puzzle in answers}
    days = sorted({grid.puzzle for grid in usable}, reverse=True)[:_DAYS]
    age_of = {day: age for age, day in enumerate(days)}
    rows = sorted((age_of[grid.puzzle], grid.rows[0]) for grid in usable if grid.puzzle in age_of)
    if not (rows := rows[:_MOST_ROWS]):
        return ()

    # One extra word is added after the list, which stands for the answer of the day before.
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
    """Return the words' letters, and the chance of each as the opener of people in general."""
    return encode(words), np.append(Players.from_words(words).first, _YESTERDAY_PRIOR)


class _Mixture:
    """Fits each word's share of the first rows, by expectation-maximisation.

    `rows` and `words` list the pairs of a row and a word that could have made it. Each row is
    assigned using only the other rows, since any word that fits it would otherwise count as its own
    evidence.
    """

    def __init__(self, rows: Ints, words: Ints, weights: Floats, prior: Floats) -> None:
        self._rows = rows
        self._words = words
        general = _PRIOR_ROWS * prior[words]
        counts = np.zeros(len(prior))
        self._belief = self._normalize(general)
        for done in range(_ROUNDS + 1):
            claims = weights[rows] * self._belief
            counts = tally(words, claims, len(prior))
            # The discount is phased in, since at first every word has only a tiny part of each row.
            others = counts[words] - claims - _DISCOUNT * (done / _ROUNDS) ** 2
            self._belief = self._normalize(np.maximum(others, 0) + general)
        self.shares = np.maximum(counts - _DISCOUNT, 0) / (weights.sum() + _PRIOR_ROWS)

    def rows_explained_by(self, word: int) -> Ints:
        """Return the rows that this word very likely made."""
        return np.asarray(self._rows[(self._words == word) & (self._belief > 0.8)])

    def _normalize(self, support: Floats) -> Floats:
        return np.asarray(support / tally(self._rows, support)[self._rows])
