"""The player's own first guesses, held against the bot's."""

from typing import NamedTuple

from wordlebot._bot.bot import Bot
from wordlebot._errors import BadOption
from wordlebot._reporting import Progress
from wordlebot._rules.match import Match
from wordlebot._rules.vocabulary import is_listed
from wordlebot._search import opening
from wordlebot._search.opening import Reply
from wordlebot._strategy import Task

__all__ = ["Rating", "Reply", "rate", "replies"]


class Rating(NamedTuple):
    """What to expect of some fixed first guesses, if the bot plays the rest."""

    words: tuple[str, ...]
    expected_guesses: float
    loss_chance: float


def rate(bot: Bot, match: Match, words: tuple[str, ...], progress: Progress) -> Rating:
    if len(words) == 1:
        [found] = bot.compare(match, words, progress)
        return Rating(words, found.expected_guesses, found.loss_chance)
    outlook = opening.rate(_task(bot, match, progress), words)
    return Rating(words, outlook.guesses, outlook.loss_chance)


def replies(bot: Bot, match: Match, words: tuple[str, ...], progress: Progress) -> list[Reply]:
    return opening.sheet(_task(bot, match, progress), words)


def _task(bot: Bot, match: Match, progress: Progress) -> Task:
    if not is_listed(match.vocabulary):
        raise BadOption("a pair of openers, or a sheet, needs a list of words")
    return Task(match, bot.objective, bot.limit, progress)
