"""The friends' grids that were pasted into a game, and the turn from which each one counts."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

from wordlebot._game.clues import COLOURS
from wordlebot._game.match import Match
from wordlebot._game.vocabulary import USUAL_LENGTH, Vocabulary
from wordlebot._messages import BadOption
from wordlebot._people.chats import Grid


class GroupOpener(NamedTuple):
    """A word that somebody in the group opens with, as learnt from their earlier grids."""

    word: str
    share: float  # the share of the group's games that start with it
    is_sure: bool = False  # whether the evidence is strong enough to tell the player


GroupOpeners = tuple[GroupOpener, ...]


@dataclass(frozen=True)
class PastedGrid:
    """A friend's grid, and when it was pasted. A review applies it only to later guesses."""

    grid: Grid
    # The number of guesses made before it came into use. It is None while the coach holds the grid
    # back.
    used_from: int | None
    openers: GroupOpeners = ()  # the group's openers, as known when it was pasted

    def is_sound(self) -> bool:
        """Tell whether the values are possible, so that a damaged saved game can be refused."""
        rows = self.grid.rows
        openers = self.openers
        has_rows = set(map(len, rows)) == {USUAL_LENGTH} and set("".join(rows)) <= set(COLOURS)
        return has_rows and total_share(openers) <= 1 and all(one.share > 0 for one in openers)


PastedGrids = tuple[PastedGrid, ...]


def check_takes_grids(match: Match) -> None:
    if not (match.variant.is_nyt_game and match.vocabulary.length == USUAL_LENGTH):
        raise BadOption("share grids only help on Wordle's one board, with a five-letter word list")


def any_in_use(pasted: PastedGrids) -> bool:
    return any(one.used_from is not None for one in pasted)


def rewind_grids(pasted: PastedGrids, guesses: int) -> PastedGrids:
    """Adjust the grids after an undo, so that those already in use stay in use."""
    return tuple(
        one if one.used_from is None else replace(one, used_from=min(one.used_from, guesses))
        for one in pasted
    )


def apply_grids(match: Match, pasted: Iterable[PastedGrid]) -> Match:
    """Weigh a match's words by the grids that are in use at this point of it."""
    now = len(match.guesses)
    in_use = [one for one in pasted if one.used_from is not None and one.used_from <= now]
    # A later paste may lack the earlier days, so the most complete set of openers is used.
    openers = max((one.openers for one in in_use), key=total_share, default=())
    grids = tuple(one.grid for one in in_use)
    return match.with_vocabulary(weigh_vocabulary(match.vocabulary, grids, openers))


def total_share(openers: GroupOpeners) -> float:
    return sum(opener.share for opener in openers)


def weigh_vocabulary(
    vocabulary: Vocabulary, grids: tuple[Grid, ...], openers: GroupOpeners = ()
) -> Vocabulary:
    """Shift the words' weights by what the grids of one puzzle say about its answer."""
    return _weigh_and_cache(vocabulary, grids, openers) if grids else vocabulary


@lru_cache(4)
def _weigh_and_cache(
    vocabulary: Vocabulary, grids: tuple[Grid, ...], openers: GroupOpeners
) -> Vocabulary:
    from wordlebot._people.grid_evidence import weigh_answers  # imported late: it loads numpy

    shares = [(opener.word, opener.share) for opener in openers if opener.word in vocabulary]
    changed = vocabulary.with_weights(
        weigh_answers(vocabulary.weights, vocabulary.guesses, grids, shares)
    )
    usual = vocabulary.usual_weights or vocabulary.weights
    return replace(changed, usual_weights=usual, weighted_by_grids=True)
