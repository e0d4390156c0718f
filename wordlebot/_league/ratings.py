"""Rates players fairly, whichever days they played.

A score is taken as the player's own average, plus the difficulty of the day, plus luck. All are
fitted together, as a linear model with random effects. So a day on which everybody did badly counts
as hard, and a player with few games is drawn towards the middle.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from wordlebot._arrays import Floats

# The standard deviations, in guesses, of one game's luck and of players' true averages. They were
# measured on regular players.
_LUCK = 1.0
_PLAYERS = 0.25
# The standard deviation assumed for a day's difficulty. Real days differ far less, but a realistic
# value would reward whoever skips the hard ones.
_DAYS = 3.0
_SURE = 1.96  # a lead of this many standard errors is called real


class Ratings(NamedTuple):
    """The average that each player would have if they played every day, in the input's order."""

    means: Floats
    covariance: Floats
    games: int

    def find_error(self, player: int) -> float:
        """Return a rating's standard error.

        It combines the error in the player's distance from the group with that in the group's own
        average.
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
    """Fit the model to each player's scores, by puzzle. Everybody must have one."""
    players = len(scores)
    puzzles = 1 + max(map(max, scores))
    table = np.zeros((players, puzzles))
    for row, own in zip(table, scores, strict=True):
        row[list(own)] = list(own.values())
    played = (table > 0).astype(float)
    # The best estimate of a day's difficulty is this share of the total by which its scores exceed
    # its players' averages. Substituting that into the model leaves one equation for each player.
    shares = 1 / (played.sum(axis=0) + (_LUCK / _DAYS) ** 2)
    evidence = np.diag(played.sum(axis=1)) - (played * shares) @ played.T
    totals = table.sum(axis=1) - played @ (shares * table.sum(axis=0))
    # The prior draws each player towards the group's average, and leaves that average itself free.
    prior = (np.eye(players) - 1 / players) * (_LUCK / _PLAYERS) ** 2
    inverse = np.linalg.inv(evidence + prior)
    return Ratings(inverse @ totals, inverse * _LUCK**2, int(played.sum()))
