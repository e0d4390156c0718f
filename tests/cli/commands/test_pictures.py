"""A screenshot in the place of rows."""

import pytest
from screens import draw_screen, play, save_screen

GRILL = play("grill", "crane", "droit", "grill")  # the answer of 2026-08-19
KUDZU = play("kudzu", "crane", "kudzu")  # of no known day


@pytest.fixture
def shot(tmp_path):
    return lambda rows, name="my shot.png", *more, **times: save_screen(
        tmp_path / name, rows, *more, **times
    )


def days(cli):
    return [line.split()[0] for line in cli("games").out.splitlines() if line[0].isdigit()]


def test_a_review_draws_what_it_read_and_finds_the_day(cli, shot):
    review = cli("review", shot(GRILL, saved="2026-08-19T08"), "--json")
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


@pytest.mark.parametrize(
    "dragged",
    ["'{path}' ", '"{path}"', "& '{path}'", "{path}", "file://{url}", "file://localhost{url}"],
)
def test_a_dragged_picture_brings_the_game_up_to_date(cli, shot, dragged):
    path = shot(GRILL)
    line = dragged.format(path=path, url=path.as_uri().removeprefix("file://"))
    assert "Wordle 2,016 3/6" in cli("crane:bgbbb", typed=[line]).out


def test_a_dragged_picture_of_another_game_changes_nothing(cli, shot):
    assert "does not start with" in cli("moist:bbbbb", typed=[shot(GRILL), "quit"]).out
    assert "that game is over" in cli(typed=[shot(GRILL), "quit"]).out


@pytest.mark.parametrize("command", [["games", "log"], ["play"]])
def test_a_finished_game_is_never_taken_for_todays(cli, shot, unmarked, command):
    refused = cli(*command, shot(KUDZU, saved="2026-12-01T08"))
    assert (refused.code, days(cli)) == (1, [])
    assert "may be 2026-12-01: give it with --date, or add --yes to take 2026-12-01" in refused.err
    cli(*command, shot(KUDZU, saved="2026-12-01T08"), "--yes")
    cli(*command, shot(GRILL), "--date", "2026-08-19")
    cli(*command, shot(play("oxeye", "oxeye"), "Screenshot_20261203-081500.png"))
    assert days(cli) == ["2026-08-19", "2026-12-01", "2026-12-03"]


def test_an_unfinished_game_goes_on_as_that_of_its_own_day(cli, shot):
    named = shot(GRILL[:1], "Screenshot_20261203-081500.png")
    assert "Wordle 1,993 2/6" in cli(named, typed=["grill ggggg"]).out
    assert "taken on 2026-12-03" in cli(typed=[named, "quit"]).out
    cli(shot(GRILL[:1], saved="2026-12-20T08")).assert_refused(1, "may be 2026-12-20")
    assert days(cli) == ["2026-12-03"]


def test_a_picture_gets_no_warning_about_typed_colours(cli, shot, unmarked):
    logged = cli("games", "log", shot(GRILL), "--theme", "high-contrast", "--date", 1887)
    assert "Warning" not in logged.err
    assert "🟧" in cli("share").out


@pytest.mark.parametrize("name", ["a.gif", "a.bmp", "a.TIFF", "a.webp", "a.ico.png", "a.pcx"])
def test_what_pillow_can_open_is_a_picture(cli, tmp_path, unmarked, name):
    draw_screen(GRILL).save(path := tmp_path / name)
    assert "1,887 3/6" in cli("games", "log", path, "--date", 1887).out
    unnamed = path.rename(tmp_path / "download")
    assert "1,887 3/6" in cli(unnamed, "--date", 1887).out
    cli("suggest", "--grids", unnamed).assert_refused(1, "is a picture, but this takes text")


def test_the_clipboard_is_read(cli, monkeypatch):
    monkeypatch.setattr("PIL.ImageGrab.grabclipboard", lambda: draw_screen(GRILL[:1]))
    assert "CRANE" in cli("suggest", "--clipboard", "--top", 1).err
    monkeypatch.setattr("PIL.ImageGrab.grabclipboard", lambda: None)
    cli("review", "--clipboard").assert_refused(1, "holds no picture")


def test_a_terminal_is_asked_about_a_row_in_doubt_and_about_the_day(cli, terminal, shot):
    misspelt = shot([("kudzx", "GGGGB"), KUDZU[1]], saved="2026-09-01T08")
    asked = terminal("games", "log", misspelt, size=(200, 24)).wait_for(r"row 1 .*KUDZX:GGGGB\?")
    asked.enter("n", then="Type it as").enter("kudos gggbb", then="Enter takes 2026-09-01")
    asked.enter("", then="2/6").wait_for_exit()
    assert "KUDOS KUDZU" in cli("games").out


def test_a_friends_word_takes_no_day_from_an_old_answer(cli, shot):
    assert cli("play", shot(GRILL), "--friend").err == ""
    assert days(cli) == ["2026-12-26"]


def test_a_picture_repeats_no_warning(cli, shot, write):
    write("colour = 1", "home/config.toml")
    assert cli("suggest", shot(GRILL[:1]), "--top", 1).err.count("unknown key") == 1
