import json
from concurrent.futures import ThreadPoolExecutor
from datetime import date, timedelta

import pytest

from wordlebot import WordlebotError
from wordlebot._importing.dated_files import read_answers
from wordlebot._store.answers import add_answers, load_history


@pytest.mark.parametrize(
    "content",
    [
        "date,number,word\n2026-02-02,1689,cigar\n2026-02-14,1701,march",
        "Past answers\n\nWord;Date\nCIGAR;02.02.2026\nMARCH;14.02.2026\n",
        "cigar\t2/2/26\nmarch\t2/14/26",
        "Monday, February 2, 2026 - CIGAR\nSat 14th Feb 2026 - MARCH",
        "2-Feb-26,cigar\n14-Feb-26,march",
        "2026-02-02T00:00:00Z cigar\n2026/2/14 12:00 AM march",
        "20260202|cigar\n20260214|march",
        "46055,cigar\n46067,march",
        "February 2 (#1689): CIGAR\nFebruary 14 (#1701): MARCH",
        "Wordle 1,689 CIGAR\nWordle 1,701 MARCH",
        "Wordle #1,689 (Feb 2, 2026): CIGAR\nWordle #1,701 (Feb 14, 2026): MARCH",
        "#1689 cigar\n#1701 march",
        '"Wordle 1,689",cigar\n"Wordle 1,701",march',
        "1689 cigar 2026-02-02\n1701 march 2026-02-14",
        "id,solution,print_date,editor\n7,cigar,2026-02-02,Smith\n3,march,2026-02-14,Smith",
        ",number,word\n0,1689,cigar\n1,1701,march\n2,1701,march",
        '{"2026-02-02": "cigar", "2026-02-14": "march"}',
        '[{"solution": "cigar", "days_since_launch": 1689},'
        ' {"solution": "march", "print_date": "2026-02-14"}]',
    ],
)
def test_a_dated_list_reads_like_its_clean_twin(write, content):
    assert read_answers(write(content)) == {1689: "cigar", 1701: "march"}


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("03/02/2026,cigar", "line 1: .* ambiguous: 2026-02-03 or 2026-03-02"),
        ("2026-02-02,cigar\n2026-02-02,rebut", "line 2: 2026-02-02 has both CIGAR and REBUT"),
        ("2026-02-02,1690,cigar", "is puzzle 1689, not 1690"),
        ("2026-02-02,cigar\n2026-02-30,rebut", "line 2: .* not a date"),
        ("2026-02-02,ciga\n2026-02-03,rebut", "line 1: .* not a five-letter word"),
        ("number,word\n#N/A,cigar\n1690,rebut", "line 2: .* not a puzzle number"),
        ("2020-01-01,cigar", "before the first puzzle"),
        ("1,1689,cigar\n2,1690,rebut", "no column is clearly"),
        ("id,word\n1200,crane", "no column is clearly"),
        ("Dec 20: EIGHT", "full date or number"),
        ("cigar\nrebut", "no row with"),
    ],
)
def test_a_doubtful_list_is_refused_with_its_cause(write, content, cause):
    with pytest.raises(WordlebotError, match=cause):
        read_answers(write(content))


def test_numbers_settle_an_ambiguous_date(write):
    assert read_answers(write("03/02/2026,1690,cigar")) == {1690: "cigar"}


def test_an_import_lowers_the_chance_of_its_words(cli, write):
    def chance():
        advice = cli("suggest", "sight:bgggg", "--date", "2025-11-01", "--top", 1, "--json").json
        return {c["word"]: c["probability"] for c in advice["candidates"]}["fight"]

    before = chance()
    assert "reach 2025-09-29" in cli("answers", "status").out
    assert "reach 2025-10-01" in cli("answers", "import", write("2025-10-01 fight")).out
    assert 0 < chance() < before / 2


def test_a_conflict_changes_nothing_unless_forced(cli, write):
    cli("answers", "import", write("1600 cigar"))
    clash = write("1601 sissy\n1600 rebut")
    assert cli("answers", "import", clash).refused(1, "stored as CIGAR, not REBUT")
    assert load_history(pytest.fail).dated == {1600: "cigar"}
    cli("answers", "import", clash, "--force")
    assert load_history(pytest.fail).dated == {1600: "rebut", 1601: "sissy"}


def test_an_import_says_what_it_read_and_what_looks_odd(cli, write):
    outcome = cli("answers", "import", write("12 march\n1600 eigth"))
    assert "2 answers from 2021-07-01 to 2025-11-05" in outcome.out
    assert "such as EIGTH" in outcome.err


def test_today_is_not_imported(cli, write):
    assert "does not peek" in cli("answers", "import", write(f"{date.today()} cigar")).err
    assert load_history(pytest.fail).dated == {}


def test_a_stale_history_earns_a_tip(cli, write):
    assert "answers sync" in cli(typed=["ggggg"]).err
    assert cli("--no-history", typed=["ggggg"]).err == ""
    cli("answers", "import", write(f"{date.today() - timedelta(20)} cigar"))
    assert cli(typed=["ggggg"]).err == ""


@pytest.mark.parametrize("content", ["", "{", "[]", '{"version": 1, "answers": {"5": 7}}'])
def test_a_damaged_history_is_reported_and_kept(cli, write, content):
    path = write(content, "home/data/answers.json")
    game = cli(typed=["ggggg"])
    assert (game.code, game.err.count("is damaged"), path.read_text()) == (0, 1, content)
    assert "is kept as" in cli("answers", "import", write("1600 cigar")).err
    assert [kept.read_text() for kept in path.parent.glob("*.damaged-*")] == [content]


def test_a_newer_format_is_left_alone(cli, write):
    path = write('{"version": 2}', "home/data/answers.json")
    assert cli("answers", "import", write("1600 cigar")).refused(1, "newer wordlebot")
    assert json.loads(path.read_text()) == {"version": 2}


def test_writers_at_the_same_time_lose_nothing():
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda number: add_answers({number: "cigar"}, pytest.fail), range(40)))
    assert len(load_history(pytest.fail).dated) == 40


def test_a_replay_knows_only_earlier_answers(cli, write):
    path = write("2025-10-01 fight\n2025-10-02 fight")

    def replay(*options):
        return cli("bench", "--history", path, "--since", "2025-10-02", "--json", *options).json

    knowing, frozen = replay(), replay("--known-until", "2025-09-30")
    assert knowing["games"] == 1
    assert knowing["bits"] > frozen["bits"] + 5
    assert replay("--known-until", "2025-10-01") == knowing
    cli("answers", "import", path)
    assert cli("bench", "--since", "2025-10-02", "--json").json == knowing
    assert cli("bench", "--history", path).refused(2, "needs --since")
