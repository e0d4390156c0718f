"""The model of how people play, fitted to NYT data on how many players made each guess.

The model is used to estimate other players' scores, and to draw evidence from friends' share grids.
docs/how-it-works.md describes the model, and wordlists/scripts/people.py fits it.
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
# The model's files store each word's log-weights in whole tenths, so 23 stands for 2.3.
TENTHS = 10

# The "rarity" feature stays low for about this many of the most familiar words.
_WELL_KNOWN = 500
_OBSCURE_RANK = 4_000
# The feature "expected_hits" counts 1 for each letter of a guess that is in the answer, and adds
# this bonus if the letter is green.
_GREEN_BONUS = 0.3


class Appeals(NamedTuple):
    """How readily people play each word, in five situations.

    Each array has a log-weight for each word, which is called the word's appeal. The higher the
    appeal, the more often the word is played.
    """

    opener: Floats
    hard_opener: Floats
    early: Floats  # the appeal as an attempt to win, while few letters are known
    late: Floats  # the appeal as an attempt to win, once most letters are known
    probe: Floats  # the appeal as a guess that ignores a green or yellow to test other letters


class ChoiceWeights(NamedTuple):
    """The fitted weights that predict people's next guess, in either normal or hard mode.

    A "try" is a guess that keeps the known greens and yellows, and a "probe" is one that does not.
    features.py names the features that these weights multiply.
    """

    tries: Floats  # predicts which try is played; a matrix of STAGE_FEATURES by TRY_FEATURES
    probes: Floats  # predicts which probe is played; a matrix of STAGE_FEATURES by PROBE_FEATURES
    probing: Floats  # predicts whether a player probes at all; the weights of PROBING_FEATURES


class Readers(NamedTuple):
    """How "readers", the users of the NYT's own analysis tool, differ from other Wordle players.

    That tool is also called WordleBot. Our estimates of other players' scores are for its users.
    Normal and hard mode each have their own instance of this class.
    """

    # For each word in `People.favourites`, this is the fraction of the NYT tool's users who are
    # assigned that opener outright. The remaining users choose openers as all players do.
    openers: Floats
    # These weights turn an answer's features into the log-odds that a player who reaches a turn
    # wins on it. There is a row for each of ANSWER_FEATURES, and a column for each turn.
    odds: Floats
    puzzles: Floats
    # Players' scores drift over time, so these offsets are added to the log-odds of winning on each
    # turn. There is a row for each turn, and a column for each puzzle number in `puzzles`.
    drift: Floats


@dataclass(frozen=True, eq=False)
class People:
    """The words that people play, and how they choose among them."""

    # This is the model's vocabulary. The words most often played to test letters come first.
    words: tuple[str, ...]
    appeals: Appeals
    choices: Mapping[bool, ChoiceWeights]  # keyed by True for hard mode, and False for normal
    readers: Mapping[bool, Readers]
    # For a word that is not in `words`, these weights predict how readily people play it. There is
    # a row for each of SPELLING_FEATURES, and a column for each field of `Appeals`.
    typical: Floats
    favourites: tuple[str, ...]  # the commonest openers
    # This table says how much likelier each word is as a second guess after a given opener, as an
    # extra log-weight. It has a row for each opener in `favourites`, and a last row for any other.
    follow_ups: Floats

    @cached_property
    def numbers(self) -> dict[str, int]:
        return {word: number for number, word in enumerate(self.words)}

    @cached_property
    def spelt(self) -> LetterBits:
        return spell(self.words)

    @cached_property
    def favourite_numbers(self) -> Ints:
        """For each word, the row of `follow_ups` to use when that word was the opener."""
        rows = np.full(len(self.words), len(self.favourites))
        rows[[self.numbers[word] for word in self.favourites]] = range(len(self.favourites))
        return rows

    def find_openers(self, hard: bool) -> Floats:
        """Return, for each word, the fraction of players who open with it."""
        return to_shares(self.appeals.hard_opener if hard else self.appeals.opener)

    def find_readers_openers(self, hard: bool) -> Floats:
        extra = self.readers[hard].openers
        shares = (1 - extra.sum()) * self.find_openers(hard)
        shares[[self.numbers[word] for word in self.favourites]] += extra
        return np.asarray(shares)

    def find_appeals(self, words: Sequence[str]) -> Appeals:
        """Return how readily people play each word, estimating it for out-of-vocabulary words.

        `words` must be sorted with the most familiar first, since the estimate uses a word's rank.
        """
        numbers = np.array([self.numbers.get(word, -1) for word in words])
        guessed = (describe_words(words) @ self.typical).T
        return Appeals(*np.where(numbers >= 0, np.array(self.appeals)[:, numbers], guessed))

    def with_word(self, word: str) -> "People":
        """Return a model that includes `word`. If the word is new, it is taken to be very rare."""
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
    """Apply softmax, which turns log-weights into probabilities."""
    weights = np.exp(appeals - appeals.max())
    return np.asarray(weights / weights.sum())


def describe_words(words: Sequence[str]) -> Floats:
    """Return the `SPELLING_FEATURES` of each word. `words` must have the most familiar first."""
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
    """Return, for each word as a guess, how many of its letters the answer has on average.

    A letter in the right place earns a small bonus. `answers` holds each word's chance of being the
    answer.
    """
    hits = np.zeros(len(answers))
    for letter in set(letters.ravel().tolist()):
        places = letters == letter
        anywhere = places.any(axis=0)
        hits += anywhere * (anywhere @ answers) + _GREEN_BONUS * (places @ answers) @ places
    return hits


def sample(chances: Floats, size: int) -> tuple[Ints, Floats]:
    """Sample up to `size` indexes in proportion to `chances`. Return them, and a weight for each.

    This is systematic sampling: the picks are evenly spaced along the running total of `chances`,
    so the result is the same on every run.
    """
    running = chances.cumsum()
    step = running[-1] / size
    drawn = running.searchsorted((np.arange(size) + 0.5) * step)
    drawn = drawn[np.diff(drawn, prepend=-1) > 0]
    # Each draw represents `step` of the probability mass. An index with more mass than that is
    # always drawn, so it keeps its own probability as its weight.
    return drawn, np.maximum(chances[drawn], step)
