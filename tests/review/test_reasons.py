"""Fair marks, and the reasons for weak ones."""

import pytest
from helpers import bot_and_match, played, vocabulary

from wordlebot import load_vocabulary, review
from wordlebot._review.review import review_game


def turn_of(cli, row, *arguments):
    return cli("review", *arguments, "--json").json["turns"][row - 1]


def reasons_for(words, *rows, hard=False):
    """The reasons for the last of some rows, by kind."""
    return {r.kind: r.text for r in review(played(words, *rows, hard=hard)).turns[-1].reasons}


def test_a_past_answer_is_a_fact_and_costs_no_skill(cli):
    turn = turn_of(cli, 3, "flair", "sheik", "visit", "posit", "--date", 1873)
    assert turn["skill"] == 99
    assert turn["given_up"] > 0.5
    assert turn["reasons"] == [{"kind": "past_answer", "text": "VISIT was an earlier answer."}]


def test_the_coach_agrees_with_the_review_and_spoils_nothing(cli):
    rows = "miner:bgbbb", "pilot:ggbbb"
    turn = turn_of(cli, 3, *rows, "pitch:ggbbb", "--date", 1841, "--answer", "pizza")
    assert turn["reasons"][0] == {
        "kind": "forgot_clue",
        "text": "T was already grey. PICKY fits every clue.",
    }
    coach = cli("--coach", "--date", 1841, *rows, typed=["why pitch"]).out
    assert f"T was already grey.\nGrade: weak, {turn['skill']} of 99." in coach
    assert "PICKY" not in coach
    assert turn["reasons"][0]["text"] in cli("--date", 1841, *rows, typed=["why pitch"]).out


def test_the_coach_forgives_a_past_answer(cli):
    screen = cli("--coach", "--date", 1873, "flair:bbbgb", "sheik:ybbgb", typed=["visit"]).out
    assert "VISIT was an earlier answer.\nGrade: excellent, 99 of 99." in screen


def test_look_alikes_are_named_with_a_word_that_parts_them():
    words = vocabulary(["fight", "light", "might", "night"], ["flame", "dough"], turns=3)
    reasons = reasons_for(words, "dough bbbyy", "night bgggg")
    assert reasons == {"look_alikes": "Four likely words end in IGHT: FLAME tells them all apart."}


def test_in_hard_mode_no_illegal_word_is_advised():
    words = vocabulary(["fight", "light", "might", "night"], ["flame", "dough"], turns=3)
    assert reasons_for(words, "dough bbbyy", "night bgggg", hard=True) == {}


def test_a_good_test_word_has_forgotten_nothing():
    words = vocabulary(["fight", "light", "might", "night"], ["flame"], turns=3)
    assert reasons_for(words, "aorta bbbyb", "flame gbbbb") == {}


@pytest.mark.parametrize(
    ("rows", "kind", "text"),
    [
        (
            ["hot bbg", "fun bbb"],
            "missed_win",
            "It is time to go for the win: CAT has a chance of 99%.",
        ),
        (["dog bbb", "bat bgg"], "unlikely_word", "It is an unlikely answer, at 1.0%. CAT has"),
        (["cod gbb", "cot gbg"], "forgot_clue", "O was already grey. CAT fits every clue."),
        (
            ["act yyg", "act yyg"],
            "forgot_clue",
            "A was already ruled out as the first letter, and C",
        ),
    ],
)
def test_a_fault_is_named_with_its_cure(rows, kind, text):
    words = vocabulary({"cat": 99, "bat": 1, "dog": 1}, ["fun"])
    (found, sentence), *_ = reasons_for(words, *rows).items()
    assert found == kind
    assert sentence.startswith(text)


@pytest.mark.parametrize(
    ("rows", "kind", "text"),
    [
        (["forge bbybb", "wrath byygb", "rants ggbgb"], "plural", "Plurals and verbs in S are"),
        (["fuzzy bbbbb"], "weak_opener", "Repeating Z tests fewer letters. SLATE saves 0.5"),
        (
            ["crane gggbb", "cream ggbyb"],
            "forgot_clue",
            "E was already grey, and A was already green as the third letter.",
        ),
        (["crane gggbb", "clots gbbbb"], "retested_letters", "C was already green, and can tell"),
        (["beast bybbb", "every ybbyb"], "repeated_letter", "Repeating E tests fewer letters."),
        (["point bbgbg", "shift bbgbg", "edict bbgbg"], "same_colours", "BUILT, GUILT and QUILT"),
    ],
)
def test_the_faults_of_real_games(rows, kind, text):
    [reason, *_] = review(played(load_vocabulary(history=False), *rows)).turns[-1].reasons
    assert reason.kind == kind
    assert reason.text.startswith(text)


def test_the_costliest_reason_leads():
    reasons = reasons_for(load_vocabulary(history=False), "crane bbbbb", "jiffy bbbbb")
    assert list(reasons) == ["repeated_letter", "rare_letters"]
    assert reasons["rare_letters"].startswith("J is in few likely words.")


def test_the_marks_of_a_lost_game_name_no_word_that_may_be_its_answer():
    bot, match = bot_and_match(played(vocabulary(["cat", "dog"], turns=2), "cod gbb", "cot gbg"))
    assert review_game(bot, match).marks.turns[1].text == "O was already grey."
    assert "CAT" in review_game(bot, match, ("cat",)).marks.turns[1].text


def test_a_true_fault_that_cost_nothing_is_no_reason():
    # The repeat is there, but the word is weak only because it cannot win.
    reasons = reasons_for(vocabulary(["cat", "dog"], ["eel", "fun"]), "cot gbg", "eel bbb")
    assert list(reasons) == ["missed_win"]


def test_six_weak_turns_fit_a_small_screen(cli):
    guesses = "fuzzy", "every", "credo", "frier", "prize", "gripe"
    lines = cli("review", *guesses, "--date", 1874).out.splitlines()
    assert len(lines) <= 23
    assert max(map(len, lines)) <= 80


def test_a_letter_that_is_known_to_come_twice_is_no_repeat():
    words = vocabulary(["eeab", "eeac", "eebc", "eezz"], ["eexy"])
    reasons = reasons_for(words, "eexy ggbb", "eezz ggbb")
    assert reasons["repeated_letter"].startswith("Repeating Z tests")
