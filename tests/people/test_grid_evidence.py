import random
from collections import defaultdict
from math import log2

import numpy as np
import pytest
from helpers import fitting, solved_by_bot

from wordlebot import Game, Vocabulary, load_vocabulary
from wordlebot._game.clues import Turn, clue_for
from wordlebot._people import grid_chances
from wordlebot._people.grid_chances import Players, rough_opening_chances, row_chances
from wordlebot._people.grid_evidence import weigh_answers
from wordlebot._people.model import sample
from wordlebot._people.shares import Grid

CLASSIC = load_vocabulary("classic")
WORDS = list(CLASSIC.weights)[:600]
EVEN = dict.fromkeys(WORDS, 1.0)
TINY = ["light", "night", "might", "tight", "thing", "think", "month", "moist"]


def grid_of(answer, draw, openers=WORDS, words=WORDS):
    """A player who always guesses a word that fits."""
    turns, guess = [], draw.choice([word for word in openers if word != answer])
    while len(turns) < 6:
        turns.append(Turn(guess, clue_for(guess, answer)))
        if guess == answer:
            break
        guess = draw.choice(fitting([*words, answer], turns))
    return Grid(1, tuple(turn.clue for turn in turns))


def grids_of(answer, count, **habits):
    draw = random.Random(answer)
    return [grid_of(answer, draw, **habits) for _ in range(count)]


def bits(count, **habits):
    answers = WORDS[::60]
    chances = [
        weigh_answers(EVEN, WORDS, grids_of(word, count, **habits))[word] for word in answers
    ]
    return -sum(map(log2, chances)) / len(answers)


def test_more_grids_tell_more():
    none, one, four = log2(len(WORDS)), bits(1), bits(4)
    assert one < none - 1
    assert four < one - 2


def test_players_who_open_with_rare_words_still_help():
    assert bits(4, openers=CLASSIC.guesses[-3000:]) < log2(len(WORDS)) - 2


@pytest.mark.parametrize("grids", [[], [Grid(1, ("GGGGG",))], [Grid(1, ("GGGGY", "GGGGG"))]])
def test_no_grid_a_hole_in_one_or_an_impossible_row_changes_nothing(grids):
    chances = weigh_answers({"night": 3, "moist": 1}, TINY, grids)
    assert chances == pytest.approx({"night": 0.75, "moist": 0.25})


def test_a_row_that_no_word_could_get_counts_heavily_but_rules_nothing_out():
    chances = weigh_answers({"night": 1, "moist": 1}, TINY, [Grid(1, ("BGGGG", "GGGGG"))])
    assert 0.005 < chances["moist"] < 0.1


def test_the_old_weights_still_count():
    grids = [Grid(1, ("BGGGG", "GGGGG"))]
    even = weigh_answers({"light": 1, "might": 1}, TINY, grids)
    uneven = weigh_answers({"light": 1, "might": 10}, TINY, grids)
    ratios = [chances["might"] / chances["light"] for chances in (even, uneven)]
    assert ratios[1] == pytest.approx(10 * ratios[0], rel=0.02)


def test_a_list_of_one_word():
    assert weigh_answers({"ёжики": 2}, ["ёжики"], grids_of("night", 3)) == pytest.approx(
        {"ёжики": 1}
    )


def test_the_same_grids_give_the_same_chances_in_any_order():
    grids = grids_of("night", 4)
    chances = weigh_answers(EVEN, WORDS, grids)
    assert chances == weigh_answers(EVEN, WORDS, grids)
    assert chances == pytest.approx(weigh_answers(EVEN, WORDS, grids[::-1]))
    assert list(chances) == WORDS
    assert sum(chances.values()) == pytest.approx(1)


def test_a_few_false_grids_among_a_hundred_are_outvoted():
    chances = weigh_answers(EVEN, WORDS, [*grids_of("house", 8), *grids_of("night", 92)])
    assert chances["night"] > 0.9


def test_a_crowd_that_all_says_the_same_is_not_believed_without_limit():
    grids = [Grid(1, ("BGGGG",) * 6)] * 1000
    assert weigh_answers({"light": 1, "night": 1e-3}, TINY, grids)["night"] > 0.9
    assert weigh_answers({"light": 1, "night": 1e-30}, TINY, grids)["night"] < 0.1


def test_a_thousand_grids_neither_overflow_nor_rule_a_word_out():
    chances = weigh_answers(EVEN, WORDS, grids_of("night", 20) * 50)
    assert max(chances, key=chances.get) == "night"
    assert min(chances.values()) > 0.009 / len(WORDS)


@pytest.mark.parametrize("hard", [False, True])
def test_the_search_finds_an_answer_that_the_grids_spoke_against(hard):
    chances = weigh_answers(EVEN, WORDS, grids_of("house", 4))
    assert chances["night"] < 0.1 / len(WORDS)
    game = Game(Vocabulary("test", chances, tuple(WORDS)), hard=hard)
    assert len(solved_by_bot(game, "night", opener="house").turns) <= 6


def test_grids_find_an_answer_that_few_people_know():
    nyt = load_vocabulary("nyt", history=False)
    answer = nyt.guesses[7000]
    grids = grids_of(answer, 60, openers=nyt.guesses[:2000], words=nyt.guesses[:1000])
    chances = weigh_answers(nyt.weights, nyt.guesses, grids)
    assert max(chances, key=chances.get) == answer


def test_people_open_with_common_letters_and_avoid_plurals():
    players = Players.from_words([*WORDS, "rates", "stare", "fuzzy"])
    rates, stare, fuzzy = players.first[-3:]
    assert stare > 3 * rates > 30 * fuzzy > 0


def test_row_chances_agree_with_the_plain_scorer():
    players, rows = Players.from_words(TINY), ["BGGGG", "BBBBB", "YBBYY"]
    habit = dict(zip(TINY, players.first, strict=True))
    expected = np.array(
        [[sum(habit[g] for g in TINY if clue_for(g, word) == row) for word in TINY] for row in rows]
    )
    assert row_chances(rows, players.first, players.clues) == pytest.approx(expected)
    assert rough_opening_chances(rows, TINY, players) == pytest.approx(expected, abs=0.01)


def every_game(grid, players, strays):
    """The careful player's model, with every sequence of guesses tried."""
    appeal, found = dict(zip(players.words, players.later, strict=True)), defaultdict(float)

    def play(left, rows, chance):
        if not rows:
            for word in left:
                found[word] += chance
            return
        for guess in players.words if left else ():
            careful = (guess in left) * appeal[guess] / sum(appeal[word] for word in left)
            mixed = (1 - strays) * careful + strays * appeal[guess]
            after = fitting(left, [Turn(guess, rows[0])])
            play(after, rows[1:], chance * (careful if rows[0] == "GGGGG" else mixed))

    for opener, chance in zip(players.words, players.first, strict=True):
        play(fitting(players.words, [Turn(opener, grid.rows[0])]), grid.rows[1:], chance)
    return [found[word] for word in players.words]


@pytest.mark.parametrize(
    "grid",
    [
        Grid(1, ("BGGGG", "GGGGG")),
        Grid(1, ("BGGGG", "BGGGG", "GGGGG")),
        Grid(1, ("BGGGG", "BGGGG", "GGGGG"), hard=True),
        Grid(1, ("BGGGG", "BBYBG", "GGGGG")),
        Grid(1, ("BGGGG", "BGGGG", "BGGGG")),
    ],
)
def test_the_sampled_replay_agrees_with_trying_every_game(grid):
    players = Players.from_words(TINY)
    expected = every_game(
        grid, players, grid_chances._HARD_STRAYS if grid.hard else grid_chances._STRAYS
    )
    assert sum(expected) > 0
    assert grid_chances.chances_for_careful_player(grid, players) == pytest.approx(
        expected, rel=0.15
    )


def test_a_sample_keeps_the_likely_and_stands_in_for_the_rest():
    drawn, chances = sample(np.array([0.5, *[0.0005] * 1000]), 100)
    assert drawn[0] == 0
    assert chances[0] == 0.5
    assert len(drawn) == 51
    assert chances.sum() == pytest.approx(1)
