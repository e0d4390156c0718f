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
from wordlebot._people.grids import PastedGrid
from wordlebot._review.faults import ReasonKind
from wordlebot._review.marks import GameMarks, TurnMarks
from wordlebot._review.reasons import Cause, find_causes
from wordlebot._review.skill import (
    TOP_MARK,
    Assessment,
    assess_opener_quickly,
    assess_word,
    find_positions,
)
from wordlebot._solver.bot import Bot
from wordlebot._solver.strategy import Suggestion

_WORTH_HURRYING = 40  # words that fit; fewer are searched quickly anyway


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
    mark: Assessment
    reasons: list[Cause]
    expected_after: float  # the guesses still to go, once the clues were in
    luck: int

    @property
    def played(self) -> Suggestion:
        return self.mark.informed.played

    @property
    def best(self) -> Suggestion:
        return self.mark.informed.best

    @property
    def clues(self) -> dict[int, str]:
        """The clue of each board that was open."""
        return _clues_between(self.before, self.after)

    @property
    def remaining(self) -> int:
        return sum(len(self.after.boards[index].candidates) for index in self.clues)

    @property
    def given_up(self) -> float:
        """The guesses that the choice added, for a player who knows all that the bot does."""
        return self.mark.informed.guesses_lost

    @property
    def saved_by_luck(self) -> float:
        """The guesses that the clue saved, next to an average one."""
        return self.best.expected_guesses + self.given_up - 1 - self.expected_after

    @property
    def skill(self) -> int:
        return self.mark.skill

    def sum_up(self, *, keep_secret: bool) -> TurnMarks:
        """Reduce the turn to what the record keeps of it."""
        mark = TurnMarks(self.skill, round(self.mark.fair.guesses_lost, 3))
        if not self.reasons or (main := self.reasons[0]).kind == ReasonKind.PAST_ANSWER:
            return mark
        text = main.without_spoilers if keep_secret else main.text
        return mark._replace(
            kind=main.kind, saved_by_mending=round(main.guesses_lost, 3), text=text
        )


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

    @property
    def marks(self) -> GameMarks:
        turns = tuple(turn.sum_up(keep_secret=not self.answers) for turn in self.turns)
        return GameMarks(self.skill, self.luck, len(self.bots_guesses) or None, turns)

    def may_be_answer(self, word: str) -> bool:
        """Tell whether a word still fits a board that the game has left unsolved."""
        end = self.turns[-1].after
        return any(word in end.boards[index].candidates for index in end.unsolved_boards)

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
    *,
    quickly: bool = False,
) -> Review:
    """Review the turns of a match. One that lacks some of its clues is left out.

    To review `quickly` is to search large positions less, which is good enough only for marks.
    """
    answers = answers or (match.found_answers if match.solved else ())
    match = match.with_vocabulary(match.vocabulary.with_unlisted_answers(answers))
    rows = len(match.guesses)
    while match.rewind_to(rows).clues_due:
        rows -= 1
    positions = [find_positions(match.rewind_to(row), grids) for row in range(rows + 1)]
    marked = []
    for row, word in enumerate(match.guesses[:rows]):
        progress(row, rows)
        marked.append(_mark_turn(bot, positions[row], word, quickly))
    expected = [mark.informed.best.expected_guesses for mark, _ in marked]
    expected.append(_expect_guesses(bot, positions[rows][0]))

    turns = []
    for row, (mark, reasons) in enumerate(marked):
        before, after, word = positions[row][0], positions[row + 1][0], match.guesses[row]
        clues = _clues_between(before, after).items()
        luck = _round_mean([mark_luck(before.boards[i], word, clue) for i, clue in clues])
        turns.append(ReviewedTurn(before, after, mark, reasons, expected[row + 1], luck))
    return Review(tuple(turns), bot.in_a_hurry() if quickly else bot, answers)


def _mark_turn(
    bot: Bot, positions: list[Match], word: str, quickly: bool
) -> tuple[Assessment, list[Cause]]:
    if quickly and not positions[0].guesses:
        mark = assess_opener_quickly(bot, positions, word)
    else:
        if quickly and len(positions[0].boards[0].candidates) > _WORTH_HURRYING:
            bot = bot.in_a_hurry()
        mark = assess_word(bot, positions, word)
    return mark, find_causes(bot, mark)


def _expect_guesses(bot: Bot, position: Match) -> float:
    if position.solved:
        return 0.0
    return bot.compare(position, [bot.best(position).word])[0].expected_guesses


def _round_mean(marks: Sequence[float]) -> int:
    return round(fsum(marks) / len(marks))  # the statistics module would slow the start


def _clues_between(before: Match, after: Match) -> dict[int, str]:
    row = len(before.guesses)
    return {index: after.boards[index].turns[row].clue for index in before.open_boards}
