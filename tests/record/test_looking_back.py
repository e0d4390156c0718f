"""What the record lends to reviews, marks, drills and pictures."""

from dataclasses import replace
from datetime import date, timedelta
from itertools import repeat

import pytest
from helpers import TODAY

from wordlebot._cli.context import GameContext
from wordlebot._cli.options import GameOptions
from wordlebot._game.evidence import Account
from wordlebot._intake import storing
from wordlebot._messages import ignore
from wordlebot._people.chats import Chat, Grid
from wordlebot._people.grids import GroupOpener, PastedGrid
from wordlebot._play.setup import Occasion, Setup
from wordlebot._record import earlier_grids, marks
from wordlebot._record.drill_rounds import draw_drills
from wordlebot._record.marks import load_marks
from wordlebot._record.past_answers import PastAnswers
from wordlebot._record.practice import set_up_practice
from wordlebot._record.record import Record
from wordlebot._record.reviews import replay_for_review
from wordlebot._record.saved_games import SavedGame, load_games
from wordlebot._review.marks import GameMarks, TurnMarks
from wordlebot._vocabularies import bundled
from wordlebot._vocabularies.spec import VocabularySpec

DAY = date(2026, 8, 19)  # whose answer is GRILL
SETUP = Setup(DAY, VocabularySpec())
MISSES = ("crane", "moist", "fuzzy", "bumpy", "jiffy", "drill")


def save_win(word, day=DAY):
    return SavedGame(replace(SETUP, day=day), 6, (word,), (("GGGGG",),)).save()


@pytest.mark.parametrize(
    ("account", "has_played", "answers", "keeps_date", "warning"),
    [
        (Account(("crane", "grill")), False, ("grill",), True, ""),
        (Account(MISSES), False, ("grill",), True, ""),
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


@pytest.mark.parametrize("is_coached", [False, True])
def test_only_sure_and_decent_openers_are_named_and_never_to_the_coached(monkeypatch, is_coached):
    words = bundled.vocabulary("nyt")
    named = {"crane": True, min(words.offensive): True, "adieu": False, "slate": True}
    openers = tuple(GroupOpener(word, 0.1, is_sure) for word, is_sure in named.items())
    monkeypatch.setattr(earlier_grids, "learn_group_openers", lambda *given: openers)
    chat, setup = Chat((Grid(1887, ("GGGGG",)),)), replace(SETUP, coach=is_coached)
    said = earlier_grids.take_grids(chat, (), setup, words, TODAY).report[1:]
    assert said == ["Your group often opens with CRANE and SLATE."] * (not is_coached)


@pytest.mark.parametrize(("knows_mode", "is_hard"), [(False, True), (True, False)])
def test_fresh_drills_follow_the_last_games_mode_unless_one_is_set(
    cli, named_list, knows_mode, is_hard
):
    cli("games", "log", "cat", *named_list, "--date", DAY)
    cli("games", "log", "cat", *named_list, "--hard")
    setup = GameContext.from_options(GameOptions(words="mine"), TODAY).setup
    [drill, *_] = draw_drills(Record(TODAY, pytest.fail), setup, knows_mode, 0, ignore)
    assert drill.set_up()[0].match.hard == is_hard


def test_practice_knows_past_answers_only_on_a_real_puzzle():
    assert [set_up_practice(SETUP, day).vocabulary.history for day in (DAY, None)] == [True, False]


def test_a_loss_is_set_beside_the_bot_and_the_crowd_once_its_answer_is_known(cli):
    cli("--date", DAY, "--turns", 6, *["drill:bgggg"] * 6, typed=["quit"])
    assert cli("stats", "--games", "--json").json["games"][0]["bot_guesses"] == 3
    [marks] = load_marks(load_games(ignore), pytest.fail)
    assert (marks.answers_known, bool(marks.crowd)) == (1887, True)


def test_each_save_comes_after_the_last_though_the_clock_stands_still(monkeypatch):
    monkeypatch.setattr("time.time_ns", repeat(5).__next__)
    games = [
        save_win(word, DAY - timedelta(n)) for n, word in enumerate(["camel", "gizmo", "moist"])
    ]
    assert [game.saved for game in games] == [5, 6, 7]


def test_stray_files_among_the_games_are_passed_over(write):
    for name in "notes.json", "2026-08-19.txt":
        write("?", f"home/data/games/{name}")
    assert load_games(pytest.fail) == []


def test_a_game_that_cannot_count_teaches_no_answer():
    day = date(2026, 9, 1)
    SavedGame(replace(SETUP, day=day), 8, ("camel",), (("GGGGG",),)).save()
    SavedGame(replace(SETUP, day=day, kind=Occasion.FUTURE), 6, ("gizmo",), (("GGGGG",),)).save()
    assert Record(TODAY, pytest.fail).find_answer(day) is None
    first, _ = save_win("moist", day), save_win("kudzu", day)
    first.save()
    assert Record(TODAY, pytest.fail).find_answer(day) == "moist"


@pytest.mark.parametrize("answers", ['{"-1": "camel"}', '{"1900": "CAMEL"}'])
def test_stored_answers_that_cannot_be_are_left_out(write, answers):
    write(f'{{"version": 1, "answers": {answers}}}', "home/data/answers.json")
    assert PastAnswers((said := []).append).load_stored() == {}
    assert "is damaged" in said[0]


def test_the_chart_of_scores_reaches_the_most_turns_of_any_game(cli, named_list, unmarked):
    for day, turns in (DAY, 8), (TODAY, 3):
        cli("games", "log", "cat", *named_list, "--date", day, "--turns", turns)
    stats = cli("stats", *named_list, "--json").json
    assert (max(stats["distribution"]), "games" in stats) == ("8", False)


@pytest.mark.parametrize(
    ("guesses", "has_own", "keeps"),
    [(("grill",), False, True), (("drill",), False, False), (("grill",), True, False)],
)
def test_a_game_logged_again_keeps_its_grids_only_with_the_same_guesses(guesses, has_own, keeps):
    grids, own = ((PastedGrid(Grid(1887, (row, "GGGGG")), 0),) for row in ("BBBBB", "BGGGG"))
    old = SavedGame(SETUP, 6, ("grill",), (("GGGGG",),), grids, had_grids=True)
    new = SavedGame(SETUP, 6, guesses, (("GGGGG",),), own if has_own else ())
    kept = storing._inherit(old, new)
    assert (kept.grids, kept.had_grids) == ((grids, True) if keeps else (new.grids, False))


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
        replace(one, setup=replace(SETUP, day=DAY + timedelta(n)))
        for n, (one, _) in enumerate(cases)
    ]
    monkeypatch.setattr(marks, "find_marks", lambda *_, **__: [given for _, given in cases])
    rated = marks.rate_unaided_games(Record(TODAY, ignore), games, None)
    assert list(rated.values()) == games[:1]
