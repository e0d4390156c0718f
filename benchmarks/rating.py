"""Times the rating of real games: python benchmarks/rating.py TABLE GAMES PROGRAM [PROGRAM]...

Each program logs and rates the same games of many held-out players, one a day, in an empty home.
The programs take turns, three times over. See real_games.py for the table.
"""

import os
import subprocess
import sys
import time
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from real_games import read_games

from wordlebot._daily.calendar import day_of

ROUNDS = 3


def write_table(source, count):
    games = [game for game in read_games(source) if game.is_held_out]
    Random(0).shuffle(games)
    one_a_day = list({game.puzzle: game for game in games}.values())[:count]
    rows = (f"{day_of(g.puzzle)},{' '.join(g.guesses)},{g.answer},normal\n" for g in one_a_day)
    return f"date,guesses,answer,mode\n{''.join(rows)}"


def time_rating(program, table):
    with TemporaryDirectory() as home:
        folders = {f"XDG_{kind}_HOME": f"{home}/{kind}" for kind in ("DATA", "CACHE", "CONFIG")}
        environment = os.environ | folders | {"HOME": home}
        (path := Path(home, "games.csv")).write_text(table)
        start = time.perf_counter()
        for command in ["games", "log", path], ["stats", "--rate"]:
            subprocess.run([program, *command], env=environment, capture_output=True, check=True)
        return time.perf_counter() - start


if __name__ == "__main__":
    table, programs = write_table(sys.argv[1], int(sys.argv[2])), sys.argv[3:]
    rounds = [[time_rating(program, table) for program in programs] for _ in range(ROUNDS)]
    for program, seconds in zip(programs, zip(*rounds, strict=True), strict=True):
        print(f"{program}: {median(seconds):.1f} s for {table.count(chr(10)) - 1} games")
