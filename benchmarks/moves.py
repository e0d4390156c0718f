"""Times the bot's moves: `python benchmarks/moves.py [--words W] [--hard] [--opener WORD]`."""

import argparse
import random
import resource
import statistics
import time

import wordlebot


def timed_guess(game: wordlebot.Game, times: list[float]) -> str:
    start = time.perf_counter()
    guess = wordlebot.advise(game).guess
    times.append(time.perf_counter() - start)
    return guess


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--words", default="nyt")
    parser.add_argument("--opener", default="salet")
    parser.add_argument("--hard", action="store_true")
    parser.add_argument("--games", type=int, default=100)
    options = parser.parse_args()
    vocabulary = wordlebot.load_vocabulary(options.words)
    draw, weights = random.Random(0), vocabulary.weights
    if vocabulary.name == "any":
        answers = ["".join(draw.choices("abcdefghijklmnopqrstuvwxyz", k=5)) for _ in range(100)]
    else:
        answers = draw.choices(list(weights), list(weights.values()), k=options.games)

    times: list[float] = []
    for answer in answers:
        game, guess = wordlebot.Game(vocabulary, hard=options.hard), options.opener
        while not (game := game.play(guess, wordlebot.score(guess, answer))).solved:
            guess = timed_guess(game, times)
    megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    median = statistics.median(times)
    print(
        f"{len(times)} moves: median {median:.3f} s, longest {max(times):.2f} s, {megabytes:.0f} MB"
    )


if __name__ == "__main__":
    main()
