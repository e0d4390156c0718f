"""The strategy for boards in sequence, where the hidden boards still need turns of their own.

The guess is chosen by searching the open board alone. To estimate how the whole match will go, it
is then simulated by a quick rule, on many sets of randomly dealt answers at once. Each set is
called a *deal*.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from wordlebot._arrays import Floats, Ints, join_ranges
from wordlebot._game.match import Match
from wordlebot._game.vocabulary import Vocabulary
from wordlebot._solver.one_board.strategy import OneBoardStrategy
from wordlebot._solver.scoring import all_green, encode, score_all
from wordlebot._solver.several_boards.formula import find_groups, group_starts
from wordlebot._solver.strategy import (
    Advice,
    Choice,
    Objective,
    Strategy,
    Suggestion,
    Task,
    sort_into_advice,
)

Flags = NDArray[np.bool_]

_DEALS = 2_000  # enough to estimate a chance to within about one percentage point
_MOST_RIVALS = 150_000  # the most candidates in all deals together, so a long list gets fewer deals
_FEWEST_DEALS = 200
# A word with less than this share of the answer's chance is left out of a simulated board, as it
# would hardly change the play.
_LIGHTEST_RIVAL = 1 / 20
_WORDS_TRIED = 6  # how many candidates the quick rule considers for each guess
_TEST_WORDS, _LETTERS_TESTED = 2_000, 40  # probes come from this many common words and letters
_GUESSES_PER_BIT = 0.45  # about how many guesses one bit of entropy costs in a small group
_STEEPEST_TILT = 3.0
_TILT_STEPS = 20


class SequenceStrategy(Strategy):
    """The strategy for a sequence. Its figures are those of the whole match."""

    def prepare(self, task: Task) -> None:
        OneBoardStrategy().prepare(task)

    def best(self, task: Task) -> Choice:
        word, proven = OneBoardStrategy().best(task)
        return Choice(word, proven and _is_last_board(task.match))

    def rank(self, task: Task, top: int, openers: Sequence[str]) -> Advice:
        advice = OneBoardStrategy().rank(task, top, openers)
        suggestions = [_add_hidden_boards(task, found) for found in advice.suggestions]
        proven = advice.proven and _is_last_board(task.match)
        return sort_into_advice(suggestions, task.objective, proven)

    def compare(self, task: Task, words: Sequence[str]) -> list[Suggestion]:
        suggestions = OneBoardStrategy().compare(task, words)
        return [_add_hidden_boards(task, found) for found in suggestions]


def _is_last_board(match: Match) -> bool:
    """Tell whether no board is hidden, so that the open board's best guess is the match's."""
    return len(match.unsolved_boards) == 1


def _add_hidden_boards(task: Task, alone: Suggestion) -> Suggestion:
    """Turn the figures of a guess on the open board into those of the whole match."""
    match = task.match
    first, *hidden = match.unsolved_boards
    if not hidden:
        return alone
    open_board = _Pool(match.boards[first].candidates, [alone.word])
    unseen = _list_unseen(match.boards[hidden[0]].vocabulary)
    hidden_board = _Pool(unseen, [*match.guesses, alone.word], taken=match.found_answers)
    rivals = open_board.usual_rivals + len(hidden) * hidden_board.usual_rivals
    count = int(np.clip(_MOST_RIVALS / rivals, _FEWEST_DEALS, _DEALS))
    rule = _make_rule(task.objective.guesses(match.vocabulary) or (alone.word,), task.objective)
    deals = _Deals(count, match.turns_left, rule)
    deals.play_board(open_board, len(hidden))
    weights = _tilt(deals.turns_taken, alone.expected_guesses)
    for behind in reversed(range(len(hidden))):
        deals.play_board(hidden_board, behind)
    # The search counts losses on rare words that the deals may have missed, so its chance of a loss
    # is a lower bound.
    lost = max(float(weights @ (deals.turns_taken > match.turns_left)), alone.loss_chance)
    return replace(
        alone, expected_guesses=float(weights @ deals.turns_taken), loss_chance=min(lost, 1.0)
    )


@lru_cache(1)
def _list_unseen(vocabulary: Vocabulary) -> Mapping[str, float]:
    return vocabulary.candidates_after(())


def _tilt(turns: Ints, expected: float) -> Floats:
    """Weight the deals so that their mean turns on the open board equal the search's figure.

    This exponential tilting is needed because the quick rule looks only one guess ahead, and so is
    a little slower than the bot.
    """
    low = -_STEEPEST_TILT
    high = _STEEPEST_TILT
    for _ in range(_TILT_STEPS):
        weights = np.exp((slope := (low + high) / 2) * (turns - turns.min()))
        weights /= weights.sum()
        low, high = (slope, high) if weights @ turns < expected else (low, slope)
    return np.asarray(weights)


class _Pool:
    """The answers that a board may have, grouped by the clues that some known guesses would get."""

    def __init__(
        self, chances: Mapping[str, float], guesses: Sequence[str], taken: Sequence[str] = ()
    ) -> None:
        words = [word for word in chances if word not in taken] or list(chances)
        self.letters = encode(words)
        self.chances = np.array([chances[word] for word in words])
        self.is_played = np.isin(words, guesses)
        group_of = np.zeros(len(words), int)
        for guess in guesses:
            clues = score_all(encode([guess]), self.letters)
            labels = group_of * (all_green(len(self.letters)) + 1) + clues
            group_of = np.unique(labels, return_inverse=True)[1]
        # The words are sorted from the likeliest, so the rivals that matter to each word are at the
        # start of its group.
        self._by_group = group_of.argsort(kind="stable")
        keys = group_of[self._by_group] * len(words) + self._by_group
        too_light = np.searchsorted(-self.chances, -self.chances * _LIGHTEST_RIVAL)
        self._starts = keys.searchsorted(group_of * len(words))
        self._counts = keys.searchsorted(group_of * len(words) + too_light) - self._starts
        self.usual_rivals = float(self._counts @ self.chances / self.chances.sum())

    def deal(self, quantiles: Floats) -> Ints:
        """Pick the answer at each quantile, from 0 to 1, of the words' chances."""
        return np.asarray(self.chances.cumsum()[:-1].searchsorted(quantiles * self.chances.sum()))

    def list_rivals(self, answers: Ints) -> tuple[Ints, Ints]:
        """List the words that fit beside each answer, and the deal that each belongs to."""
        counts = self._counts[answers]
        words = self._by_group[join_ranges(self._starts[answers], counts)]
        return words, np.repeat(np.arange(len(answers)), counts)


class _Deals:
    """Simulated matches that start with the same guess, and are played side by side."""

    def __init__(self, count: int, turns_left: int, rule: "_QuickRule") -> None:
        self._random = np.random.default_rng(0)
        self._turns_left = turns_left
        self._rule = rule
        # For each turn so far, the letters of each deal's guess, and whether that deal played in
        # the turn.
        self._played = list[tuple[Ints, Flags]]()
        self.turns_taken: Ints = np.ones(count, int)

    def play_board(self, pool: _Pool, boards_behind: int) -> None:
        count = len(self.turns_taken)
        answers = pool.deal(self._random.permutation((np.arange(count) + 0.5) / count))
        hidden = pool.letters.take(answers, 1)
        is_open = ~pool.is_played[answers]
        for guesses, has_played in self._played:
            is_open &= ~(has_played & (guesses == hidden).all(axis=0))
        words, deals = pool.list_rivals(answers)

        def narrow(guesses: Ints, has_played: Flags) -> tuple[Ints, Ints]:
            clues = score_all(guesses.take(deals, 1), pool.letters.take(words, 1))
            fits = clues == score_all(guesses, hidden)[deals]
            kept = is_open[deals] & (fits | ~has_played[deals])
            return words[kept], deals[kept]

        words, deals = words[is_open[deals]], deals[is_open[deals]]
        for turn in self._played:
            if len(words) > is_open.sum():
                words, deals = narrow(*turn)
        while len(words):
            budgets = self._turns_left - self.turns_taken - boards_behind
            guesses = self._rule.choose_guesses(pool, words, deals, budgets)
            self._played.append((guesses, has_played := is_open.copy()))
            self.turns_taken = self.turns_taken + has_played
            is_open &= (guesses != hidden).any(axis=0)
            words, deals = narrow(guesses, has_played)


class _QuickRule:
    """Chooses a guess by looking one turn ahead, among a board's best candidates and one probe."""

    def __init__(self, guesses: Sequence[str], objective: Objective) -> None:
        self._tests = encode(guesses[:_TEST_WORDS])
        self._loss_charge = objective.loss_charge
        letters, counts = np.unique(self._tests, return_counts=True)
        self._alphabet = letters[np.argsort(-counts, kind="stable")[:_LETTERS_TESTED]]
        self._letters_tested = self._mark_letters(self._tests).T

    def choose_guesses(self, pool: _Pool, words: Ints, deals: Ints, budgets: Ints) -> Ints:
        """Return each deal's guess. `budgets` are the turns that its board may take."""
        starts = group_starts(deals)
        counts = np.diff(starts, append=len(words))
        budget = budgets[deals[starts]]
        guesses = np.zeros((len(pool.letters), len(budgets)), np.uint32)
        guesses[:, deals[starts]] = pool.letters.take(words[starts], 1)
        if (has_choice := (counts > 2) & (budget != 1)).any():
            starts, counts = starts[has_choice], counts[has_choice]
            rivals = words[join_ranges(starts, counts)]
            guesses[:, deals[starts]] = self._look_ahead(pool, rivals, counts, budget[has_choice])
        return guesses

    def _look_ahead(self, pool: _Pool, words: Ints, counts: Ints, budgets: Ints) -> Ints:
        """Choose a guess for each board.

        `words` holds the boards end to end, with lengths `counts`.
        """
        starts = counts.cumsum() - counts
        boards = np.arange(len(counts))
        owner_of = np.repeat(boards, counts)
        chances = pool.chances[words].astype(np.float32)
        having = self._mark_letters(pool.letters.take(words, 1))
        shares = np.add.reduceat(having * chances[:, None], starts)
        shares /= np.add.reduceat(chances, starts)[:, None]
        variances = shares * (1 - shares)  # of the presence of each letter on each board
        promise = (having * variances[owner_of]).sum(axis=1) + 1
        promising = words[np.lexsort((-promise * chances, owner_of))]
        tried = np.minimum(counts, _WORDS_TRIED)
        tests = self._tests.take((variances @ self._letters_tested).argmax(axis=1), 1)
        options = np.hstack([pool.letters.take(promising[join_ranges(starts, tried)], 1), tests])
        owners = np.concatenate([np.repeat(boards, tried), boards])

        rivals = words[join_ranges(starts[owners], counts[owners])]
        option_of = np.repeat(np.arange(len(owners)), counts[owners])
        clues = score_all(options.take(option_of, 1), pool.letters.take(rivals, 1))
        labels = option_of * ((win := all_green(len(options))) + 1) + clues
        order = labels.argsort(kind="stable")
        groups = find_groups(labels[order], pool.chances[rivals[order]])
        leaders = order[groups.starts]
        left = groups.chances * (1 + _GUESSES_PER_BIT * np.log2(groups.sizes))
        is_last_chance = budgets[owners[option_of[leaders]]] == 2
        lost = is_last_chance * (groups.chances - pool.chances[rivals[leaders]])
        costs = (left + self._loss_charge * lost) * (clues[leaders] != win)
        ranked = np.lexsort((np.bincount(option_of[leaders], costs), owners))
        return options.take(ranked[group_starts(owners[ranked])], 1)

    def _mark_letters(self, words: Ints) -> NDArray[np.float32]:
        """Give each word a row, with a one for each letter of the alphabet that it has."""
        return np.asarray((words[:, :, None] == self._alphabet).any(axis=0), np.float32)


_make_rule = lru_cache(1)(_QuickRule)
