"""The player's own openers, and work that is shared among processes."""

import multiprocessing
from dataclasses import replace
from itertools import product

import pytest
from helpers import bot_and_match, vocabulary

from wordlebot import Game, _workers, score
from wordlebot._game.match import Match
from wordlebot._messages import ignore
from wordlebot._solver.one_board.openings import find_replies, play_answers, rate_opening
from wordlebot._solver.one_board.position import position_of
from wordlebot._solver.strategy import MOVE, Choice, Objective, Task

WORDS = {"".join(word): 1 + n % 5 for n, word in enumerate(product("abcd", "aef", "bfgh"))}


def task_for(game, limit=MOVE):
    return Task(Match.from_game(game), Objective(), limit, ignore)


def test_one_opener_has_the_figures_of_a_comparison():
    game = Game(vocabulary(WORDS, turns=3))
    bot, match = bot_and_match(game)
    [compared] = bot.compare(match, ["abe"])
    outlook = rate_opening(task_for(game), ("abe",))
    assert outlook.guesses == compared.expected_guesses
    assert outlook.loss_chance == compared.loss_chance


def test_a_later_word_is_played_unless_the_game_is_won_or_hard_mode_forbids_it():
    words = vocabulary(["cat", "bat"], turns=2)
    assert rate_opening(task_for(Game(words)), ("cat", "dog"))[1:] == (2, 0.5)
    assert rate_opening(task_for(Game(words, hard=True)), ("cat", "dog"))[1:] == (1.5, 0)
    assert find_replies(task_for(Game(words)), ("cat", "dog")) == [(("BGG", "BBB"), 0.5, "bat")]
    assert find_replies(task_for(Game(words, hard=True)), ("cat", "dog")) == [
        (("BGG",), 0.5, "bat")
    ]
    assert find_replies(task_for(Game(words)), ("cat", "bat")) == []


@pytest.mark.parametrize("hard", [False, True])
def test_the_sheet_says_what_play_would(hard):
    game = Game(vocabulary(WORDS), hard=hard)
    replies = find_replies(task_for(game), ("bed",))
    assert {reply.clues[0] for reply in replies} == {score("bed", word) for word in WORDS}
    chances = [reply.chance for reply in replies]
    assert chances == sorted(chances, reverse=True)
    assert sum(chances) == pytest.approx(1)
    for [clue], _, guess in replies:
        bot, match = bot_and_match(game.play("bed", clue))
        assert bot.best(match).word == guess


@pytest.mark.skipif(multiprocessing.get_start_method() != "fork", reason="spawning is slow")
def test_no_result_depends_on_the_jobs(monkeypatch):
    monkeypatch.setattr(_workers, "_seconds_before_pool", lambda: 0)

    def results(jobs):
        task = task_for(Game(vocabulary(WORDS)), replace(MOVE, jobs=jobs))
        start = position_of(task.match, task.objective)
        lines = list(play_answers(start, [Choice("bed", False)], set(WORDS), task.limit))
        return lines, find_replies(task, ("bed",)), rate_opening(task, ("bed", "had"))

    assert results(1) == results(3)
