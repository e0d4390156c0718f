"""Each way to play has an opener of its own, and no other game borrows it."""

import pytest

from wordlebot._review import skill
from wordlebot._solver.one_board.strategy import OneBoardStrategy
from wordlebot._solver.strategy import Choice
from wordlebot._vocabularies import bundled
from wordlebot._vocabularies.bundled import OpenerKey


@pytest.fixture
def first_guess(cli, monkeypatch):
    """With openers that show where they came from. A search gives FUZZY."""
    marked = {
        OpenerKey("nyt+history", 1, hard=False, familiar=True): ["about"],
        OpenerKey("nyt+history", 1, hard=True, familiar=True): ["their"],
        OpenerKey("nyt+history", 1, hard=False, familiar=False): ["other"],
        OpenerKey("nyt", 1, hard=False, familiar=True): ["there"],
        OpenerKey("nyt", 1, hard=True, familiar=True): ["which"],
        OpenerKey("classic", 1, hard=False, familiar=False): ["would"],
    }
    monkeypatch.setattr(bundled, "openers", lambda: marked)
    monkeypatch.setattr(OneBoardStrategy, "best", lambda *given: Choice("fuzzy", proven=False))
    return lambda *options: cli(*options, typed=["quit"]).out.split("My guess: ")[1][:5]


@pytest.mark.parametrize(
    ("options", "opener"),
    [
        ("", "ABOUT"),
        ("--hard", "THEIR"),
        ("--no-history", "THERE"),
        ("--no-history --hard", "WHICH"),
        ("--date 2021-07-01", "THERE"),
        ("--words classic", "WOULD"),
        ("--no-familiar", "OTHER"),
        ("--turns 6", "ABOUT"),
        ("--turns 4", "FUZZY"),
        ("--words classic --guesses nyt", "FUZZY"),
    ],
)
def test_the_opener_suits_the_game(first_guess, options, opener):
    assert first_guess(*options.split()) == opener


def test_an_opener_is_searched_once_for_each_content_and_rules(cli, write, home, monkeypatch):
    searches, real = [], OneBoardStrategy.best
    monkeypatch.setattr(OneBoardStrategy, "best", lambda *given: searches.append(1) or real(*given))

    def searched(words, *options):
        searches.clear()
        assert "My guess" in cli("play", "--words", words, *options, typed=["quit"]).out
        return bool(searches)

    assert searched(write("cat bat"))
    assert not searched(write("CAT\nBAT\n", "twin.txt"))
    assert cli("suggest", "--words", write("cat bat"), "--json").json["proven"]
    assert searched(write("cat hat"))
    assert searched(write("cat bat"), "--hard")
    assert searched(write("cat bat"), "--turns", 2)
    for path in (home / "cache").iterdir():
        path.write_text('{"version": 1, "opener": "dog"}')
    assert searched(write("cat bat"))


def test_an_openers_figures_are_kept_for_each_mode_and_change_no_review(cli, home, monkeypatch):
    def review(*options):
        skill._rate.cache_clear()
        return cli("review", "xylyl", "--json", *options).json["turns"][0]

    first = review()
    assert review("--hard")["loss_chance"] > first["loss_chance"]
    kept = sorted(home.glob("cache/figures-*"))
    kept[0].write_text("{")
    assert review() == first
    review("--hard")
    monkeypatch.setattr("wordlebot._storage.StoredFile.save", pytest.fail)
    assert review() == first
