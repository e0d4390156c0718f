"""The strategy for one board with a word list."""

from collections.abc import Sequence

import numpy as np

from wordlebot._search import engine
from wordlebot._search.position import Outlook, Position, position_of
from wordlebot._strategy import (
    MOVE,
    Advice,
    Choice,
    Interrupted,
    Strategy,
    Suggestion,
    Task,
    ranked,
)

_WORTH_PREPARING = 1_000  # the likeliest candidates have nearly every part of a row between them


class OneBoard(Strategy):
    """Searches the first open board."""

    def prepare(self, task: Task) -> None:
        position = position_of(task.match, task.objective)
        position.lexicon.scorer.rows(position.words[:_WORTH_PREPARING], position.candidates[:1])

    def best(self, task: Task) -> Choice:
        return engine.best_guess(position_of(task.match, task.objective), task.limit, task.progress)

    def rank(self, task: Task, top: int, openers: Sequence[str]) -> Advice:
        position = position_of(task.match, task.objective)
        if len(openers) >= top > 1:
            words, proven = list(openers), False
        elif openers:
            words, proven = engine.rivals(position, top)
            words, proven = [*openers, *words], proven and words[0] == openers[0]
        else:
            try:
                outlooks, proven = engine.rank(position, top, task.limit, task.progress)
            except engine.Unfinished as stop:
                found = tuple(_suggestion(position, outlook) for outlook in stop.outlooks)
                raise Interrupted(Advice(found, proven=False) if found else None) from None
            if task.limit.exact:
                return Advice(tuple(_suggestion(position, found) for found in outlooks), proven)
            words = [outlook.word for outlook in outlooks]
        # A search prices a word only as well as the choice needs, so the figures come afresh.
        return ranked(self.compare(task, list(dict.fromkeys(words))[:top]), task.objective, proven)

    def compare(self, task: Task, words: Sequence[str]) -> list[Suggestion]:
        position = position_of(task.match, task.objective)
        limit = task.limit.with_work(MOVE.work)
        outlooks = engine.compare(position, list(dict.fromkeys(words)), limit, task.progress)
        found = {outlook.word: _suggestion(position, outlook) for outlook in outlooks}
        return [found[word] for word in words]


def _suggestion(position: Position, outlook: Outlook) -> Suggestion:
    word, guesses, loss_chance = outlook
    clues = position.clues(word)
    sizes = np.unique(clues, return_counts=True)[1]
    chance = float(position.chances[clues == position.lexicon.win].sum())
    return Suggestion(word, guesses, chance, len(sizes), int(sizes.max()), loss_chance)
