"""Traps and other words that a guess cannot tell apart, on made-up figures."""

import pytest
from made_up_moves import AT, MANY, figures, move, text

from wordlebot._review import traps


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
