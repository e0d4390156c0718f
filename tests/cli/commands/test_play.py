import re

import pytest
from helpers import rows

GRID = "🟩⬛🟨⬛🟨\n🟨⬛⬛⬛⬛\n🟩🟩🟩🟩🟩\n"


def test_the_bot_carries_on_with_the_guess_list(cli):
    game = cli("--words", "classic", typed=[*rows("gizmo", "salet", "rhino", "gismo"), "ggggg"])
    assert 'The word was "GIZMO"' in game.out


def test_the_end_of_input_is_one_line(cli):
    cli().assert_refused(1, "input ended")


@pytest.mark.parametrize("command", [["play"], []])
def test_a_game_under_way_is_joined(cli, command):
    game = cli(*command, "crane:gbyby", "moist:ybbbb", typed=["camel ggggg"])
    assert game.out.endswith(f"3/6\n\n{GRID}")


def test_letters_with_marks_are_one_tile(cli, write):
    words = ("--words", write("ta̱chi shi̱ka tachi"))
    game = cli(*words, "--hard", typed=["tachi gbggg", "TA̱CHI ggggg"])
    assert "My guess: TA̱CHI\nThe only word" in game.out
    assert game.out.endswith("2/6*\n\n🟩⬛🟩🟩🟩\n🟩🟩🟩🟩🟩\n")
    assert cli("bench", *words, "--json").json["total"] == 5


def test_a_skipped_opener_of_ones_own_is_not_proposed_again(cli, small_list):
    shown = cli(*small_list, "--opener", "moist", typed=["skip"]).out
    assert re.findall(r"My guess: (\w+)", shown) == ["MOIST", "CAMEL"]


def test_a_letter_with_one_grey_copy_is_in_the_word_and_not_out(cli, small_list):
    shown = cli(*small_list, typed=["cacao ggbbb"]).out
    assert re.search(r"Out: +O\n", shown)


def test_the_open_boards_keep_their_numbers_in_json(cli, small_list):
    advice = cli("suggest", "camel:ggggg,ggbbb", "--boards", 2, *small_list, "--json").json
    assert [(one["board"], one["remaining"]) for one in advice["boards"]] == [(2, 1)]
