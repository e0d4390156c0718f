"""A Wordle assistant. The names in `__all__` are the whole public API: see docs/api.md."""

import datetime as _datetime
import os as _os
import warnings as _warnings

from wordlebot._errors import WordlebotError
from wordlebot._rules.clues import Turn, score
from wordlebot._rules.game import Game
from wordlebot._rules.vocabulary import Vocabulary
from wordlebot._strategy import Advice, Suggestion

__version__ = "1.1.0"
__all__ = [
    "Advice",
    "Game",
    "Suggestion",
    "Turn",
    "Vocabulary",
    "WordlebotError",
    "advise",
    "load_vocabulary",
    "score",
]


def load_vocabulary(
    words: str | _os.PathLike[str] = "nyt",
    *,
    guesses: str | _os.PathLike[str] | None = None,
    length: int | None = None,
    turns: int | None = None,
    fold_accents: bool = False,
    keep_letters: str = "",
    history: bool = True,
    date: _datetime.date | None = None,
) -> Vocabulary:
    """A vocabulary by name or path. The arguments mean what the command's options do."""
    from wordlebot._store.recipes import Recipe, prepare  # late, so that scoring needs no numpy

    words, guesses = _os.fspath(words), None if guesses is None else _os.fspath(guesses)
    recipe = Recipe(words, guesses, length, turns, fold_accents, keep_letters, history)
    day = _datetime.date.fromordinal((date or _datetime.date.today()).toordinal())
    return prepare(recipe, day, lambda message: _warnings.warn(message, stacklevel=2))


def advise(
    game: Game, *, top: int = 1, exact: bool = False, familiar: bool | None = None
) -> Advice:
    """The `top` best guesses. With `exact`, the search takes as long as a proof needs."""
    from wordlebot._bot.bot import bot_for, check_fits
    from wordlebot._rules.match import match_of
    from wordlebot._store.openers import BundledOpeners

    match = match_of(game)
    bot = bot_for(match, BundledOpeners(), exact=exact, familiar=familiar)
    check_fits(match)
    return bot.rank(match, top)
