"""The strategy for boards in sequence, where solving one board reveals the next.

The guess is chosen by searching the visible board alone. To estimate how the whole match will go,
many matches with randomly drawn answers are then simulated at once, using a quick rule in place of
the search. Each simulated match is called a *deal*.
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
from wordlebot._solver.several_boards.formula import count_rivals, find_groups, group_starts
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

# This many matches are simulated, which estimates a chance to within about one percentage point.
_DEALS = 2_000
# All simulated matches together may hold about this many candidates. So fewer matches are simulated
# when the word list is long.
_MOST_RIVALS = 150_000
_FEWEST_DEALS = 200
_WORDS_TRIED = 6  # how many of a board's candidates `_QuickRule` considers as its next guess
# When `_QuickRule` picks a word just to test letters, it looks only at the 2,000 most familiar
# words, and at the 40 letters that are commonest in them.
_TEST_WORDS, _LETTERS_TESTED = 2_000, 40
# On a small board, each doubling of the number of candidates costs about this many more guesses.
_GUESSES_PER_BIT = 0.45
_STEEPEST_TILT = 3.0
_TILT_STEPS = 20


class SequenceStrategy(Strategy):
    """Chooses guesses for boards that are revealed one after another.

    The expected guesses and chance of a loss that it reports cover the whole match, including the
    hidden boards.
    """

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
    """Tell whether only one board is left, so that its best guess is best for the whole match."""
    return len(match.unsolved_boards) == 1


def _add_hidden_boards(task: Task, alone: Suggestion) -> Suggestion:
    """Extend a suggestion for the visible board to cover the hidden boards too.

    The expected guesses and the chance of a loss are replaced by estimates for the whole match.
    """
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
    # Random sampling may miss the rare answers that lose the game. The search of the visible board
    # counts them, so its chance of a loss is used as a lower bound.
    lost = max(float(weights @ (deals.turns_taken > match.turns_left)), alone.loss_chance)
    return replace(
        alone, expected_guesses=float(weights @ deals.turns_taken), loss_chance=min(lost, 1.0)
    )


@lru_cache(1)
def _list_unseen(vocabulary: Vocabulary) -> Mapping[str, float]:
    return vocabulary.candidates_after(())


def _tilt(turns: Ints, expected: float) -> Floats:
    """Return weights for the simulated matches, such that the mean of `turns` is `expected`.

    The simulation looks only one guess ahead, so it takes slightly more turns than the bot's real
    search. Weighting each match exponentially by its number of turns corrects for that.
    """
    low = -_STEEPEST_TILT
    high = _STEEPEST_TILT
    for _ in range(_TILT_STEPS):
        weights = np.exp((slope := (low + high) / 2) * (turns - turns.min()))
        weights /= weights.sum()
        low, high = (slope, high) if weights @ turns < expected else (low, slope)
    return np.asarray(weights)


class _Pool:
    """A board's possible answers, grouped by the clues that they give to `guesses`."""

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
        # A simulation ignores words that are far less likely than its answer. Each group of words
        # with the same clues is sorted with the likeliest first, so the words kept are a prefix.
        self._by_group = group_of.argsort(kind="stable")
        keys = group_of[self._by_group] * len(words) + self._by_group
        too_light = count_rivals(self.chances)
        self._starts = keys.searchsorted(group_of * len(words))
        self._counts = keys.searchsorted(group_of * len(words) + too_light) - self._starts
        self.usual_rivals = float(self._counts @ self.chances / self.chances.sum())

    def deal(self, quantiles: Floats) -> Ints:
        """Turn quantiles from 0 to 1 into answers, by inverse transform sampling."""
        return np.asarray(self.chances.cumsum()[:-1].searchsorted(quantiles * self.chances.sum()))

    def list_rivals(self, answers: Ints) -> tuple[Ints, Ints]:
        """List the words that still fit the clues in each simulated match.

        `answers` holds one answer per match. Words far less likely than the answer are left out.
        Return two parallel arrays: the words of all the matches, and each word's match number.
        """
        counts = self._counts[answers]
        words = self._by_group[join_ranges(self._starts[answers], counts)]
        return words, np.repeat(np.arange(len(answers)), counts)


class _Deals:
    """Simulated matches that start with the same guess, and are played side by side."""

    def __init__(self, count: int, turns_left: int, rule: "_QuickRule") -> None:
        self._random = np.random.default_rng(0)
        self._turns_left = turns_left
        self._rule = rule
        # This has an entry for each turn so far. An entry holds the letters of every match's guess,
        # and a flag for each match that says whether it made a guess in that turn.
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
    """A fast way to choose guesses in simulated matches, which looks only one turn ahead.

    It compares a board's few most promising candidates, and one other word that is picked to test
    useful letters.
    """

    def __init__(self, guesses: Sequence[str], objective: Objective) -> None:
        self._tests = encode(guesses[:_TEST_WORDS])
        self._loss_charge = objective.loss_charge
        letters, counts = np.unique(self._tests, return_counts=True)
        self._alphabet = letters[np.argsort(-counts, kind="stable")[:_LETTERS_TESTED]]
        self._letters_tested = self._mark_letters(self._tests).T

    def choose_guesses(self, pool: _Pool, words: Ints, deals: Ints, budgets: Ints) -> Ints:
        """Return the next guess for each simulated match.

        `words` holds the candidates of all the matches, and `deals` says which match each belongs
        to. `budgets` holds how many more turns each match can spend on its current board.
        """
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

        `words` holds the candidates of all the boards, end to end, and `counts` says how many
        belong to each board.
        """
        starts = counts.cumsum() - counts
        boards = np.arange(len(counts))
        owner_of = np.repeat(boards, counts)
        chances = pool.chances[words].astype(np.float32)
        having = self._mark_letters(pool.letters.take(words, 1))
        shares = np.add.reduceat(having * chances[:, None], starts)
        shares /= np.add.reduceat(chances, starts)[:, None]
        # If a letter is in the answer with chance p, testing it is scored as p(1 - p), since a test
        # reveals most when p is 50%.
        variances = shares * (1 - shares)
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
        """Return a 0/1 matrix whose entry [i, j] is 1 if word i contains letter `_alphabet[j]`."""
        return np.asarray((words[:, :, None] == self._alphabet).any(axis=0), np.float32)


_make_rule = lru_cache(1)(_QuickRule)
