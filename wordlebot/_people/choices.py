"""The chance of each word being someone's next guess, in many games at once.

A guess is a try or a probe. A try keeps the greens and yellows, as hard mode demands, though it may
overlook a grey. A probe gives some of them up to test other letters. Each word's appeal is raised
or lowered by its traits, and by how much depends on the stage of the game.
"""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from wordlebot._arrays import Floats, Ints, tally
from wordlebot._daily.calendar import NYT_TURNS
from wordlebot._game.vocabulary import USUAL_LENGTH
from wordlebot._people.knowledge import ALPHABET, Knowledge, LetterBits, unite
from wordlebot._people.model import Manner, People

PROBES = 2_500  # the first words of the model; the others are too seldom played as probes

_STOCK_WORDS = 600  # of those; only they are played with two grey letters, and none with more
_VOWELS = np.uint32(sum(1 << ord(vowel) - ord("a") for vowel in "aeiou"))
_TINY = 1e-12

count_letters = np.bitwise_count


@dataclass(frozen=True, eq=False)
class Options:
    """The words open to some games, as pairs of a game and a word in the order of the games."""

    game: Ints
    word: Ints
    traits: Any  # a row for each trait, and a column for each pair
    weights: Floats
    sizes: Ints  # for each game, its number of pairs

    @cached_property
    def totals(self) -> Floats:
        return self.add_up(self.weights) + _TINY

    @cached_property
    def chances(self) -> Floats:
        return self.weights / self.spread(self.totals)

    def spread(self, by_game: Floats) -> Floats:
        """Give each pair the value of its game."""
        return by_game.repeat(self.sizes)

    def add_up(self, by_pair: Floats) -> Floats:
        """Total the values of each game's pairs, along the last axis."""
        sums = np.zeros((*by_pair.shape[:-1], len(self.sizes)))
        games = np.flatnonzero(self.sizes)
        starts = (self.sizes.cumsum() - self.sizes)[games]
        sums[..., games] = np.add.reduceat(by_pair, starts, axis=-1)
        return sums


class _OpenTries(NamedTuple):
    game: Ints
    word: Ints
    appeal: Floats
    traits: list[Any]
    ease: Floats  # for each game, how readily some word that fits comes to mind


@dataclass(frozen=True, eq=False)
class Choices:
    """What people play next in some games, all at the same turn."""

    people: People
    hard: bool
    known: Knowledge
    turn: int  # the guesses made so far: one or more
    opener: Ints  # for each game
    probed: Any  # for each game, whether its last guess was a probe

    @property
    def manner(self) -> Manner:
        return self.people.manners[self.hard]

    @cached_property
    def stages(self) -> Floats:
        """A row for each game, of the facts that change how much each trait counts."""
        known = self.known
        appeals = self.people.appeals
        turns = np.zeros((NYT_TURNS - 1, len(known)))
        turns[min(self.turn, NYT_TURNS - 1) - 1] = 1
        is_favourite = self.people.favourite_numbers[self.opener] < len(self.people.favourites)
        facts = [
            self._found / USUAL_LENGTH,
            self._greens / USUAL_LENGTH,
            known.greens[0] > 0,
            known.present & _VOWELS == 0,
            self.probed,
            np.log(self._open_tries.ease).clip(-8) / 4,
            # An opener tells what kind of player chose it.
            count_letters(self.people.spelt.held[self.opener] & _VOWELS) > 2,
            (appeals.hard_opener - appeals.opener)[self.opener].clip(-1, 1) * is_favourite,
        ]
        return np.vstack([turns, *facts]).T

    @cached_property
    def lateness(self) -> Floats:
        """For each game, from 0 while people test letters to 1 when they search their memory."""
        return np.asarray(np.minimum((self._found + self._greens / 2 + self.turn - 1) / 6, 1))

    @cached_property
    def tries(self) -> Options:
        game, word, appeal, traits, _ = self._open_tries
        return self._weigh(game, word, appeal, traits, self.manner.trying)

    def find_try_chances(self, word: int) -> Floats:
        """Return, for each game, the chance that its next guess is this word, as a try."""
        tries = self.tries
        return tries.add_up(tries.chances * (tries.word == word)) * (1 - self.probe_chances)

    def find_probes(self, games: Ints) -> Options:
        """List the probes of some of the games, which are given in order."""
        spelt = LetterBits(self.people.spelt.letters[:, :PROBES])
        game, word = self._drop_greys(~self.known.select(games).find_keepers(spelt), games)
        held = spelt.held.take(word)
        known = self.known
        tries = self.tries
        traits = [
            *self._find_traits(game, word),
            sum(
                greens.take(game) == letters.take(word) + 1
                for greens, letters in zip(known.greens, spelt.letters, strict=True)
            ),
            count_letters(held & known.present.take(game)),
            held & known.tried.take(game) == 0,
            _add_letters(
                self._rate_letters(tries.game, tries.word, tries.weights), game, spelt, word
            ),
        ]
        appeal = self.people.appeals.probe.take(word)
        return self._weigh(game, word, appeal, traits, self.manner.probing)

    @cached_property
    def urges(self) -> Floats:
        """A row for each game, of the facts that lead people to probe."""
        tries = self.tries
        doubt = 1 - tries.add_up(tries.chances**2)
        found = self._found == np.arange(USUAL_LENGTH)[:, None]
        return np.column_stack(
            [
                np.log(tries.totals).clip(-12) / 4,
                self.stages,
                doubt[:, None] * self.stages,
                found.T,
                found.T * (self.turn == 1),
                doubt * (self._greens >= 3),
                doubt * (self._greens >= 4),
            ]
        )

    @cached_property
    def probe_chances(self) -> Floats:
        """For each game, the chance that its next guess is a probe."""
        if self.hard:
            return np.zeros(len(self.known))
        chances = 1 / (1 + np.exp(-self.urges @ self.manner.urge_to_probe))
        # With no green or yellow to give up, every word is a try.
        return np.asarray(chances * (self.known.present != 0))

    @cached_property
    def _open_tries(self) -> _OpenTries:
        spelt, appeals = self.people.spelt, self.people.appeals
        game, word = self._drop_greys(self.known.find_keepers(spelt), np.arange(len(self.known)))
        shifts = (appeals.late - appeals.early).take(word)
        appeal = appeals.early.take(word) + self.lateness.take(game) * shifts
        traits = self._find_traits(game, word)
        fits = np.flatnonzero(~traits[0])
        weights = np.exp(appeal[fits])
        splits = self._rate_letters(game[fits], word[fits], weights)
        traits.append(_add_letters(splits, game, spelt, word))
        ease = tally(game[fits], weights, len(self.known)) + _TINY
        return _OpenTries(game, word, appeal, traits, ease)

    @cached_property
    def _found(self) -> Any:
        return count_letters(self.known.present) + count_letters(self.known.twice)

    @cached_property
    def _greens(self) -> Any:
        return (self.known.greens > 0).sum(axis=0)

    def _drop_greys(self, is_open: Any, games: Ints) -> tuple[Ints, Ints]:
        """Turn a table of games by words into pairs, without the words that are mostly grey."""
        row, word = np.divmod(np.flatnonzero(is_open), is_open.shape[1])
        game = games.take(row)
        greys = count_letters(self.people.spelt.held.take(word) & self.known.absent.take(game))
        kept = np.flatnonzero(greys + (word >= _STOCK_WORDS) <= 2)
        return game.take(kept), word.take(kept)

    def _find_traits(self, game: Ints, word: Ints) -> list[Any]:
        """List the traits of some pairs. The first is that the word goes against a clue."""
        known = self.known
        spelt = self.people.spelt
        bits, held, doubled = (
            x.take(word, axis=-1) for x in (spelt.bits, spelt.held, spelt.doubled)
        )
        present = known.present.take(game)
        fresh = ~known.tried.take(game)
        greys = count_letters(held & known.absent.take(game))
        yellows = known.barred.take(game, axis=1) & present
        misplaced = unite(bits & yellows) != 0
        miscounted = (doubled & known.once.take(game)) | (~doubled & known.twice.take(game)) != 0
        slips = (greys > 0) | misplaced | miscounted
        appeals = self.people.appeals
        return [
            slips,
            # A slip is mostly a stock word, which comes to mind whatever the clues.
            slips * appeals.probe.take(word) / 4,
            greys > 0,
            greys > 1,
            misplaced,
            miscounted,
            held & fresh == 0,  # it tests no new letter
            count_letters(held & fresh & _VOWELS),
            doubled & present & ~known.twice.take(game) != 0,  # it repeats a letter that was found
            doubled & fresh != 0,
            bits[0] & fresh != 0,
            bits[-1] & fresh != 0,
            # Yellows that move by just one place
            count_letters(unite(bits[1:] & yellows[:-1] | bits[:-1] & yellows[1:])),
        ]

    def _rate_letters(self, game: Ints, word: Ints, weights: Floats) -> Floats:
        """Say, for each game and untried letter, how evenly it splits some weighted words."""
        size = len(self.known)
        cells = game * (ALPHABET + 1) + self.people.spelt.different.take(word, axis=1)
        totals = tally(cells.ravel(), np.tile(weights, USUAL_LENGTH), size * (ALPHABET + 1))
        totals = totals.reshape(size, ALPHABET + 1)
        shares = USUAL_LENGTH * totals / (totals.sum(axis=1, keepdims=True) + _TINY)
        tried = (self.known.tried[:, None] | 1 << ALPHABET) >> np.arange(ALPHABET + 1) & 1
        return np.asarray(4 * shares * (1 - shares) * (1 - tried), np.float32)

    def _weigh(
        self, game: Ints, word: Ints, appeal: Floats, traits: list[Any], weights: Floats
    ) -> Options:
        # The appeal is a trait too, as people are choosier at some stages.
        table = np.array([appeal / 4, *traits], np.float32)
        if self.turn == 1:
            rows = self.people.favourite_numbers[self.opener] * len(self.people.words)
            appeal = appeal + self.people.follow_ups.take(rows.take(game) + word)
        worth = (self.stages @ weights).T.astype(np.float32)
        sizes = np.diff(game.searchsorted(np.arange(len(self.known) + 1)))
        pulls = np.exp(appeal + np.einsum("tp,tp->p", table, worth.repeat(sizes, axis=1)))
        return Options(game, word, table, pulls, sizes)


def _add_letters(worth: Floats, game: Ints, spelt: LetterBits, word: Ints) -> Any:
    """Total what the different letters of each pair's word are worth in its game."""
    return worth.take(game * (ALPHABET + 1) + spelt.different.take(word, axis=1)).sum(axis=0)
