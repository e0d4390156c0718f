"""Requests that cannot be met, and the cause that each is given."""

import pytest

CHAT = "Wordle 1,887 2/6\n⬛🟨⬛⬛🟩\n🟩🟩🟩🟩🟩"


@pytest.mark.parametrize(
    ("command", "content", "code", "cause"),
    [
        ("bench --since 2026-08-01 --games 3", "", 2, "--games makes no sense with --since"),
        ("bench --since 2026-08-01 --max-grids 3", "", 2, "--max-grids needs --grids"),
        ("bench --since 2026-11-01", "", 1, "no answers since 2026-11-01 are stored"),
        ("bench --since 2026-08-20 --grids FILE", CHAT, 1, "no grids of a known puzzle since"),
        ("bench --answers FILE --games 3", "camel", 2, "--games makes no sense with --answers"),
        ("bench --answers FILE --boards 2", "camel gizmo\ncamel", 1, 'line 2: "camel" is 1 answer'),
        ("opener crane,moist --words any", "", 2, "needs a list of words"),
        ("opener crane,crane", "", 1, "the same word twice"),
        ("games carry-over --played 3", "", 2, "give --played and --wins"),
        ("games carry-over --played 3 --wins 1,2", "", 2, "--wins takes six numbers"),
        ("games carry-over --played 1 --wins 0,1,0,0,0,0 --date 2030-01-01", "", 2, "to today"),
        ("games log", "", 2, "give your guesses"),
        ("games log FILE --answer camel", "1887,grill", 2, "makes no sense with a table"),
        ("games log FILE --boards 2", "1887,grill", 2, "holds games of one board"),
        ("games log FILE", "crane moist\nslate camel", 1, "date"),
        ("games log FILE", '{"a": [["x"]], "b": ' + "[" * 5000, 1, "FILE"),
        ("judge --solver nothing", "", 2, "must be MODULE:FUNCTION"),
        ("judge --solver math:pi", "", 2, "is not a function"),
        ("practice --resume --seed 1", "", 2, "--seed makes no sense with --resume"),
        ("practice --mistakes --date 1887", "", 2, "--date makes no sense with --mistakes"),
        ("practice --boards 4 --words FILE", "cat bat", 2, "too few for 4 boards"),
        ("words add mine any", "", 2, "any is not a list of words"),
        ("review crane --clipboard", "", 2, "--clipboard makes no sense with rows"),
        ("review a.png b.png", "", 2, "give one picture"),
        ("review crane camel --boards 2", "", 2, "--answer"),
        ("review crane --answer camel,gizmo", "", 2, "is 2 answers, not 1"),
        ("suggest --absurdle --sequence", "", 2, "makes no sense with"),
        ("suggest --boards 2 --grids FILE", CHAT, 2, "only help on Wordle's one board"),
        ("suggest crane:ggggg moist:bbbbb", "", 1, "only the last row can be all green"),
        ("suggest gybbg", "", 1, "is not a row"),
        ("suggest --words any crané:bbbbb", "", 1, "not from A to Z"),
        ("play --friend --grids FILE", CHAT, 2, "say nothing of a friend's own word"),
        ("words show FILE", "a," * 600 + "\n" + "b," * 600, 1, "FILE"),
    ],
)
def test_a_command_is_refused_with_its_cause(cli, write, command, content, code, cause):
    path = str(write(content, "given.csv"))
    outcome = cli(*(path if part == "FILE" else part for part in command.split()))
    outcome.assert_refused(code, cause.replace("FILE", path))


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("crane moist fight light might night,camel,won", "given as won"),
        ("crane camel,camel,lost", "given as lost, but its guesses reach the answer"),
    ],
)
def test_a_row_whose_result_is_at_odds_with_its_guesses_is_left_out(cli, write, row, cause):
    rows = "date,guesses,answer,result", "2026-09-01,crane gizmo,gizmo,won", f"2026-09-02,{row}"
    logged = cli("games", "log", write("\n".join(rows), "games.csv"))
    assert "Recorded 1 game" in logged.out
    assert cause in logged.err


@pytest.mark.parametrize(
    ("command", "typed", "cause"),
    [
        ("play --coach", ["why"], "I have proposed nothing"),
        ("play", ["drop grids"], "this game has no grids"),
        ("play", ["zzzzz ggggb", "hint"], "nothing to hint at"),
        ("play --boards 2", ["camel ggggg gybyb", "hint 1"], "board 1 is solved"),
        ("practice", CHAT.splitlines(), "say nothing of a practice word"),
        ("play", ["a" * 300 + " bbbbb"], "over the limit of 200"),
    ],
)
def test_a_line_is_refused_with_its_cause(cli, small_list, command, typed, cause):
    shown = cli(*command.split(), *small_list, typed=typed).out
    assert any(line.startswith("Error") and cause in line for line in shown.splitlines())


def test_suggest_and_solve_have_a_view_of_each_kind_of_position(cli, small_list):
    assert cli("suggest", "camel:ggggg", *small_list).out == 'Solved it! The word was "CAMEL"\n'
    assert cli("suggest", "camel:gybyb,ggbbb", "--boards", 2, *small_list).out.startswith(
        "Board 1: CRANE\nBoard 2: CANDY"
    )
    solved = cli("solve", "moist", "camel", "-v", *small_list).out
    assert solved.count("4 words left") == 2
