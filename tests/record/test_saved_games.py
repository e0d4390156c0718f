import json
from dataclasses import replace
from datetime import date, timedelta
from itertools import repeat

import pytest
from made_up_games import DAY, make

from wordlebot._daily.calendar import FIRST_DAY
from wordlebot._messages import ignore
from wordlebot._people.grids import PastedGrid
from wordlebot._people.shares import Grid
from wordlebot._play.setup import Setup
from wordlebot._record.autosave import Autosaver, start_session
from wordlebot._record.saved_games import SavedGame, load_games
from wordlebot._vocabularies.spec import VocabularySpec

DAY_OF_GRILL = date(2026, 8, 19)
SETUP = Setup(DAY_OF_GRILL, VocabularySpec())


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


def test_a_mistyped_win_can_be_taken_back(cli, unrated):
    cli("games", "undo").assert_refused(1, "no game")
    cli(typed=["cameo ggggb", "camel ggggg"])
    assert "Took back camel GGGGG" in cli("games", "undo").out
    assert cli("stats", "--json").json["played"] == 0
    assert " 3/6" in cli("--resume", typed=["camel ggggb", "cames ggggg"]).out


@pytest.mark.parametrize(
    "change",
    [
        {"guesses": []},
        {"clues": [["GQGGG"]]},
        {"clues": [["GGGGG"], ["GGGGG"]]},
        {"setup": {"day": "2026-09-01", "vocabulary": {}, "kind": "weekly"}},
        {"setup": {"day": "2026-09-01", "vocabulary": {}, "variant_name": "chess"}},
        {"setup": {"day": "2026-09-01", "vocabulary": {}, "boards": 0}},
        {"grids": [{"grid": {"puzzle": 1, "rows": ["GG"], "hard": False}, "used_from": 0}]},
        {"setup": {"day": "2026-09-01", "vocabulary": {"words": 5}}},
        {"saved": "x"},
    ],
)
def test_a_damaged_game_spoils_no_other(cli, win, home, change, unrated):
    win("2026-09-01", 1)
    [path] = home.rglob("2026*.json")
    path.write_text(json.dumps(json.loads(path.read_text()) | change))
    win("2026-09-02", 1)
    stats = cli("stats", "--json")
    assert stats.json["played"] == 1
    assert f"{path} is damaged" in stats.err


def test_a_disk_that_refuses_gets_one_warning(cli, write):
    write("a file where the folder should be", "home")
    game = cli("--words", write("cat bat hat"), typed=["cat bgg", "bat bgg", "ggg"])
    assert game.code == 0
    assert len(game.err.splitlines()) == 1
    assert "goes on unsaved" in game.err


def test_the_last_game_is_the_last_even_if_the_clock_went_back(cli, win, monkeypatch):
    win("2026-09-01", 2)
    monkeypatch.setattr("time.time_ns", lambda: 10**18)
    win("2026-09-02", 1)
    assert cli("share").out.startswith("Wordle 1,901 1/6")
    assert "2026-09-02" in cli("games", "undo").out


def test_a_casual_game_leaves_no_trace(cli, home):
    assert "1/6" in cli("--no-record", typed=["ggggg"]).out
    assert "--resume" not in cli("--no-record", typed=["cameo ggggb", "quit"]).out
    assert list(home.rglob("*.json")) == []


def test_a_match_resumes_in_the_middle_of_a_turn_and_keeps_out_of_the_daily_stats(cli, two_boards):
    cli(*two_boards, typed=["cat ggg"])
    game = cli("--resume", typed=["bbb", "list 2", "dog ggg"])
    assert "(CAT, board 2) Hints>" in game.out
    assert "DOG    50%" in game.out
    assert cli("stats", *two_boards, "--json").json["distribution"]["2"] == 1
    assert cli("stats", "--json").json["played"] == 0
    assert [turn["clue"] for turn in cli("review", "--json").json["turns"]] == ["GGG,BBB", "GGG"]


def test_the_number_of_boards_chooses_the_game_to_resume(cli, write):
    words = ("--words", write("cat bat dog dig"))
    cli(*words, "--boards", 2, typed=["cat ggg,bbb"])
    cli(*words, "--boards", 3, typed=["cat ggg,bbb,bgg"])
    cli("--resume", "--boards", 4).assert_refused(1, "with these options")
    assert "2 boards 1&2/7" in cli("--resume", "--boards", 2, typed=["dog ggg"]).out


@pytest.mark.parametrize(
    "change",
    [
        {"max_turns": 0},
        {"saved": -1},
        {"ended": 10**19},
        {"guesses": (), "clues": ((),)},
        {"guesses": ("cat", "camel"), "clues": (("GGB", "GGGGG"),)},
        {"guesses": ("cam3l",)},
        {"clues": (("GGGGG",), ())},
        {"clues": (("GGGG",),)},
        {"clues": (("GGGGX",),)},
        {"skipped": ("1",)},
        {"grids": (PastedGrid(Grid(1, ("GGGGG", "GG")), 0),)},
        {"setup": Setup(FIRST_DAY - timedelta(1), VocabularySpec())},
        {"setup": Setup(DAY, VocabularySpec(), secrets=("camel", "gizmo"))},
    ],
)
def test_a_game_that_wordlebot_could_not_have_saved_is_unsound(change):
    assert make("camel", day=FIRST_DAY).is_sound()
    assert not replace(make("camel"), **change).is_sound()


def test_a_game_is_saved_when_it_changes_and_only_then(record):
    match = (setup := Setup(DAY, VocabularySpec("classic"))).new_match(record.load_history, print)
    saver = Autosaver(game := SavedGame.from_match(setup, match), pytest.fail)
    saver.update(session := start_session(game, match))
    assert not saver.is_saved
    saver.update(session := session.skip("salet").play("crane", ["bbbbb"]))
    [saved] = load_games(ignore)
    saver.update(session.pick("moist"))
    assert (saver.is_saved, load_games(ignore), saved.skipped) == (True, [saved], ("salet",))
    assert start_session(saved, match).bot.objective.skipped == {"salet"}


def save_win(word, day=DAY_OF_GRILL):
    return SavedGame(replace(SETUP, day=day), 6, (word,), (("GGGGG",),)).save()


def test_each_save_comes_after_the_last_though_the_clock_stands_still(monkeypatch):
    monkeypatch.setattr("time.time_ns", repeat(5).__next__)
    games = [
        save_win(word, DAY_OF_GRILL - timedelta(n))
        for n, word in enumerate(["camel", "gizmo", "moist"])
    ]
    assert [game.saved for game in games] == [5, 6, 7]


def test_stray_files_among_the_games_are_passed_over(write):
    for name in "notes.json", "2026-08-19.txt":
        write("?", f"home/data/games/{name}")
    assert load_games(pytest.fail) == []
