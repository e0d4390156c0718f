"""The chance that a friend would produce a given share grid, for each possible answer.

A grid shows colours but no words, so a great many games must be simulated to find some that match
it. For speed, a word's popularity here does not depend on the position, as it does in the fuller
model of people's guesses in choices.py.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain

import numpy as np

from wordlebot._arrays import Floats, Ints, join_ranges, tally
from wordlebot._game.clues import is_win
from wordlebot._game.vocabulary import USUAL_LENGTH
from wordlebot._people.model import load_people, sample, to_shares
from wordlebot._people.shares import Grid
from wordlebot._solver.scoring import Scorer, all_green, code_of, encode, score_all

# After the opener, these fractions of guesses ignore the clues, in normal and in hard mode. Even
# hard mode lets a player ignore some clues, such as a grey letter.
_STRAYS, _HARD_STRAYS = 0.25, 0.1

# A group of friends may favour different words from the general public. So the distribution of
# guesses is flattened, by raising each word's chance to one of these powers. The values were chosen
# by judgement, and were not tuned on any chat.
_OPENER_POWER = 0.8
_LATER_POWER = 0.6

# These sample sizes keep the work on one grid to about a thirtieth of a second. Larger samples
# would be more accurate, but slower.
_OPENERS_TRIED = 2_500
_CLUES_A_GRID = 1_500_000
_GUESSES_A_ROW = 20_000
_STRAYS_TRIED = 0.3  # the ratio of sampled guesses that ignore the clues to those that fit them
# `rough_opening_chances` samples this many openers, and so handles 10,000 answers in 0.05 s.
_ROUGH_OPENERS = 250
_BLOCK = 128  # answers to score at a time, few enough to fit the processor's cache


@dataclass(frozen=True, eq=False)
class ClueTable:
    """A table of the clue that each word gets against each answer. It is computed on first use."""

    words: Sequence[str]

    @cached_property
    def by_answer(self) -> Ints:
        return Scorer(encode(self.words)).rows(self.words, np.arange(len(self.words)))

    @cached_property
    def by_guess(self) -> Ints:
        """The table transposed, with a row for each guess, since reading along a row is faster."""
        turned = np.empty_like(self.by_answer)
        for block in _blocks(len(turned)):
            turned[:, block] = self.by_answer[block].T
        return turned


@dataclass(frozen=True, eq=False)
class Players:
    """The words that people know, and their chances of being played first and in later turns."""

    words: Sequence[str]
    first: Floats
    later: Floats
    table: ClueTable

    @classmethod
    def from_words(cls, words: Sequence[str]) -> "Players":
        """Model players who know `words`, which must be sorted with the most familiar first."""
        appeals = load_people().find_appeals(words)
        first = to_shares(_OPENER_POWER * (appeals.opener + appeals.hard_opener) / 2)
        later = to_shares(_LATER_POWER * (appeals.early + appeals.late) / 2)
        return cls(words, first, later, ClueTable(words))

    def with_openers(self, shares: Sequence[tuple[str, float]]) -> "Players":
        """Return a copy in which a given fraction of games starts with each given word.

        For example, `[("crane", 0.3)]` starts 30% of games with CRANE, and the rest as before.
        """
        first = (1 - sum(share for _, share in shares)) * self.first
        for word, share in shares:
            first[self.words.index(word)] += share
        return replace(self, first=first)

    @property
    def clues(self) -> Ints:
        """The table of clues, with a row for each answer and a column for each guess."""
        return self.table.by_answer

    @property
    def clues_by_guess(self) -> Ints:
        return self.table.by_guess


def row_chances(rows: Sequence[str], guess_chances: Floats, clues: Iterable[Ints]) -> Floats:
    """Return the chance that a random guess gets each row of colours, for each answer.

    `guess_chances` is the distribution of guesses. `clues` holds, for each answer, the clue that
    every guess gets.
    """
    codes = np.array([code_of(row) for row in rows], int)
    size = all_green(USUAL_LENGTH) + 1
    return np.array([tally(each, guess_chances, size)[codes] for each in clues]).T


def rough_opening_chances(rows: Sequence[str], answers: Sequence[str], players: Players) -> Floats:
    """Estimate, for each answer, the chance that a grid starts with each of these rows of colours.

    The estimate is rough, since only a small sample of opening words is tried.
    """
    tried, chances = sample(players.first, _ROUGH_OPENERS)
    openers = encode([players.words[opener] for opener in tried])[:, None, :]
    tables = (score_all(openers, encode(answers[b])[:, :, None]) for b in _blocks(len(answers)))
    return row_chances(rows, chances, chain.from_iterable(tables))


@dataclass(frozen=True, eq=False)
class _Replays:
    """Simulated games that match a grid's rows so far, and the answers still possible in each."""

    chances: Floats  # for each game, the probability that a player makes that sequence of guesses
    # Entry i of the next two arrays says that `answer[i]` is still possible in `game[i]`. The
    # entries are sorted by game.
    game: Ints
    answer: Ints


def chances_for_careful_player(grid: Grid, players: Players) -> Floats:
    """Return, for each word as the answer, the chance that a careful player produces this grid.

    A careful player mostly guesses words that could still be the answer, so each row depends on the
    earlier rows. Even the winning row is evidence, since it is easier to win when few words are
    left. There are too many possible games to try them all, so a sample of guesses is simulated for
    each row. The sample is the same on every run.
    """
    strays = _HARD_STRAYS if grid.hard else _STRAYS
    size = len(players.words)
    openers, chances = sample(players.first, _OPENERS_TRIED)
    fits = np.flatnonzero(players.clues_by_guess[openers] == code_of(grid.rows[0]))
    games = _drop_empty_games(chances, *np.divmod(fits, size))
    sampled_rows = sum(not is_win(row) for row in grid.rows[1:])
    for row in grid.rows[1:]:
        if not len(games.answer):
            break
        if is_win(row):
            return tally(games.answer, _next_guess_chances(games, players), size)
        games = _play_row(games, row, players, strays, _CLUES_A_GRID / sampled_rows)
    return tally(games.answer, games.chances[games.game], size)


def _next_guess_chances(games: _Replays, players: Players) -> Floats:
    """Return, for each i, the joint probability of `game[i]` and a next guess of `answer[i]`."""
    appeal = players.later[games.answer]
    return appeal * (games.chances / tally(games.game, appeal))[games.game]


def _play_row(
    games: _Replays, row: str, players: Players, strays: float, budget: float
) -> _Replays:
    """Simulate one more guess in the games, and keep the answers for which its clue is `row`."""
    left = np.bincount(games.game)
    tries = int(min(budget / np.average(left, weights=games.chances), _GUESSES_A_ROW))
    parents, guesses, chances = _sample_moves(games, players, strays, tries)
    starts = (left.cumsum() - left)[parents]
    sizes = left[parents]
    answers = games.answer[join_ranges(starts, sizes)]
    clues = players.clues_by_guess.take((guesses * len(players.words)).repeat(sizes) + answers)
    fits = np.flatnonzero(clues == code_of(row))
    return _drop_empty_games(
        chances, sizes.cumsum().searchsorted(fits, side="right"), answers[fits]
    )


def _sample_moves(
    games: _Replays, players: Players, strays: float, tries: int
) -> tuple[Ints, Ints, Floats]:
    """Sample next guesses for the simulated games.

    Return parallel arrays of each sample's game, its word and the probability that it stands for.
    """
    pairs, chances = sample(_next_guess_chances(games, players), tries)
    draw = np.random.default_rng(0)
    stray_tries = int(tries * _STRAYS_TRIED)
    stray_games = draw.choice(len(games.chances), stray_tries, p=_normalize(games.chances))
    stray_guesses = draw.choice(len(players.words), stray_tries, p=players.later)
    stray_chances = np.full(stray_tries, games.chances.sum() / stray_tries)
    return (
        np.concatenate([games.game[pairs], stray_games]),
        np.concatenate([games.answer[pairs], stray_guesses]),
        np.concatenate([(1 - strays) * chances, strays * stray_chances]),
    )


def _drop_empty_games(chances: Floats, game: Ints, answer: Ints) -> _Replays:
    """Drop the simulated games that have no possible answer left, and renumber the rest."""
    left = np.bincount(game, minlength=len(chances))
    alive = np.flatnonzero(left)
    return _Replays(chances[alive], np.arange(len(alive)).repeat(left[alive]), answer)


def _normalize(weights: Floats) -> Floats:
    return np.asarray(weights / weights.sum())


def _blocks(size: int) -> Iterator[slice]:
    return (slice(start, start + _BLOCK) for start in range(0, size, _BLOCK))
