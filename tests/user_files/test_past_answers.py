import csv
import io
import json
from contextlib import suppress
from datetime import date

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from wordlebot import WordlebotError
from wordlebot._daily.calendar import day_of
from wordlebot._user_files.past_answers import read_answers
from wordlebot._user_files.tables import ColumnChoice

SHARED_FIXTURES = [HealthCheck.function_scoped_fixture]


@pytest.fixture
def heard():
    return []


TODAY = date(2026, 12, 25)


@pytest.fixture
def read(write, heard):
    def call(content, known=(), **columns):
        return read_answers(
            write(content), dict(known), TODAY, heard.append, ColumnChoice(**columns)
        )

    return call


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
        "Year,Month,Day,Word\n2026,2,2,cigar\n2026,2,14,march",
        "day;month;year;answer\n2;February;26;cigar\n14;Feb;26;march",
        "Year,Month,Day,Word\n2026,2,1689,cigar\n2026,2,1701,march",
        "[2026-02-02] cigar\n[2026-02-14] march",
        "My list\ncigar 4 Feb 2 2026\nmarch 3 Feb 14 2026",
        "CIGAR 1689 02/02/26@\nMARCH* 1701 02/14/26",
        "February 2026\n1689 cigar\nMarch 2026\n1701 march",
        "1,2026-02-02,cigar\n2,2026-02-14,march",
        "number,date,word\n1690,2026-02-02,cigar\n1702,2026-02-14,march",
        "Date,Starter,Wordle\n2026-02-02,crane,cigar\n2026-02-14,slate,march",
        "date,word\n2026-02-02,cigar\n2026-02-14,march\n2026-02-15,\nTotal,2 words",
        'date,note,word\n2026-02-02,"# hard,\n2026-02-03,rebut",cigar\n2026-02-14,,march',
        "# Archive\n\n| # | Answer |\n|--:|---|\n| 1689 | **CIGAR** |\n| 1701 | **MARCH** |",
        '{"CIGAR": [[1689, "2/2/26"]], "MARCH": [[1701, "2/14/26"]]}',
        '{"cigar": 1689, "march": 1701}',
        '{"cigar": ["2026-02-02"], "march": ["2026-02-14"]}',
        '{"2026-02-02": {"solution": "cigar"}, "2026-02-14": {"solution": "march"}}',
        '{"updated": "2026-03-01", "all": ["crane"], "played": {"1689": "CIGAR", "1701": "MARCH"}}',
        '{"version": 1, "answers": {"1689": "cigar", "1701": "march"}}',
        '{"id": 7, "solution": "cigar", "print_date": "2026-02-02", "days_since_launch": 1689}\n'
        '{"id": 3, "solution": "march", "print_date": "2026-02-14", "days_since_launch": 1701}\n',
        "export const PAST = {1689: 'cigar', 1701: 'march'};",
        '{"2026-02-02": "cigar", "2026-02-14": "march"}',
        '[{"solution": "cigar", "days_since_launch": 1689},'
        ' {"solution": "march", "print_date": "2026-02-14"}]',
    ],
)
def test_a_dated_list_reads_like_its_clean_twin(read, content):
    assert read(content) == {1689: "cigar", 1701: "march"}


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("03/02/2026,cigar", "line 1: .* ambiguous: 2026-02-03 or 2026-03-02"),
        (
            "2026-02-02,cigar\n2026-02-02,rebut",
            "line 2: 2026-02-02 has two words, on lines 1 and 2",
        ),
        ("2026-02-02 CIGAR 2026-02-14 MARCH", "several answers to a line"),
        ("1689 CIGAR 1690 WEIGH\n1701 MARCH", "several answers to a line"),
        ("date,word,date,word\n2026-02-02,cigar,2026-02-14,march", "several answers to a line"),
        ("2026-02-02,2026-02-03,cigar", "dates in column 1 or 2; choose with --date-column"),
        ("2026-02-02,cigar\n2026-02-30,rebut", "line 2: .* not a date"),
        ("2026-02-02,ciga\n2026-02-03,rebut", "line 1: .* not a five-letter word"),
        ("number,word\n#N/A,cigar\n1690,rebut", "line 2: .* not a puzzle number"),
        ("2020-01-01,cigar", "before the first puzzle"),
        ("1,1689,cigar\n2,1690,rebut", "which column is the puzzle; choose with --date-column"),
        ("id,word\n1200,crane", "which column is the puzzle; choose with --date-column"),
        ("2026-02-02,crane,cigar\n2026-02-03,slate,weigh", "column 2 or 3; choose with --word-"),
        ("date,guess\n2026-02-02,crane", "may hold guesses"),
        ("date,word\n25/10/21,detox\n25/10/22,stunt", "ambiguous: 2021-10-25 or 2025-10-21"),
        ("2026-02-02,1689,cigar\n2026-02-03,1699,weigh", "line 2: .* is puzzle 1690, not 1699"),
        ("cigar,4\nweigh,4", "may not hold puzzle numbers"),
        ("Month,Day,Word\n3,1,fluke", "no column of full dates"),
        ("date,word", "a header but no rows"),
        ("Dec 20: EIGHT", "full date or number"),
        ("cigar\nrebut", "no row with"),
    ],
)
def test_a_doubtful_list_is_refused_with_its_cause(read, content, cause):
    with pytest.raises(WordlebotError, match=cause):
        read(content)


def test_numbers_settle_an_ambiguous_date(read):
    assert read("03/02/2026,1690,cigar") == {1690: "cigar"}
    assert list(read("02/02/26,1689,cigar\n02/03/26,1690,weigh")) == [1689, 1690]


@pytest.mark.parametrize(
    ("content", "notice"),
    [
        ("26/02/22,cigar", "year/month/day"),
        ("22/02/26,cigar", "day/month/year"),
        ("id,word,tries\n1709,cigar,4", 'puzzle numbers from column "id"'),
        ("number,date,word\n1710,2026-02-22,cigar", 'dates from column "date"'),
        ("number,date,word\n1709,2026-02-23,cigar\n1710,2026-02-24,", "puzzle numbers from"),
    ],
)
def test_known_answers_settle_a_reading_and_it_is_said(read, heard, content, notice):
    assert read(content, known={1709: "cigar"}) == {1709: "cigar"}
    assert notice in " ".join(heard)


def test_a_date_outweighs_a_number_beside_it_and_it_is_said(read, heard):
    assert read("2026-02-02,1690,cigar") == {1689: "cigar"}
    assert "dates from column 1" in heard[0]


def test_an_order_that_the_known_answers_contradict_is_ruled_out(read):
    assert read("03/02/2026,cigar", known={1717: "slime"}) == {1690: "cigar"}


def test_known_answers_do_not_stop_another_schedule_from_being_read(read):
    assert read("2026-02-02,quoth", known={1689: "cigar"}) == {1689: "quoth"}


def test_a_day_with_two_words_is_left_out(read, heard):
    assert read("BUTCH 325a\nGECKO 325b\nFARCE 326") == {326: "farce"}
    assert "2022-05-10 has two words, on lines 1 and 2" in heard[0]


def test_columns_can_be_chosen(read):
    table = "a,b,c,d\n5,1689,crane,cigar\n9,1690,slate,weigh"
    assert read(table, words="d", dates="2") == {1689: "cigar", 1690: "weigh"}
    assert read('{"uk": {"5": "fibre"}, "us": {"5": "fiber"}}', words="us") == {5: "fiber"}
    with pytest.raises(WordlebotError, match='no column "when" for --date-column'):
        read(table, words="d", dates="when")


def as_csv(rows, mark=","):
    text = io.StringIO()
    csv.writer(text, delimiter=mark).writerows(rows)
    return text.getvalue()


WRITERS = {
    "csv": lambda a: as_csv([("word", "date"), *((w, day_of(n)) for n, w in a.items())]),
    "tsv": lambda a: as_csv(((n, f"{day_of(n):%m/%d/%Y}", w) for n, w in a.items()), "\t"),
    "parts": lambda a: as_csv(
        [("year", "month", "day", "word"), *((*day_of(n).timetuple()[:3], w) for n, w in a.items())]
    ),
    "prose": lambda a: "\n".join(f"{day_of(n):%A, %B %d, %Y}: {w.upper()}" for n, w in a.items()),
    "spaces": lambda a: "\n".join(f"{w.upper()} {n}" for n, w in a.items()),
    "markdown": lambda a: "|#|word|\n|-|-|\n" + "\n".join(f"|{n}|{w}|" for n, w in a.items()),
    "ours": lambda a: json.dumps({"version": 1, "answers": a}),
    "lines": lambda a: "\n".join(
        json.dumps({"id": 1, "solution": w, "print_date": str(day_of(n))}) for n, w in a.items()
    ),
    "source": lambda a: f"PAST = {a!r}",
}
AWKWARD = ["march", "april", "words", "total", "month", "today", "first", "token", "false"]


@pytest.mark.parametrize("writer", WRITERS.values(), ids=WRITERS)
@settings(max_examples=20, suppress_health_check=SHARED_FIXTURES)
@given(
    answers=st.dictionaries(
        st.integers(0, 1800),
        st.sampled_from(AWKWARD) | st.text("abc", min_size=5, max_size=5),
        min_size=1,
    )
)
def test_answers_come_back_from_every_format(read, writer, answers):
    assert read(writer(answers)) == answers


PIECES = ["cigar", "march", "date", "word", "1689", "3", "2/3/26", "2026-02-02", "year,month,day"]


@settings(max_examples=150, suppress_health_check=SHARED_FIXTURES)
@given(st.lists(st.sampled_from([*PIECES, *' \n\n,,|"[]{}:#'])))
def test_any_text_gives_answers_or_a_clear_error(read, pieces):
    with suppress(WordlebotError):
        answers = read("".join(pieces), known={1689: "cigar"})
        assert answers
        for number, word in answers.items():
            assert number >= 0
            assert len(word) == 5


@pytest.mark.parametrize("gap", [",", ", "])
def test_a_puzzle_number_after_a_date_with_no_year_is_not_its_year(write, gap):
    lines = ["date,no,answer", "Sep. 27,100,BASIC", "Sep. 26,99,MOULT", "Jul. 11,22,DEATH"]
    path = write("\n".join(lines).replace(",", gap))
    assert read_answers(path, {}, date(2026, 12, 26), print) == {
        100: "basic",
        99: "moult",
        22: "death",
    }
