"""The jury's replies and marks."""

import sys
from collections import Counter

import pytest

from wordlebot.anystring._jury import Verdict, judge, reply


@pytest.mark.parametrize(
    "example",
    [
        "jazzy zyzyz:YYGWW azzzy:YWGGG yazzy:WGGGG",
        "leech green:WWGYW piece:WWGGY beech:WGGGG leech:GGGGG",
        "aaaaa aaaaa:GGGGG aaaa: aaaaaa: AAAAA: aaaa1: aaaaä:",
    ],
)
def test_the_jury_replies_as_the_task_does(example):
    hidden, *exchanges = example.split()
    for guess, answer in (exchange.split(":") for exchange in exchanges):
        assert reply(hidden, guess) == answer


@pytest.mark.parametrize(
    ("worst", "marks"),
    [(9, 100), (10, 60), (11, 40), (12, 25), (25, 25), (26, 10), (30, 10), (31, 0)],
)
def test_marks(worst, marks):
    assert Verdict(Counter([1, worst])).score == marks


def guess_forever(guess):
    while True:
        guess("aaaaa")


@pytest.mark.parametrize(
    ("solver", "fault"),
    [
        (lambda guess: "wrong", 'said "wrong"'),
        (guess_forever, "more than 30"),
        (lambda guess: 1 / 0, "Zero"),
    ],
)
def test_a_faulty_solver_scores_nothing(solver, fault):
    verdict = judge(solver, ["jazzy"])
    assert verdict.score == 0
    assert fault in verdict.fault


def test_the_judge_command(cli, write, monkeypatch):
    assert cli("judge", "--cases", 50, "--json").json.keys() == {"cases", "worst", "mean", "score"}
    monkeypatch.setattr("sys.path", [])
    monkeypatch.chdir(write("def solve(guess):\n print('hi')\n return 'x'", "guest.py").parent)
    guest = cli("judge", "--solver", "guest:solve", "--cases", 1, "--json")
    assert guest.code == 1
    assert guest.out == '{"cases": 1, "worst": 0, "mean": 0.0, "score": 0}\n'
    cli("judge", "--solver", "guest:nothing").assert_refused(2, "cannot load")


def test_a_solver_that_never_guesses_is_marked_like_any_other(cli, write, monkeypatch):
    monkeypatch.chdir(write("def solve(guess):\n    return 'qqqqq'\n", "lazy.py").parent)
    monkeypatch.setattr("sys.path", list(sys.path))
    marked = cli("judge", "--solver", "lazy:solve", "--cases", 2)
    marked.assert_refused(1, "the solver said")
    assert "Score: 0%" in marked.out
