"""Prints the advice in seeded positions of every mode: `python benchmarks/advice.py [COMMAND]`.

Run it with the `wordlebot` command of two versions, and compare the outputs. A change that should
leave the advice alone must leave every line alone.
"""

import os
import random
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from wordlebot import Game, load_vocabulary, score

GAMES = 10  # of each mode
DAY = "2026-08-19"
GRID = ["Wordle 1,887 3/6", "", "⬛🟩⬛⬛⬛", "⬛🟩🟩⬛⬛", "🟩🟩🟩🟩🟩"]
# The options of each mode, its boards, and the lines that start its games
MODES = [
    ("", 1, []),
    ("--hard", 1, []),
    ("--no-history", 1, []),
    ("--no-familiar", 1, []),
    ("--turns 4", 1, []),
    ("--words classic", 1, []),
    ("--words classic --hard", 1, []),
    ("--words any", 1, []),
    ("--absurdle", 1, []),
    ("", 1, GRID),
    ("", 1, ["skip"]),
    ("--boards 2", 2, []),
    ("--boards 4", 4, []),
    ("--boards 8 --words classic", 8, []),
    ("--boards 4 --sequence", 1, []),  # only its first board is played
]
CLASSIC = load_vocabulary("classic")


def draw_rows(boards: int, draw: random.Random) -> Iterator[str]:
    """Yield up to three rows of a player who guesses any word that fits the first board."""
    answers, game = draw.sample(list(CLASSIC.weights), boards), Game(CLASSIC)
    for _ in range(3):
        if not (words := [word for word in game.candidates if word not in answers]):
            return
        guess = draw.choice(words)
        game = game.play(guess, score(guess, answers[0]))
        yield f"{guess} {','.join(score(guess, answer) for answer in answers)}"


def main(command: str = str(Path(sys.executable).with_name("wordlebot"))) -> None:
    for options, boards, start in MODES:
        for seed in range(GAMES):
            rows = draw_rows(boards, random.Random(f"{options} {seed}"))
            typed = [*start, *(line for row in rows for line in (row, "top 3")), "quit"]
            arguments = [command, "play", "--no-record", "--date", DAY, *options.split()]
            game = subprocess.run(arguments, input="\n".join(typed).encode(), capture_output=True)
            print(f"# {options} {' '.join(start[:1])} seed {seed}")
            print(
                *re.findall(r"^(?:My guess|Error|[A-Z]{5} ).*", game.stdout.decode(), re.M),
                sep="\n",
            )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["WORDLEBOT_HOME"] = home
        main(*sys.argv[1:])
