"""The likeliest ways to mend clues that look mistyped."""

from collections import defaultdict
from collections.abc import Mapping
from itertools import product
from typing import NamedTuple

from wordlebot._game.clues import COLOURS, clue_for, is_win
from wordlebot._game.game import Game
from wordlebot._game.match import Match

Change = tuple[int, str]  # a row's index, and a clue to put in place of the one typed for it

_MOST_OFFERS = 5
# If only rare words fit the clues, a typo is suspected. A corrected clue is then suggested if the
# words that it leaves are together more than this many times as likely as those rare words.
_SUSPICIOUS = 30


class Repair(NamedTuple):
    """A suggested correction to the clue that the player typed for one row."""

    match: Match  # the match with the repair made
    board: int  # the index of the board to correct; `board`, `row` and `tiles` all count from 0
    row: int
    tiles: tuple[int, ...]  # the places in the row whose colours the correction changes

    @property
    def game(self) -> Game:
        return self.match.boards[self.board]


def find_repairs(match: Match) -> tuple[Repair, ...]:
    """Suggest corrected clues for the first board whose clues look mistyped.

    Boards that no answer fits are checked before the others.
    """
    played = [index for index, board in enumerate(match.boards) if board.turns]
    for index in sorted(played, key=lambda index: bool(match.boards[index].candidates)):
        if offers := _repairs_for_board(match, index):
            return tuple(offers)
    return ()


def _repairs_for_board(match: Match, index: int) -> list[Repair]:
    """Suggest corrected clues for one board, if its clues look mistyped.

    They look mistyped if no answer fits them, or if only rare words fit and a small correction
    would leave likely words.
    """
    game = match.boards[index]
    vocabulary = match.vocabulary
    if game.candidates and (game.solved or not vocabulary.are_all_rare(game.candidates)):
        return []
    left = _weight_left(game) if vocabulary.is_listed else _strings_left(game)
    offers = [
        (_make_repair(match, index, row, clue), weight)
        for (row, clue), weight in sorted(left.items(), key=lambda item: (-item[1], item[0]))
        if weight and not (is_win(clue) and row < len(game.turns) - 1)
    ]
    one_tile = [(offer, weight) for offer, weight in offers if len(offer.tiles) == 1]
    if not game.candidates:
        two_tiles = [(offer, weight) for offer, weight in offers if len(offer.tiles) == 2]
        return [offer for offer, _ in one_tile + two_tiles][:_MOST_OFFERS]
    suspicious = _SUSPICIOUS * sum(vocabulary.weights[word] for word in game.candidates)
    likelier = [offer for offer, weight in one_tile[:_MOST_OFFERS] if weight > suspicious]
    return [offer for offer in likelier if not vocabulary.are_all_rare(offer.game.candidates)]


def _weight_left(game: Game) -> Mapping[Change, float]:
    """For each way of correcting one row's clue, add up the weights of the answers that would fit.

    A word's weight is its relative chance of being the answer.
    """
    left = defaultdict[Change, float](float)
    for answer, weight in game.vocabulary.weights.items():
        clues = (clue_for(turn.guess, answer) for turn in game.turns)
        wrong = ((row, clue) for row, clue in enumerate(clues) if clue != game.turns[row].clue)
        if (first := next(wrong, None)) and not next(wrong, None):
            left[first] += weight
    return left


def _strings_left(game: Game) -> Mapping[Change, float]:
    """For each way of recolouring one tile, count the strings that would then fit the clues.

    This is for the game with no word list, in which any five letters may be the answer.
    """
    changes = {
        (row, clue[:tile] + colour + clue[tile + 1 :])
        for row, (_, clue) in enumerate(game.turns)
        for tile, colour in product(range(len(clue)), COLOURS)
    }
    return {(row, clue): len(game.with_row(row, clue=clue).candidates) for row, clue in changes}


def _make_repair(match: Match, index: int, row: int, clue: str) -> Repair:
    typed = match.boards[index].turns[row].clue
    tiles = tuple(tile for tile, colour in enumerate(clue) if colour != typed[tile])
    return Repair(match.with_clue_changed(index, row, clue), index, row, tiles)
