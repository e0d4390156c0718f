"""The coach, its hints and the clue that Enter gives, as the prompt has them."""

import re

import pytest
from helpers import played

from wordlebot import load_vocabulary


@pytest.fixture
def coach(cli, write):
    words = ("--words", write("patch hatch match moist"), "--guesses", write("happy", "more.txt"))
    return lambda *typed, options=(): cli("--coach", *words, *options, typed=typed).out


def test_the_coach_proposes_nothing_and_wants_a_word_first(coach):
    screen = coach("bbbbb", "patch", "ggggg")
    assert "My guess" not in screen
    assert "type your word first" in screen
    assert "wordlebot 1/6" in screen


@pytest.mark.parametrize(
    ("word", "said"),
    [
        ("match", "MATCH fits the clues."),
        ("moist", "A must be second; it needs one C; there is no S; T cannot be fifth"),
        ("match", "It walks into a trap: the chance to lose is then 33%, where it need only be 0%"),
        ("happy", "Grade: excellent, 99 of 99."),
    ],
)
def test_a_word_is_checked_before_it_is_spent(coach, word, said):
    assert said in coach("cazst ygbby", word, options=("--turns", 3))


def test_nothing_names_a_word_that_fits_before_the_last_two_rungs(cli):
    typed = ["slate bbybb", "gybbn", "corny bbbbb", "mafiz", "mafiaa", "why", "skip", "help"]
    typed += ["fix 1 bbygb", "fix 1 bbybb", "corny gbbbb", "hint", "hint", "hint", "quit"]
    screen = cli("--coach", "-v", "--limit", 99, "--words", "classic", typed=typed).out
    screen += cli("--resume", "-v").out
    left = played(load_vocabulary("classic"), "slate bbybb", "corny bbbbb").candidates
    assert "type the number of its repair" in screen
    assert len(left) > 1
    assert not set(left) & {word.lower() for word in re.findall("[A-Z]{5}", screen)}


def test_verbose_names_the_words_of_several_boards_but_not_to_one_who_is_coached(cli, two_boards):
    typed = ["cat bgg,bbb"]
    assert "Board 1:" in cli(*two_boards, "-v", typed=typed).out
    assert "Board 1:" not in cli(*two_boards, "--coach", "-v", typed=typed).out


def test_the_ladder_climbs_a_rung_at_a_time_and_starts_again_after_a_move(coach):
    screen = coach(*["hint"] * 6, "moist bbbby", "hint")
    assert re.findall(r"Hint (\d)", screen) == list("1234551")
    assert screen.count("The next hint gives away") == 5
    assert "I would play" in screen.split("Hint 5")[1]


def test_a_repair_is_offered_without_its_words(coach):
    screen = coach("cloud ybbbg")
    assert "tile 5 as B leaves 3 words" in screen
    assert "ATCH" not in screen


def test_enter_takes_a_clue_only_when_it_is_certain(cli, two_boards):
    game = cli(*two_boards, typed=["", "cat bgg,bbb", "", "", "dog ggg"])
    assert "(BAT, board 1; Enter for GGG) Hints>" in game.out
    assert "2&3/7" in game.out


def test_the_coach_foretells_no_clue_for_a_word_that_is_not_spent(cli, two_boards):
    screen = cli(*two_boards, "--coach", typed=["cat bgg,bbb", "bat", "ggg"]).out
    assert "(BAT, board 1) Hints>" in screen
    assert "(BAT, board 2; Enter for BBB) Hints>" in screen


@pytest.mark.parametrize(("percent", "offer"), [(60, ""), (94, ""), (96, "; Enter for GGG")])
def test_enter_takes_a_clue_only_from_95_percent_sure(cli, write, percent, offer):
    rest = (100 - percent) / 2
    words = write(f"word,weight\ncat,{percent}\nbat,{rest}\ndog,{rest}")
    screen = cli("--boards", 2, "--words", words, "--opener", "cat", typed=[""]).out
    assert f"(CAT, board 1{offer}) Hints>" in screen
    assert ("(CAT, board 2" in screen) == bool(offer)


@pytest.mark.parametrize(("clues", "board"), [("bgg,bbb", 1), ("bbb,bgg", 2)])
def test_a_hint_is_for_the_board_with_the_fewest_words(cli, two_boards, clues, board):
    screen = cli(*two_boards, "--coach", typed=[f"cat {clues}", "hint"]).out
    assert f"Hint 1 of 5, board {board}:" in screen


def test_hints_start_again_on_another_board(cli, two_boards):
    screen = cli(*two_boards, "--coach", typed=["hint 1", "hint 1", "hint 2", "hint"]).out
    assert re.findall(r"Hint \d of 5, board \d", screen) == [
        "Hint 1 of 5, board 1",
        "Hint 2 of 5, board 1",
        "Hint 1 of 5, board 2",
        "Hint 2 of 5, board 2",
    ]
