"""A table of games gives the same record however it is kept, or else a message with the cause."""

import json

import pytest
from helpers import rows

pytestmark = pytest.mark.usefixtures("unmarked")

# No answer is known for these days, puzzles 1,900 to 1,902.
SHORT, FULL = "crane camel", "slate bound mound hound pound sound"
WINS = [("2026-09-01", SHORT, True), ("2026-09-02", "crane moist gizmo", True)]
WINS_AND_A_LOSS = [*WINS, ("2026-09-03", FULL, False)]
LOST_ROWS = " ".join(rows("found", *FULL.split()))
SQUARES = str.maketrans("BYG", "⬛🟨🟩")


@pytest.fixture
def log(cli, write):
    return lambda table, *options: cli("games", "log", write(table, "games.txt"), *options)


def recorded(cli):
    games = cli("stats", "--games", "--json").json["games"]
    return [(game["date"], " ".join(game["guesses"]), game["won"]) for game in games]


def as_json(content):
    return json.dumps(content, indent=1)


@pytest.mark.parametrize(
    "table",
    [
        "number,answer,guesses\n1900,camel,crane camel\n1901,gizmo,crane moist gizmo",
        "NUMBER;ANSWER;GUESSES\n1900;CAMEL;CRANE CAMEL\n1901;GIZMO;CRANE MOIST GIZMO",
        "My games\n\nDate,Guess 1,Guess 2,Guess 3,Won\n1 Sep 2026,crane,camel,-,yes\n,,,,\n"
        "2 Sep 2026,crane,moist,gizmo,yes",
        "third,second,first,date\n,camel,crane,2026-09-01\ngizmo,moist,crane,2026-09-02",
        "1900 crane camel\n1901 crane moist gizmo",
        "1900 crane camel 2/6\n1901 crane moist gizmo 3/6",
        "2026-09-01: crane → camel\n2026-09-02: crane → moist → gizmo",
        "1900,camel,crane camel\n1901,gizmo,crane moist gizmo",
        'guesses,date\n"crane, camel",1 Sep 2026\n"crane, moist, gizmo",2 Sep 2026',
        "puzzle,guesses\n1900,crane,camel\n1901,crane,moist,gizmo",
        "puzzle,guesses,notes\n1900,crane-camel,tough\n1901,crane-moist-gizmo,lucky guess",
        "Datum;Versuche\n2026-09-01;crane camel\n2026-09-02;crane moist gizmo",
        "puzzle,opener,guesses\n1900,crane,crane camel\n1901,crane,crane moist gizmo",
        "puzzle,opener,guesses\n1900,crane,camel\n1901,crane,moist gizmo",
        "number,guesses,answer\n1900,crane,camel\n1901,crane moist,gizmo",
        "date,rows\n2026-09-01,crane:gbyby camel:ggggg\n"
        "2026-09-02,crane:----- moist:yyy-- gizmo:22222",
        "date,turn,guess\n2026-09-01,2,camel\n2026-09-01,1,crane\n2026-09-02,1,crane\n"
        "2026-09-02,2,moist\n2026-09-02,3,gizmo",
        "date,guess\n2026-09-01,crane\n,camel\n2026-09-02,crane\n,moist\n,gizmo",
        "date,2026-09-01,2026-09-02\nguess 1,crane,crane\nguess 2,camel,moist\nguess 3,,gizmo",
        "| Day | Guesses |\n|---|---|\n| 1900 | crane camel |\n| 1901 | crane moist gizmo |",
        "-- 2026-09-02\nCRANE\nMOIST\nGIZMO\n\n-- 2026-09-01\nCRANE\nCAMEL",
        "# My diary\n## Tuesday, September 1, 2026\n1. crane\n2. camel\n## Sep 2, 2026\n"
        "- crane\n- moist\n- gizmo",
        "Wordle 1,900 2/6\n🟩⬛🟨⬛🟨 CRANE\n🟩🟩🟩🟩🟩 CAMEL\nWordle 1,901 3/6\n⬛⬛⬛⬛⬛ CRANE\n"
        "🟨🟨🟨⬛⬛ MOIST\n🟩🟩🟩🟩🟩 GIZMO",
        "Wordle 1,900 2/6\n🟩⬛🟨⬛🟨 CRANE 41 WL\n🟩🟩🟩🟩🟩 CAMEL\n\nSkill 80/99\nLuck 44/99\n"
        "Streak 12\nWordle 1,901 3/6\n⬛⬛⬛⬛⬛ ||CRANE|| (1,234) ouch\n🟨🟨🟨⬛⬛ MOIST 300\n"
        "🟩🟩🟩🟩🟩 GIZMO\nLucky, after that start\n"
        "Wordle puzzle created by A 1/6\n🟩🟩🟩🟩🟩",
        "2026-09-01\ncrane 41 words left\ncamel\nSkill: 80, luck: 44\n"
        "2026-09-02\ncrane moist gizmo",
        "Wordle 1,900 2/6\n:green_square::white_large_square::yellow_square:"
        ":black_large_square::large_yellow_square: CRANE\n" + ":green_square:" * 5 + " CAMEL\n"
        "Wordle 1,901 3/6\ncrane moist gizmo",
        "date,guesses\n2026-09-01,crane camel,lucky\n2026-09-02,crane moist gizmo,",
        "date,guesses,answer\n2026-09-01,crane camel,camel,tough\n"
        "2026-09-02,crane moist gizmo,gizmo,phew",
        "date,guesses\n2026-09-01,crane,camel,on the train\n2026-09-02,crane,moist,gizmo,,phew",
        as_json([{"date": day, "guesses": words.split()} for day, words, _ in WINS]),
        f"```json\n{as_json({day: words.split() for day, words, _ in WINS})}\n```",
        as_json([[day, words.split()] for day, words, _ in WINS]),
        "\n".join(json.dumps({"date": day, "words": words}) for day, words, _ in WINS),
        as_json(
            {
                "states": [
                    {
                        "puzzleId": str(77 + n),
                        "printDate": day,
                        "data": {"boardState": [*words.split(), ""], "status": "WIN"},
                    }
                    for n, (day, words, _) in enumerate(WINS)
                ]
            }
        ),
    ],
)
def test_wins_are_read_however_they_are_kept(cli, log, table):
    assert log(table).err.count("left out") == ("created by" in table)
    assert recorded(cli) == WINS


@pytest.mark.parametrize(
    ("heading", "cells"),
    [
        ("answer", ["camel", "gizmo", "found"]),
        ("answer,score", ["camel,2", "gizmo,3", "found,X"]),
        ("answer,tries,won", ["camel,2,TRUE", "gizmo,3,TRUE", "found,6,FALSE"]),
        ("word,result", ["camel,2/6", "gizmo,3/6", "found,X/6"]),
        ("solution,attempts", [",2", ",3", "found,7"]),
        ("clues", ["gbyby ggggg", "bbbbb yyybb ggggg", " ".join(LOST_ROWS.split()[1::2])]),
        ("share", ["", "", "".join(LOST_ROWS.split()[1::2]).translate(SQUARES)]),
    ],
)
def test_a_loss_is_a_loss(cli, log, heading, cells):
    lines = (
        f"{day},{words},{more}"
        for (day, words, _), more in zip(WINS_AND_A_LOSS, cells, strict=True)
    )
    assert log("\n".join([f"date,guesses,{heading}", *lines])).err == ""
    assert recorded(cli) == WINS_AND_A_LOSS


def test_rows_with_their_own_clues_are_read_from_json(cli, log):
    guesses = [
        {"word": row.split()[0], "result": row.split()[1]} for row in rows("found", *FULL.split())
    ]
    log(as_json({"games": [{"date": "2026-09-03", "guesses": guesses}]}))
    assert recorded(cli) == WINS_AND_A_LOSS[2:]


@pytest.mark.parametrize(
    ("heading", "cell"),
    [
        ("result", "won"),
        ("score", "6"),
        ("won", "1"),
        ("lost", "no"),
        ("how", "6/6"),
        ("answer", "sound"),
    ],
)
def test_a_full_board_is_a_win_with_evidence(cli, log, heading, cell):
    log(f"date,guesses,{heading}\n2026-09-03,{FULL},{cell}")
    assert recorded(cli) == [("2026-09-03", FULL, True)]


@pytest.mark.parametrize(
    ("heading", "row", "cause"),
    [
        ("notes", f"2026-09-03,{FULL},", 'every turn with no "result" of won'),
        ("tries", f"2026-09-03,{FULL},6", 'every turn with no "result" of won'),
        ("score", f"2026-09-03,{FULL},X", "it was lost, and its answer is not known; give it in"),
        ("status", f"2026-09-03,{FULL},fail", "it was lost"),
        ("status", "2026-09-03,slate chair,in_progress", "it is not finished"),
        ("status", "2026-09-03,,not played", "it is not finished"),
        ("status", "2026-09-03,slate chair,verloren", '"verloren" is not a result'),
        ("score", "2026-09-03,slate chair,4", "its score is not the number of its guesses"),
        ("answer", "2026-09-03,slate chair,found", "turns are left"),
        ("answer", "2026-09-03,slate chair,slate", "goes on after the game's end"),
        ("clues", "2026-09-03,slate chair,ggggg", "a clue for each guess"),
        ("mode", "2026-09-03,slate chair,zen", '"zen" is not a mode'),
        ("notes", "2026-09-03,crane gizm gizmo,", '"gizm" is not a word of 5 letters'),
        ("notes", "2026-09-03,crane gizom,", "GIZOM is not in the word list"),
        ("notes", "2026-13-33,slate chair,", '"2026-13-33" is not the date of a puzzle'),
        ("notes", ",slate chair,", "it has no date"),
        ("notes", "2027-09-03,slate chair,", "its day is in the future"),
        ("notes", "2026-09-01,slate chair,", "an earlier row has another game of its day"),
        ("answer", "2026-08-17,slate chair,chair", "its answer is not the known one"),
    ],
)
def test_a_row_in_doubt_is_left_out_with_its_line(cli, log, heading, row, cause):
    good = {"answer": ["camel", "gizmo"], "clues": ["gbyby ggggg", ""]}.get(heading, ["", ""])
    lines = [f"{day},{words},{more}" for (day, words, _), more in zip(WINS, good, strict=True)]
    warning = log("\n".join([f"date,guesses,{heading}", *lines, row])).err
    assert warning.startswith("Warning: left out line 4: ")
    assert cause in warning
    assert recorded(cli) == WINS
    assert "reach 2026-09-02" in cli("answers", "status").out


def test_ids_are_puzzle_numbers_if_the_known_answers_bear_them_out(cli, log):
    log("wordle_id,wordle_guesses\n1887,crane grill\n1900,crane camel")
    assert [day for day, _, _ in recorded(cli)] == ["2026-08-19", "2026-09-01"]


def test_a_typo_among_spilt_guesses_is_no_remark(log):
    outcome = log("date,guesses\n2026-09-01,crane,camel\n2026-09-02,crane,moist,gizm")
    assert 'line 3: "gizm" is not a word' in outcome.err


def test_a_gap_among_the_guesses_is_not_closed(cli, log):
    outcome = log("date,g1,g2,g3\n2026-09-01,crane,camel,\n2026-09-02,crane,,gizmo")
    assert "line 3: one of its guesses is missing" in outcome.err


@pytest.mark.parametrize(
    ("table", "cause"),
    [
        ("tries,guesses\n2,crane camel\n3,crane moist gizmo", 'under the heading "date"'),
        (as_json([{"puzzleId": 77, "boardState": SHORT.split()}]), "no full dates"),
        ("date,word\n2026-09-01,camel\n2026-09-02,gizmo", "one word to a day"),
        ("date,opener,answer\n2026-09-01,crane,camel\n2026-09-02,crane,gizmo", "first word"),
        ("date,name,guesses\n2026-09-01,A,crane camel\n2026-09-01,B,camel", "several players"),
        ("crane\ncamel\n2026-09-01\ncrane\ngizmo\n2026-09-02", "put the day above"),
        (f"game,guesses\n1,{SHORT}\n2,{SHORT}\n3,{SHORT}\n4,{FULL}", "check its dates or numbers"),
        (f"id,guesses\n1,{SHORT}\n2,{SHORT}", "no full dates"),
        (f"date,guesses\n2026-09-01,{SHORT},lucky", 'head it "answer" or "notes"'),
        (f"date,guesses\n09/10/2026,{SHORT}", "is ambiguous"),
        ("date,guesses,x\n" + "2026-09-01,crane,a\n" * 70_000, "limit of 200,000 cells"),
    ],
    ids=lambda value: value[:30],
)
def test_a_table_in_doubt_is_refused_with_the_cause(cli, log, table, cause):
    log(table).assert_refused(1, cause)
    assert recorded(cli) == []


@pytest.mark.parametrize(
    ("heading", "cell", "hard"),
    [
        ("mode", "Hard mode", True),
        ("Hard Mode", "x", True),
        ("hardMode", "TRUE", True),
        ("score", "2/6*", True),
        ("mode", "Normal", False),
        ("difficulty", "hard", False),
    ],
)
def test_the_mode_is_read(cli, log, heading, cell, hard):
    log(f"date,{heading},guesses\n2026-09-01,{cell},{SHORT}")
    assert cli("stats", "--games", "--json").json["games"][0]["hard"] is hard


@pytest.mark.parametrize("result", ["0", "7", "X"])
def test_each_way_to_write_a_loss_is_a_loss(cli, write, unmarked, result):
    row = f"2026-08-17,fight light might night sight tight,{result}"
    cli("games", "log", write(f"date,guesses,score\n{row}", "games.csv"))
    stats = cli("stats", "--json").json
    assert (stats["played"], stats["won"]) == (1, 0)
