"""The live screen: one board, redrawn in place at every key, with the game's text beside it."""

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
from wordlebot._people.chats import Chat, find_squares
from wordlebot._play.session import Session
from wordlebot._settings.settings import Settings

if TYPE_CHECKING:
    from wordlebot._cli.prompt.editor import Editor

_SPARE_LINES = 2  # one line for the prompt, and one for a progress bar


class LiveScreen:
    """Collects what there is to show, and draws it whenever it waits for the player."""

    _view: LiveView  # set when a game opens the screen

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._keys = PastedKeys()
        self._inbox = Inbox(self._keys.has_more_lines)
        self._height = 0  # the lines of the last drawing, which stand above the cursor
        self._has_drawn = False
        self._was_seen = False  # false if keys were typed ahead of the last drawing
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
        if self._was_seen:  # notes are cleared only once the player has had time to read them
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

        if not self._has_drawn:  # paint first, as the editor takes 0.1 s to load
            self._paint(draw(""), label)
        # A KeyboardInterrupt that is raised inside an import or the editor's loop can get lost, so
        # it is put off.
        with put_off_ctrl_c(self._interrupt) as was_pressed:
            from wordlebot._cli.prompt.editor import Editor, Question

            question = Question(
                label,
                placeholder="" if in_grid else _write_placeholder(prompt),
                draw=draw,
                complete=lambda typed: complete_command(session, typed),
                # The last row of a paste may have no line end.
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
        return columns, (lines or 24) - _SPARE_LINES  # a serial line reports no size

    def _lay_out(self) -> None:
        """Arrange the view.

        Text that does not fit is printed above it, into the terminal's scrollback.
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
        with get_console() as console:  # in one write, so that nothing flickers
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
        """Start afresh after Ctrl-Z, as the shell has printed under the last drawing."""
        self._height = 0

    def _draw_last_board(self) -> None:
        """Leave the boards in the scrollback, with any text that the player has not seen."""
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
