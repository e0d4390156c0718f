"""Compares the player's own first guesses with the bot's."""

from typing import NamedTuple

from wordlebot._game.match import Match
from wordlebot._messages import BadOption, Progress
from wordlebot._solver.bot import Bot
from wordlebot._solver.one_board.openings import Reply, find_replies, rate_opening
from wordlebot._solver.strategy import Task


class OpenerRating(NamedTuple):
    """An opener's expected number of guesses and chance of a loss, if the bot plays the rest."""

    words: tuple[str, ...]
    expected_guesses: float
    loss_chance: float


class OpenerReport(NamedTuple):
    """The ratings of the player's own openers, and of the bot's opener for comparison."""

    own: list[OpenerRating]
    bots: OpenerRating
    # For each opener, this is a cheat sheet of the bot's next guess after each possible clue.
    sheets: dict[tuple[str, ...], list[Reply]]

    def as_json(self) -> dict[str, object]:
        entries = [rating._asdict() for rating in self.own]
        for entry in entries if self.sheets else []:
            entry["sheet"] = [reply._asdict() for reply in self.sheets[entry["words"]]]
        return {"openers": entries, "bot": self.bots._asdict()}


def compare_openers(
    bot: Bot, match: Match, openers: list[tuple[str, ...]], progress: Progress, *, with_sheets: bool
) -> OpenerReport:
    """Rate the given openers and the bot's own. If none is given, rate only the bot's."""
    bots = (bot.best(match, progress).word,)
    openers = openers or [bots]
    ratings = {w: _rate_opener(bot, match, w, progress) for w in dict.fromkeys([*openers, bots])}
    sheets = {w: find_replies(_task(bot, match, progress), w) for w in openers if with_sheets}
    return OpenerReport([ratings[words] for words in openers], ratings[bots], sheets)


def _rate_opener(
    bot: Bot, match: Match, words: tuple[str, ...], progress: Progress
) -> OpenerRating:
    if len(words) == 1:
        [found] = bot.compare(match, words, progress)
        return OpenerRating(words, found.expected_guesses, found.loss_chance)
    outlook = rate_opening(_task(bot, match, progress), words)
    return OpenerRating(words, outlook.guesses, outlook.loss_chance)


def _task(bot: Bot, match: Match, progress: Progress) -> Task:
    if not match.vocabulary.is_listed:
        raise BadOption("a pair of openers, or a sheet, needs a list of words")
    return Task(match, bot.objective, bot.limit, progress)
