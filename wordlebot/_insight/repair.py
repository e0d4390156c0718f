"""When the clues look mistyped: the likeliest ways to mend them."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from heapq import nlargest

from wordlebot._rules.clues import COLOURS, Turn, clue_for
from wordlebot._rules.game import Game
from wordlebot.anystring._vocabulary import AnyString

_OFFERS = 3
_SECOND_TILE = 0.02  # how much less likely two wrong tiles in a row are than one
_RARE = 0.02  # of the heaviest word's weight, history aside
_SUSPICIOUS = 30  # times as much weight as the clues leave as typed


@dataclass(frozen=True)
class Repair:
    game: Game  # as mended
    row: int  # from 0
    tiles: tuple[int, ...]


def repairs(game: Game) -> list[Repair]:
    """Nothing, unless no answer fits, or only rare ones do while a repair leaves likely ones."""
    if not game.turns or (game.candidates and (game.solved or not _only_rare_words(game))):
        return []
    options = _any_string(game) if isinstance(game.vocabulary, AnyString) else _listed(game)
    as_typed = sum(game.vocabulary.weights[word] for word in game.candidates)
    offers = []
    for weight, row, clue in nlargest(_OFFERS, options):
        offer = _repair(game, row, clue)
        far_likelier = weight > _SUSPICIOUS * as_typed and not _only_rare_words(offer.game)
        if not as_typed or (far_likelier and len(offer.tiles) == 1):
            offers.append(offer)
    return offers


def _only_rare_words(game: Game) -> bool:
    if isinstance(game.vocabulary, AnyString):
        return False
    weights = game.vocabulary._timeless or game.vocabulary.weights
    rare = _RARE * max(weights.values())
    return all(weights.get(word, 0) < rare for word in game.candidates)


def _listed(game: Game) -> Iterator[tuple[float, int, str]]:
    """Each other clue that a row could have had, by the weight of the answers that it leaves."""
    left = defaultdict[tuple[int, str], float](float)
    for answer, weight in game.vocabulary.weights.items():
        clues = (clue_for(turn.guess, answer) for turn in game.turns)
        wrong = ((row, clue) for row, clue in enumerate(clues) if clue != game.turns[row].clue)
        if (first := next(wrong, None)) and not next(wrong, None):
            left[first] += weight
    for (row, clue), weight in left.items():
        slips = len(_changes(game.turns[row].clue, clue))
        if slips <= 2 and not _wins_early(game, row, clue):
            yield weight * _SECOND_TILE ** (slips - 1), row, clue


def _any_string(game: Game) -> Iterator[tuple[float, int, str]]:
    for row, (_, typed) in enumerate(game.turns):
        for clue in {typed[:i] + c + typed[i + 1 :] for i in range(len(typed)) for c in COLOURS}:
            left = len(_repair(game, row, clue).game.candidates)
            if left and not _wins_early(game, row, clue):
                yield left, row, clue


def _wins_early(game: Game, row: int, clue: str) -> bool:
    return Turn("", clue).won and row < len(game.turns) - 1


def _repair(game: Game, row: int, clue: str) -> Repair:
    turns = list(game.turns)
    turns[row] = Turn(turns[row].guess, clue)
    return Repair(replace(game, turns=tuple(turns)), row, _changes(game.turns[row].clue, clue))


def _changes(typed: str, clue: str) -> tuple[int, ...]:
    return tuple(tile for tile, colour in enumerate(clue) if colour != typed[tile])
