"""The friends' grids that belong to a game, and when each of them counts."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import lru_cache

from wordlebot._game.match import Match
from wordlebot._game.vocabulary import Vocabulary
from wordlebot._messages import BadOption
from wordlebot._nyt.chats import WIDTH, Grid


@dataclass(frozen=True)
class PastedGrid:
    """A friend's grid in a game. A review must not hold it against a guess that came before it."""

    grid: Grid
    used_from: int | None  # the guesses made by then; None while the coach holds it back


PastedGrids = tuple[PastedGrid, ...]


def check_takes_grids(match: Match) -> None:
    if not (match.variant.is_nyt_game and match.vocabulary.length == WIDTH):
        raise BadOption("share grids only help on Wordle's one board, with a five-letter word list")


def any_in_use(pasted: PastedGrids) -> bool:
    return any(one.used_from is not None for one in pasted)


def rewind_grids(pasted: PastedGrids, guesses: int) -> PastedGrids:
    """Keep grids in use when a game is taken back to fewer guesses than they came after."""
    return tuple(
        one if one.used_from is None else replace(one, used_from=min(one.used_from, guesses))
        for one in pasted
    )


def apply_grids(match: Match, pasted: Iterable[PastedGrid]) -> Match:
    """Weigh a match's words by the grids that are in use at this point of it."""
    now = len(match.guesses)
    grids = tuple(one.grid for one in pasted if one.used_from is not None and one.used_from <= now)
    return match.with_vocabulary(weigh_vocabulary(match.vocabulary, grids))


def weigh_vocabulary(vocabulary: Vocabulary, grids: tuple[Grid, ...]) -> Vocabulary:
    """Shift the words' weights by what the grids of one puzzle say about its answer."""
    return _weigh_and_cache(vocabulary, grids) if grids else vocabulary


@lru_cache(2)
def _weigh_and_cache(vocabulary: Vocabulary, grids: tuple[Grid, ...]) -> Vocabulary:
    from wordlebot._nyt.grid_evidence import weigh_answers  # late, as it brings numpy

    changed = vocabulary.with_weights(weigh_answers(vocabulary.weights, vocabulary.guesses, grids))
    usual = vocabulary.usual_weights or vocabulary.weights
    return replace(changed, usual_weights=usual, weighted_by_grids=True)
