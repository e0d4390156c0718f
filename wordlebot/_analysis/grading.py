"""Skill and luck, from 0 to 99."""

from collections.abc import Mapping
from math import log2
from typing import NamedTuple

from wordlebot._rules.clues import is_win
from wordlebot._rules.game import Game
from wordlebot._rules.vocabulary import groups_after, is_listed
from wordlebot._solver.strategy import Suggestion

TOP = 99

# A wasted guess costs all the points, and so does a tenth more chance of a loss. The bot is far
# warier, but by its charge most human moves in hard mode would score nothing.
_LOSS_IN_GUESSES = 10


class _Outcome(NamedTuple):
    """A clue that a guess may get."""

    chance: float
    doubt: float  # the bits still to learn after it


def skill(played: Suggestion, best: Suggestion) -> int:
    """How near a guess comes to the bot's."""
    behind = played.expected_guesses - best.expected_guesses
    behind += _LOSS_IN_GUESSES * (played.loss_chance - best.loss_chance)
    return round(TOP * (1 - min(max(behind, 0), 1)))


def luck(game: Game, guess: str, clue: str) -> float:
    """The chance of a worse clue, and half that of an equal one. On average that is one half."""
    outcomes = _outcomes(game, guess)
    if clue not in outcomes:
        return 0.0  # the answer was not even on the list

    def badness(clue: str) -> tuple[bool, float]:
        return not is_win(clue), round(outcomes[clue].doubt, 9)

    worse = sum(o.chance for other, o in outcomes.items() if badness(other) > badness(clue))
    equal = sum(o.chance for other, o in outcomes.items() if badness(other) == badness(clue))
    return TOP * (worse + equal / 2)


def _outcomes(game: Game, guess: str) -> Mapping[str, _Outcome]:
    if not is_listed(game.vocabulary):
        return _outcomes_of_strings(game, guess)
    outcomes = {}
    for clue, words in groups_after(game.vocabulary, game.turns, guess).items():
        chances = [game.candidates[word] for word in words]
        total = sum(chances)
        outcomes[clue] = _Outcome(total, -sum(c / total * log2(c / total) for c in chances))
    return outcomes


def _outcomes_of_strings(game: Game, guess: str) -> Mapping[str, _Outcome]:
    """There are too many to list, but they can be counted."""
    from wordlebot.anystring._splits import count_by_clue  # late, as it brings numpy
    from wordlebot.anystring._state import state_of

    sizes, total = count_by_clue(state_of(game.turns), guess), len(game.candidates)
    return {clue: _Outcome(size / total, log2(size)) for clue, size in sizes.items()}
