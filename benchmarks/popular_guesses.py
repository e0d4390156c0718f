"""Tests "People play" on real games: python benchmarks/popular_guesses.py TABLE GAMES

It draws so many games of the held-out players. See real_games.py for the table.
"""

import sys
from random import Random
from statistics import fmean

from real_games import read_games

from wordlebot import Game, load_vocabulary, score
from wordlebot._people.crowd import find_popularity

WORDS = load_vocabulary(history=False)


def follow(real):
    """Yield, for each turn, its number, the estimate for it, and the word that was played."""
    game = Game(WORDS)
    for turn, guess in enumerate(real.guesses, 1):
        yield turn, find_popularity(game, guess), guess
        game = game.play(guess, score(guess, real.answer))


if __name__ == "__main__":
    games = [game for game in read_games(sys.argv[1]) if game.is_held_out]
    turns = [turn for game in Random(0).sample(games, int(sys.argv[2])) for turn in follow(game)]
    for least in 1_000_000, 100_000:
        share = fmean(people.own_share < 1 / least for _, people, _ in turns)
        print(f"{share:.1%} of {len(turns)} guesses get under one chance in {least:,}")
    for name, numbers in ("second", [2]), ("third", [3]), ("later", [4, 5, 6]):
        firsts = [(p.commonest[0], guess) for n, p, guess in turns if n in numbers and p.commonest]
        played = fmean(first.word == guess for first, guess in firsts)
        said = fmean(first.share for first, _ in firsts)
        print(f"The first word is played in {played:.0%} of {name} turns, and is given {said:.0%}")
