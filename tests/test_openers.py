"""Each way to play has an opener of its own, and no other game borrows it."""

import pytest

from wordlebot._solver.one_board.strategy import OneBoard
from wordlebot._solver.strategy import Choice
from wordlebot._store import bundled
from wordlebot._store.bundled import Way


@pytest.fixture
def first_guess(cli, monkeypatch):
    """With openers that show where they came from. A search gives FUZZY."""
    marked = {
        Way("nyt+history", 1, hard=False, familiar=True): ["about"],
        Way("nyt+history", 1, hard=True, familiar=True): ["their"],
        Way("nyt+history", 1, hard=False, familiar=False): ["other"],
        Way("nyt", 1, hard=False, familiar=True): ["there"],
        Way("nyt", 1, hard=True, familiar=True): ["which"],
        Way("classic", 1, hard=False, familiar=False): ["would"],
    }
    monkeypatch.setattr(bundled, "openers", lambda: marked)
    monkeypatch.setattr(OneBoard, "best", lambda *given: Choice("fuzzy", proven=False))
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
