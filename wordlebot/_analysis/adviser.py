"""The one source of guesses. Playing, solving, reviewing and the library all ask here."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Protocol

from wordlebot._errors import BadOption, WordlebotError
from wordlebot._reporting import Progress, silently
from wordlebot._rules.game import Contradiction, Game
from wordlebot._search.advice import Advice, Suggestion
from wordlebot.anystring._vocabulary import AnyString


class _Adviser(Protocol):
    def propose(self, game: Game, exact: bool, progress: Progress) -> tuple[str, bool]: ...
    def rank(self, game: Game, top: int, exact: bool, progress: Progress) -> Advice: ...
    def compare(self, game: Game, words: Sequence[str], progress: Progress) -> list[Suggestion]: ...


def propose(game: Game, exact: bool = False, progress: Progress = silently) -> tuple[str, bool]:
    """The guess to play, and whether it is proven best. It is the first guess of `rank`."""
    if game._opener:
        return game._opener, False
    return _adviser(game).propose(game, exact, progress)


def rank(game: Game, top: int, exact: bool = False, progress: Progress = silently) -> Advice:
    check_options(game, exact)
    if top < 1:
        raise BadOption(f"top must be at least 1, not {top}")
    return _adviser(game).rank(game, top, exact, progress)


def compare(game: Game, words: Sequence[str], progress: Progress = silently) -> list[Suggestion]:
    """What to expect of each word, judged alike, in the order given."""
    return _adviser(game).compare(game, words, progress)


def widened(game: Game) -> Game:
    """When no listed answer fits, any word that may be guessed becomes a possible answer."""
    if not game.turns or game.candidates or isinstance(game.vocabulary, AnyString):
        return game
    # The slope keeps familiar words first.
    weights = {word: 1 / (1000 + rank) for rank, word in enumerate(game.vocabulary.guesses)}
    return replace(game, vocabulary=replace(game.vocabulary, weights=weights, _timeless=None))


def check_options(game: Game, exact: bool) -> None:
    if isinstance(game.vocabulary, AnyString) and (game.hard or exact):
        raise BadOption(f"--{'hard' if game.hard else 'exact'} makes no sense with --words any")


def _adviser(game: Game) -> _Adviser:
    """Imported late: they bring numpy, which the first guess should not have to wait for."""
    if game.solved:
        raise WordlebotError("the game is already solved")
    if game.turns and not game.candidates:
        raise Contradiction("no answer in the word list fits these clues", game.turns)
    if isinstance(game.vocabulary, AnyString):
        from wordlebot.anystring import _adviser as of_strings

        return of_strings
    from wordlebot._search import adviser as of_words

    return of_words
