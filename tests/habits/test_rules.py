"""The limits and orders of stats, insights and drills."""

from collections import Counter
from datetime import timedelta
from random import Random

import pytest
from helpers import TODAY, bot_and_match, played, vocabulary

from wordlebot import Game, load_vocabulary
from wordlebot._habits import drills
from wordlebot._habits.insights import WeakTurn, find_insights
from wordlebot._habits.stats import DayResult, RatedGame, Totals, add_up, measure_form
from wordlebot._review.kinds import ReasonKind
from wordlebot._review.marks import GameMarks, TurnMarks
from wordlebot._review.reasons import find_reasons

GOOD = TurnMarks(99, 0)


def weak(kind, cost):
    return TurnMarks(50, cost, kind, cost, "Why.")


def games_with(turns, openers=None):
    openers = openers or ["crane"] * len(turns)
    return [
        RatedGame(TODAY + timedelta(n), (opener, "moist"), (TurnMarks(turn.skill, 0), turn))
        for n, (opener, turn) in enumerate(zip(openers, turns, strict=True))
    ]


def trend_of(*skills):
    return find_insights(games_with([TurnMarks(skill, 0) for skill in skills])).trend


def test_a_streak_does_not_depend_on_the_order_of_the_days():
    scores = {TODAY - timedelta(n): 3 for n in range(3)}
    assert add_up(scores, TODAY).current_streak == 3


def test_totals_carried_up_to_today_keep_their_streak():
    assert add_up({}, TODAY, Totals(TODAY, 5, 5, 4, 4)).current_streak == 4


def test_the_lead_counts_a_loss_as_seven_and_leaves_out_wins_with_no_crowd():
    def result(score, crowd):
        return DayResult(TODAY, score, GameMarks(90, 50, 3, (), crowd), False)

    form = measure_form([result(3, 4.0), result(None, 5.0), result(None, None), result(1, None)])
    assert (form.crowd_average, form.lead) == (4.5, pytest.approx(4.5 - 17 / 3))


def test_openers_run_from_the_most_played_and_then_the_latest():
    found = find_insights(games_with([GOOD] * 4, ["adieu", "adieu", "slate", "crane"]))
    assert [use.word for use in found.openers] == ["adieu", "crane", "slate"]


def test_a_good_guess_starts_at_85():
    assert find_insights(games_with([TurnMarks(85, 0), TurnMarks(84, 0)])).good_share == 0.5


@pytest.mark.parametrize(("games", "is_strength"), [(9, False), (299, False), (300, True)])
def test_one_slip_rules_out_a_strength_only_in_a_short_record(games, is_strength):
    found = find_insights(games_with([weak("forgot_clue", 1), *[GOOD] * (games - 1)]))
    assert ("forgot_clue" in found.strengths) == is_strength
    assert ("missed_win" in found.strengths) == (games >= 10)


def test_a_fault_that_costs_next_to_nothing_is_no_habit():
    assert find_insights(games_with([weak("plural", 0.1)] * 3 + [GOOD] * 97)).habits == []


def test_a_habits_example_is_the_costliest_of_its_last_five():
    costs = [0.9, 0.2, 0.5, 0.2, 0.2, 0.2]
    [habit] = find_insights(games_with([weak("plural", cost) for cost in costs])).habits
    assert habit.example.mark.guesses_lost == 0.5


def test_a_trend_is_real_only_if_it_is_long_and_large_enough():
    assert trend_of(*[60] * 15, *[90] * 15).is_real
    assert not trend_of(*[60] * 14, *[90] * 15).is_real
    assert not trend_of(*[89] * 15, *[90] * 15).is_real
    assert not trend_of(*[10, 90] * 8, *[20, 99] * 8).is_real
    assert len(trend_of(*[60] * 200).points) == 20
    assert find_insights([]).as_json()["trend"] == []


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
