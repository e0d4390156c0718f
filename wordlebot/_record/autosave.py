"""Starts a session from a saved game, and saves the game again at every change."""

from dataclasses import replace

from wordlebot._game.match import Match
from wordlebot._messages import Warn, WordlebotError
from wordlebot._play.session import Session
from wordlebot._record.saved_games import SavedGame, copy_to_removed


def start_session(game: SavedGame, match: Match, *, exact: bool = False) -> Session:
    setup = game.setup
    bot = setup.new_bot(match, exact=exact).with_skipped(*game.skipped)
    return Session(match, bot, setup.host, setup.coach, game.grids)


class Autosaver:
    """Saves a game whenever its session changes. If saving fails, it warns once and carries on."""

    def __init__(self, game: SavedGame, warn: Warn, *, enabled: bool = True) -> None:
        self.game = game
        self._warn = warn
        self._enabled = enabled
        self._failing = False

    @property
    def is_saved(self) -> bool:
        return self._enabled and not self._failing and bool(self.game.file)

    def update(self, session: Session) -> None:
        skipped = tuple(sorted(session.bot.objective.skipped))
        game = self.game.with_rows_of(session.match)
        game = replace(game, grids=session.grids, skipped=skipped, gave_up=session.gave_up)
        before = self.game
        self.game = game
        if game != before and self._enabled:
            try:
                if before.file and before.outcome.is_over and not _goes_on_from(before, game):
                    # This change takes rows back or alters them, so a copy of the finished game is
                    # kept for `games restore`.
                    copy_to_removed(before)
                self.game = game.with_words_kept(session.match.vocabulary).save()
                self._failing = False
            except WordlebotError as error:
                if not self._failing:
                    self._warn(f"{error}; the game goes on unsaved")
                self._failing = True


def _goes_on_from(before: SavedGame, game: SavedGame) -> bool:
    start = game.rewind_to(len(before.guesses))
    return (start.guesses, start.clues) == (before.guesses, before.clues)
