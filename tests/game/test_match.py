import pytest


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
