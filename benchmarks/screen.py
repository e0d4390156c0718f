"""Times the live screen on a pseudo-terminal: python benchmarks/screen.py COLUMNSxLINES [OPTION]...

It plays seeded games, and types every clue key by key.
"""

import os
import re
import sys
import tempfile
import time
from statistics import median

import pexpect
import pyte

from wordlebot import load_vocabulary, score

GAMES, TURNS, MOST_KEYS = 3, 6, 20
END_OF_DRAWING = b"\x1b[?25h"  # the editor shows the cursor again
THINKING, TYPING = 0.5, 0.05  # seconds before a clue, and between its keys


def take_output(game: pexpect.spawn, stream: pyte.ByteStream, pause: float) -> None:
    while game.expect([b"(?s).+", pexpect.TIMEOUT], timeout=pause) == 0:
        stream.feed(game.after)


columns, lines = map(int, sys.argv[1].split("x"))
options = sys.argv[2:]
boards = int(options[options.index("--boards") + 1]) if "--boards" in options else 1
words, starts, keys = load_vocabulary("classic"), [], []

for seed in range(GAMES):
    answers = list(words.draw_secrets(boards, seed))
    screen = pyte.Screen(columns, lines)
    stream = pyte.ByteStream(screen)
    with tempfile.TemporaryDirectory() as home:
        env = os.environ | {"WORDLEBOT_HOME": home, "TERM": "xterm-256color"}
        start = time.perf_counter()
        command = ["-m", "wordlebot", *options]
        game = pexpect.spawn(sys.executable, command, env=env, dimensions=(lines, columns))
        game.delaybeforesend, game.maxread = None, 1 << 20
        game.expect_exact(b"My guess")
        starts.append(time.perf_counter() - start)
        stream.feed(game.before + game.after)
        for _ in range(TURNS):
            game.expect_exact(b"\x1b[?2004h")  # the editor starts
            stream.feed(game.before)
            take_output(game, stream, pause=THINKING)
            guess = re.search(r"Colours for (\w+)", "".join(screen.display))[1].lower()
            clues = "".join(score(guess, answer) for answer in answers).lower()
            for key in clues[:MOST_KEYS]:
                start = time.perf_counter()
                game.send(key)
                game.expect_exact(END_OF_DRAWING)
                keys.append(time.perf_counter() - start)
                stream.feed(game.before)
                take_output(game, stream, pause=TYPING)
            if not (answers := [answer for answer in answers if answer != guess]):
                break
            game.send(clues[MOST_KEYS:] + "\r")
        game.close(force=True)

print(f"First guess: median {median(starts):.2f} s")
print(f"{len(keys)} keys: median {1000 * median(keys):.0f} ms, longest {1000 * max(keys):.0f} ms")
