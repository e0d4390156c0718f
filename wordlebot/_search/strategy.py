"""The strategy for one board with a word list."""

from collections.abc import Sequence

import numpy as np

from wordlebot._search import engine
from wordlebot._search.position import Outlook, Position, position_of
from wordlebot._strategy import Advice, Choice, Strategy, Suggestion, Task


class OneBoard(Strategy):
    """Searches the first open board."""

    def best(self, task: Task) -> Choice:
        return engine.best_guess(position_of(task.match, task.objective), task.limit, task.progress)

    def rank(self, task: Task, top: int, first: str | None) -> Advice:
        position = position_of(task.match, task.objective)
        if first:
            outlooks, proven = engine.rank_behind(position, first, top, task.progress)
        else:
            outlooks, proven = engine.rank(position, top, task.limit, task.progress)
        return Advice(tuple(_suggestion(position, outlook) for outlook in outlooks), proven)

    def compare(self, task: Task, words: Sequence[str]) -> list[Suggestion]:
        position = position_of(task.match, task.objective)
        outlooks = engine.compare(position, list(dict.fromkeys(words)), task.limit, task.progress)
        found = {outlook.word: _suggestion(position, outlook) for outlook in outlooks}
        return [found[word] for word in words]


def _suggestion(position: Position, outlook: Outlook) -> Suggestion:
    word, guesses, loss_chance = outlook
    clues = position.clues(word)
    sizes = np.unique(clues, return_counts=True)[1]
    chance = float(position.chances[clues == position.lexicon.win].sum())
    return Suggestion(word, guesses, chance, len(sizes), int(sizes.max()), loss_chance)
