import json


def test_solve_prints_a_line_of_json_for_each_word(cli, write):
    lines = cli("solve", "BAT", "cat", "--words", write("cat bat"), "--json").out.splitlines()
    cat, bat = ({"guess": guess, "clue": "GGG"} for guess in ("cat", "bat"))
    assert list(map(json.loads, lines)) == [
        {"answer": "bat", "turns": [{"guess": "cat", "clue": "BGG"}, bat]},
        {"answer": "cat", "turns": [cat]},
    ]
    cli("solve", "camel", "zzzzz").assert_refused(1, "ZZZZZ is not in the word list")


def test_solve_on_several_boards(cli, two_boards):
    solved = cli("solve", *two_boards, "dig", "bat", "--json").json
    assert set(solved["answers"]) == {"dig", "bat"}
    assert {"dig", "bat"} <= set(solved["guesses"])
