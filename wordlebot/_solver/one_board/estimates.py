"""Estimates how many guesses a set of candidates needs, without searching.

The estimates are used when the candidates are too many to search, or too unlikely to be worth
searching.
"""

from collections.abc import Sequence
from functools import lru_cache
from math import log2

import numpy as np
from numpy.typing import NDArray

from wordlebot._arrays import Floats, Ints, tally
from wordlebot._solver.one_board.position import Position
from wordlebot._solver.strategy import Outlook

# A set of candidates whose entropy is `_BITS[i]` needs `_GUESSES[i]` guesses on average. The values
# were measured by searching sets of five-letter words, and then smoothed.
_BITS = (0, 1, 2, 3, 8, 18)
_GUESSES = (1, 1.5, 1.8, 2, 2.9, 5.4)

# The number of guesses needed to find the nth likeliest candidate is modelled by a logistic
# distribution with scale `_SPREAD`. The mean is interpolated from log2(n), with `_RANK_BITS` as x
# and `_RANK_GUESSES` as y. The key True is for hard mode. The values were tuned so that estimates
# for an opener match the bot's real games on the `nyt` word list.
_RANK_BITS = (0, 1, 3, 6, 10, 18)
_RANK_GUESSES = {False: (1, 2, 2.8, 3.5, 4.3, 6), True: (1, 2, 2.9, 3.8, 4.6, 6.3)}
_SPREAD = {False: 0.26, True: 0.41}


def rate_by_entropy(position: Position, guesses: Sequence[str]) -> list[Outlook]:
    """Estimate the expected guesses and the chance of a loss after each guess.

    A guess splits the candidates into groups by their clues. The expected guesses are estimated
    from the entropy of each group.
    """
    chances = position.chances
    win = position.index.win
    bits_per_guess = most_bits_per_guess(position)
    surprises = -chances * np.log2(chances)
    risks = _estimate_by_rank(position, position.turns_left - 1, bits_per_guess)[1]
    outlooks = []
    for guess in guesses:
        clues = position.clues_for(guess)
        shares = tally(clues, chances)[:win]
        surprise = tally(clues, surprises)[:win]
        surprise = surprise[shares > 0]
        shares = shares[shares > 0]
        bits = surprise / shares + np.log2(shares)
        typical = np.interp(bits, _BITS, _GUESSES)
        later = shares @ np.maximum(typical, _guesses_to_learn(bits, bits_per_guess))
        lost = (chances * (clues != win)) @ risks[_count_heavier_in_group(clues)]
        loss_chance = float(lost) if position.turns_left > 0 else 1
        outlooks.append(Outlook(guess, 1 + float(later), loss_chance))
    return outlooks


def add_lighter_words(
    outlook: Outlook, position: Position, searched: int, bits_per_guess: float
) -> Outlook:
    """Adjust the expected guesses and the chance of a loss for candidates that were not searched.

    `outlook` covers only the `searched` likeliest candidates. Each of the others is estimated from
    its rank by probability.
    """
    light = position.chances[searched:]
    if not len(light):
        return outlook
    guesses, risks = _estimate_by_rank(position, position.turns_left, bits_per_guess)[:, searched:]
    heavy = 1 - light.sum()
    mean_guesses = float(heavy * outlook.guesses + light @ guesses)
    return Outlook(outlook.word, mean_guesses, float(heavy * outlook.loss_chance + light @ risks))


def rank_by_tiles(position: Position) -> list[str]:
    """Sort the guesses by how much their tiles' colours would reveal, with the most first.

    This is a quick estimate, which treats the colour of each tile as independent of the others.
    """
    index = position.index
    guesses = position.guesses
    listed = index.proposable[guesses] & ~index.last_resort[guesses]
    listed[0] = True
    guesses = guesses[listed]
    bits = _bits_from_tiles(position, guesses, position.chances).round(9)
    order = np.argsort(-bits, kind="stable")
    return [index.words[guess] for guess in guesses[order].tolist()]


@lru_cache(2)
def most_bits_per_guess(position: Position) -> float:
    """Estimate the most information that one guess can give, in bits.

    It is about 6 for English, and under 1 for Chinese.
    """
    even = np.full(len(position.candidates), 1 / len(position.candidates))
    return float(_bits_from_tiles(position, position.guesses, even).max())


def guesses_to_tell_apart(position: Position) -> float:
    """Estimate how many guesses it takes to tell all the candidates apart."""
    return log2(len(position.candidates)) / most_bits_per_guess(position)


def _estimate_by_rank(position: Position, turns: int, bits_per_guess: float) -> Floats:
    """Estimate how hard it is to find the likeliest candidate, the second likeliest, and so on.

    The result has a column for each candidate, and two rows. The first row holds the guesses needed
    to find that candidate, and the second holds the chance of needing more than `turns` guesses.
    """
    size = len(position.candidates)
    hard = position.requirements is not None
    # The size is rounded up to a power of two, so that positions of similar size share a cached
    # table.
    return _tabulate_ranks(1 << size.bit_length(), hard, turns, bits_per_guess)[:, :size]


@lru_cache(16)
def _tabulate_ranks(size: int, hard: bool, turns: int, bits_per_guess: float) -> Floats:
    ranks = np.arange(1, size + 1)
    bits = np.log2(ranks)
    typical = np.interp(bits, _RANK_BITS, _RANK_GUESSES[hard])
    guesses = np.maximum(typical, _guesses_to_learn(bits, bits_per_guess))
    # With one turn left, the game is won only if the likeliest word is the answer.
    if turns <= 1:
        return np.array([guesses, ranks > turns])
    risks = (1 + np.tanh((guesses - turns - 0.5) / _SPREAD[hard] / 2)) / 2
    return np.array([guesses, risks * (ranks > turns)])


def _guesses_to_learn(bits: Floats, bits_per_guess: float) -> Floats:
    """Estimate the guesses needed to find the answer among `2**bits` equally likely words.

    The estimate is the lower of two: gaining `bits_per_guess` of information with each guess, or
    simply trying the words one by one.
    """
    return np.asarray(np.minimum(bits / bits_per_guess, 2**bits / 2))


def _count_heavier_in_group(clues: Ints) -> Ints:
    """Count, for each candidate, how many likelier candidates give the same clue."""
    order = clues.argsort(kind="stable")
    sizes = np.bincount(clues)
    heavier = np.empty(len(clues), int)
    heavier[order] = np.arange(len(clues)) - (sizes.cumsum() - sizes).repeat(sizes)
    return heavier


def _bits_from_tiles(position: Position, words: Ints, chances: Floats) -> Floats:
    candidates = position.index.compact_letters.take(position.candidates, axis=1)
    guesses = position.index.compact_letters.take(words, axis=1)
    size = int(max(candidates.max(), guesses.max())) + 1
    present = np.zeros(size)
    for place, letters in enumerate(candidates):
        present += tally(letters, chances * ~_is_repeat(candidates, place), size)
    bits = np.zeros(len(words))
    for place, letters in enumerate(guesses):
        green = tally(candidates[place], chances, size)
        first = _entropy(green, present - green, 1 - present)
        again = _entropy(green, 1 - green)
        bits += np.where(_is_repeat(guesses, place), again[letters], first[letters])
    return bits


def _is_repeat(words: Ints, place: int) -> NDArray[np.bool_]:
    """Mark the words whose letter at `place` is also in an earlier place."""
    return np.asarray((words[:place] == words[place]).any(axis=0))


def _entropy(*outcomes: Floats) -> Floats:
    chances = np.clip(outcomes, 1e-12, 1)
    return np.asarray(-(chances * np.log2(chances)).sum(axis=0))
