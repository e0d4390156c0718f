"""Fits the constants of wordlebot/_boards/value.py: `python benchmarks/fit_boards.py`.

It needs scipy. Each round plays seeded matches, and fits the value of every position in them to
the planner's own figure for it. That figure sees a move further than the value does, and is exact
near the end, so the truth works its way back from the endgames in a few rounds.
"""

import argparse
import random
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np
from scipy.optimize import least_squares

import wordlebot
from wordlebot._boards.planner import Planner, Standing
from wordlebot._boards.value import RISK, TERMS, Value
from wordlebot._rules.clues import clue_for

LOSS_CHARGE = 200
BOARDS = (1, 2, 2, 2, 3, 4, 4, 4, 6, 8, 8, 12, 16, 32)
OPENERS = ("trace", "slate", "parse", "audio", "fuzzy")  # reviews must price poor play too
BLUNDERS = 0.05  # the share of later guesses that are drawn at random, for the same reason
EASY_SHARE = 0.3  # of the positions with a known answer, which would swamp the others
RESTRAINT = 0.02  # holds constants that the positions say little about


class Lesson(NamedTuple):
    """A position, and what the planner makes of it."""

    sizes: list[int]
    spare: int
    waste: float
    loss_chance: float


def standings(
    planner: Planner, words: Mapping[str, float], opener: str, draw: random.Random
) -> Iterator[Standing]:
    """The positions of one match, until every answer is known."""
    boards = dict.fromkeys(draw.sample(list(words), draw.choice(BOARDS)), words)
    guess, turns = opener, len(boards) + 5
    while True:
        boards = {a: narrowed(board, guess, a) for a, board in boards.items() if a != guess}
        if all(len(board) == 1 for board in boards.values()):
            return
        turns -= 1
        yield (standing := Standing(tuple(boards.values()), turns))
        blunder = draw.random() < BLUNDERS
        guess = draw.choice(list(words)) if blunder else planner.best(standing).word


def narrowed(board: Mapping[str, float], guess: str, answer: str) -> dict[str, float]:
    clue = clue_for(guess, answer)
    words = [word for word in board if clue_for(guess, word) == clue]
    return dict.fromkeys(words, 1 / len(words))


def lessons(planner: Planner, standing: Standing, draw: random.Random) -> Iterator[Lesson]:
    """The position with turns to spare, for its waste, and with few, for its risk."""
    sizes = [len(board) for board in standing.boards]
    if min(sizes) > 1 or draw.random() < EASY_SHARE:
        for spare in 5, draw.randrange(4):
            changed = Standing(standing.boards, len(sizes) + spare)
            outlook = planner.outlook(changed, planner.best(changed).word)
            yield Lesson(sizes, spare, outlook.guesses - len(sizes), outlook.loss_chance)


def wastes(value: Value, taught: Sequence[Lesson]) -> np.ndarray:
    factors = value.factors(np.concatenate([lesson.sizes for lesson in taught]))
    starts = np.cumsum([0] + [len(lesson.sizes) for lesson in taught[:-1]])
    return value.waste(np.multiply.reduceat(factors, starts))


def fit_terms(terms: np.ndarray, taught: Sequence[Lesson]) -> np.ndarray:
    targets = np.array([lesson.waste for lesson in taught])

    def errors(flat: np.ndarray) -> np.ndarray:
        misfit = wastes(Value(flat.reshape(terms.shape)), taught) - targets
        return np.concatenate([misfit, RESTRAINT * flat])

    fitted = least_squares(errors, terms.ravel(), max_nfev=100)
    print(f"{len(taught)} positions, typical error {fitted.fun[: len(taught)].std():.3f} guesses")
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
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--games", type=int, default=200, help="for each opener in each round")
    options = parser.parse_args()
    classic = wordlebot.load_vocabulary("classic")
    terms, risk, draw = np.array(TERMS), np.array(RISK), random.Random(0)
    for _ in range(options.rounds):
        planner = Planner(classic.guesses, LOSS_CHARGE, Value(terms, risk))
        taught = [
            lesson
            for opener in OPENERS
            for _ in range(options.games)
            for standing in standings(planner, classic.weights, opener, draw)
            for lesson in lessons(planner, standing, draw)
        ]
        terms = fit_terms(terms, [lesson for lesson in taught if lesson.spare == 5])
        risk = fit_risk(terms, risk, taught)
        print(f"TERMS = {tuple(map(tuple, terms.tolist()))}\nRISK = {tuple(risk.tolist())}")


if __name__ == "__main__":
    main()
