"""The model of how people play, which is fitted to the NYT's counts of its players' guesses.

It is used both for the crowd and for friends' grids. docs/how-it-works.md describes it, and
wordlists/scripts/people.py fits it.
"""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property
from typing import Any, NamedTuple

import numpy as np

from wordlebot._arrays import Floats, Ints
from wordlebot._bundled_files import read_bundled_text
from wordlebot._people.features import (
    ANSWER_FEATURES,
    PROBE_FEATURES,
    PROBING_FEATURES,
    SPELLING_FEATURES,
    STAGE_FEATURES,
    TRY_FEATURES,
)
from wordlebot._people.knowledge import LetterBits
from wordlebot._solver.scoring import encode

MODES = {False: "normal", True: "hard"}
WORDS_FILE = "people.tsv"
WEIGHTS_FILE = "people.json"
TENTHS = 10  # the files store each appeal as a whole number of tenths

_WELL_KNOWN = 500  # among this many of the commonest words, the rank hardly matters
_OBSCURE_RANK = 4_000
_GREEN_BONUS = 0.3  # an expected green counts this much more than an expected yellow


class Appeals(NamedTuple):
    """How readily people play each word, as log-weights, in each of five roles."""

    opener: Floats
    hard_opener: Floats
    early: Floats  # as a try at the answer, while little is known
    late: Floats  # as a try at the answer, once most of it is known
    probe: Floats  # as a test of letters


class ChoiceWeights(NamedTuple):
    """The weights by which people choose a guess in one mode. features.py names the features."""

    tries: Floats  # a row for each of STAGE_FEATURES, and a column for each of TRY_FEATURES
    probes: Floats  # a row for each of STAGE_FEATURES, and a column for each of PROBE_FEATURES
    probing: Floats  # one for each of PROBING_FEATURES


class Readers(NamedTuple):
    """How WordleBot's readers differ from all the NYT's players, in one mode."""

    openers: Floats  # the extra share of readers who open with each of the favourites
    odds: Floats  # a row for each of ANSWER_FEATURES; it gives the log-odds of a win in each turn
    puzzles: Floats
    drift: Floats  # for each turn, the shift in its log-odds at the time of each of `puzzles`


@dataclass(frozen=True, eq=False)
class People:
    """The words that people play, and how they choose among them."""

    words: tuple[str, ...]  # the commonest probes come first
    appeals: Appeals
    choices: Mapping[bool, ChoiceWeights]  # by whether the mode is hard
    readers: Mapping[bool, Readers]
    typical: Floats  # predicts the appeals of an unfitted word from its SPELLING_FEATURES
    favourites: tuple[str, ...]  # the commonest openers
    # The extra appeal of each word as a second guess. There is a row for each favourite opener, and
    # a last row for any other.
    follow_ups: Floats

    @cached_property
    def numbers(self) -> dict[str, int]:
        return {word: number for number, word in enumerate(self.words)}

    @cached_property
    def spelt(self) -> LetterBits:
        return spell(self.words)

    @cached_property
    def favourite_numbers(self) -> Ints:
        """For each word, its row in `follow_ups`."""
        rows = np.full(len(self.words), len(self.favourites))
        rows[[self.numbers[word] for word in self.favourites]] = range(len(self.favourites))
        return rows

    def find_openers(self, hard: bool) -> Floats:
        """Return each word's share of the first guesses."""
        return to_shares(self.appeals.hard_opener if hard else self.appeals.opener)

    def find_readers_openers(self, hard: bool) -> Floats:
        extra = self.readers[hard].openers
        shares = (1 - extra.sum()) * self.find_openers(hard)
        shares[[self.numbers[word] for word in self.favourites]] += extra
        return np.asarray(shares)

    def find_appeals(self, words: Sequence[str]) -> Appeals:
        """Return the appeals of any words, fitted or not.

        They must be sorted from the most familiar.
        """
        numbers = np.array([self.numbers.get(word, -1) for word in words])
        guessed = (describe_words(words) @ self.typical).T
        return Appeals(*np.where(numbers >= 0, np.array(self.appeals)[:, numbers], guessed))

    def with_word(self, word: str) -> "People":
        """Add a word that is too rare to have been fitted, with the appeals of a very rare word."""
        if word in self.numbers:
            return self
        appeals = (np.append(each, np.quantile(each, 0.1)) for each in self.appeals)
        follow_ups = np.pad(self.follow_ups, ((0, 0), (0, 1)))
        return replace(
            self, words=(*self.words, word), appeals=Appeals(*appeals), follow_ups=follow_ups
        )


@cache
def load_people() -> People:
    """Load the bundled model."""
    return read_people(read_bundled_text(WORDS_FILE), read_bundled_text(WEIGHTS_FILE))


def read_people(table: str, weights: str) -> People:
    """Make a model from the text of its two files."""
    cells = table.split()
    width = 1 + len(Appeals._fields)
    columns = (np.array(cells[start::width], float) / TENTHS for start in range(1, width))
    stored = json.loads(weights)
    words = tuple(cells[::width])
    favourites = tuple(stored["follow_ups"])
    follow_ups = np.zeros((len(favourites) + 1, len(words)))
    people = People(
        words,
        Appeals(*columns),
        {hard: _read_choice_weights(stored["choices"][mode]) for hard, mode in MODES.items()},
        {hard: _read_readers(stored["readers"][mode], favourites) for hard, mode in MODES.items()},
        _read_by_name(stored["typical"], SPELLING_FEATURES, Appeals._fields),
        favourites,
        follow_ups,
    )
    for row, extras in zip(follow_ups, stored["follow_ups"].values(), strict=False):
        row[[people.numbers[word] for word in extras]] = np.array([*extras.values()]) / TENTHS
    return people


def _read_choice_weights(stored: Mapping[str, Any]) -> ChoiceWeights:
    return ChoiceWeights(
        tries=_read_by_name(stored["tries"], STAGE_FEATURES, TRY_FEATURES),
        probes=_read_by_name(stored["probes"], STAGE_FEATURES, PROBE_FEATURES),
        probing=_read_by_name(stored["probing"], PROBING_FEATURES),
    )


def _read_readers(stored: Mapping[str, Any], favourites: Sequence[str]) -> Readers:
    return Readers(
        openers=_read_by_name(stored["openers"], favourites),
        odds=_read_by_name(stored["odds"], ANSWER_FEATURES),
        puzzles=np.array(stored["puzzles"]),
        drift=np.array(stored["drift"]),
    )


def _read_by_name(
    stored: Mapping[str, Any], rows: Sequence[str], columns: Sequence[str] = ()
) -> Floats:
    """Make an array from weights that are stored by name, in the order of the names given."""
    if columns:
        return np.array([[stored[row][column] for column in columns] for row in rows])
    return np.array([stored[row] for row in rows])


def spell(words: Sequence[str]) -> LetterBits:
    return LetterBits(encode(words) - ord("a"))


def to_shares(appeals: Floats) -> Floats:
    """Turn log-weights into chances that add up to 1, which is the softmax function."""
    weights = np.exp(appeals - appeals.max())
    return np.asarray(weights / weights.sum())


def describe_words(words: Sequence[str]) -> Floats:
    """Return the `SPELLING_FEATURES` of each word in a list that runs from the most familiar."""
    ranks = np.arange(len(words))
    plural = np.array([word.endswith("s") and not word.endswith("ss") for word in words])
    known = ~plural / (1 + (ranks / _OBSCURE_RANK) ** 2) + 1e-9
    features = {
        "constant": np.ones(len(words)),
        "rarity": np.log1p(ranks / _WELL_KNOWN),
        "obscurity": np.log1p((ranks / _OBSCURE_RANK) ** 2),
        "is_plural": plural,
        "expected_hits": _expect_hits(encode(words), known / known.sum()),
    }
    return np.column_stack([features[name] for name in SPELLING_FEATURES])


def _expect_hits(letters: Ints, answers: Floats) -> Floats:
    """Return how many of each word's letters the answer has on average, with a bonus for greens."""
    hits = np.zeros(len(answers))
    for letter in set(letters.ravel().tolist()):
        places = letters == letter
        anywhere = places.any(axis=0)
        hits += anywhere * (anywhere @ answers) + _GREEN_BONUS * (places @ answers) @ places
    return hits


def sample(chances: Floats, size: int) -> tuple[Ints, Floats]:
    """Draw a systematic sample of at most `size` indexes. Return them, and the weight of each."""
    running = chances.cumsum()
    step = running[-1] / size
    drawn = running.searchsorted((np.arange(size) + 0.5) * step)
    drawn = drawn[np.diff(drawn, prepend=-1) > 0]
    # An index with more chance than one step is certain to be drawn, and keeps its own chance as
    # its weight.
    return drawn, np.maximum(chances[drawn], step)
