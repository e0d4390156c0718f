"""Marks a guess for skill.

A guess is judged in two *views* of the position: with the weights that a player can know, and with
all that the bot knows. The kinder of the two marks counts.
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

# In marking, a loss counts as this many guesses. The bot itself charges far more, but by that
# measure most human moves in hard mode would score almost nothing.
LOSS_IN_GUESSES = 10

# This search is short enough to rate years of games in minutes.
SHORT_SEARCH = Limit(10_000, figures_share=0.05, least_work=100)

# Up to this cost in guesses, the mark falls in a straight line. Beyond it the fall slows, so that
# weak guesses still get different marks.
_STEEP_COST = 0.7
_MAY_BE_THE_BOTS = 95  # the short search may mark the bot's own word as low as this


class Views(NamedTuple):
    """One position, with the player's weights and with the bot's. They may be the same object."""

    players: Match
    bots: Match


class Comparison(NamedTuple):
    """The player's guess beside a better one, in one position."""

    position: Match
    played: Suggestion
    best: Suggestion

    @property
    def guesses_lost(self) -> float:
        """The guesses that the choice adds. It is 0 if the better word is slower but safer."""
        return max(round(self.played.expected_guesses - self.best.expected_guesses, 12), 0.0)

    @property
    def risk(self) -> float:
        """The chance of a loss that the choice adds, counted in guesses."""
        return LOSS_IN_GUESSES * (self.played.loss_chance - self.best.loss_chance)

    @property
    def cost(self) -> float:
        """The extra guesses and the extra risk of the choice, together."""
        return self.played.expected_guesses - self.best.expected_guesses + self.risk

    @property
    def skill(self) -> int:
        return mark_cost(self.cost)


class Assessment(NamedTuple):
    """A guess beside the best one: in the player's view, and in whichever view is kinder to it."""

    fair: Comparison
    kinder: Comparison  # the same as `fair`, unless the bot's view favours the guess
    bots_view: Match

    @property
    def skill(self) -> int:
        return self.kinder.skill

    @property
    def played(self) -> Suggestion:
        return self.fair.played

    @property
    def best(self) -> Suggestion:
        """The word to advise. It is the player's own if the kinder view shows that to be better."""
        is_own = round(self.fair.cost, 9) != 0 and round(self.kinder.cost, 9) <= 0
        return self.fair.played if is_own else self.fair.best

    @property
    def guesses_lost(self) -> float:
        if self.best is self.played:
            return 0.0
        return min(self.fair.guesses_lost, self.kinder.guesses_lost)


def mark_cost(cost: float) -> int:
    """Turn a cost in guesses into a mark from 99 down.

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
    """Return the bot whose search gives the marks. It is the same however the game was played."""
    if not position.variant.is_nyt_game:
        return replace(bot, limit=MOVE, opening=())
    objective = replace(bot.objective, loss_charge=LOSS_IN_GUESSES)
    return replace(bot, limit=SHORT_SEARCH, objective=objective, opening=())


def assess_word(bot: Bot, views: Views, word: str, progress: Progress = ignore) -> Assessment:
    """Mark a word. Reviews, the record, the coach and the drills all do it here."""
    bot = replace(bot, opening=())  # marks ignore any opener that the player has set
    marker = make_marker(bot, views.players)
    bots = views.bots
    if not bots.guesses and bots.variant.is_nyt_game:
        # An opener is compared with the bot's own opener, whose figures are the same every day and
        # can be cached.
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
    """Tell whether the full bot, which searches longer and fears a loss more, might play a word."""
    played, best = (
        bot.objective.cost(one.expected_guesses, one.loss_chance)
        for one in (informed.played, informed.best)
    )
    return max(informed.skill, mark_cost(played - best)) >= _MAY_BE_THE_BOTS


def compare_words(marker: Bot, position: Match, word: str, better: str) -> Comparison:
    return Comparison(position, _rate(marker, position, word), _rate(marker, position, better))


def expect_guesses(bot: Bot, position: Match) -> float:
    """Return the guesses still to go with the best play, as a mark would reckon them."""
    if position.solved:
        return 0.0
    marker = make_marker(bot, position)
    return _rate(marker, position, _find_best(marker, position)).expected_guesses


def _compare_with_best(marker: Bot, position: Match, word: str, progress: Progress) -> Comparison:
    if position.variant.is_nyt_game:
        return compare_words(marker, position, word, _find_best(marker, position))
    best = marker.best(position, progress).word
    return Comparison(position, *marker.compare(position, [word, best], progress))


# These two are cached, since a player's view is the same every day and many games start alike.
@lru_cache(64)
def _find_best(marker: Bot, position: Match) -> str:
    return marker.best(position).word


@lru_cache(128)
def _rate(marker: Bot, position: Match, word: str) -> Suggestion:
    return marker.rate(position, word)
