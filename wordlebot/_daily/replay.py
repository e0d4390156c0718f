"""Replays a grid as a careful player might have made it, for every answer at once.

Such a player mostly guesses words that could still be the answer. So the rows depend on each
other, and even the last one tells: it is easier to win where few words are left. There are too
many games to try them all, so each row follows a sample of them, the same on every run.
"""

from dataclasses import dataclass

import numpy as np

from wordlebot._daily.pasted import Grid
from wordlebot._daily.players import Players, sample, shares
from wordlebot._rules.clues import is_win
from wordlebot._solver.scoring import Floats, Ints, code_of, tally

_STRAYS = 0.25  # the share of later guesses that ignore the clues; chosen as in players.py
_HARD_STRAYS = 0.1  # hard mode still lets misses return; a judgement, as no real grid had a star

# Larger samples tell more. These keep a grid to about a thirtieth of a second.
_OPENERS_TRIED = 2_500
_CLUES_A_GRID = 1_500_000
_GUESSES_A_ROW = 20_000
_STRAYS_TRIED = 0.3  # for each careful guess


@dataclass(frozen=True, eq=False)
class _Games:
    """Games that give the rows so far, and the answers that each has left."""

    chances: Floats  # of each game's guesses being made
    game: Ints  # with `answer`, a list of pairs in the order of the games
    answer: Ints


def careful_chances(grid: Grid, players: Players) -> Floats:
    """For each known word as the answer, the chance that a careful player makes this grid."""
    strays, size = _HARD_STRAYS if grid.hard else _STRAYS, len(players.words)
    openers, chances = sample(players.first, _OPENERS_TRIED)
    fits = np.flatnonzero(players.clues_by_guess[openers] == code_of(grid.rows[0]))
    games = _alive(chances, *np.divmod(fits, size))
    sampled_rows = sum(not is_win(row) for row in grid.rows[1:])
    for row in grid.rows[1:]:
        if not len(games.answer):
            break
        if is_win(row):
            return tally(games.answer, _next_guesses(games, players), size)
        games = _after(games, row, players, strays, _CLUES_A_GRID / sampled_rows)
    return tally(games.answer, games.chances[games.game], size)


def _next_guesses(games: _Games, players: Players) -> Floats:
    """For each pair, the chance that its game is played and that its answer is guessed next."""
    appeal = players.later[games.answer]
    return appeal * (games.chances / tally(games.game, appeal))[games.game]


def _after(games: _Games, row: str, players: Players, strays: float, budget: float) -> _Games:
    """The games one guess later, each with the answers that would give that guess this row."""
    left = np.bincount(games.game)
    tries = int(min(budget / np.average(left, weights=games.chances), _GUESSES_A_ROW))
    parents, guesses, chances = _moves(games, players, strays, tries)
    starts, sizes = (left.cumsum() - left)[parents], left[parents]
    answers = games.answer[_ranges(starts, sizes)]
    clues = players.clues_by_guess.take((guesses * len(players.words)).repeat(sizes) + answers)
    fits = np.flatnonzero(clues == code_of(row))
    return _alive(chances, sizes.cumsum().searchsorted(fits, side="right"), answers[fits])


def _moves(games: _Games, players: Players, strays: float, tries: int) -> tuple[Ints, Ints, Floats]:
    """A sample of next moves: the game of each, its guess, and the chance that it stands for."""
    pairs, chances = sample(_next_guesses(games, players), tries)
    draw, stray_tries = np.random.default_rng(0), int(tries * _STRAYS_TRIED)
    stray_games = draw.choice(len(games.chances), stray_tries, p=shares(games.chances))
    stray_guesses = draw.choice(len(players.words), stray_tries, p=players.later)
    stray_chances = np.full(stray_tries, games.chances.sum() / stray_tries)
    return (
        np.concatenate([games.game[pairs], stray_games]),
        np.concatenate([games.answer[pairs], stray_guesses]),
        np.concatenate([(1 - strays) * chances, strays * stray_chances]),
    )


def _alive(chances: Floats, game: Ints, answer: Ints) -> _Games:
    """Only the games that have an answer left, numbered afresh."""
    left = np.bincount(game, minlength=len(chances))
    alive = np.flatnonzero(left)
    return _Games(chances[alive], np.arange(len(alive)).repeat(left[alive]), answer)


def _ranges(starts: Ints, sizes: Ints) -> Ints:
    """Ranges, end to end: starts of 7 and 2 with sizes of 2 and 3 give 7, 8, 2, 3, 4."""
    offsets = starts - (sizes.cumsum() - sizes)
    return np.asarray(np.arange(sizes.sum()) + offsets.repeat(sizes))
