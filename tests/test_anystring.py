import random
from collections import Counter
from itertools import product

import pytest
from helpers import rows, solved_by_bot
from hypothesis import given
from hypothesis import strategies as st

from wordlebot import Game, Turn, WordlebotError, advise, load_vocabulary, score
from wordlebot.anystring import solve
from wordlebot.anystring._jury import Verdict, draw_cases, judge, reply
from wordlebot.anystring._plan import strategy
from wordlebot.anystring._proofs import can_finish, judge_every_string
from wordlebot.anystring._solver import fingerprint
from wordlebot.anystring._splits import count_by_clue
from wordlebot.anystring._state import ABSENT, START, count_strings, list_strings, state_of


def over(letters):
    return START[:letters] + (ABSENT,) * (26 - letters)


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


def test_the_solver_needs_at_most_eight():
    verdict = judge(solve, draw_cases(3000, seed=1))
    assert (verdict.cases, verdict.fault, verdict.score) == (3000, None, 100)
    assert verdict.worst <= 8
    assert verdict.mean < 6.2


@pytest.mark.parametrize(
    ("worst", "marks"),
    [(9, 100), (10, 60), (11, 40), (12, 25), (25, 25), (26, 10), (30, 10), (31, 0)],
)
def test_marks(worst, marks):
    assert Verdict(Counter([1, worst])).score == marks


def endless(guess):
    while True:
        guess("aaaaa")


@pytest.mark.parametrize(
    ("solver", "fault"),
    [
        (lambda guess: "wrong", 'said "wrong"'),
        (endless, "more than 30"),
        (lambda guess: 1 / 0, "Zero"),
    ],
)
def test_a_faulty_solver_scores_nothing(solver, fault):
    verdict = judge(solver, ["jazzy"])
    assert verdict.score == 0
    assert fault in verdict.fault


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        ("", "not five"),
        (None, "not five"),
        ("GYBBB", "not five"),
        ("GGGGY", "no string"),
    ],
)
def test_a_faulty_jury_gets_a_clear_error(answer, cause):
    with pytest.raises(WordlebotError, match=cause):
        solve(lambda guess: answer)


def test_replies_that_contradict_each_other_get_a_clear_error():
    replies = iter(["YYYYY", "WWWWW"])
    with pytest.raises(WordlebotError, match="no string fits"):
        solve(lambda guess: next(replies))


string = st.text("abcd", min_size=5, max_size=5)


@given(string, st.lists(string, max_size=2), string)
def test_a_state_is_exactly_the_strings_that_fit(hidden, guesses, probe):
    elsewhere = ["efghi", "jklmn", "opqrs", "tuvwx", "yzzzz"]
    turns = [Turn(guess, score(guess, hidden)) for guess in [*elsewhere, *guesses]]
    everything = map("".join, product("abcd", repeat=5))
    fitting = [s for s in everything if all(score(g, s) == clue for g, clue in turns[5:])]
    state = state_of(turns)
    assert (list(list_strings(state)), count_strings(state)) == (fitting, len(fitting))
    assert count_by_clue(state, probe) == Counter(score(probe, s) for s in fitting)


def test_the_exhaustive_check_counts_what_the_jury_would():
    everything = ["".join(letters) for letters in product("abcd", repeat=5)]
    assert judge_every_string("abcd") == judge(solve, everything)


def test_the_planner_covers_its_start():
    assert any(line.startswith(fingerprint(over(3))) for line in strategy(over(3), width=3))


def test_following_the_advice_wins_within_nine():
    board = Game(load_vocabulary("any"))
    assert len(board.candidates) == 26**5
    assert max(len(solved_by_bot(board, hidden).turns) for hidden in draw_cases(300, seed=2)) <= 9


def test_own_guesses_lead_off_the_strategy_and_still_finish():
    draw, board = random.Random(0), Game(load_vocabulary("any"))
    for hidden in draw_cases(10, seed=3):
        opener = "".join(draw.choices("abcxyz", k=5))
        assert len(solved_by_bot(board, hidden, opener).turns) <= 10


def test_expected_guesses_hold_off_the_strategy():
    game = Game(load_vocabulary("any")).play("crane", "gbyby")
    best, *rivals = advise(game, top=3).suggestions
    assert all(-0.15 < rival.expected_guesses - best.expected_guesses < 0.3 for rival in rivals)


def test_the_commands_take_any(cli):
    game = cli("play", "--words", "any", "-v", typed=rows("jazzy", "zyzyz", "azzzy", "jazzy"))
    assert "11,881,376 words left" in game.out
    assert game.out.endswith("wordlebot 3/9\n\n🟨🟨🟩⬛⬛\n🟨⬛🟩🟩🟩\n🟩🟩🟩🟩🟩\n")
    advice = cli("suggest", "--words", "any", "abcde:ggggb", "--json").json
    assert advice["remaining"] == len(advice["candidates"]) == 25
    for option in "--hard", "--exact", "--no-history", "--fold-accents", "--length=6":
        assert cli("play", "--words", "any", option).refused(2, "makes no sense")
    assert cli("bench", "--words", "any").refused(2, "judge")


def test_the_judge_command(cli, write, monkeypatch):
    assert cli("judge", "--cases", 50, "--json").json.keys() == {"cases", "worst", "mean", "score"}
    monkeypatch.setattr("sys.path", [])
    monkeypatch.chdir(write("def solve(guess):\n print('hi')\n return 'x'", "guest.py").parent)
    guest = cli("judge", "--solver", "guest:solve", "--cases", 1, "--json")
    assert (guest.code, guest.out) == (1, '{"cases": 1, "worst": 0, "mean": 0.0, "score": 0}\n')
    assert cli("judge", "--solver", "guest:nothing").refused(2, "cannot load")


@pytest.mark.slow
def test_seven_guesses_are_impossible():
    # Four all-white replies leave at least six letters, and three guesses.
    assert not can_finish(over(6), 3)
    assert can_finish(over(6), 4)


@pytest.mark.slow
def test_every_string_takes_at_most_eight():
    verdict = judge_every_string()
    assert (verdict.cases, verdict.worst, verdict.fault) == (26**5, 8, None)
    assert verdict.mean < 6.08
