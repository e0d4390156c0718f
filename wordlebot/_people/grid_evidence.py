"""What friends' grids say about the answer.

A grid shows no letters, but some answers make it far likelier than others do. Each grid multiplies
an answer's weight by that likelihood ratio, softened to allow for a careless player or a false
grid. The constants were chosen on half of the puzzles of one real chat, and on simulated players.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from math import prod

import numpy as np

from wordlebot._arrays import Floats
from wordlebot._game.clues import is_win
from wordlebot._people.chats import Grid
from wordlebot._people.grid_chances import (
    Players,
    chances_for_careful_player,
    rough_opening_chances,
    row_chances,
)

Shares = Sequence[tuple[str, float]]  # words, each with the share of games that open with it

_ODD_ROWS = 0.03  # added to a row's likelihood ratio, so that no row rules an answer out
# A row's likelihood ratio is raised to one of these powers. They are below 1 because real players
# are not quite like the model's.
_FIRST_ROW_POWER = 0.7
_LEARNT_ROW_POWER = 0.8  # replaces the first when all the group's openers are known
_LATER_ROW_POWER = 0.45  # lower, since later rows repeat what earlier ones showed
# A grid is read in two ways: as the game of a careful player, and as rows that are independent. The
# careful reading has at most this weight.
_MAX_CAREFUL_WEIGHT = 0.7
# The careful reading loses weight when it explains a grid badly. Its weight is halved when it makes
# the grid only this many times as likely as the other reading does.
_FAR_FETCHED = 0.05
_FALSE_SHARE = 0.05  # the share of grids that are mistyped, made up or of another word
_NEW_GROUP = 0.1  # the chance that the learnt openers are not those of today's players
# More grids than this count only as this many. People share their openers, so the model's errors
# add up and do not cancel.
_MAX_GRIDS_COUNTED = 25
# The same limit for the rough estimate that picks rare words. It is lower, so that noise cannot
# outweigh a word's own weight.
_MAX_GRIDS_COUNTED_ROUGHLY = 8
_PRIOR_SHARE = 0.01  # this share of the old weights is kept, so that no word is ruled out

# The time grows with the square of the number of words, and with each grid that is replayed.
_FAMILIAR_WORDS = 4_000  # 96% of the first 1,890 answers are among them
_RARE_WORDS = 500
_REPLAYED_GRIDS = 8  # this many grids nearly always settle the answer


@dataclass(frozen=True, eq=False)
class _Row:
    """The evidence of one row, taken as independent of the rows before it."""

    chance: float  # the chance of this row, averaged over the answers
    odds: Floats  # the likelihood ratio for each answer


def weigh_answers(
    weights: Mapping[str, float],
    guesses: Sequence[str],
    grids: Sequence[Grid],
    openers: Shares = (),
) -> dict[str, float]:
    """Return each answer's chance, given its weight and the grids of one puzzle.

    No chance falls to zero. `guesses` are the accepted words, the most familiar first.
    """
    chances = np.array(list(weights.values())) / sum(weights.values())
    # A win at the first guess is more often a joke than luck, and has no other row to show.
    if telling := [grid for grid in grids if len(grid.rows) > 1]:
        believed = chances * _find_odds(weights, guesses, telling, openers)
        chances = (1 - _PRIOR_SHARE) * believed / believed.sum() + _PRIOR_SHARE * chances
    return dict(zip(weights, chances.tolist(), strict=True))


def _find_odds(
    weights: Mapping[str, float], guesses: Sequence[str], grids: Sequence[Grid], openers: Shares
) -> Floats:
    """Return each answer's likelihood of all the grids, up to a common factor.

    Today's grids may come from other people than those whose openers were learnt. So they are read
    both with and without those openers, and each reading counts by how well it explains them.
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

    # A word that was not examined gets the last entry of `support`, which neither helps nor hurts
    # it.
    numbers = {word: number for number, word in enumerate(strangers.words)}
    places = np.array([numbers.get(word, -1) for word in weights])
    supports = []  # logarithms, as a product could overflow
    for players, learnt, chance in readings:
        power = _FIRST_ROW_POWER + learnt * (_LEARNT_ROW_POWER - _FIRST_ROW_POWER)
        first = _judge_rows(sorted({grid.rows[0] for grid in grids}), players.first, power, players)
        support = np.zeros(len(players.words) + 1)
        # The reading without the learnt openers is the less likely one, so it replays fewer grids.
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
    """Pick the unfamiliar answers worth looking into, by their weights and the first rows."""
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
    """Yield, for each grid, how much likelier each word makes it than the average answer does."""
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
    """Return the weight of the careful reading, given the grid's chance under each reading."""
    return _MAX_CAREFUL_WEIGHT * by_care / (by_care + _FAR_FETCHED * by_luck) if by_care else 0


def _divide_by_average(chances: Floats, players: Players) -> Floats:
    """Divide chances by their average. If all are zero, return ones, which favour no answer."""
    average = _average(chances, players)
    return chances / average if average else np.ones_like(chances)


def _average(chances: Floats, players: Players) -> float:
    return float(chances @ players.later)
