"""Holds the stated chance of losing a sequence against the losses that happen.

    python benchmarks/sequence.py [GAMES] [SEED]

Each game starts with a few careless guesses, so that every level of risk is met. The bot then
states its chance of a loss, once, and plays the game out.
"""

import sys
from functools import partial
from itertools import pairwise
from math import sqrt
from random import Random

from wordlebot._game.hosts import SecretHost
from wordlebot._game.match import Match
from wordlebot._game.variants import BoardsInSequence
from wordlebot._game.vocabulary import draw_games
from wordlebot._messages import ignore
from wordlebot._solver.bot import Bot
from wordlebot._vocabularies.spec import VocabularySpec
from wordlebot._vocabularies.stored_openers import BundledOpeners
from wordlebot._workers import count_cores, map_in_processes

BANDS = (0, 0.01, 0.05, 0.15, 0.3, 0.5, 0.75, 1)


def start_sequence(boards):
    variant = BoardsInSequence(boards)
    return Match.start(variant, VocabularySpec().load(variant, 0, None, ignore))


STARTS = {boards: start_sequence(boards) for boards in (4, 8)}


def start_carelessly(seed, game):
    draw = Random(f"{seed} {game}")
    match = STARTS[draw.choice([4, 4, 4, 8])]
    [answers] = draw_games(match.vocabulary.weights, len(match.boards), 1, draw.getrandbits(32))
    host, bot = SecretHost(answers), Bot.for_match(match, BundledOpeners())
    careless = sorted(match.vocabulary.familiar_words)
    if draw.random() < 0.5:  # a player who keeps trying the same letters learns little
        letters = set(draw.choice(careless) + draw.choice(careless))
        careless = [word for word in careless if letters.issuperset(word)]
    for _ in range(draw.randrange(match.turns_left - len(match.boards) + 1)):
        match = match.with_guess(draw.choice(careless)).with_clues_from(host)
    return match, host, bot


def play(seed, game):
    match, host, bot = start_carelessly(seed, game)
    advice = bot.rank(match, 1)
    taken = len(bot.solve(match, host).match.guesses)
    [best] = advice.suggestions
    wrongly_proven = advice.proven and len(match.unsolved_boards) > 1
    surplus = taken - len(match.guesses) - best.expected_guesses
    return best.loss_chance, taken > match.turn_limit, surplus, wrongly_proven


if __name__ == "__main__":
    games, seed = map(int, [*sys.argv[1:], *["1000", "0"][len(sys.argv) - 1 :]])
    results = list(map_in_processes(partial(play, seed), range(games), count_cores()))
    print("Band        Games  Stated   Lost  Standard error")
    for low, high in pairwise(BANDS):
        if band := [r for r in results if low <= r[0] < high or r[0] == high == 1]:
            stated, lost = (sum(r[n] for r in band) / len(band) for n in (0, 1))
            error = sqrt(sum(r[0] * (1 - r[0]) for r in band)) / len(band)
            print(f"{low:4.0%}-{high:4.0%} {len(band):7} {stated:7.1%} {lost:6.1%} {error:8.1%}")
    print(f"Guesses taken, less those expected: {sum(r[2] for r in results) / games:+.3f}")
    print(f"Called proven while a board was hidden: {sum(r[3] for r in results)}")
