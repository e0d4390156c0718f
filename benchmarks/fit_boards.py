"""The fit of the constants in several_boards/formula.py: `python benchmarks/fit_boards.py`.

It needs scipy. Each round plays seeded matches, and fits the formula for every position in them to
the search's own figure for it. That figure sees a move further than the formula does, and is exact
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
from wordlebot._solver.several_boards.formula import RISK, TERMS, WasteFormula
from wordlebot._solver.several_boards.position import OpenBoards
from wordlebot._solver.several_boards.strategy import Planner

LOSS_CHARGE = 200
BOARDS = (1, 2, 2, 2, 3, 4, 4, 4, 6, 8, 8, 8, 12, 16, 16, 24, 32, 32)
# How many games each opens in a round. Reviews must put a price on poor play too.
OPENERS = {"trace": 500, "salet": 400, "parse": 300, "audio": 130, "fuzzy": 60}
AMPLE_TURNS = 9  # spare turns, enough that the risk of a loss changes no guess
TIGHT_SHARE = 0.25  # of the positions, which are searched again with few turns to fit the risk
BLUNDERS = 0.05  # the share of later guesses that are drawn at random, for the same reason
EASY_SHARE = 0.3  # of the positions with a known answer, which would swamp the others
EASY_WEIGHT = 0.4  # their errors are larger, and the look ahead corrects them anyway
LOWER_BOUNDS = (0, -np.inf, 0, -np.inf, -np.inf, 0.5)  # so that larger boards never look easier
RIDGE = 0.03  # holds constants that the positions say little about


class Sample(NamedTuple):
    """A position, and the search's figures for it."""

    sizes: list[int]
    spare: int
    waste: float
    loss_chance: float


def sample_match(
    planner: Planner, words: Mapping[str, float], opener: str, draw: random.Random
) -> Iterator[Sample]:
    """Yield samples from the positions of one match, until every answer is known."""
    answers = draw.sample(list(words), draw.choice(BOARDS))
    boards, guess = dict.fromkeys(answers, words), opener
    while True:
        boards = {a: narrow_board(board, guess, a) for a, board in boards.items() if a != guess}
        sizes = [len(board) for board in boards.values()]
        if max(sizes, default=1) == 1:
            return
        guess, sample = measure_position(planner, tuple(boards.values()), AMPLE_TURNS)
        if min(sizes) > 1 or draw.random() < EASY_SHARE:
            yield sample
        if min(sizes) > 1 and draw.random() < TIGHT_SHARE:
            yield measure_position(planner, tuple(boards.values()), spare=draw.randrange(5))[1]
        if draw.random() < BLUNDERS:
            guess = draw.choice(list(words))


def measure_position(
    planner: Planner, boards: tuple[Mapping[str, float], ...], spare: int
) -> tuple[str, Sample]:
    search = planner.search(OpenBoards(boards, len(boards) + spare))
    best = search.outlook(search.choice.word)
    sizes = [len(board) for board in boards]
    return best.word, Sample(sizes, spare, best.guesses - len(boards), best.loss_chance)


def narrow_board(board: Mapping[str, float], guess: str, answer: str) -> dict[str, float]:
    clues = score_all(encode([guess]), encode([answer, *board]))
    words = list(compress(board, (clues[1:] == clues[0]).tolist()))
    return dict.fromkeys(words, 1 / len(words))


def predict_wastes(formula: WasteFormula, samples: Sequence[Sample]) -> np.ndarray:
    factors = formula.factors(np.concatenate([sample.sizes for sample in samples]))
    starts = np.cumsum([0] + [len(sample.sizes) for sample in samples[:-1]])
    return formula.waste(np.multiply.reduceat(factors, starts))


def fit_terms(terms: np.ndarray, samples: Sequence[Sample]) -> np.ndarray:
    targets = np.array([sample.waste for sample in samples])
    weights = np.array([EASY_WEIGHT if min(sample.sizes) == 1 else 1 for sample in samples])

    def errors(flat: np.ndarray) -> np.ndarray:
        misfit = predict_wastes(WasteFormula(flat.reshape(terms.shape)), samples) - targets
        return np.concatenate([weights * misfit, RIDGE * flat])

    fitted = least_squares(errors, terms.ravel(), bounds=(LOWER_BOUNDS * len(terms), np.inf))
    error = fitted.fun[: len(samples)].std()
    print(f"{len(samples)} positions, weighted error {error:.3f} guesses")
    return fitted.x.reshape(terms.shape).round(3)


def fit_risk(terms: np.ndarray, risk: np.ndarray, samples: Sequence[Sample]) -> np.ndarray:
    """Fit the risk, scaling errors as for counts of rare events: small chances matter most."""
    waste = predict_wastes(WasteFormula(terms), samples)
    spare = np.array([sample.spare for sample in samples])
    targets = np.array([sample.loss_chance for sample in samples])

    def errors(risk: np.ndarray) -> np.ndarray:
        chances = WasteFormula(terms, risk).loss_chance(waste, spare)
        return (chances - targets) / np.sqrt(chances + targets + 1e-5)

    return least_squares(errors, risk).x.round(3)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=1, help="each takes about ten minutes")
    options = parser.parse_args()
    classic = wordlebot.load_vocabulary("classic")
    terms, risk, draw = np.array(TERMS), np.array(RISK), random.Random(0)
    for _ in range(options.rounds):
        planner = Planner(classic.guesses, LOSS_CHARGE, WasteFormula(terms, risk))
        samples = [
            sample
            for opener, games in OPENERS.items()
            for _ in range(games)
            for sample in sample_match(planner, classic.weights, opener, draw)
        ]
        starts = [(classic.weights,) * count for count in BOARDS]
        samples += [measure_position(planner, start, AMPLE_TURNS)[1] for start in starts]
        terms = fit_terms(terms, [sample for sample in samples if sample.spare == AMPLE_TURNS])
        risk = fit_risk(terms, risk, [sample for sample in samples if sample.spare < AMPLE_TURNS])
        print(f"TERMS = {tuple(map(tuple, terms.tolist()))}\nRISK = {tuple(risk.tolist())}")


if __name__ == "__main__":
    main()
