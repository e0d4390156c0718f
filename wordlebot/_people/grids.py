"""Friends' emoji grids, which the player pastes into a game as evidence about the answer."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

from wordlebot._game.clues import COLOURS
from wordlebot._game.match import Match
from wordlebot._game.vocabulary import USUAL_LENGTH, Vocabulary
from wordlebot._messages import BadOption
from wordlebot._people.shares import Grid


class GroupOpener(NamedTuple):
    """A word that one of the player's friends usually opens with, as learnt from earlier grids."""

    word: str
    share: float  # the fraction of the friends' games that start with this word
    is_sure: bool = False  # whether this opener is certain enough to be shown to the player


GroupOpeners = tuple[GroupOpener, ...]


@dataclass(frozen=True)
class PastedGrid:
    """A friend's emoji grid, pasted into the player's game as evidence about the answer.

    A review of the game takes the grid into account only for the guesses after `used_from`.
    """

    grid: Grid
    # This is how many guesses the player had made when the bot began to use this grid as evidence.
    # In coach mode, it is None until the player asks for the grids to be used.
    used_from: int | None
    openers: GroupOpeners = ()  # the friends' usual first words, as known when the grid was pasted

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
    """Update friends' grids after an undo back to `guesses` guesses, so that they stay in use."""
    return tuple(
        one if one.used_from is None else replace(one, used_from=min(one.used_from, guesses))
        for one in pasted
    )


def apply_grids(match: Match, pasted: Iterable[PastedGrid]) -> Match:
    """Return the match with its answers reweighted by the friends' grids that are in use by now."""
    now = len(match.guesses)
    in_use = [one for one in pasted if one.used_from is not None and one.used_from <= now]
    # Each grid carries an estimate of the friends' usual openers. The newest may be based on less
    # of the chat, so take the estimate that covers the largest fraction of their games.
    openers = max((one.openers for one in in_use), key=total_share, default=())
    grids = tuple(one.grid for one in in_use)
    return match.with_vocabulary(weigh_vocabulary(match.vocabulary, grids, openers))


def total_share(openers: GroupOpeners) -> float:
    return sum(opener.share for opener in openers)


def weigh_vocabulary(
    vocabulary: Vocabulary, grids: tuple[Grid, ...], openers: GroupOpeners = ()
) -> Vocabulary:
    """Return the vocabulary with its answers reweighted by friends' grids of one puzzle."""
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
