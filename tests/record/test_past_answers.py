import json
from concurrent.futures import ThreadPoolExecutor
from datetime import date, timedelta

import pytest
from helpers import TODAY

from wordlebot._answers.missing import find_gap_to_mention, remember_reply
from wordlebot._record.past_answers import PastAnswers
from wordlebot._record.record import Record

PAST = PastAnswers(pytest.fail)


def chance_of_fight(cli, day):
    advice = cli("suggest", "sight:bgggg", "--date", day, "--top", 1, "--json").json
    return {c["word"]: c["probability"] for c in advice["candidates"]}["fight"]


def test_an_import_lowers_the_chance_of_its_words_from_the_next_day(cli, write):
    before = [chance_of_fight(cli, day) for day in ("2026-09-01", "2026-09-02")]
    assert "reach 2026-08-21" in cli("answers", "status").out
    assert "reach 2026-09-01" in cli("answers", "import", write("2026-09-01 fight")).out
    assert chance_of_fight(cli, "2026-09-01") == before[0]
    assert 0 < chance_of_fight(cli, "2026-09-02") < before[1] / 2


def test_a_daily_win_is_history_until_it_is_undone(cli):
    before = chance_of_fight(cli, "2026-09-02")
    cli("--date", "2026-09-01", typed=["fight ggggg"])
    assert chance_of_fight(cli, "2026-09-02") < before / 2
    cli("games", "undo")
    assert chance_of_fight(cli, "2026-09-02") == before


@pytest.mark.parametrize("option", ["--no-history", "--no-record", "--words=classic"])
def test_other_wins_are_not_history(cli, option):
    cli("--date", "2026-09-01", option, typed=["fight ggggg"])
    assert 1900 not in Record(TODAY, pytest.fail).load_history(1901).answers


def test_bundled_answers_beat_stored_ones_which_beat_the_players(cli):
    PAST.add({5: "quoth", 1900: "cigar"})
    for day in "5", "1900", "1901":
        cli("--date", day, typed=["fight ggggg"])
    known = Record(TODAY, pytest.fail).load_history(1902).answers
    assert known[5] == "blush"
    assert known[1900] == "cigar"
    assert known[1901] == "fight"
    assert "Ignored, as the bundled ones differ: 1 stored" in cli("answers", "status").out


def test_the_tip_stays_while_the_gap_in_the_history_does(cli):
    cli("--date", TODAY - timedelta(1), typed=["ggggg"])
    assert "answers are missing, from 2026-08-22" in cli(typed=["ggggg"]).err
    assert "Tip" not in cli("--no-history", typed=["ggggg"]).err
    assert "Tip" not in cli("--date", "2026-09-10", typed=["ggggg"]).err


@pytest.mark.parametrize("content", ["", "{", "[]", '{"version": 1, "answers": {"5": 7}}'])
def test_a_damaged_history_is_reported_and_kept(cli, write, content):
    path = write(content, "home/data/answers.json")
    game = cli(typed=["ggggg"])
    assert game.code == 0
    assert game.err.count("is damaged") == 1
    assert path.read_text() == content
    assert "is kept as" in cli("answers", "import", write("1900 cigar")).err
    assert [kept.read_text() for kept in path.parent.glob("*.damaged-*")] == [content]


def test_a_newer_format_is_left_alone(cli, write):
    path = write('{"version": 2}', "home/data/answers.json")
    cli("answers", "import", write("1900 cigar")).assert_refused(1, "newer wordlebot")
    assert json.loads(path.read_text()) == {"version": 2}


def test_writers_at_the_same_time_lose_nothing():
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda number: PAST.add({1900 + number: "cigar"}), range(40)))
    assert len(PAST.load_stored()) == 40


@pytest.mark.parametrize(("days", "is_mentioned"), [(31, False), (32, True)])
def test_a_gap_is_mentioned_once_it_is_over_a_month(record, days, is_mentioned):
    day = date(2026, 8, 22) + timedelta(days)
    assert len(find_gap_to_mention(record, day)) == days * is_mentioned
    remember_reply(False, pytest.fail)
    assert find_gap_to_mention(record, day) == []


def test_stored_answers_count_their_news_and_never_beat_the_bundled_ones():
    past = PastAnswers(pytest.fail)
    assert past.add({1887: "grill", 1900: "camel", 0: "gizmo"}) == 2
    assert past.add({0: "moist", 1900: "camel"}) == 1
    assert past.load_published().answers[0] == "cigar"
    assert (past.remove([0, 5]), past.load_stored()) == (1, {1900: "camel"})


@pytest.mark.parametrize("answers", ['{"-1": "camel"}', '{"1900": "CAMEL"}'])
def test_stored_answers_that_cannot_be_are_left_out(write, answers):
    write(f'{{"version": 1, "answers": {answers}}}', "home/data/answers.json")
    assert PastAnswers((said := []).append).load_stored() == {}
    assert "is damaged" in said[0]
