"""The loop at the prompt. No line, however wrong, ends or spoils the game."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import date
from threading import Timer

from rich.console import RenderableType

from wordlebot._cli.prompt import questions
from wordlebot._cli.prompt.helping import introduction
from wordlebot._cli.prompt.lines import Lines, at_terminal
from wordlebot._cli.prompt.parsing import Question, Topic, did_you_mean, parse
from wordlebot._cli.prompt.pasting import pasted_chat, refuse_loose_rows
from wordlebot._cli.screen import complain, progress, say, show
from wordlebot._cli.settings import Settings
from wordlebot._cli.views import repairs, turn
from wordlebot._cli.views.receipts import receipt
from wordlebot._daily.calendar import number_of
from wordlebot._daily.grids import Chat, select
from wordlebot._daily.pasted import check_takes_grids
from wordlebot._errors import WordlebotError
from wordlebot._rules.match import Mistyped, clues_due
from wordlebot._session.actions import Action, Climb, Fix, Paste, Pick, Play, Undo
from wordlebot._session.moves import next_due
from wordlebot._session.session import Session

_PAUSE = 0.05  # seconds; a line that comes sooner was piped, and nobody is waiting


class Dialogue:
    """Reads lines and shows what they did. `save` is given the session after every action."""

    def __init__(
        self, session: Session, day: date, settings: Settings, save: Callable[[Session], None]
    ) -> None:
        self.session = session
        self._day, self._settings, self._save, self._lines = day, settings, save, Lines()

    def run(self) -> None:
        """Until the game is over or the player quits."""
        say(introduction(self.session), "dim")
        self._present()
        while not self.session.finished:
            with _meanwhile(self.session.prepare):
                line = self._lines.next(self._prompt())
            try:
                if chat := pasted_chat(line, self._lines, self._is_talk, self._settings.emoji):
                    self._paste(chat)
                    continue
                if len(self.session.match.boards) == 1:
                    refuse_loose_rows(line, self._lines)
                if not isinstance(request := self._parse(line), Question):
                    self._act(request)
                elif request.topic == Topic.QUIT:
                    return
                else:
                    self._show(questions.answer, request, self.session)
            except WordlebotError as error:
                self._refuse(error)

    def _parse(self, line: str) -> Action | Question:
        return parse(line, self.session, self._settings.emoji)

    def _is_talk(self, line: str) -> bool:
        """Whether a line that comes before a share header belongs to the chat."""
        try:
            return not line or isinstance(self._parse(line), Pick)
        except WordlebotError:
            return True

    def _prompt(self) -> str:
        """It names the word, except to the scripts that wait for the bare prompt of one board."""
        match, word = self.session.position, self.session.waiting
        if not word or not (at_terminal() or len(match.boards) > 1):
            return "Hints> "
        board = f", board {next_due(match, word).board + 1}" if len(match.boards) > 1 else ""
        clue = self.session.certain_clue
        return (
            f"({match.vocabulary.show(word)}{board}{f'; Enter for {clue}' if clue else ''}) Hints> "
        )

    def _paste(self, chat: Chat) -> None:
        if self.session.host:
            raise WordlebotError("share grids say nothing of a practice word")
        check_takes_grids(self.session.match)
        selection = select(chat, number_of(self._day), [grid for grid, _ in self.session.grids])
        say(selection.summary)
        if selection.grids:
            self._act(Paste(selection.grids))

    def _act(self, action: Action) -> None:
        before, session = self.session, self.session.apply(action)
        self.session = session
        self._save(session)
        words = session.match.vocabulary
        if isinstance(action, Play | Pick | Fix) and action.word and action.word not in words:
            ending = f"; {near}" if (near := did_you_mean(action.word, session)) else "."
            say(f"Warning: {words.show(action.word)} is not in the word list{ending}", "yellow")
        if line := receipt(action, before, session):
            say(line, "dim")
        if isinstance(action, Pick):
            self._show(questions.opinion, session, action.word)
            say(f"Type the clue for {words.show(action.word)}, or another word, or undo.", "bold")
        elif isinstance(action, Climb) and session.rung:
            self._show(questions.hint, session, session.rung)
        elif session.offers or not (isinstance(action, Play | Undo) and clues_due(session.match)):
            self._present()  # but not between the clues of one turn

    def _present(self) -> None:
        show("", turn.position(self.session, self._settings))
        with progress("Searching") as bar:
            self.session = self.session.advised(bar)
        self._show(questions.proposal, self.session)

    def _refuse(self, error: WordlebotError) -> None:
        complain(error, stderr=False)
        if isinstance(error, Mistyped):
            self.session = self.session.with_repairs_for(error)
            if self.session.offers:
                show(repairs.offers(self.session.offers, naming=not self.session.coaching))
        if word := self.session.waiting:
            word = self.session.match.vocabulary.show(word)
            say(f"Nothing has changed. The next clue is for {word}.", "dim")

    def _show(self, work: Callable[..., RenderableType], *arguments: object) -> None:
        with progress("Thinking") as bar:
            view = work(*arguments, bar)
        show(view)


@contextmanager
def _meanwhile(work: Callable[[], None]) -> Iterator[None]:
    """Use the time in which the player types."""
    timer = Timer(_PAUSE, work)
    timer.start()
    try:
        yield
    finally:
        timer.cancel()
        timer.join()
