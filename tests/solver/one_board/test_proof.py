"""Searches with no limit, against brute force."""

import pickle
from dataclasses import replace
from string import ascii_lowercase

import pytest
from helpers import bot_and_match, played, position_in, vocabulary
from small_games import brute_force, random_game, random_vocabulary

from wordlebot import Game, _workers, advise
from wordlebot._solver.one_board import bounds, effort, position, proof, strategy, table
from wordlebot._solver.one_board.search import Search
from wordlebot._solver.strategy import PROOF, Interrupted


@pytest.fixture
def long_proof(monkeypatch):
    """Small positions take the road of large ones."""
    monkeypatch.setattr(proof, "_FIRST_LOOK_WORK", 0)
    monkeypatch.setattr(proof, "_PRICED_FIRST", 2)
    monkeypatch.setattr(proof, "_BATCHES", 5)


def cost_of(outlook, game):
    return bot_and_match(game)[0].objective.cost(outlook.guesses, outlook.loss_chance)


@pytest.mark.parametrize("seed", range(160))
def test_the_search_equals_brute_force(seed, monkeypatch):
    if seed % 8 > 3:  # use every short cut that only large positions get
        monkeypatch.setattr(position, "_WORTH_NARROWING", 0)
        monkeypatch.setattr(position, "_WORTH_ARRAYS", 0)
        monkeypatch.setattr(bounds, "LEAST_WORDS_FOR_OVERLAPS", 0)
        monkeypatch.setattr(table, "_should_tally", lambda size, clues: size > 4)
        monkeypatch.setattr(bounds, "_MOST_GROUPS_KEPT", 4)
        monkeypatch.setattr(proof, "_PRICED_FIRST", 1)
        monkeypatch.setattr(proof, "_FIRST_LOOK_WORK", 0)
    game = random_game(seed)
    costs = brute_force(game)
    *_, outlooks = strategy.prove_best_guesses(position_in(game), 3, PROOF)
    assert cost_of(outlooks[0], game) == pytest.approx(min(costs.values()))
    assert [cost_of(o, game) for o in outlooks] == pytest.approx([costs[o.word] for o in outlooks])
    assert [costs[o.word] for o in outlooks] == pytest.approx(
        sorted(costs.values())[: len(outlooks)]
    )
    bot, match = bot_and_match(game, exact=True)
    assert bot.best(match) == (outlooks[0].word, True)
    played_out = strategy.rate_in_turn(position_in(game), [outlooks[-1].word], PROOF)
    assert cost_of(played_out, game) == pytest.approx(cost_of(outlooks[-1], game))


@pytest.mark.parametrize("seed", [313, 389, 507])
def test_runners_up_are_exact_even_when_a_narrow_pass_proves_the_best(seed):
    game = random_game(seed)
    costs = brute_force(game)
    *_, outlooks = strategy.prove_best_guesses(position_in(game), 5, PROOF)
    assert [cost_of(o, game) for o in outlooks] == pytest.approx([costs[o.word] for o in outlooks])


def test_a_trap_of_26_words_is_proven():
    advice = advise(Game(vocabulary([f"{letter}ight" for letter in ascii_lowercase])), exact=True)
    assert advice.suggestions[0].expected_guesses == pytest.approx(13.5)
    assert advice.proven


@pytest.mark.parametrize("hard", [False, True])
def test_a_proof_is_the_same_however_it_is_shared(hard, long_proof, monkeypatch):
    monkeypatch.setattr(_workers, "_seconds_before_pool", lambda: 0)
    position = position_in(Game(random_vocabulary(40), hard=hard))
    *_, alone = strategy.prove_best_guesses(position, 5, PROOF)
    *_, shared = strategy.prove_best_guesses(position, 5, replace(PROOF, jobs=3))
    monkeypatch.setattr(effort, "_PROOF_CELLS", len(position.words) ** 2 - 1)
    *_, one_by_one = strategy.prove_best_guesses(position, 5, PROOF)
    assert alone == shared
    assert [it.guesses for it in alone] == pytest.approx([it.guesses for it in one_by_one])


def test_a_search_can_be_sent_to_a_new_process():
    position = position_in(played(random_vocabulary(200), "abcd bbyb", hard=True))
    search = Search(position, position.guesses)
    best, second, *_ = search.options()
    search.plan(best)
    copy, place = pickle.loads(pickle.dumps((search, position)))
    assert copy.plan(second) == search.plan(second)
    assert place.words == position.words


def test_a_last_resort_is_never_advised_but_may_win_a_benchmark(long_proof):
    def ranking(*extra):
        words = vocabulary(["bat", "cat", "fat", "hat", "mat"], ["bcf", *extra])
        resort = frozenset(extra[:1])
        words = replace(words, offensive=resort, last_resorts=resort)
        return [it.word for it in advise(Game(words), top=3, exact=True).suggestions]

    assert ranking("cfb") == ["bcf", "hat", "mat"]
    assert ranking("zzz", "cfb") == ["bcf", "cfb", "hat"]
    words = vocabulary(["bat", "cat", "fat", "hat", "mat"], ["bcf"])
    words = replace(words, offensive=frozenset(["bcf"]), last_resorts=frozenset(["bcf"]))
    assert advise(Game(words), exact=True).guess == "bat"
    bot, match = bot_and_match(Game(words), exact=True)
    assert bot.with_every_word().best(match).word == "bcf"


def test_ctrl_c_hands_over_the_best_so_far(long_proof):
    def impatient(done, total):
        if done == 4:
            raise KeyboardInterrupt

    bot, match = bot_and_match(Game(random_vocabulary(40)), exact=True)
    with pytest.raises(Interrupted) as stop:
        bot.rank(match, 4, impatient)
    assert len(stop.value.advice.suggestions) == 4
    assert not stop.value.advice.proven
