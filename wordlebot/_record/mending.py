"""Removes, restores and swaps saved games, and undoes their guesses.

A removed game is not deleted, but moved to a folder from which it can be restored.
"""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from typing import NamedTuple

from wordlebot._messages import WordlebotError, ignore
from wordlebot._play.setup import NYT_SERIES, Series
from wordlebot._record.marks import forget_marks
from wordlebot._record.record import Record, Standing, pick_counted, pick_rivals
from wordlebot._record.saved_games import (
    SavedGame,
    copy_to_removed,
    delete_game,
    find_removal_since,
    load_games,
    lock_games,
    move_back,
    move_to_removed,
)
from wordlebot._vocabularies.spec import VocabularySpec


class Undone(NamedTuple):
    """A saved game before and after `undo_last_row` changed it."""

    before: SavedGame
    after: SavedGame


def remove_game(record: Record, day: date, series: Series | None) -> SavedGame:
    """Remove the day's game that counts in the stats. If none counts, remove the day's last game.

    `series` chooses the word list and variant. It defaults to the NYT's puzzle, unless all the
    day's games belong to one other series.
    """
    with lock_games():
        entries = record.list_entries(day)
        series = series or _choose_series([game for game, _ in entries], day)
        games = [game for game, _ in entries if game.setup.series == series]
        if not games:
            raise WordlebotError(f"there is no such game of {day}; wordlebot games lists them")
        game = (pick_counted(entries, series) or games)[-1]
        set_aside(record, [game])
    return game


def restore_game(record: Record, day: date) -> SavedGame | None:
    """Restore a day's most recently removed game. Return it, or None if its file is damaged."""
    with lock_games():
        name = move_back(day)
        games = load_games(record.warn, day)
        restored = next((game for game in games if game.file == name), None)
        for game in games:
            if restored and _is_cut_from(restored, game):
                # This game is a shortened copy of the restored game, so deleting it loses nothing.
                delete_game(game)
    return restored


def _is_cut_from(whole: SavedGame, game: SavedGame) -> bool:
    """Tell whether `game` is exactly `whole` with its last rows taken back."""
    if len(game.guesses) >= len(whole.guesses) or game.saved < whole.saved:
        return False
    cut = whole.rewind_to(len(game.guesses))
    return game == replace(cut, saved=game.saved, ended=game.ended, file=game.file)


def swap_games(record: Record, day: date, series: Series | None) -> list[SavedGame]:
    """Make a day's last finished game count in the stats, by removing its earlier games.

    Return the games that were removed.
    """
    with lock_games():
        entries = record.list_entries(day)
        seconds = [game for game, standing in entries if standing is Standing.SECOND]
        rivals = pick_rivals(entries, series or _choose_series(seconds, day))
        if len(rivals) < 2:
            raise WordlebotError(f"{day} has no second game that could count")
        last = max(rivals, key=lambda game: game.ended)
        if not (in_its_way := rivals[: rivals.index(last)]):
            raise WordlebotError(f"the last game of {day} counts already")
        set_aside(record, in_its_way)
    return in_its_way


def undo_last_row(record: Record, day: date | None = None) -> Undone:
    """Remove the last guess from the most recently saved game, or from the last game of `day`.

    If the game has no guesses, any emoji grids pasted in from friends are removed instead. The old
    version of the game is copied to the folder of removed files.
    """
    with lock_games():
        if not (games := load_games(record.warn, day)):
            raise WordlebotError(f"there is no game {f'of {day} ' if day else ''}to undo")
        game = games[-1]
        removed_day = None if day else find_removal_since(game)
        if removed_day not in (None, str(game.setup.day)):
            # The player's last change was to remove a game. They probably want that game back, and
            # do not want to lose a guess from another day's game.
            raise WordlebotError(
                f"your last change took out a game of {removed_day}: to put it back, run "
                f"wordlebot games restore {removed_day}; to take a row from another, add --date"
            )
        left = game.rewind_to(max(len(game.guesses) - 1, 0))
        left = left if game.guesses else replace(left, grids=())
        copy_to_removed(game)
        return Undone(game, left.save())


def keep_answers(record: Record, game: SavedGame, answers: tuple[str, ...]) -> SavedGame:
    """Add the answers to a saved game that was lost, without changing the order of saved games."""
    completed = game.with_answers(answers)
    if completed != game:
        completed.rewrite()
        # The game's stored figures must be recomputed, since the bot's and the crowd's scores could
        # not be worked out without the answer.
        forget_marks([game], record.warn)
    return completed


def set_aside(record: Record, games: Sequence[SavedGame]) -> None:
    """Move games to the folder of removed files, and delete their skill and luck marks.

    The games are moved in reverse order, so that a restore brings back the first game first.
    """
    for game in reversed(games):
        move_to_removed(game)
    forget_marks(games, record.warn)


def keep_words_of_old_games(record: Record, words: str) -> None:
    """Store a copy of a word list for each saved game that uses the list and has no copy yet.

    Call this before the list is changed or deleted, so that those games can still be opened.
    """
    kept = dict[tuple[VocabularySpec, int], VocabularySpec | None]()
    for game in load_games(ignore):
        spec = game.setup.vocabulary
        if spec.needs_keeping and words in (spec.words, spec.guesses):
            key = spec, game.length
            if key not in kept:
                kept[key] = game.keep_words_from_source(record.load_history)
            if with_words := kept[key]:
                replace(game, setup=replace(game.setup, vocabulary=with_words)).rewrite()


def _choose_series(games: Sequence[SavedGame], day: date) -> Series:
    present = {game.setup.series for game in games}
    if NYT_SERIES in present or not present:
        return NYT_SERIES
    if len(present) > 1:
        raise WordlebotError(f"{day} has several kinds of game; choose with --words or --boards")
    return present.pop()
