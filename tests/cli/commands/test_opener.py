import pytest

from wordlebot import load_vocabulary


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
