import json
import re
from datetime import date, timedelta

import pytest
import typer

from wordlebot import __version__, load_vocabulary
from wordlebot._cli.app import _COMMANDS, _SUBCOMMANDS, _TAKING_TEXT, _app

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
    shown = cli("-V")
    assert cli("play", "--version") == shown
    assert shown.code == 0
    assert shown.out == f"wordlebot {__version__}\n"
    assert shown.err == ""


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
    cli(*arguments.split()).assert_refused(2, cause)


def test_solve_prints_a_line_of_json_for_each_word(cli, write):
    lines = cli("solve", "BAT", "cat", "--words", write("cat bat"), "--json").out.splitlines()
    cat, bat = ({"guess": guess, "clue": "GGG"} for guess in ("cat", "bat"))
    assert list(map(json.loads, lines)) == [
        {"answer": "bat", "turns": [{"guess": "cat", "clue": "BGG"}, bat]},
        {"answer": "cat", "turns": [cat]},
    ]
    cli("solve", "camel", "zzzzz").assert_refused(1, "ZZZZZ is not in the word list")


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
    assert best["word"] == "salet"
    assert round(best["expected_guesses"], 2) == 3.42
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
    assert outcome.code == 1
    assert outcome.out == ""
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


def test_an_options_value_is_never_taken_for_the_command(cli, write):
    words = ("--words", write("share crane slate"))
    assert "skill" in cli("--answer", "share", *words, "review", "crane", "slate").out


def test_every_option_that_takes_text_is_known_to_do_so():
    commands = list(typer.main.get_command(_app("")).commands.values())
    commands += [inner for group in commands for inner in getattr(group, "commands", {}).values()]
    options = (option for command in commands for option in command.params)
    texts = {
        o.opts[0] for o in options if o.metavar and re.search("WORD|NAME|FILE|PATH", o.metavar)
    }
    assert {name for name in texts if name.startswith("-")} <= set(_TAKING_TEXT)


@pytest.mark.parametrize(("day", "title"), [("1,887", "1,887"), ("#632", "632"), ("0", "0")])
def test_a_date_may_be_a_puzzles_number(cli, day, title):
    assert cli("--date", day).out.startswith(f"Wordle {title}\n")


def test_yesterday(cli):
    assert cli("--date", "yesterday") == cli("--date", date.today() - timedelta(1))


def test_bench_weighs_its_games_and_refuses_to_play_none(cli, write):
    words = ("--words", write("word,weight\ncat,8\nbat,1\nhat,1"), "--turns", 2)
    report = cli("bench", *words, "--json").json
    assert report["mean"] == 2
    assert report["weighted_mean"] == pytest.approx(1.3)
    assert report["loss_chance"] == pytest.approx(0.1)
    nothing = write("word,weight\ncat,0", "none.csv")
    cli("bench", *words, "--answers", nothing).assert_refused(1, "weight of 0")


def test_an_unknown_list_says_where_lists_come_from(cli):
    cli("--words", "es").assert_refused(2, "words add NAME FILE")


def test_an_opener_or_a_pair_is_rated_as_it_plays(cli, write):
    words = ("--words", write(" ".join(list(load_vocabulary("classic").weights)[:50])))
    rated = cli("opener", "about", "about,their", *words, "--json").json["openers"]
    assert [entry["words"] for entry in rated] == [["about"], ["about", "their"]]
    for entry in rated:
        played = cli("bench", "--opener", ",".join(entry["words"]), *words, "--json").json
        assert entry["expected_guesses"] == pytest.approx(played["mean"])
    assert "My guess: THEIR" in cli("--opener", "about,their", *words, typed=["bbbbb"]).out
    hard = cli("--opener", "about,their", "--hard", *words, typed=["bbyyb"]).out
    assert hard.count("My guess") == 2
    assert "My guess: THEIR" not in hard


def test_a_sheet_has_the_next_guess_for_each_clue_from_the_likeliest(cli, write):
    shown = cli("opener", "cat", "--sheet", "--words", write("cat dog bat hat")).out
    assert shown.split()[-6:] == ["BGG", "BAT", "50%", "BBB", "DOG", "25%"]
