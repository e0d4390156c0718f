"""The chance of each word being a puzzle's answer, given the answers before it.

The editor picks a kind of word, about as often as lately, and then a word of that kind.
docs/how-it-works.md says where each constant comes from.
"""

from collections.abc import Container, Mapping
from itertools import compress, pairwise
from typing import NamedTuple

# A word is of one of five kinds. It is an unused answer of the 2021 list, an unused word outside
# that list, a word used once in an early puzzle, one used once in a later puzzle, or one used
# twice.
_KINDS = _UNUSED, _NEWCOMER, _EARLY, _LATER, _TWICE = range(5)

_FIRST_REPEAT = 1689  # the puzzle of 2026-02-02, the first to repeat an answer
_EARLY_PUZZLES = 300
_HALF_LIFE = 60  # a puzzle counts half as much after this many days
_DEFAULTS_WORTH = 25  # the default shares count as much as this many recent puzzles
_NEWCOMER_RATES = {0: 0.002, 740: 0.011, 1110: 0.016, 1470: 0.05, 1750: 0.1, 1920: 0.33}
_REPEAT_RATES = (0.095, 0.015, 0.0002)  # the default shares of _EARLY, _LATER and _TWICE
_RATES_BEFORE_REPEATS = (0.003, 0.012, 0.0002)
_SURPRISES = 0.01  # this much chance is spread over all words, so that none is ruled out
_OBSCURE_RANK = 3500  # a 2021 answer this far down the list is picked half as often


class History(NamedTuple):
    """The past answers that are known."""

    answers: Mapping[int, str]  # by puzzle number
    finished: Container[int] = ()  # the puzzles that the player has finished

    @property
    def latest_puzzle(self) -> int:
        return max(self.answers, default=0)

    def before(self, puzzle: int) -> "History":
        """Keep only what could be known on the day of a puzzle."""
        return self._replace(answers={n: word for n, word in self.answers.items() if n < puzzle})

    def missing_before(self, puzzle: int) -> list[int]:
        return [n for n in range(puzzle) if n not in self.answers]


def word_chances(prior: Mapping[str, float], history: History, puzzle: int) -> dict[str, float]:
    """Work out each word's chance of being the answer of a puzzle.

    `prior` holds the words' weights without any history, from the most familiar word. The answers
    of the 2021 list have a weight of exactly 1, and no other word has.
    """
    history = history.before(puzzle)
    shares = [_DEFAULTS_WORTH * share for share in _default_shares(puzzle)]
    used = dict[str, int]()  # the kind of each word that has been an answer
    for n, word in sorted(history.answers.items()):
        unused = _UNUSED if prior.get(word) == 1 else _NEWCOMER
        kind = used.get(word, unused)
        shares[kind] += 0.5 ** ((puzzle - n) / _HALF_LIFE)
        used[word] = _TWICE if kind != unused else _EARLY if n < _EARLY_PUZZLES else _LATER

    members: list[dict[str, float]] = [{} for _ in _KINDS]  # each kind's words, with their weights
    # Newcomers are many, and the first guess waits for this loop, so only their weights are
    # collected.
    newcomers = list[float]()
    for rank, (word, weight) in enumerate(prior.items()):
        if word in used:
            members[used[word]][word] = 1
        elif weight == 1:
            members[_UNUSED][word] = 1 / (1 + (rank / _OBSCURE_RANK) ** 3)
        else:
            newcomers.append(weight)
    sizes = [sum(newcomers if kind == _NEWCOMER else members[kind].values()) for kind in _KINDS]
    total = sum(compress(shares, sizes))
    floor = _SURPRISES / len(prior)
    scales = [sizes[k] and (1 - _SURPRISES) * shares[k] / total / sizes[k] for k in _KINDS]
    chances = {word: floor + weight * scales[_NEWCOMER] for word, weight in prior.items()}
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
