"""The chance of each word being a puzzle's answer.

The editor picks a kind of word, about as often as lately, and then a word of that kind.
docs/how-it-works.md says where each constant comes from.
"""

from collections.abc import Mapping

import numpy as np
from numpy.typing import NDArray

from wordlebot._daily.history import LAST_BUNDLED, History

Floats = NDArray[np.float64]

# The kinds: unused words in and outside the 2021 answers; words used once, in an early puzzle,
# a later one or an unknown one; and words used twice.
_KINDS = _UNUSED, _NEWCOMER, _EARLY, _LATER, _UNDATED, _TWICE = range(6)

_FIRST_REPEAT = 1689  # the puzzle of 2026-02-02
_EARLY_PUZZLES = 300
_HALF_LIFE = 60  # days in which a puzzle comes to count half as much
_DEFAULTS_WORTH = 25  # puzzles; they are all there is to go on when the history is stale
_NEWCOMER_RATES = {500: 0.005, 740: 0.011, 1110: 0.016, 1470: 0.05, 1750: 0.1, 1920: 0.33}
_REPEAT_RATES = {_EARLY: 0.095, _LATER: 0.015, _TWICE: 0.0002}
_OBSCURE_RANK = 3500  # a 2021 answer this far down the list is picked half as often


def chances(likeness: Mapping[str, float], history: History, number: int) -> dict[str, float]:
    """`likeness` runs from the most familiar word, and is 1 for just the 2021 answers."""
    history = history.before(number)
    used, lately = _replay(likeness, history, number)
    weights, rank = np.fromiter(likeness.values(), float), np.arange(len(likeness))
    kinds = np.array([used.get(word, -1) for word in likeness])

    claims = np.array([kinds == kind for kind in _KINDS], float)  # on each kind's share
    claims[_UNUSED] = (kinds < 0) * (weights == 1) / (1 + (rank / _OBSCURE_RANK) ** 3)
    claims[_NEWCOMER] = (kinds < 0) * (weights < 1) * weights
    shares = lately + _DEFAULTS_WORTH * _default_shares(number)

    # An undated word is early or later, by how many puzzles of each sort lack a date.
    gaps = [n < _EARLY_PUZZLES for n in range(LAST_BUNDLED + 1) if n not in history.dated]
    early = sum(gaps) / max(len(gaps), 1)
    claims[_EARLY] += early * claims[_UNDATED]
    claims[_LATER] += (1 - early) * claims[_UNDATED]

    mixed = (shares / claims.sum(axis=1).clip(1e-9)) @ claims
    return dict(zip(likeness, (mixed / mixed.sum()).tolist(), strict=True))


def _replay(
    likeness: Mapping[str, float], history: History, number: int
) -> tuple[dict[str, int], Floats]:
    """The kind of each used word, and how often each kind has been picked lately."""
    used = dict.fromkeys(history.undated, _UNDATED)
    lately = np.zeros(len(_KINDS))
    for n, word in sorted(history.dated.items()):
        kind = used.get(word, _UNUSED if likeness.get(word) == 1 else _NEWCOMER)
        lately[kind] += 0.5 ** ((number - n) / _HALF_LIFE)
        used[word] = _TWICE if word in used else _EARLY if n < _EARLY_PUZZLES else _LATER
    return used, lately


def _default_shares(number: int) -> Floats:
    shares = np.zeros(len(_KINDS))
    shares[_NEWCOMER] = np.interp(number, list(_NEWCOMER_RATES), list(_NEWCOMER_RATES.values()))
    for kind, rate in _REPEAT_RATES.items():
        shares[kind] = rate if number >= _FIRST_REPEAT else rate / 100
    shares[_UNUSED] = 1 - shares.sum()
    return shares
