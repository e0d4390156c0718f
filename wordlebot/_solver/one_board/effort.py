"""Decides how thorough a search can be, given the amount of work that it is allowed.

A unit of work takes about a microsecond. The constants here were fitted to measured times.
"""

from math import inf

import numpy as np

from wordlebot._solver.one_board.estimates import guesses_to_tell_apart
from wordlebot._solver.one_board.position import Position
from wordlebot._solver.one_board.table import scan_work

# Each word shown to the player gets this much work, to find its expected guesses and risk of loss.
FIGURE_WORK = 40_000
LOST_GAME_SHARE = 1 / 20  # the fraction of the usual work to do once the turns have run out

# When all candidates are equally likely, rating a guess gets this much work for each candidate. On
# the `classic` word list, that puts an opener's expected guesses within 0.001 of the exact value.
_WORK_PER_EQUAL_WORD = 100
_LONGEST_FIGURE = 250_000
# A search uses a table of clues, with a one-byte cell for each pair of a guess and a candidate.
# This cap on its cells keeps a game's memory under 150 MB.
_TABLE_CELLS = 20_000_000
_PROOF_CELLS = 50_000_000  # the cap for an exact search; the `classic` word list needs 30 million
# A search always finds one complete strategy before it starts to obey its limit on work. This caps
# the estimated work of that first step, so that the player notices no delay.
_LONGEST_START = 120_000
# A guess is rated by searching the position after each of its possible clues. If that would take
# more than this much work (about a second), it is rated by a formula instead.
_LONGEST_PLAY_OUT = 1_000_000
# Rating a guess by search takes this much work for each cell of the table of clues.
_WORK_PER_CELL = 1 / 80
# A search gets this much work for each likely candidate. More work would only decide between
# guesses that are almost equally good and that differ on rare words.
_WORK_PER_LIKELY_WORD = 2_000
_LEAST_WORK_DESERVED = 30_000
_WORK_PER_ESTIMATE = 700
_SHORTLIST_LENGTHS = 20, 300  # the limits on how many guesses are rated by entropy
_LONGEST_SEARCH = 1_500_000  # the cap on one search's work; an opener gains little from more

# A search may leave out the least likely candidates, so long as the rest hold this fraction of
# the probability. On the `nyt` word list, that plays a little better than spreading the same work
# over all the candidates.
_KEPT_WEIGHT = 0.9
_WORK_PER_WORD_SEARCHED = 700
_WORK_PER_WORD_PLAYED_OUT = 40


def work_for_search(position: Position, work: float) -> float:
    """Return how much of the allowed `work` is worth spending on a position.

    The amount grows with the position's perplexity, which is the number of equally likely words
    that would be as hard to tell apart as its candidates are.
    """
    likely_words = round(2 ** float(position.chances @ -np.log2(position.chances)))
    return min(work, _LEAST_WORK_DESERVED + _WORK_PER_LIKELY_WORD * likely_words, _LONGEST_SEARCH)


def work_for_figures(position: Position) -> float:
    """Return the work to spend on finding one word's expected guesses and chance of a loss.

    More is spent when all the candidates are equally likely, since the search then cannot save time
    by leaving out the unlikely ones.
    """
    if position.weights[0] != position.weights[-1]:
        return FIGURE_WORK
    return min(max(FIGURE_WORK, _WORK_PER_EQUAL_WORD * len(position.candidates)), _LONGEST_FIGURE)


def drop_lightest(position: Position, work: float) -> Position:
    """Leave out the least likely candidates, if `work` is too little to search them all."""
    return position.with_heaviest(_count_to_keep(position, work / _WORK_PER_WORD_SEARCHED))


def can_search(position: Position, work: float) -> bool:
    """Tell whether a position is small enough to search.

    Its table of clues must fit in memory, and the search must be able to find a first complete
    strategy quickly.
    """
    size = len(position.candidates)
    if size**2 > _TABLE_CELLS or size * len(position.useful_guesses) > _TABLE_CELLS:
        return False
    scan = scan_work(size, len(position.useful_guesses), position.index.win + 1)
    most = max(work / 8, _LONGEST_START) * (1 if position.turns_left > 0 else LOST_GAME_SHARE)
    return scan * size <= most or scan * (2 + guesses_to_tell_apart(position)) <= most


def can_prove(position: Position) -> bool:
    """Tell whether the table of clues for an exact search of this position fits in memory."""
    return len(position.candidates) * len(position.guesses) <= _PROOF_CELLS


def shortlist_length(work: float) -> int:
    """Return how many guesses can be rated by entropy, without a search, with this much work."""
    fewest, most = _SHORTLIST_LENGTHS
    return int(max(fewest, min(work / _WORK_PER_ESTIMATE, most)))


def finalist_count(position: Position, work: float) -> int:
    """Return how many guesses can be rated by search, rather than estimated, with this work."""
    return min(int(work / _work_to_play_out(position, FIGURE_WORK)), shortlist_length(work))


def least_weight_to_play_out(position: Position, work: float) -> float:
    """Return the lowest weight (relative chance) that a candidate needs in order to be searched.

    When a guess is rated, the guesses needed for less likely candidates are only estimated. The
    result is infinite if the position is too large to search at all.
    """
    if _work_to_play_out(position, work) == inf:
        return inf
    return float(position.weights[_count_to_keep(position, work / _WORK_PER_WORD_PLAYED_OUT) - 1])


def _work_to_play_out(position: Position, work: float) -> float:
    size = _count_to_keep(position, work / _WORK_PER_WORD_PLAYED_OUT)
    tables = size * max(size, int(position.index.proposable.sum())) * _WORK_PER_CELL
    return tables + work if tables <= max(_LONGEST_PLAY_OUT, 3 * work) else inf


def _count_to_keep(position: Position, affordable: float) -> int:
    """Return how many of the likeliest candidates to search.

    The count starts at `affordable`. It is raised if needed, so that the kept words hold most of
    the total chance, and so that words of equal chance are either all kept or all left out.
    """
    count = max(int(affordable), int(position.chances.cumsum().searchsorted(_KEPT_WEIGHT)) + 1)
    if count >= len(position.candidates):
        return len(position.candidates)
    return int((position.weights >= position.weights[count - 1]).sum())
