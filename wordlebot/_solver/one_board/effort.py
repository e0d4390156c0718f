"""Decides how much searching a limit on work can pay for.

A unit of work is about a microsecond. The constants here were fitted to timings.
"""

from math import inf

import numpy as np

from wordlebot._solver.one_board.estimates import guesses_to_tell_apart
from wordlebot._solver.one_board.position import Position
from wordlebot._solver.one_board.table import scan_work

FIGURE_WORK = 40_000  # the work to find the figures of one word that is shown to the player
LOST_GAME_SHARE = 1 / 20  # the share of the usual work that is done once the game is lost

# The work for each candidate when all are equally likely. It brings the figures of the openers of
# `classic` within 0.001 of the proven ones.
_WORK_PER_EQUAL_WORD = 100
_LONGEST_FIGURE = 250_000
_TABLE_CELLS = 20_000_000  # a cell takes one byte, which keeps a game under 150 MB
_PROOF_CELLS = 50_000_000  # the whole of `classic` needs 30 million
# A search always completes its first plan, whatever its limit. This caps the work of that plan, so
# that the player does not notice it.
_LONGEST_START = 120_000
_LONGEST_PLAY_OUT = 1_000_000  # about a second; a word that would take longer is estimated
_WORK_PER_CELL = 1 / 80  # the work of a play-out for each pair of a candidate and a guess
_WORK_PER_LIKELY_WORD = 2_000  # more work would only settle near ties among rare words
_LEAST_WORK_DESERVED = 30_000
_WORK_PER_ESTIMATE = 700
_SHORTLIST_LENGTHS = 20, 300  # the fewest and the most guesses that get an estimate
_LONGEST_SEARCH = 1_500_000  # beyond this, an opener found with one table hardly improves

# A search may leave out the least likely words, so long as the rest hold this share of the weight.
# On `nyt`, that plays a little better than spreading the same work over all the words.
_KEPT_WEIGHT = 0.9
_WORK_PER_WORD_SEARCHED = 700
_WORK_PER_WORD_PLAYED_OUT = 40


def work_for_search(position: Position, work: float) -> float:
    """Return how much of `work` a position deserves.

    That grows with its perplexity, which is the number of equally likely words that would be as
    hard to tell apart.
    """
    likely_words = round(2 ** float(position.chances @ -np.log2(position.chances)))
    return min(work, _LEAST_WORK_DESERVED + _WORK_PER_LIKELY_WORD * likely_words, _LONGEST_SEARCH)


def work_for_figures(position: Position) -> float:
    """Return the work to spend on one word's figures.

    It is greater when all the candidates are equally likely, since none can then be left out.
    """
    if position.weights[0] != position.weights[-1]:
        return FIGURE_WORK
    return min(max(FIGURE_WORK, _WORK_PER_EQUAL_WORD * len(position.candidates)), _LONGEST_FIGURE)


def drop_lightest(position: Position, work: float) -> Position:
    """Leave out the least likely candidates, if `work` is too little to search them all."""
    return position.with_heaviest(_count_to_keep(position, work / _WORK_PER_WORD_SEARCHED))


def can_search(position: Position, work: float) -> bool:
    """Tell whether the table of clues fits in memory, and a first plan can be found soon enough."""
    size = len(position.candidates)
    if size**2 > _TABLE_CELLS or size * len(position.useful_guesses) > _TABLE_CELLS:
        return False
    scan = scan_work(size, len(position.useful_guesses), position.index.win + 1)
    most = max(work / 8, _LONGEST_START) * (1 if position.turns_left > 0 else LOST_GAME_SHARE)
    return scan * size <= most or scan * (2 + guesses_to_tell_apart(position)) <= most


def can_prove(position: Position) -> bool:
    """Tell whether the table of clues for a whole proof fits in memory."""
    return len(position.candidates) * len(position.guesses) <= _PROOF_CELLS


def shortlist_length(work: float) -> int:
    """Return how many guesses can be given an estimate with this much work."""
    fewest, most = _SHORTLIST_LENGTHS
    return int(max(fewest, min(work / _WORK_PER_ESTIMATE, most)))


def finalist_count(position: Position, work: float) -> int:
    """Return how many guesses can be played out with this much work."""
    return min(int(work / _work_to_play_out(position, FIGURE_WORK)), shortlist_length(work))


def least_weight_to_play_out(position: Position, work: float) -> float:
    """Return the weight below which a candidate is estimated, and not played out.

    It is infinite if the position is too large to play out at all.
    """
    if _work_to_play_out(position, work) == inf:
        return inf
    return float(position.weights[_count_to_keep(position, work / _WORK_PER_WORD_PLAYED_OUT) - 1])


def _work_to_play_out(position: Position, work: float) -> float:
    size = _count_to_keep(position, work / _WORK_PER_WORD_PLAYED_OUT)
    tables = size * max(size, int(position.index.proposable.sum())) * _WORK_PER_CELL
    return tables + work if tables <= max(_LONGEST_PLAY_OUT, 3 * work) else inf


def _count_to_keep(position: Position, affordable: float) -> int:
    """Return how many of the heaviest candidates to search.

    That is `affordable`, or more if needed to hold most of the weight or to keep words of equal
    weight together.
    """
    count = max(int(affordable), int(position.chances.cumsum().searchsorted(_KEPT_WEIGHT)) + 1)
    if count >= len(position.candidates):
        return len(position.candidates)
    return int((position.weights >= position.weights[count - 1]).sum())
