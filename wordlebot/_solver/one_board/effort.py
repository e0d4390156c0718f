"""The effort that a limit can afford, in units of about a microsecond, fitted to timings."""

from math import inf

import numpy as np

from wordlebot._solver.one_board.estimates import guesses_to_tell_apart
from wordlebot._solver.one_board.position import Position
from wordlebot._solver.one_board.table import scan_work

FIGURE_WORK = 40_000  # to play out a word that is shown
LOST_GAME_SHARE = 1 / 20  # of the usual work, once the turns have run out

_WORK_PER_EQUAL_WORD = 100  # brings the openers of classic within 0.001 of their proven figures
_LONGEST_FIGURE = 250_000
_TABLE_CELLS = 20_000_000  # a byte each: a game stays under 150 MB
_PROOF_CELLS = 50_000_000  # classic has 30 million
_LONGEST_START = 120_000  # a search finds one plan whatever the limit, and that should not be felt
_LONGEST_PLAY_OUT = 1_000_000  # about a second for one word; past that, it is estimated
_WORK_PER_CELL = 1 / 80  # to play out one guess, for each candidate and each word
_WORK_PER_LIKELY_WORD = 2_000  # what this does not settle is near ties among the rare words
_LEAST_WORK_DESERVED = 30_000
_WORK_PER_ESTIMATE = 700
_SHORTLIST_LENGTHS = 20, 300  # the fewest and the most guesses that get an estimate
_LONGEST_SEARCH = 1_500_000  # of one table; by then an opener has all but stopped improving

# The lightest words are left out of a search, so long as the others have most of the weight.
# On nyt, that plays a little better than spending the same work on all of them.
_KEPT_WEIGHT = 0.9
_WORK_PER_WORD_SEARCHED = 700
_WORK_PER_WORD_PLAYED_OUT = 40


def work_for_search(position: Position, work: float) -> float:
    """Return how much of the work a position deserves, by how many equal words it is as hard as."""
    likely_words = round(2 ** float(position.chances @ -np.log2(position.chances)))
    return min(work, _LEAST_WORK_DESERVED + _WORK_PER_LIKELY_WORD * likely_words, _LONGEST_SEARCH)


def work_for_figures(position: Position) -> float:
    """Return the work for one word's figures: more where no candidate is too light to matter."""
    if position.weights[0] != position.weights[-1]:
        return FIGURE_WORK
    return min(max(FIGURE_WORK, _WORK_PER_EQUAL_WORD * len(position.candidates)), _LONGEST_FIGURE)


def drop_lightest(position: Position, work: float) -> Position:
    """Leave out the lightest words, if they would use up the work on one or two guesses."""
    return position.with_heaviest(_count_to_keep(position, work / _WORK_PER_WORD_SEARCHED))


def can_search(position: Position, work: float) -> bool:
    """Say whether a table and a first plan come soon enough. A plan takes a scan for each turn."""
    size = len(position.candidates)
    if size**2 > _TABLE_CELLS or size * len(position.useful_guesses) > _TABLE_CELLS:
        return False
    scan = scan_work(size, len(position.useful_guesses), position.index.win + 1)
    most = max(work / 8, _LONGEST_START) * (1 if position.turns_left > 0 else LOST_GAME_SHARE)
    return scan * size <= most or scan * (2 + guesses_to_tell_apart(position)) <= most


def can_prove(position: Position) -> bool:
    """Say whether one table can serve a whole proof."""
    return len(position.candidates) * len(position.guesses) <= _PROOF_CELLS


def shortlist_length(work: float) -> int:
    """Return how many guesses can be estimated."""
    fewest, most = _SHORTLIST_LENGTHS
    return int(max(fewest, min(work / _WORK_PER_ESTIMATE, most)))


def finalist_count(position: Position, work: float) -> int:
    """Return how many guesses can be played out."""
    return min(int(work / _work_to_play_out(position, FIGURE_WORK)), shortlist_length(work))


def least_weight_to_play_out(position: Position, work: float) -> float:
    """Return the weight below which words are estimated: endless, if the position is too large."""
    if _work_to_play_out(position, work) == inf:
        return inf
    return float(position.weights[_count_to_keep(position, work / _WORK_PER_WORD_PLAYED_OUT) - 1])


def _work_to_play_out(position: Position, work: float) -> float:
    size = _count_to_keep(position, work / _WORK_PER_WORD_PLAYED_OUT)
    tables = size * max(size, int(position.index.proposable.sum())) * _WORK_PER_CELL
    return tables + work if tables <= max(_LONGEST_PLAY_OUT, 3 * work) else inf


def _count_to_keep(position: Position, affordable: float) -> int:
    """Count the heaviest words to keep: `affordable`, or more to hold the weight or a tie."""
    count = max(int(affordable), int(position.chances.cumsum().searchsorted(_KEPT_WEIGHT)) + 1)
    if count >= len(position.candidates):
        return len(position.candidates)
    return int((position.weights >= position.weights[count - 1]).sum())
