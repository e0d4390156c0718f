"""The one model of how people play, as fitted to the counts of the NYT's players.

It serves the crowd and friends' grids. docs/how-it-works.md describes it, and
wordlists/_people.py fits it.
"""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property
from typing import NamedTuple

import numpy as np

from wordlebot._arrays import Floats, Ints
from wordlebot._bundled_files import read_bundled_text
from wordlebot._people.knowledge import LetterBits
from wordlebot._solver.scoring import encode

MODES = {False: "normal", True: "hard"}
WORDS_FILE, WEIGHTS_FILE = "people.tsv", "people.json"
TENTHS = 10  # the file has each appeal as a whole number of them

_WELL_KNOWN = 500  # words, among which the rank hardly matters
_OBSCURE_RANK = 4_000
_PLACES_WORTH = 0.3  # what a likely green adds to a likely letter


class Appeals(NamedTuple):
    """How readily each word is played, as logarithms."""

    opener: Floats
    hard_opener: Floats
    early: Floats  # as a try at the answer, while little is known
    late: Floats  # and once most of it is
    probe: Floats  # as a test of letters


class Manner(NamedTuple):
    """How people choose in one mode. choices.py lists what the weights multiply."""

    trying: Floats  # a row for each fact about the stage, and a column for each trait of a word
    probing: Floats  # likewise
    urge_to_probe: Floats


class Readers(NamedTuple):
    """How the NYT's readers who report their scores differ, in one mode, from all its players."""

    openers: Floats  # the extra share of each of the favourites
    odds: Floats  # turns the facts about an answer into the logarithmic odds of a win in each turn
    puzzles: Floats
    drift: Floats  # for each turn, the shift of its odds at each of those puzzles


@dataclass(frozen=True, eq=False)
class People:
    """The words that people play, and how they choose among them."""

    words: tuple[str, ...]  # the commonest probes come first
    appeals: Appeals
    manners: Mapping[bool, Manner]  # by whether the mode is hard
    readers: Mapping[bool, Readers]
    typical: Floats  # turns `describe_words` into the appeals of a word that was not fitted
    favourites: tuple[str, ...]  # the commonest openers
    follow_ups: Floats  # for each of those, and last for any other: each word's extra appeal next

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
        """Return the appeals of any words, which run from the most familiar."""
        numbers = np.array([self.numbers.get(word, -1) for word in words])
        guessed = (describe_words(words) @ self.typical).T
        return Appeals(*np.where(numbers >= 0, np.array(self.appeals)[:, numbers], guessed))

    def with_word(self, word: str) -> "People":
        """Add a word that too few have played for a fit. It is taken for one of the rarest."""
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
    words, favourites = tuple(cells[::width]), tuple(stored["follow_ups"])
    follow_ups = np.zeros((len(favourites) + 1, len(words)))
    people = People(
        words,
        Appeals(*columns),
        {hard: Manner(*map(np.array, stored["manners"][mode])) for hard, mode in MODES.items()},
        {hard: Readers(*map(np.array, stored["readers"][mode])) for hard, mode in MODES.items()},
        np.array(stored["typical"]),
        favourites,
        follow_ups,
    )
    for row, extras in zip(follow_ups, stored["follow_ups"].values(), strict=False):
        row[[people.numbers[word] for word in extras]] = np.array([*extras.values()]) / TENTHS
    return people


def spell(words: Sequence[str]) -> LetterBits:
    return LetterBits(encode(words) - ord("a"))


def to_shares(appeals: Floats) -> Floats:
    """Turn appeals into chances that add up to 1."""
    weights = np.exp(appeals - appeals.max())
    return np.asarray(weights / weights.sum())


def describe_words(words: Sequence[str]) -> Floats:
    """Return a row for each word, of what its spelling and its place in a list say about it."""
    ranks = np.arange(len(words))
    plural = np.array([word.endswith("s") and not word.endswith("ss") for word in words])
    known = ~plural / (1 + (ranks / _OBSCURE_RANK) ** 2) + 1e-9
    hits = _expect_hits(encode(words), known / known.sum())
    rarity = np.log1p(ranks / _WELL_KNOWN), np.log1p((ranks / _OBSCURE_RANK) ** 2)
    return np.column_stack([np.ones(len(words)), *rarity, plural, hits])


def _expect_hits(letters: Ints, answers: Floats) -> Floats:
    """Count the letters of each word to expect in the answer, with a bonus for greens."""
    hits = np.zeros(len(answers))
    for letter in set(letters.ravel().tolist()):
        places = letters == letter
        anywhere = places.any(axis=0)
        hits += anywhere * (anywhere @ answers) + _PLACES_WORTH * (places @ answers) @ places
    return hits


def sample(chances: Floats, size: int) -> tuple[Ints, Floats]:
    """Draw at most `size` indices at even steps, and give the chance that each stands for."""
    running = chances.cumsum()
    step = running[-1] / size
    drawn = running.searchsorted((np.arange(size) + 0.5) * step)
    drawn = drawn[np.diff(drawn, prepend=-1) > 0]
    # What is likelier than a step is sure to be drawn, and so stands only for itself.
    return drawn, np.maximum(chances[drawn], step)
