"""Draws answers by lot. The same seed gives the same ones on every machine."""

import random
from collections.abc import Mapping
from itertools import accumulate

from wordlebot._errors import WordlebotError, counted
from wordlebot._rules.game import Game
from wordlebot._rules.vocabulary import Vocabulary, alphabet, is_listed, labels, likely


def practice_words(vocabulary: Vocabulary, boards: int, seed: int) -> tuple[str, ...]:
    """Words that a setter might pick: likely, known to people, and never offensive."""
    if not is_listed(vocabulary):
        return ("".join(random.Random(seed).choices(alphabet(vocabulary), k=vocabulary.length)),)
    chances, known = Game(vocabulary).candidates, labels(vocabulary)
    decent = [word for word in chances if word not in known.offensive]
    fair = set(likely(chances)).intersection(decent, known.familiar or decent)
    words = fair if len(fair) >= boards else decent
    return draw_games({word: chances[word] for word in sorted(words)}, boards, 1, seed)[0]


def draw_games(
    weights: Mapping[str, float], boards: int, games: int, seed: int
) -> list[tuple[str, ...]]:
    """The answers of some games, drawn by weight. No answer is on two boards of one."""
    if len(weights) < boards:
        raise WordlebotError(f"the list has too few words for {counted(boards, 'board')}")
    lot, words, sums = random.Random(seed), list(weights), list(accumulate(weights.values()))

    def answers() -> tuple[str, ...]:
        drawn = list(dict.fromkeys(lot.choices(words, cum_weights=sums, k=boards)))
        while len(drawn) < boards:
            drawn += lot.choices(words, [0 if word in drawn else weights[word] for word in words])
        return tuple(drawn)

    return [answers() for _ in range(games)]
