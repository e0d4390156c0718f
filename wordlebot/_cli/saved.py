"""Finds the saved game that the options mean, and keeps the one that is being played."""

from datetime import date

from wordlebot._analysis.share import summary
from wordlebot._cli.options import GameOptions
from wordlebot._cli.screen import warn
from wordlebot._cli.settings import Settings
from wordlebot._errors import WordlebotError
from wordlebot._session.session import Session
from wordlebot._store.games import Record, save_game, saved_games
from wordlebot._store.recipes import anchored


def last_finished(options: GameOptions) -> Record:
    games = [record for record in saved_games(warn, options.day) if record.over]
    if record := _latest(games, options):
        return record
    which = " with these options" if games else f" for {options.day}" if options.day else " yet"
    raise WordlebotError(f"there is no finished game{which}")


def last_unfinished(options: GameOptions) -> Record:
    games = [record for record in saved_games(warn, options.day) if not record.solved]
    if record := _latest(games, options):
        return record
    raise WordlebotError(f"there is no unfinished game{' with these options' if games else ''}")


def left_today(options: GameOptions) -> Record | None:
    """The day's latest game, if it was left unsolved."""
    record = _latest(saved_games(warn, options.day or date.today()), options)
    return record if record and not record.solved else None


def _latest(games: list[Record], options: GameOptions) -> Record | None:
    return next((record for record in reversed(games) if _matches(record, options)), None)


def _matches(record: Record, options: GameOptions) -> bool:
    """Whether a saved game is of the kind that the flags ask for."""
    saved = record.setup.recipe
    asked_and_saved = [
        (options.words and anchored(options.words), saved.words),
        (options.guesses and anchored(options.guesses), saved.guesses),
        (options.length, len(record.turns[0].clue)),
        (options.turns, record.max_turns),
        (options.fold_accents or None, saved.fold_accents),
        (options.keep_letters, saved.keep_letters),
        (options.no_history or None, not saved.history),
        (options.hard, record.setup.hard),
    ]
    return all(asked in (None, actual) for asked, actual in asked_and_saved)


def share_text(record: Record, settings: Settings) -> str:
    emoji = settings.look.emoji
    return summary(record.turns, record.max_turns, record.setup.hard, record.puzzle, emoji)


class Keeper:
    """Saves the game after every change. A disk that refuses gets one warning."""

    def __init__(self, record: Record) -> None:
        self.record, self._failing = record, False

    def save(self, session: Session) -> None:
        self.record = self.record.with_turns(session.match.boards[0].turns)
        try:
            save_game(self.record)
            self._failing = False
        except WordlebotError as error:
            if not self._failing:
                warn(f"{error}; the game goes on unsaved")
            self._failing = True

    @property
    def hint(self) -> str:
        kept = self.record.turns and not self._failing and not self.record.over
        return "; go on with: wordlebot play --resume" if kept else ""
