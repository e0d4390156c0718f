"""The bot against a known answer."""

from typing import NamedTuple

from wordlebot._errors import WordlebotError
from wordlebot._reporting import Progress, silently
from wordlebot._rules.hosts import Host, answered
from wordlebot._rules.match import Match, with_guess
from wordlebot._rules.vocabulary import Vocabulary
from wordlebot._solver.bot import Bot


class Solution(NamedTuple):
    """A match that the bot has finished."""

    match: Match
    proven: bool  # that every guess of its own choosing was the best


def read_answer(vocabulary: Vocabulary, text: str) -> str:
    if (answer := vocabulary.read(text)) not in vocabulary:
        raise WordlebotError(f"{vocabulary.show(answer)} is not in the word list {vocabulary.name}")
    return answer


def solve(bot: Bot, match: Match, host: Host, progress: Progress = silently) -> Solution:
    proven = True
    while not match.solved:
        choice = bot.best(match, progress)
        proven &= choice.proven or len(match.guesses) < len(bot.opening)
        match = answered(with_guess(match, choice.word), host)
    return Solution(match, proven)
