"""Fits the constants of several_boards/value.py: `python benchmarks/fit_boards.py`.

It needs scipy. Each round plays seeded matches, and fits the value of every position in them to
the planner's own figure for it. That figure sees a move further than the value does, and is exact
near the end, so the truth works its way back from the endgames in a few rounds.
"""

import argparse
import random
from collections.abc import Iterator, Mapping, Sequence
from itertools import compress
from typing import NamedTuple

import numpy as np
from scipy.optimize import least_squares

import wordlebot
from wordlebot._solver.scoring import encode, score_all
from wordlebot._solver.several_boards.planner import Planner, Standing
from wordlebot._solver.several_boards.value import RISK, TERMS, Value

LOSS_CHARGE = 200
BOARDS = (1, 2, 2, 2, 3, 4, 4, 4, 6, 8, 8, 8, 12, 16, 16, 24, 32, 32)
# How many games each opens in a round. Reviews must put a price on poor play too.
OPENERS = {"trace": 500, "salet": 400, "parse": 300, "audio": 130, "fuzzy": 60}
PLENTY = 9  # spare turns, enough that the risk of a loss changes no guess
TIGHT_SHARE = 0.25  # of the positions, which are searched again with few turns to teach the risk
BLUNDERS = 0.05  # the share of later guesses that are drawn at random, for the same reason
EASY_SHARE = 0.3  # of the positions with a known answer, which would swamp the others
EASY_WEIGHT = 0.4  # their errors are larger, and the look ahead corrects them anyway
LEAST = (0, -np.inf, 0, -np.inf, -np.inf, 0.5)  # so that larger boards never look easier
RESTRAINT = 0.03  # holds constants that the positions say little about


class Lesson(NamedTuple):
    """A position, and what the planner makes of it."""

    sizes: list[int]
    spare: int
    waste: float
    loss_chance: float


def lessons(
    planner: Planner, words: Mapping[str, float], opener: str, draw: random.Random
) -> Iterator[Lesson]:
    """From the positions of one match, until every answer is known."""
    answers = draw.sample(list(words), draw.choice(BOARDS))
    boards, guess = dict.fromkeys(answers, words), opener
    while True:
        boards = {a: narrowed(board, guess, a) for a, board in boards.items() if a != guess}
        sizes = [len(board) for board in boards.values()]
        if max(sizes, default=1) == 1:
            return
        guess, lesson = study(planner, tuple(boards.values()), PLENTY)
        if min(sizes) > 1 or draw.random() < EASY_SHARE:
            yield lesson
        if min(sizes) > 1 and draw.random() < TIGHT_SHARE:
            yield study(planner, tuple(boards.values()), spare=draw.randrange(5))[1]
        if draw.random() < BLUNDERS:
            guess = draw.choice(list(words))


def study(
    planner: Planner, boards: tuple[Mapping[str, float], ...], spare: int
) -> tuple[str, Lesson]:
    [best] = planner.rank(Standing(boards, len(boards) + spare), top=1)
    sizes = [len(board) for board in boards]
    return best.word, Lesson(sizes, spare, best.guesses - len(boards), best.loss_chance)


def narrowed(board: Mapping[str, float], guess: str, answer: str) -> dict[str, float]:
    clues = score_all(encode([guess]), encode([answer, *board]))
    words = list(compress(board, (clues[1:] == clues[0]).tolist()))
    return dict.fromkeys(words, 1 / len(words))


def wastes(value: Value, taught: Sequence[Lesson]) -> np.ndarray:
    factors = value.factors(np.concatenate([lesson.sizes for lesson in taught]))
    starts = np.cumsum([0] + [len(lesson.sizes) for lesson in taught[:-1]])
    return value.waste(np.multiply.reduceat(factors, starts))


def fit_terms(terms: np.ndarray, taught: Sequence[Lesson]) -> np.ndarray:
    targets = np.array([lesson.waste for lesson in taught])
    weights = np.array([EASY_WEIGHT if min(lesson.sizes) == 1 else 1 for lesson in taught])

    def errors(flat: np.ndarray) -> np.ndarray:
        misfit = wastes(Value(flat.reshape(terms.shape)), taught) - targets
        return np.concatenate([weights * misfit, RESTRAINT * flat])

    fitted = least_squares(errors, terms.ravel(), bounds=(LEAST * len(terms), np.inf))
    print(f"{len(taught)} positions, weighted error {fitted.fun[: len(taught)].std():.3f} guesses")
    return fitted.x.reshape(terms.shape).round(3)


def fit_risk(terms: np.ndarray, risk: np.ndarray, taught: Sequence[Lesson]) -> np.ndarray:
    """Errors are scaled as for counts of rare events, since small chances matter most."""
    waste = wastes(Value(terms), taught)
    spare = np.array([lesson.spare for lesson in taught])
    targets = np.array([lesson.loss_chance for lesson in taught])

    def errors(risk: np.ndarray) -> np.ndarray:
        chances = Value(terms, risk).loss_chance(waste, spare)
        return (chances - targets) / np.sqrt(chances + targets + 1e-5)

    return least_squares(errors, risk).x.round(3)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=1, help="each takes about ten minutes")
    options = parser.parse_args()
    classic = wordlebot.load_vocabulary("classic")
    terms, risk, draw = np.array(TERMS), np.array(RISK), random.Random(0)
    for _ in range(options.rounds):
        planner = Planner(classic.guesses, LOSS_CHARGE, Value(terms, risk))
        taught = [
            lesson
            for opener, games in OPENERS.items()
            for _ in range(games)
            for lesson in lessons(planner, classic.weights, opener, draw)
        ]
        taught += [study(planner, (classic.weights,) * count, PLENTY)[1] for count in BOARDS]
        terms = fit_terms(terms, [lesson for lesson in taught if lesson.spare == PLENTY])
        risk = fit_risk(terms, risk, [lesson for lesson in taught if lesson.spare < PLENTY])
        print(f"TERMS = {tuple(map(tuple, terms.tolist()))}\nRISK = {tuple(risk.tolist())}")


if __name__ == "__main__":
    main()
