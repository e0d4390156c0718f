"""The figures that are worked out beforehand are those that a review would work out."""

from dataclasses import astuple, replace

import pytest

from wordlebot import Game, load_vocabulary, review, score
from wordlebot._daily.calendar import day_of
from wordlebot._ratings import past_puzzles
from wordlebot._vocabularies import bundled
from wordlebot._vocabularies.stored_openers import FIGURES_FILE
from wordlists.scripts import figures as figures_script

STALE = "run python -m wordlists.scripts.figures"


def review_puzzle(puzzle, hard=False, **more):
    answer = bundled.past_answers()[puzzle]
    game = Game(load_vocabulary(date=day_of(puzzle)), hard=hard)
    return review(game.play(answer, score(answer, answer)), **more)


@pytest.mark.parametrize(
    ("puzzle", "hard"), [(3, False), (1273, True), (1689, False), (1889, True)]
)
def test_a_past_puzzles_figures_are_those_of_its_review(puzzle, hard):
    game = review_puzzle(puzzle, hard)
    found = past_puzzles.look_up_yardsticks(puzzle, game.answers[0], hard=hard)
    assert found == pytest.approx(game.yardsticks, abs=1e-3), STALE
    assert past_puzzles._is_usual(game)


def test_every_bundled_answer_has_its_figures_and_no_other_word_gets_them():
    assert len(past_puzzles._read_lines()) == len(bundled.past_answers()), STALE
    assert past_puzzles.look_up_yardsticks(3, "crane", hard=False) is None
    assert past_puzzles.look_up_yardsticks(9_000, "crane", hard=False) is None


def test_another_bot_or_history_is_worked_out_afresh():
    assert not past_puzzles._is_usual(review_puzzle(3, familiar=False))
    usual = review_puzzle(3)
    forgetful = usual.bots_start.with_vocabulary(load_vocabulary(history=False))
    assert not past_puzzles._is_usual(replace(usual, bots_start=forgetful))


@pytest.mark.parametrize("opening", [(False, "adieu"), (True, "crane")])
def test_an_openers_figures_are_up_to_date_and_are_used(opening):
    rules, word, *figures = figures_script.describe_opener(opening).split()
    [line] = (
        x for x in bundled.read_file(FIGURES_FILE).splitlines() if x.startswith(f"{rules}\t{word}")
    )
    stored = list(map(float, line.split()[2:]))
    assert stored == pytest.approx(list(map(float, figures))), STALE
    game = Game(load_vocabulary(history=False), hard=opening[0]).play(word, "GGGGG")
    assert list(astuple(review(game).turns[0].mark.played)[1:]) == stored
