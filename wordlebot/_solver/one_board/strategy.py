"""The strategy for one board with a word list."""

from collections.abc import Sequence

import numpy as np

from wordlebot._solver.one_board import engine
from wordlebot._solver.one_board.effort import figure_work
from wordlebot._solver.one_board.position import Position, position_of
from wordlebot._solver.strategy import (
    MOVE,
    Advice,
    Choice,
    Interrupted,
    Outlook,
    Strategy,
    Suggestion,
    Task,
    ranked,
)

_WORTH_PREPARING = 1_000  # the likeliest candidates have nearly every part of a row between them


class OneBoard(Strategy):
    """Searches the first open board."""

    def prepare(self, task: Task) -> None:
        position = position_of(task.match, task.objective).heaviest(_WORTH_PREPARING)
        position.lexicon.scorer.rows(position.words, position.useful_guesses[:1])

    def best(self, task: Task) -> Choice:
        return engine.best_guess(position_of(task.match, task.objective), task.limit, task.progress)

    def rank(self, task: Task, top: int, openers: Sequence[str]) -> Advice:
        position = position_of(task.match, task.objective)
        if task.limit.exact:
            return _proven(position, top, task)
        words, proven = list[str](), False
        if not openers:
            words, proven = engine.rank(position, top, task.limit, task.progress)
        elif len(openers) < top or len(openers) == 1:
            words, proven = engine.rank(position, top, MOVE)
            proven = proven and words[0] == openers[0]
        # A search prices a word only as well as the choice needs, so the figures come afresh.
        listed = list(dict.fromkeys([*openers, *words]))[:top]
        return ranked(self.compare(task, listed), task.objective, proven)

    def compare(self, task: Task, words: Sequence[str]) -> list[Suggestion]:
        position = position_of(task.match, task.objective)
        limit = task.limit.with_work(figure_work(position))
        outlooks = engine.judged(position, list(dict.fromkeys(words)), limit, task.progress)
        found = {outlook.word: _suggestion(position, outlook) for outlook in outlooks}
        return [found[word] for word in words]


def _proven(position: Position, top: int, task: Task) -> Advice:
    def advice(proven: bool) -> Advice:
        return Advice(tuple(_suggestion(position, leader) for leader in leaders), proven)

    leaders = list[Outlook]()
    try:
        for so_far in engine.proof(position, top, task.limit, task.progress):
            leaders = so_far
    except KeyboardInterrupt:
        raise Interrupted(advice(proven=False) if leaders else None) from None
    return advice(proven=True)


def _suggestion(position: Position, outlook: Outlook) -> Suggestion:
    word, guesses, loss_chance = outlook
    clues = position.clues(word)
    sizes = np.unique(clues, return_counts=True)[1]
    chance = float(position.chances[clues == position.lexicon.win].sum())
    return Suggestion(word, guesses, chance, len(sizes), int(sizes.max()), loss_chance)
