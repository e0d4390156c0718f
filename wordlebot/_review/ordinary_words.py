"""Estimates how likely each word is to be the answer, using only what a good player can know.

The bot knows which words were on Wordle's answer list of 2021, and which have already been answers.
A player cannot be expected to know either. So, to be fair, a review ignores past answers and treats
all *ordinary* words, meaning those that people readily guess, as equally likely.
"""

import re
from dataclasses import replace
from functools import lru_cache
from types import MappingProxyType

from wordlebot._bundled_files import read_bundled_text
from wordlebot._game.game import Game
from wordlebot._game.match import Match
from wordlebot._game.vocabulary import Vocabulary

# An English word that matches one of these patterns is nearly always a plural or a past tense.
PLURAL = re.compile(r".*[^aiosu]s")
PAST_TENSE = re.compile(r".*[^e]ed")

# A word is ordinary if people guess it at least as readily as this fraction of the answers on
# Wordle's 2021 list. The first fraction is for words on the list of familiar words. The second, for
# all others, is higher because players who are stuck also try non-words.
_FAMILIAR_SHARE = 0.05
_UNFAMILIAR_SHARE = 0.5
# A review lists obscure answers too if fewer than this many well-known ones are still likely.
_FEWEST_KNOWN = 4
_BEST_KNOWN = 2_500  # a review may recommend any of this many most familiar words
# A word whose weight (its relative chance of being the answer) is below this is either no real
# word, or was withdrawn from the list of answers.
_NO_WORD = 0.002


def is_inflected(word: str) -> bool:
    """Tell whether an English word looks like a plural or a past tense."""
    return bool(PLURAL.fullmatch(word) or PAST_TENSE.fullmatch(word))


def see_as_player(match: Match) -> Match:
    """Return a copy of the match, with the words weighted only by what a player can know.

    Past answers are forgotten and, in the NYT's game, commonly guessed words become equally likely.
    """
    words = match.vocabulary.without_history
    is_fitted = words.is_nyt and match.variant.is_nyt_game
    return match.with_vocabulary(_raise_ordinary_words(words) if is_fitted else words)


@lru_cache(2)
def _raise_ordinary_words(words: Vocabulary) -> Vocabulary:
    """Give commonly guessed words the same prior as the answers on Wordle's 2021 list.

    Plurals and past tenses are left as they are.
    """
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
    # A review recommends only well-known words, a smaller set than the bot itself may play.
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
    """List the well-known likely answers. If there are too few, list the obscure ones too."""
    likely = list(game.likely_words)
    familiar = game.vocabulary.familiar or ()
    known = [word for word in likely if word in familiar]
    return known if len(known) >= _FEWEST_KNOWN else likely
