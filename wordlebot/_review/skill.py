"""Marks a guess for skill. Nobody is asked to remember past answers, so the kinder mark counts."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from wordlebot._game.match import Match
from wordlebot._messages import Progress, ignore
from wordlebot._people.grids import PastedGrid, apply_grids
from wordlebot._solver.bot import Bot
from wordlebot._solver.strategy import Suggestion

TOP_MARK = 99
GOOD_MARK = 85  # a guess that is marked lower gets reasons

# A wasted guess costs all the points, and so does a tenth more chance of a loss. The bot is far
# warier, but by its charge most human moves in hard mode would score nothing.
LOSS_IN_GUESSES = 10


class Comparison(NamedTuple):
    """The player's guess beside a better one, in one position."""

    position: Match
    played: Suggestion
    best: Suggestion

    @property
    def guesses_lost(self) -> float:
        """The guesses that the choice adds. The better one may be longer, if it loses less."""
        return max(round(self.played.expected_guesses - self.best.expected_guesses, 12), 0.0)

    @property
    def cost(self) -> float:
        """All that the choice gives up, with the chance of a loss counted in guesses."""
        risk = LOSS_IN_GUESSES * (self.played.loss_chance - self.best.loss_chance)
        return self.played.expected_guesses - self.best.expected_guesses + risk

    @property
    def skill(self) -> int:
        return round(TOP_MARK * (1 - min(max(self.cost, 0), 1)))


class Assessment(NamedTuple):
    """A guess beside the bot's, by all that the bot knows and by what a player can be asked to."""

    informed: Comparison
    without_history: Comparison  # the same one, if past answers cannot have counted against it

    @property
    def fair(self) -> Comparison:
        return min(self.informed, self.without_history, key=lambda comparison: comparison.cost)

    @property
    def skill(self) -> int:
        return self.fair.skill


def find_positions(match: Match, grids: Sequence[PastedGrid] = ()) -> list[Match]:
    """Return a match as the bot sees it and, if it knows past answers, also without them."""
    vocabularies = dict.fromkeys([match.vocabulary, match.vocabulary.without_history])
    matches = map(match.with_vocabulary, vocabularies)
    return [apply_grids(one, grids).with_fallback_words() for one in matches]


def assess_word(
    bot: Bot, positions: Sequence[Match], word: str, progress: Progress = ignore
) -> Assessment:
    """Mark a word in the positions of `find_positions`."""
    informed = _compare_with_bot(bot, positions[0], word, progress)
    if len(positions) == 1 or informed.skill == TOP_MARK:
        return Assessment(informed, informed)
    return Assessment(informed, _compare_with_bot(bot, positions[1], word, progress))


def assess_opener_quickly(bot: Bot, positions: Sequence[Match], word: str) -> Assessment:
    """Mark an opener without past answers, so that its figures serve for every day."""
    plain = positions[-1]
    best = word if word == bot.best(positions[0]).word else bot.best(plain).word
    comparison = Comparison(plain, _rate_opener(bot, plain, word), _rate_opener(bot, plain, best))
    return Assessment(comparison, comparison)


def _compare_with_bot(bot: Bot, position: Match, word: str, progress: Progress) -> Comparison:
    best = bot.best(position, progress).word
    return Comparison(position, *bot.compare(position, [word, best], progress))


@lru_cache(8)
def _rate_opener(bot: Bot, position: Match, word: str) -> Suggestion:
    return bot.compare(position, [word])[0]
