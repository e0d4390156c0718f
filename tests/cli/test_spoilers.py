"""Nothing gives away the answer of a day whose game is not over, unless the player asks."""

import pytest
from helpers import rows

from wordlebot._cli.app import COMMANDS

DAY, ANSWER = "2026-08-17", "tribe"
ALL_BUT_SOLVED = "crane prose drive trike trice"  # after which only the answer is likely
ROWS = " ".join(row.replace(" ", ":") for row in rows(ANSWER, *ALL_BUT_SOLVED.split()))
FILES = {
    "CHAT": "17/08/2026, 07:10 - A: Wordle 1,887 3/6",
    "ANSWERS": f"{DAY} pizza\n2026-08-16 gizmo",
    "TWICE": f"{DAY} pizza\n{DAY} {ANSWER}\n2026-09-01 camel\n2026-09-02 gizmo",
    "GAMES": f"date,guesses,answer\n{DAY},crane pizza,pizza\n{DAY},{ANSWER} crane,\n{DAY},crane,",
}
ON_THE_DAY = [
    ("play", ["cloud bbbbb", "hint", "pizza ggggg", "undo", "quit"]),
    ("play", ["pizza ggggg"]),
    ("play --coach -v", [*rows(ANSWER, *ALL_BUT_SOLVED.split()[:4]), "try trice", "hint", "quit"]),
    ("practice", ["crane", "quit"]),
    ("suggest cloud:bbbbb --top 1", []),
    ("opener", []),
    ("solve camel", []),
    ("review crane", []),
    (f"review {ROWS} --turn 2", []),
    (f"review {ALL_BUT_SOLVED} --turn 1 --try slate --json", []),
    *(
        (f"review {game} {form}", [])
        for game in (ALL_BUT_SOLVED, ROWS)
        for form in ("", "-v", "--json")
    ),
    (f"review {ANSWER} crane", []),
    ("review crane pizza --answer pizza", []),
    ("stats --games --json", []),
    ("insights", []),
    ("share", []),
    ("games", []),
    ("games log crane pizza", []),
    (f"games log {ANSWER} crane", []),
    ("games log crane pizza --answer pizza", []),
    ("games log pizza:ggggg", []),
    ("games remove", []),
    ("games swap", []),
    ("games restore", []),
]
ON_ANY_DAY = [
    *(
        "league CHAT",
        "answers status",
        "answers import ANSWERS",
        "answers import TWICE",
        "answers sync",
    ),
    *(f"answers remove {DAY}", "games log GAMES", "games undo", "games carry-over --remove"),
    *("bench --since 2026-08-16 --jobs 1", "words show nyt", "themes", "config", "judge --cases 1"),
]
CASES = [(f"{line} --date {DAY}", typed) for line, typed in ON_THE_DAY]
CASES += [(line, []) for line in ON_ANY_DAY]


def test_every_command_is_tried():
    shown = {name for name, entry in COMMANDS.items() if entry.panel}
    assert {line.split()[0] for line, _ in CASES} == shown


@pytest.mark.parametrize(("line", "typed"), CASES, ids=[line[:50] for line, _ in CASES])
def test_no_command_names_the_answer_of_an_unplayed_day(cli, write, line, typed):
    cli("--date", DAY, "--coach", typed=["crane bgbbg", "quit"])
    arguments = [write(FILES[part]) if part in FILES else part for part in line.split()]
    outcome = cli(*arguments, typed=typed)
    assert outcome.code != 2
    assert ANSWER not in (outcome.out + outcome.err).lower()


def test_a_conflict_does_not_name_the_stored_answer(cli, write):
    cli("answers", "import", write("1900 cigar"))
    assert "cigar" not in cli("answers", "import", write("1900 rebut")).err.lower()


def test_a_past_answer_is_dated_only_once_its_day_is_played(cli, unmarked):
    def tell():
        turns = cli("review", "flair", "sheik", "visit", "posit", "--date", 1873, "--json").json[
            "turns"
        ]
        return turns[2]["reasons"][0]["text"]

    cli("--date", "2026-05-25", typed=["pizza ggggg"])
    cli("--date", "2026-05-25", "--coach", typed=["crane bbbbb", "quit"])
    assert tell() == "VISIT was an earlier answer."
    cli("games", "log", "visit", "--date", "2026-05-25")
    assert tell() == "VISIT was the answer on 2026-05-25."


def test_a_whole_typed_game_has_seen_its_answer(cli):
    assert "TRIBE" in cli("review", *ALL_BUT_SOLVED.split(), "trite", "--date", DAY).out


@pytest.mark.parametrize("command", ["review", "solve"])
def test_a_game_with_no_date_has_no_number(cli, command):
    assert "2,016" not in cli(command, "camel").out
    assert "Wordle 2,016" in cli(command, "camel", "--date", "today").out
