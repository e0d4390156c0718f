"""The advice on one board, and the games that it plays."""

import random

import pytest
from helpers import bot_and_match, played, position_in, solved_by_bot, vocabulary

from wordlebot import Game, advise, load_vocabulary
from wordlebot._bench.games import Report, play_every_answer
from wordlebot._messages import ignore
from wordlebot._solver.one_board import strategy
from wordlebot._solver.strategy import MOVE


def bench(bot, match):
    return Report(list(play_every_answer(bot, match, list(match.vocabulary.weights), ignore)), 6)


@pytest.mark.parametrize(
    ("hard", "opener", "total"),
    [(False, "salet", 7920), (True, "salet", 8122), (False, "crane", 7930)],
)
def test_the_published_optima_are_proven(hard, opener, total):
    game = Game(load_vocabulary("classic"), hard=hard)
    bot, match = bot_and_match(game, True, opener)
    report = bench(bot.with_every_word(), match)
    assert report.total == total
    assert report.lost == 0
    assert report.proven


@pytest.mark.parametrize(("hard", "most"), [(False, 7922), (True, 8122)])
def test_the_budget_of_play_is_enough_and_bench_plays_as_play_does(hard, most):
    game = Game(load_vocabulary("classic"), hard=hard)
    report = bench(*bot_and_match(game))
    assert report.total <= most
    assert len(report.results) == 2315
    assert report.lost == 0
    assert not report.proven
    for [answer], guesses, *_ in random.Random(0).sample(report.results, 8):
        assert len(solved_by_bot(game, answer).turns) == guesses


@pytest.mark.parametrize("answer", ["gizmo", "guano", "snafu", "emoji", "qajaq"])
@pytest.mark.parametrize("words", ["nyt", "classic"])
def test_words_outside_the_2021_answers_are_found(words, answer):
    game = solved_by_bot(Game(load_vocabulary(words, history=False)), answer)
    assert game.turns[-1] == (answer, "GGGGG")
    assert len(game.turns) <= 6


def test_a_trap_is_left_before_it_closes():
    traps = [f"{letter}ight" for letter in "flmnrst"]
    game = Game(vocabulary(traps, ["films", "snort"], turns=3))
    assert advise(game).guess in ("films", "snort")


def test_ties_go_to_a_possible_answer_and_then_to_the_familiar():
    assert advise(Game(vocabulary(["cat", "bat"], ["cab"]))).guess == "cat"
    traps = vocabulary(["bat", "cat", "fat", "hat"], ["cfb", "bcf"])
    assert advise(Game(traps)).guess == "cfb"


def test_a_suggestion_describes_its_guess():
    advice = advise(Game(vocabulary({"cat": 2, "bat": 1, "hat": 1})), top=2)
    assert vars(advice.suggestions[0]) == {
        "word": "cat",
        "expected_guesses": 1.75,
        "win_chance": 0.5,
        "groups": 2,
        "largest_group": 2,
        "loss_chance": 0,
    }
    assert advice.proven


def test_one_word_left_is_the_advice():
    advice = advise(played(vocabulary(["cat", "dog"]), "cat bbb"), top=5)
    assert [(s.word, s.expected_guesses) for s in advice.suggestions] == [("dog", 1)]


def test_a_wasted_guess_costs_one():
    bot, match = bot_and_match(Game(vocabulary(["cat", "bat"])))
    useless, best = bot.compare(match, ["zzz", "cat"])
    assert useless.expected_guesses == 2.5
    assert best.expected_guesses == 1.5


def test_a_word_that_the_weights_single_out_is_played_at_once():
    nyt = load_vocabulary(history=False)
    weights = {**nyt.weights, "fjord": 5 * sum(nyt.weights.values())}
    assert strategy.find_best_guess(position_in(Game(nyt.with_weights(weights))), MOVE) == (
        "fjord",
        False,
    )
