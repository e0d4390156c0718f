"""Removes, restores, swaps and shortens the games of the record. A removed game is always kept."""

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
    """A game before and after its last row, or its grids, were taken back."""

    before: SavedGame
    after: SavedGame


def remove_game(record: Record, day: date, series: Series | None) -> SavedGame:
    """Remove the game that counts for a day, or else that day's last game.

    With no series given, the NYT's is meant, unless the day has games of just one other series.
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
    """Put back the game of a day that was removed last. Return it, unless it is damaged."""
    with lock_games():
        name = move_back(day)
        games = load_games(record.warn, day)
        restored = next((game for game in games if game.file == name), None)
        for game in games:
            if restored and _is_cut_from(restored, game):
                delete_game(game)  # nothing is lost, as the restored game contains it
    return restored


def _is_cut_from(whole: SavedGame, game: SavedGame) -> bool:
    """Tell whether `game` is exactly `whole` with its last rows taken back."""
    if len(game.guesses) >= len(whole.guesses) or game.saved < whole.saved:
        return False
    cut = whole.rewind_to(len(game.guesses))
    return game == replace(cut, saved=game.saved, ended=game.ended, file=game.file)


def swap_games(record: Record, day: date, series: Series | None) -> list[SavedGame]:
    """Make a day's last finished game count, by removing the earlier ones. Return those."""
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
    """Take back the last row of the last game, or of a day's last. With no row, take its grids.

    The game as it was is kept among the removed ones.
    """
    with lock_games():
        if not (games := load_games(record.warn, day)):
            raise WordlebotError(f"there is no game {f'of {day} ' if day else ''}to undo")
        game = games[-1]
        removed_day = None if day else find_removal_since(game)
        if removed_day not in (None, str(game.setup.day)):
            # The player may well mean to undo that removal, and not to cut another day's game.
            raise WordlebotError(
                f"your last change took out a game of {removed_day}: to put it back, run "
                f"wordlebot games restore {removed_day}; to take a row from another, add --date"
            )
        left = game.rewind_to(max(len(game.guesses) - 1, 0))
        left = left if game.guesses else replace(left, grids=())
        copy_to_removed(game)
        return Undone(game, left.save())


def keep_answers(record: Record, game: SavedGame, answers: tuple[str, ...]) -> SavedGame:
    """Add the missed answers to a saved loss, without changing its place in the record."""
    completed = game.with_answers(answers)
    if completed != game:
        completed.rewrite()
        forget_marks([game], record.warn)  # the old marks lack the crowd and the bot
    return completed


def set_aside(record: Record, games: Sequence[SavedGame]) -> None:
    """Move games out of the record, so that the first of them is the first to be put back."""
    for game in reversed(games):
        move_to_removed(game)
    forget_marks(games, record.warn)


def keep_words_of_old_games(record: Record, words: str) -> None:
    """Store a copy of a word list for its games that were saved without one, before it changes."""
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
