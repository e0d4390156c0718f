"""The player's own first guesses, held against the bot's."""

from typing import NamedTuple

from wordlebot._game.match import Match
from wordlebot._messages import BadOption, Progress
from wordlebot._solver.bot import Bot
from wordlebot._solver.one_board.openings import Reply, find_replies, rate_opening
from wordlebot._solver.strategy import Task


class Rating(NamedTuple):
    """The outlook after some fixed first guesses, if the bot plays the rest."""

    words: tuple[str, ...]
    expected_guesses: float
    loss_chance: float


def rate_opener(bot: Bot, match: Match, words: tuple[str, ...], progress: Progress) -> Rating:
    if len(words) == 1:
        [found] = bot.compare(match, words, progress)
        return Rating(words, found.expected_guesses, found.loss_chance)
    outlook = rate_opening(_task(bot, match, progress), words)
    return Rating(words, outlook.guesses, outlook.loss_chance)


def make_sheet(bot: Bot, match: Match, words: tuple[str, ...], progress: Progress) -> list[Reply]:
    """List the bot's next guess for each way that some first guesses can go."""
    return find_replies(_task(bot, match, progress), words)


def _task(bot: Bot, match: Match, progress: Progress) -> Task:
    if not match.vocabulary.is_listed:
        raise BadOption("a pair of openers, or a sheet, needs a list of words")
    return Task(match, bot.objective, bot.limit, progress)
