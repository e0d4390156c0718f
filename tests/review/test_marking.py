"""The two views of a position, what is kept secret, and the turn that mattered most."""

from dataclasses import replace

import pytest
from helpers import bot_and_match, played, vocabulary
from made_up_moves import AT, compare

from wordlebot import Match, load_vocabulary, review
from wordlebot._review.ordinary_words import list_likely_words, see_as_player
from wordlebot._review.report import ReviewReport
from wordlebot._review.skill import Assessment, make_marker, mark_cost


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
