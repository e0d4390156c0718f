"""The chance of each word being somebody's next guess, worked out for many games at once.

A guess is either a *try* or a *probe*. A try keeps the known greens and yellows, as hard mode
demands, though it may reuse a grey letter. A probe gives up some greens or yellows in order to test
other letters.

The model is log-linear. A word's score is its *appeal*, a log-weight that says how readily people
play it, plus a weighted sum of its features. The weights depend on how far the game has got.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from wordlebot._arrays import Floats, Ints, tally
from wordlebot._daily.calendar import NYT_TURNS
from wordlebot._game.vocabulary import USUAL_LENGTH
from wordlebot._people.features import (
    PROBE_FEATURES,
    PROBING_FEATURES,
    STAGE_FEATURES,
    TRY_FEATURES,
    StageFeatures,
    WordFeatures,
)
from wordlebot._people.knowledge import ALPHABET, Knowledge, LetterBits, unite
from wordlebot._people.model import ChoiceWeights, People

# A probe is a guess that gives up known greens or yellows to test other letters. Only this many
# words, from the start of `People.words`, are considered as probes.
PROBES = 2_500

# The model lets a guess reuse one letter that is known to be grey. This many words at the start of
# `People.words` may reuse two, since people play them out of habit.
_STOCK_WORDS = 600
_VOWELS = np.uint32(sum(1 << ord(vowel) - ord("a") for vowel in "aeiou"))
_TINY = 1e-12

# Features that are logarithms are divided by this, to make them about as large as the other
# features.
LOG_SCALE = 4
# Two logarithmic features are clipped at these minimums, since they would be hugely negative when
# no word fits the clues.
_LEAST_LOG_EASE, _LEAST_LOG_APPEAL = -8, -12

count_letters = np.bitwise_count


@dataclass(frozen=True, eq=False)
class Options:
    """The possible next guesses in several games.

    Entry i of the arrays says that `word[i]` may be played in `game[i]`. The entries are sorted by
    game.
    """

    game: Ints
    word: Ints
    features: Any  # a row for each feature, and a column for each entry of `word`
    weights: Floats
    sizes: Ints  # for each game, the number of words that may be played in it

    @cached_property
    def totals(self) -> Floats:
        return self.add_up(self.weights) + _TINY

    @cached_property
    def chances(self) -> Floats:
        return self.weights / self.spread(self.totals)

    def spread(self, by_game: Floats) -> Floats:
        """Repeat each game's value once for each word that may be played in that game."""
        return by_game.repeat(self.sizes)

    def add_up(self, by_pair: Floats) -> Floats:
        """Given a value for each possible guess, along the last axis, return each game's total."""
        sums = np.zeros((*by_pair.shape[:-1], len(self.sizes)))
        games = np.flatnonzero(self.sizes)
        starts = (self.sizes.cumsum() - self.sizes)[games]
        sums[..., games] = np.add.reduceat(by_pair, starts, axis=-1)
        return sums


class _OpenTries(NamedTuple):
    game: Ints
    word: Ints
    appeal: Floats
    features: Mapping[str, Any]
    # For each game, this is the total weight of the words that fit all its clues. The total is high
    # when a common word fits, so that a guess is easy to think of.
    ease: Floats


@dataclass(frozen=True, eq=False)
class Choices:
    """The chances of people's next guesses in several games, which are all at the same turn."""

    people: People
    hard: bool
    known: Knowledge
    turn: int  # the number of guesses made so far in each game
    opener: Ints  # each game's first guess, as an index into `people.words`
    probed: Any  # for each game, whether its last guess gave up a known green or yellow

    @property
    def weights(self) -> ChoiceWeights:
        return self.people.choices[self.hard]

    @cached_property
    def stages(self) -> Floats:
        """A row for each game, with a column for each of `STAGE_FEATURES`."""
        known = self.known
        appeals = self.people.appeals
        every_game = np.ones(len(known))
        is_favourite = self.people.favourite_numbers[self.opener] < len(self.people.favourites)
        hard_mode_bonus = (appeals.hard_opener - appeals.opener)[self.opener].clip(-1, 1)
        features = StageFeatures(
            second_turn=every_game * (self.turn == 1),
            third_turn=every_game * (self.turn == 2),
            fourth_turn=every_game * (self.turn == 3),
            fifth_turn=every_game * (self.turn == 4),
            last_turn=every_game * (self.turn >= NYT_TURNS - 1),
            letters_found=self._found / USUAL_LENGTH,
            greens=self._greens / USUAL_LENGTH,
            first_letter_known=known.greens[0] > 0,
            no_vowel_found=known.present & _VOWELS == 0,
            after_probe=self.probed,
            ease=np.log(self._open_tries.ease).clip(_LEAST_LOG_EASE) / LOG_SCALE,
            opener_has_three_vowels=count_letters(self.people.spelt.held[self.opener] & _VOWELS)
            > 2,
            opener_favoured_in_hard_mode=hard_mode_bonus * is_favourite,
        )
        return np.vstack(features).T

    @cached_property
    def lateness(self) -> Floats:
        """For each game, a number from 0 to 1 that says how nearly solved it is.

        Near 0, a player is still testing letters. Near 1, the player knows most of the letters and
        is trying to think of the answer.
        """
        return np.asarray(np.minimum((self._found + self._greens / 2 + self.turn - 1) / 6, 1))

    @cached_property
    def tries(self) -> Options:
        game, word, appeal, features, _ = self._open_tries
        return self._weigh(game, word, appeal, features, TRY_FEATURES, self.weights.tries)

    def find_try_chances(self, word: int) -> Floats:
        """Return, for each game, the chance that this word is played next.

        Only games where the word keeps all the known greens and yellows count. The others get 0.
        """
        tries = self.tries
        return tries.add_up(tries.chances * (tries.word == word)) * (1 - self.probe_chances)

    def find_probes(self, games: Ints) -> Options:
        """List the possible probes, which are guesses that give up a known green or yellow.

        `games` holds the indexes of the games to list them for, in ascending order.
        """
        spelt = LetterBits(self.people.spelt.letters[:, :PROBES])
        game, word = self._drop_greys(~self.known.select(games).find_keepers(spelt), games)
        held = spelt.held.take(word)
        known = self.known
        tries = self.tries
        splits = self._rate_letters(tries.game, tries.word, tries.weights)
        features = {
            **self._find_word_features(game, word)._asdict(),
            "greens_kept": sum(
                greens.take(game) == letters.take(word) + 1
                for greens, letters in zip(known.greens, spelt.letters, strict=True)
            ),
            "found_letters_used": count_letters(held & known.present.take(game)),
            "all_letters_new": held & known.tried.take(game) == 0,
            "splits": _add_letters(splits, game, spelt, word),
        }
        appeal = self.people.appeals.probe.take(word)
        return self._weigh(game, word, appeal, features, PROBE_FEATURES, self.weights.probes)

    @cached_property
    def probing_features(self) -> Floats:
        """A row for each game, with a column for each of `PROBING_FEATURES`."""
        tries = self.tries
        uncertainty = 1 - tries.add_up(tries.chances**2)
        features = {
            "appeal_of_tries": np.log(tries.totals).clip(_LEAST_LOG_APPEAL) / LOG_SCALE,
            "uncertainty*three_greens": uncertainty * (self._greens >= 3),
            "uncertainty*four_greens": uncertainty * (self._greens >= 4),
        }
        for name, stage in zip(STAGE_FEATURES, self.stages.T, strict=True):
            features[name] = stage
            features[f"uncertainty*{name}"] = uncertainty * stage
        for count in range(USUAL_LENGTH):
            features[f"found_{count}"] = self._found == count
            features[f"found_{count}*second_turn"] = (self._found == count) * (self.turn == 1)
        return np.column_stack([features[name] for name in PROBING_FEATURES])

    @cached_property
    def probe_chances(self) -> Floats:
        """For each game, the chance that its next guess gives up a known green or yellow."""
        if self.hard:
            return np.zeros(len(self.known))
        chances = 1 / (1 + np.exp(-self.probing_features @ self.weights.probing))
        # A game that has no green or yellow yet has none to give up, so its chance is 0.
        return np.asarray(chances * (self.known.present != 0))

    @cached_property
    def _open_tries(self) -> _OpenTries:
        spelt = self.people.spelt
        appeals = self.people.appeals
        game, word = self._drop_greys(self.known.find_keepers(spelt), np.arange(len(self.known)))
        shifts = (appeals.late - appeals.early).take(word)
        appeal = appeals.early.take(word) + self.lateness.take(game) * shifts
        of_words = self._find_word_features(game, word)
        fits = np.flatnonzero(~of_words.is_slip)
        weights = np.exp(appeal[fits])
        splits = self._rate_letters(game[fits], word[fits], weights)
        features = {**of_words._asdict(), "splits": _add_letters(splits, game, spelt, word)}
        ease = tally(game[fits], weights, len(self.known)) + _TINY
        return _OpenTries(game, word, appeal, features, ease)

    @cached_property
    def _found(self) -> Any:
        return count_letters(self.known.present) + count_letters(self.known.twice)

    @cached_property
    def _greens(self) -> Any:
        return (self.known.greens > 0).sum(axis=0)

    def _drop_greys(self, is_open: Any, games: Ints) -> tuple[Ints, Ints]:
        """List the allowed guesses, leaving out words that reuse too many grey letters.

        `is_open` has a row for each of `games` and a column for each word, and is true where the
        word is allowed. The two arrays returned hold the game and the word of each guess.
        """
        row, word = np.divmod(np.flatnonzero(is_open), is_open.shape[1])
        game = games.take(row)
        greys = count_letters(self.people.spelt.held.take(word) & self.known.absent.take(game))
        kept = np.flatnonzero(greys + (word >= _STOCK_WORDS) <= 2)
        return game.take(kept), word.take(kept)

    def _find_word_features(self, game: Ints, word: Ints) -> WordFeatures:
        known = self.known
        spelt = self.people.spelt
        bits = spelt.bits.take(word, axis=1)
        held = spelt.held.take(word)
        doubled = spelt.doubled.take(word)
        present = known.present.take(game)
        fresh = ~known.tried.take(game)
        greys = count_letters(held & known.absent.take(game))
        yellows = known.barred.take(game, axis=1) & present
        misplaced = unite(bits & yellows) != 0
        miscounted = (doubled & known.once.take(game)) | (~doubled & known.twice.take(game)) != 0
        slips = (greys > 0) | misplaced | miscounted
        beside_yellows = bits[1:] & yellows[:-1] | bits[:-1] & yellows[1:]
        return WordFeatures(
            is_slip=slips,
            appeal_of_slip=slips * self.people.appeals.probe.take(word) / LOG_SCALE,
            has_grey=greys > 0,
            has_two_greys=greys > 1,
            leaves_yellow_in_place=misplaced,
            miscounts_letter=miscounted,
            tests_nothing_new=held & fresh == 0,
            new_vowels=count_letters(held & fresh & _VOWELS),
            doubles_found_letter=doubled & present & ~known.twice.take(game) != 0,
            doubles_new_letter=doubled & fresh != 0,
            starts_with_new_letter=bits[0] & fresh != 0,
            ends_with_new_letter=bits[-1] & fresh != 0,
            yellows_moved_by_one=count_letters(unite(beside_yellows)),
        )

    def _rate_letters(self, game: Ints, word: Ints, weights: Floats) -> Floats:
        """Rate each letter in each game, by how evenly it splits the words given for that game.

        A letter rates 1 if half of the words contain it, counted by weight. It rates 0 if all or
        none of them do, or if the letter has already been played.
        """
        size = len(self.known)
        cells = game * (ALPHABET + 1) + self.people.spelt.different.take(word, axis=1)
        totals = tally(cells.ravel(), np.tile(weights, USUAL_LENGTH), size * (ALPHABET + 1))
        totals = totals.reshape(size, ALPHABET + 1)
        shares = USUAL_LENGTH * totals / (totals.sum(axis=1, keepdims=True) + _TINY)
        tried = (self.known.tried[:, None] | 1 << ALPHABET) >> np.arange(ALPHABET + 1) & 1
        return np.asarray(4 * shares * (1 - shares) * (1 - tried), np.float32)

    def _weigh(
        self,
        game: Ints,
        word: Ints,
        appeal: Floats,
        features: Mapping[str, Any],
        names: Sequence[str],
        weights: Floats,
    ) -> Options:
        """Use the log-linear model to weight each `word[i]` as the next guess in `game[i]`."""
        features = {**features, "appeal": appeal / LOG_SCALE}
        table = np.array([features[name] for name in names], np.float32)
        if self.turn == 1:
            rows = self.people.favourite_numbers[self.opener] * len(self.people.words)
            appeal = appeal + self.people.follow_ups.take(rows.take(game) + word)
        worth = (self.stages @ weights).T.astype(np.float32)
        sizes = np.diff(game.searchsorted(np.arange(len(self.known) + 1)))
        pulls = np.exp(appeal + np.einsum("tp,tp->p", table, worth.repeat(sizes, axis=1)))
        return Options(game, word, table, pulls, sizes)


def _add_letters(worth: Floats, game: Ints, spelt: LetterBits, word: Ints) -> Any:
    """Return, for each `word[i]`, the total value of its distinct letters in `game[i]`.

    `worth` holds the values, with a row for each game and a column for each letter.
    """
    return worth.take(game * (ALPHABET + 1) + spelt.different.take(word, axis=1)).sum(axis=0)
