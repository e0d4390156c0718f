"""Estimates, for what is too large or too unlikely to search. They need no table."""

from collections.abc import Sequence
from math import log2

import numpy as np
from numpy.typing import NDArray

from wordlebot._solver.one_board.position import Position
from wordlebot._solver.scoring import Floats, Ints, tally
from wordlebot._solver.strategy import Outlook

# The guesses that a group needs, by its entropy in bits: searched five-letter groups, smoothed.
_BITS = (0, 1, 2, 3, 8, 18)
_GUESSES = (1, 1.5, 1.8, 2, 2.9, 5.4)

# The guesses that a light word needs, by the logarithm of its rank in its group, and the scale of
# their logistic spread. By mode, hard or not. They were set so that an opener's figures on nyt
# match the bot's games after it.
_RANK_BITS = (0, 1, 3, 6, 10, 18)
_RANK_GUESSES = {False: (1, 2, 2.8, 3.5, 4.3, 6), True: (1, 2, 2.9, 3.8, 4.6, 6.3)}
_SPREAD = {False: 0.26, True: 0.41}


def estimates(position: Position, guesses: Sequence[str]) -> list[Outlook]:
    """Judge each guess by the groups that it leaves."""
    chances, win, speed = position.chances, position.lexicon.win, pace(position)
    surprises = -chances * np.log2(chances)
    ranks = np.arange(1, len(chances) + 1)
    risks = _odds(position, ranks, position.turns_left - 1, speed)[1]
    outlooks = []
    for guess in guesses:
        clues = position.clues(guess)
        shares, surprise = tally(clues, chances)[:win], tally(clues, surprises)[:win]
        surprise, shares = surprise[shares > 0], shares[shares > 0]
        bits = surprise / shares + np.log2(shares)
        later = shares @ np.maximum(np.interp(bits, _BITS, _GUESSES), _at_pace(bits, speed))
        lost = (chances * (clues != win)) @ risks[_heavier_alike(clues)]
        outlooks.append(
            Outlook(guess, 1 + float(later), float(lost) if position.turns_left > 0 else 1)
        )
    return outlooks


def with_light_words(outlook: Outlook, position: Position, searched: int, speed: float) -> Outlook:
    """An outlook for the heaviest candidates, widened to all by an estimate for the others."""
    light = position.chances[searched:]
    if not len(light):
        return outlook
    ranks = np.arange(searched, len(position.chances)) + 1
    guesses, risks = _odds(position, ranks, position.turns_left, speed)
    heavy = 1 - light.sum()
    return Outlook(
        outlook.word,
        float(heavy * outlook.guesses + light @ guesses),
        float(heavy * outlook.loss_chance + light @ risks),
    )


def by_promise(position: Position) -> list[str]:
    """The guesses to propose, ordered by what their tiles would tell if they were independent."""
    lexicon, guesses = position.lexicon, position.guesses
    listed = lexicon.proposable[guesses] & ~lexicon.last_resort[guesses]
    listed[0] = True
    guesses = guesses[listed]
    order = np.argsort(-_promise(position, guesses, position.chances).round(9), kind="stable")
    return [lexicon.words[guess] for guess in guesses[order].tolist()]


def pace(position: Position) -> float:
    """About the most bits that a guess tells. It is 6 for English, and under 1 for Chinese."""
    even = np.full(len(position.candidates), 1 / len(position.candidates))
    return float(_promise(position, position.guesses, even).max())


def depth(position: Position) -> float:
    """About how many guesses it takes to tell all the candidates apart."""
    return log2(len(position.candidates)) / pace(position)


def _odds(position: Position, ranks: Ints, turns: int, speed: float) -> tuple[Floats, Floats]:
    """For words of these ranks in a group: the guesses needed, and the chance of too many."""
    hard, bits = position.demands is not None, np.log2(ranks)
    guesses = np.maximum(np.interp(bits, _RANK_BITS, _RANK_GUESSES[hard]), _at_pace(bits, speed))
    if turns <= 1:  # only the heaviest word gets a try
        return guesses, (ranks > turns).astype(float)
    risks = (1 + np.tanh((guesses - turns - 0.5) / _SPREAD[hard] / 2)) / 2
    return guesses, risks * (ranks > turns)


def _at_pace(bits: Floats, speed: float) -> Floats:
    """The guesses that it takes to learn so many bits, or else to try the words one by one."""
    return np.asarray(np.minimum(bits / speed, 2**bits / 2))


def _heavier_alike(clues: Ints) -> Ints:
    """For each candidate, how many heavier ones get its clue."""
    order, sizes = clues.argsort(kind="stable"), np.bincount(clues)
    heavier = np.empty(len(clues), int)
    heavier[order] = np.arange(len(clues)) - (sizes.cumsum() - sizes).repeat(sizes)
    return heavier


def _promise(position: Position, words: Ints, chances: Floats) -> Floats:
    spelled = position.lexicon.spelled
    candidates, guesses = spelled.take(position.candidates, axis=1), spelled.take(words, axis=1)
    size = int(max(candidates.max(), guesses.max())) + 1
    present = np.zeros(size)
    for place, letters in enumerate(candidates):
        present += tally(letters, chances * ~_seen(candidates, place), size)
    promise = np.zeros(len(words))
    for place, letters in enumerate(guesses):
        green = tally(candidates[place], chances, size)
        first, again = _entropy(green, present - green, 1 - present), _entropy(green, 1 - green)
        promise += np.where(_seen(guesses, place), again[letters], first[letters])
    return promise


def _seen(words: Ints, place: int) -> NDArray[np.bool_]:
    """Which words have had their letter at `place` already."""
    return np.asarray((words[:place] == words[place]).any(axis=0))


def _entropy(*outcomes: Floats) -> Floats:
    chances = np.clip(outcomes, 1e-12, 1)
    return np.asarray(-(chances * np.log2(chances)).sum(axis=0))
