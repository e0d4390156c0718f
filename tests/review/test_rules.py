"""Each rule of a review alone, on made-up figures, so that no search decides the case."""

from dataclasses import replace

import pytest
from helpers import bot_and_match, played, vocabulary

from wordlebot import Match, Suggestion, load_vocabulary, review
from wordlebot._review import faults, merits, reasons, traps
from wordlebot._review.moves import Fault, Move
from wordlebot._review.ordinary_words import list_likely_words, see_as_player
from wordlebot._review.report import ReviewReport
from wordlebot._review.skill import Assessment, Comparison, make_marker, mark_cost

AT = ["bat", "cat", "hat", "mat", "pat", "rat"]
MANY = [first + vowel + "t" for first in "bchm" for vowel in "aeio"]  # more than can be listed


def figures(word, guesses=2.0, loss=0.0, win=0.0):
    return Suggestion(word, guesses, win, 1, 1, loss)


def compare(game, word, best, cost=0.5):
    word, best = (figures(w) if isinstance(w, str) else w for w in (word, best))
    word = replace(word, expected_guesses=word.expected_guesses + cost)
    return Comparison(Match.from_game(game), word, best)


def move(answers, rows, word, best, skill=40, hard=False, turns=6, **more):
    extra = [getattr(one, "word", one) for one in (word, best)]
    words = replace(vocabulary(answers, extra, turns), **more)
    return Move(compare(played(words, *rows, hard=hard), word, best), skill)


def text(fault):
    return fault and fault.text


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
        "Nor can CHM, but it separates words like BAT and CAT"
    )


@pytest.mark.parametrize(
    ("answers", "word", "best", "said"),
    [
        (
            AT,
            figures("cat", win=0.1),
            figures("bat", win=0.5),
            "BAT has a chance of 50% to win at once, and",
        ),
        (AT, "zzz", figures("bat", win=0.5), "It cannot win. BAT has a chance of 50% to win"),
        (AT, "cat", "chm", "It cannot tell BAT, HAT and MAT apart. CHM can"),
        (MANY, "qqb", "aeb", "It tests only 2 new letters. AEB tests 3, including A and E"),
        (
            MANY,
            "qxb",
            "aeb",
            "Before it, A and E were likelier than Q and X",
        ),
        (MANY, "zbq", "bzq", None),  # B is first or absent, so it tells as much anywhere
        (["abc", "acb"], "abc", "acb", None),
    ],
)
def test_the_better_words_merit_is_told(answers, word, best, said):
    found = text(merits.find_merit(move(answers, [], word, best)))
    assert (found is None) == (said is None)
    assert (found or "").startswith(said or "")


def test_a_likelier_place_is_a_merit():
    answers = [a + b + c for a, b in ("eq", "qe", "xe") for c in "bcdfg"]
    said = text(merits.find_merit(move(answers, [], "zye", "zey")))
    assert said == "E is more likely to come second than third. ZEY tries it there"


@pytest.mark.parametrize(("skill", "kind"), [(70, "close"), (69, "other")])
def test_a_guess_with_nothing_to_teach_is_close_unless_it_is_weak(skill, kind):
    assert reasons._explain_without_fault(move(AT, [], "cat", "bat", skill)).kind == kind


def test_the_letter_i_is_not_taken_for_the_speaker():
    assert reasons._finish("I was already grey") == "The letter I was already grey."


def test_the_nearest_words_are_decent_and_run_from_the_most_alike():
    attempt = move(["dog", "hot", "cat", "cot"], ["zzz bbb"], "cut", "dog", offensive={"cot"})
    assert attempt.find_nearest(bool) == ["cat", "hot", "dog"]
    assert move(AT, [], "cat", "chm").find_nearest(bool) == ["chm"]


@pytest.mark.parametrize(
    ("answers", "row", "word", "best", "hard", "said"),
    [
        (
            AT,
            "vat bgg",
            "cat",
            "chm",
            0,
            "It faced six look-alikes with the pattern _AT. CHM narrows",
        ),
        (AT[:3], "vat bgg", "cat", "bch", 0, "It faced three"),
        (
            AT,
            "vat bgg",
            "cat",
            "bat",
            0,
            None,
        ),
        (AT[:4], "vat bgg", "cat", "bat", 0, None),
        (AT[:2], "vat bgg", "cat", "bch", 0, None),
        (AT, "vat bgg", "chm", "bcp", 0, None),
        (AT, "zzz bbb", "cat", "chm", 1, "It walks into a trap: six words share the pattern _AT"),
        (AT, "zzz bbb", "oat", "chm", 1, "It walks into a trap"),
        (AT, "zzz bbb", "tax", "chm", 1, "It risks a trap"),
        (AT, "zzz bbb", "cat", "chm", 0, "It faced six look-alikes with the pattern"),
        (
            [*AT[:3], "dog", "elk", "hen", "pig", "yum", "fox"],
            "zzz bbb",
            "cat",
            "bch",
            0,
            "It faced",
        ),
        (
            [*AT[:3], "dog", "elk", "hen", "pig", "yum", "fox", "owl"],
            "zzz bbb",
            "cat",
            "bch",
            0,
            None,
        ),
    ],
)
def test_a_trap_is_a_family_that_holds_much_and_is_hardly_split(
    answers, row, word, best, hard, said
):
    found = text(traps.find_trap(move(answers, [row], word, best, hard=bool(hard))))
    assert (found is None) == (said is None)
    assert (found or "").startswith(said or "")


OTHERS = ["dog", "elk", "hen", "pig", "yum", "fox", "owl"]
LOOSE = ["shame", "shone", "shire", "shute"]  # SH__E
FAR = ["crimp", "dying", "fluff", "jumbo", "vodka"]


@pytest.mark.parametrize(
    ("answers", "word", "best", "is_plain"),
    [
        ([*AT[:3], *OTHERS[:3]], "cat", "bch", True),  # the guess is one of them
        ([*AT[:4], *OTHERS[:4]], "zzz", "bch", False),
        ([*AT[:5], *OTHERS[:5]], "zzz", "bch", True),  # they are many
        ([*AT[:4], *OTHERS[:1]], "zzz", "bch", True),  # they hold most of the chance
        ([*LOOSE, *FAR[:3]], "shame", "minor", False),
        ([*LOOSE, *FAR[:1]], "shame", "minor", True),
    ],
)
def test_only_some_traps_are_seen_before_anything_else(answers, word, best, is_plain):
    turn = move(answers, [], word, best)
    assert traps.find_trap(turn)
    assert bool(traps.find_plain_trap(turn)) == is_plain


@pytest.mark.parametrize(("others", "is_trap"), [(4, True), (5, False)])
def test_words_that_differ_in_two_places_are_a_trap_with_half_the_chance(others, is_trap):
    assert bool(traps.find_trap(move([*LOOSE, *FAR[:others]], [], "shame", "minor"))) == is_trap


@pytest.mark.parametrize(
    ("size", "hard", "loss", "is_trap"),
    [(5, True, 0.2, True), (5, False, 0.2, False), (5, True, 0, False), (4, True, 0.2, False)],
)
def test_a_small_share_is_a_trap_if_hard_mode_may_lose_to_it(size, hard, loss, is_trap):
    answers = dict.fromkeys(AT[:size], 1) | dict.fromkeys(OTHERS, 2)
    turn = move(answers, [], figures("cat", loss=loss), "chm", hard=hard)
    assert bool(traps.find_trap(turn)) == is_trap


@pytest.mark.parametrize(("weight", "pattern"), [(1, "SHA_E"), (2, "SH__E")])
def test_the_closer_family_is_named_unless_the_wider_holds_much_more(weight, pattern):
    answers = {"shame": 1, "shape": 1, "shave": 1, "shone": weight}
    assert pattern in text(traps.find_trap(move(answers, [], "shame", "vamps")))


@pytest.mark.parametrize(("size", "count"), [(9, "Nine"), (10, "10")])
def test_a_familys_size_is_a_word_up_to_nine(size, count):
    answers = [first + "at" for first in "bcefhmprsv"[:size]]
    assert text(traps.find_trap(move(answers, [], "cat", "chm"))).startswith(
        f"It faced {count.lower()}"
    )


def test_hard_mode_does_not_walk_into_a_trap_that_is_already_green():
    said = text(traps.find_trap(move(AT, ["vat bgg"], "cat", "chm", hard=True)))
    assert said.startswith("It faced six")


@pytest.mark.parametrize(
    ("answers", "best", "said"),
    [
        (AT[:4], "bhm", "It cannot tell BAT, HAT and MAT apart. BHM can"),
        (AT[:4], "bat", None),
        (MANY, "bhm", None),
        ({"cat": 9, "bat": 1, "hat": 1}, "bhm", None),
    ],
)
def test_words_that_colour_a_guess_alike_are_named_if_few_and_likely(answers, best, said):
    assert text(traps.find_same_colours(move(answers, [], "cat", best))) == said


@pytest.mark.parametrize(
    ("cost", "most", "explained", "saved"),
    [
        (0.6, 9, 0, 0.6),
        (0.6, 0.25, 0, 0.25),
        (0.6, 0.15, 0, None),
        (0.6, 9, 0.45, None),
        (0.15, 0.08, 0, None),
        (3, 0.4, 0, 0.4),
    ],
)
def test_a_fault_is_a_reason_only_if_it_explains_enough(cost, most, explained, saved):
    weak = Move(compare(played(vocabulary(AT)), "cat", "bat", cost), 40)
    found = reasons._test_fault(None, weak, Fault("plural", "A", "B", ["bat"], most), explained)
    assert [(r.cost, r.guesses_lost) for r in found] == (
        [pytest.approx((saved,) * 2)] if saved else []
    )


@pytest.mark.parametrize(
    ("own", "least", "said"),
    [
        (0.3, 0.1, "Its risk of running out of turns is 30%. BAT is safer."),
        (0.3, 0.295, "It narrows the words down too little. BAT usually wins sooner."),
    ],
)
def test_with_no_fault_a_weak_guess_is_explained_by_its_figures(own, least, said):
    weak = move(AT, [], figures("cat", loss=own), figures("bat", loss=least))
    assert reasons._explain_without_fault(weak).text == said


def test_an_opener_that_is_only_riskier_is_told_so():
    weak = Move(compare(played(vocabulary(AT)), figures("cat", loss=0.1), "bat", 0.05), 40)
    assert reasons._explain_opener(weak).text.endswith("is 10%. BAT is safer.")


@pytest.mark.parametrize(("skill", "kinds"), [(85, []), (84, ["forgot_clue"])])
def test_a_good_guess_has_no_fault(skill, kinds):
    game = played(vocabulary(AT), "cat bgg")
    fair = compare(game, "cat", "bat", 0.5)
    mark = Assessment(fair, compare(game, "cat", "bat", 1 - skill / 99), fair.position)
    found = reasons.find_reasons(bot_and_match(game)[0], mark)
    assert [reason.kind for reason in found] == kinds
    assert all(reason.guesses_lost == mark.guesses_lost < 0.2 for reason in found)


@pytest.mark.parametrize(
    ("fair", "kinder", "best", "lost"),
    [(0.5, 0.2, "bat", 0.2), (0.5, 0, "cat", 0), (0.5, -0.1, "cat", 0), (0, 0, "bat", 0)],
)
def test_the_kinder_view_counts_and_may_make_the_guess_the_best(fair, kinder, best, lost):
    game = played(vocabulary(AT))
    mark = Assessment(compare(game, "cat", "bat", fair), compare(game, "cat", "bat", kinder), None)
    assert (mark.best.word, mark.guesses_lost) == (best, pytest.approx(lost))
    assert mark.skill == mark_cost(max(kinder, 0)) <= 99


def test_a_mark_counts_a_loss_as_ten_guesses_and_never_follows_an_own_opener():
    bot, match = bot_and_match(played(vocabulary(AT)), opener="rat")
    marker = make_marker(bot, match)
    assert (marker.objective.loss_charge, marker.opening) == (10, ())
    assert marker.limit.work < bot.limit.work


def test_a_player_takes_ordinary_words_for_answers_but_no_plurals_pasts_or_oddities():
    match = Match.from_game(played(load_vocabulary(history=False)))
    seen = see_as_player(match).vocabulary
    raised = {
        word for word, weight in match.vocabulary.weights.items() if weight < seen.weights[word]
    }
    assert {"loner", "taser"} <= raised
    assert raised.isdisjoint(["boxes", "baked", "soare", "xylyl"])
    assert 300 < len(raised) < 400
    assert seen.familiar < match.vocabulary.familiar


@pytest.mark.parametrize(("known", "listed"), [(AT[:4], AT[:4]), (AT[:3], AT)])
def test_unknown_words_are_listed_only_if_the_known_ones_are_few(known, listed):
    assert list_likely_words(played(replace(vocabulary(AT), familiar=frozenset(known)))) == listed


@pytest.mark.parametrize(
    ("rows", "answer", "can_go_on", "is_secret", "hides_best"),
    [
        (["dog bbb"], None, False, True, True),
        (["dog bbb"], "hat", False, False, False),
        (["dog bbb", "dog bbb"], None, False, False, False),
        (["dog bbb", "dog bbb"], None, True, True, False),
    ],
)
def test_a_word_that_may_be_the_answer_is_kept_back_while_the_game_can_go_on(
    rows, answer, can_go_on, is_secret, hides_best
):
    game = played(vocabulary(["cat", "hat"], ["dog"], turns=2), *rows)
    report = ReviewReport(review(game, answer=answer), "", can_go_on)
    assert report.keeps_secret == is_secret
    assert (report.as_json()["turns"][0]["best"] is None) == hides_best
    assert report.as_json()["still_needed"] == 1.5


@pytest.mark.parametrize(
    ("skills", "turn"), [((84, 99), 0), ((85, 69), 1), ((85, 70), None), ((50, 20), 1)]
)
def test_the_turning_point_is_the_costliest_weak_turn_though_a_fair_win_is_none(skills, turn):
    game = review(played(vocabulary(["cat"], ["dog"]), "dog bbb", "cat ggg"))

    def with_skill(one, skill):
        kinder = compare(one.before.boards[0], one.guess, "cat", 1 - skill / 99)
        return replace(one, skill=skill, mark=one.mark._replace(kinder=kinder), expected_after=0.0)

    turns = tuple(map(with_skill, game.turns, skills))
    found = replace(game, turns=turns).turning_point
    assert found is (None if turn is None else turns[turn])
