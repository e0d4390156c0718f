"""Counts how many possible strings give each clue, without listing millions of strings.

All letters that have not been guessed yet behave alike, and a guess holds at most five of them. So
five such letters are treated individually, and a sixth stands in for all the rest. That leaves at
most about 10,000 strings, each weighted by how many real strings it stands for.
"""

from collections.abc import Iterator
from functools import cache

import numpy as np

from wordlebot._arrays import Floats, Ints, tally
from wordlebot._game.letters import A_TO_Z
from wordlebot._solver.scoring import decode, encode, score_all
from wordlebot.anystring._state import ABSENT, LENGTH, PLACES, State, letters_at

_CLUES = 3**LENGTH
# A guess is rated by the entropy that it leaves. This many bits are added for any clue that leaves
# two or more strings, since even two need another guess. That favours guesses that identify the
# string outright.
_GROUP_PENALTY = 8


def count_by_clue(state: State, guess: str) -> dict[str, int]:
    """Count the strings that give each clue."""
    strings, weights = _weighted_strings(state, named=guess)
    sizes = np.bincount(score_all(encode([guess]), strings), weights)
    return {decode(clue, LENGTH): int(sizes[clue]) for clue in np.flatnonzero(sizes).tolist()}


def measure_state(state: State) -> tuple[float, int, float, float]:
    """Return four features of a state, for estimating how many more guesses it needs.

    They are the number of possible strings, the number of untried letters, the chance that a given
    untried letter is in the hidden string, and that letter's expected number of copies.
    """
    strings, weights = _weighted_strings(state, named="")
    untried = _known_and_untried(state)[1]
    tiles = (strings == ord(untried[:1] or " ")).sum(axis=0)
    chances = weights / weights.sum()
    return float(weights.sum()), len(untried), float(chances @ (tiles > 0)), float(chances @ tiles)


def rank_guesses(state: State, count: int) -> list[str]:
    """Return the `count` guesses that leave the least uncertainty about the hidden string.

    A tie goes to the guess with the better chance of winning at once. If several guesses still tie,
    only one of them is returned.
    """
    guesses = []
    costs = []
    for batch, sizes in count_all_groups(state):
        cells = np.flatnonzero(sizes > 1)
        group_sizes = sizes.take(cells)
        bits = group_sizes * (_GROUP_PENALTY + np.log2(group_sizes))
        uncertainty = np.bincount(cells // _CLUES, bits, len(sizes))
        costs.append((uncertainty / sizes[0].sum()).round(8) - sizes[:, -1] * 1e-9)
        guesses.append(batch)
    _, first = np.unique(np.concatenate(costs), return_index=True)
    return [spell(guess) for guess in np.hstack(guesses).T[first[:count]]]


def count_all_groups(state: State) -> Iterator[tuple[Ints, Floats]]:
    """Yield batches of guesses, each with a table that counts the strings by guess and clue.

    Every guess worth trying is covered. Guesses that differ only in which untried letters they use
    are equivalent, so only one of them is yielded.
    """
    known, untried = _known_and_untried(state)
    named = untried[:LENGTH]
    guesses = encode([known + named])[:, 0].take(_guess_shapes(len(known), len(named)))
    strings, weights = _weighted_strings(state, named)
    step = 60_000 // max(len(weights), 100) + 1
    for start in range(0, guesses.shape[1], step):
        batch = guesses[:, start : start + step]
        clues = score_all(batch[:, :, None], strings[:, None])
        cells = clues + _CLUES * np.arange(len(clues))[:, None]
        sizes = tally(cells.ravel(), np.tile(weights, len(clues)), _CLUES * len(clues))
        yield batch, sizes.reshape(-1, _CLUES)


def spell(letters: Ints) -> str:
    return "".join(map(chr, letters.tolist()))


def _known_and_untried(state: State) -> tuple[str, str]:
    """Return the letters known to be in the string, and those not yet tried."""
    alive = [(c, options) for c, options in zip(A_TO_Z, state, strict=True) if options != ABSENT]
    known = "".join(letter for letter, options in alive if not options & ABSENT)
    return known, "".join(letter for letter, options in alive if options & ABSENT)


def _weighted_strings(state: State, named: str) -> tuple[Ints, Floats]:
    """Return representatives of the possible strings, and how many strings each stands for.

    Letters that have not been guessed yet and are not in `named` all behave alike, so just one of
    them is used to stand for all.
    """
    known, untried = _known_and_untried(state)
    others = [letter for letter in untried if letter not in named]
    choices = [[ord(c) for c in letters_at(state, p) if c not in others[1:]] for p in PLACES]
    grid = np.meshgrid(*(np.array(choice, np.uint8) for choice in choices), copy=False)
    strings = np.array(grid).reshape(LENGTH, -1)
    for letter in known:
        layouts = (1 << np.array(PLACES)) @ (strings == ord(letter))
        strings = strings.compress(state[A_TO_Z.index(letter)] >> layouts & 1, axis=1)
    stand_ins = (strings == ord(others[0] if others else " ")).sum(axis=0)
    return strings, float(len(others)) ** stand_ins


@cache
def _guess_shapes(known: int, untried: int) -> Ints:
    """List every essentially different guess, with numbers in place of letters.

    The first `known` numbers, from 0, stand for letters known to be in the hidden string. The next
    `untried` numbers stand for letters not yet guessed. These are interchangeable, so a guess
    always introduces them in rising order. Letters known to be absent are left out, since any other
    letter would reveal at least as much.
    """
    shapes: list[tuple[int, ...]] = [()]
    for _ in PLACES:
        shapes = [
            (*shape, letter)
            for shape in shapes
            for letter in range(min(max((known - 1, *shape)) + 2, known + untried))
        ]
    return np.array(shapes).T
