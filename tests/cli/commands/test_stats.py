from datetime import date, timedelta

import pytest
from helpers import TODAY, rows

DAY_OF_GRILL = date(2026, 8, 19)

NYT_TOTALS = ("--played", 10, "--wins", "0,1,4,4,0,0", "--streak", 3, "--max-streak", 5)


def test_a_game_is_rated_once_and_many_only_when_asked(cli, named_list, monkeypatch):
    for day in range(8):
        cli(*named_list, "--date", day, typed=["ggg"])
    assert "Not rated yet: 8 games" in cli("stats", *named_list).out
    assert cli("stats", *named_list, "--rate", "--json").json["skill"] == 99
    monkeypatch.setattr("wordlebot._ratings.rating.rate_games", pytest.fail)
    assert cli("stats", *named_list, "--rate", "--json").json["skill"] == 99


def test_nyt_totals_are_carried_over_once_and_taken_back(cli, unmarked):
    def record():
        stats = cli("stats", "--date", "2026-09-03", "--json").json
        return {key: stats[key] for key in ("played", "won", "current_streak", "max_streak")}

    for day in "2026-09-01", "2026-09-02":
        cli("games", "log", "camel", "--date", day)
    assert cli("games", "carry-over", *NYT_TOTALS, "--date", "2026-09-01").code == 0
    assert record() == {"played": 11, "won": 10, "current_streak": 4, "max_streak": 5}
    cli("games", "carry-over", *NYT_TOTALS).assert_refused(1, "already")
    assert cli("games", "carry-over", "--remove").code == 0
    assert record() == {"played": 2, "won": 2, "current_streak": 2, "max_streak": 2}
    cli("games", "carry-over", *NYT_TOTALS, "--played", 8).assert_refused(2, "cannot be")


def test_absurdle_games_do_not_count(cli, named_list):
    assert "Absurdle 3/∞" in cli(*named_list, "--absurdle", typed=["", "", ""]).out
    assert cli("stats", *named_list, "--json").json["played"] == 0


def test_a_game_with_other_turns_is_not_the_daily_puzzle(cli):
    cli("--turns", 7, "--opener", "crane", typed=rows("camel", "camel"))
    assert cli("stats", "--json").json["played"] == 0


def test_sequences_are_counted_apart_from_plain_games(cli, two_boards):
    cli(*two_boards, "--date", "2026-09-01", typed=["cat ggg,bbb", "dog ggg"])
    cli(*two_boards, "--date", "2026-09-02", "--sequence", typed=["cat ggg", "bbb", "dog ggg"])

    def days_counted(*options):
        games = cli("stats", *two_boards, *options, "--games", "--json").json["games"]
        return [game["date"] for game in games]

    assert days_counted() == ["2026-09-01"]
    assert days_counted("--sequence") == ["2026-09-02"]


def test_stats_count_the_first_nyt_game_of_each_date(cli, win, unrated):
    win("2026-09-01", 7)
    win("2026-09-01", 1)
    win("2026-09-02", 1, "--no-history")
    win("2026-09-02", 2)
    win("2026-09-03", 2)
    win("2026-09-04", 1, "--words", "classic")
    cli("--date", "2026-09-04", typed=["cameo ggggb"])
    cli("solve", "camel", "--date", "2026-09-04")
    stats = cli("stats", "--date", "2026-09-04", "--json").json
    assert stats["played"] == 3
    assert stats["won"] == 2
    assert stats["current_streak"] == 2
    assert stats["max_streak"] == 2
    assert stats["distribution"] == {"1": 0, "2": 2, "3": 0, "4": 0, "5": 0, "6": 0}
    assert "Won             2 (67%)" in cli("stats").out


def test_playing_on_later_does_not_undo_a_loss(cli, unrated):
    cli(typed=["fuzzy bbbbb"] * 6)
    cli(typed=["ggggg"])
    assert cli("--resume", "--turns", 6, typed=["camel ggggg"]).code == 0
    assert cli("stats", "--json").json["won"] == 0


def test_a_game_ahead_of_its_day_never_counts(cli, win, home, unrated):
    tomorrow = TODAY + timedelta(1)
    win(tomorrow, 1)
    assert cli("stats", "--date", tomorrow, "--json").json["played"] == 0
    [path] = home.rglob(f"{tomorrow}*")
    path.write_text(path.read_text().replace(str(tomorrow), "2026-09-01"))  # its day has come
    assert cli("stats", "--json").json["played"] == 0


def test_carried_totals_include_todays_game_once_it_is_played(cli, unrated):
    cli(typed=["camel ggggg"])
    cli("games", "carry-over", "--played", 10, "--wins", "1,1,1,1,1,1")
    assert cli("stats", "--json").json["played"] == 10


def test_the_latest_months_are_the_ones_shown(cli, unrated, named_list):
    for month in range(1, 7):
        cli(*named_list, "--date", f"2026-0{month}-01", typed=["ggg"])
    short, whole = cli("stats", *named_list).out, cli("stats", *named_list, "--months").out
    assert ("2026-01" in short, "2026-06" in short, "2026-01" in whole) == (False, True, True)


def test_a_game_that_is_played_after_carrying_over_is_added(cli, unrated):
    cli("games", "carry-over", "--played", 10, "--wins", "1,1,1,1,1,1")
    cli(typed=["camel ggggg"])
    assert cli("stats", "--json").json["played"] == 11


def test_the_chart_of_scores_reaches_the_most_turns_of_any_game(cli, named_list, unmarked):
    for day, turns in (DAY_OF_GRILL, 8), (TODAY, 3):
        cli("games", "log", "cat", *named_list, "--date", day, "--turns", turns)
    stats = cli("stats", *named_list, "--json").json
    assert (max(stats["distribution"]), "games" in stats) == ("8", False)
