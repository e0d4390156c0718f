import json
from datetime import date, timedelta

import pytest
from helpers import rows

pytestmark = pytest.mark.usefixtures("unrated")


def win(cli, day, guesses, *options):
    typed = rows("camel", *["cameo"] * (guesses - 1), "camel")
    assert cli("--date", day, *options, typed=typed).code == 0


def test_a_game_resumes_with_its_rows_words_date_and_mode(cli, write, monkeypatch):
    monkeypatch.chdir(write("cecum candy cynic", "here/list.txt").parent)
    cli("--words", "list.txt", "--hard", "--turns", 4, typed=["cecum gbybb"])
    monkeypatch.chdir("..")
    game = cli("play", "--resume", typed=["candy gbyby", "ggggg"])
    assert "CANDY is not allowed in hard mode" in game.out
    assert "wordlebot 2/4*" in game.out
    cli("play", "--resume").assert_refused(1, "no unfinished game")


def test_flags_choose_the_game_to_resume(cli):
    cli("--date", "2023-03-13", typed=["cameo ggggb"])
    cli("--words", "classic", typed=["cameo ggggb"])
    cli("play", "--resume", "--hard").assert_refused(1, "with these options")
    assert "Wordle 632 2/6" in cli("--resume", "--words", "nyt", typed=["camel ggggg"]).out


def test_a_pipe_is_never_asked_to_resume(cli):
    cli(typed=["cameo ggggb"])
    assert "1/6" in cli(typed=["ggggg"]).out


def test_an_undone_game_leaves_nothing(cli, home):
    cli(typed=["cameo ggggb", "undo", "quit"])
    assert list(home.rglob("*.json")) == []


def test_stats_count_the_first_nyt_game_of_each_date(cli):
    win(cli, "2026-03-01", 7)
    win(cli, "2026-03-01", 1)
    win(cli, "2026-03-02", 1, "--no-history")
    win(cli, "2026-03-02", 2)
    win(cli, "2026-03-03", 2)
    win(cli, "2026-03-04", 1, "--words", "classic")
    cli("--date", "2026-03-04", typed=["cameo ggggb"])
    cli("solve", "camel", "--date", "2026-03-04")
    stats = cli("stats", "--date", "2026-03-04", "--json").json
    assert stats["played"] == 3
    assert stats["won"] == 2
    assert stats["current_streak"] == 2
    assert stats["max_streak"] == 2
    assert stats["distribution"] == {"1": 0, "2": 2, "3": 0, "4": 0, "5": 0, "6": 0}
    assert "Won             2 (67%)" in cli("stats").out


def test_playing_on_later_does_not_undo_a_loss(cli):
    cli(typed=["fuzzy bbbbb"] * 6)
    cli(typed=["ggggg"])
    assert cli("--resume", "--turns", 6, typed=["camel ggggg"]).code == 0
    assert cli("stats", "--json").json["won"] == 0


def test_a_mistyped_win_can_be_taken_back(cli):
    cli("undo").assert_refused(1, "no game")
    cli(typed=["cameo ggggb", "camel ggggg"])
    assert "Took back camel GGGGG" in cli("undo").out
    assert cli("stats", "--json").json["played"] == 0
    assert " 3/6" in cli("--resume", typed=["camel ggggb", "cames ggggg"]).out


def test_share_prints_only_the_summary(cli):
    cli("share").assert_refused(1, "no finished game")
    win(cli, "2023-03-13", 2, "--hard")
    cli(typed=["cameo ggggb"])
    shared = cli("share", "-t", "light")
    assert shared.code == 0
    assert shared.out == "Wordle 632 2/6*\n\n🟩🟩🟩🟩⬜\n🟩🟩🟩🟩🟩\n"
    assert shared.err == ""


@pytest.mark.parametrize(
    "change",
    [
        {"guesses": []},
        {"clues": [["GQGGG"]]},
        {"clues": [["GGGGG"], ["GGGGG"]]},
        {"kind": "weekly"},
        {"grids": [{"puzzle": 1, "rows": ["GG"], "hard": False, "used_from": 0}]},
        {"vocabulary": {"words": 5}},
        {"saved": "x"},
    ],
)
def test_a_damaged_game_spoils_no_other(cli, home, change):
    win(cli, "2026-03-01", 1)
    [path] = home.rglob("2026*.json")
    path.write_text(json.dumps(json.loads(path.read_text()) | change))
    win(cli, "2026-03-02", 1)
    stats = cli("stats", "--json")
    assert stats.json["played"] == 1
    assert f"{path} is damaged" in stats.err


def test_a_disk_that_refuses_gets_one_warning(cli, write):
    write("a file where the folder should be", "home")
    game = cli("--words", write("cat bat hat"), typed=["cat bgg", "bat bgg", "ggg"])
    assert game.code == 0
    assert len(game.err.splitlines()) == 1
    assert "goes on unsaved" in game.err


def test_files_of_format_1_open(cli, write):
    """These are files as users have them. Never change them: add a migration."""
    write('{"version": 1, "answers": {"1900": "cigar"}}', "home/data/answers.json")
    write(
        '{"version": 1, "length": 3, "turns": 4, "words": {"cat": 2.0, "bat": 1.0, "cab": 0},'
        ' "spelling": {"fold_accents": true, "keep": "\\u00f1", "dotless": false}}',
        "home/data/words/mine.json",
    )
    write(
        '{"version": 1, "date": "2026-03-01", "hard": true, "max_turns": 4, "saved": 1, "ended": 0,'
        ' "vocabulary": {"words": "mine", "guesses": null, "length": null, "turns": null,'
        ' "fold_accents": false, "keep_letters": "", "history": true},'
        ' "turns": [{"guess": "cat", "clue": "BGG"}]}',
        "home/data/games/2026-03-01_1-1.json",
    )
    write('version = 1\ntheme = "light"', "home/config.toml")
    assert "puzzle 1,900" in cli("answers", "status").out
    game = cli("--resume", typed=["bát ggg"])
    assert game.err == ""
    assert game.out.endswith("wordlebot 2/4*\n\n⬜🟩🟩\n🟩🟩🟩\n")


def test_the_last_game_is_the_last_even_if_the_clock_went_back(cli, monkeypatch):
    win(cli, "2026-03-01", 2)
    monkeypatch.setattr("time.time_ns", lambda: 10**18)
    win(cli, "2026-03-02", 1)
    assert cli("share").out.startswith("Wordle 1,717 1/6")
    assert "2026-03-02" in cli("undo").out


def test_a_game_ahead_of_its_day_never_counts(cli, home):
    tomorrow = date.today() + timedelta(1)
    win(cli, tomorrow, 1)
    assert cli("stats", "--date", tomorrow, "--json").json["played"] == 0
    [path] = home.rglob(f"{tomorrow}*")
    path.write_text(path.read_text().replace(str(tomorrow), "2026-03-01"))  # its day has come
    assert cli("stats", "--json").json["played"] == 0


def test_a_casual_game_leaves_no_trace(cli, home):
    assert "1/6" in cli("--no-record", typed=["ggggg"]).out
    assert "--resume" not in cli("--no-record", typed=["cameo ggggb", "quit"]).out
    assert list(home.rglob("*.json")) == []


def test_share_copies_the_emoji(cli, monkeypatch):
    clipboard = []
    monkeypatch.setattr("pyperclip.copy", clipboard.append)
    win(cli, "2026-03-01", 1)
    assert cli("share", "--copy").code == 0
    assert clipboard == ["Wordle 1,716 1/6\n\n🟩🟩🟩🟩🟩"]
