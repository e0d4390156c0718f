"""The main loop of a game at the prompt, from printing the title to printing the share text.

A mistyped line gets an error message, and never ends the game.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from threading import Timer

from rich.console import RenderableType

from wordlebot._cli.context import GameContext
from wordlebot._cli.output import at_terminal, progress_bar, safe_text, say, say_verbatim, show
from wordlebot._cli.prompt import handlers
from wordlebot._cli.prompt.lines import is_own_word, read_line
from wordlebot._cli.prompt.screen import EndlessInput, Frame, Prompt, Screen
from wordlebot._cli.views import advice
from wordlebot._cli.views.turn import announce_result, repair_offers
from wordlebot._game.match import MistypedClues
from wordlebot._messages import WordlebotError
from wordlebot._people.chats import Chat
from wordlebot._people.grids import check_takes_grids
from wordlebot._play.rows import find_doubt
from wordlebot._play.session import Session
from wordlebot._record.autosave import Autosaver
from wordlebot._record.earlier_grids import take_grids
from wordlebot._record.saved_games import SavedGame
from wordlebot._settings.settings import Settings

HOLDS_GRIDS_BACK = "The coach holds them back until you type: use grids"

# After this many seconds of waiting for input, the bot starts preparing its next move in the
# background. A line that arrives sooner was piped in, so there is no idle time to use.
_PAUSE = 0.05


class Dialogue:
    """Plays one game: it reads lines, applies them to the session, and shows what they did."""

    def __init__(
        self,
        session: Session,
        game: SavedGame,
        context: GameContext,
        screen: Screen | None = None,
        *,
        record: bool = True,
    ) -> None:
        self.session = session.with_repair_offers()
        self._context = context
        self._settings = context.settings
        self._screen = screen or choose_screen(context.settings)
        self.saver = Autosaver(
            replace(game, theme=self._settings.theme), self._screen.warn, enabled=record
        )
        # A word entered without a clue is taken as the player's next guess, but it could be the
        # first line of a slowly pasted chat. This flag is true if the last such word was not in the
        # word list, or was capitalised like a name. The guess is then undone if a chat follows.
        self._pick_may_be_talk = False

    def run(self) -> None:
        """Play until the game is over or the player stops.

        Then print the result, or the command that resumes an unfinished game.
        """
        try:
            self.play(self.saver.game.setup.title)
        except EOFError:
            self._show_result()
            raise WordlebotError(
                f"the input ended before the game did{self._how_to_resume}"
            ) from None
        except KeyboardInterrupt:
            say(f"Stopped{self._how_to_resume}", stderr=True)
            raise
        if not self.saver.game.outcome.is_over:
            say(f"Stopped{self._how_to_resume}")
        self._show_result()

    def play(self, title: str) -> None:
        """Read and act on typed lines, until the game is over or the player quits."""
        with self._screen.open(title, self.session), suppress(handlers.Quit):
            self._show(handlers.introduce(self._prompt())._replace(moved=True))
            while self.session.outcome.can_go_on:
                self._show(self._answer_line())

    def _answer_line(self) -> Frame:
        prompt = self._prompt()
        try:
            with _in_background(self.session.prepare):
                line = self._screen.read(prompt)
            if isinstance(line, Chat):
                return self._add_grids(line)
            handle, arguments = read_line(prompt, line)
            with progress_bar("Thinking", hidden=self._settings.plain) as bar:
                frame = handle(prompt._replace(progress=bar), *arguments)
        except EndlessInput:
            raise
        except WordlebotError as error:
            return self._refuse(error)
        if handle is handlers.pick_word:
            self._pick_may_be_talk = not is_own_word(prompt, line)
        shows_blue = self._settings.active_theme.shows_blue
        if not self.session.host and (
            doubt := find_doubt(line, self.session.match, shows_blue=shows_blue)
        ):
            return frame._replace(notes=[*frame.notes, safe_text(doubt, "yellow")])
        return frame

    def _show(self, frame: Frame) -> None:
        """Save and show the game's new state, with any messages about the line just typed.

        After a move, also search for the bot's next guess and show it. The search comes last
        because it can be slow.
        """
        self.session = frame.session
        self.saver.update(self.session)
        self._screen.show(frame)
        if frame.moved:
            with progress_bar("Searching", hidden=self._settings.plain) as bar:
                self.session = self.session.with_proposal(bar)
            self._screen.show_proposal(self.session, list(self._announce_proposal()))

    def _announce_proposal(self) -> Iterator[RenderableType]:
        session = self.session
        position = self.session.position
        if proposal := session.proposal:
            yield safe_text(f"My guess: {position.vocabulary.show(proposal.word)}", "bold")
            if position.guesses or session.grids:
                yield advice.purpose(position, proposal, session.bot.objective)
            if likeliest := session.passed_up_win:
                pair = session.bot.compare(position, [likeliest, proposal.word])
                yield advice.why_not_likeliest(position, *pair)

    def _add_grids(self, chat: Chat) -> Frame:
        session = self.session
        if session.host:
            raise WordlebotError("share grids say nothing of a practice word")
        check_takes_grids(session.match)
        context = self._context
        grids, openers, report = take_grids(
            chat, session.grids, context.setup, context.match.vocabulary, context.today
        )
        notes = list(map(safe_text, report))
        captions = []
        if grids and session.coaching:
            notes.append(safe_text(HOLDS_GRIDS_BACK, "dim"))
        if session.picked_word:
            word = session.match.vocabulary.show(session.picked_word)
            if self._pick_may_be_talk:
                session = session.undo()
                notes.append(safe_text(f"I took {word} for part of the chat.", "dim"))
            else:
                captions.append(safe_text(f"The next clue is still for {word}.", "dim"))
        return Frame(session.add_grids(grids, openers), notes, captions=captions, moved=bool(grids))

    def _refuse(self, error: WordlebotError) -> Frame:
        session = self.session
        captions = []
        remarks: list[RenderableType] = [safe_text(f"Error: {error}", "red")]
        if isinstance(error, MistypedClues):
            session = session.with_repair_offers(error.match)
            remarks.append(repair_offers(session))
        if due := session.next_clue:
            word = session.match.vocabulary.show(due.guess)
            captions.append(safe_text(f"Nothing has changed. The next clue is for {word}.", "dim"))
        return Frame(session, remarks=remarks, captions=captions)

    def _show_result(self) -> None:
        game = self.saver.game
        match = self.session.match
        if not self.session.outcome.can_go_on:
            show("", announce_result(match, game.setup.secrets, game.outcome.ending))
        if game.outcome.is_over and game.guesses:
            say()
            say_verbatim(game.share_text(self._settings.active_theme.emoji))

    def _prompt(self) -> Prompt:
        return Prompt(self.session, self._settings, day=self.saver.game.setup.day)

    @property
    def _how_to_resume(self) -> str:
        """A suffix for messages, "; go on with: COMMAND", or "" if the game cannot be resumed."""
        game = self.saver.game
        can_resume = self.saver.is_saved and not game.outcome.is_over
        return f"; go on with: {game.setup.resume_command}" if can_resume else ""


def choose_screen(settings: Settings) -> Screen:
    """Return a screen that redraws in place or, with a pipe or `--plain`, one that scrolls.

    Only the chosen screen is imported, so that the bot's first guess is shown sooner.
    """
    if at_terminal() and not settings.plain:
        from wordlebot._cli.prompt.live import LiveScreen

        return LiveScreen(settings)
    from wordlebot._cli.prompt.scrolling import ScrollingScreen

    return ScrollingScreen(settings)


@contextmanager
def _in_background(work: Callable[[], None]) -> Iterator[None]:
    """Do some work on another thread while the block waits for the player to type."""
    timer = Timer(_PAUSE, work)
    timer.start()
    try:
        yield
    finally:
        timer.cancel()
        timer.join()
