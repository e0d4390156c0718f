"""The interface between the game's loop and the screen that reads input and shows results."""

from collections.abc import Sequence
from contextlib import AbstractContextManager
from datetime import date
from typing import NamedTuple, Protocol

from rich.console import RenderableType

from wordlebot._game.clues import GREEN
from wordlebot._messages import Progress, WordlebotError, ignore
from wordlebot._people.chats import Chat
from wordlebot._play.session import Session
from wordlebot._settings.settings import Settings


class EndlessInput(WordlebotError):
    """The error for a line of input that is over the size limit. This error ends the game."""


class Prompt(NamedTuple):
    """The game in progress and the settings, which are needed to act on a typed line."""

    session: Session
    settings: Settings
    progress: Progress = ignore
    day: date | None = None  # the day of the puzzle

    @property
    def sample_clue(self) -> str:
        green = self.settings.active_theme.keys[GREEN].lower()
        return "gybbgbybbgyb"[: self.session.match.vocabulary.length].replace("g", green)


class Frame(NamedTuple):
    """The state of the game after a typed line, and the messages to show about that line.

    The live screen, which redraws itself in place, treats the three kinds of message differently.
    The scrolling screen, which is used for pipes and screen readers, prints them all.
    """

    session: Session
    # These messages stay on the redrawn screen until the boards next change, if there is room.
    notes: Sequence[RenderableType] = ()
    # These messages stay on the redrawn screen only until the player enters another line.
    remarks: Sequence[RenderableType] = ()
    # These messages are shown only when the output scrolls. The screen that is redrawn in place
    # already shows the same facts.
    captions: Sequence[RenderableType] = ()
    moved: bool = False  # whether the boards have changed


class Screen(Protocol):
    """The methods through which a game shows itself and reads the player's input."""

    def open(self, title: str, session: Session) -> AbstractContextManager[None]:
        """Return a context manager that uses the screen for one game.

        When its block ends, other code can print to the terminal again.
        """

    def show(self, frame: Frame) -> None: ...

    def show_proposal(self, session: Session, lines: Sequence[RenderableType]) -> None:
        """Show the bot's next guess.

        This is separate from `show`, so that the board need not wait for a slow search.
        """

    def warn(self, message: str) -> None: ...

    def read(self, prompt: Prompt) -> str | Chat:
        """Wait for input, and return either one line or a pasted chat with friends' share grids.

        Raise EOFError when the input has ended.
        """


def name_what_is_wanted(session: Session) -> str:
    """Return the label that says what to type next, such as "Colours for CRANE"."""
    if due := session.next_clue:
        board = session.match.name_board(due.board, ", board {}")
        return f"Colours for {session.match.vocabulary.show(due.guess)}{board}"
    return "Your word" if session.coaching else "A word and its colours"
