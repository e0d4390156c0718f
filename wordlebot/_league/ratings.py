"""Rates players fairly, even if they played on different days.

Each score is modelled as the player's own average, plus the difficulty of the day, plus luck. The
averages and difficulties are fitted together, as a linear model with random effects. As a result, a
day on which everybody did badly counts as hard, and the rating of a player with few games is pulled
towards the group's average.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from wordlebot._arrays import Floats

# `_LUCK` is how much a score varies by chance, and `_PLAYERS` is how much long-run averages differ
# between players. Both are standard deviations in guesses, measured on regular players.
_LUCK = 1.0
_PLAYERS = 0.25
# This is the prior standard deviation of a day's difficulty, in guesses. It is deliberately far too
# large: a realistic value would correct only partly for hard days, and so reward skipping them.
_DAYS = 3.0
# A lead of more than this many standard errors is reported as being more than luck.
_SURE = 1.96


class Ratings(NamedTuple):
    """Each player's rating: the average score to expect if that player had played every day.

    The players are in the order in which they were given to `rate_players`.
    """

    means: Floats
    covariance: Floats
    games: int

    def find_error(self, player: int) -> float:
        """Return the standard error of one player's rating.

        It combines two uncertainties: how far the player is from the group's average, and what the
        group's average itself is.
        """
        own = self.covariance[player, player]
        shared = self.covariance[player].mean()
        return float(np.sqrt(own - 2 * shared + self.covariance.mean() + _LUCK**2 / self.games))

    def is_really_better(self, player: int, other: int) -> bool:
        """Tell whether one player's lead over another is more than luck would explain."""
        both = self.covariance[np.ix_([player, other], [player, other])]
        error = np.sqrt(both.trace() - 2 * both[0, 1])
        return bool(self.means[other] - self.means[player] > _SURE * error)


def rate_players(scores: Sequence[Mapping[int, int]]) -> Ratings:
    """Estimate each player's average score, allowing for the difficulty of the days they played.

    `scores` has a mapping from puzzle number to score for each player. No mapping may be empty.
    """
    players = len(scores)
    puzzles = 1 + max(map(max, scores))
    table = np.zeros((players, puzzles))
    for row, own in zip(table, scores, strict=True):
        row[list(own)] = list(own.values())
    played = (table > 0).astype(float)
    # A day's difficulty is the mean residual (score - player's average), shrunk towards 0: that is,
    # `shares[day]` times the sum of the day's residuals. Substituting this into the model
    # eliminates the days, and leaves one linear equation per player.
    shares = 1 / (played.sum(axis=0) + (_LUCK / _DAYS) ** 2)
    evidence = np.diag(played.sum(axis=1)) - (played * shares) @ played.T
    totals = table.sum(axis=1) - played @ (shares * table.sum(axis=0))
    # The prior draws each player towards the group's average, and leaves that average itself free.
    prior = (np.eye(players) - 1 / players) * (_LUCK / _PLAYERS) ** 2
    inverse = np.linalg.inv(evidence + prior)
    return Ratings(inverse @ totals, inverse * _LUCK**2, int(played.sum()))
