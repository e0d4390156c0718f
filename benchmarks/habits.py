"""Tests whether `insights` finds a planted habit: python benchmarks/habits.py RECORDS [HABIT]...

Each record is 60 real puzzles, logged and read by the real commands. "none" follows the bot.
"""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from random import Random

from players import HABITS, play_game, read_answers

GAMES = 60
ANSWERS = read_answers()


def find_habits(planted: str, seed: int) -> list[str]:
    draw = Random(seed)
    puzzles = draw.sample(sorted(ANSWERS), GAMES)
    rows = [f"{n},{' '.join(play_game(planted, ANSWERS[n], draw))}" for n in puzzles]
    with tempfile.TemporaryDirectory() as home:
        table = Path(home, "games.csv")
        table.write_text("\n".join(["number,guesses", *rows]))
        for arguments in ["games", "log", table], ["insights", "--json"]:
            command = [sys.executable, "-m", "wordlebot", *arguments]
            output = subprocess.check_output(command, env=os.environ | {"WORDLEBOT_HOME": home})
    return [habit["kind"] for habit in json.loads(output)["habits"]]


for planted in sys.argv[2:] or [*HABITS, "none"]:
    found = [find_habits(planted, seed) for seed in range(int(sys.argv[1]))]
    firsts = [habits[0] if habits else "none" for habits in found]
    others = sorted(set(firsts) - {planted})
    print(f"{planted}: first in {firsts.count(planted)} of {len(found)}", *others, flush=True)
