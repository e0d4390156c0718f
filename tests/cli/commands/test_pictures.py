"""A screenshot in the place of rows."""

import os
from datetime import datetime

import pytest
from screens import draw_screen, play, save_screen

GRILL = play("grill", "crane", "droit", "grill")  # the answer of 2026-08-19
KUDZU = play("kudzu", "crane", "kudzu")  # of no known day


@pytest.fixture
def shot(tmp_path):
    return lambda rows, name="my shot.png", *more: save_screen(tmp_path / name, rows, *more)


def days(cli):
    return [line.split()[0] for line in cli("games").out.splitlines() if line[0].isdigit()]


def test_a_review_draws_what_it_read_and_finds_the_day(cli, shot):
    review = cli("review", shot(GRILL), "--json")
    assert "DROIT" in review.err
    assert "the answer of 2026-08-19" in review.err
    assert review.json == cli("review", "crane", "droit", "grill", "--date", 1887, "--json").json


def test_play_and_suggest_join_the_game_under_way(cli, shot):
    typed = cli("suggest", "crane:bgbbb", "--json").json
    assert cli("suggest", shot(GRILL[:1]), "--json").json == typed
    assert "Wordle 2,016 2/6" in cli(shot(GRILL[:1]), typed=["grill ggggg"]).out


def test_several_boards_need_no_option(cli, shot):
    two = shot(GRILL[:1], "two.png", play("moist", "crane"))
    assert len(cli("suggest", two, "--top", 1, "--json").json["boards"]) == 2
    cli("suggest", two, "--boards", 4).assert_refused(1, "shows 2 boards, not 4")


@pytest.mark.parametrize("dragged", ["'{}' ", '"{}"', "& '{}'", "{}", "file://{}"])
def test_a_dragged_picture_brings_the_game_up_to_date(cli, shot, dragged):
    line = dragged.format(shot(GRILL))
    assert "Wordle 2,016 3/6" in cli("crane:bgbbb", typed=[line]).out


def test_a_dragged_picture_of_another_game_changes_nothing(cli, shot):
    assert "does not start with" in cli("moist:bbbbb", typed=[shot(GRILL), "quit"]).out
    assert "that game is over" in cli(typed=[shot(GRILL), "quit"]).out


@pytest.mark.parametrize("command", [["games", "log"], ["play"]])
def test_a_finished_game_is_never_taken_for_todays(cli, shot, unmarked, command):
    refused = cli(*command, shot(KUDZU, "Screenshot_20261201.png"))
    assert (refused.code, days(cli)) == (1, [])
    assert "give it with --date; the file suggests 2026-12-01" in refused.err
    cli(*command, shot(GRILL))
    cli(*command, shot(KUDZU), "--date", "2026-12-01")
    assert days(cli) == ["2026-08-19", "2026-12-01"]


def test_an_old_answer_in_a_file_named_for_an_unknown_day_may_have_come_again(cli, shot):
    assert "is not known" in cli("games", "log", shot(GRILL, "2026-12-01 at 8.png")).err


def test_a_folder_counts_each_game_once(cli, shot, unmarked, tmp_path, write):
    for name, rows in enumerate([GRILL, GRILL, GRILL[:1], [], KUDZU, play("tribe", "tribe")]):
        shot(rows, f"shots/{name}.png")
    write("no picture", "shots/notes.txt")
    logged = cli("games", "log", tmp_path / "shots")
    said = "1 of a game that another shows, 1 unfinished, 1 with no game, 1 named above."
    assert f"Passed over 4 pictures: {said}\nRecorded 2 games." in logged.out
    assert "4.png is not known" in logged.err
    assert days(cli) == ["2026-08-17", "2026-08-19"]


def test_the_clipboard_is_read(cli, monkeypatch):
    monkeypatch.setattr("PIL.ImageGrab.grabclipboard", lambda: draw_screen(GRILL[:1]))
    assert "CRANE" in cli("suggest", "--clipboard", "--top", 1).err
    monkeypatch.setattr("PIL.ImageGrab.grabclipboard", lambda: None)
    cli("review", "--clipboard").assert_refused(1, "holds no picture")


def test_a_terminal_is_asked_about_a_row_in_doubt_and_about_the_day(cli, terminal, shot):
    misspelt = shot([("kudzx", "GGGGB"), KUDZU[1]], "2026-09-01.png")
    asked = terminal("games", "log", misspelt, size=(200, 24)).wait_for(r"row 1 .*KUDZX:GGGGB\?")
    asked.enter("n", then="Type row 1").enter("kudos gggbb", then=r"game of 2026-09-01\?")
    asked.enter("y", then="2/6").wait_for_exit()
    assert "KUDOS KUDZU" in cli("games").out


def test_a_folder_is_read_with_its_subfolders(cli, tmp_path, unmarked):
    (folder := tmp_path / "shots").mkdir()
    save_screen(folder / "august" / "a.png", play("tribe", "crane", "tribe"))
    assert "Recorded 1 game" in cli("games", "log", folder).out


def test_an_old_answer_in_a_new_file_is_asked_about(cli, tmp_path, monkeypatch, unmarked):
    shot = save_screen(tmp_path / "a.png", play("tribe", "crane", "tribe"))
    os.utime(shot, (noon := datetime(2026, 12, 20, 12).timestamp(), noon))
    monkeypatch.setattr("wordlebot._cli.pictures.at_terminal", lambda: True)
    logged = cli("games", "log", shot, typed=["n", "y"])
    assert "Its word was the answer of 2026-08-17" in logged.out
    assert "Wordle 2,010 2/6" in logged.out
