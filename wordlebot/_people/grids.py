"""The friends' grids that belong to a game, and when each of them counts."""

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
    """A first word of the group's, as its earlier grids show."""

    word: str
    share: float  # of the group's games
    is_sure: bool = False  # enough to be named


GroupOpeners = tuple[GroupOpener, ...]


@dataclass(frozen=True)
class PastedGrid:
    """A friend's grid in a game. A review must not hold it against a guess that came before it."""

    grid: Grid
    used_from: int | None  # the guesses made by then; None while the coach holds it back
    openers: GroupOpeners = ()  # as they were learnt when it was pasted

    def is_sound(self) -> bool:
        """Tell whether wordlebot could have saved this."""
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
    """Keep grids in use when a game is taken back to fewer guesses than they came after."""
    return tuple(
        one if one.used_from is None else replace(one, used_from=min(one.used_from, guesses))
        for one in pasted
    )


def apply_grids(match: Match, pasted: Iterable[PastedGrid]) -> Match:
    """Weigh a match's words by the grids that are in use at this point of it."""
    now = len(match.guesses)
    in_use = [one for one in pasted if one.used_from is not None and one.used_from <= now]
    # A later paste may have come without the earlier days, and so know less of the openers.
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
    from wordlebot._people.grid_evidence import weigh_answers  # late, as it brings numpy

    shares = [(opener.word, opener.share) for opener in openers if opener.word in vocabulary]
    changed = vocabulary.with_weights(
        weigh_answers(vocabulary.weights, vocabulary.guesses, grids, shares)
    )
    usual = vocabulary.usual_weights or vocabulary.weights
    return replace(changed, usual_weights=usual, weighted_by_grids=True)
