"""The fit of the model of people, on made-up counts."""

from datetime import date, timedelta

import numpy as np
import pytest

from wordlebot._game.clues import Turn
from wordlebot._people.imagined_games import estimate_scores, find_guess_shares
from wordlebot._people.model import load_people
from wordlists.scripts import fit_guesses as fit_guesses_script
from wordlists.scripts.crowd_counts import DayOfGuesses, DayOfScores
from wordlists.scripts.fit_scores import fit_scores

DAY = date(2024, 6, 1)


def test_winners_are_taken_out_of_later_turns():
    day = DayOfGuesses(DAY, "basin", False, 9, [{"basin": 2, "adieu": 7}, {"basin": 5, "train": 4}])
    assert day.count_guesses(1) == {"basin": 3, "train": 4}


def test_it_learns_an_opener_and_what_follows_it(monkeypatch):
    monkeypatch.setattr(fit_guesses_script, "_ROUNDS", 3)
    monkeypatch.setattr(fit_guesses_script, "_GAMES", 8)
    turns = [{"could": 999_000}, {"train": 900_000, "grain": 99_000}]
    turns += [{"basin": won, "rabbi": 999_000 - won} for won in range(200_000, 900_000, 200_000)]
    days = [
        DayOfGuesses(DAY + timedelta(n), word, hard, 10**6, turns)
        for n, word in ((0, "basin"), (9, "habit"))
        for hard in (False, True)
    ]
    people = fit_guesses_script.fit_guesses(days)
    assert people.favourites[0] == "could"
    shares = find_guess_shares(people, [Turn("could", "BBBBB")], hard=True)
    assert shares["train"] == pytest.approx(0.9, abs=0.1)


def test_it_learns_how_well_the_readers_do(monkeypatch):
    monkeypatch.setattr("wordlebot._people.imagined_games._GAMES", (8,) * 5)
    shares = np.array([0.01, 0.4, 0.3, 0.15, 0.08, 0.04, 0.02])
    days = [
        DayOfScores(DAY + timedelta(n), word, hard, shares)
        for n, word in enumerate(["basin", "camel", "pilot"])
        for hard in (False, True)
    ]
    people = fit_scores(load_people(), days)
    assert estimate_scores(people, "gizmo", False, None) == pytest.approx(shares, abs=0.01)
