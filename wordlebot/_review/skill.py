"""Gives a guess a mark for skill, from 0 to 99.

A guess is judged twice, with two estimates of how likely each word is to be the answer. The
*player's view* uses only what a player can know. The *bot's view* uses all that the bot knows, such
as past answers. The higher of the two marks counts.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from wordlebot._game.match import Match
from wordlebot._messages import Progress, ignore
from wordlebot._people.grids import PastedGrid, apply_grids
from wordlebot._review.marks import TOP_MARK
from wordlebot._review.ordinary_words import see_as_player
from wordlebot._solver.bot import Bot
from wordlebot._solver.strategy import MOVE, Limit, Suggestion

# When a guess is marked, losing the game counts as this many extra guesses. The bot uses a far
# larger penalty in its own play, but with that penalty most human guesses in hard mode would get a
# mark near 0.
LOSS_IN_GUESSES = 10

# This limits the search that marks a guess, so that years of games can be marked in minutes.
SHORT_SEARCH = Limit(10_000, figures_share=0.05, least_work=100)

# A word's cost is how many more guesses it needs on average than the best word. The mark falls
# linearly up to this cost, and then more slowly, so that weak words do not all get 0.
_STEEP_COST = 0.7
# Marking uses a shorter search than real play does, so even the bot's own guess may get a mark as
# low as this.
_MAY_BE_THE_BOTS = 95


class Views(NamedTuple):
    """One position in two versions, which differ in how likely each answer is taken to be.

    `players` uses only what a player can know, and `bots` uses all that the bot knows, such as past
    answers. If that makes no difference, both are the same object.
    """

    players: Match
    bots: Match


class Comparison(NamedTuple):
    """The figures for the player's guess and for a better guess, in the same position."""

    position: Match
    played: Suggestion
    best: Suggestion

    @property
    def guesses_lost(self) -> float:
        """How many more guesses the player's word needs on average than the better word.

        It is never negative: if the better word is safer but slower, it is 0.
        """
        return max(round(self.played.expected_guesses - self.best.expected_guesses, 12), 0.0)

    @property
    def risk(self) -> float:
        """The extra chance of losing after the player's word, converted to a number of guesses."""
        return LOSS_IN_GUESSES * (self.played.loss_chance - self.best.loss_chance)

    @property
    def cost(self) -> float:
        """How much worse the player's word is: its extra guesses, plus its extra risk of losing."""
        return self.played.expected_guesses - self.best.expected_guesses + self.risk

    @property
    def skill(self) -> int:
        return mark_cost(self.cost)


class Assessment(NamedTuple):
    """A guess compared with the best guess, in up to two ways.

    `fair` uses only what a player can know. The guess may also be compared using all that the bot
    knows, such as past answers. `kinder` is whichever comparison gives the higher mark.
    """

    fair: Comparison
    # This comparison gives the mark. It is the same as `fair`, unless the guess looks better with
    # the bot's extra knowledge, such as past answers.
    kinder: Comparison
    bots_view: Match

    @property
    def skill(self) -> int:
        return self.kinder.skill

    @property
    def played(self) -> Suggestion:
        return self.fair.played

    @property
    def best(self) -> Suggestion:
        """The word to recommend, which is normally the best guess in the `fair` comparison.

        If no word beats the player's own in the `kinder` comparison, it is the player's word.
        """
        is_own = round(self.fair.cost, 9) != 0 and round(self.kinder.cost, 9) <= 0
        return self.fair.played if is_own else self.fair.best

    @property
    def guesses_lost(self) -> float:
        if self.best is self.played:
            return 0.0
        return min(self.fair.guesses_lost, self.kinder.guesses_lost)


def mark_cost(cost: float) -> int:
    """Turn the extra guesses that a word costs into a mark, where 99 means that it costs none.

    >>> [mark_cost(cost) for cost in (0, 0.1, 0.5, 1, 2, 4)]
    [99, 89, 50, 15, 6, 2]
    """
    left = 1 - _STEEP_COST
    share = 1 - max(cost, 0) if cost < _STEEP_COST else left**2 / (cost - _STEEP_COST + left)
    return round(TOP_MARK * share)


def find_views(match: Match, grids: Sequence[PastedGrid] = ()) -> Views:
    seen = see_as_player(match)
    players = apply_grids(seen, grids).with_fallback_words()
    if seen is match:
        return Views(players, players)
    return Views(players, apply_grids(match, grids).with_fallback_words())


def make_marker(bot: Bot, position: Match) -> Bot:
    """Return a copy of the bot that is set up for marking guesses.

    The copy has a fixed search limit and no preset opener, so marks do not depend on the player's
    settings for either.
    """
    if not position.variant.is_nyt_game:
        return replace(bot, limit=MOVE, opening=())
    objective = replace(bot.objective, loss_charge=LOSS_IN_GUESSES)
    return replace(bot, limit=SHORT_SEARCH, objective=objective, opening=())


def assess_word(bot: Bot, views: Views, word: str, progress: Progress = ignore) -> Assessment:
    """Compare a word with the best guess, and so mark it for skill.

    Reviews, the record of games, the coach and the drills all get their marks from this function.
    """
    bot = replace(bot, opening=())  # marks ignore any opener that the player has set
    marker = make_marker(bot, views.players)
    bots = views.bots
    if not bots.guesses and bots.variant.is_nyt_game:
        # The player's opener is compared with the bot's opener. The figures for the bot's opener
        # are the same every day, so they can be cached.
        fair = compare_words(marker, views.players, word, bot.best(bots, progress).word)
        return Assessment(fair, fair, bots)
    fair = informed = _compare_with_best(marker, views.players, word, progress)
    if bots is not views.players and fair.skill < TOP_MARK:
        informed = Comparison(bots, *marker.compare(bots, [word, marker.best(bots).word]))
    kinder = min(fair, informed, key=lambda comparison: comparison.cost)
    may_be_bots = marker != bot and kinder.skill < TOP_MARK and _may_be_bots_word(bot, informed)
    if may_be_bots and bot.best(bots).word == word:
        kinder = kinder._replace(best=kinder.played)
    return Assessment(fair, kinder, bots)


def _may_be_bots_word(bot: Bot, informed: Comparison) -> bool:
    """Tell whether the player's word is so near the best that the bot itself might play it.

    In real play the bot searches for longer than it does in marking, and puts a higher penalty on
    losing, so it may choose another word.
    """
    played, best = (
        bot.objective.cost(one.expected_guesses, one.loss_chance)
        for one in (informed.played, informed.best)
    )
    return max(informed.skill, mark_cost(played - best)) >= _MAY_BE_THE_BOTS


def compare_words(marker: Bot, position: Match, word: str, better: str) -> Comparison:
    return Comparison(position, _rate(marker, position, word), _rate(marker, position, better))


def expect_guesses(bot: Bot, position: Match) -> float:
    """Estimate how many more guesses the best play needs, with the search that marks skill."""
    if position.solved:
        return 0.0
    marker = make_marker(bot, position)
    return _rate(marker, position, _find_best(marker, position)).expected_guesses


def _compare_with_best(marker: Bot, position: Match, word: str, progress: Progress) -> Comparison:
    if position.variant.is_nyt_game:
        return compare_words(marker, position, word, _find_best(marker, position))
    best = marker.best(position, progress).word
    return Comparison(position, *marker.compare(position, [word, best], progress))


# `_find_best` and `_rate` are cached because positions recur. Many games start alike, and the
# player's view ignores past answers, so it is the same from day to day.
@lru_cache(64)
def _find_best(marker: Bot, position: Match) -> str:
    return marker.best(position).word


@lru_cache(128)
def _rate(marker: Bot, position: Match, word: str) -> Suggestion:
    return marker.rate(position, word)
