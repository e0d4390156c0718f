"""Which saved games make up a record."""

from collections.abc import Iterable
from datetime import date

from wordlebot._store.recipes import Recipe
from wordlebot._store.records import Kind, Record


def counting(games: Iterable[Record], wanted: Recipe) -> list[Record]:
    """The first finished game of each day with these words and boards, in the order of the days."""
    today, first = date.today(), dict[date, Record]()
    eligible = (game for game in games if game.setup.day <= today and _is_of(game, wanted))
    for game in sorted(eligible, key=_precedence):
        first.setdefault(game.setup.day, game)
    return [first[day] for day in sorted(first)]


def _is_of(game: Record, wanted: Recipe) -> bool:
    if wanted.is_nyt:
        return game.is_daily and game.over
    is_own = game.setup.kind == Kind.OTHER and not game.setup.absurdle
    return is_own and _name(game.setup.recipe) == _name(wanted) and game.over


def _name(recipe: Recipe) -> tuple[str, int, bool]:
    return recipe.words, recipe.boards, recipe.sequence


def _precedence(game: Record) -> tuple[bool, int]:
    """A game without history may be a friend's word, so it never displaces the day's puzzle."""
    return not game.setup.recipe.history, game.ended
