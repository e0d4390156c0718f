"""How a round of drills is chosen, and its fresh positions are made."""

from collections import Counter
from datetime import date, timedelta
from random import Random

import pytest
from helpers import TODAY, bot_and_match, played, vocabulary

from wordlebot import Game, load_vocabulary
from wordlebot._cli.context import GameContext
from wordlebot._cli.options import GameOptions
from wordlebot._habits.insights import WeakTurn, list_weak_turns
from wordlebot._habits.stats import RatedGame
from wordlebot._messages import ignore
from wordlebot._practice import drills
from wordlebot._practice.drill_rounds import draw_drills
from wordlebot._practice.drill_streaks import load_streaks, record_drill
from wordlebot._practice.drills import ROUND, choose_round, make_position, name_drill
from wordlebot._record.record import Record
from wordlebot._review.kinds import ReasonKind
from wordlebot._review.marks import TurnMarks
from wordlebot._review.reasons import find_reasons

DAY_OF_GRILL = date(2026, 8, 19)


def weak(kind, cost):
    return TurnMarks(50, cost, kind, cost, "Why.")


def games_with(turns, openers=None):
    openers = openers or ["crane"] * len(turns)
    return [
        RatedGame(TODAY + timedelta(n), (opener, "moist"), (TurnMarks(turn.skill, 0), turn))
        for n, (opener, turn) in enumerate(zip(openers, turns, strict=True))
    ]


def test_a_round_varies_its_kinds_and_leaves_out_openers():
    [game] = games_with([weak("plural", 0.3)])
    rounds = [drills.choose_round([WeakTurn(game, 0)], {}, Random(seed)) for seed in range(60)]
    assert all(isinstance(drill, ReasonKind) for one in rounds for drill in one)
    assert sum(max(Counter(one).values()) > 2 for one in rounds) <= 2


def test_fresh_positions_are_small_and_open_and_come_from_decent_common_words():
    words = load_vocabulary("classic")
    _, start = bot_and_match(Game(words))
    positions = list(drills._play_casually(start, Random(1)))
    assert {len(match.boards[0].likely_words) for match, _ in positions} <= set(range(2, 13))
    assert min(match.turns_left for match, _ in positions) == 2
    assert {match.guesses[0] for match, _ in positions} <= set(words.guesses[:1500])
    assert all(match.fits([answer]) for match, answer in positions)


@pytest.mark.parametrize(
    ("kind", "tempting"),
    [
        (ReasonKind.LOOK_ALIKES, {"hat"}),
        (ReasonKind.UNLIKELY_WORD, {"hat", "mat"}),
        (ReasonKind.FORGOT_CLUE, {"cat"}),
        (ReasonKind.MISSED_WIN, {"big", "rim"}),
        (ReasonKind.RETESTED_LETTERS, {"hat", "mat", "rim"}),
    ],
)
def test_each_habit_is_tempted_by_its_own_words(kind, tempting):
    game = played(vocabulary(["hat", "mat", "cat", "bat"], ["big", "rim"]), "cat bgg", "bat bgg")
    assert set(drills._list_tempting_words(kind, game, Random(0))) == tempting


@pytest.mark.parametrize("kind", [ReasonKind.FORGOT_CLUE, ReasonKind.MISSED_WIN])
def test_a_fresh_position_invites_the_mistake_that_was_asked_for(kind, monkeypatch):
    tried = []

    def find_and_note(bot, mark):
        found = find_reasons(bot, mark)
        tried.append((mark, found[0].kind))
        return found

    monkeypatch.setattr(drills, "find_reasons", find_and_note)
    bot, start = bot_and_match(Game(load_vocabulary("classic")))
    position = drills.make_position(bot, start, kind, Random(1))
    *earlier, (mark, last) = tried
    assert (last, mark.skill < 70) == (kind, True)
    assert kind not in [other for _, other in earlier]
    assert position.answer in position.match.boards[0].candidates


def record(*second_turns):
    days = (TODAY + timedelta(n) for n in range(len(second_turns)))
    return [
        RatedGame(day, ("crane", "moist"), (TurnMarks(95, 0.04), turn))
        for day, turn in zip(days, second_turns, strict=True)
    ]


@pytest.mark.parametrize("wanted", [ReasonKind.LOOK_ALIKES, ReasonKind.FORGOT_CLUE])
def test_a_fresh_drill_invites_the_wanted_mistake(wanted, monkeypatch):
    bot, start = bot_and_match(Game(load_vocabulary("classic")))
    judged = []

    def note_causes(*given):
        judged.append(find_reasons(*given))
        return judged[-1]

    monkeypatch.setattr("wordlebot._practice.drills.find_reasons", note_causes)
    make_position(bot, start, wanted, Random(1))
    assert judged[-1][0].kind == wanted


def test_a_drill_that_is_got_wrong_loses_its_streak():
    for was_right, streak in (True, 1), (True, 2), (False, 0):
        record_drill("plural", pytest.fail, was_right=was_right)
        assert load_streaks(pytest.fail) == {"plural": streak}


def test_drills_start_with_the_costliest_mistakes_and_those_got_right_fade():
    weak_turns = list_weak_turns(record(*(weak("plural", cost) for cost in (0.3, 0.9, 0.5, 0.7))))

    def own_costs(streaks):
        drills = choose_round(weak_turns, streaks, Random(0))
        assert len(drills) == ROUND
        return [drill.mark.guesses_lost for drill in drills if isinstance(drill, WeakTurn)]

    assert own_costs({}) == [0.9, 0.7, 0.5]
    assert own_costs({name_drill(weak_turns[1]): 2}) == [0.7, 0.5, 0.3]


def test_a_kind_that_is_got_right_comes_back_less_often():
    def count(streaks):
        return sum(
            choose_round([], streaks, Random(n)).count(ReasonKind.LOOK_ALIKES) for n in range(50)
        )

    assert count({"look_alikes": 3}) < count({}) / 2


def test_an_opener_is_not_drilled():
    opener = WeakTurn(RatedGame(TODAY, ("fuzzy",), (weak("weak_opener", 0.9),)), 0)
    assert opener not in choose_round([opener], {}, Random(0))


def test_a_streak_of_drills_levels_off():
    for _ in range(8):
        record_drill("plural", pytest.fail, was_right=True)
    assert load_streaks(pytest.fail) == {"plural": 6}


@pytest.mark.parametrize(("knows_mode", "is_hard"), [(False, True), (True, False)])
def test_fresh_drills_follow_the_last_games_mode_unless_one_is_set(
    cli, named_list, knows_mode, is_hard
):
    cli("games", "log", "cat", *named_list, "--date", DAY_OF_GRILL)
    cli("games", "log", "cat", *named_list, "--hard")
    setup = GameContext.from_options(GameOptions(words="mine"), TODAY).setup
    [drill, *_] = draw_drills(Record(TODAY, pytest.fail), setup, knows_mode, 0, ignore)
    assert drill.set_up()[0].match.hard == is_hard
