"""The grids that belong to a game, and the weights that they give it."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from wordlebot._errors import BadOption
from wordlebot._rules.match import Match, is_absurdle, with_vocabulary
from wordlebot._rules.vocabulary import Vocabulary, is_listed, labels, relabelled, reweighed


class Grid(NamedTuple):
    """The clues of one finished game, with the all-green one if it was won."""

    puzzle: int
    rows: tuple[str, ...]
    hard: bool = False


class Pasted(NamedTuple):
    """A friend's grid. A review must not hold it against a guess that came before it."""

    grid: Grid
    used_from: int | None  # the guesses made by then; None while the coach holds it back


def any_used(pasted: Iterable[Pasted]) -> bool:
    return any(used_from is not None for _, used_from in pasted)


def after_undo(pasted: Iterable[Pasted], guesses: int) -> tuple[Pasted, ...]:
    """A grid stays in use when the rows before it are taken back."""
    return tuple(Pasted(grid, row if row is None else min(row, guesses)) for grid, row in pasted)


def check_takes_grids(match: Match) -> None:
    vocabulary = match.vocabulary
    is_wordle = len(match.boards) == 1 and not is_absurdle(match)
    if not (is_wordle and is_listed(vocabulary) and vocabulary.length == 5):
        raise BadOption("share grids only help on Wordle's one board, with a five-letter word list")


def informed(match: Match, pasted: Iterable[Pasted]) -> Match:
    """The match, weighed by the grids that are in use at this point of it."""
    now = len(match.guesses)
    grids = tuple(grid for grid, used_from in pasted if used_from is not None and used_from <= now)
    return with_vocabulary(match, weighed_by(match.vocabulary, grids)) if grids else match


@lru_cache(2)
def weighed_by(vocabulary: Vocabulary, grids: tuple[Grid, ...]) -> Vocabulary:
    if not grids:
        return vocabulary
    from wordlebot._daily.evidence import weighed  # late, as it brings numpy

    changed = reweighed(vocabulary, weighed(vocabulary.weights, vocabulary.guesses, grids))
    usual = labels(vocabulary).usual_weights or vocabulary.weights
    return relabelled(changed, usual_weights=usual, by_grids=True)
