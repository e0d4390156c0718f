"""The loop at the prompt, from a game's title to its share text. No line ends or spoils a game."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from threading import Timer

from rich.console import RenderableType

from wordlebot._cli.output import progress_bar, safe_text, say, say_verbatim, show
from wordlebot._cli.prompt import commands
from wordlebot._cli.prompt.commands import Prompt
from wordlebot._cli.prompt.screen import Frame, Screen, ScrollingScreen
from wordlebot._cli.settings import Settings
from wordlebot._cli.views import advice
from wordlebot._cli.views.turn import announce_result, repair_offers
from wordlebot._game.match import MistypedClues
from wordlebot._messages import WordlebotError
from wordlebot._nyt.calendar import puzzle_on
from wordlebot._nyt.chats import Chat
from wordlebot._nyt.grids import check_takes_grids
from wordlebot._play.session import Session
from wordlebot._record.saved_games import Autosaver

HOLDS_GRIDS_BACK = "The coach holds them back until you type: use grids"

_PAUSE = 0.05  # seconds; a line that comes sooner was piped, and nobody is waiting


class Dialogue:
    """Plays one game: it reads lines, applies them to the session, and shows what they did."""

    def __init__(self, session: Session, saver: Autosaver, settings: Settings) -> None:
        self.session, self._saver, self._settings = session.with_repair_offers(), saver, settings
        self._screen: Screen = ScrollingScreen(settings)

    def run(self) -> None:
        """Play until the game is over or the player stops, and then close it."""
        self._saver.update(self.session)
        say(self._saver.game.setup.title, "bold")
        try:
            with suppress(commands.Quit):
                self._show(commands.introduce(self._prompt())._replace(moved=True))
                while not self.session.is_finished:
                    self._show(self._answer_line())
        except EOFError:
            self._show_result()
            raise WordlebotError(
                f"the input ended before the game did{self._how_to_resume}"
            ) from None
        except KeyboardInterrupt:
            say(f"Stopped{self._how_to_resume}", stderr=True)
            raise
        if not self._saver.game.is_over:
            say(f"Stopped{self._how_to_resume}")
        self._show_result()

    def _answer_line(self) -> Frame:
        try:
            with _in_background(self.session.prepare):
                line = self._screen.read(self.session, self._is_talk)
            if isinstance(line, Chat):
                return self._add_grids(line)
            handle, arguments = commands.read_line(self._prompt(), line)
            with progress_bar("Thinking") as bar:
                return handle(self._prompt()._replace(progress=bar), *arguments)
        except WordlebotError as error:
            return self._refuse(error)

    def _show(self, frame: Frame) -> None:
        """Save and show a frame. After a move, the search for a proposal comes last."""
        self.session = frame.session
        self._saver.update(self.session)
        self._screen.show(frame)
        if frame.moved:
            with progress_bar("Searching") as bar:
                self.session = self.session.with_proposal(bar)
            self._screen.show(Frame(self.session, list(self._announce_proposal())))

    def _announce_proposal(self) -> Iterator[RenderableType]:
        session, position = self.session, self.session.position
        if proposal := session.proposal:
            yield safe_text(f"My guess: {position.vocabulary.show(proposal.word)}", "bold")
            if position.guesses or session.grids:
                yield advice.purpose(position, proposal)
            if likeliest := session.passed_up_win:
                pair = session.bot.compare(position, [likeliest, proposal.word])
                yield advice.why_not_likeliest(position, *pair)

    def _add_grids(self, chat: Chat) -> Frame:
        session = self.session
        if session.host:
            raise WordlebotError("share grids say nothing of a practice word")
        check_takes_grids(session.match)
        already = [pasted.grid for pasted in session.grids]
        grids, summary = chat.select(puzzle_on(self._saver.game.setup.day), already)
        notes = [safe_text(summary)]
        if grids and session.coaching:
            notes.append(safe_text(HOLDS_GRIDS_BACK, "dim"))
        return Frame(session.add_grids(grids), notes, moved=bool(grids))

    def _refuse(self, error: WordlebotError) -> Frame:
        session = self.session
        notes: list[RenderableType] = [safe_text(f"Error: {error}", "red")]
        if isinstance(error, MistypedClues):
            session = session.with_repair_offers(error.match)
            notes.append(repair_offers(session))
        if due := session.next_clue:
            word = session.match.vocabulary.show(due.guess)
            notes.append(safe_text(f"Nothing has changed. The next clue is for {word}.", "dim"))
        return Frame(session, notes)

    def _is_talk(self, line: str) -> bool:
        """Tell whether a line that comes before a share header belongs to the chat."""
        try:
            return not line or commands.read_line(self._prompt(), line)[0] is commands.pick_word
        except WordlebotError:
            return True

    def _show_result(self) -> None:
        game = self._saver.game
        if self.session.is_finished:
            show("", announce_result(self.session.match, game.setup.secrets))
        if game.is_over:
            say()
            say_verbatim(game.share_text(self._settings.active_theme.emoji))

    def _prompt(self) -> Prompt:
        return Prompt(self.session, self._settings.emoji)

    @property
    def _how_to_resume(self) -> str:
        """The end of a message, which says how to resume the game if it can be."""
        game = self._saver.game
        can_resume = self._saver.is_saved and not game.is_over
        return f"; go on with: {game.setup.resume_command}" if can_resume else ""


@contextmanager
def _in_background(work: Callable[[], None]) -> Iterator[None]:
    """Use the time in which the player types."""
    timer = Timer(_PAUSE, work)
    timer.start()
    try:
        yield
    finally:
        timer.cancel()
        timer.join()
