"""The dialogue's one way to the player: it reads a line, and it shows a frame."""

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
    """Input that cannot be read on from, and so ends the game."""


class Prompt(NamedTuple):
    """All that a line is read against, and that a command has to work with."""

    session: Session
    settings: Settings
    progress: Progress = ignore
    day: date | None = None  # of the puzzle

    @property
    def sample_clue(self) -> str:
        green = self.settings.active_theme.keys[GREEN].lower()
        return "gybbgbybbgyb"[: self.session.match.vocabulary.length].replace("g", green)


class Frame(NamedTuple):
    """The game after a line, and what there is to say. A scrolling screen prints all of it."""

    session: Session
    notes: Sequence[RenderableType] = ()  # worth keeping in sight until the next move
    remarks: Sequence[RenderableType] = ()  # of use only until the next line
    captions: Sequence[RenderableType] = ()  # what a live board shows without words
    moved: bool = False  # whether the boards have news


class Screen(Protocol):
    """A place where a game is played."""

    def open(self, title: str, session: Session) -> AbstractContextManager[None]:
        """Take the screen for a game. When the block ends, ordinary printing can go on."""

    def show(self, frame: Frame) -> None: ...

    def show_proposal(self, session: Session, lines: Sequence[RenderableType]) -> None:
        """Add the bot's guess to the last frame, which did not wait for the search."""

    def warn(self, message: str) -> None: ...

    def read(self, prompt: Prompt) -> str | Chat:
        """Wait for a line, or for a paste with a share header. Raise EOFError at the end."""


def name_what_is_wanted(session: Session) -> str:
    """Write the words before the cursor on a terminal."""
    if due := session.next_clue:
        board = session.match.name_board(due.board, ", board {}")
        return f"Colours for {session.match.vocabulary.show(due.guess)}{board}"
    return "Your word" if session.coaching else "A word and its colours"
