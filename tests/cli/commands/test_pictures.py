"""A screenshot in the place of rows."""

import os
from datetime import datetime

import pytest
from PIL import Image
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
    assert "the game of 2026-08-19" in review.err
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
    assert logged.out.splitlines()[:5] == [
        "Passed over 4 of 6 pictures.",
        "  2.png shows an unfinished game.",
        "  3.png has tiles but no played word: it is a share grid, or an empty board.",
        "  1.png shows the same game as another.",
        "Recorded 2 games.",
    ]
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


def date_file(path, *day):
    os.utime(path, (noon := datetime(*day, 12).timestamp(), noon))
    return path


@pytest.mark.parametrize(
    ("typed", "logged"),
    [(["y"], ["2026-08-17", "2026-08-19"]), (["n", "y", "y"], ["2026-12-20", "2026-12-21"])],
)
def test_a_folder_asks_once_about_old_answers(cli, shot, monkeypatch, unmarked, typed, logged):
    date_file(shot(play("tribe", "tribe"), "shots/a.png"), 2026, 12, 20)
    folder = date_file(shot(GRILL, "shots/b.png"), 2026, 12, 21).parent
    monkeypatch.setattr("wordlebot._cli.pictures.at_terminal", lambda: True)
    said = cli("games", "log", folder, typed=typed).out
    assert (said.count("2 games of 2026-08-17 to 2026-08-19"), days(cli)) == (1, logged)


def test_a_logged_loss_is_known_by_its_rows(cli, shot, unmarked):
    lost = shot(play("kudzu", "crane", "moist", "light", "bumpy", "fuzzy", "outdo"), "shots/a.png")
    assert "is not known" in cli("games", "log", lost).err
    cli("games", "log", lost, "--date", "2026-12-01")
    assert "Recorded 0 games; 1 was there already" in cli("games", "log", lost.parent).out
    renamed = lost.rename(lost.with_name("2026-11-01.png"))
    assert "the file suggests 2026-11-01" in cli("games", "log", renamed).err


def test_many_pictures_of_one_kind_take_one_line(cli, write, tmp_path):
    for name in "abcdefg":
        Image.new("RGB", (9, 9)).save(write(b"", f"shots/{name}.png"))
    assert "a.png (like b.png, c.png, d.png and 3 more) shows no board" in (
        cli("games", "log", tmp_path / "shots").out
    )


def test_a_friends_word_takes_no_day_from_an_old_answer(cli, shot):
    assert cli("play", shot(GRILL), "--friend").err == ""
    assert days(cli) == ["2026-12-26"]


def test_a_picture_repeats_no_warning(cli, shot, write):
    write("colour = 1", "home/config.toml")
    assert cli("suggest", shot(GRILL[:1]), "--top", 1).err.count("unknown key") == 1


def test_a_folder_asks_nothing_about_another_kind_of_game_and_lets_a_picture_go(
    cli, shot, monkeypatch, unmarked
):
    misspelt = [("kudzx", "GGGGB"), KUDZU[1]]
    shot(misspelt, "shots/a.png", play("moist", "kudzx", "kudzu"))
    shot(misspelt, "shots/b.png"), shot(KUDZU, "shots/c 2026-12-01.png")
    folder = shot(GRILL, "shots/d 2026-08-19.png").parent
    monkeypatch.setattr("wordlebot._cli.pictures.at_terminal", lambda: True)
    logged = cli("games", "log", folder, typed=["n", "", "n", ""])
    assert "  a.png shows 2 boards, not 1." in logged.out
    assert (logged.err.count("is left out"), days(cli)) == (2, ["2026-08-19"])
