"""Estimates where a guess ranks among the well-known words.

An exact rank would need a skill mark for every word, which would take minutes.
"""

from itertools import islice

import numpy as np

from wordlebot._game.game import Game
from wordlebot._review.reasons import GUESSES_PER_BIT
from wordlebot._solver.scoring import encode, score_all

_MOST_ANSWERS = 2_000  # only this many of the likeliest answers are used
_MOST_RIVALS = 5_000  # only this many of the most familiar words are ranked
_TIE = 1e-9


def estimate_place(game: Game, guess: str) -> tuple[int, int]:
    """Return a guess's estimated rank, where 1 is the best, and the number of words ranked.

    Words are ranked by how well they narrow the answers down, and by their chance of winning at
    once.
    """
    words = game.vocabulary
    known = (word for word in words.guesses if word in words.familiar_words and word != guess)
    rivals = list(filter(game.allows, islice(known, _MOST_RIVALS)))
    answers = dict(islice(game.candidates.items(), _MOST_ANSWERS))
    letters = encode(list(answers))
    chances = np.array(list(answers.values()))

    def estimate_guesses(word: str) -> float:
        """Estimate the guesses still needed after a word, for ranking only.

        The result leaves out a term that is the same for every word, and so may be negative.
        """
        groups = np.bincount(score_all(encode([word]), letters), chances)
        groups = groups[groups > 0]
        return float(GUESSES_PER_BIT * groups @ np.log2(groups)) - answers.get(word, 0)

    own = estimate_guesses(guess)
    return 1 + sum(estimate_guesses(word) < own - _TIE for word in rivals), 1 + len(rivals)
