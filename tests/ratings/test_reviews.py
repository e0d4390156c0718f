"""What a review may know of a game's day."""

from dataclasses import replace
from datetime import date

import pytest
from helpers import TODAY

from wordlebot._game.evidence import Account
from wordlebot._messages import ignore
from wordlebot._play.setup import Occasion, Setup
from wordlebot._ratings.reviews import replay_for_review
from wordlebot._record.marks import load_marks
from wordlebot._record.record import Record
from wordlebot._record.saved_games import SavedGame, load_games
from wordlebot._vocabularies.spec import VocabularySpec

DAY_OF_GRILL = date(2026, 8, 19)
SETUP = Setup(DAY_OF_GRILL, VocabularySpec())
LOST_GAME = ("crane", "moist", "fuzzy", "bumpy", "jiffy", "drill")


def save_win(word, day=DAY_OF_GRILL):
    return SavedGame(replace(SETUP, day=day), 6, (word,), (("GGGGG",),)).save()


@pytest.mark.parametrize(
    ("account", "has_played", "answers", "keeps_date", "warning"),
    [
        (Account(("crane", "grill")), False, ("grill",), True, ""),
        (Account(LOST_GAME), False, ("grill",), True, ""),
        (Account(("crane",)), False, (), True, "CRANE is not the answer"),
        (Account(("crane",), (("BGBBB",),)), False, (), True, ""),
        (Account(("crane",), (("BGBBB",),)), True, ("grill",), True, ""),
        (Account(("crane",), (("BBBBB",),)), True, (), False, "the answer of 2026-08-19 is known"),
        (Account(("crane",), answers=("drill",)), False, ("drill",), False, "the answer of"),
    ],
)
def test_a_typed_game_gets_its_days_answer_only_once_that_is_no_secret(
    account, has_played, answers, keeps_date, warning
):
    record = Record(TODAY, (said := []).append)
    if has_played:
        save_win("grill")
    typed = replay_for_review(
        record, SETUP, SETUP.new_match(record.load_history, ignore), account, None
    )
    assert (typed.answers, typed.setup.kind == Occasion.PUZZLE) == (answers, keeps_date)
    assert [line[: len(warning)] for line in said] == [warning] * bool(warning)


def test_a_loss_is_set_beside_the_bot_and_the_crowd_once_its_answer_is_known(cli):
    cli("--date", DAY_OF_GRILL, "--turns", 6, *["drill:bgggg"] * 6, typed=["quit"])
    assert cli("stats", "--games", "--json").json["games"][0]["bot_guesses"] == 3
    [marks] = load_marks(load_games(ignore), pytest.fail)
    assert (marks.answers_known, bool(marks.crowd)) == (1887, True)
