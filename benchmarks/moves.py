"""Times the moves as a player waits for them: `python benchmarks/moves.py [GAMES] [OPTION]...`.

Each game is the real command in a pipe, with an empty home. The options are those of `play`.
"""

import os
import random
import re
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from itertools import pairwise
from pathlib import Path

from wordlebot import load_vocabulary, score

TYPING = 0.5  # seconds; nobody plays a word and types its clue faster


def read_screen(game: subprocess.Popen[bytes]) -> str:
    """Read all that comes up to the next prompt, or the end."""
    shown = b""
    while not shown.endswith(b"Hints> ") and (more := os.read(game.stdout.fileno(), 65536)):
        shown += more
    return shown.decode()


def time_moves(answers: list[str], options: list[str]) -> list[float]:
    """Time the first guess, and then each later one."""
    command = [Path(sys.executable).with_name("wordlebot"), "play", *options]
    times, start = [], time.perf_counter()
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, bufsize=0, **pipes) as game:
        while guess := re.search(r"My guess: (\w+)", read_screen(game)):
            times.append(time.perf_counter() - start)
            time.sleep(TYPING)
            clues = [score(guess[1], answer) for answer in answers]
            answers = [answer for answer in answers if answer != guess[1].lower()]
            start = time.perf_counter()
            game.stdin.write(f"{','.join(clues)}\n".encode())
    return times


def main(games: str = "50", *options: str) -> None:
    given = dict(pairwise(options))
    boards = int(given.get("--boards", 1))
    weights = load_vocabulary(given.get("--words", "nyt" if boards == 1 else "classic")).weights
    words, draw = list(weights), random.Random(0)
    firsts, moves = [], []
    for _ in range(int(games)):
        answers = (
            draw.sample(words, boards) if boards > 1 else draw.choices(words, weights.values())
        )
        first, *later = time_moves(answers, list(options))
        firsts.append(first)
        moves += later
    megabytes = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024
    print(f"First guess: median {statistics.median(firsts):.2f} s")
    print(
        f"{len(moves)} moves: median {statistics.median(moves):.2f} s, longest {max(moves):.2f} s"
    )
    print(f"Peak memory: {megabytes:.0f} MB")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["WORDLEBOT_HOME"] = home
        main(*sys.argv[1:])
