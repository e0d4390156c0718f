"""The coach's check of a word that the player has not played yet."""

from typing import NamedTuple

from wordlebot._messages import Progress
from wordlebot._review.reasons import find_reasons
from wordlebot._review.skill import Views, assess_word
from wordlebot._solver.bot import Bot

# A word is a trap if it adds at least this much to the chance of losing, compared with the best
# guess.
_TRAP = 0.02


class WordCheck(NamedTuple):
    """The coach's verdict on a word that the player has not played yet.

    The verdict names no other word, so that it spoils nothing.
    """

    word: str
    violated_clues: dict[int, list[str]]  # the clues that the word breaks, for each open board
    skill: int
    loss_chance: float
    least_loss_chance: float  # the chance of a loss after the bot's guess
    reasons: list[str]

    @property
    def is_trap(self) -> bool:
        return self.loss_chance - self.least_loss_chance >= _TRAP


def check_word(bot: Bot, views: Views, word: str, progress: Progress) -> WordCheck:
    """Assess a word's skill, risk and flaws before it is played, as a review would afterwards."""
    match = views.bots
    assessment = assess_word(bot, views, word, progress)
    violated = {
        index: list(match.boards[index].facts.violated_clues(word, match.vocabulary.show))
        for index in match.open_boards
    }
    risks = assessment.kinder.played.loss_chance, assessment.kinder.best.loss_chance
    reasons = [reason.without_spoilers for reason in find_reasons(bot, assessment)]
    return WordCheck(word, violated, assessment.skill, *risks, reasons)
