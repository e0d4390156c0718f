"""What differs in a sequence, in Absurdle and with no word list."""

import json
import re
from datetime import date

import pytest
from helpers import UNSPELLED, split_command

from wordlebot import start_match
from wordlebot._game.variants import (
    VARIANTS,
    SeveralBoards,
)
from wordlebot._solver.strategy import Objective


def test_what_cannot_be_done_without_a_list_is_refused_each_time(cli):
    screen = cli("--words", "any", typed=["skip", *["hint"] * 4]).out
    assert screen.count("Error") == 5
    assert "Hint 4" not in screen


def test_a_sequence_asks_a_new_board_for_the_earlier_clues(cli, two_boards):
    game = cli(*two_boards, "--sequence", typed=["bat bgg", "cat ggg", "bbb", "bbb", "dog ggg"])
    asked = re.findall(r"\((\w+), board 2[^)]*\) Hints>", game.out)
    assert asked == ["BAT", "CAT", "DOG"]
    assert "2&3/8" in game.out


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--boards 33", "33"),
        ("--boards 4 --hard", "--hard makes no sense"),
        ("--boards 4 --turns 3", "cannot be solved"),
        ("--boards 2 --words any", "--boards makes no sense"),
        ("--sequence", "needs several"),
    ],
)
def test_a_match_that_cannot_be_is_refused(cli, options, cause):
    cli(*options.split()).assert_refused(2, cause)


def test_a_sequence_is_lost_though_its_hidden_boards_have_no_clues(cli, two_boards):
    game = cli(*two_boards, "--sequence", "--turns", 2, typed=["fur bbb", "fur bbb", "quit"])
    assert "X&X/2" in game.out
    stats = cli("stats", *two_boards, "--sequence", "--json").json
    assert stats["played"] == 1
    assert stats["won"] == 0


def test_absurdle_plays_a_real_game_with_no_limit_on_turns(cli):
    typed = ["oiler", UNSPELLED, "coked", "beech", "oiler", "oiler", "oiler", "jazzy"]
    game = cli("practice", "--absurdle", typed=typed)
    counts = [line.split()[0] for line in game.out.splitlines() if line.endswith(" left")]
    assert counts[:5] == ["2,315", "186", "15", "3", "1"]
    assert "wordlebot practice Absurdle 8/∞" in game.out


def test_the_bot_beats_absurdle_in_four(cli):
    game = json.loads(cli("solve", "--absurdle", "--hard", "--json").out)
    guesses = [turn["guess"] for turn in game["turns"]]
    assert len(guesses) == 4
    assert guesses[-1] == game["answer"]
    assert "4/∞*" in cli("practice", "--absurdle", "--hard", typed=guesses).out


def test_advice_against_absurdle_from_a_position(cli):
    rows = ("oiler:bbbbb", f"{UNSPELLED}:bbbbb")
    [best] = cli("suggest", "--absurdle", *rows, "--top", 1, "--json").json["suggestions"]
    assert best["expected_guesses"] == 3
    assert "Absurdle 5/∞" in cli("play", "--absurdle", *rows, typed=["", "", ""]).out


@pytest.mark.parametrize("option", ["--boards=2", "--turns=5", "--words=any", "--exact", "camel"])
def test_what_absurdle_cannot_take_is_refused(cli, option):
    cli("solve", "--absurdle", option).assert_refused(2, "--absurdle")


def test_duotrigordles_sequence_has_39_turns_but_a_saved_game_keeps_its_own(cli, home):
    assert (
        "Guess 2 of 39" in cli("--boards", 32, "--sequence", "--coach", typed=["crane bbbbb"]).out
    )
    [path] = (home / "data/games").iterdir()
    path.write_text(path.read_text().replace('"max_turns": 39', '"max_turns": 45'))
    assert "Guess 2 of 45" in cli("--resume").out


def test_words_that_quordle_refuses_are_not_proposed():
    words = start_match(4).vocabulary
    assert "popup" in words
    assert "popup" not in Objective().guesses(words)
    assert words.weights["popup"] < words.weights["aahed"]


@pytest.mark.parametrize("name", VARIANTS)
def test_a_game_of_every_variant_is_taken_back_by_the_command_that_it_offers(cli, write, name):
    variant = VARIANTS[name](2 if issubclass(VARIANTS[name], SeveralBoards) else 1)
    words = "--words", "any" if name == "any" else write("camel\ndoubt")
    flags = " ".join(variant.flags).split()
    cli("--words", write("gizmo", "other.txt"), typed=["ggggg"])
    typed = ["camel ggggg", "bbbbb", "doubt ggggg"] if variant.board_count > 1 else ["camel ggggg"]
    game = cli(*words, *flags, typed=typed)
    command = re.search("To take it back: wordlebot (.*)", game.err)[1]
    assert set(flags) <= set(command.split())
    assert cli(*split_command(command)).code == 0
    assert [line.split()[-1] for line in cli("games").out.splitlines()] == ["GIZMO"]


@pytest.mark.parametrize(
    ("boards", "day", "is_official", "turns", "name"),
    [
        (2, "2022-01-24", True, None, "Daily Dordle 0000"),
        (2, "2022-01-23", True, None, "Daily Dordle"),
        (8, "2024-07-29", True, 12, "Daily Octordle"),
        (4, "2024-07-29", True, 12, "Daily Chill 0"),
        (4, "2024-07-28", True, 12, "Daily Quordle"),
        (4, "2024-07-29", False, 12, None),
    ],
)
def test_a_puzzle_has_its_sites_name_only_if_it_is_that_puzzle(
    boards, day, is_official, turns, name
):
    assert SeveralBoards(boards).official_name(date.fromisoformat(day), is_official, turns) == name


def test_only_quordle_refuses_words_and_an_opener_serves_one_turn_fewer():
    assert [bool(SeveralBoards(n).refused_words()) for n in (2, 4, 8)] == [False, True, False]
    assert [SeveralBoards(4).suits_bundled_opener(n, 9) for n in (7, 8, 12)] == [False, True, True]
