"""Reads the data on which the model of human play is fitted and tested.

The data comes from WordleBot, the NYT's own analysis tool. For each day, it says how many of that
tool's users played each word and got each score.
"""

import csv
import gzip
import json
from datetime import date
from pathlib import Path
from typing import NamedTuple

import numpy as np

from wordlebot._arrays import Floats

_SCORES = ("1", "2", "3", "4", "5", "6", "lost")


class DayOfScores(NamedTuple):
    """One day's scores: the fractions of players who won in one to six guesses, or lost."""

    day: date
    answer: str
    hard: bool
    shares: Floats


class DayOfGuesses(NamedTuple):
    """How many players played each word in each turn, on one day.

    A player who has already won is counted as playing the answer again in every later turn.
    """

    day: date
    answer: str
    hard: bool
    players: int
    turns: list[dict[str, int]]

    def count_guesses(self, turn: int) -> dict[str, int]:
        """Return how many players played each word in a turn, which is counted from 0.

        Players who had already won are left out.
        """
        counts = self.turns[turn]
        return counts | {self.answer: counts.get(self.answer, 0) - self.count_winners(turn)}

    def count_winners(self, turns: int) -> int:
        return self.turns[turns - 1].get(self.answer, 0) if turns else 0


def read_scores(folder: Path) -> list[DayOfScores]:
    days = []
    with (folder / "scores.csv").open(encoding="utf-8") as file:
        for row in csv.DictReader(file):
            counts = np.array([row[score] for score in _SCORES], float)
            day = date.fromisoformat(row["date"])
            hard = row["mode"] == "hard"
            days.append(DayOfScores(day, row["answer"], hard, counts / counts.sum()))
    return days


def read_guesses(folder: Path) -> list[DayOfGuesses]:
    with gzip.open(folder / "guesses.jsonl.gz", "rt", encoding="utf-8") as file:
        return [
            DayOfGuesses(
                date.fromisoformat(row["date"]),
                row["answer"],
                row["mode"] == "hard",
                row["players"][0],
                row["rounds"],
            )
            for row in map(json.loads, file)
        ]
