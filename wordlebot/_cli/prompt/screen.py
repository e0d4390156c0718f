"""What a dialogue needs of a screen, which reads the player's lines and shows their results."""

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
    """A line of input that is too long to read to its end. It ends the game."""


class Prompt(NamedTuple):
    """The session and the settings that a typed line is read and carried out with."""

    session: Session
    settings: Settings
    progress: Progress = ignore
    day: date | None = None  # the day of the puzzle

    @property
    def sample_clue(self) -> str:
        green = self.settings.active_theme.keys[GREEN].lower()
        return "gybbgbybbgyb"[: self.session.match.vocabulary.length].replace("g", green)


class Frame(NamedTuple):
    """The game after a line, and the text that goes with it.

    A scrolling screen prints all the text.
    """

    session: Session
    notes: Sequence[RenderableType] = ()  # kept on the live screen until the next move
    remarks: Sequence[RenderableType] = ()  # kept on the live screen until the next line
    captions: Sequence[RenderableType] = ()  # left off the live screen, whose board shows the same
    moved: bool = False  # whether the boards have changed


class Screen(Protocol):
    """A place where a game is played."""

    def open(self, title: str, session: Session) -> AbstractContextManager[None]:
        """Take the screen for a game. When the block ends, ordinary printing can go on."""

    def show(self, frame: Frame) -> None: ...

    def show_proposal(self, session: Session, lines: Sequence[RenderableType]) -> None:
        """Add the bot's guess to the last frame, which was shown before the search had finished."""

    def warn(self, message: str) -> None: ...

    def read(self, prompt: Prompt) -> str | Chat:
        """Wait for a line, or for a paste with a share header. Raise EOFError at the end."""


def name_what_is_wanted(session: Session) -> str:
    """Write the words before the cursor on a terminal."""
    if due := session.next_clue:
        board = session.match.name_board(due.board, ", board {}")
        return f"Colours for {session.match.vocabulary.show(due.guess)}{board}"
    return "Your word" if session.coaching else "A word and its colours"
