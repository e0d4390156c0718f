"""Removing, swapping and shortening games."""

from dataclasses import replace

import pytest
from made_up_games import DAY, GRID, make, save

from wordlebot import WordlebotError
from wordlebot._messages import ignore
from wordlebot._play.setup import NYT_SERIES
from wordlebot._record.mending import remove_game, restore_game, swap_games, undo_last_row
from wordlebot._record.saved_games import load_games


def test_removing_takes_the_game_that_counts_and_then_the_last(record):
    first, second = save("crane", "camel"), save("moist", "camel")
    won, other = save("camel"), save("gizmo", words="classic")
    save("crane", "gizmo")
    assert remove_game(record, DAY, None) == won
    remove_game(record, DAY, None)
    assert [remove_game(record, DAY, None) for _ in range(3)] == [second, first, other]


def test_a_day_with_several_other_kinds_needs_one_named(record):
    save("camel", words="classic"), save("camel", words="language:es")
    with pytest.raises(WordlebotError, match="several kinds"):
        remove_game(record, DAY, None)


def test_a_swap_removes_all_before_the_last_and_the_first_comes_back_first(record):
    first, second, last = save("camel"), save("gizmo"), save("moist")
    save("camel", words="classic")
    assert swap_games(record, DAY, None) == [first, second]
    assert record.list_counted(NYT_SERIES) == [last]
    with pytest.raises(WordlebotError, match="no second game"):
        swap_games(record, DAY, NYT_SERIES)
    assert restore_game(record, DAY) == first


def test_a_swap_does_not_put_a_game_in_its_own_place(record):
    save("camel", history=False), save("gizmo")
    with pytest.raises(WordlebotError, match="counts already"):
        swap_games(record, DAY, None)


def test_undo_takes_the_last_games_rows_and_then_its_grids(record):
    save("camel")
    replace(make("crane", "camel"), grids=(replace(GRID, used_from=1),), gave_up=True).save()
    left = undo_last_row(record).after
    assert (left.guesses, left.grids, left.gave_up) == ((), (GRID,), False)
    assert undo_last_row(record).after.file == ""
    assert [game.guesses for game in load_games(ignore)] == [("camel",)]
