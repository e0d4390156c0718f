import json

import pytest

from wordlebot import __version__
from wordlebot._cli.app import _COMMANDS, _SUBCOMMANDS

EVERY_COMMAND = [
    (),
    *((name,) for name in _COMMANDS),
    *((name, member.rstrip("_")) for name, members in _SUBCOMMANDS.items() for member in members),
]


@pytest.mark.parametrize("command", EVERY_COMMAND, ids=" ".join)
def test_every_help_has_an_example(cli, command):
    shown = cli(*command, "-h")
    assert shown.code == 0
    assert f"Example: wordlebot {' '.join(command)}" in shown.out


def test_help_cuts_no_option_on_a_narrow_screen(cli, monkeypatch):
    monkeypatch.setenv("COLUMNS", "40")
    assert "--fold-accents" in cli("help", "play").out


def test_version(cli):
    assert cli("-V") == cli("play", "--version") == (0, f"wordlebot {__version__}\n", "")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--bogus", "--bogus"),
        ("plya", "plya"),
        ("suggest --bogus", "--bogus"),
        ("-t [/red]", '"[/red]"'),
        ("--limit -1", "--limit"),
        ("--date 2026-13-01", "not a date"),
        ("--date 2021-06-18", "before the first puzzle"),
        ("--opener cat", "3 letters"),
        ("--length 2", "from 3 to 12"),
        ("--length 6", "nyt has words of 5 letters"),
        ("--turns 0", "--turns"),
        ("--words play", "neither a file nor a vocabulary"),
        ("solve", "WORD"),
        ("judge --exhaustive --seed 1", "makes no sense"),
    ],
)
def test_a_bad_option_is_one_line_and_exit_2(cli, arguments, cause):
    assert cli(*arguments.split()).refused(2, cause)


def test_solve_prints_a_line_of_json_for_each_word(cli, write):
    lines = cli("solve", "BAT", "cat", "--words", write("cat bat"), "--json").out.splitlines()
    cat, bat = ({"guess": guess, "clue": "GGG"} for guess in ("cat", "bat"))
    assert list(map(json.loads, lines)) == [
        {"answer": "bat", "turns": [{"guess": "cat", "clue": "BGG"}, bat]},
        {"answer": "cat", "turns": [cat]},
    ]
    assert cli("solve", "camel", "zzzzz").refused(1, "ZZZZZ is not in the word list")


@pytest.mark.parametrize("row", [["dog:bbb"], ["dog=000"], ["dog", "---"], ["dog", "-b-"]])
def test_suggest_as_json(cli, write, row):
    words = write("word,weight\ncat,3\nbat,1\ndog,1")
    assert cli("suggest", *row, "--words", words, "--top", 1, "--json").json == {
        "remaining": 2,
        "proven": True,
        "suggestions": [
            {
                "word": "cat",
                "expected_guesses": 1.25,
                "win_chance": 0.75,
                "groups": 2,
                "largest_group": 1,
                "loss_chance": 0,
            }
        ],
        "candidates": [{"word": "cat", "probability": 0.75}, {"word": "bat", "probability": 0.25}],
    }


def test_suggest_ranks_openers(cli):
    best, second = cli("suggest", "--words", "classic", "--top", 2, "--json").json["suggestions"]
    assert (best["word"], round(best["expected_guesses"], 2)) == ("salet", 3.42)
    assert second["expected_guesses"] > best["expected_guesses"]


@pytest.mark.parametrize("last", ["camel:ggggg", "lamel:bgggg"])
def test_suggest_offers_repairs(cli, last):
    outcome = cli(
        "suggest",
        "--words",
        "classic",
        "crane:bbyby",
        "hazel:bgbgg",
        "bogus:bbbbb",
        "pivot:bbbbb",
        last,
    )
    assert (outcome.code, outcome.out) == (1, "")
    assert "row 1, tile 1 as G leaves CAMEL" in outcome.err


def test_bench_as_json(cli, write):
    words = ("--words", write("cat bat hat"), "--turns", 2, "--guesses", write("dog", "more.txt"))
    assert cli("bench", *words, "--exact", "--json").json == {
        "games": 3,
        "total": 6,
        "mean": 2,
        "worst": 3,
        "lost": 1,
        "standard_error": pytest.approx(3**-0.5),
        "weighted_mean": 2,
        "loss_chance": pytest.approx(1 / 3),
        "distribution": {"1": 1, "2": 1, "3": 1},
        "proven": True,
    }
    assert (
        "Hardest: HAT 3, DOG 2" in cli("bench", *words, "--answers", write("hat dog", "a.txt")).out
    )
