"""What friends' grids say about the answer.

A grid shows no letter, but some answers make it far likelier than others do. Each grid multiplies
an answer's weight by those odds, with room left for its player to be careless or its rows false.
The constants were chosen on half of the puzzles of one real chat, and on simulated players.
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

_ODD_ROWS = 0.03  # the odds left to an answer by a row that no known word would get from it
_FIRST_ROW_WORTH = 0.7  # under 1, as people's openers are not quite the model's
_LEARNT_ROW_WORTH = 0.8  # for a first row, if all the openers are known
_LATER_ROW_WORTH = 0.45  # less again, as later rows repeat what earlier ones said
_CAREFUL = 0.7  # the most that the careful reading of a grid counts for
# The careful reading counts half as much for a grid that careful play gives only this share as
# often as lucky play does.
_FAR_FETCHED = 0.05
_FALSE = 0.05  # the share of grids that are mistyped, made up or of another word
_NEW_GROUP = 0.1  # the chance that the learnt openers are not those of today's players
_CROWD = 25  # more grids count only as so many: people share openers, so errors do not cancel
_ROUGH_CROWD = 8  # and in picking rare words, where noise must not drown a heavy weight
_DOUBT = 0.01  # the share of the old weights that is kept, so the search still guards every word

# The time goes up with the square of the words, and with each grid that is replayed.
_FAMILIAR_WORDS = 4_000  # 96% of the first 1,890 answers are among them
_RARE_WORDS = 500
_REPLAYED_GRIDS = 8  # so many seldom leave the answer in doubt


@dataclass(frozen=True, eq=False)
class _Row:
    """A row taken alone, as if its guess owed nothing to the rows before it."""

    chance: float  # for the average answer
    odds: Floats  # for each answer


def weigh_answers(
    weights: Mapping[str, float],
    guesses: Sequence[str],
    grids: Sequence[Grid],
    openers: Shares = (),
) -> dict[str, float]:
    """Work out each answer's chance, given its weight and the grids of one puzzle.

    None falls to zero. `guesses` are the accepted words, the most familiar first.
    """
    chances = np.array(list(weights.values())) / sum(weights.values())
    # A win at the first guess is more often a joke than luck, and has no other row to show.
    if telling := [grid for grid in grids if len(grid.rows) > 1]:
        believed = chances * _find_odds(weights, guesses, telling, openers)
        chances = (1 - _DOUBT) * believed / believed.sum() + _DOUBT * chances
    return dict(zip(weights, chances.tolist(), strict=True))


def _find_odds(
    weights: Mapping[str, float], guesses: Sequence[str], grids: Sequence[Grid], openers: Shares
) -> Floats:
    """Work out each answer's odds over all the grids, up to a common factor.

    The grids may be those of other people than the openers were learnt from. So they are read both
    with those openers and without, and each reading counts by how well it explains them.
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
    later = _judge_rows(sorted(later_rows), strangers.later, _LATER_ROW_WORTH, strangers)

    # The grids are taken to say nothing for or against a word that was not looked into.
    numbers = {word: number for number, word in enumerate(strangers.words)}
    places = np.array([numbers.get(word, -1) for word in weights])
    supports = []  # logarithms, as a product could overflow
    for players, learnt, chance in readings:
        worth = _FIRST_ROW_WORTH + learnt * (_LEARNT_ROW_WORTH - _FIRST_ROW_WORTH)
        first = _judge_rows(sorted({grid.rows[0] for grid in grids}), players.first, worth, players)
        support = np.zeros(len(players.words) + 1)
        # The unlikely reading gets less of the time.
        replays = _REPLAYED_GRIDS // 2 if openers and not learnt else _REPLAYED_GRIDS
        all_odds = _odds_by_grid(grids, players, first, later, replays)
        for grid, odds in zip(grids, all_odds, strict=True):
            support[:-1] += np.log((1 - _FALSE) * odds + _FALSE)
            support += np.log(first[grid.rows[0]].chance or 1)
        supports.append(np.log(chance) + support[places] * min(1, _CROWD / len(grids)))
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
    worth = min(1, _ROUGH_CROWD / len(grids))
    for times, chances in zip(openings.values(), rough, strict=True):
        if chances.any():
            merit += worth * times * np.log(chances / chances.mean() + _ODD_ROWS)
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
    rows: Sequence[str], habit: Floats, worth: float, players: Players
) -> dict[str, _Row]:
    return {
        row: _Row(
            _average(chances, players), (_divide_by_average(chances, players) + _ODD_ROWS) ** worth
        )
        for row, chances in zip(rows, row_chances(rows, habit, players.clues), strict=True)
    }


def _weigh_careful_play(by_care: float, by_luck: float) -> float:
    """Say how much the careful reading counts, given the grid's chance by care and by luck."""
    return _CAREFUL * by_care / (by_care + _FAR_FETCHED * by_luck) if by_care else 0


def _divide_by_average(chances: Floats, players: Players) -> Floats:
    """Divide chances by their average. What no known answer could give says nothing about any."""
    average = _average(chances, players)
    return chances / average if average else np.ones_like(chances)


def _average(chances: Floats, players: Players) -> float:
    return float(chances @ players.later)
