"""Mending the record: a friend's word, and games that are removed, replaced and put back."""

import re

import pytest
from helpers import TODAY, split_command

from wordlebot._record.record import Record

DAY = "2026-09-01"


def played(cli):
    return [game["guesses"] for game in cli("stats", "--games", "--json").json["games"]]


def run_advice(cli, text):
    """Run the last command that some output gives."""
    return cli(*split_command(text.rpartition("wordlebot ")[2]))


def test_a_friends_word_is_no_daily_game_but_can_be_reviewed_and_shared(cli):
    game = cli("--friend", typed=["cigar ggggg"])
    assert game.out.startswith("wordlebot: a friend's word")
    assert game.err == ""
    assert played(cli) == []
    assert Record(TODAY, pytest.fail).find_answer(TODAY) is None
    assert cli("share").out.startswith("wordlebot 1/6")
    assert cli("review", "--json").json["turns"][0]["guess"] == "cigar"


def test_a_game_that_counts_says_how_to_take_it_back(cli, named_list):
    game = cli(*named_list, typed=["ggg"])
    assert f"This counts as your game of {TODAY}" in game.err
    assert "counts" not in cli(*named_list, typed=["ggg"]).err
    assert "Removed wordlebot: mine, won in 1: CAT" in run_advice(cli, game.err).out


def test_a_removed_game_takes_its_marks_and_answer_and_can_be_put_back(cli, home):
    cli("games", "log", "crane", "camel", "--date", DAY)
    removed = cli("games", "remove", DAY)
    assert played(cli) == []
    assert DAY not in (home / "data/marks.json").read_text()
    assert "2026-08-21" in cli("answers", "status").out
    assert run_advice(cli, removed.out).code == 0
    assert played(cli) == [["crane", "camel"]]
    cli("games", "restore", DAY).assert_refused(1, "has been removed")
    cli("games", "remove", "2026-09-02").assert_refused(1, "no such game")


@pytest.mark.parametrize("answer", [[], ["--answer", "fetus"]])
def test_a_day_with_two_answers_can_be_recorded(cli, unmarked, answer):
    log = "games", "log", "slate", "fetus", "--date", "2022-05-09", *answer
    cli(*log).assert_refused(1, "--no-history")
    cli(*log, "--no-history")
    assert played(cli) == [["slate", "fetus"]]


def test_a_resumed_game_keeps_its_opener(cli, small_list):
    cli(*small_list, "--opener", "crane,moist", typed=["gbyby"])
    assert "My guess: MOIST" in cli("--resume").out


@pytest.mark.parametrize(
    ("arguments", "warning"),
    [
        ("--coach --opener crane", "--opener is not used"),
        ("--limit 5", "--limit is used only with --verbose"),
        ("games carry-over --remove --played 5", "other options are not used"),
        ("stats --words classic --length 5", "--length only tells"),
        ("suggest crane:gggbg --top 99999999999", "--top is over the limit"),
        ("suggest crane:gggbg --jobs 99999", "--jobs can use only"),
    ],
)
def test_no_option_is_silently_ignored(cli, arguments, warning):
    assert warning in cli(*arguments.split()).err


def test_stats_needs_the_list_or_a_game_of_it(cli, named_list, unrated):
    cli("stats", "--words", "nosuch").assert_refused(2, 'no list "nosuch"')
    assert cli("stats", *named_list, "--json").json["played"] == 0
    cli(*named_list, typed=["ggg"])
    cli("words", "remove", "mine")
    assert cli("stats", *named_list, "--json").json["played"] == 1


def test_stats_says_when_it_leaves_months_out(cli, named_list, unrated):
    for month in range(1, 8):
        cli(*named_list, "--date", f"2026-0{month}-01", typed=["ggg"])
    assert "the last 4 of 7 months; --months shows all" in cli("stats", *named_list).out
    assert "2026-01" in cli("stats", *named_list, "--months").out


@pytest.mark.parametrize(
    ("name", "meant"),
    [("coach", "--coach"), ("Octordle", "--boards 8"), ("absurdle", "--absurdle")],
)
def test_a_likely_command_points_the_way(cli, name, meant):
    cli(name).assert_refused(2, f"run: wordlebot {meant}")


def test_help_leads_with_what_a_daily_player_needs(cli):
    first_panel = re.search("(?s)─ Options(.*?)[╰└]", cli("play", "--help").out)[1]
    assert "--coach" in first_panel
    assert first_panel.count("│ --") <= 7
    assert "carry-over" not in cli("--help").out


def test_the_date_may_also_come_as_in_other_commands(cli, unmarked):
    cli("games", "log", "camel", "--date", DAY)
    assert "CAMEL" in cli("games", "--date", DAY).out
    assert "Removed" in cli("games", "remove", "--date", DAY).out
    assert "Put back" in cli("games", "restore", "--date", DAY).out
    cli("games", "remove").assert_refused(2, "give one date")
