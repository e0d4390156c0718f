"""Which faults count as the cause of a weak mark, and what is said where none does."""

import pytest
from helpers import bot_and_match, played, vocabulary
from made_up_moves import AT, compare, figures, move

from wordlebot._review import reasons
from wordlebot._review.moves import Fault, Move
from wordlebot._review.skill import Assessment


@pytest.mark.parametrize(("skill", "kind"), [(70, "close"), (69, "other")])
def test_a_guess_with_nothing_to_teach_is_close_unless_it_is_weak(skill, kind):
    assert reasons._explain_without_fault(move(AT, [], "cat", "bat", skill)).kind == kind


def test_the_letter_i_is_not_taken_for_the_speaker():
    assert reasons._finish("I was already grey") == "The letter I was already grey."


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
