import random
from collections import defaultdict
from functools import cache
from math import inf

import pytest
from helpers import bot_and_match, played, position_in, solved_by_bot, vocabulary

from wordlebot import Game, Turn, advise, load_vocabulary
from wordlebot._analysis.bench import Report, every_answer
from wordlebot._reporting import silently
from wordlebot._rules.clues import clue_for
from wordlebot._rules.facts import hard_mode_faults
from wordlebot._rules.vocabulary import labels, relabelled
from wordlebot._solver.one_board import bounds, effort, engine, position, proof, scan
from wordlebot._solver.strategy import MOVE, PROOF


def brute_force(game):
    """The cost of each first guess, by trying everything."""
    weights, charge = game.vocabulary.weights, 200
    known = labels(game.vocabulary).familiar
    clue_of = cache(clue_for)

    @cache
    def obeying(guess, clue):
        return {g for g in everything if not any(hard_mode_faults(g, [Turn(guess, clue)], str))}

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


def bench(bot, match):
    return Report(list(every_answer(bot, match, list(match.vocabulary.weights), silently)), 6)


def cost_of(outlook, game):
    return bot_and_match(game)[0].objective.cost(outlook.guesses, outlook.loss_chance)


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
        listed = relabelled(listed, familiar=known, keeps_to_familiar=True)
    return Game(listed, hard=seed % 4 > 1)


@pytest.mark.parametrize("seed", range(160))
def test_the_search_equals_brute_force(seed, monkeypatch):
    if seed % 8 > 3:  # use every short cut that only large positions get
        monkeypatch.setattr(position, "_WORTH_NARROWING", 0)
        monkeypatch.setattr(position, "_WORTH_ARRAYS", 0)
        monkeypatch.setattr(bounds, "WORTH_RECALLING", 0)
        monkeypatch.setattr(scan, "tallies", lambda size, clues: size > 4)
        monkeypatch.setattr(bounds, "_MOST_PRECEDENTS", 4)
        monkeypatch.setattr(proof, "_FAVOURITES", 1)
        monkeypatch.setattr(proof, "_FIRST_LOOK", 0)
    game = random_game(seed)
    costs = brute_force(game)
    *_, outlooks = engine.proof(position_in(game), 3, PROOF)
    assert cost_of(outlooks[0], game) == pytest.approx(min(costs.values()))
    assert [cost_of(o, game) for o in outlooks] == pytest.approx([costs[o.word] for o in outlooks])
    assert [costs[o.word] for o in outlooks] == pytest.approx(
        sorted(costs.values())[: len(outlooks)]
    )
    bot, match = bot_and_match(game, exact=True)
    assert bot.best(match) == (outlooks[0].word, True)
    played_out = engine.judge(position_in(game), [outlooks[-1].word], PROOF)
    assert cost_of(played_out, game) == pytest.approx(cost_of(outlooks[-1], game))


@pytest.mark.parametrize(
    ("hard", "opener", "total"),
    [(False, "salet", 7920), (True, "salet", 8122), (False, "crane", 7930)],
)
def test_the_published_optima_are_proven(hard, opener, total):
    game = Game(load_vocabulary("classic"), hard=hard)
    report = bench(*bot_and_match(game, True, opener))
    assert (report.total, report.lost, report.proven) == (total, 0, True)


@pytest.mark.parametrize(("hard", "most"), [(False, 7920), (True, 8122)])
def test_the_budget_of_play_is_enough_and_bench_plays_as_play_does(hard, most):
    game = Game(load_vocabulary("classic"), hard=hard)
    report = bench(*bot_and_match(game))
    assert report.total <= most
    assert (len(report.results), report.lost, report.proven) == (2315, 0, False)
    for [answer], guesses, *_ in random.Random(0).sample(report.results, 8):
        assert len(solved_by_bot(game, answer).turns) == guesses


@pytest.mark.parametrize("answer", ["gizmo", "guano", "snafu", "emoji", "qajaq"])
@pytest.mark.parametrize("words", ["nyt", "classic"])
def test_words_outside_the_2021_answers_are_found(words, answer):
    game = solved_by_bot(Game(load_vocabulary(words, history=False)), answer)
    assert game.turns[-1] == (answer, "GGGGG")
    assert len(game.turns) <= 6


@pytest.mark.parametrize("seed", [313, 389, 507])
def test_runners_up_are_exact_even_when_a_narrow_pass_proves_the_best(seed):
    game = random_game(seed)
    costs = brute_force(game)
    *_, outlooks = engine.proof(position_in(game), 5, PROOF)
    assert [cost_of(o, game) for o in outlooks] == pytest.approx([costs[o.word] for o in outlooks])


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
    assert (useless.expected_guesses, best.expected_guesses) == (2.5, 1.5)


@pytest.mark.parametrize("history", [False, True])
def test_openers_of_the_default_list_are_played_out_and_not_just_estimated(history):
    start = position_in(Game(load_vocabulary(history=history)))
    lightest = effort.lightest_to_play_out(start, effort.FIGURE_WORK)
    assert start.chances[start.weights >= lightest].sum() > 0.9


def test_a_position_too_large_for_a_table_gets_unproven_advice():
    game = played(load_vocabulary(history=False), "qajaq bbbbb")
    assert not effort.searchable(position_in(game), MOVE.work)
    advice = advise(game, top=3)
    assert not advice.proven
    bot, match = bot_and_match(game)
    assert advice.guess == bot.best(match).word
    assert all(suggestion.groups > 80 for suggestion in advice.suggestions)
