"""The solver for any five letters.

It follows the precomputed strategy in strategy.tsv. A *state* is what the clues so far say about
the hidden string. In a state that the file lacks, the solver plays the most informative guess.

Renaming the letters or reordering the places does not make a state harder or easier. So one
*standard* state stands for all the states that differ only in those ways.
"""

from collections.abc import Callable
from functools import cache, lru_cache
from itertools import permutations
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

import numpy as np

from wordlebot._arrays import Ints
from wordlebot._game.clues import MISS, YELLOW
from wordlebot._game.letters import A_TO_Z
from wordlebot._messages import WordlebotError, quote
from wordlebot.anystring._splits import rank_guesses
from wordlebot.anystring._state import (
    LAYOUTS,
    LENGTH,
    PLACES,
    START,
    State,
    only_string,
    state_after,
)

_SHUFFLES = list(permutations(PLACES))
_MOVED = (np.array(LAYOUTS)[:, None, None] >> np.array(_SHUFFLES) & 1) @ (1 << np.array(PLACES))

STRATEGY_FILE = Path(__file__).with_name("strategy.tsv")


class StandardForm(NamedTuple):
    """A state in standard (canonical) form, with the mapping back to the real game.

    States that differ only by renaming letters or reordering places have the same `state` here.
    """

    state: State
    letters: str  # the real letters that a, b, c and so on stand for in `state`
    places: tuple[int, ...]  # place i in `state` is place `places[i]` in the real game

    def to_real(self, standard: str) -> str:
        tiles = [""] * len(standard)
        for place, letter in zip(self.places, standard, strict=True):
            tiles[place] = self.letters[A_TO_Z.index(letter)]
        return "".join(tiles)

    def compose(self, inner: "StandardForm") -> "StandardForm":
        """Combine two renamings of letters and places into one.

        `self` maps its state back to the real game, and `inner` maps a later state back to the
        letters and places of `self.state`. The result maps `inner.state` straight back to the real
        game.
        """
        # `translate` indexes its table by code point. So `self.letters` is padded on the left,
        # until its first letter is at index 97, the code point of "a".
        letters = inner.letters.translate(self.letters.rjust(ord("z") + 1))
        places = tuple([self.places[place] for place in inner.places])
        return StandardForm(inner.state, letters, places)


def standardise(state: State) -> StandardForm:
    standard, shuffle, moved = _best_shuffle(tuple(sorted(state)))
    options = [moved[options] for options in state]
    order = sorted(range(len(state)), key=options.__getitem__, reverse=True)
    return StandardForm(standard, "".join([A_TO_Z[letter] for letter in order]), shuffle)


@lru_cache(20_000)
def _best_shuffle(letters: State) -> tuple[State, tuple[int, ...], dict[int, int]]:
    """Pick a standard order for the five places, so that equivalent states become equal.

    Each item of `letters` is one letter's mask, with a bit for each set of places that the letter
    may fill. All 120 orders of the places are tried, and the one that gives the smallest sorted
    masks is chosen. Return the reordered state, that order, and the new value of each old mask.
    """
    kinds = sorted(set(letters))
    images = np.array([_shuffle_options(options) for options in kinds])
    # To keep the sort small, `images` has one row per distinct mask, not per letter. Each entry's
    # low five bits then count the letters with that mask, so that duplicates still affect the sort.
    tagged = images * 32 + [[letters.count(options)] for options in kinds]
    best = int(np.lexsort(np.sort(tagged, axis=0))[0])
    moved = dict(zip(kinds, images[:, best].tolist(), strict=True))
    return tuple(sorted(map(moved.__getitem__, letters), reverse=True)), _SHUFFLES[best], moved


@lru_cache(20_000)
def _shuffle_options(options: int) -> Ints:
    """Return one letter's mask as it would be under each of the 120 orders of the places."""
    return np.asarray((1 << _MOVED[[m for m in LAYOUTS if options >> m & 1]]).sum(axis=0))


class Step(NamedTuple):
    """One line of strategy.tsv: the guess to play in some state, and the guesses still needed."""

    guess: str  # the guess in standard form; `StandardForm.to_real` gives the real letters
    expected: float  # the mean number of guesses still needed to win


def find_string(guess: Callable[[str], str]) -> str:
    form = standardise(START)
    while not (answer := only_string(form.state)):
        probe = next_guess(form)
        reply = guess(probe)
        if not isinstance(reply, str) or len(reply) != LENGTH or reply.strip("GYW"):
            raise WordlebotError(f"the reply to {probe} is {quote(reply)}, not five of G, Y and W")
        form = advance(form, clue := reply.replace("W", MISS))
        if not any(form.state) or clue != _redeal_yellows(probe, clue):
            raise WordlebotError(f"no string fits the replies so far and also {reply} for {probe}")
    return form.to_real(answer)


def next_guess(form: StandardForm) -> str:
    return form.to_real(_standard_guess(form.state))


def advance(form: StandardForm, clue: str) -> StandardForm:
    """Return the new state, standardised, after playing `next_guess(form)` and getting `clue`.

    `clue` is given as the game showed it, with its tiles in their real order.
    """
    shuffled = "".join([clue[place] for place in form.places])
    standard_clue = _redeal_yellows(_standard_guess(form.state), shuffled)
    return form.compose(_advance_standard(form.state, standard_clue))


def _redeal_yellows(guess: str, clue: str) -> str:
    """Move each repeated letter's yellows to its leftmost tiles that are not green.

    Wordle always colours a repeated letter that way, but a clue may break the rule once its tiles
    have been reordered.
    """
    if YELLOW not in clue or len(set(guess)) == LENGTH:
        return clue
    yellows = [letter for letter, colour in zip(guess, clue, strict=True) if colour == YELLOW]
    tiles = list(clue.replace(YELLOW, MISS))
    for place, letter in enumerate(guess):
        if tiles[place] == MISS and letter in yellows:
            yellows.remove(letter)
            tiles[place] = YELLOW
    return "".join(tiles)


@lru_cache(50_000)
def _advance_standard(standard: State, clue: str) -> StandardForm:
    return standardise(state_after(standard, _standard_guess(standard), clue))


@lru_cache(20_000)
def _standard_guess(standard: State) -> str:
    step = stored_step(standard)
    return step.guess if step else rank_guesses(standard, 1)[0]


def stored_step(standard: State) -> Step | None:
    return _read_strategy().get(fingerprint(standard))


def fingerprint(standard: State) -> str:
    return f"{crc32(repr(standard).encode()):08x}"


@cache
def _read_strategy() -> dict[str, Step]:
    lines = STRATEGY_FILE.read_text("ascii").splitlines()
    return {key: Step(guess, float(expected)) for key, guess, expected in map(str.split, lines)}
