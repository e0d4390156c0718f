"""The words that fit. Offensive ones are counted, but never spelled."""

from itertools import islice

from rich.console import Group, RenderableType

from wordlebot._cli.screen import console, plain
from wordlebot._cli.views.tables import in_columns, percent
from wordlebot._errors import counted
from wordlebot._rules.game import Game
from wordlebot._rules.match import Match, open_boards
from wordlebot._rules.vocabulary import is_listed, likely, nameable


def count(game: Game, *, with_likely: bool = True) -> str:
    fit, likelies = len(game.candidates), _likely_count(game)
    fitting = f"{counted(fit, 'word')} {'fits' if fit == 1 else 'fit'}"
    return f"{fitting}, {likelies:,} of them likely" if with_likely and likelies < fit else fitting


def left(game: Game, listed_under: int = 0) -> Group:
    """How many fit, and which if they are few. Scripts read the first line of a pipe's."""
    fit, likelies = len(game.candidates), _likely_count(game)
    if console().is_terminal:
        lines = [f"{count(game)}."]
    else:
        lines = [f"{counted(fit, 'word')} left"]
        if likelies < fit:
            lines.append(f"{likelies:,} of them {'is' if likelies == 1 else 'are'} likely")
    return Group(*map(plain, lines), *([columns(game, fit)] if fit < listed_under else []))


def columns(game: Game, most: int) -> Group:
    """In as many columns as fit, the likeliest first along the rows."""
    show, chances = game.vocabulary.show, game.candidates
    cells = [f"{show(word)} {percent(chances[word]):>6}" for word in _first(game, most)]
    lines: list[RenderableType] = [in_columns(cells)]
    if more := len(game.candidates) - len(cells):
        rest = f"and {more:,} more" if cells or not most else f"{more:,} that I will not spell"
        lines.append(plain(f"  {rest}", "dim"))
    return Group(*lines)


def some_of(game: Game, most: int) -> str:
    """As a phrase: CAMEL, CAMEO and 3 more."""
    named = [game.vocabulary.show(word) for word in _first(game, most)]
    if not named:
        return counted(len(game.candidates), "word")
    more = len(game.candidates) - len(named)
    return ", ".join(named) + (f" and {more:,} more" if more else "")


def of_boards(match: Match, most: int = 6) -> Group:
    lines = (f"Board {i + 1}: {some_of(match.boards[i], most)}" for i in open_boards(match))
    return Group(*map(plain, lines))


def _first(game: Game, most: int) -> list[str]:
    return list(islice(nameable(game.vocabulary, game.candidates), min(most, len(game.candidates))))


def _likely_count(game: Game) -> int:
    """With no list, all strings are alike, and too many to look at."""
    return len(likely(game.candidates) if is_listed(game.vocabulary) else game.candidates)
