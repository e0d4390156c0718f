"""Rates players fairly, whichever days they played.

A score is taken as the player's own average, plus the difficulty of the day, plus luck. All are
fitted together, as a linear model with random effects. So a day on which everybody did badly counts
as hard, and a player with few games is drawn towards the middle.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from wordlebot._arrays import Floats

# Standard deviations in guesses, as measured on regular players.
_LUCK, _PLAYERS = 1.0, 0.25
# Days really differ far less. But to assume so would reward whoever skips the hard ones.
_DAYS = 3.0
_SURE = 1.96  # standard errors, from which a lead is real


class Ratings(NamedTuple):
    """What each player would average over all the days of a league, in the order given."""

    means: Floats
    covariance: Floats
    games: int

    def find_error(self, player: int) -> float:
        """Return the standard error of a rating: of its place in the group, and of the group's."""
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
    # Each day's difficulty is this share of how far its scores, in all, lie above what is usual for
    # its players. Putting that in leaves one equation for each player.
    shares = 1 / (played.sum(axis=0) + (_LUCK / _DAYS) ** 2)
    evidence = np.diag(played.sum(axis=1)) - (played * shares) @ played.T
    totals = table.sum(axis=1) - played @ (shares * table.sum(axis=0))
    # Players are expected near their group's average, and nothing is assumed of that average.
    prior = (np.eye(players) - 1 / players) * (_LUCK / _PLAYERS) ** 2
    inverse = np.linalg.inv(evidence + prior)
    return Ratings(inverse @ totals, inverse * _LUCK**2, int(played.sum()))
