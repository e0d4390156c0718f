"""Measures the repairs, over the bot's games on 2021 answers: `python benchmarks/repairs.py`."""

import random
from dataclasses import replace
from functools import cache

from wordlebot import Game, Turn, advise, load_vocabulary, score
from wordlebot._coach.repairs import find_repairs
from wordlebot._game.facts import impossibilities
from wordlebot._game.match import Match

GAMES = 1000
BOARD = Game(load_vocabulary())


@cache
def step(turns: tuple[Turn, ...]) -> tuple[str | None, list[tuple[Turn, ...]]]:
    """Return the bot's next guess, if any word fits, and the repairs that it offers."""
    game = replace(BOARD, turns=turns)
    guess = advise(game).guess if game.candidates and not game.solved else None
    return guess, [repair.game.turns for repair in find_repairs(Match.from_game(game))]


def is_interrupted(answer: str) -> bool:
    turns: tuple[Turn, ...] = ()
    while (guess := step(turns)[0]) and not step(turns)[1]:
        turns += (Turn(guess, score(guess, answer)),)
    return bool(step(turns)[1])


def place_of_true_repair(answer: str, draw: random.Random) -> int | None:
    """Mistype a tile and play on until no word fits, if ever. Return the true repair's place."""
    row, tile = draw.randrange(3), draw.randrange(5)
    typed: tuple[Turn, ...] = ()
    while guess := step(typed)[0]:
        clue = score(guess, answer)
        if len(typed) == row:
            clue = clue[:tile] + draw.choice("BYG".replace(clue[tile], "")) + clue[tile + 1 :]
        typed += (Turn(guess, clue),)
        if any(impossibilities(typed[-1], str.upper)):
            return None  # refused at once
    if replace(BOARD, turns=typed).candidates:
        return None
    true, offers = tuple(Turn(guess, score(guess, answer)) for guess, _ in typed), step(typed)[1]
    return offers.index(true) + 1 if true in offers else 99


if __name__ == "__main__":
    draw, answers = random.Random(0), list(load_vocabulary("classic").weights)
    print(f"Correct games interrupted: {sum(map(is_interrupted, answers))} of {len(answers)}")
    outcomes = [place_of_true_repair(draw.choice(answers), draw) for _ in range(GAMES)]
    stuck = [outcome for outcome in outcomes if outcome is not None]
    for first in 1, 3, 5:
        found = sum(place <= first for place in stuck)
        print(f"True repair among the first {first}: {found} of {len(stuck)}")
