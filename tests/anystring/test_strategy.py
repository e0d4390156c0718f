"""The ordinary game, played with any five letters."""

import random
import re

import pytest
from helpers import rows, solved_by_bot

from wordlebot import Game, advise, load_vocabulary
from wordlebot.anystring._jury import draw_cases


def test_following_the_advice_wins_within_nine():
    board = Game(load_vocabulary("any"))
    assert len(board.candidates) == 26**5
    assert max(len(solved_by_bot(board, hidden).turns) for hidden in draw_cases(300, seed=2)) <= 9


def test_own_guesses_lead_off_the_strategy_and_still_finish():
    draw, board = random.Random(0), Game(load_vocabulary("any"))
    for hidden in draw_cases(10, seed=3):
        opener = "".join(draw.choices("abcxyz", k=5))
        assert len(solved_by_bot(board, hidden, opener).turns) <= 10


def test_expected_guesses_hold_off_the_strategy():
    game = Game(load_vocabulary("any")).play("crane", "gbyby")
    best, *rivals = advise(game, top=3).suggestions
    assert all(-0.15 < rival.expected_guesses - best.expected_guesses < 0.3 for rival in rivals)


def test_the_commands_take_any(cli):
    game = cli("play", "--words", "any", "-v", typed=rows("jazzy", "zyzyz", "azzzy", "jazzy"))
    assert "11,881,376 words left" in game.out
    assert game.out.endswith("wordlebot 3/9\n\n🟨🟨🟩⬛⬛\n🟨⬛🟩🟩🟩\n🟩🟩🟩🟩🟩\n")
    advice = cli("suggest", "--words", "any", "abcde:ggggb", "--json").json
    assert advice["remaining"] == len(advice["candidates"]) == 25
    for option in "--hard", "--exact", "--no-history", "--fold-accents":
        cli("play", "--words", "any", option).assert_refused(2, "makes no sense")
    cli("play", "--words", "any", "--length=6").assert_refused(2, "5 letters, not 6")
    cli("bench", "--words", "any").assert_refused(2, "judge")


def test_a_hint_among_very_many_strings_has_about_its_true_chance(cli):
    screen = cli(
        "--words", "any", "--coach", "abcde:bbbbb", "fghij:bbbbb", "klmno:bbbbb", typed=["hint"]
    ).out
    assert re.search(
        r"a letter appears more than once \(6[4-7]%\)|A, E, I, O or U \(\d+%\)", screen
    )


@pytest.mark.parametrize(
    ("turns", "least", "most"), [(1, 1, 1), (2, 0.9, 1), (4, 0.05, 0.9), (9, 0, 0)]
)
def test_a_shortage_of_turns_shows_as_a_chance_of_a_loss(cli, turns, least, most):
    advice = cli("suggest", "crane:gggbb", "--words", "any", "--turns", turns, "--json").json
    assert least <= advice["suggestions"][0]["loss_chance"] <= most
