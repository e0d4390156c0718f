"""Proofs, the bounds that they rest on, and the estimates that stand in for them."""

import pickle
import random
from dataclasses import replace
from string import ascii_lowercase

import pytest
from helpers import bot_and_match, played, position_in, rows, vocabulary
from test_search import brute_force, random_game

from wordlebot import Game, _workers, advise, load_vocabulary
from wordlebot._rules.clues import partition
from wordlebot._rules.vocabulary import relabelled, reweighed
from wordlebot._solver.one_board import bounds, effort, engine, proof, scan
from wordlebot._solver.one_board.estimate import estimates
from wordlebot._solver.one_board.search import Search
from wordlebot._solver.one_board.table import Table
from wordlebot._solver.strategy import MOVE, PROOF, Interrupted, Limit


def made_up(count, letters="abcdefgh", length=4, weighted=True):
    draw = random.Random(count)
    words = ["".join(draw.choices(letters, k=length)) for _ in range(count)]
    return vocabulary({word: draw.randint(1, 9) if weighted else 1 for word in words})


@pytest.fixture
def long_proof(monkeypatch):
    """Small positions take the road of large ones."""
    monkeypatch.setattr(proof, "_FIRST_LOOK", 0)
    monkeypatch.setattr(proof, "_FAVOURITES", 2)
    monkeypatch.setattr(proof, "_BATCHES", 5)


@pytest.mark.parametrize("weighted", [False, True])
@pytest.mark.parametrize("count", [9, 50, 300])
def test_a_scan_finds_the_weight_behind_a_heavier_word(count, weighted, monkeypatch):
    monkeypatch.setattr(scan, "_PAIR_CELLS", 500)
    position = position_in(Game(made_up(count, weighted=weighted)))
    table = Table(position, position.guesses)
    weight = dict(zip(position.words, table.weights, strict=True))
    expected = [
        sum(weight[word] for group in partition(weight, guess).values() for word in group[1:])
        for guess in position.words[:20]
    ]
    assert scan.hidden_weight(table, table.root.group, table.clues)[:20].tolist() == expected


@pytest.mark.parametrize("turns", [2, 6])
def test_crowding_is_exact_where_each_guess_tries_one_word(turns):
    game = Game(vocabulary([f"{letter}at" for letter in "bcfhmpr"], turns=turns))
    position = position_in(game)
    table = Table(position, position.guesses)
    ideal = 1 + 2 * 6
    waste = bounds.crowding(table, table.root, 0)
    assert (ideal + waste) / 7 == pytest.approx(min(brute_force(game).values()))


@pytest.mark.parametrize("seed", range(0, 120, 4))
def test_no_floor_is_above_the_true_waste(seed):
    game = random_game(seed)  # these have equal weights
    game = replace(game, vocabulary=replace(game.vocabulary, max_turns=3))
    position = position_in(game)
    table, size = Table(position, position.guesses), len(position.words)
    waste = min(brute_force(game).values()) * size - (2 * size - 1)
    floors = [bounds.crowding(table, table.root, guess) for guess in range(size)]
    assert max(*floors, bounds.delays(table, table.root)[1].min()) <= round(waste)


def test_a_trap_of_26_words_is_proven():
    advice = advise(Game(vocabulary([f"{letter}ight" for letter in ascii_lowercase])), exact=True)
    assert (advice.suggestions[0].expected_guesses, advice.proven) == (pytest.approx(13.5), True)


@pytest.mark.parametrize("hard", [False, True])
def test_a_proof_is_the_same_however_it_is_shared(hard, long_proof, monkeypatch):
    monkeypatch.setattr(_workers, "_patience", lambda: 0)
    position = position_in(Game(made_up(40), hard=hard))
    *_, alone = engine.proof(position, 5, PROOF)
    *_, shared = engine.proof(position, 5, replace(PROOF, jobs=3))
    monkeypatch.setattr(effort, "_PROOF_CELLS", len(position.words) ** 2 - 1)
    *_, one_by_one = engine.proof(position, 5, PROOF)
    assert alone == shared
    assert [it.guesses for it in alone] == pytest.approx([it.guesses for it in one_by_one])


def test_a_search_can_be_sent_to_a_new_process():
    position = position_in(played(made_up(200), "abcd bbyb", hard=True))
    search = Search(position, position.guesses)
    best, second, *_ = search.options()
    search.first_plan(best)
    copy, place = pickle.loads(pickle.dumps((search, position)))
    assert (copy.first_plan(second), place.words) == (search.first_plan(second), position.words)


def test_a_last_resort_may_win_a_proof_but_is_never_a_runner_up(long_proof):
    def ranking(*extra):
        words = vocabulary(["bat", "cat", "fat", "hat", "mat"], ["bcf", *extra])
        resort = frozenset(extra[:1])
        words = relabelled(words, offensive=resort, last_resorts=resort)
        return [it.word for it in advise(Game(words), top=3, exact=True).suggestions]

    assert ranking("cfb") == ["bcf", "hat", "mat"]
    assert ranking("zzz", "cfb") == ["bcf", "cfb", "hat"]
    words = vocabulary(["bat", "cat", "fat", "hat", "mat"], ["bcf"])
    words = relabelled(words, offensive=frozenset(["bcf"]), last_resorts=frozenset(["bcf"]))
    assert advise(Game(words), exact=True).guess == "bcf"


def test_ctrl_c_hands_over_the_best_so_far(long_proof):
    def impatient(done, total):
        if done == 4:
            raise KeyboardInterrupt

    bot, match = bot_and_match(Game(made_up(40)), exact=True)
    with pytest.raises(Interrupted) as stop:
        bot.rank(match, 4, impatient)
    assert (len(stop.value.advice.suggestions), stop.value.advice.proven) == (4, False)


@pytest.mark.parametrize("turns", [1, 2])
def test_an_estimate_knows_who_is_lost_in_the_last_turns(turns):
    position = position_in(Game(replace(made_up(300), max_turns=turns)))
    guess = position.words[0]
    [estimated], played_out = estimates(position, [guess]), engine.judge(position, [guess], MOVE)
    assert estimated.loss_chance == pytest.approx(played_out.loss_chance)
    assert estimated.loss_chance > 0.5


def test_words_too_light_to_search_still_count():
    words = made_up(300)
    weights = dict.fromkeys(words.weights, 1) | dict.fromkeys(words.guesses[:9], 1000)
    position = position_in(Game(replace(words, weights=weights, max_turns=3)))
    rough, full = (engine.judge(position, ["abcd"], Limit(work)) for work in (200, 100_000))
    assert rough != full
    assert rough.guesses == pytest.approx(full.guesses, abs=0.03)
    assert 0 < full.loss_chance < rough.loss_chance < position.chances[9:].sum()


def test_a_vast_alphabet_is_estimated_and_expected_to_lose():
    words = made_up(1500, [chr(0x4E00 + n) for n in range(2500)], weighted=False)
    assert not effort.searchable(position_in(Game(words)), MOVE.work)
    [best] = advise(played(words, *rows(words.guesses[1], words.guesses[0]))).suggestions
    assert best.expected_guesses > 20
    assert best.loss_chance > 0.8


def test_a_word_that_the_weights_single_out_is_played_at_once():
    nyt = load_vocabulary(history=False)
    weights = {**nyt.weights, "fjord": 5 * sum(nyt.weights.values())}
    assert engine.best_guess(position_in(Game(reweighed(nyt, weights))), MOVE) == ("fjord", False)
