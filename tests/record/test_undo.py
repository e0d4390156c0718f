"""`games undo` touches no other day unasked, and all that it takes can be put back."""

import pytest
from helpers import rows

pytestmark = pytest.mark.usefixtures("unmarked")
FIRST, SECOND = "2026-09-01", "2026-09-02"


@pytest.fixture
def two_days(cli):
    cli("games", "log", "crane", "camel", "--date", FIRST)
    cli("games", "log", "crane", "moist", "kudzu", "--date", SECOND)
    return cli("games").out


def test_an_undo_after_a_removal_leaves_the_other_day_alone(cli, two_days):
    cli("games", "remove", SECOND)
    cli("games", "undo").assert_refused(1, f"run wordlebot games restore {SECOND}")
    assert cli("games").out == two_days.splitlines(keepends=True)[0]
    assert "Took back camel" in cli("games", "undo", "--date", FIRST).out


def test_each_undo_can_be_restored_and_none_runs_on_into_another_day(cli, two_days):
    states = [two_days]
    for _ in range(3):
        assert cli("games", "undo").code == 0
        states.append(cli("games").out)
    assert cli("games", "undo").code == 1
    for state in reversed(states[:-1]):
        cli("games", "restore", SECOND)
        assert cli("games").out == state


def test_a_game_that_was_played_on_after_an_undo_is_kept_beside_the_restored_one(cli, two_days):
    cli("games", "undo")
    cli("play", "--resume", typed=rows("kudzu", "fuzzy"))
    cli("games", "restore", SECOND)
    assert "won in 3: CRANE MOIST KUDZU" in cli("games").out
    assert "unfinished: CRANE MOIST FUZZY" in cli("games").out


def test_a_loss_that_is_taken_back_at_the_prompt_can_be_restored(cli):
    cli("--date", FIRST, typed=[*rows("camel", *["cameo"] * 6), "quit"])
    cli("play", "--resume", typed=["undo", "quit"])
    assert "lost" not in cli("games").out
    cli("games", "restore", FIRST)
    assert [line.split(", ")[1][:4] for line in cli("games").out.splitlines()] == ["lost"]


def test_removed_totals_come_back_by_the_command_that_is_shown(cli):
    cli("games", "carry-over", "--played", 9, "--wins", "0,1,4,3,0,0", "--max-streak", 5)
    before = cli("stats", "--games", "--json").json
    command = cli("games", "carry-over", "--remove").out.partition("back: wordlebot ")[2]
    assert cli("stats", "--json").json["played"] == 0
    cli(*command.split())
    assert cli("stats", "--games", "--json").json == before
