"""The floors on waste, and the scan that they rest on."""

from dataclasses import replace

import pytest
from helpers import position_in, vocabulary
from small_games import brute_force, random_game, random_vocabulary

from wordlebot import Game
from wordlebot._game.clues import partition
from wordlebot._solver.one_board import bounds
from wordlebot._solver.one_board.bounds import ScannedGroups, immediate_wastes
from wordlebot._solver.one_board.hard_mode_filter import Requirements, add_requirements
from wordlebot._solver.one_board.table import Table
from wordlebot._solver.scoring import code_of

TRAP = [f"{letter}at" for letter in "bcfhmprs"]


KEEP_AT = add_requirements(Requirements(), "bat", code_of("BGG"))


@pytest.mark.parametrize("weighted", [False, True])
@pytest.mark.parametrize("count", [9, 50, 300])
def test_a_scan_finds_the_weight_behind_a_heavier_word(count, weighted, monkeypatch):
    monkeypatch.setattr("wordlebot._solver.one_board.table._PAIR_CELLS", 500)
    position = position_in(Game(random_vocabulary(count, weighted=weighted)))
    table = Table(position, position.guesses)
    weight = dict(zip(position.words, table.weights, strict=True))
    expected = [
        sum(weight[word] for group in partition(weight, guess).values() for word in group[1:])
        for guess in position.words[:20]
    ]
    assert table.weight_not_told_apart(table.root.group, table.clues)[:20].tolist() == expected


@pytest.mark.parametrize("turns", [2, 6])
def test_the_trap_floor_is_exact_where_each_guess_tries_one_word(turns):
    game = Game(vocabulary([f"{letter}at" for letter in "bcfhmpr"], turns=turns))
    position = position_in(game)
    table = Table(position, position.guesses)
    ideal = 1 + 2 * 6
    waste = bounds.trap_floor(table, table.root, 0)
    assert (ideal + waste) / 7 == pytest.approx(min(brute_force(game).values()))


@pytest.mark.parametrize("seed", range(0, 120, 4))
def test_no_floor_is_above_the_true_waste(seed):
    game = random_game(seed)  # these have equal weights
    game = replace(game, vocabulary=replace(game.vocabulary, max_turns=3))
    position = position_in(game)
    table, size = Table(position, position.guesses), len(position.words)
    waste = min(brute_force(game).values()) * size - (2 * size - 1)
    floors = [bounds.trap_floor(table, table.root, guess) for guess in range(size)]
    assert max(*floors, bounds.immediate_wastes(table, table.root)[1].min()) <= round(waste)


def test_a_scanned_group_with_fewer_guesses_binds_nobody():
    position = position_in(Game(vocabulary(TRAP, ["bcf", "hmp"]), hard=True))
    table = Table(position, position.guesses)
    free, bound = table.root, table.root._replace(requirements=KEEP_AT)
    scanned = ScannedGroups(table)
    scanned.add(bound, immediate_wastes(table, bound)[1].min())
    assert scanned.floor(bound) > 0
    assert scanned.floor(free) == 0
