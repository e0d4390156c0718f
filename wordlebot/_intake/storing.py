"""Saves checked games to the player's record. Saving the same games again changes nothing."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from pathlib import Path
from typing import NamedTuple

from wordlebot._intake.accounts import LeftOut
from wordlebot._intake.player import NotRecorded
from wordlebot._intake.settling import Settled, SettledGame
from wordlebot._record.carried_totals import adopt_totals, load_totals
from wordlebot._record.mending import keep_answers, set_aside
from wordlebot._record.record import Entry, Record, pick_rivals
from wordlebot._record.saved_games import SavedGame, lock_games, save_games

_DAY_IS_TAKEN = "its day already has another game; --force replaces that"
_OTHER_RESULT = "its day has a game with words, and with another result"


class LoggedGame(NamedTuple):
    """One imported game as it is now saved, and its effect on the other games of its day."""

    game: SavedGame
    was_there: bool = False
    displaced: SavedGame | None = None  # the game that counted for the day before this one came
    # The day's games that were taken out of the record for this one. `games restore` brings them
    # back. `displaced` is usually among them, but may instead stay as a game that does not count.
    removed: Sequence[SavedGame] = ()
    completes: bool = False  # true if it fills in the missing guesses or grid of a saved game


class Logged(NamedTuple):
    """The result of saving a batch of games: which were saved, and which were left out."""

    settled: Settled
    games: list[LoggedGame]  # in the order of their days
    left_out: list[LeftOut]
    carried_over: bool

    @property
    def recorded(self) -> list[SavedGame]:
        """The games that are new to the record."""
        return [logged.game for logged in self.games if not logged.was_there]

    @property
    def to_rate(self) -> list[SavedGame]:
        """The games that should now be marked for skill and luck.

        The list is empty while we do not know whether they were played in hard mode, since the
        marks depend on that.
        """
        return [] if self.settled.mode_in_doubt else [logged.game for logged in self.games]


def store(settled: Settled, record: Record, theme: str = "") -> Logged:
    """Save the games, and move any saved games that they replace to the folder of removed files.

    `theme` names the colour theme to use in the games' share texts.
    """
    left_out = list(settled.left_out)
    by_day = dict[date, LoggedGame]()
    with lock_games():
        set_aside(record, settled.batch.mistaken)
        entries = _list_entries_by_day(record, settled.games)
        for one in settled.games:
            day = one.game.setup.day
            if earlier := by_day.get(day):
                if not _are_the_same(earlier.game, one.game):
                    left_out.append(
                        LeftOut.of(one.dated, "an earlier row has another game of its day")
                    )
            elif logged := _place_game(one, entries[day], record):
                by_day[day] = logged
            elif settled.batch.is_single:  # another process has just recorded that day
                raise NotRecorded(f"the game is not recorded: {_DAY_IS_TAKEN}")
            else:
                has_words = any(game.has_words for game, _ in entries[day])
                cause = _OTHER_RESULT if has_words and not one.game.has_words else _DAY_IS_TAKEN
                left_out.append(LeftOut.of(one.dated, cause))
        new = [logged.game for logged in by_day.values() if not logged.was_there]
        new = [replace(game, theme=theme or game.theme) for game in new]
        for game in save_games(_keep_words(new, settled)):
            by_day[game.setup.day] = by_day[game.setup.day]._replace(game=game)
        set_aside(record, [game for logged in by_day.values() for game in logged.removed])
    carried_over = bool(settled.totals and adopt_totals(settled.totals, record.warn))
    if settled.batch.is_single:
        _warn_if_carried_over(settled.games[0].game, record)
    return Logged(settled, [by_day[day] for day in sorted(by_day)], left_out, carried_over)


def _warn_if_carried_over(game: SavedGame, record: Record) -> None:
    totals = load_totals(record.warn) if game.setup.is_nyt_game else None
    if totals and game.setup.day <= totals.through:
        record.warn(f"your NYT totals already include {game.setup.day}, so only your marks change")


def _list_entries_by_day(record: Record, games: Sequence[SettledGame]) -> dict[date, list[Entry]]:
    entries = defaultdict(list)
    for entry in record.list_entries(games[0].game.setup.day if len(games) == 1 else None):
        entries[entry.game.setup.day].append(entry)
    return entries


def _place_game(settled: SettledGame, entries: list[Entry], record: Record) -> LoggedGame | None:
    """Decide whether a new game adds to, repeats or replaces the games saved for its day.

    Return None if it conflicts with a saved game that it is not allowed to replace.
    """
    new = settled.game
    rivals = pick_rivals(entries, new.setup.series)
    if not rivals:
        return LoggedGame(new)
    old = rivals[0]
    if not (old.has_words and new.has_words) and old.has_result_of(new):
        return _join_results(old, settled)
    if old.has_words and not new.has_words:
        return None
    if old.has_words and _adds_only_answers(old, settled):
        return LoggedGame(keep_answers(record, old, new.answers or old.answers), was_there=True)
    # Importing the same file again may replace the games that were imported from it before.
    is_own_row = settled.dated.line and old.table == new.table and Path(old.table).is_absolute()
    is_same_game = old.has_words and old.has_guesses(new.guesses)
    if not (settled.dated.may_replace or is_own_row or is_same_game):
        return None
    new = _inherit(old, new)
    # A game played with --no-history (which ignores the NYT's past answers) may not be the daily
    # puzzle at all. So a game replaces only games with the same setting.
    history = new.setup.vocabulary.history
    corrected = [rival for rival in rivals if rival.setup.vocabulary.history == history]
    if history or corrected == rivals:
        return LoggedGame(new, displaced=old, removed=corrected)
    return LoggedGame(new)


def _are_the_same(one: SavedGame, other: SavedGame) -> bool:
    if one.has_words and other.has_words:
        return one.has_guesses(other.guesses)
    return one.has_result_of(other)


def _join_results(old: SavedGame, settled: SettledGame) -> LoggedGame:
    """Keep the more detailed of two games, one saved and one new, that have the same result.

    At least one of the two has no guesses. Guesses are preferred to an emoji grid, and a grid is
    preferred to a bare score.
    """
    new = settled.game
    adds_words = new.has_words
    adds_grid = new.clues[0] and not old.clues[0]
    if old.has_words or not (adds_words or adds_grid):
        return LoggedGame(old, was_there=True)
    # Wordle's share text marks hard mode with a star, as in "4/6*". So if the saved game has a grid
    # from a share text, we trust its hard-mode setting over the new game's.
    hard = old.setup.hard if old.clues[0] else old.setup.hard or new.setup.hard
    new = replace(new, setup=replace(new.setup, hard=hard and settled.keeps_to_hard_mode))
    if not new.has_words:
        new = replace(new, answers=old.answers)
    return LoggedGame(new, removed=[old], completes=True)


def _adds_only_answers(old: SavedGame, settled: SettledGame) -> bool:
    """Tell whether the new game adds nothing to the saved one, except perhaps the answer."""
    new = settled.game
    rows = old.rewind_to(len(new.guesses))
    has_same_rows = (rows.guesses, rows.clues) == (new.guesses, new.clues)
    has_same_mode = old.setup.hard == new.setup.hard or not (settled.knows_mode or new.setup.hard)
    has_other_answers = old.answers and new.answers and old.answers != new.answers
    return has_same_rows and has_same_mode and not has_other_answers


def _inherit(old: SavedGame, new: SavedGame) -> SavedGame:
    """If the games have the same guesses, copy the answers, theme and friends' grids to `new`."""
    if not (old.has_words and old.has_guesses(new.guesses)):
        return new
    if not new.grids:
        new = replace(new, grids=old.grids, had_grids=old.had_grids or new.had_grids)
    if old.clues == new.clues and not new.answers:
        new = new.with_answers(old.answers)
    return replace(new, theme=old.theme)


def _keep_words(games: Sequence[SavedGame], settled: Settled) -> list[SavedGame]:
    """Save a snapshot of the games' word list if the list may change, and link the games to it."""
    if not games or not games[0].setup.vocabulary.needs_keeping:
        return list(games)
    digest = games[0].setup.vocabulary.with_copy_of(settled.batch.empty.vocabulary).kept_list
    kept = []
    for game in games:
        spec = replace(game.setup.vocabulary, kept_list=digest)
        kept.append(replace(game, setup=replace(game.setup, vocabulary=spec)))
    return kept
