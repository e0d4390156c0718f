"""What a player at a terminal is asked, outside a game."""

import pytest

DAY = "2026-09-01"


@pytest.mark.parametrize(("replies", "score"), [(["", "y"], "2/2"), (["n", "ha", "hat"], "X/2")])
def test_a_full_board_is_a_question(terminal, named_list, replies, score):
    log = terminal("games", "log", "cat", "bat", *named_list, "--turns", 2, "--date", DAY)
    log.wait_for(r"Was BAT the answer\? \[y/n\]")
    for count, reply in enumerate(replies, 1):
        log.wait_until(lambda asked=count: log.text.count("the answer?") == asked).type(
            f"{reply}\r"
        )
    log.wait_for(f"wordlebot {score}")


def test_a_table_that_looks_like_hard_mode_is_a_question(terminal, cli, named_list, write):
    table = write("number,guesses\n" + "".join(f"{n},cat bat\n" for n in range(100, 120)), "t.csv")
    log = terminal("games", "log", table, *named_list).wait_for("20 of 20 games keep to hard mode")
    assert log.type("y\r").wait_for_exit() == 0
    assert cli("games").out.count("hard mode") == 20


@pytest.mark.parametrize("plain", [[], ["--plain"]])
def test_drills_play_every_line_that_is_typed_ahead(terminal, named_list, plain):
    drills = terminal("practice", "--mistakes", "--seed", 1, *named_list, *plain)
    drills.type("cat\rbat\ry\rhat\rn\r").wait_for("of 3 drills")
