"""Marks each turn of a game for skill and luck, and sets it beside the bot's."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from math import fsum
from typing import NamedTuple

from wordlebot._game.clues import is_win
from wordlebot._game.game import Game
from wordlebot._game.hosts import SecretHost
from wordlebot._game.match import Match
from wordlebot._messages import Progress, ignore
from wordlebot._nyt.grids import PastedGrid, apply_grids
from wordlebot._solver.bot import Bot
from wordlebot._solver.strategy import Suggestion

TOP_MARK = 99

# A wasted guess costs all the points, and so does a tenth more chance of a loss. The bot is far
# warier, but by its charge most human moves in hard mode would score nothing.
_LOSS_IN_GUESSES = 10


def mark_skill(played: Suggestion, best: Suggestion) -> int:
    """Mark a guess from 0 to 99 by how near it comes to the bot's."""
    behind = played.expected_guesses - best.expected_guesses
    behind += _LOSS_IN_GUESSES * (played.loss_chance - best.loss_chance)
    return round(TOP_MARK * (1 - min(max(behind, 0), 1)))


def mark_luck(game: Game, guess: str, clue: str) -> float:
    """Mark a clue from 0 to 99 by the chance of a worse one, and half that of an equal one."""
    odds = game.vocabulary.clue_odds_after(game.turns, guess)
    if clue not in odds:
        return 0.0  # the answer was not even on the list
    badness = {other: (not is_win(other), round(odds[other].bits_left, 9)) for other in odds}
    worse = sum(odds[other].chance for other in odds if badness[other] > badness[clue])
    equal = sum(odds[other].chance for other in odds if badness[other] == badness[clue])
    return TOP_MARK * (worse + equal / 2)


class ReviewedTurn(NamedTuple):
    """One guess, beside the bot's in the same position."""

    before: Match
    after: Match
    played: Suggestion
    best: Suggestion
    expected_after: float  # the guesses still to go, once the clues were in
    luck: int

    @property
    def clues(self) -> dict[int, str]:
        """The clue of each board that was open."""
        return _clues_between(self.before, self.after)

    @property
    def remaining(self) -> int:
        return sum(len(self.after.boards[index].candidates) for index in self.clues)

    @property
    def given_up(self) -> float:
        """The guesses that the choice added. The bot's may be longer, because it loses less."""
        return max(round(self.played.expected_guesses - self.best.expected_guesses, 12), 0.0)

    @property
    def saved_by_luck(self) -> float:
        """The guesses that the clue saved, next to an average one."""
        return self.best.expected_guesses + self.given_up - 1 - self.expected_after

    @property
    def skill(self) -> int:
        return mark_skill(self.played, self.best)


@dataclass(frozen=True)
class Review:
    """A whole game's turns, whose parts add up exactly.

    Guesses taken + still_needed = expected_guesses + all that was given up - all that luck saved.
    """

    turns: tuple[ReviewedTurn, ...]
    bot: Bot
    answers: tuple[str, ...]  # empty if they are not known

    @property
    def expected_guesses(self) -> float:
        return self.turns[0].best.expected_guesses

    @property
    def still_needed(self) -> float:
        """The guesses still to go after the last turn: none, if the game was solved."""
        return self.turns[-1].expected_after

    @property
    def skill(self) -> int:
        return _round_mean([turn.skill for turn in self.turns])

    @property
    def luck(self) -> int:
        return _round_mean([turn.luck for turn in self.turns])

    @cached_property
    def bots_guesses(self) -> tuple[str, ...]:
        """The bot's own game of the same puzzle. Empty if nobody can give it the clues."""
        start = self.turns[0].before
        host = start.variant.host or (SecretHost(self.answers) if self.answers else None)
        return self.bot.solve(start, host).match.guesses if host else ()


def review_game(
    bot: Bot,
    match: Match,
    answers: tuple[str, ...] = (),
    grids: Sequence[PastedGrid] = (),
    progress: Progress = ignore,
) -> Review:
    """Review the turns of a match. One that lacks some of its clues is left out."""
    answers = answers or (match.found_answers if match.solved else ())
    match = match.with_vocabulary(match.vocabulary.with_unlisted_answers(answers))
    rows = len(match.guesses)
    while match.rewind_to(rows).clues_due:
        rows -= 1
    positions = [
        apply_grids(match.rewind_to(row), grids).with_fallback_words() for row in range(rows + 1)
    ]
    pairs = []  # the player's guess and the bot's; in the last position, only the bot has one
    for row, position in enumerate(positions):
        progress(row, len(positions))
        if not position.solved:
            word = bot.best(position).word
            pairs.append(bot.compare(position, [match.guesses[row] if row < rows else word, word]))
    expected = [best.expected_guesses for _, best in pairs] + [0.0]

    turns = []
    for row, (played, best) in enumerate(pairs[:rows]):
        before, after = positions[row : row + 2]
        clues = _clues_between(before, after).items()
        luck = _round_mean([mark_luck(before.boards[i], played.word, clue) for i, clue in clues])
        turns.append(ReviewedTurn(before, after, played, best, expected[row + 1], luck))
    return Review(tuple(turns), bot, answers)


def _round_mean(marks: Sequence[float]) -> int:
    return round(fsum(marks) / len(marks))  # the statistics module would slow the start


def _clues_between(before: Match, after: Match) -> dict[int, str]:
    row = len(before.guesses)
    return {index: after.boards[index].turns[row].clue for index in before.open_boards}
