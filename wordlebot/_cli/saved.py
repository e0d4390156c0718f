"""Finds the saved game that the options mean."""

from dataclasses import replace
from datetime import date

from wordlebot._cli.options import MatchOptions
from wordlebot._cli.screen import warn
from wordlebot._errors import WordlebotError
from wordlebot._rules.letters import tiles
from wordlebot._store.games import saved_games
from wordlebot._store.recipes import anchored
from wordlebot._store.records import Kind, Record


def last_finished(options: MatchOptions) -> Record:
    games = [record for record in saved_games(warn, options.day) if record.over]
    if record := _latest(games, options):
        return record
    which = " with these options" if games else f" for {options.day}" if options.day else " yet"
    raise WordlebotError(f"there is no finished game{which}")


def last_unfinished(options: MatchOptions, *, practice: bool = False) -> Record:
    games = [record for record in _games(options.day, practice) if not record.solved]
    if record := _latest([game for game in games if not (practice and game.over)], options):
        return record
    kind = "practice game" if practice else "game"
    raise WordlebotError(f"there is no unfinished {kind}{' with these options' if games else ''}")


def left_today(options: MatchOptions) -> Record | None:
    """The day's latest game, if it was left unsolved."""
    asked = replace(options, boards=options.boards or 1)  # a plain `play` means one board
    record = _latest(_games(options.day or date.today(), practice=False), asked)
    return record if record and not record.solved else None


def _games(day: date | None, practice: bool) -> list[Record]:
    return [
        game for game in saved_games(warn, day) if (game.setup.kind == Kind.PRACTICE) == practice
    ]


def _latest(games: list[Record], options: MatchOptions) -> Record | None:
    return next((record for record in reversed(games) if _matches(record, options)), None)


def _matches(record: Record, options: MatchOptions) -> bool:
    """Whether a saved game is of the kind that the flags ask for."""
    saved = record.setup.recipe
    asked_and_saved = [
        (options.words and anchored(options.words), saved.words),
        (options.guesses and anchored(options.guesses), saved.guesses),
        (options.length, len(tiles(record.guesses[0])) if record.guesses else options.length),
        (options.turns, record.max_turns),
        (options.fold_accents or None, saved.fold_accents),
        (options.keep_letters, saved.keep_letters),
        (options.no_history or None, not saved.history),
        (options.hard, record.setup.hard),
        (options.boards, saved.boards),
        (options.sequence or None, saved.sequence),
        (options.absurdle or None, record.setup.absurdle),
    ]
    return all(asked in (None, actual) for asked, actual in asked_and_saved)
