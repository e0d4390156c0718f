"""Which games are rated, and which marks are kept."""

from dataclasses import replace
from datetime import date, timedelta

import pytest
from helpers import TODAY
from made_up_games import DAY, save

from wordlebot._daily.calendar import puzzle_on
from wordlebot._messages import ignore
from wordlebot._play.setup import Setup
from wordlebot._ratings import rating
from wordlebot._record import marks
from wordlebot._record.mending import remove_game
from wordlebot._record.past_answers import PastAnswers
from wordlebot._record.record import Record
from wordlebot._record.saved_games import SavedGame
from wordlebot._review.marks import GameMarks, TurnMarks
from wordlebot._vocabularies.spec import VocabularySpec

DAY_OF_GRILL = date(2026, 8, 19)
SETUP = Setup(DAY_OF_GRILL, VocabularySpec())


class TestMarks:
    @pytest.fixture(autouse=True)
    def rated(self, monkeypatch):
        """Give each game the same marks at once, and note which were asked for."""

        def rate(game, record):
            self.rated.append(game.guesses[-1])
            known = len(record.load_history(puzzle_on(game.setup.day)).answers)
            turns = (TurnMarks(90, 0),)
            return GameMarks(90, 50, 3, turns, answers_known=known * game.setup.uses_history)

        self.rated = []
        monkeypatch.setattr(rating, "_try_to_rate", rate)

    def find(self, games, **how):
        self.rated.clear()
        rating.find_marks(Record(TODAY, pytest.fail), games, ignore, **({"rate_all": False} | how))
        return self.rated

    def test_a_week_is_rated_unasked_and_more_only_on_request(self):
        games = [save("camel", day=DAY + timedelta(n), history=False) for n in range(8)]
        assert self.find(games) == []
        assert len(self.find(games[:7])) == 7
        assert len(self.find(games, rate_all=True)) == 1

    def test_a_new_answer_outdates_only_the_marks_of_later_days_with_history(self):
        later = DAY + timedelta(5)
        games = [save("camel"), save("gizmo", day=later), save("moist", day=later, history=False)]
        self.find(games)
        assert self.find(games) == []
        PastAnswers(ignore).add({puzzle_on(DAY) + 1: "kudzu"})
        assert self.find(games) == ["gizmo"]

    def test_a_removed_game_takes_only_its_own_marks(self, record):
        games = [save("camel", history=False), save("gizmo", day=TODAY, history=False)]
        self.find(games)
        remove_game(record, DAY, None)
        assert list(map(bool, marks.load_marks(games, ignore))) == [False, True]


def test_insights_read_only_games_with_current_marks_and_no_grids(monkeypatch):
    game = SavedGame(SETUP, 6, ("grill",), (("GGGGG",),))
    sound = GameMarks(90, 50, 3, (TurnMarks(90, 0),))
    cases = [
        (game, sound),
        (replace(game, had_grids=True), sound),
        (game, None),
        (game, sound._replace(skill=None)),
        (game, sound._replace(turns=())),
        (game, sound._replace(turns=sound.turns * 2)),
    ]
    games = [
        replace(one, setup=replace(SETUP, day=DAY_OF_GRILL + timedelta(n)))
        for n, (one, _) in enumerate(cases)
    ]
    monkeypatch.setattr(rating, "find_marks", lambda *_, **__: [given for _, given in cases])
    rated = rating.rate_unaided_games(Record(TODAY, ignore), games, None)
    assert list(rated.values()) == games[:1]
