"""What the bot claims of the games that it plays."""

from dataclasses import replace

import pytest
from helpers import bot_and_match, vocabulary

from wordlebot import Game
from wordlebot._game.hosts import SecretHost
from wordlebot._solver.one_board.strategy import OneBoardStrategy
from wordlebot._solver.strategy import Choice


@pytest.mark.parametrize(("second", "is_proven"), [("bat", True), ("dog", False)])
def test_a_guess_in_place_of_a_forbidden_opening_word_needs_a_proof(monkeypatch, second, is_proven):
    monkeypatch.setattr(OneBoardStrategy, "best", lambda *given: Choice("bat", proven=False))
    bot, match = bot_and_match(Game(vocabulary(["cat", "bat", "dog"]), hard=True))
    solution = replace(bot, opening=("cat", second)).solve(match, SecretHost(("bat",)))
    assert (solution.match.guesses, solution.proven) == (("cat", "bat"), is_proven)
