"""Two exhaustive checks of the number of guesses needed to identify any five letters.

One shows that this solver never needs more than eight guesses. The other shows that no solver can
always manage with seven.
"""

from collections import Counter, defaultdict
from functools import cache

import numpy as np

from wordlebot._arrays import Ints
from wordlebot._game.letters import A_TO_Z
from wordlebot._messages import Progress, ignore
from wordlebot._solver.scoring import decode, encode, score_all
from wordlebot.anystring._jury import Verdict
from wordlebot.anystring._solver import StandardForm, advance, next_guess, standardise
from wordlebot.anystring._splits import count_all_groups, spell
from wordlebot.anystring._state import LENGTH, START, State, only_string, state_after


def judge_every_string(alphabet: str = A_TO_Z, progress: Progress = ignore) -> Verdict:
    """Run the solver on every possible string, and report how many guesses the strings took.

    For speed, all the strings that lead the solver to the same state are handled together.
    """
    letters = encode([alphabet])[:, 0]
    everything = np.array(np.meshgrid(*[letters] * LENGTH, copy=False)).reshape(LENGTH, -1)
    total = everything.shape[1]
    distribution = Counter[int]()
    guesses = 0
    level: dict[StandardForm, list[Ints]] = {standardise(START): [everything]}
    while level:
        deeper = defaultdict[StandardForm, list[Ints]](list)
        guesses += 1
        while level:
            progress(distribution.total(), total)
            form, parts = level.popitem()
            for clue, strings in _group_by_clue(next_guess(form), np.hstack(parts)):
                child = advance(form, clue)
                if not (answer := only_string(child.state)):
                    # States that differ only in the names of their letters are solved alike.
                    # Renaming the letters in a standard way lets the strings of all such states be
                    # merged and handled together.
                    renamed = _rename_letters(strings, child.letters)
                    deeper[child._replace(letters=A_TO_Z)].append(renamed)
                elif strings.T.tobytes() == child.to_real(answer).encode() * strings.shape[1]:
                    distribution[guesses] += strings.shape[1]
                else:
                    return Verdict(Counter([guesses]), "the solver named a wrong string")
        level = deeper
    return Verdict(distribution)


def _group_by_clue(guess: str, strings: Ints) -> list[tuple[str, Ints]]:
    clues = score_all(encode([guess]), strings)
    order = clues.argsort(kind="stable")
    codes, starts = np.unique(clues[order], return_index=True)
    groups = np.split(strings.take(order, axis=1), starts[1:], axis=1)
    return [(decode(c, LENGTH), group) for c, group in zip(codes.tolist(), groups, strict=True)]


def _rename_letters(strings: Ints, letters: str) -> Ints:
    renaming = bytes.maketrans(letters.encode(), A_TO_Z.encode())
    return np.frombuffer(strings.tobytes().translate(renaming), np.uint8).reshape(LENGTH, -1)


@cache
def can_finish(state: State, guesses: int) -> bool:
    """Tell whether some strategy is sure to identify the string within `guesses` more guesses."""
    for batch, sizes in count_all_groups(state):
        if sizes.max(axis=1).min() == 1:
            return True
        for guess, groups in zip(batch.T, sizes, strict=True) if guesses > 1 else ():
            largest_first = np.argsort(-groups)[: np.count_nonzero(groups > 1)].tolist()
            clues = (decode(code, LENGTH) for code in largest_first)
            children = (state_after(state, spell(guess), clue) for clue in clues)
            if all(can_finish(standardise(child).state, guesses - 1) for child in children):
                return True
    return False
