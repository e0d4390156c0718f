"""The search for the bundled openers."""

import pytest

from wordlebot._vocabularies import bundled
from wordlists.scripts import openers as openers_script

LINE = "nyt\t{}\tnormal\t{}\t{}".format


@pytest.mark.parametrize(
    ("tarse_costs", "guesses", "order"),
    [
        (3.18, "familiar", "slate crane"),
        (3.17, "familiar", "tarse slate crane"),
        (3.18, "any", "tarse salet slate crane"),
    ],
)
def test_a_familiar_opener_leads_unless_it_costs_too_much(monkeypatch, tarse_costs, guesses, order):
    costs = {"salet": 3.2, "slate": 3.205, "tarse": tarse_costs, "crane": 3.3}
    monkeypatch.setattr(openers_script, "opener_cost", lambda position, word: costs[word])
    monkeypatch.setattr(openers_script, "rank_guesses", lambda *given: (["tarse", "crane"], False))
    assert openers_script.renew_line(LINE(1, guesses, "salet slate")) == LINE(1, guesses, order)


def test_the_openers_of_several_boards_are_left_alone():
    assert openers_script.renew_line(LINE(4, "any", "salet")) == LINE(4, "any", "salet")


def test_every_bundled_opener_for_familiar_play_is_familiar():
    offered = {word for key, words in bundled.openers().items() if key.familiar for word in words}
    assert offered - bundled.familiar_words() == set()
