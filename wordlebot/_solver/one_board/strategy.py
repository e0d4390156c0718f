"""The strategy for one board.

It chooses a guess by an exact search, a limited search or a quick estimate, depending on the number
of candidates and on how much work is allowed.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from math import inf

import numpy as np

from wordlebot._game.clues import clue_for
from wordlebot._messages import Progress, ignore
from wordlebot._solver.one_board import effort, estimates
from wordlebot._solver.one_board.position import Position, position_of
from wordlebot._solver.one_board.proof import prove_with_one_table
from wordlebot._solver.one_board.search import WideningSearch
from wordlebot._solver.strategy import (
    MOVE,
    Advice,
    Choice,
    Interrupted,
    Limit,
    Outlook,
    Strategy,
    Suggestion,
    Task,
    sort_into_advice,
)
from wordlebot._workers import map_in_processes

# `prepare` computes the clues of this many of the likeliest candidates in advance. That is enough
# to fill the `Scorer`'s cache with nearly everything that later moves need.
_WORTH_PREPARING = 1_000
# With at most this many candidates, the bot first looks for one that tells them all apart. Larger
# sets seldom contain such a word.
_MOST_FOR_PERFECT_GUESS = 12


class OneBoardStrategy(Strategy):
    """Chooses guesses for the first unsolved board, aiming for the fewest guesses on average."""

    def prepare(self, task: Task) -> None:
        position = position_of(task.match, task.objective).with_heaviest(_WORTH_PREPARING)
        position.index.scorer.rows(position.words, position.useful_guesses[:1])

    def best(self, task: Task) -> Choice:
        return find_best_guess(position_of(task.match, task.objective), task.limit, task.progress)

    def rank(self, task: Task, top: int, openers: Sequence[str]) -> Advice:
        position = position_of(task.match, task.objective)
        if task.limit.exact:
            return _prove_advice(position, top, task)
        words = list[str]()
        proven = False
        if not openers:
            words, proven = rank_guesses(position, top, task.limit, task.progress)
        elif len(openers) < top or len(openers) == 1:
            words, proven = rank_guesses(position, top, MOVE)
            proven = proven and words[0] == openers[0]
        # The search examined each word only far enough to rank it. So `compare` now works out the
        # expected guesses and the chance of a loss that are shown to the player.
        listed = list(dict.fromkeys([*openers, *words]))[:top]
        return sort_into_advice(self.compare(task, listed), task.objective, proven)

    def compare(self, task: Task, words: Sequence[str]) -> list[Suggestion]:
        position = position_of(task.match, task.objective)
        limit = task.limit.with_work(effort.work_for_figures(position) * task.limit.figures_share)
        outlooks = rate_words(position, list(dict.fromkeys(words)), limit, task.progress)
        found = {outlook.word: _make_suggestion(position, outlook) for outlook in outlooks}
        return [found[word] for word in words]


def _prove_advice(position: Position, top: int, task: Task) -> Advice:
    def make_advice(proven: bool) -> Advice:
        return Advice(tuple(_make_suggestion(position, leader) for leader in leaders), proven)

    leaders = list[Outlook]()
    try:
        for so_far in prove_best_guesses(position, top, task.limit, task.progress):
            leaders = so_far
    except KeyboardInterrupt:
        raise Interrupted(make_advice(proven=False) if leaders else None) from None
    return make_advice(proven=True)


def _make_suggestion(position: Position, outlook: Outlook) -> Suggestion:
    word, guesses, loss_chance = outlook
    clues = position.clues_for(word)
    sizes = np.unique(clues, return_counts=True)[1]
    chance = float(position.chances[clues == position.index.win].sum())
    return Suggestion(word, guesses, chance, len(sizes), int(sizes.max()), loss_chance)


def find_best_guess(position: Position, limit: Limit, progress: Progress = ignore) -> Choice:
    """Return the guess to play, which is always the word that `rank_guesses` lists first."""
    if perfect := _find_perfect_guess(position):
        return Choice(perfect, proven=True)
    [word], proven = rank_guesses(position, 1, limit, progress)
    return Choice(word, proven)


def rank_guesses(
    position: Position, top: int, limit: Limit, progress: Progress = ignore
) -> tuple[list[str], bool]:
    """Return the best guesses, and whether the first is proven best."""
    if len(position.candidates) == 1:
        return position.words, True
    if limit.exact:
        *_, leaders = prove_best_guesses(position, top, limit, progress)
        return [outlook.word for outlook in leaders], True
    work = limit.work if position.turns_left > 0 else limit.work * effort.LOST_GAME_SHARE
    if effort.can_search(heavy := effort.drop_lightest(position, work), work):
        widening = WideningSearch(
            heavy, heavy.useful_guesses, effort.work_for_search(position, work)
        )
        plans = [widening.best, *widening.find_runners_up(top - 1)]
        words = [widening.search.table.word(plan.guess) for plan in plans]
        return words, widening.proven and heavy is position
    words = _rank_by_estimate(position, work)
    if (finalists := effort.finalist_count(position, work)) > 1:
        each = limit.with_work(effort.FIGURE_WORK)
        played_out = position.sort_by_cost(rate_words(position, words[:finalists], each, progress))
        words[:finalists] = [outlook.word for outlook in played_out]
    return words[:top], False


def prove_best_guesses(
    position: Position, top: int, limit: Limit, progress: Progress = ignore
) -> Iterator[list[Outlook]]:
    """Run an exact search, yielding its `top` guesses so far. The last list is proven best."""
    if len(position.candidates) == 1:
        yield [_rate_best_guess(position, limit)]
    elif effort.can_prove(position):
        yield from prove_with_one_table(position, top, limit.jobs, progress)
    else:
        leaders = list[Outlook]()
        for outlook in rate_words(position, _rank_by_estimate(position, inf), limit, progress):
            yield (leaders := position.sort_by_cost([*leaders, outlook])[:top])


def rate_words(
    position: Position, words: Sequence[str], limit: Limit, progress: Progress = ignore
) -> Iterator[Outlook]:
    """Yield the expected guesses and the chance of a loss for each word, if it is played next.

    The search budget `limit` applies to each word separately. A word need not be in the word list.
    """
    rate = partial(rate_in_turn, position, limit=replace(limit, jobs=1))
    outlooks = map_in_processes(rate, [[word] for word in words], limit.jobs)
    for done, outlook in enumerate(outlooks, 1):
        yield outlook
        progress(done, len(words))


def rate_in_turn(position: Position, words: Sequence[str], limit: Limit) -> Outlook:
    """Return the expected guesses and the chance of a loss, if these words are played next.

    The words are played in order until one wins or hard mode forbids the next. The bot then plays
    the rest of the game.
    """
    if limit.exact:
        return _play_out(position, words, limit, 0, inf)
    lightest = effort.least_weight_to_play_out(position, limit.work)
    if lightest == inf and len(words) == 1:
        return estimates.rate_by_entropy(position, words)[0]
    return _play_out(position, words, limit, lightest, estimates.most_bits_per_guess(position))


def _play_out(
    position: Position, words: Sequence[str], limit: Limit, lightest: float, bits_per_guess: float
) -> Outlook:
    """Return the expected guesses and the chance of a loss, if `words` are played in order.

    The position after each possible clue is searched, with a budget in proportion to the clue's
    chance. Candidates whose prior weight is below `lightest` get an estimate instead of a search.
    """
    guess, *rest = words
    guesses = 1.0
    lost = 0.0
    for branch in position.branches(guess).values():
        chance = branch.weight / position.weight
        share = limit.with_work(limit.work * chance)
        if rest and branch.allows(rest[0]):
            later = _play_out(branch, rest, share, lightest, bits_per_guess)
        else:
            searched = max(int((branch.weights >= lightest).sum()), 1)
            later = _rate_best_guess(branch.with_heaviest(searched), share)
            later = estimates.add_lighter_words(later, branch, searched, bits_per_guess)
        guesses += chance * later.guesses
        lost += chance * later.loss_chance
    return Outlook(guess, guesses, min(lost, 1.0) if position.turns_left > 0 else 1.0)


def _rate_best_guess(position: Position, limit: Limit) -> Outlook:
    if perfect := _find_perfect_guess(position):
        missed = 1 - float(position.chances[0])
        lost = 1.0 if position.turns_left < 1 else missed if position.turns_left == 1 else 0.0
        return Outlook(perfect, 1 + missed, lost)
    if limit.exact:
        *_, [best] = prove_best_guesses(position, 1, limit)
        return best
    if effort.can_search(position, limit.work):
        work = limit.work + limit.least_work
        return WideningSearch(position, position.useful_guesses, work).best_outlook
    return estimates.rate_by_entropy(position, _rank_by_estimate(position, limit.work)[:1])[0]


def _rank_by_estimate(position: Position, work: float) -> list[str]:
    """Rank every guess that may be proposed, by heuristic estimates instead of a search."""
    words = estimates.rank_by_tiles(position)
    count = effort.shortlist_length(work)
    likeliest = set(words).intersection(position.words[: count // 10])
    shortlist = dict.fromkeys([*words[:count], *filter(likeliest.__contains__, words)])
    outlooks = position.sort_by_cost(estimates.rate_by_entropy(position, list(shortlist)))
    return [best.word for best in outlooks] + [word for word in words if word not in shortlist]


def _find_perfect_guess(position: Position) -> str | None:
    """Find a guess that cannot be beaten, or return None if a quick check finds none.

    Such a guess is the likeliest candidate (or tied for that), and tells all the candidates apart.
    """
    if len(position.candidates) <= 2:
        return position.words[0]
    if len(position.candidates) <= _MOST_FOR_PERFECT_GUESS:
        words = position.words
        weights = position.weights.tolist()
        proposable = position.index.proposable[position.candidates].tolist()
        for i, guess in enumerate(words[: weights.count(weights[0])]):
            if (proposable[i] or i == 0) and _tells_apart(guess, words):
                return guess
    return None


def _tells_apart(guess: str, words: list[str]) -> bool:
    seen = set[str]()
    for word in words:
        if (clue := clue_for(guess, word)) in seen:
            return False
        seen.add(clue)
    return True
