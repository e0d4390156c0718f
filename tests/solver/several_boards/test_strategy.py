"""The search for several boards, against brute force and against the matches that it plays."""

import random
from collections import defaultdict
from functools import cache
from itertools import compress, product
from math import prod
from statistics import fmean

import numpy as np
import pytest
from helpers import played, rows

import wordlebot
from wordlebot._game.clues import clue_for
from wordlebot._game.match import Match
from wordlebot._game.variants import choose_variant
from wordlebot._messages import ignore
from wordlebot._solver.scoring import encode, score_all
from wordlebot._solver.several_boards.formula import Shortlister, WasteFormula
from wordlebot._solver.several_boards.lookahead import Lookahead
from wordlebot._solver.several_boards.position import OpenBoards
from wordlebot._solver.several_boards.strategy import (
    OPENING_SIZE,
    BoardsSearch,
    Planner,
    SeveralBoardsStrategy,
)
from wordlebot._solver.strategy import MOVE, Objective, Task
from wordlists.scripts.board_opener_search import find_best_openers

CHARGE = 200


def random_words(count, length, letters, seed=0):
    draw = random.Random(seed)
    words = dict.fromkeys("".join(draw.choices(letters, k=length)) for _ in range(count * 3))
    return list(words)[:count]


def board(words, weights=None):
    pairs = sorted(zip(words, weights or [1] * len(words), strict=True), key=lambda pair: -pair[1])
    total = sum(weight for _, weight in pairs)
    return {word: weight / total for word, weight in pairs}


def even_boards(*boards, turns):
    return OpenBoards(tuple(board(words.split()) for words in boards), turns)


def narrow_board(chances, guess, answer):
    clues = score_all(encode([guess]), encode([answer, *chances]))
    words = list(compress(chances, clues[1:] == clues[0]))
    return board(words, [chances[word] for word in words])


def play(planner, chances, answers, opener):
    """Every position of a match, with the guess played in it."""
    boards, guess, moves = dict.fromkeys(answers, chances), opener, []
    while boards:
        position = OpenBoards(tuple(boards.values()), len(answers) + 5 - len(moves))
        guess = planner.search(position).choice.word if moves else opener
        moves.append((position, guess))
        boards = {a: narrow_board(left, guess, a) for a, left in boards.items() if a != guess}
    return moves


def rank(planner, position, top):
    search = planner.search(position)
    return [search.outlook(word) for word in search.rank(top)]


def brute_force(position, guesses):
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
        (
            deal,
            prod(chances[word] for chances, word in zip(position.given_boards, deal, strict=True)),
        )
        for deal in product(*position.given_boards)
        if len(set(deal)) == len(deal)
    ]
    total = sum(weight for _, weight in deals)
    return {guess: cost(deals, position.turns_left, guess) / total for guess in guesses}


@pytest.fixture(scope="module")
def answers():
    return list(wordlebot.load_vocabulary("classic").weights)


@pytest.fixture(scope="module")
def planner(answers):
    return Planner(answers[:600], CHARGE)


@pytest.mark.parametrize("seed", range(30))
def test_small_matches_agree_with_brute_force(seed):
    draw = random.Random(seed)
    guesses = random_words(9, 3, "bcdfghjklm", seed) + [letter + "xz" for letter in "bcdfg"]
    sizes = draw.choice([(2, 2), (3, 4), (5, 2), (2, 2, 3), (1, 3, 3), (6,)])
    stock = guesses[::-1] if seed % 2 else draw.sample(guesses, len(guesses))
    groups = [[stock.pop(0) for _ in range(size)] for size in sizes]
    boards = [board(words, [draw.choice([1, 1, 3]) for _ in words]) for words in groups]
    if seed % 5 == 0:
        boards = [max(boards, key=len)] * 2
    position = OpenBoards(tuple(boards), len(boards) + draw.choice([-3, 0, 1, 2, 5]))
    planner, costs = Planner(guesses, CHARGE), brute_force(position, guesses)
    word, proven = planner.search(position).choice
    assert proven
    assert costs[word] == pytest.approx(min(costs.values()))
    for guess, cost in costs.items():
        outlook = planner.search(position).outlook(guess)
        assert outlook.guesses + CHARGE * outlook.loss_chance == pytest.approx(cost)


def test_a_known_answer_is_played_first(planner):
    assert planner.search(even_boards("catch match patch", "crumb", turns=5)).choice == (
        "crumb",
        True,
    )


def test_two_boards_that_share_two_words_are_both_known(planner):
    position = even_boards("wound pound", "wound pound", turns=2)
    assert rank(planner, position, 1) == [("wound", 2, 0)]


def test_a_probe_is_played_only_when_a_gamble_could_lose():
    planner = Planner(["batch", "catch", "match", "climb"], CHARGE)
    trap = board(["batch", "catch", "match"], [8, 1, 1])
    assert planner.search(OpenBoards((trap,), 3)).choice.word == "batch"
    assert planner.search(OpenBoards((trap,), 2)).choice.word == "climb"


def test_a_position_too_large_for_a_proof_is_still_searched_near_a_loss():
    traps = [[first + rest * 4 for first in "bcdfgh"] for rest in "xyz"]
    planner = Planner(["bcdfg", *traps[0], *traps[1], *traps[2]], CHARGE)
    position = OpenBoards(tuple(map(board, traps)), 5)
    assert not planner.search(position).choice.proven
    # A useless guess leaves large boards and one spare turn, yet BCDFG then settles them all.
    assert planner.search(position).outlook("qqqqq")[1:] == pytest.approx((5, 0))


def test_the_look_ahead_follows_a_chain_of_known_answers():
    # FGHIJ tells the first board apart, whose answer settles the second, which settles the third.
    chain = "fkkaa gkkab", "llmma llmmb", "nnnnl nnnno"
    position = even_boards(*chain, turns=9)
    assert Lookahead(position, WasteFormula(), 400).price("fghij").waste == pytest.approx(
        1, abs=0.01
    )
    broken = even_boards(*chain[:2], "nnnnp nnnno", turns=9)
    assert Lookahead(broken, WasteFormula(), 400).price("fghij").waste == pytest.approx(
        1.5, abs=0.03
    )


def test_deals_follow_the_chances_and_repeat_no_answer():
    uneven, shared = board(["aaa", "bbb"], [3, 1]), board(random_words(12, 3, "cdfg"))
    deals = OpenBoards((uneven, shared, shared, shared), 9).deal(400)
    assert np.mean(deals[:, 0] == 0) == 0.75
    assert all(len(set(deal)) == 4 for deal in deals.tolist())


def test_figures_are_calibrated_and_never_depend_on_the_method(planner, answers):
    draw, chances, errors = random.Random(0), board(answers), []
    for _ in range(12):
        moves = play(planner, chances, draw.sample(answers, 4), "trace")
        position, guess = moves[1]
        errors.append(planner.search(position).outlook(guess).guesses - len(moves[1:]))
        assert len(moves) <= 9
    assert abs(fmean(errors)) < 0.35
    start, opener = moves[0]
    assert 6.7 < planner.search(start).outlook(opener).guesses < 6.95
    fresh = Planner(answers[:600], CHARGE)
    for position, guess in moves[1:]:
        ranked = rank(planner, position, 4)
        assert ranked[0].word == guess
        assert ranked == rank(fresh, position, 4)
        assert ranked == [planner.search(position).outlook(outlook.word) for outlook in ranked]


@pytest.mark.parametrize(("length", "count"), [(3, 3), (7, 32), (12, 2)])
def test_any_list_is_solved_with_listed_words_and_favourites(length, count):
    words = random_words(250, length, "bcdfğщжλ")
    chances = board(words, [1 / rank**2 for rank in range(1, 251)])
    planner = Planner(words[100:130], CHARGE)
    opener = planner.search(OpenBoards((chances,) * count, count + 5), OPENING_SIZE).choice.word
    moves = play(planner, chances, random.Random(1).sample(words, count), opener)
    assert len(moves) <= count + 6
    for position, guess in moves:
        assert guess in words[100:130] + [next(iter(left)) for left in position.given_boards]


@pytest.mark.parametrize("size", [2, 60])
def test_play_goes_on_after_a_loss(planner, answers, size):
    boards = board(answers[:size]), board(answers[size : 2 * size])
    [late], [early] = (rank(planner, OpenBoards(boards, turns), 1) for turns in (-1, 30))
    assert late.word == early.word
    assert late.guesses == early.guesses
    assert late.loss_chance == 1


def test_boards_that_contradict_each_other_still_get_a_guess(planner):
    assert rank(planner, even_boards("crumb", "crumb", turns=4), 2)[0].word == "crumb"


def test_the_long_search_ranks_a_telling_opener_above_a_poor_one(answers):
    planner = Planner(["fuzzy", "trace", "mamma"], CHARGE)
    start = OpenBoards((board(answers[::-8]),) * 2, 7)
    ranked = find_best_openers(planner, start, rounds=((4, 4), (2, 6)))
    assert len(ranked) == 2
    assert ranked[0].word == "trace"
    assert ranked[0].guesses != planner.search(start).outlook("trace").guesses


def count_calls(monkeypatch, owner, name):
    calls, method = [], getattr(owner, name)
    monkeypatch.setattr(owner, name, lambda *given: calls.append(given) or method(*given))
    return calls


@pytest.fixture
def task():
    """Two boards that are too large for a proof, and have no obvious word."""
    classic = wordlebot.load_vocabulary("classic")
    boards = tuple(played(classic, *rows(answer, "trace")) for answer in ("mound", "silly"))
    return Task(
        Match(choose_variant("classic", len(boards)), boards, ("trace",)), Objective(), MOVE, ignore
    )


def test_a_ranking_searches_its_position_once(task, monkeypatch):
    searches = count_calls(monkeypatch, BoardsSearch, "__init__")
    shortlists = count_calls(monkeypatch, Shortlister, "shortlist")
    prices = count_calls(monkeypatch, Lookahead, "price")
    advice = SeveralBoardsStrategy().rank(task, 5, openers=())
    assert len(advice.suggestions) == 5
    assert len(searches) == 1
    assert len(shortlists) == 1
    assert len(prices) == 16 + 5  # the shortlist roughly, and the finalists in full


def test_a_comparison_has_one_search_and_the_figures_of_a_ranking(task, monkeypatch):
    ranking = SeveralBoardsStrategy().rank(task, 5, openers=()).suggestions
    searches = count_calls(monkeypatch, BoardsSearch, "__init__")
    compared = SeveralBoardsStrategy().compare(task, [suggestion.word for suggestion in ranking])
    assert compared == list(ranking)
    assert len(searches) == 1
