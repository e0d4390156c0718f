"""Which day a game is of. Today is 2026-12-26, and answers are known up to 2026-08-21."""

from datetime import date, datetime

import pytest
from helpers import TODAY

from wordlebot import score
from wordlebot._game.evidence import Account
from wordlebot._intake.accounts import DatedAccount
from wordlebot._intake.days import Calendar
from wordlebot._pictures.times import Moment, PictureTimes
from wordlebot._play.setup import Setup
from wordlebot._record.record import Record
from wordlebot._record.saved_games import SavedGame
from wordlebot._vocabularies.spec import VocabularySpec

SETUP = Setup(TODAY, VocabularySpec())
MISSES = "crane", "moist", "fuzzy", "bumpy", "jiffy", "drill"


def moment(text):
    time = datetime.fromisoformat(text if text[4] == "-" else f"2026-{text}")
    return Moment(time.date(), time.hour if "T" in text else None)


def find(answer, taken="", saved="12-26T12", guesses=None):
    """Return the possible days of a picture as text, with a question mark if they are not sure."""
    guesses = guesses or ("fuzzy", answer)
    account = Account(guesses, (tuple(score(guess, answer) for guess in guesses),))
    times = PictureTimes(tuple(map(moment, taken.split())), moment(saved))
    is_finished = answer in guesses or len(guesses) == 6
    dated = DatedAccount(account, SETUP, times=times, is_finished=is_finished)
    dating = Calendar(Record(TODAY, pytest.fail), SETUP).find_days(dated)
    days = " ".join(str(day).removeprefix("2026-") for day, _ in dating.days)
    return days if dating.is_sure else f"{days}?"


def save_win(day, *guesses):
    clues = tuple(score(guess, guesses[-1]) for guess in guesses)
    SavedGame(Setup(date.fromisoformat(day), VocabularySpec()), 6, guesses, (clues,)).save()


@pytest.mark.parametrize(
    ("word", "taken", "saved", "days"),
    [
        # KUDZU has never been the answer.
        ("kudzu", "12-03T08", "12-26T12", "12-03"),
        ("kudzu", "12-03", "12-26T12", "12-03"),
        ("kudzu", "", "12-20T12", "12-20?"),
        ("kudzu", "12-03T00", "12-26T12", "12-02 12-03?"),
        ("kudzu", "12-03T01", "12-26T12", "12-02 12-03?"),
        ("kudzu", "12-03T02", "12-26T12", "12-03"),
        ("kudzu", "", "12-20T00", "12-19 12-20?"),
        ("kudzu", "10-11T08 11-10T08", "12-26T12", "11-10 10-11?"),
        ("kudzu", "03-11T08 11-03T08", "12-26T12", "11-03"),  # March's answer is another
        ("kudzu", "08-22T00", "12-26T12", "08-22"),  # and so is that of the day before
        ("kudzu", "08-01T08", "12-26T12", "?"),
        ("kudzu", "2027-01-01T08", "2027-01-01T08", "12-26?"),
        # SPICY was the answer of 2021-09-30, GRILL of 2026-08-19, and CIGAR has come twice.
        ("spicy", "", "12-26T12", "12-26 2021-09-30?"),
        ("spicy", "12-26T08", "12-26T12", "12-26 2021-09-30?"),
        ("spicy", "2021-09-30T08", "12-26T12", "2021-09-30"),
        ("spicy", "08-01T08", "12-26T12", "2021-09-30?"),
        ("grill", "08-20T08", "12-26T12", "08-19"),
        ("grill", "08-25T08", "12-26T12", "08-19 08-25?"),
        ("grill", "", "09-02T12", "08-19"),
        ("grill", "", "09-03T12", "09-03 08-19?"),
        ("cigar", "", "02-03T12", "02-02"),
        ("cigar", "", "12-20T12", "12-20 02-02 2021-06-19?"),
    ],
)
def test_a_win_is_dated_by_its_times_and_its_word(word, taken, saved, days):
    assert find(word, taken, saved) == days


@pytest.mark.parametrize(
    ("taken", "saved", "days"),
    [
        ("12-03T08", "12-26T12", "12-03"),
        ("", "08-19T12", "08-19"),
        ("08-20T00", "12-26T12", "08-19"),
        ("08-20T08", "12-26T12", "08-19?"),
    ],
)
def test_a_loss_is_dated_by_its_times_and_by_the_answers_of_those_days(taken, saved, days):
    assert find("grill", taken, saved, MISSES) == days


@pytest.mark.parametrize(
    ("taken", "saved", "days"),
    [
        ("", "12-26T00", "12-26"),
        ("", "12-20T12", "12-20?"),
        ("12-03T08", "12-26T12", "12-03"),
        ("12-03T00", "12-26T12", "12-02 12-03?"),
    ],
)
def test_an_unfinished_game_is_todays_only_if_nothing_says_otherwise(taken, saved, days):
    assert find("grill", taken, saved, ("crane",)) == days


def test_the_players_own_games_speak_for_and_against_days():
    save_win("2026-12-02", "crane", "oxeye")
    save_win("2026-12-26", "crane", "vivid")
    assert find("kudzu", "12-03T00") == "12-03"
    assert find("kudzu", "12-02T00") == "12-01 12-02?"
    assert find("kudzu", "12-02T08") == "12-02?"
    assert find("spicy") == "2021-09-30 12-26?"
    assert find("oxeye", "12-03T08") == "12-02 12-03?"
    assert find("oxeye", guesses=("crane", "oxeye")) == "12-02"
    assert find("oxeye", "12-20T08", guesses=("crane", "oxeye")) == "12-02 12-20?"


def test_typed_words_are_todays_unless_they_end_in_a_recent_answer(cli, recorded, unmarked):
    cli("games", "log", "crane", "pound", "--date", "yesterday")
    cli("games", "remove", "yesterday")
    assert cli("games", "log", "crane", "vivid").code == 0
    cli("games", "restore", "yesterday")
    cli("games", "log", "slate", "pound").assert_refused(1, "may be 2026-12-25 or 2026-12-26")
    cli("games", "log", "slate", "pound", "--yes").assert_refused(1, "12-25 already has another")
    assert "SLATE" not in cli("games").out
    assert recorded() == {"12-25": "pound", "12-26": "vivid"}


def test_an_assumed_day_replaces_a_game_only_when_the_player_says_so(cli, talk, recorded, unmarked):
    cli("games", "log", "crane", "vivid")
    for more in [], ["--yes"]:
        cli("games", "log", "kudzu", *more).assert_refused(1, "add --date 2026-12-26")
    asked = talk("games", "log", "kudzu", replies=[""])
    assert "Your game of 2026-12-26 is Wordle 2,016, won in 2: CRANE VIVID" in asked.out
    assert (asked.code, recorded()) == (1, {"12-26": "vivid"})
    talk("games", "log", "kudzu", replies=["y"])
    assert recorded() == {"12-26": "kudzu"}
    cli("games", "log", "oxeye", "--force")
    assert recorded() == {"12-26": "oxeye"}


@pytest.mark.parametrize(
    ("replies", "day"),
    [
        ([""], "12-26"),
        (["Y"], "12-26"),
        (["2"], "09-30"),
        (["yesterday"], "12-25"),
        (["3", "soon", "2027-01-01", "2026-08-19", "1993"], "12-03"),
        (["n"], None),
    ],
)
def test_the_question_takes_enter_a_number_or_a_day(talk, shot, recorded, unmarked, replies, day):
    asked = talk("games", "log", shot("crane spicy", saved="2026-12-26T12"), replies=replies)
    assert "1  2026-12-26 (today), when the picture was saved\n  2  2021-09-30, whose" in asked.out
    assert recorded() == ({day: "spicy"} if day else {})


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("crane moist camle", "CAMLE is not in the word list: did you mean CAMEL?"),
        ("crane moizt camel", "did you mean MOIST?"),
        ("qqqqq:bbbbb camel:ggggg", "QQQQQ is not in the word list: is it a typo?"),
        ("metal morph mucky muddy muggy muffy --answer mummu", "did you mean MUMMY?"),
    ],
)
def test_a_word_that_the_nyt_does_not_take_is_refused(cli, recorded, words, cause):
    cli("games", "log", *words.split()).assert_refused(1, cause)
    assert recorded() == {}


def test_a_word_outside_the_list_is_never_learnt_as_an_answer(cli):
    cli("--date", "2026-12-24", "camle:ggggg")
    cli("--date", "2026-12-25", "camel:ggggg")
    record = Record(TODAY, pytest.fail)
    assert [record.find_answer(date(2026, 12, day)) for day in (24, 25)] == [None, "camel"]


def test_a_clone_may_take_other_words(cli, unmarked):
    logged = cli("games", "log", "crane", "camle", "--no-history")
    assert (logged.code, logged.err) == (0, "Warning: CAMLE is not in the word list\n")
