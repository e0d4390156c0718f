"""The hidden boards of a sequence count in its figures."""

from itertools import permutations

import pytest
from helpers import vocabulary

from wordlebot._game.hosts import SecretHost
from wordlebot._game.match import Match
from wordlebot._game.variants import BoardsInSequence
from wordlebot._solver.bot import Bot
from wordlebot._vocabularies.stored_openers import BundledOpeners

SEQUENCE = "suggest", "--boards", 4, "--sequence", "--json"
ROWS = "crane:bbbyb moist:bbybg fight:bgggg light:bgggg might:bgggg sight:bgggg"


def test_a_sequence_with_no_turn_to_spare_is_neither_safe_nor_proven(cli):
    advice = cli(*SEQUENCE, *ROWS.split()).json
    assert advice["suggestions"][0]["loss_chance"] == pytest.approx(0.46, abs=0.025)
    assert not advice["proven"]


def test_the_figures_are_those_of_the_games_that_the_bot_plays():
    words = ["cat", "bat", "hat", "dog", "fog", "pun", "rum", "mix"]
    start = Match.start(BoardsInSequence(2), vocabulary(words, turns=3))
    bot = Bot.for_match(start, BundledOpeners())
    [best] = bot.rank(start, 1).suggestions
    taken = [
        len(bot.solve(start, SecretHost(pair)).match.guesses) for pair in permutations(words, 2)
    ]
    assert best.loss_chance == pytest.approx(sum(n > 3 for n in taken) / len(taken), abs=0.05)
    assert best.expected_guesses == pytest.approx(sum(taken) / len(taken), abs=0.15)


def test_the_last_board_can_be_proven():
    start = Match.start(BoardsInSequence(2), vocabulary(["cat", "bat", "dog"]))
    bot, host = Bot.for_match(start, BundledOpeners()), SecretHost(("cat", "dog"))
    assert not bot.best(start.with_guess("dog").with_clues_from(host)).proven
    assert bot.best(start.with_guess("cat").with_clues_from(host)).proven
