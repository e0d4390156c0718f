"""Two exhaustive checks: this solver never needs nine guesses, and none can do with seven."""

from collections import Counter, defaultdict
from functools import cache

import numpy as np

from wordlebot._reporting import Progress, silently
from wordlebot._solver.scoring import Ints, decode, encode, score_all
from wordlebot.anystring._jury import Verdict
from wordlebot.anystring._solver import advance, next_guess
from wordlebot.anystring._splits import all_splits, spell
from wordlebot.anystring._state import ALPHABET, LENGTH, START, State, identified, state_after
from wordlebot.anystring._symmetry import Frame, standardised


def judge_every_string(alphabet: str = ALPHABET, progress: Progress = silently) -> Verdict:
    """Take every string through the solver's own steps, all those in one state together."""
    letters = encode([alphabet])[:, 0]
    everything = np.array(np.meshgrid(*[letters] * LENGTH, copy=False)).reshape(LENGTH, -1)
    total, distribution, guesses = everything.shape[1], Counter[int](), 0
    level: dict[Frame, list[Ints]] = {standardised(START): [everything]}
    while level:
        deeper, guesses = defaultdict[Frame, list[Ints]](list), guesses + 1
        while level:
            progress(distribution.total(), total)
            frame, parts = level.popitem()
            for clue, strings in _by_clue(next_guess(frame), np.hstack(parts)):
                child = advance(frame, clue)
                if not (answer := identified(child.state)):
                    # With their letters renamed, the strings can travel on with others.
                    deeper[child._replace(letters=ALPHABET)].append(
                        _renamed(strings, child.letters)
                    )
                elif strings.T.tobytes() == child.real(answer).encode() * strings.shape[1]:
                    distribution[guesses] += strings.shape[1]
                else:
                    return Verdict(Counter([guesses]), "the solver named a wrong string")
        level = deeper
    return Verdict(distribution)


def _by_clue(guess: str, strings: Ints) -> list[tuple[str, Ints]]:
    clues = score_all(encode([guess]), strings)
    order = clues.argsort(kind="stable")
    codes, starts = np.unique(clues[order], return_index=True)
    groups = np.split(strings.take(order, axis=1), starts[1:], axis=1)
    return [(decode(c, LENGTH), group) for c, group in zip(codes.tolist(), groups, strict=True)]


def _renamed(strings: Ints, letters: str) -> Ints:
    renaming = bytes.maketrans(letters.encode(), ALPHABET.encode())
    return np.frombuffer(strings.tobytes().translate(renaming), np.uint8).reshape(LENGTH, -1)


@cache
def can_finish(state: State, guesses: int) -> bool:
    """Whether any strategy at all tells every string apart in so many guesses."""
    for batch, sizes in all_splits(state):
        if sizes.max(axis=1).min() == 1:
            return True
        for guess, groups in zip(batch.T, sizes, strict=True) if guesses > 1 else ():
            largest_first = np.argsort(-groups)[: np.count_nonzero(groups > 1)].tolist()
            children = (
                state_after(state, spell(guess), decode(clue, LENGTH)) for clue in largest_first
            )
            if all(can_finish(standardised(child).state, guesses - 1) for child in children):
                return True
    return False
