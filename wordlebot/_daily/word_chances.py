"""The chance of each word being a puzzle's answer, given the answers before it.

The model assumes that the NYT's editor first picks a kind of word, such as a repeat or a word never
used before, and then picks a word of that kind. Each kind is picked about as often as it has been
in recent puzzles. docs/how-it-works.md says where each constant comes from.
"""

from collections.abc import Container, Mapping
from itertools import compress, pairwise
from typing import NamedTuple

# Each word is of one of five kinds. _UNUSED is on Wordle's answer list of 2021, but has not been an
# answer yet. _NEWCOMER is not on that list, and has not been an answer either. _EARLY was the
# answer once, in one of the first puzzles, and _LATER once, in a later puzzle. _TWICE has been the
# answer more than once.
_KINDS = _UNUSED, _NEWCOMER, _EARLY, _LATER, _TWICE = range(5)

_FIRST_REPEAT = 1689  # the puzzle of 2026-02-02, the first to repeat an answer
_EARLY_PUZZLES = 300
_HALF_LIFE = 60  # a past puzzle's influence on the chances halves in this many days
# The chance of each kind of word is estimated from recent puzzles, with the default rates below as
# a prior. That prior counts as this many puzzles.
_DEFAULTS_WORTH = 25
_NEWCOMER_RATES = {0: 0.002, 740: 0.011, 1110: 0.016, 1470: 0.05, 1750: 0.1, 1920: 0.33}
# The default chances that the answer repeats an early answer, a later answer, or a word that has
# already been the answer twice.
_REPEAT_RATES = (0.095, 0.015, 0.0002)
_RATES_BEFORE_REPEATS = (0.003, 0.012, 0.0002)
_SURPRISES = 0.01  # this much chance is spread over all words, so that none is ruled out
# Obscure words on the 2021 answer list are picked less often. At this rank by familiarity, a word
# is half as likely as the most familiar ones.
_OBSCURE_RANK = 3500


class History(NamedTuple):
    """The past answers that are known."""

    answers: Mapping[int, str]  # by puzzle number
    finished: Container[int] = ()  # the puzzles that the player has finished

    @property
    def latest_puzzle(self) -> int:
        return max(self.answers, default=0)

    def before(self, puzzle: int) -> "History":
        """Return the history with only the answers of the puzzles before `puzzle`."""
        return self._replace(answers={n: word for n, word in self.answers.items() if n < puzzle})

    def missing_before(self, puzzle: int) -> list[int]:
        return [n for n in range(puzzle) if n not in self.answers]


def word_chances(prior: Mapping[str, float], history: History, puzzle: int) -> dict[str, float]:
    """Work out each word's chance of being the answer of a puzzle.

    `prior` holds each word's weight before past answers are considered, with the most familiar word
    first. A word has a weight of exactly 1 there only if it is on Wordle's answer list of 2021.
    """
    history = history.before(puzzle)
    shares = [_DEFAULTS_WORTH * share for share in _default_shares(puzzle)]
    used = dict[str, int]()  # maps each past answer to its kind: _EARLY, _LATER or _TWICE
    for n, word in sorted(history.answers.items()):
        unused = _UNUSED if prior.get(word) == 1 else _NEWCOMER
        kind = used.get(word, unused)
        shares[kind] += 0.5 ** ((puzzle - n) / _HALF_LIFE)
        used[word] = _TWICE if kind != unused else _EARLY if n < _EARLY_PUZZLES else _LATER

    members: list[dict[str, float]] = [{} for _ in _KINDS]  # each kind's words, with their weights
    # Most words are newcomers: never used, and not on the answer list of 2021. Only their weights
    # are collected, for speed, since the player is waiting for the bot's first guess.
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
    """Return the prior probability of each kind of word, in the order of `_KINDS`."""
    newcomers = _NEWCOMER_RATES[max(_NEWCOMER_RATES)]
    for (start, low), (end, high) in pairwise(_NEWCOMER_RATES.items()):
        if start <= puzzle < end:
            newcomers = low + (high - low) * (puzzle - start) / (end - start)
    repeats = _REPEAT_RATES if puzzle >= _FIRST_REPEAT else _RATES_BEFORE_REPEATS
    return [1 - newcomers - sum(repeats), newcomers, *repeats]
