"""What the coach says of a word before it is spent. It names no other word."""

from typing import NamedTuple

from wordlebot._analysis import grading
from wordlebot._reporting import Progress
from wordlebot._rules.facts import forgotten
from wordlebot._rules.match import Match, open_boards
from wordlebot._solver.bot import Bot

_TRAP = 0.02  # more chance of a loss than the bot's guess has; less is not worth an alarm


class Check(NamedTuple):
    """A verdict on a word."""

    word: str
    forgets: dict[int, list[str]]  # for each open board, the clues that the word goes against
    skill: int
    loss_chance: float
    least_loss_chance: float  # after the bot's guess

    @property
    def is_trap(self) -> bool:
        return self.loss_chance - self.least_loss_chance >= _TRAP


def check(bot: Bot, match: Match, word: str, progress: Progress) -> Check:
    show = match.vocabulary.show
    forgets = {i: list(forgotten(word, match.boards[i].turns, show)) for i in open_boards(match)}
    played, best = bot.compare(match, [word, bot.best(match, progress).word], progress)
    return Check(word, forgets, grading.skill(played, best), played.loss_chance, best.loss_chance)
