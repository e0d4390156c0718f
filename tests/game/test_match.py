import pytest
from helpers import played, vocabulary

from wordlebot import Match, WordlebotError, score
from wordlebot._game.outcome import Ending, find_outcome
from wordlebot._game.variants import BoardsInSequence, SeveralBoards, choose_variant
from wordlebot._game.vocabulary import draw_games

PETS = vocabulary(["cat", "bat", "hat", "dog"], ["fur"], turns=3)
ONE, TWO = (Match.start(choose_variant("", boards), PETS) for boards in (1, 2))
SEQUENCE = Match.start(BoardsInSequence(2), PETS)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("cat bbb,gg", "board 2: that clue has 2 tiles"),
        ("cat bbb,ygg", "board 2: CAT cannot get YGG"),
        ("cat ggg,ggg", "CAT cannot solve two boards"),
        ("cat bbb,bbb,bbb", "3 clues, but it takes 2"),
        ("fix 1 bbb", "a row, a board and a clue"),
        ("list 3", "no board 3"),
    ],
)
def test_an_error_names_its_board(cli, two_boards, line, cause):
    assert cause in cli(*two_boards, typed=[line]).out


def test_a_turn_that_lacks_a_clue_neither_ends_the_game_nor_breaks_a_review(cli, two_boards):
    game = cli(*two_boards, "--turns", 2, typed=["fur bbb,bbb", "fur bbb", "quit"])
    assert "--resume" in game.out
    assert "X&X" not in game.out
    assert "X&X/2" in cli("--resume", typed=["bbb", "fur bbb", "quit"]).out
    assert len(cli("review", "--json").json["turns"]) == 2


@pytest.mark.parametrize(
    ("act", "cause"),
    [
        (lambda: played(PETS).undo(), "nothing to undo"),
        (lambda: ONE.play("cat", "ggg"), "clues must be a list"),
        (lambda: ONE.play("cat", ["ggg"]).with_guess("bat"), "already solved"),
        (lambda: TWO.with_guess("cat").with_guess("bat"), "board 1 still needs its clue for CAT"),
        (lambda: SEQUENCE.play("bat", ["bgg"]).play("cat", ["ggg"]), "board 2 .* for BAT"),
        (lambda: SEQUENCE.check_is_open(1), "board 2 is not in view yet"),
        (lambda: TWO.play("fur", ["bbb"] * 2).play("cat", ["ggg"] * 2), "CAT cannot solve two"),
        (lambda: TWO.play("fur", ["gbb", "bgb"]).check_can_be_solved(), "board 1: no answer"),
        (lambda: SeveralBoards(33), "from 1 to 32, not 33"),
        (lambda: score(5, "cat"), "guess must be text"),
        (lambda: PETS.read_several(" , "), "is not a word"),
        (lambda: draw_games({"cat": 1}, 2, 1, 0), "too few words for 2 boards"),
    ],
)
def test_what_cannot_be_done_says_why(act, cause):
    with pytest.raises(WordlebotError, match=cause):
        act()


def test_a_match_knows_whether_it_kept_to_hard_mode():
    first = ONE.play("bat", ["bgg"])
    assert first.play("cat", ["ggg"]).keeps_to_hard_mode
    assert not first.play("dog", ["bbb"]).keeps_to_hard_mode
    assert not TWO.play("bat", ["bgg", "bbb"]).keeps_to_hard_mode


def test_every_row_of_every_board_must_fit():
    match = TWO.play("fur", ["bbb", "bbb"]).play("bat", ["bgg", "bbb"])
    assert (match.fits(["cat", "dog"]), match.fits(["cat", "hat"])) == (True, False)


def test_a_guess_is_changed_only_on_the_boards_that_had_it():
    match = TWO.play("cat", ["ggg", "bbb"]).play("fur", ["bbb"]).with_guess_changed(1, "hat")
    assert [[turn.guess for turn in b.turns] for b in match.boards] == [["cat"], ["cat", "hat"]]


def test_an_unlisted_guess_is_warned_of():
    ONE.play("fur", ["bbb"]).play("zzz", ["bbb"]).check_guesses((said := []).append)
    assert said == ["ZZZ is not in the word list"]


def test_a_solved_board_does_not_keep_a_lost_match_open():
    outcome = find_outcome(SeveralBoards(2), [["GGG"], ["BBB", "BBB"]], 2)
    assert outcome == (Ending.OUT_OF_TURNS, 2)
