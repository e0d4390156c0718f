"""The search for several boards, against brute force and against the matches that it plays."""

import random
from collections import defaultdict
from functools import cache
from itertools import compress, product
from math import prod
from statistics import fmean

import numpy as np
import pytest

import wordlebot
from wordlebot._rules.clues import clue_for
from wordlebot._solver.scoring import encode, score_all
from wordlebot._solver.several_boards.lookahead import Lookahead
from wordlebot._solver.several_boards.openers import best_openers
from wordlebot._solver.several_boards.planner import Planner, Standing
from wordlebot._solver.several_boards.position import Position
from wordlebot._solver.several_boards.value import Value

CHARGE = 200


def made_up(count, length, letters, seed=0):
    draw = random.Random(seed)
    words = dict.fromkeys("".join(draw.choices(letters, k=length)) for _ in range(count * 3))
    return list(words)[:count]


def board(words, weights=None):
    pairs = sorted(zip(words, weights or [1] * len(words), strict=True), key=lambda pair: -pair[1])
    total = sum(weight for _, weight in pairs)
    return {word: weight / total for word, weight in pairs}


def even(*boards, turns):
    return Standing(tuple(board(words.split()) for words in boards), turns)


def after(chances, guess, answer):
    clues = score_all(encode([guess]), encode([answer, *chances]))
    words = list(compress(chances, clues[1:] == clues[0]))
    return board(words, [chances[word] for word in words])


def play(planner, chances, answers, opener):
    """Every position of a match, with the guess played in it."""
    boards, guess, moves = dict.fromkeys(answers, chances), opener, []
    while boards:
        standing = Standing(tuple(boards.values()), len(answers) + 5 - len(moves))
        guess = planner.best(standing).word if moves else opener
        moves.append((standing, guess))
        boards = {a: after(left, guess, a) for a, left in boards.items() if a != guess}
    return moves


def brute_force(standing, guesses):
    """The cost of each first guess, with every guess tried at every later turn."""

    def cost(deals, turns, guess):
        outcomes = defaultdict(list)
        for deal, weight in deals:
            rest = tuple(answer for answer in deal if answer != guess)
            outcomes[tuple(clue_for(guess, answer) for answer in deal)].append((rest, weight))
        return sum(w for _, w in deals) + sum(least(tuple(o), turns - 1) for o in outcomes.values())

    @cache
    def least(deals, turns):
        if not deals[0][0]:
            return CHARGE * (turns < 0) * deals[0][1]
        useful = (
            guess
            for guess in guesses
            if guess in deals[0][0]
            or len({tuple(clue_for(guess, a) for a in deal) for deal, _ in deals}) > 1
        )
        return min(cost(deals, turns, guess) for guess in useful)

    deals = [
        (deal, prod(chances[word] for chances, word in zip(standing.boards, deal, strict=True)))
        for deal in product(*standing.boards)
        if len(set(deal)) == len(deal)
    ]
    total = sum(weight for _, weight in deals)
    return {guess: cost(deals, standing.turns_left, guess) / total for guess in guesses}


@pytest.fixture(scope="module")
def answers():
    return list(wordlebot.load_vocabulary("classic").weights)


@pytest.fixture(scope="module")
def planner(answers):
    return Planner(answers[:600], CHARGE)


@pytest.mark.parametrize("seed", range(30))
def test_small_matches_agree_with_brute_force(seed):
    draw = random.Random(seed)
    guesses = made_up(9, 3, "bcdfghjklm", seed) + [letter + "xz" for letter in "bcdfg"]
    sizes = draw.choice([(2, 2), (3, 4), (5, 2), (2, 2, 3), (1, 3, 3), (6,)])
    stock = guesses[::-1] if seed % 2 else draw.sample(guesses, len(guesses))
    groups = [[stock.pop(0) for _ in range(size)] for size in sizes]
    boards = [board(words, [draw.choice([1, 1, 3]) for _ in words]) for words in groups]
    if seed % 5 == 0:
        boards = [max(boards, key=len)] * 2
    standing = Standing(tuple(boards), len(boards) + draw.choice([-3, 0, 1, 2, 5]))
    planner, costs = Planner(guesses, CHARGE), brute_force(standing, guesses)
    word, proven = planner.best(standing)
    assert proven
    assert costs[word] == pytest.approx(min(costs.values()))
    for guess, cost in costs.items():
        outlook = planner.outlook(standing, guess)
        assert outlook.guesses + CHARGE * outlook.loss_chance == pytest.approx(cost)


def test_a_known_answer_is_played_first(planner):
    assert planner.best(even("catch match patch", "crumb", turns=5)) == ("crumb", True)


def test_two_boards_that_share_two_words_are_both_known(planner):
    standing = even("wound pound", "wound pound", turns=2)
    assert planner.rank(standing, 1) == [("wound", 2, 0)]


def test_a_probe_is_played_only_when_a_gamble_could_lose():
    planner = Planner(["batch", "catch", "match", "climb"], CHARGE)
    trap = board(["batch", "catch", "match"], [8, 1, 1])
    assert planner.best(Standing((trap,), 3)).word == "batch"
    assert planner.best(Standing((trap,), 2)).word == "climb"


def test_a_position_too_large_for_a_proof_is_still_searched_near_a_loss():
    traps = [[first + rest * 4 for first in "bcdfgh"] for rest in "xyz"]
    planner = Planner(["bcdfg", *traps[0], *traps[1], *traps[2]], CHARGE)
    standing = Standing(tuple(map(board, traps)), 5)
    assert not planner.best(standing).proven
    # A useless guess leaves large boards and one spare turn, yet BCDFG then settles them all.
    assert planner.outlook(standing, "qqqqq")[1:] == pytest.approx((5, 0))


def test_the_look_ahead_follows_a_chain_of_known_answers():
    # FGHIJ tells the first board apart, whose answer settles the second, which settles the third.
    chain = "fkkaa gkkab", "llmma llmmb", "nnnnl nnnno"
    position = Position(*even(*chain, turns=9))
    assert Lookahead(position, Value(), 400).price("fghij").waste == pytest.approx(1, abs=0.01)
    broken = Position(*even(*chain[:2], "nnnnp nnnno", turns=9))
    assert Lookahead(broken, Value(), 400).price("fghij").waste == pytest.approx(1.5, abs=0.03)


def test_deals_follow_the_chances_and_repeat_no_answer():
    uneven, shared = board(["aaa", "bbb"], [3, 1]), board(made_up(12, 3, "cdfg"))
    deals = Position((uneven, shared, shared, shared), 9).deal(400)
    assert np.mean(deals[:, 0] == 0) == 0.75
    assert all(len(set(deal)) == 4 for deal in deals.tolist())


def test_figures_are_calibrated_and_never_depend_on_the_method(planner, answers):
    draw, chances, errors = random.Random(0), board(answers), []
    for _ in range(12):
        moves = play(planner, chances, draw.sample(answers, 4), "trace")
        standing, guess = moves[1]
        errors.append(planner.outlook(standing, guess).guesses - len(moves[1:]))
        assert len(moves) <= 9
    assert abs(fmean(errors)) < 0.35
    assert 6.7 < planner.outlook(*moves[0]).guesses < 6.95
    fresh = Planner(answers[:600], CHARGE)
    for standing, guess in moves[1:]:
        ranked = planner.rank(standing, 4)
        assert ranked[0].word == guess
        assert ranked == fresh.rank(standing, 4)
        assert ranked == [planner.outlook(standing, outlook.word) for outlook in ranked]


@pytest.mark.parametrize(("length", "count"), [(3, 3), (7, 32), (12, 2)])
def test_any_list_is_solved_with_listed_words_and_favourites(length, count):
    words = made_up(250, length, "bcdfğщжλ")
    chances = board(words, [1 / rank**2 for rank in range(1, 251)])
    planner = Planner(words[100:130], CHARGE)
    opener = planner.opener(Standing((chances,) * count, count + 5))
    moves = play(planner, chances, random.Random(1).sample(words, count), opener)
    assert len(moves) <= count + 6
    for standing, guess in moves:
        assert guess in words[100:130] + [next(iter(left)) for left in standing.boards]


@pytest.mark.parametrize("size", [2, 60])
def test_play_goes_on_after_a_loss(planner, answers, size):
    boards = board(answers[:size]), board(answers[size : 2 * size])
    [late], [early] = (planner.rank(Standing(boards, turns), 1) for turns in (-1, 30))
    assert (late.word, late.guesses, late.loss_chance) == (early.word, early.guesses, 1)


def test_boards_that_contradict_each_other_still_get_a_guess(planner):
    assert planner.rank(even("crumb", "crumb", turns=4), 2)[0].word == "crumb"


def test_the_long_search_ranks_a_telling_opener_above_a_poor_one(answers):
    planner = Planner(["fuzzy", "trace", "mamma"], CHARGE)
    start = Standing((board(answers[::-8]),) * 2, 7)
    ranked = best_openers(planner, start, rounds=((4, 4), (2, 6)))
    assert len(ranked) == 2
    assert ranked[0].word == "trace"
    assert ranked[0].guesses != planner.outlook(start, "trace").guesses
