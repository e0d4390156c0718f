import pytest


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


def test_suggest_on_several_boards(cli, two_boards):
    advice = cli("suggest", *two_boards, "cat:bgg,bbb", "--json").json
    assert advice["suggestions"][0]["word"] == "bat"
    assert advice["boards"][1]["remaining"] == 2
    cli("suggest", *two_boards, "cat:bgg").assert_refused(1, "board 2 still needs its clue")


def test_every_chat_is_read(cli, write):
    one = write("Wordle 2,016 2/6\n⬛🟨⬛⬛⬛\n🟩🟩🟩🟩🟩", "one.txt")
    two = write("Wordle 2,016 2/6\n🟩🟩🟩⬛⬛\n🟩🟩🟩🟩🟩", "two.txt")
    assert "Used 2 grids" in cli("suggest", "crane:gggbb", "--grids", one, "--grids", two).err
    cli("suggest", "--guesses", one, "--guesses", two).assert_refused(2, "only once")
