"""Runs a game at the prompt, of whatever kind, from its title to its share text."""

from dataclasses import replace
from functools import reduce

from wordlebot._cli.prompt.dialogue import Dialogue
from wordlebot._cli.screen import say, show, verbatim, warn
from wordlebot._cli.settings import Settings
from wordlebot._cli.starting import new_bot
from wordlebot._cli.views import titles, turn
from wordlebot._errors import WordlebotError
from wordlebot._rules.match import Match
from wordlebot._session.session import Session
from wordlebot._solver.bot import Bot
from wordlebot._store.games import save_game
from wordlebot._store.matches import host_of, updated
from wordlebot._store.records import Record


class Keeper:
    """Saves each change to the game, if that is `wanted`. A disk that refuses gets one warning."""

    def __init__(self, record: Record, *, wanted: bool = True) -> None:
        self.record, self._wanted, self._failing = record, wanted, False

    @property
    def kept(self) -> bool:
        return self._wanted and not self._failing and bool(self.record.file)

    def save(self, session: Session) -> None:
        moved = updated(self.record, session.match)
        record = replace(moved, grids=session.grids, skipped=session.bot.objective.skipped)
        changed, self.record = record != self.record, record
        if changed and self._wanted:
            try:
                self.record, self._failing = save_game(record), False
            except WordlebotError as error:
                if not self._failing:
                    warn(f"{error}; the game goes on unsaved")
                self._failing = True


def resumed_session(record: Record, match: Match, *, exact: bool = False) -> Session:
    """The session of a record, which may be new."""
    bot = reduce(Bot.skipping, record.skipped, new_bot(match, record.setup, exact=exact))
    return Session(match, bot, host_of(record.setup), record.setup.coach, record.grids)


def run_game(session: Session, keeper: Keeper, settings: Settings) -> Session:
    dialogue = Dialogue(session.examined(), keeper.record.setup.day, settings, keeper.save)
    keeper.save(session)
    say(titles.title(keeper.record.setup), "bold")
    try:
        dialogue.run()
    except EOFError:
        _close(dialogue.session, keeper.record, settings)
        raise WordlebotError(f"the input ended before the game did{_way_back(keeper)}") from None
    except KeyboardInterrupt:
        say(f"Stopped{_way_back(keeper)}", stderr=True)
        raise
    if not keeper.record.over:
        say(f"Stopped{_way_back(keeper)}")
    _close(dialogue.session, keeper.record, settings)
    return dialogue.session


def _close(session: Session, record: Record, settings: Settings) -> None:
    if session.finished:
        show("", turn.ending(session.match, record.setup.secrets))
    if record.over:
        say()
        verbatim(titles.share_text(record, settings.look))


def _way_back(keeper: Keeper) -> str:
    resumable = keeper.kept and not keeper.record.over
    return f"; go on with: {titles.command(keeper.record.setup)} --resume" if resumable else ""
