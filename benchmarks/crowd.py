"""Tests the model of people on later days than its fit: python benchmarks/crowd.py FOLDER [--worst]

FOLDER holds the NYT's counts, as wordlists/README.md describes. The model is fitted afresh on the
days before 2025, which takes some minutes.
"""

import sys
from datetime import date
from functools import partial
from pathlib import Path

import numpy as np

from wordlebot._daily.calendar import puzzle_on
from wordlebot._people.imagined_games import add_up_guesses, estimate_scores, open_games
from wordlebot._people.model import MODES, People
from wordlebot._workers import count_cores, map_in_processes
from wordlists.scripts.crowd_counts import DayOfGuesses, DayOfScores, read_guesses, read_scores
from wordlists.scripts.people import fit_people

FIRST_TESTED = date(2025, 1, 1)
FEWEST_LISTED = {False: 20, True: 10}  # players
GUESSES = np.arange(1, 8)
OPENERS = 10_000  # so many are drawn that nearly every word is


def estimate(people: People, day: DayOfScores) -> np.ndarray:
    return estimate_scores(people, day.answer, day.hard, puzzle_on(day.day))


def measure_overlap(people: People, day: DayOfGuesses) -> tuple[float, float]:
    """Add up, over all words, the lesser of the real share of second guesses and the model's.

    The counts leave out rare words. For the second figure, the model leaves them out too.
    """
    people = people.with_word(day.answer)
    openers, answer = people.find_openers(day.hard), people.numbers[day.answer]
    expected = add_up_guesses(*open_games(people, day.hard, openers, answer, OPENERS))
    counts = day.count_guesses(1)
    seen = np.array([counts.get(word, 0) for word in people.words]) / sum(counts.values())
    listed = expected * (expected * sum(counts.values()) >= FEWEST_LISTED[day.hard])
    return np.minimum(seen, expected).sum(), np.minimum(seen, listed / listed.sum()).sum()


def write_errors(errors: np.ndarray) -> str:
    average, shares = np.sqrt(((errors @ GUESSES) ** 2).mean()), np.abs(errors).mean()
    return f"error of the average {average:.3f}, of the shares {100 * shares:.2f} points"


def report(people: People, folder: Path) -> None:
    all_scores, all_guesses = read_scores(folder), read_guesses(folder)
    for hard, mode in MODES.items():
        days = [one for one in all_scores if one.hard == hard and one.day >= FIRST_TESTED]
        seen = np.array([one.shares for one in days])
        errors = list(map_in_processes(partial(estimate, people), days, count_cores())) - seen
        print(f"{mode}, {len(days)} days: {write_errors(errors)}")
        earlier = [one.shares for one in all_scores if one.hard == hard and one.day < FIRST_TESTED]
        print(f"  the same figures every day: {write_errors(np.mean(earlier, axis=0) - seen)}")
        beaten = np.abs(errors[:, :0:-1].cumsum(axis=1)[:, 2:4])
        print(f"  error of the share that a 3 or a 4 beats: {100 * beaten.mean():.1f} points")
        guessed = [one for one in all_guesses if one.hard == hard and one.day >= FIRST_TESTED]
        overlaps = list(map_in_processes(partial(measure_overlap, people), guessed, count_cores()))
        whole, listed = np.mean(overlaps, axis=0)
        print(
            f"  overlap with the second guesses of {len(guessed)} days: {whole:.1%}, {listed:.1%}"
        )
        for worst in np.argsort(-np.abs(errors @ GUESSES))[: 10 * ("--worst" in sys.argv)]:
            print(f"  {days[worst].day} {days[worst].answer} {errors[worst] @ GUESSES:+.2f}")


if __name__ == "__main__":
    report(fit_people(Path(sys.argv[1]), FIRST_TESTED), Path(sys.argv[1]))
