"""Each action of a session, with no prompt in between."""

from dataclasses import replace

import pytest
from helpers import vocabulary

from wordlebot import WordlebotError
from wordlebot._coach.hints import HintLevel
from wordlebot._game.hosts import SecretHost
from wordlebot._game.match import DueClue, Match, MistypedClues
from wordlebot._game.outcome import Ending
from wordlebot._game.variants import BoardsInSequence, SeveralBoards, Wordle, choose_variant
from wordlebot._game.vocabulary import Vocabulary
from wordlebot._people.shares import Grid
from wordlebot._play.session import Session
from wordlebot._solver.bot import Bot
from wordlebot._solver.strategy import Choice
from wordlebot._vocabularies.stored_openers import BundledOpeners

WORDS = vocabulary({"camel": 5, "cameo": 3, "bobby": 1, "moist": 1}, ["buggy", "fuzzy"])
ONE, TWO = (Match.start(choose_variant("", boards), WORDS) for boards in (1, 2))
WIN_IN_ONE = Grid(1887, ("GGGGG",))

PETS = vocabulary({"cat": 4, "bat": 3, "dog": 2, "dig": 1}, ["fur"], turns=3)
ANAGRAMS = vocabulary(["moist", "crumb", "jiffy", "least", "stale"])
GRID = Grid(1887, ("YYGYY", "GGGGG"))
ONE_BOARD, TWO_BOARDS = Wordle(), SeveralBoards(2)


def start(variant=ONE_BOARD, words=PETS, hard=False, **more):
    match = Match.start(variant, words, hard=hard)
    return Session(match, Bot.for_match(match, BundledOpeners()), **more).with_proposal()


def test_a_clue_alone_is_for_the_proposal():
    before = start()
    after = before.play(None, ["BGG"])
    assert after.match.guesses == (before.proposal.word,)
    assert after.proposal is None
    assert before.match.guesses == ()


def test_a_picked_word_takes_the_next_clue_until_it_is_undone():
    picked = start().pick("fur")
    assert picked.next_clue == DueClue(0, "fur")
    assert picked.play(None, ["BBB"]).match.guesses == ("fur",)
    assert picked.undo().next_clue.guess == picked.proposal.word


def test_hard_mode_refuses_a_word_before_it_is_picked():
    with pytest.raises(WordlebotError, match="hard mode"):
        start(hard=True).play("cat", ["BGG"]).pick("dog")


def test_the_coach_has_no_proposal_and_wants_a_word_first():
    session = start(coaching=True)
    assert session.proposal is None
    with pytest.raises(WordlebotError, match="your word first"):
        session.play(None, ["BBB"])


def test_refused_clues_carry_the_rows_for_a_repair():
    session = start().play("cat", ["BBG"])
    with pytest.raises(MistypedClues) as refusal:
        session.play("bat", ["GGG"])
    repair = session.with_repair_offers(refusal.value.match).offers[0]
    assert repair.game.turns[0].clue == "BGG"
    assert session.accept(repair).outcome.is_solved


def test_a_bare_clue_replaces_the_last_one_when_no_word_fits():
    stuck = start().play("cat", ["GBB"])
    assert stuck.is_stuck
    assert stuck.with_proposal().proposal is None
    assert stuck.play(None, ["BGG"]).match.boards[0].turns == (("cat", "BGG"),)


def test_a_word_that_may_only_be_guessed_is_proposed_when_no_answer_fits():
    session = start().play("cat", ["BBB"]).play("dog", ["BBB"]).with_proposal()
    assert session.match.stuck_boards == [0]
    assert session.proposal.word == "fur"


def test_a_fix_changes_one_row_and_keeps_the_others():
    session = start().play("fur", ["BBB"]).play("cat", ["BBB"])
    assert session.fix(1, clue="BGG").match.boards[0].turns == (("fur", "BBB"), ("cat", "BGG"))
    assert session.fix(1, word="bat").match.guesses == ("fur", "bat")
    with pytest.raises(WordlebotError, match="no row 3"):
        session.fix(2, clue="BBB")


def test_a_fix_that_ends_the_match_drops_a_guess_that_had_no_clues_yet():
    session = start(TWO_BOARDS).play("cat", ["GGG", "BBB"]).play("dog", ["GBG"]).play("dig")
    assert session.fix(1, clue="GGG", board=1).match.guesses == ("cat", "dog")


def test_a_skipped_word_sinks_once_and_comes_back_with_an_undo(monkeypatch):
    before = start(words=vocabulary({"cat": 4, "bat": 3, "dog": 2}))
    weighings, with_weights = [], Vocabulary.with_weights
    monkeypatch.setattr(
        Vocabulary, "with_weights", lambda *a: weighings.append(1) or with_weights(*a)
    )
    after = before.skip(before.proposal.word).with_proposal()
    assert after.proposal.word != before.proposal.word
    assert list(after.position.boards[0].candidates)[-1] == before.proposal.word
    assert len(weighings) == 1
    assert after.undo() == before


def test_the_last_word_that_fits_cannot_be_skipped():
    with pytest.raises(WordlebotError, match="no other word"):
        start().play("cat", ["BGG"]).skip("bat")


def test_a_host_gives_the_clues_and_calls_time():
    session = start(host=SecretHost(("dig",)), coaching=True).play("dog")
    assert session.match.boards[0].turns == (("dog", "GBG"),)
    assert session.play("cat").outcome.can_go_on
    assert session.play("cat").play("bat").outcome.ending is Ending.REVEALED
    with pytest.raises(WordlebotError, match="cost you no turn"):
        session.play("zzz")


def test_without_a_host_the_player_may_play_on_past_the_last_turn():
    session = start()
    for _ in range(3):
        session = session.play("fur", ["BBB"])
    assert session.outcome.can_go_on


def test_undo_on_several_boards_takes_back_one_line():
    half = start(TWO_BOARDS).play("cat", ["BGG"])
    assert half.next_clue == DueClue(1, "cat")
    assert half.play(None, ["BBB"]).undo() == half


def test_a_board_that_comes_into_view_needs_the_clues_of_every_guess():
    session = start(BoardsInSequence(2)).play("bat", ["BGG"]).play("cat", ["GGG"])
    assert session.match.clues_due == [DueClue(1, "bat"), DueClue(1, "cat")]
    with pytest.raises(WordlebotError, match="board 2 still needs"):
        session.next_hint()


def test_hints_climb_on_one_board_and_start_again_on_another_or_after_a_move():
    session = start(TWO_BOARDS, coaching=True).next_hint(1).next_hint()
    assert session.hint_board == 1
    assert session.hint_level == HintLevel.LETTERS
    assert session.next_hint(0).hint_level == HintLevel.SHAPE
    assert session.play("fur", ["BBB", "BBB"]).hint_level is None


def chance_of_least(session):
    return session.position.boards[0].candidates["least"]


def test_grids_shift_the_position_and_leave_the_match_alone():
    before = start(words=ANAGRAMS)
    after = before.add_grids([GRID])
    assert chance_of_least(after) > chance_of_least(before)
    assert after.match == before.match
    assert after.undo() == before
    assert chance_of_least(after.drop_grids()) == chance_of_least(before)


def test_the_coach_holds_grids_back_until_it_may_use_them():
    held = start(words=ANAGRAMS, coaching=True).add_grids([GRID])
    assert chance_of_least(held) == pytest.approx(1 / 5)
    assert chance_of_least(held.use_grids()) == chance_of_least(
        start(words=ANAGRAMS).add_grids([GRID])
    )


def session_of(match=ONE, **more):
    return Session(match, Bot.for_match(match, BundledOpeners()), **more)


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
    session = session_of(match, proposal=Choice("cameo", False))
    assert replace(session, bot=replace(session.bot, **change)).passed_up_win == passed_up


HARD = Match.start(ONE.variant, WORDS, hard=True)


ROW = ONE.play("cameo", ["ggggb"])


@pytest.mark.parametrize(
    ("act", "cause"),
    [
        (lambda: session_of(host=SecretHost(("camel",))).catch_up_with(ROW), "I give the colours"),
        (
            lambda: session_of(ONE.play("camel", ["ggggb"])).catch_up_with(ROW),
            "does not start with",
        ),
        (
            lambda: session_of(ONE.play("cameo", ["bbbbb"])).catch_up_with(ROW),
            "does not start with",
        ),
        (lambda: session_of(HARD).catch_up_with(ROW.play("fuzzy", ["bbbbb"])), "hard mode"),
        (lambda: session_of(ROW).fix(0, clue="GGGGY"), "cannot get GGGGY"),
        (lambda: session_of(ROW).fix(0, clue="GGGGG", board=1), "there is no board 2"),
        (lambda: session_of(TWO.with_guess("camel")).fix(0, clue="BBBBB"), "board 1 has 0 rows"),
        (
            lambda: session_of(TWO.play("fuzzy", ["gbbbb", "bbbbb"])).play(None, ["bbbbb"]),
            "word first",
        ),
        (lambda: session_of().use_grids(), "no grids"),
        (lambda: session_of(TWO).add_grids([WIN_IN_ONE]), "only help on Wordle's one board"),
        (lambda: session_of(host=SecretHost(("camel",))).play(None), "type only your word"),
    ],
)
def test_an_action_that_makes_no_sense_is_refused(act, cause):
    with pytest.raises(WordlebotError, match=cause):
        act()


def test_an_unfinished_picture_may_start_a_game_and_is_undone_at_once():
    caught_up = session_of().catch_up_with(ROW.play("fuzzy", ["bbbbb"]))
    assert (len(caught_up.match.guesses), caught_up.undo().match.guesses) == (2, ())


def test_a_word_that_still_waits_for_clues_can_be_fixed_and_gets_no_proposal():
    session = session_of(TWO.with_guess("camel")).fix(0, "cameo").with_proposal()
    assert (session.match.guesses, session.proposal) == (("cameo",), None)


def test_grids_count_from_when_the_coach_is_first_given_them():
    session = session_of(coaching=True).add_grids([WIN_IN_ONE]).use_grids().play("fuzzy", ["bbbbb"])
    session = session.add_grids([WIN_IN_ONE]).use_grids()
    assert [grid.used_from for grid in session.grids] == [0, 1]
    assert (session.undo().match.guesses, len(session.undo().grids)) == ((), 2)


def test_a_skip_drops_the_picked_word_and_needs_only_one_board_with_another():
    session = session_of(TWO.play("cameo", ["ggggb", "bbbbb"])).pick("fuzzy").skip("camel")
    assert (session.picked_word, session.undo().picked_word) == (None, None)
