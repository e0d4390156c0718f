"""Estimates how many guesses other players take on a word, and what they play in a position."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from wordlebot._daily.calendar import NYT_TURNS
from wordlebot._game.game import Game
from wordlebot._game.match import Match

LOSS = NYT_TURNS + 1  # the number of guesses that a lost game counts as

# Estimates are rounded to this many decimal places, so that they are the same on every machine.
_PLACES = 4
_MOST_POPULAR = 10

# The model of people's guesses covers only popular words. So that other words have some chance,
# these fractions of players are assumed to guess at random.
_STUCK_SHARE = 0.054  # they pick any word that fits the clues
_STRAY_SHARE = 0.016  # they pick any valid guess


@dataclass(frozen=True)
class CrowdEstimate:
    """An estimate of how many guesses other Wordle players would take to find a word.

    `distribution` holds the fractions of players who win in one to six guesses, and then the
    fraction who lose. `average` is the mean number of guesses, with a loss counted as 7.

    >>> crowd = CrowdEstimate.from_shares([0, 0.1, 0.3, 0.4, 0.1, 0.05, 0.05])
    >>> crowd.average, crowd.share_beaten_by(3)
    (3.85, 0.6)
    """

    distribution: tuple[float, ...]
    average: float

    @classmethod
    def from_shares(cls, shares: list[float]) -> "CrowdEstimate":
        """Make an estimate from a score distribution, rounded so that it still adds up to 1."""
        shares = [round(share, _PLACES) for share in shares]
        largest = shares.index(max(shares))
        shares[largest] = round(shares[largest] + 1 - sum(shares), _PLACES)
        average = sum(guesses * share for guesses, share in enumerate(shares, 1))
        return cls(tuple(shares), round(average, _PLACES))

    def share_beaten_by(self, score: int) -> float:
        """Return the fraction of players who take more guesses than `score`, or who lose."""
        return round(sum(self.distribution[score:]), _PLACES)


@dataclass(frozen=True)
class PopularGuess:
    """A word, and the estimated fraction of people who play it in some position."""

    word: str
    share: float


class Popularity(NamedTuple):
    """The commonest guesses in a position, and the fraction of people who play the user's word."""

    commonest: tuple[PopularGuess, ...]
    own_share: float


def round_share(share: float, *, short: bool = False) -> str:
    """Write an estimated fraction as a rounded percentage, so as not to overstate its precision.

    >>> [round_share(share) for share in (0.002, 0.034, 0.77, 0.98)]
    ['under 1%', 'about 3%', 'about 75%', 'over 95%']
    """
    if share < 0.01:
        return "<1%" if short else "under 1%"
    if share > 0.95:
        return ">95%" if short else "over 95%"
    step = 1 if share < 0.1 else 5
    return f"{'' if short else 'about '}{step * round(100 * share / step)}%"


def knows_crowd_of(match: Match) -> bool:
    """Tell whether other players' results can be estimated for a match.

    The model of people was fitted only on the NYT's game, with its word list and its six turns.
    """
    words = match.vocabulary
    return match.variant.is_nyt_game and words.is_nyt and words.max_turns == NYT_TURNS


@lru_cache(8)
def estimate_crowd(answer: str, hard: bool, puzzle: int | None) -> CrowdEstimate:
    """Estimate how many guesses other Wordle players would take to find `answer`.

    Players' scores drift over time, so the estimate is for the time of puzzle number `puzzle`, or
    for the most recent players if that is None.
    """
    from wordlebot._people.imagined_games import estimate_scores  # imported late: it loads numpy
    from wordlebot._people.model import load_people

    return CrowdEstimate.from_shares(estimate_scores(load_people(), answer, hard, puzzle).tolist())


def find_popularity(game: Game, guess: str) -> Popularity:
    """Estimate what people would play next in a game, and how many would play `guess`."""
    from wordlebot._people.imagined_games import find_guess_shares  # imported late: it loads numpy
    from wordlebot._people.model import load_people

    shares = find_guess_shares(load_people(), game.turns, game.hard)
    vocabulary = game.vocabulary
    fitting = game.candidates if game.turns else {}
    stuck = _STUCK_SHARE if fitting else 0

    def find_share(word: str) -> float:
        by_model = (1 - stuck - _STRAY_SHARE) * shares.get(word, 0)
        by_luck = stuck / len(fitting) if word in fitting else 0
        return by_model + by_luck + _STRAY_SHARE / len(vocabulary.guesses)

    played = {turn.guess for turn in game.turns}
    ranked = vocabulary.without_offensive(sorted(shares, key=find_share, reverse=True))
    words = islice((w for w in ranked if w not in played and game.allows(w)), _MOST_POPULAR)
    commonest = (PopularGuess(word, round(find_share(word), _PLACES)) for word in words)
    return Popularity(tuple(one for one in commonest if one.share), find_share(guess))
