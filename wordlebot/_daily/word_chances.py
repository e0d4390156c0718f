"""The chance of each word being a puzzle's answer, given the answers before it.

The editor picks a kind of word, about as often as lately, and then a word of that kind.
docs/how-it-works.md says where each constant comes from.
"""

from collections.abc import Container, Mapping
from itertools import compress, pairwise
from typing import NamedTuple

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


class History(NamedTuple):
    """The past answers that are known."""

    answers: Mapping[int, str]  # by puzzle number
    finished: Container[int] = ()  # the puzzles that the player is through with

    @property
    def latest_puzzle(self) -> int:
        return max(self.answers, default=0)

    def before(self, puzzle: int) -> "History":
        """Keep only what could be known on the day of a puzzle."""
        return self._replace(answers={n: word for n, word in self.answers.items() if n < puzzle})

    def missing_before(self, puzzle: int) -> list[int]:
        return [n for n in range(puzzle) if n not in self.answers]


def word_chances(likeness: Mapping[str, float], history: History, puzzle: int) -> dict[str, float]:
    """Work out each word's chance of being the answer of a puzzle.

    `likeness` says how much each word is like an answer. It runs from the most familiar word, and
    is 1 for just the answers of 2021.
    """
    history = history.before(puzzle)
    shares = [_DEFAULTS_WORTH * share for share in _default_shares(puzzle)]
    used = dict[str, int]()  # the kind of each word that has been an answer
    for n, word in sorted(history.answers.items()):
        unused = _UNUSED if likeness.get(word) == 1 else _NEWCOMER
        kind = used.get(word, unused)
        shares[kind] += 0.5 ** ((puzzle - n) / _HALF_LIFE)
        used[word] = _TWICE if kind != unused else _EARLY if n < _EARLY_PUZZLES else _LATER

    members: list[dict[str, float]] = [{} for _ in _KINDS]  # each kind's words, with their weights
    newcomers = list[float]()  # only their weights, as they are many and the start waits for this
    for rank, (word, weight) in enumerate(likeness.items()):
        if word in used:
            members[used[word]][word] = 1
        elif weight == 1:
            members[_UNUSED][word] = 1 / (1 + (rank / _OBSCURE_RANK) ** 3)
        else:
            newcomers.append(weight)
    sizes = [sum(newcomers if kind == _NEWCOMER else members[kind].values()) for kind in _KINDS]
    total = sum(compress(shares, sizes))
    floor = _SURPRISES / len(likeness)
    scales = [sizes[k] and (1 - _SURPRISES) * shares[k] / total / sizes[k] for k in _KINDS]
    chances = {word: floor + weight * scales[_NEWCOMER] for word, weight in likeness.items()}
    for words, scale in zip(members, scales, strict=True):
        chances |= {word: floor + weight * scale for word, weight in words.items()}
    return chances


def _default_shares(puzzle: int) -> list[float]:
    """Return how often each kind is picked, for when the history says nothing."""
    newcomers = _NEWCOMER_RATES[max(_NEWCOMER_RATES)]
    for (start, low), (end, high) in pairwise(_NEWCOMER_RATES.items()):
        if start <= puzzle < end:
            newcomers = low + (high - low) * (puzzle - start) / (end - start)
    repeats = _REPEAT_RATES if puzzle >= _FIRST_REPEAT else _RATES_BEFORE_REPEATS
    return [1 - newcomers - sum(repeats), newcomers, *repeats]
