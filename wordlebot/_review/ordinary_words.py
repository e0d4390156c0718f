"""Weighs the words as a good player would, for judging that player's guesses fairly.

The bot knows which words were on the answer list of 2021, and which have been used. A player cannot
know that. So a review ignores past answers, and treats all ordinary words as equally likely.
"""

import re
from dataclasses import replace
from functools import lru_cache
from types import MappingProxyType

from wordlebot._bundled_files import read_bundled_text
from wordlebot._game.game import Game
from wordlebot._game.match import Match
from wordlebot._game.vocabulary import Vocabulary

# An English word with such an ending is nearly always a plural or a past tense.
PLURAL = re.compile(r".*[^aiosu]s")
PAST_TENSE = re.compile(r".*[^e]ed")

# A word is ordinary if people try it more readily than they try this share of the 2021 answers. The
# bar is higher for an unfamiliar word, since stuck players also try strings that only sound like
# words.
_FAMILIAR_SHARE = 0.05
_UNFAMILIAR_SHARE = 0.5
_FEWEST_KNOWN = 4  # with fewer well-known words left, the less known ones are listed too
_BEST_KNOWN = 2_500  # a review may advise any of this many of the most familiar words
_NO_WORD = 0.002  # below this weight lie non-words, and the answers that were withdrawn


def is_inflected(word: str) -> bool:
    """Tell whether an English word looks like a plural or a past tense."""
    return bool(PLURAL.fullmatch(word) or PAST_TENSE.fullmatch(word))


def see_as_player(match: Match) -> Match:
    """Return a match with the weights that a player can be asked to know."""
    words = match.vocabulary.without_history
    is_fitted = words.is_nyt and match.variant.is_nyt_game
    return match.with_vocabulary(_raise_ordinary_words(words) if is_fitted else words)


@lru_cache(2)
def _raise_ordinary_words(words: Vocabulary) -> Vocabulary:
    """Give an answer's full weight to every ordinary word, except plurals and past tenses."""
    from wordlebot._people.model import load_people  # imported late: it loads numpy

    people = load_people()
    weights = dict(words.weights)
    appeals = dict(zip(people.words, people.appeals.late.tolist(), strict=True))
    of_answers = sorted(appeal for word, appeal in appeals.items() if weights[word] == 1)
    familiar, unfamiliar = (
        of_answers[int(share * len(of_answers))] for share in (_FAMILIAR_SHARE, _UNFAMILIAR_SHARE)
    )
    for word, appeal in appeals.items():
        if word in words.familiar_words:
            is_ordinary = appeal >= familiar
        else:
            is_ordinary = appeal >= unfamiliar and weights[word] > _NO_WORD
        if is_ordinary and not is_inflected(word):
            weights[word] = 1
    # A review advises only the best known words, and not all that the bot may play.
    known = {*words.guesses[:_BEST_KNOWN], *(word for word in appeals if weights[word] == 1)}
    obscure = frozenset(read_bundled_text("obscure.txt").split())
    return replace(
        words,
        obscure=obscure,
        weights=MappingProxyType(weights),
        familiar=words.familiar_words & known,
        reweighs=words,
    )


def list_likely_words(game: Game) -> list[str]:
    """List the likely words that people know or, if those are too few, all the likely ones."""
    likely = list(game.likely_words)
    familiar = game.vocabulary.familiar or ()
    known = [word for word in likely if word in familiar]
    return known if len(known) >= _FEWEST_KNOWN else likely
