import random
from dataclasses import replace
from itertools import count, product

import pytest
from helpers import UNSPELLED, fitting, played, vocabulary

from wordlebot import Game, WordlebotError
from wordlebot._game.clues import Turn
from wordlebot._game.hosts import absurdle_clue
from wordlebot._solver import absurdle
from wordlebot._solver.absurdle import AbsurdleSearch
from wordlebot._vocabularies import bundled

CLASSIC = bundled.vocabulary("classic")
TRAP = ["batch", "catch", "hatch", "latch", "match", "patch", "watch"]


def play_against_host(game, *line):
    """The game once the host has answered each word. An illegal word raises."""
    for word in line:
        game = game.play(word, absurdle_clue(word, game.candidates))
    return game


def brute_force(game, guesses):
    """The length of the shortest win with these guesses, from the plain rules alone."""

    def wins(held, turns, length):
        if length == 1 or len(held) == 1:
            return len(held) == 1
        legal = filter(replace(game, turns=turns).allows, guesses)
        rows = (Turn(word, absurdle_clue(word, held)) for word in legal)
        return any(wins(fitting(held, [row]), (*turns, row), length - 1) for row in rows)

    return next(length for length in count(1) if wins(game.candidates, game.turns, length))


def small_game(seed, hard):
    """Near rhymes, which take several turns to tell apart. Odd seeds start after one row."""
    rng = random.Random(seed)
    ending = "z" * rng.choice([1, 2, 10])
    words = rng.sample(["".join(start) + ending for start in product("abcdefg", repeat=2)], 18)
    game = Game(vocabulary(words[:14], words[14:]), hard=hard)
    return play_against_host(game, *words[: seed % 2]), words


def test_the_host_replays_a_real_game():
    game = Game(CLASSIC)
    for word, left in [("oiler", 186), (UNSPELLED, 15), ("coked", 3), ("beech", 1)]:
        game = play_against_host(game, word)
        assert game.turns[-1].clue == "BBBBB"
        assert len(game.candidates) == left
    assert play_against_host(game, "jazzy").solved

    game = play_against_host(Game(CLASSIC), "pleat")
    assert game.turns[-1].clue == "BBYBB"
    assert len(game.candidates) == 263


@pytest.mark.parametrize(
    ("held", "clue"),
    [
        (["xyz", "abx", "aby"], "GGB"),  # the largest group
        (["axx", "bca"], "YYY"),  # then the fewest greens
        (["xxb", "xax", "xca"], "BYB"),
        (["xax", "cxb"], "YBB"),  # then the fewest yellows
        (["axx", "xbx", "xxc"], "BBG"),  # then the least from the left
        (["acx", "xba"], "YGB"),
        (["abc", "abx"], "GGB"),  # so it never concedes while it has a choice
    ],
)
def test_the_host_and_the_search_break_ties_alike(held, clue):
    assert absurdle_clue("abc", held) == absurdle_clue("abc", reversed(held)) == clue
    *_, last = AbsurdleSearch(Game(vocabulary(held)), held).find_win_from("abc")
    assert last in fitting(held, [("abc", clue)])


@pytest.mark.parametrize("hard", [False, True])
def test_following_the_advice_wins_classic_in_four(hard):
    game = Game(CLASSIC, hard=hard)
    for to_go in (4, 3, 2, 1):
        [line], proven = AbsurdleSearch(game, CLASSIC.guesses).find_shortest_wins()
        assert len(line) == to_go
        assert proven
        game = play_against_host(game, line[0])
    assert game.solved


@pytest.mark.parametrize(("seed", "hard"), list(product(range(12), [False, True])))
def test_small_games_match_brute_force(seed, hard):
    game, words = small_game(seed, hard)
    search = AbsurdleSearch(game, words)
    lines, proven = search.find_shortest_wins(3)
    assert len(lines[0]) == brute_force(game, words)
    assert proven
    assert len({line[0] for line in lines}) == len(lines)
    assert lines == sorted(lines, key=len)
    for line in lines:
        assert play_against_host(game, *line).solved
        assert len(search.find_win_from(line[0])) == len(line)


def test_a_starved_search_still_wins_and_claims_no_false_proof(monkeypatch):
    monkeypatch.setattr(absurdle, "_BEAM_WORK", 0)
    missed = 0
    for seed in range(0, 60, 2):
        game, words = small_game(seed, hard=False)
        [line], proven = AbsurdleSearch(game, words).find_shortest_wins()
        assert play_against_host(game, *line).solved
        if len(line) > brute_force(game, words):
            missed += 1
            assert not proven
    assert missed


def test_guesses_that_were_never_scored_spoil_the_proof(monkeypatch):
    held = ["batch", "latch", "match", "patch"]
    game, guesses = Game(vocabulary(held)), [*held, "blimp"]
    assert AbsurdleSearch(game, guesses).find_shortest_wins() == ([("blimp", "patch")], True)
    monkeypatch.setattr(absurdle, "_RANKING_WORK", 8)
    [line], proven = AbsurdleSearch(game, guesses).find_shortest_wins()
    assert play_against_host(game, *line).solved
    assert len(line) > 2
    assert not proven


def test_earlier_rows_bind_in_hard_mode():
    words = vocabulary(TRAP, ["climb", "whelp"])
    easy, hard = (played(words, "watch BGGGG", hard=hard) for hard in (False, True))
    assert len(AbsurdleSearch(easy, words.guesses).find_shortest_wins()[0][0]) == 3
    assert len(AbsurdleSearch(hard, words.guesses).find_shortest_wins()[0][0]) == 6
    with pytest.raises(WordlebotError, match="hard mode"):
        AbsurdleSearch(hard, words.guesses).find_win_from("climb")


def test_hard_mode_counts_yellow_copies():
    game = played(vocabulary(["xxaab", "xxaac"]), "aayyy YYBBB", hard=True)
    assert AbsurdleSearch(game, ["abzzz", "abazz"]).find_shortest_wins(2)[0] == [("abazz", "xxaac")]


def test_only_the_last_word_may_be_unlisted_and_the_familiar_come_first():
    game = Game(vocabulary(["batch", "catch"]))
    lines, _ = AbsurdleSearch(game, ["fuzzy", "bring", "blond"]).find_shortest_wins(5)
    assert lines == [("bring", "catch"), ("blond", "catch")]


@pytest.mark.parametrize("guesses", [[], ["fuzzy"]])
def test_a_candidate_is_played_when_no_guess_helps(guesses):
    game = Game(vocabulary(TRAP))
    [line], _ = AbsurdleSearch(game, guesses).find_shortest_wins(3)
    assert play_against_host(game, *line).solved


def test_a_win_may_start_with_any_word():
    search = AbsurdleSearch(Game(vocabulary(["żółw", "żółć"])), ["żółw"])
    assert search.find_win_from("ĆĆĆĆ") == ("ćććć", "żółw")
    assert search.find_win_from("xxxx") == ("xxxx", "żółw", "żółć")
    with pytest.raises(WordlebotError, match="3 letters"):
        search.find_win_from("xxx")


def test_one_word_left():
    search = AbsurdleSearch(Game(vocabulary(["batch"])), ["climb"])
    assert search.find_shortest_wins(3) == ([("batch",)], True)
    assert search.find_win_from("batch") == ("batch",)
    assert search.find_win_from("climb") == ("climb", "batch")


@pytest.mark.parametrize(("row", "cause"), [("batch GGGGG", "solved"), ("batch BBBBB", "no word")])
def test_a_finished_game_gets_no_advice(row, cause):
    with pytest.raises(WordlebotError, match=cause):
        AbsurdleSearch(played(vocabulary(TRAP), row), TRAP)


def test_a_letter_with_a_mark_of_its_own_is_one_tile(cli, write):
    words = write("ca\u0331t ba\u0331t ha\u0331t dog")
    game = cli("solve", "--absurdle", "--hard", "--words", words, "--json").json
    assert [turn["clue"] for turn in game["turns"]] == ["BGG", "BGG", "GGG"]
