"""Times the day's one command: python benchmarks/daily_picture.py PICTURE DATE [OTHER_PROGRAM]

It times `wordlebot PICTURE` on a pseudo-terminal until the review is on screen, and then the start
of a game with and without a folder of 20,000 pictures that have all been seen. With the path of
another wordlebot, its `review PICTURE` is timed too. The commands that are compared take turns.
"""

import os
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

import pexpect

PROGRAM = str(Path(sys.executable).with_name("wordlebot"))
REVIEWS, STARTS, PICTURES = 21, 101, 20_000


def time_until(text, command, home, reply=""):
    env = os.environ | {"WORDLEBOT_HOME": str(home), "TERM": "xterm-256color"}
    start = time.perf_counter()
    process = pexpect.spawn(command[0], command[1:], env=env)
    if reply:
        process.send(reply)
    process.expect_exact(text)
    seconds = time.perf_counter() - start
    if text != "My guess":
        process.expect(pexpect.EOF)
    process.ptyproc.delayafterclose = 0
    process.close(force=True)
    return seconds


def report(times):
    for name, seconds in times.items():
        print(f"{name}: median {median(seconds):.3f} s")
    if len(times) > 1:
        ratios = [ours / other for ours, other in zip(*times.values(), strict=True)]
        print(f"Median ratio: {median(ratios):.2f}")


def time_reviews(scratch, picture, day, other):
    """Each program has a home with its caches, from which the game is taken out again."""
    commands = {"wordlebot PICTURE": [PROGRAM, picture, "--date", day]}
    if other:
        commands["The other's review"] = [other, "review", picture, "--date", day]
    times = {name: [] for name in commands}
    for _ in range(REVIEWS):
        for name, command in commands.items():
            times[name].append(time_until("/99, luck", command, scratch / name))
            for game in (scratch / name).glob("data/games/*.json"):
                game.unlink()
    report(times)


def time_starts(scratch):
    (folder := scratch / "pictures").mkdir()
    for number in range(PICTURES):
        (folder / f"IMG_{number}.png").touch()
    homes = {"With the folder": scratch / "with", "With no folder": scratch / "without"}
    time_until(
        "screenshots =", [PROGRAM, "config", "set", "screenshots", str(folder)], scratch / "with"
    )
    time_until("My guess", [PROGRAM], scratch / "with", reply="n\r")
    time.sleep(2)  # The folder's own time is trusted only once it is that old.
    times = {name: [] for name in homes}
    for _ in range(STARTS):
        for name, home in homes.items():
            times[name].append(time_until("My guess", [PROGRAM], home))
    report(times)


def main(picture, day, other=""):
    with tempfile.TemporaryDirectory() as scratch:
        time_reviews(Path(scratch), picture, day, other)
        time_starts(Path(scratch))


if __name__ == "__main__":
    main(*sys.argv[1:])
