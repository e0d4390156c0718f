"""Small random games on one board, and their costs by brute force."""

import random
from collections import defaultdict
from dataclasses import replace
from functools import cache
from math import inf

from helpers import vocabulary

from wordlebot import Game, Turn
from wordlebot._game.clues import clue_for
from wordlebot._game.facts import Facts
from wordlebot._game.hard_mode import find_breaches


def random_vocabulary(count, letters="abcdefgh", length=4, weighted=True):
    draw = random.Random(count)
    words = ["".join(draw.choices(letters, k=length)) for _ in range(count)]
    return vocabulary({word: draw.randint(1, 9) if weighted else 1 for word in words})


def random_game(seed):
    draw = random.Random(seed)
    letters, length = "abcdefg"[: draw.randint(3, 7)], draw.randint(3, 4)
    # A shared ending makes traps, where turns run out and hard mode bites.
    ending = draw.choice(["", "a", "ab"])[: length - 2]
    words = ["".join(draw.choices(letters, k=length - len(ending))) + ending for _ in range(14)]
    extra = ["".join(draw.choices(letters + "z", k=length)) for _ in range(draw.randint(0, 8))]
    weights = {word: draw.choice([1, 1, 2, 5, 40]) if seed % 2 else 1 for word in words}
    listed = vocabulary(weights, extra, turns=draw.randint(1, 5))
    if seed % 3 == 1:
        known = frozenset(word for word in listed.guesses if draw.random() < 0.6)
        listed = replace(listed, familiar=known, keeps_to_familiar=True)
    return Game(listed, hard=seed % 4 > 1)


def brute_force(game):
    """The cost of each first guess, by trying everything."""
    weights, charge = game.vocabulary.weights, 200
    known = game.vocabulary.familiar
    clue_of = cache(clue_for)

    @cache
    def obeying(guess, clue):
        facts = Facts.from_turns([Turn(guess, clue)])
        return {g for g in everything if not any(find_breaches(facts, g))}

    def cost(guess, words, legal, left):
        groups = defaultdict(list)
        for word in words:
            groups[clue_of(guess, word)].append(word)
        if len(groups) == 1 and guess not in words:
            return inf
        total = sum(weights[word] for word in words) * (1 + charge * (left == 0))
        for clue, group in groups.items():
            if group != [guess]:
                allowed = legal & obeying(guess, clue) if game.hard else legal
                total += best(tuple(group), allowed, left - 1)
        return total

    @cache
    def best(words, legal, left):
        return min(
            cost(g, words, legal, left) for g in (choices(words, legal) if words[1:] else words)
        )

    def choices(words, legal):
        if known is None:
            return legal
        likeliest = min(words, key=lambda word: (-weights[word], word not in known))
        return [guess for guess in legal if guess in known or guess == likeliest]

    everything, total = frozenset(game.vocabulary.guesses), sum(weights.values())
    turns = game.vocabulary.max_turns
    return {
        guess: cost(guess, tuple(weights), everything, turns) / total
        for guess in choices(weights, everything)
    }
