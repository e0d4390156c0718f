"""When the clues look mistyped: the likeliest ways to mend them."""

from collections import defaultdict
from collections.abc import Mapping
from itertools import product
from typing import NamedTuple

from wordlebot._rules.clues import COLOURS, clue_for, is_win
from wordlebot._rules.game import Game, with_clue
from wordlebot._rules.match import Match, swapped
from wordlebot._rules.vocabulary import is_listed, labels

_OFFERS = 5
_RARE = 0.02  # of the heaviest word's weight, history aside
_SUSPICIOUS = 30  # times as much weight as the clues leave as typed


class Repair(NamedTuple):
    """One row with another clue."""

    match: Match  # as mended
    board: int  # from 0, as are the row and the tiles
    row: int
    tiles: tuple[int, ...]

    @property
    def game(self) -> Game:
        return self.match.boards[self.board]


def repairs(match: Match) -> tuple[Repair, ...]:
    """The offers for the first board that looks mistyped. One that no word fits comes first."""
    played = [index for index, board in enumerate(match.boards) if board.turns]
    for index in sorted(played, key=lambda index: bool(match.boards[index].candidates)):
        if offers := _repairs_of(match, index):
            return tuple(offers)
    return ()


def _repairs_of(match: Match, index: int) -> list[Repair]:
    """Nothing, unless no answer fits, or only rare ones do while a repair leaves likely ones."""
    game = match.boards[index]
    if game.candidates and (game.solved or not _only_rare_words(game)):
        return []
    left = _weight_left(game) if is_listed(game.vocabulary) else _strings_left(game)
    offers = [
        (_repair(match, index, row, clue), weight)
        for (row, clue), weight in sorted(left.items(), key=lambda item: (-item[1], item[0]))
        if weight and not (is_win(clue) and row < len(game.turns) - 1)
    ]
    one_tile = [(offer, weight) for offer, weight in offers if len(offer.tiles) == 1]
    if not game.candidates:
        two_tiles = [(offer, weight) for offer, weight in offers if len(offer.tiles) == 2]
        return [offer for offer, _ in one_tile + two_tiles][:_OFFERS]
    suspicious = _SUSPICIOUS * sum(game.vocabulary.weights[word] for word in game.candidates)
    likelier = [offer for offer, weight in one_tile[:_OFFERS] if weight > suspicious]
    return [offer for offer in likelier if not _only_rare_words(offer.game)]


def _only_rare_words(game: Game) -> bool:
    if not is_listed(game.vocabulary):
        return False
    weights = labels(game.vocabulary).usual_weights or game.vocabulary.weights
    rare = _RARE * max(weights.values())
    return all(weights.get(word, 0) < rare for word in game.candidates)


def _weight_left(game: Game) -> Mapping[tuple[int, str], float]:
    """Each other clue that a row could have had, by the weight of the answers that it leaves."""
    left = defaultdict[tuple[int, str], float](float)
    for answer, weight in game.vocabulary.weights.items():
        clues = (clue_for(turn.guess, answer) for turn in game.turns)
        wrong = ((row, clue) for row, clue in enumerate(clues) if clue != game.turns[row].clue)
        if (first := next(wrong, None)) and not next(wrong, None):
            left[first] += weight
    return left


def _strings_left(game: Game) -> Mapping[tuple[int, str], float]:
    changed = {
        (row, clue[:tile] + colour + clue[tile + 1 :])
        for row, (_, clue) in enumerate(game.turns)
        for tile, colour in product(range(len(clue)), COLOURS)
    }
    return {change: len(with_clue(game, *change).candidates) for change in changed}


def _repair(match: Match, index: int, row: int, clue: str) -> Repair:
    board = match.boards[index]
    tiles = tuple(tile for tile, colour in enumerate(clue) if colour != board.turns[row].clue[tile])
    return Repair(swapped(match, index, with_clue(board, row, clue)), index, row, tiles)
