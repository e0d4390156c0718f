"""The chance of each word being a puzzle's answer.

The editor picks a kind of word, about as often as lately, and then a word of that kind.
docs/how-it-works.md says where each constant comes from.
"""

from collections.abc import Mapping
from itertools import pairwise

from wordlebot._daily.history import History

# The kinds: unused words in and outside the 2021 answers; words used once, in an early puzzle
# or a later one; and words used twice.
_KINDS = _UNUSED, _NEWCOMER, _EARLY, _LATER, _TWICE = range(5)

_FIRST_REPEAT = 1689  # the puzzle of 2026-02-02
_EARLY_PUZZLES = 300
_HALF_LIFE = 60  # days in which a puzzle comes to count half as much
_DEFAULTS_WORTH = 25  # puzzles; they are all there is to go on when the history is stale
_NEWCOMER_RATES = {0: 0.002, 740: 0.011, 1110: 0.016, 1470: 0.05, 1750: 0.1, 1920: 0.33}
_REPEAT_RATES = (0.095, 0.015, 0.0002)  # early, later and twice
_RATES_BEFORE_REPEATS = (0.003, 0.012, 0.0002)
_SURPRISES = 0.01  # spread over all words, so that the search writes none of them off
_OBSCURE_RANK = 3500  # a 2021 answer this far down the list is picked half as often


def chances(likeness: Mapping[str, float], history: History, number: int) -> dict[str, float]:
    """`likeness` runs from the most familiar word, and is 1 for just the 2021 answers."""
    history = history.before(number)
    shares = [_DEFAULTS_WORTH * share for share in _default_shares(number)]
    used = dict[str, int]()
    for n, word in sorted(history.dated.items()):
        unused = _UNUSED if likeness.get(word) == 1 else _NEWCOMER
        kind = used.get(word, unused)
        shares[kind] += 0.5 ** ((number - n) / _HALF_LIFE)
        used[word] = _TWICE if kind != unused else _EARLY if n < _EARLY_PUZZLES else _LATER

    claims: list[dict[str, float]] = [{} for _ in _KINDS]  # of words on each kind's share
    for rank, (word, weight) in enumerate(likeness.items()):
        if word in used:
            claims[used[word]][word] = 1
        elif weight == 1:
            claims[_UNUSED][word] = 1 / (1 + (rank / _OBSCURE_RANK) ** 3)
        else:
            claims[_NEWCOMER][word] = weight
    return _mixed(likeness, [pair for pair in zip(shares, claims, strict=True) if pair[1]])


def _mixed(
    words: Mapping[str, float], kinds: list[tuple[float, dict[str, float]]]
) -> dict[str, float]:
    mixed, total = dict.fromkeys(words, _SURPRISES / len(words)), sum(share for share, _ in kinds)
    for share, claims in kinds:
        scale = (1 - _SURPRISES) * share / total / sum(claims.values())
        for word, claim in claims.items():
            mixed[word] += claim * scale
    return mixed


def _default_shares(number: int) -> list[float]:
    newcomers = _NEWCOMER_RATES[max(_NEWCOMER_RATES)]
    for (start, low), (end, high) in pairwise(_NEWCOMER_RATES.items()):
        if start <= number < end:
            newcomers = low + (high - low) * (number - start) / (end - start)
    repeats = _REPEAT_RATES if number >= _FIRST_REPEAT else _RATES_BEFORE_REPEATS
    return [1 - newcomers - sum(repeats), newcomers, *repeats]
