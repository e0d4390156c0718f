"""Reads a table of real games for the benchmarks.

It is a CSV file, perhaps gzipped, with the columns `puzzle` (or `number`) and `guesses`. It may
have `player`, which is a number, and `answer`. The players with even numbers are those to tune on.
"""

import csv
import gzip
from pathlib import Path
from typing import NamedTuple

from players import read_answers


class RealGame(NamedTuple):
    """One row of the table."""

    player: int
    puzzle: int
    answer: str
    guesses: tuple[str, ...]

    @property
    def is_held_out(self):
        return self.player % 2 == 1

    @property
    def score(self):
        """The guesses that it took, with a loss as 7."""
        return len(self.guesses) if self.guesses[-1] == self.answer else 7


def read_games(path):
    content, answers = Path(path).read_bytes(), read_answers()
    text = (gzip.decompress(content) if str(path).endswith(".gz") else content).decode()
    games = []
    for row in csv.DictReader(text.splitlines()):
        puzzle = int(row.get("puzzle") or row["number"])
        answer = row.get("answer") or answers[puzzle]
        games.append(
            RealGame(int(row.get("player", 1)), puzzle, answer, (*row["guesses"].split(),))
        )
    return games
