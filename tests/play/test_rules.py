"""How lines are read, what a session refuses, and what a game is called."""

from dataclasses import replace
from datetime import date

import pytest
from helpers import vocabulary

from wordlebot import Match, WordlebotError
from wordlebot._coach.hints import HintLevel, find_hints
from wordlebot._coach.repairs import find_repairs
from wordlebot._coach.word_check import WordCheck
from wordlebot._game.hosts import SecretHost
from wordlebot._game.variants import choose_variant
from wordlebot._people.chats import Grid
from wordlebot._play.arguments import lay_out_rows, read_account, read_hosts
from wordlebot._play.rows import find_doubt, read_row
from wordlebot._play.session import Session
from wordlebot._play.setup import Occasion, Setup
from wordlebot._solver.bot import Bot
from wordlebot._solver.strategy import Choice
from wordlebot._vocabularies.spec import VocabularySpec
from wordlebot._vocabularies.stored_openers import BundledOpeners

WORDS = vocabulary({"camel": 5, "cameo": 3, "bobby": 1, "moist": 1}, ["buggy", "fuzzy"])
ONE, TWO = (Match.start(choose_variant("", boards), WORDS) for boards in (1, 2))
GRID = Grid(1887, ("GGGGG",))


def start(match=ONE, **more):
    return Session(match, Bot.for_match(match, BundledOpeners()), **more)


@pytest.mark.parametrize(
    ("match", "line", "row"),
    [
        (ONE, "bobby", ("bobby", ())),
        (ONE, "bobbb", (None, ("BGBBB",))),
        (ONE, "buggy", ("buggy", ())),
        (ONE, "gybbn bbbbb", ("gybbn", ("BBBBB",))),
        (TWO, "gybbn bbbbb", ("gybbn", ("BBBBB",))),
        (TWO, "gybbbbbbbg", (None, ("GYBBB", "BBBBG"))),
        (TWO, "camel: gybbb, : ,bbbbg", ("camel", ("GYBBB", "BBBBG"))),
    ],
)
def test_a_word_that_looks_like_a_clue_is_a_word_only_if_it_is_listed(match, line, row):
    assert read_row(line, match, {}) == row


@pytest.mark.parametrize(
    ("match", "line", "cause"),
    [
        (ONE, "gybbbn", '"n" is not a colour'),
        (ONE, "gybbbbn", "is not a clue, a word"),
        (TWO, "gybbbbbbb", "board 1: that clue has 9 tiles"),
        (TWO, "gybb,bbbbbb", "board 1: that clue has 4 tiles"),
        (TWO, "gybbb bbbb", "board 2: that clue has 4 tiles"),
        (TWO.with_guess("camel").with_clues(["bbbbb"]), "gyb", "board 2: that clue has 3"),
    ],
)
def test_a_slip_in_a_clue_is_named_with_its_board(match, line, cause):
    with pytest.raises(WordlebotError, match=cause):
        read_row(line, match, {})


@pytest.mark.parametrize(
    ("line", "shows_blue", "said"),
    [
        ("bobby", True, "I took BOBBY for a word"),
        ("bobby", False, ""),
        ("camel bobby", True, ""),
        (" OBBBB ", False, "I took B for grey. If"),
        ("gbbbb", True, "I took B for grey and G for orange. If"),
        ("gbbbb", False, ""),
        ("oybbb", True, ""),
        ("bbbbb", True, ""),
        ("o----", True, ""),
        ("about", True, ""),
    ],
)
def test_a_b_is_questioned_only_where_it_may_be_blue(line, shows_blue, said):
    doubt = find_doubt(line, ONE, shows_blue=shows_blue)
    assert (doubt[: len(said)], bool(doubt)) == (said, bool(said))


def test_arguments_may_part_a_word_from_its_clue_or_start_with_a_dash():
    assert lay_out_rows(["camel", "-Y--G"], ONE, {}).clues == (("BYBBG",),)
    assert read_account([" camel "], None, ONE, {}).guesses == ("camel",)
    with pytest.raises(WordlebotError, match="is not a row"):
        read_account(["camel:ggggb", "cameo"], None, ONE, {})


@pytest.mark.parametrize(
    ("match", "words", "cause"), [(ONE, [], "find$"), (TWO, ["camel"], "each of the 2 boards")]
)
def test_each_board_needs_a_word_to_find(match, words, cause):
    with pytest.raises(WordlebotError, match=cause):
        read_hosts(words, match)


@pytest.mark.parametrize(
    ("weights", "rows", "change", "passed_up"),
    [
        ((5, 3, 2), 1, {}, "camel"),
        ((4, 3, 3), 1, {}, None),
        ((3, 1, 2, 2), 1, {}, None),
        ((5, 3, 2), 0, {}, None),
        ((5, 3, 2), 1, {"opening": ("fuzzy", "cameo")}, None),
        ((5, 3, 2), 1, {"opening": ("fuzzy",)}, "camel"),
    ],
)
def test_a_passed_up_win_is_likely_and_the_bots_own_choice(weights, rows, change, passed_up):
    words = vocabulary(dict(zip(["camel", "cameo", "moist", "crane"], weights, strict=False)))
    match = ONE.with_vocabulary(words).play("fuzzy", ["bbbbb"]).rewind_to(rows)
    session = start(match, proposal=Choice("cameo", False))
    assert replace(session, bot=replace(session.bot, **change)).passed_up_win == passed_up


HARD = Match.start(ONE.variant, WORDS, hard=True)
ROW = ONE.play("cameo", ["ggggb"])


@pytest.mark.parametrize(
    ("act", "cause"),
    [
        (lambda: start(host=SecretHost(("camel",))).catch_up_with(ROW), "I give the colours"),
        (lambda: start(ONE.play("camel", ["ggggb"])).catch_up_with(ROW), "does not start with"),
        (lambda: start(ONE.play("cameo", ["bbbbb"])).catch_up_with(ROW), "does not start with"),
        (lambda: start(HARD).catch_up_with(ROW.play("fuzzy", ["bbbbb"])), "hard mode"),
        (lambda: start(ROW).fix(0, clue="GGGGY"), "cannot get GGGGY"),
        (lambda: start(ROW).fix(0, clue="GGGGG", board=1), "there is no board 2"),
        (lambda: start(TWO.with_guess("camel")).fix(0, clue="BBBBB"), "board 1 has 0 rows"),
        (lambda: start(TWO.play("fuzzy", ["gbbbb", "bbbbb"])).play(None, ["bbbbb"]), "word first"),
        (lambda: start().use_grids(), "no grids"),
        (lambda: start(TWO).add_grids([GRID]), "only help on Wordle's one board"),
        (lambda: start(host=SecretHost(("camel",))).play(None), "type only your word"),
    ],
)
def test_an_action_that_makes_no_sense_is_refused(act, cause):
    with pytest.raises(WordlebotError, match=cause):
        act()


def test_an_unfinished_picture_may_start_a_game_and_is_undone_at_once():
    caught_up = start().catch_up_with(ROW.play("fuzzy", ["bbbbb"]))
    assert (len(caught_up.match.guesses), caught_up.undo().match.guesses) == (2, ())


def test_a_word_that_still_waits_for_clues_can_be_fixed_and_gets_no_proposal():
    session = start(TWO.with_guess("camel")).fix(0, "cameo").with_proposal()
    assert (session.match.guesses, session.proposal) == (("cameo",), None)


def test_grids_count_from_when_the_coach_is_first_given_them():
    session = start(coaching=True).add_grids([GRID]).use_grids().play("fuzzy", ["bbbbb"])
    session = session.add_grids([GRID]).use_grids()
    assert [grid.used_from for grid in session.grids] == [0, 1]
    assert (session.undo().match.guesses, len(session.undo().grids)) == ((), 2)


def test_a_skip_drops_the_picked_word_and_needs_only_one_board_with_another():
    session = start(TWO.play("cameo", ["ggggb", "bbbbb"])).pick("fuzzy").skip("camel")
    assert (session.picked_word, session.undo().picked_word) == (None, None)


def test_a_board_that_no_word_fits_is_repaired_before_one_with_rare_words():
    words = vocabulary({"camel": 100, "cameo": 1, "moist": 100})
    match = TWO.with_vocabulary(words).play("camel", ["ggggb", "bbybg"])
    assert {repair.board for repair in find_repairs(match)} == {1}
    [repair] = find_repairs(match.with_clue_changed(1, 0, "BBYBB"))
    assert (repair.board, repair.tiles) == (0, (4,))
    assert find_repairs(ONE.with_vocabulary(words).play("cameo", ["ggggg"])) == ()
    assert start(match, host=SecretHost(())).with_repair_offers().offers == ()


def test_no_repair_wins_before_the_last_row():
    match = ONE.with_rows(["camel", "fuzzy"], [["GGGGB", "BBBBG"]])
    assert not any(repair.game.turns[0].won for repair in find_repairs(match))
    match = ONE.with_rows(["fuzzy", "camel"], [["BBBBB", "GGGBG"]])
    assert find_repairs(match)[0].game.solved


@pytest.mark.parametrize(
    ("answers", "said"),
    [
        (["nymph", "crwth"], "none of its letters are A, E, I, O or U"),
        (["bantó", "adieu"], "it ends in A, E, I, O or U"),
        (["added", "mommy", "queue"], "a letter appears more than once"),
    ],
)
def test_the_first_hint_is_the_most_surprising_shape(answers, said):
    game = ONE.with_vocabulary(vocabulary(answers, ["abcde", "fghij", "klmno", "pqrst"])).boards[0]
    assert [(hint.claim.text, hint.chance) for hint in find_hints(game, HintLevel.SHAPE)] == [
        (said, 1)
    ]


def test_a_trap_is_a_risk_beyond_that_of_the_best_word():
    assert [WordCheck("", {}, 0, 0.5, least, []).is_trap for least in (0.49, 0.47)] == [False, True]


@pytest.mark.parametrize(
    ("spec", "choices", "title", "share_name", "command"),
    [
        ({}, {}, "Wordle 1,887", "Wordle 1,887", ""),
        ({}, {"kind": Occasion.UNDATED}, "Wordle", "Wordle", ""),
        ({}, {"kind": Occasion.FRIEND}, "wordlebot: a friend's word", "wordlebot", ""),
        ({"words": "language:es"}, {}, "wordlebot: Spanish", "wordlebot", " --words es"),
        (
            {"words": "language:es", "length": 6},
            {},
            "wordlebot: Spanish, 6 letters",
            "wordlebot",
            " --words es --length 6",
        ),
        (
            {},
            {"variant_name": "boards", "boards": 2, "kind": Occasion.UNDATED},
            "wordlebot: nyt, 2 boards",
            "wordlebot, 2 boards",
            " --boards 2",
        ),
        (
            {},
            {"variant_name": "boards", "boards": 2, "kind": Occasion.PRACTICE, "seed": 4},
            "wordlebot practice #4, 2 boards",
            "wordlebot practice #4, 2 boards",
            " --boards 2",
        ),
    ],
)
def test_a_game_is_named_for_what_it_is(spec, choices, title, share_name, command):
    setup = Setup(date(2026, 8, 19), VocabularySpec(**spec), **choices)
    assert (setup.title, setup.share_name) == (title, share_name)
    assert setup.write_games_command("swap") == f"wordlebot games swap 2026-08-19{command}"
    assert ("practice" in setup.resume_command) == setup.is_practice
