"""Each fault that a guess may have, on made-up figures, so that no search decides the case."""

import pytest
from made_up_moves import AT, MANY, figures, move, text

from wordlebot._review import faults


@pytest.mark.parametrize(
    ("row", "word", "is_attempt"),
    [
        ("tabs yyyb", "bath", True),
        ("tabs yyyb", "math", True),
        ("tabs yyyb", "moth", False),
        ("taxi yybb", "moth", False),
        ("bits gbyb", "stab", False),
    ],
)
def test_an_attempt_drops_at_most_one_of_three_known_letters(row, word, is_attempt):
    assert move(["beat"], [row], word, "beat").is_attempt == is_attempt


@pytest.mark.parametrize(
    ("answer", "row", "word", "said"),
    [
        ("bead", "beat gggb", "brad", "E was already green as the second letter"),
        ("abet", "bean yyyb", "abut", "E was known to be in the word"),
        ("abet", "bean yyyb", "beta", "B was already ruled out as the first letter, and E was"),
        ("beat", "beet ggbg", "bete", "T was already green as the fourth letter, and E was known"),
        ("beat", "beet ggbg", "beet", "E was known to come only once"),
        ("beat", "bean gggb", "bean", "N was already grey. BEAT fits every clue"),
        ("beat", "bins gbbb", "bins", "I, N and S were already grey"),
    ],
)
def test_a_forgotten_clue_is_named(answer, row, word, said):
    assert text(faults._forgot_clue(move([answer], [row], word, answer))).startswith(said)


@pytest.mark.parametrize(("skill", "is_blamed"), [(69, True), (70, False)])
def test_a_test_word_is_blamed_for_a_grey_only_if_it_is_weak(skill, is_blamed):
    probe = move(AT, ["vat bgg"], "vim", "chm", skill, familiar={"chm"})
    assert bool(faults._forgot_clue(probe)) == is_blamed
    assert (faults._few_new_letters in sum(faults.find_faults(probe), [])) == is_blamed  # noqa: RUF017


@pytest.mark.parametrize(
    ("word", "weight", "is_english", "said"),
    [
        (
            "bets",
            0.01,
            True,
            "Plurals and verbs ending in S are rarely the answer. BEAT is likelier",
        ),
        ("bled", 0.01, True, "Past tenses ending in ED are rarely the answer"),
        ("bets", 0.2, True, "It is an unlikely answer"),
        ("bled", 0.2, True, "It is an unlikely answer"),
        ("bets", 0.01, False, "It is an unlikely answer"),
        ("berm", 0.01, True, "It is an unlikely answer"),
        ("berm", 0, True, "It is not among the possible answers"),
        ("berm", 0.3, True, None),
    ],
)
def test_an_unlikely_word_is_told_why_it_is(word, weight, is_english, said):
    answers = {"beat": 1} | ({word: weight} if weight else {})
    found = text(
        faults._unlikely_word(move(answers, [], word, "beat", has_english_answers=is_english))
    )
    assert (found and said and found[: len(said)]) == said
    assert (found is None) == (said is None)


def test_a_word_that_only_history_or_a_slur_outweighs_is_not_unlikely():
    answers = {"beat": 1, "berm": 0.1}
    for more in {"usual_weights": dict.fromkeys(answers, 1)}, {"offensive": frozenset(["beat"])}:
        assert faults._unlikely_word(move(answers, [], "berm", "beat", **more)) is None


@pytest.mark.parametrize(("turns", "cost"), [(3, 0.8 * 1.5), (2, 0.8 * 11.5)])
def test_an_unlikely_word_may_cost_the_game_only_in_the_last_two_turns(turns, cost):
    fault = faults._unlikely_word(move({"beat": 9, "berm": 1}, [], "berm", "beat", turns=turns))
    assert fault.most_cost == pytest.approx(cost)


@pytest.mark.parametrize(("own", "best", "is_missed"), [(0, 0.25, 1), (0, 0.2, 0), (0.25, 0.9, 0)])
def test_a_win_is_missed_from_one_chance_in_four(own, best, is_missed):
    probe = move(AT, [], figures("chm", win=own), figures("cat", win=best))
    assert bool(faults._missed_win(probe)) == is_missed


@pytest.mark.parametrize(
    ("finder", "answers", "word", "best", "said"),
    [
        ("_few_new_letters", MANY, "bit", "chm", None),
        ("_few_new_letters", MANY, "tit", "chm", "It tests only 1 new letter. CHM tests 3"),
        ("_few_new_letters", MANY[:12], "tit", "chm", None),
        ("_few_new_letters", MANY, "ttt", "cat", None),
        ("_repeated_letter", MANY, "bbc", "chm", "Repeating B tests fewer letters. CHM tests"),
        ("_repeated_letter", MANY, "bbc", "hhm", None),
        ("_rare_letters", MANY, "qxb", "chm", "No plausible word has Q or X"),
        ("_rare_letters", MANY, "qxb", "qhm", None),
        ("_rare_letters", MANY, "zbc", "chm", None),
        ("_rare_letters", MANY[:12], "qat", "chb", None),
        ("_rare_letters", MANY[:12], "qab", "chb", "No plausible word has Q"),
    ],
)
def test_a_fault_of_letters_is_found_only_where_it_is(finder, answers, word, best, said):
    found = text(getattr(faults, finder)(move(answers, ["zzt bbg"], word, best, familiar={best})))
    assert (found is None) == (said is None)
    assert (found or "").startswith(said or "")


def test_a_test_word_is_told_of_the_greens_that_it_keeps():
    kept, moved = (move(AT, ["zat bgg"], word, "chm", familiar={"chm"}) for word in ("bot", "tbo"))
    assert text(faults._retested_letters(kept)).startswith("T was already green, so a new")
    assert faults._retested_letters(moved) is None


@pytest.mark.parametrize(
    ("finder", "answers", "row", "word", "best"),
    [
        ("_forgot_clue", AT, "vat bgg", "vim", "chv"),
        ("_retested_letters", AT, "zat bgg", "bot", "cht"),
        ("_repeated_letter", MANY, "zzt bbg", "bbb", "cch"),
        ("_rare_letters", MANY, "zzt bbg", "qxb", "chj"),
        ("_unlikely_word", {"beat": 1, "bets": 0.01}, "zzzz bbbb", "bets", "maps"),
    ],
)
def test_a_fault_that_the_better_word_shares_is_not_named(finder, answers, row, word, best):
    turn = move(answers, [row], word, best, familiar={best, "chm"}, has_english_answers=True)
    assert getattr(faults, finder)(turn) is None


def test_a_better_word_that_breaks_a_clue_too_is_excused():
    said = text(faults._forgot_clue(move(AT, ["vat bgg"], "vat", "chm")))
    assert (
        said == "V was already grey, so it cannot win. "
        "Nor can the better word, CHM, but it separates words like BAT and CAT"
    )


def test_the_nearest_words_are_decent_and_run_from_the_most_alike():
    attempt = move(["dog", "hot", "cat", "cot"], ["zzz bbb"], "cut", "dog", offensive={"cot"})
    assert attempt.find_nearest(bool) == ["cat", "hot", "dog"]
    assert move(AT, [], "cat", "chm").find_nearest(bool) == ["chm"]
