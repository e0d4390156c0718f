"""The record's smaller rules, each in a case where the wrong one would show."""

from dataclasses import replace
from datetime import date, timedelta

import pytest
from helpers import TODAY

from wordlebot import WordlebotError, score
from wordlebot._daily.calendar import FIRST_DAY, puzzle_on
from wordlebot._messages import ignore
from wordlebot._people.chats import Grid
from wordlebot._people.grids import PastedGrid
from wordlebot._play.setup import NYT_SERIES, Occasion, Setup
from wordlebot._record import marks
from wordlebot._record.autosave import Autosaver, start_session
from wordlebot._record.drill_streaks import load_streaks, record_drill
from wordlebot._record.mending import remove_game, restore_game, swap_games, undo_last_row
from wordlebot._record.missing_answers import find_gap_to_mention, remember_reply
from wordlebot._record.past_answers import PastAnswers
from wordlebot._record.record import Record, Standing
from wordlebot._record.saved_games import SavedGame, load_games, save_games
from wordlebot._record.stats import count_streak
from wordlebot._review.marks import GameMarks, TurnMarks
from wordlebot._vocabularies.spec import VocabularySpec

DAY, KNOWN_DAY = date(2026, 9, 1), date(2026, 8, 19)  # whose answer is GRILL
GRID = PastedGrid(Grid(1900, ("GGGGG",)), 0)
MISSES = "crane moist fuzzy bumpy jiffy vowed"


def make(guesses, answer=None, day=DAY, words="nyt", history=True, **choices):
    guesses = tuple(guesses.split())
    clues = tuple(score(guess, answer or guesses[-1]) for guess in guesses)
    setup = Setup(day, VocabularySpec(words, history=history), **choices)
    return SavedGame(setup, 6, guesses, (clues,))


def save(*given, **more):
    return make(*given, **more).save()


def anything(game):
    return True


@pytest.fixture
def record():
    return Record(TODAY, pytest.fail)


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


def test_removing_takes_the_game_that_counts_and_then_the_last(record):
    first, second = save("crane", "camel"), save("moist", "camel")
    won, other = save("camel"), save("gizmo", words="classic")
    save("crane", "gizmo")
    assert remove_game(record, DAY, None) == won
    remove_game(record, DAY, None)
    assert [remove_game(record, DAY, None) for _ in range(3)] == [second, first, other]


def test_a_day_with_several_other_kinds_needs_one_named(record):
    save("camel", words="classic"), save("camel", words="language:es")
    with pytest.raises(WordlebotError, match="several kinds"):
        remove_game(record, DAY, None)


def test_a_swap_removes_all_before_the_last_and_the_first_comes_back_first(record):
    first, second, last = save("camel"), save("gizmo"), save("moist")
    save("camel", words="classic")
    assert swap_games(record, DAY, None) == [first, second]
    assert record.list_counted(NYT_SERIES) == [last]
    with pytest.raises(WordlebotError, match="no second game"):
        swap_games(record, DAY, NYT_SERIES)
    assert restore_game(record, DAY) == first


def test_a_swap_does_not_put_a_game_in_its_own_place(record):
    save("camel", history=False), save("gizmo")
    with pytest.raises(WordlebotError, match="counts already"):
        swap_games(record, DAY, None)


def test_undo_takes_the_last_games_rows_and_then_its_grids(record):
    save("camel")
    replace(make("crane", "camel"), grids=(replace(GRID, used_from=1),), gave_up=True).save()
    left = undo_last_row(record).after
    assert (left.guesses, left.grids, left.gave_up) == ((), (GRID,), False)
    assert undo_last_row(record).after.file == ""
    assert [game.guesses for game in load_games(ignore)] == [("camel",)]


@pytest.mark.parametrize(
    "change",
    [
        {"max_turns": 0},
        {"saved": -1},
        {"ended": 10**19},
        {"guesses": (), "clues": ((),)},
        {"guesses": ("cat", "camel"), "clues": (("GGB", "GGGGG"),)},
        {"guesses": ("cam3l",)},
        {"clues": (("GGGGG",), ())},
        {"clues": (("GGGG",),)},
        {"clues": (("GGGGX",),)},
        {"skipped": ("1",)},
        {"grids": (PastedGrid(Grid(1, ("GGGGG", "GG")), 0),)},
        {"setup": Setup(FIRST_DAY - timedelta(1), VocabularySpec())},
        {"setup": Setup(DAY, VocabularySpec(), secrets=("camel", "gizmo"))},
    ],
)
def test_a_game_that_wordlebot_could_not_have_saved_is_unsound(change):
    assert make("camel", day=FIRST_DAY).is_sound()
    assert not replace(make("camel"), **change).is_sound()


def test_a_game_is_saved_when_it_changes_and_only_then(record):
    match = (setup := Setup(DAY, VocabularySpec("classic"))).new_match(record.load_history, print)
    saver = Autosaver(game := SavedGame.from_match(setup, match), pytest.fail)
    saver.update(session := start_session(game, match))
    assert not saver.is_saved
    saver.update(session := session.skip("salet").play("crane", ["bbbbb"]))
    [saved] = load_games(ignore)
    saver.update(session.pick("moist"))
    assert (saver.is_saved, load_games(ignore), saved.skipped) == (True, [saved], ("salet",))
    assert start_session(saved, match).bot.objective.skipped == {"salet"}


@pytest.mark.parametrize(("days", "is_mentioned"), [(31, False), (32, True)])
def test_a_gap_is_mentioned_once_it_is_over_a_month(record, days, is_mentioned):
    day = date(2026, 8, 22) + timedelta(days)
    assert len(find_gap_to_mention(record, day)) == days * is_mentioned
    remember_reply(False, pytest.fail)
    assert find_gap_to_mention(record, day) == []


def test_stored_answers_count_their_news_and_never_beat_the_bundled_ones():
    past = PastAnswers(pytest.fail)
    assert past.add({1887: "grill", 1900: "camel", 0: "gizmo"}) == 2
    assert past.add({0: "moist", 1900: "camel"}) == 1
    assert past.load_published().answers[0] == "cigar"
    assert (past.remove([0, 5]), past.load_stored()) == (1, {1900: "camel"})


def test_a_streak_of_drills_levels_off():
    for _ in range(8):
        record_drill("plural", pytest.fail, was_right=True)
    assert load_streaks(pytest.fail) == {"plural": 6}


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
        monkeypatch.setattr(marks, "_try_to_rate", rate)

    def find(self, games, **how):
        self.rated.clear()
        marks.find_marks(Record(TODAY, pytest.fail), games, ignore, **({"rate_all": False} | how))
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
