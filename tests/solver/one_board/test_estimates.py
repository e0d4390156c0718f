"""The estimates that stand in for a search."""

from dataclasses import replace

import pytest
from helpers import bot_and_match, played, position_in, rows
from small_games import random_vocabulary

from wordlebot import Game, advise, load_vocabulary
from wordlebot._solver.one_board import effort, strategy
from wordlebot._solver.one_board.estimates import rate_by_entropy
from wordlebot._solver.strategy import MOVE, Limit


@pytest.mark.parametrize("turns", [1, 2])
def test_an_estimate_knows_who_is_lost_in_the_last_turns(turns):
    position = position_in(Game(replace(random_vocabulary(300), max_turns=turns)))
    guess = position.words[0]
    [estimated] = rate_by_entropy(position, [guess])
    played_out = strategy.rate_in_turn(position, [guess], MOVE)
    assert estimated.loss_chance == pytest.approx(played_out.loss_chance)
    assert estimated.loss_chance > 0.5


def test_words_too_light_to_search_still_count():
    words = random_vocabulary(300)
    weights = dict.fromkeys(words.weights, 1) | dict.fromkeys(words.guesses[:9], 1000)
    position = position_in(Game(replace(words, weights=weights, max_turns=3)))
    rough, full = (
        strategy.rate_in_turn(position, ["abcd"], Limit(work)) for work in (200, 100_000)
    )
    assert rough != full
    assert rough.guesses == pytest.approx(full.guesses, abs=0.03)
    assert 0 < full.loss_chance < rough.loss_chance < position.chances[9:].sum()


def test_a_vast_alphabet_is_estimated_and_expected_to_lose():
    words = random_vocabulary(1500, [chr(0x4E00 + n) for n in range(2500)], weighted=False)
    assert not effort.can_search(position_in(Game(words)), MOVE.work)
    [best] = advise(played(words, *rows(words.guesses[1], words.guesses[0]))).suggestions
    assert best.expected_guesses > 20
    assert best.loss_chance > 0.8


@pytest.mark.parametrize("history", [False, True])
def test_openers_of_the_default_list_are_played_out_and_not_just_estimated(history):
    start = position_in(Game(load_vocabulary(history=history)))
    lightest = effort.least_weight_to_play_out(start, effort.FIGURE_WORK)
    assert start.chances[start.weights >= lightest].sum() > 0.9


def test_a_position_too_large_for_a_table_gets_unproven_advice():
    game = played(load_vocabulary(history=False), "qajaq bbbbb")
    assert not effort.can_search(position_in(game), MOVE.work)
    advice = advise(game, top=3)
    assert not advice.proven
    bot, match = bot_and_match(game)
    assert advice.guess == bot.best(match).word
    assert all(suggestion.groups > 80 for suggestion in advice.suggestions)
