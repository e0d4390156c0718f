"""Remembers the opener of each vocabulary, which takes seconds to find."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from hashlib import sha256

from wordlebot import __version__
from wordlebot._errors import WordlebotError
from wordlebot._rules.game import Game
from wordlebot._store.files import folder, load, save


def with_opener(game: Game, search: Callable[[], str]) -> Game:
    """The game with its opener known. Whatever is wrong with the cache costs only the search."""
    vocabulary = game.vocabulary
    # History shifts the weights a little every day, and that is not worth a new search.
    weights = vocabulary._timeless or vocabulary.weights
    rules = (__version__, game.hard, vocabulary.max_turns, vocabulary._timeless is None)
    key = sha256(repr((rules, vocabulary.guesses, weights)).encode()).hexdigest()[:32]
    path, opener = folder("cache") / f"opener-{key}.json", None
    with suppress(WordlebotError):
        opener = load(path, lambda content: str(content["opener"]))
    if opener is None or opener not in vocabulary:
        opener = search()
        with suppress(WordlebotError):
            save(path, {"opener": opener})
    return replace(game, vocabulary=replace(vocabulary, _openers={game.hard: opener}))
