"""What friends' share grids say about the answer.

A grid shows no letters, but its colours are far likelier with some answers than with others. Each
answer's weight is multiplied by a likelihood ratio: the grid's chance with that answer, divided by
its average chance. The ratio is softened, to allow for a careless player or a false grid. The
constants were chosen using simulated players and half of the puzzles in one real chat.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from math import prod

import numpy as np

from wordlebot._arrays import Floats
from wordlebot._game.clues import is_win
from wordlebot._people.grid_chances import (
    Players,
    chances_for_careful_player,
    rough_opening_chances,
    row_chances,
)
from wordlebot._people.shares import Grid

Shares = Sequence[tuple[str, float]]  # words, each with the fraction of games that open with it

# This is added to the likelihood ratio of each row of a grid, so that no row rules out an answer.
_ODD_ROWS = 0.03
# The likelihood ratio of each row of a grid is raised to one of these powers. Powers below 1 weaken
# the evidence, which is needed because real players do not play quite as the model does.
_FIRST_ROW_POWER = 0.7
# This replaces _FIRST_ROW_POWER when the opening words of all the friends are known.
_LEARNT_ROW_POWER = 0.8
# Rows after the first get a lower power, since they partly repeat what earlier rows showed.
_LATER_ROW_POWER = 0.45
# Two models of a grid are averaged. In the "careful" model, the player mostly guesses words that
# fit the earlier clues. In the other, each row is independent. This is the careful model's greatest
# weight in the average.
_MAX_CAREFUL_WEIGHT = 0.7
# The careful model's weight is halved when a grid's likelihood under it falls to this fraction of
# the likelihood under independent rows.
_FAR_FETCHED = 0.05
_FALSE_SHARE = 0.05  # the fraction of grids that are mistyped, made up or from another puzzle
# Friends' openers are learnt from their earlier grids. This is the prior probability that today's
# grids come from other people.
_NEW_GROUP = 0.1
# The total evidence is scaled down to at most this many grids' worth. Many people use the same
# openers, so the model's errors add up from grid to grid instead of cancelling.
_MAX_GRIDS_COUNTED = 25
# `_pick_rare_words` scales the evidence down to at most this many grids' worth, so that the noise
# in its rough likelihoods does not outweigh a word's prior.
_MAX_GRIDS_COUNTED_ROUGHLY = 8
# The prior is mixed into the posterior with this weight, so that no answer is ruled out.
_PRIOR_SHARE = 0.01

# The next three limits save time. The time grows with the square of the number of words examined,
# and with the number of grids for which whole games are simulated.
_FAMILIAR_WORDS = 4_000  # the 4,000 best-known words include 96% of Wordle's first 1,890 answers
_RARE_WORDS = 500
# Only this many grids are judged by simulating a player who heeds earlier clues. That is nearly
# always enough to find the answer.
_REPLAYED_GRIDS = 8


@dataclass(frozen=True, eq=False)
class _Row:
    """What one row of a grid says about the answer, if the rows before it are ignored."""

    chance: float  # the chance of this row, averaged over the answers
    odds: Floats  # the likelihood ratio for each answer


def weigh_answers(
    weights: Mapping[str, float],
    guesses: Sequence[str],
    grids: Sequence[Grid],
    openers: Shares = (),
) -> dict[str, float]:
    """Return each answer's chance, given its prior weight and friends' grids of one puzzle.

    No chance falls to zero. `guesses` are the words that the game accepts, with the most familiar
    first.
    """
    chances = np.array(list(weights.values())) / sum(weights.values())
    # Grids of one row are ignored. A win at the first guess is more often a joke than luck, and an
    # all-green row says nothing about the answer.
    if telling := [grid for grid in grids if len(grid.rows) > 1]:
        believed = chances * _find_odds(weights, guesses, telling, openers)
        chances = (1 - _PRIOR_SHARE) * believed / believed.sum() + _PRIOR_SHARE * chances
    return dict(zip(weights, chances.tolist(), strict=True))


def _find_odds(
    weights: Mapping[str, float], guesses: Sequence[str], grids: Sequence[Grid], openers: Shares
) -> Floats:
    """Return the joint likelihood of the grids for each answer, up to a constant factor.

    `openers` are the friends' usual first words, as learnt from earlier grids, but today's grids
    may come from other people. So the chance is computed both with and without those openers, and
    the two results are mixed according to how well each explains the grids.
    """
    familiar = list(dict.fromkeys([*guesses[:_FAMILIAR_WORDS], *(word for word, _ in openers)]))
    rare = _pick_rare_words(weights, Players.from_words(familiar).with_openers(openers), grids)
    strangers = Players.from_words([*familiar, *rare])
    readings = [(strangers, 0.0, _NEW_GROUP)]
    if openers:
        readings.append(
            (strangers.with_openers(openers), sum(share for _, share in openers), 1 - _NEW_GROUP)
        )
    later_rows = {row for grid in grids for row in grid.rows[1:] if not is_win(row)}
    later = _judge_rows(sorted(later_rows), strangers.later, _LATER_ROW_POWER, strangers)

    # An answer that is not among the examined words gets the index -1. That picks the extra last
    # entry of `support` below, which treats the word as an average answer.
    numbers = {word: number for number, word in enumerate(strangers.words)}
    places = np.array([numbers.get(word, -1) for word in weights])
    # Likelihoods are kept as logarithms, since a product over many grids could overflow.
    supports = []
    for players, learnt, chance in readings:
        power = _FIRST_ROW_POWER + learnt * (_LEARNT_ROW_POWER - _FIRST_ROW_POWER)
        first = _judge_rows(sorted({grid.rows[0] for grid in grids}), players.first, power, players)
        support = np.zeros(len(players.words) + 1)
        # When the friends' openers are known, the hypothesis that strangers made the grids is
        # unlikely. To save time, only half as many grids are simulated for it.
        replays = _REPLAYED_GRIDS // 2 if openers and not learnt else _REPLAYED_GRIDS
        all_odds = _odds_by_grid(grids, players, first, later, replays)
        for grid, odds in zip(grids, all_odds, strict=True):
            support[:-1] += np.log((1 - _FALSE_SHARE) * odds + _FALSE_SHARE)
            support += np.log(first[grid.rows[0]].chance or 1)
        supports.append(np.log(chance) + support[places] * min(1, _MAX_GRIDS_COUNTED / len(grids)))
    return np.asarray(np.exp(supports - np.max(supports)).sum(axis=0))


def _pick_rare_words(
    weights: Mapping[str, float], players: Players, grids: Sequence[Grid]
) -> list[str]:
    """Pick the answers outside `players.words` that are likely enough to examine in full.

    Each is judged by its prior weight, and by how well it explains the first rows of the grids.
    """
    known = set(players.words)
    rare = [word for word in weights if word not in known]
    if len(rare) <= _RARE_WORDS:
        return rare
    openings = Counter(grid.rows[0] for grid in grids)
    rough = rough_opening_chances(list(openings), rare, players)
    merit = np.log([weights[word] for word in rare])
    power = min(1, _MAX_GRIDS_COUNTED_ROUGHLY / len(grids))
    for times, chances in zip(openings.values(), rough, strict=True):
        if chances.any():
            merit += power * times * np.log(chances / chances.mean() + _ODD_ROWS)
    return [rare[place] for place in sorted(np.argsort(-merit, kind="stable")[:_RARE_WORDS])]


def _odds_by_grid(
    grids: Sequence[Grid],
    players: Players,
    first: Mapping[str, _Row],
    later: Mapping[str, _Row],
    replays: int,
) -> Iterator[Floats]:
    """For each grid, yield the likelihood ratio of every possible answer in `players.words`."""
    for number, grid in enumerate(grids):
        rows = [first[grid.rows[0]], *(later[row] for row in grid.rows[1:] if not is_win(row))]
        odds = _divide_by_average(np.prod([row.odds for row in rows], axis=0), players)
        if number < replays:
            careful = chances_for_careful_player(grid, players)
            trust = _weigh_careful_play(
                _average(careful, players), prod(row.chance for row in rows)
            )
            odds = trust * _divide_by_average(careful, players) + (1 - trust) * odds
        yield odds


def _judge_rows(
    rows: Sequence[str], guess_chances: Floats, power: float, players: Players
) -> dict[str, _Row]:
    return {
        row: _Row(
            _average(chances, players), (_divide_by_average(chances, players) + _ODD_ROWS) ** power
        )
        for row, chances in zip(rows, row_chances(rows, guess_chances, players.clues), strict=True)
    }


def _weigh_careful_play(by_care: float, by_luck: float) -> float:
    """Return how much weight to give to the model of a careful player, who heeds earlier clues.

    `by_care` is the grid's chance under that model, and `by_luck` is the grid's chance if its rows
    are independent.
    """
    return _MAX_CAREFUL_WEIGHT * by_care / (by_care + _FAR_FETCHED * by_luck) if by_care else 0


def _divide_by_average(chances: Floats, players: Players) -> Floats:
    """Divide chances by their average. If all are zero, return ones, which favour no answer."""
    average = _average(chances, players)
    return chances / average if average else np.ones_like(chances)


def _average(chances: Floats, players: Players) -> float:
    return float(chances @ players.later)
