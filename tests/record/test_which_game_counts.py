"""Which game counts for a day, and which answers the record learns."""

from dataclasses import replace
from datetime import date, timedelta

import pytest
from helpers import TODAY
from made_up_games import DAY, KNOWN_DAY, MISSES, make, save

from wordlebot import WordlebotError
from wordlebot._daily.calendar import puzzle_on
from wordlebot._play.setup import NYT_SERIES, Occasion, Setup
from wordlebot._ratings.stats import count_streak
from wordlebot._record.record import Record, Standing
from wordlebot._record.saved_games import SavedGame, save_games
from wordlebot._vocabularies.spec import VocabularySpec

DAY_OF_GRILL = date(2026, 8, 19)
SETUP = Setup(DAY_OF_GRILL, VocabularySpec())


def anything(game):
    return True


def test_the_last_finished_game_is_found_by_its_save_or_by_its_day(record):
    nyt, classic = save("camel"), save("gizmo", words="classic")
    save("crane", "camel", day=TODAY)
    assert (record.find_finished(None), record.find_finished(DAY)) == (classic, nyt)
    friends = save("moist", kind=Occasion.FRIEND)
    assert record.find_finished(DAY, lambda game: game != nyt) == classic
    assert record.find_finished(None) == friends
    replace(make("grill", day=KNOWN_DAY), table="games.csv").save()
    assert record.find_finished(None) == friends


def test_an_unfinished_game_is_the_last_of_its_kind(record):
    save("moist", "camel")
    last = save("crane", "camel")
    drill = save("fuzzy", "camel", kind=Occasion.PRACTICE, secrets=("camel",))
    assert record.find_unfinished(None, anything, practice=False) == last
    assert record.find_unfinished(None, anything, practice=True) == drill
    assert record.find_left_off(DAY, anything) == last
    assert record.find_left_off(DAY, lambda game: game != last).guesses == ("moist",)
    with pytest.raises(WordlebotError, match=r"game with these options$"):
        record.find_unfinished(None, lambda game: False, practice=False)
    save("camel")
    assert record.find_left_off(DAY, anything) is None


@pytest.mark.parametrize(
    ("played", "new", "is_played"),
    [(True, True, True), (True, False, True), (False, False, True), (False, True, False)],
)
def test_a_game_without_history_leaves_the_real_puzzle_to_play(record, played, new, is_played):
    save("camel", history=played)
    assert bool(record.find_played(make("camel", history=new).setup, anything)) == is_played
    assert not record.find_played(make("camel", history=new).setup, lambda game: False)


@pytest.mark.parametrize(
    ("game", "is_through"),
    [
        (make("camel"), True),
        (make("crane", "camel"), False),
        (make("camel", history=False), False),
        (make("camel", words="classic"), False),
        (make("camel", kind=Occasion.FRIEND), False),
        (make("grill", day=KNOWN_DAY, history=False), True),
        (make("grill", day=KNOWN_DAY, kind=Occasion.PRACTICE, secrets=("grill",)), True),
        (make("grill", day=KNOWN_DAY, words="classic"), False),
        (make("camel", day=KNOWN_DAY), False),
    ],
)
def test_only_the_days_own_puzzle_makes_its_answer_no_secret(record, game, is_through):
    game.save()
    assert record.has_finished(game.setup.day) == is_through


def test_a_second_game_teaches_the_answer_only_if_it_fits_the_loss(record):
    save(MISSES, "grill"), save("camel")
    assert record.find_answer(DAY) is None
    save("grill")
    assert record.find_answer(DAY) == "grill"
    assert puzzle_on(DAY) not in record.load_history(puzzle_on(DAY)).answers


def test_todays_win_is_known_tomorrow_and_a_later_day_teaches_nothing(record):
    save("camel", day=TODAY), save("gizmo", day=TODAY + timedelta(1))
    assert record.load_history(9999).latest_puzzle == puzzle_on(TODAY)
    assert [entry.standing for entry in record.list_entries()] == [Standing.COUNTS, Standing.AHEAD]


def test_a_game_played_on_past_its_loss_keeps_its_claim(record):
    lost, _ = save(MISSES, "grill"), save("grill")
    found = replace(make(f"{MISSES} grill"), file=lost.file, ended=lost.ended).save()
    assert record.list_counted(NYT_SERIES) == [found]
    assert found.rewind_to(3).save().ended == 0


def test_games_count_in_the_order_of_their_days(record):
    later, earlier = save("camel", day=TODAY), save("gizmo", day=TODAY - timedelta(1))
    assert record.list_counted(NYT_SERIES) == [earlier, later]
    assert count_streak(record, NYT_SERIES) == 2
    assert [game.setup.day for game in save_games([later, earlier])] == [earlier.setup.day, TODAY]


def test_the_streak_goes_on_from_carried_totals_of_the_nyt_alone(cli, record):
    cli("games", "carry-over", "--played", 3, "--wins", "3,0,0,0,0,0", "--streak", 3)
    games = save("camel", day=TODAY), save("camel", day=TODAY, words="classic")
    assert [count_streak(record, game.setup.series) for game in games] == [4, 1]


def save_win(word, day=DAY_OF_GRILL):
    return SavedGame(replace(SETUP, day=day), 6, (word,), (("GGGGG",),)).save()


def test_a_game_that_cannot_count_teaches_no_answer():
    day = date(2026, 9, 1)
    SavedGame(replace(SETUP, day=day), 8, ("camel",), (("GGGGG",),)).save()
    SavedGame(replace(SETUP, day=day, kind=Occasion.FUTURE), 6, ("gizmo",), (("GGGGG",),)).save()
    assert Record(TODAY, pytest.fail).find_answer(day) is None
    first, _ = save_win("moist", day), save_win("kudzu", day)
    first.save()
    assert Record(TODAY, pytest.fail).find_answer(day) == "moist"
