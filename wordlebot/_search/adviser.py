"""Advice for a game with a word list."""

from collections.abc import Sequence

import numpy as np

from wordlebot._reporting import Progress
from wordlebot._rules.game import Game
from wordlebot._search import engine
from wordlebot._search.advice import Advice, Suggestion
from wordlebot._search.position import Position, position_of
from wordlebot._search.search import Outlook


def propose(game: Game, exact: bool, progress: Progress) -> tuple[str, bool]:
    return engine.best_guess(position_of(game), budget(bool(game.turns), exact), progress)


def rank(game: Game, top: int, exact: bool, progress: Progress) -> Advice:
    position = position_of(game)
    if game._opener and not exact:
        outlooks, proven = engine.rank_behind(position, game._opener, top, progress)
    else:
        outlooks, proven = engine.rank(position, top, budget(bool(game.turns), exact), progress)
    return Advice(tuple(_suggestion(position, outlook) for outlook in outlooks), proven)


def compare(game: Game, words: Sequence[str], progress: Progress) -> list[Suggestion]:
    position = position_of(game)
    outlooks = engine.compare(position, list(dict.fromkeys(words)), engine.MOVE, progress)
    found = {outlook.word: _suggestion(position, outlook) for outlook in outlooks}
    return [found[word] for word in words]


def budget(under_way: bool, exact: bool) -> float:
    return engine.EXACT if exact else engine.MOVE if under_way else engine.OPENING


def _suggestion(position: Position, outlook: Outlook) -> Suggestion:
    clues = position.clues(outlook.word)
    sizes = np.unique(clues, return_counts=True)[1]
    chance = float(position.chances[clues == position.lexicon.win].sum())
    return Suggestion(outlook.word, outlook.guesses, chance, len(sizes), int(sizes.max()))
