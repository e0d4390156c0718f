"""The screen for a terminal, which redraws the board and its messages at every key press."""

import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import TYPE_CHECKING

from rich.console import RenderableType
from rich.control import Control
from rich.segment import ControlType, Segment, SegmentLines, Segments

from wordlebot._cli.output import get_console, safe_text, show
from wordlebot._cli.prompt.lines import complete_command, read_draft
from wordlebot._cli.prompt.pastes import Arrival, Inbox, Origin, PastedKeys
from wordlebot._cli.prompt.screen import Frame, Prompt, name_what_is_wanted
from wordlebot._cli.prompt.terminal import hold_keys, put_off_ctrl_c
from wordlebot._cli.views.live_boards import DrawnLine
from wordlebot._cli.views.live_page import LiveView, Page
from wordlebot._cli.views.turn import describe_standing
from wordlebot._game.vocabulary import USUAL_LENGTH
from wordlebot._people.chats import Chat
from wordlebot._people.shares import find_squares
from wordlebot._play.session import Session
from wordlebot._settings.settings import Settings

if TYPE_CHECKING:
    from wordlebot._cli.prompt.editor import Editor

# This many lines are kept free under the board: one for the prompt, and one for a progress bar.
_SPARE_LINES = 2


class LiveScreen:
    """A screen that redraws the game in place.

    It stores the boards and messages that it is given, and draws them when it next waits for input.
    """

    _view: LiveView  # the game and the messages to draw, first set by `open`

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._keys = PastedKeys()
        self._inbox = Inbox(self._keys.has_more_lines)
        self._height = 0  # how many lines above the cursor the last drawing takes up
        self._has_drawn = False
        # This is true if the player has had a chance to read the current messages. It stays false
        # if the player typed ahead, so that a whole line of input was already waiting.
        self._was_seen = False
        self._page: Page | None = None
        self._editor: Editor | None = None

    @contextmanager
    def open(self, title: str, session: Session) -> Iterator[None]:
        self._view = LiveView(session, self._settings.active_theme, title=title)
        self._has_drawn = self._was_seen = False
        with hold_keys(on_resume=self._forget_drawing):
            try:
                yield
            finally:
                self._draw_last_board()

    def show(self, frame: Frame) -> None:
        view = self._view
        has_other_rows = frame.session.match is not view.session.match
        # Old messages make way for new ones only once the player has had a chance to read them.
        if self._was_seen:
            earlier = () if has_other_rows else (*view.earlier_notes, *view.notes)
            view = replace(view, earlier_notes=earlier, notes=(), remarks=())
        if frame.moved or has_other_rows:
            standing = tuple(describe_standing(frame.session, self._settings))
            view = replace(view, standing=standing)
        notes = (*view.notes, *frame.notes)
        remarks = (*view.remarks, *frame.remarks)
        self._view = replace(view, session=frame.session, notes=notes, remarks=remarks)
        self._was_seen = False

    def show_proposal(self, session: Session, lines: Sequence[RenderableType]) -> None:
        self._view = replace(self._view, session=session, standing=(*self._view.standing, *lines))

    def warn(self, message: str) -> None:
        self.show(Frame(self._view.session, [safe_text(f"Warning: {message}", "yellow")]))

    def read(self, prompt: Prompt) -> str | Chat:
        return self._inbox.read(prompt, lambda: self._receive(prompt))

    def _receive(self, prompt: Prompt) -> Arrival:
        session = prompt.session
        emoji = self._settings.emoji
        in_grid = self._inbox.expects_rows
        label = "Rest of the grid> " if in_grid else f"{name_what_is_wanted(session)}> "
        self._lay_out()

        def draw(typed: str, tile: int | None = None) -> list[DrawnLine]:
            return self._fit_page().draw(
                read_draft(prompt, "" if in_grid else typed)._replace(tile=tile)
            )

        # Importing the line editor takes 0.1 s, so the board is drawn once before that import.
        if not self._has_drawn:
            self._paint(draw(""), label)
        # Ctrl-C is delayed until this block ends, since a KeyboardInterrupt can get lost if it is
        # raised during an import or inside the line editor's event loop.
        with put_off_ctrl_c(self._interrupt) as was_pressed:
            from wordlebot._cli.prompt.editor import Editor, Question

            question = Question(
                label,
                placeholder="" if in_grid else _write_placeholder(prompt),
                draw=draw,
                complete=lambda typed: complete_command(session, typed),
                # The last row of a pasted share grid may have no newline, so a full row of squares
                # is accepted without Enter.
                is_complete=lambda typed: (
                    in_grid and len(find_squares(typed, emoji)) >= USUAL_LENGTH
                ),
                tiles=session.match.vocabulary.length if session.next_clue and not in_grid else 0,
            )
            editor = self._editor = self._editor or Editor(self._keys.input)
            self._was_seen = "\n" not in self._keys.peek()
            try:
                arrival = editor.read(question, self._height, was_pressed)
            finally:
                self._height = editor.height or self._height
        if arrival.origin == Origin.BRACKETED_PASTE:
            return arrival
        return arrival._replace(text=self._keys.add_rest_of_paste(arrival.text, emoji))

    def _interrupt(self) -> None:
        if self._editor:
            self._editor.interrupt()

    def _measure_room(self) -> tuple[int, int]:
        columns, lines = os.get_terminal_size(sys.stdout.fileno())
        columns = self._editor.columns if self._editor else columns or 80
        # Some terminals, such as serial consoles, report a size of 0, so 80 by 24 is assumed.
        return columns, (lines or 24) - _SPARE_LINES

    def _lay_out(self) -> None:
        """Fit the board and its messages to the size of the terminal.

        Messages that do not fit are printed above the board, where the player can scroll back to
        them.
        """
        self._page = None
        page = self._fit_page()
        if page.overflow:
            self._erase()
            show(*page.overflow)
            self._view = page.view

    def _fit_page(self) -> Page:
        width, height = self._measure_room()
        if not self._page or (self._page.width, self._page.height) != (width, height):
            self._page = self._view.lay_out(width, height)
        return self._page

    def _paint(self, lines: list[DrawnLine], label: str = "") -> None:
        # The `with` block buffers the output into one write, so that the screen does not flicker.
        with get_console() as console:
            console.control(Control.move_to_column(0, -self._height))
            console.control(Control((ControlType.ERASE_IN_LINE, 2)))
            console.print(SegmentLines(lines, new_lines=True), Segments([Segment(label)]), end="")
        self._height = len(lines)
        self._has_drawn = True

    def _erase(self) -> None:
        clear_line = (ControlType.ERASE_IN_LINE, 2)
        go_up = [(ControlType.CURSOR_UP, 1), clear_line] * self._height
        get_console().control(Control(ControlType.CARRIAGE_RETURN, clear_line, *go_up))
        self._height = 0

    def _forget_drawing(self) -> None:
        """Make the next drawing start at the cursor, and not on top of the previous drawing.

        This is needed after Ctrl-Z, since the shell has then printed its own text below the board.
        """
        self._height = 0

    def _draw_last_board(self) -> None:
        """Print the boards a last time as ordinary output, after any messages not yet seen."""
        unseen = () if self._was_seen else (*self._view.notes, *self._view.remarks)
        self._erase()
        show(*unseen, self._view.draw_ending(*self._measure_room()))


def _write_placeholder(prompt: Prompt) -> str:
    session = prompt.session
    if clue := session.foreseen_clue:
        return f"Enter for {clue}"
    if session.next_clue:
        return f"like {prompt.sample_clue}, or help"
    return "or hint, or help" if session.coaching else "or undo, or help"
