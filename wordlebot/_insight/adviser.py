"""The one source of guesses. Playing, solving, reviewing and the library all ask here."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from wordlebot._errors import BadOption, WordlebotError
from wordlebot._rules.game import Contradiction, Game
from wordlebot._search import engine
from wordlebot._search.advice import Advice, Progress, Suggestion, silently
from wordlebot._search.position import Position, position_of
from wordlebot._search.search import Outlook
from wordlebot.anystring import _advice as strings
from wordlebot.anystring._state import state_of
from wordlebot.anystring._vocabulary import AnyString


def propose(game: Game, exact: bool = False, progress: Progress = silently) -> tuple[str, bool]:
    """The guess to play, and whether it is proven best. Always the first guess of `rank`."""
    if opener := stored_opener(game):
        return opener, False
    _check(game, exact)
    if isinstance(game.vocabulary, AnyString):
        return strings.best_guess(state_of(game.turns)), len(game.candidates) == 1
    return engine.best_guess(position_of(game), budget(bool(game.turns), exact), progress)


def rank(game: Game, top: int, exact: bool = False, progress: Progress = silently) -> Advice:
    _check(game, exact)
    if top < 1:
        raise BadOption(f"top must be at least 1, not {top}")
    if isinstance(game.vocabulary, AnyString):
        found = strings.best_guesses(state_of(game.turns), top)
        return Advice(tuple(found), len(game.candidates) == 1)
    position = position_of(game)
    if (opener := stored_opener(game)) and not exact:
        outlooks, proven = engine.rank_behind(position, opener, top, progress), False
    else:
        outlooks, proven = engine.rank(position, top, budget(bool(game.turns), exact), progress)
    return Advice(tuple(_suggestion(position, outlook) for outlook in outlooks), proven)


def compare(game: Game, words: Sequence[str], progress: Progress = silently) -> list[Suggestion]:
    """What to expect of each word, judged alike, in the order given."""
    if isinstance(game.vocabulary, AnyString):
        return [strings.suggestion(state_of(game.turns), word) for word in words]
    position = position_of(game)
    outlooks = engine.compare(position, list(dict.fromkeys(words)), engine.MOVE, progress)
    found = {outlook.word: _suggestion(position, outlook) for outlook in outlooks}
    return [found[word] for word in words]


def stored_opener(game: Game) -> str | None:
    return None if game.turns else game.vocabulary._openers.get(game.hard)


def budget(opened: bool, exact: bool) -> float:
    return engine.EXACT if exact else engine.MOVE if opened else engine.OPENING


def widened(game: Game) -> Game:
    """When no listed answer fits, any word that may be guessed becomes a possible answer."""
    if game.candidates or isinstance(game.vocabulary, AnyString):
        return game
    # The small slope keeps familiar words first.
    weights = {word: 1 / (1000 + rank) for rank, word in enumerate(game.vocabulary.guesses)}
    return replace(game, vocabulary=replace(game.vocabulary, weights=weights, _timeless=None))


def check_options(game: Game, exact: bool) -> None:
    if isinstance(game.vocabulary, AnyString) and (game.hard or exact):
        raise BadOption(f"--{'hard' if game.hard else 'exact'} makes no sense with --words any")


def _check(game: Game, exact: bool) -> None:
    check_options(game, exact)
    if game.solved:
        raise WordlebotError("the game is already solved")
    if not game.candidates:
        raise Contradiction("no word in the vocabulary fits these clues", game.turns)


def _suggestion(position: Position, outlook: Outlook) -> Suggestion:
    clues = position.clues(outlook.word)
    sizes = np.unique(clues, return_counts=True)[1]
    chance = float(position.chances[clues == position.lexicon.win].sum())
    return Suggestion(outlook.word, outlook.guesses, chance, len(sizes), int(sizes.max()))
