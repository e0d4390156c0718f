"""Edits one line of input, under a drawing that is updated at every key.

It uses prompt_toolkit, and runs in the terminal's normal screen.
"""

import gc
import os
import sys
from collections.abc import Callable
from functools import cache
from itertools import accumulate
from typing import NamedTuple

from prompt_toolkit.application import Application
from prompt_toolkit.buffer import Buffer
from prompt_toolkit.data_structures import Size
from prompt_toolkit.document import Document
from prompt_toolkit.filters import Condition, is_done
from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.input import Input
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.keys import Keys
from prompt_toolkit.layout import (
    BufferControl,
    ConditionalContainer,
    HSplit,
    Layout,
    UIContent,
    UIControl,
    Window,
)
from prompt_toolkit.layout.processors import AfterInput, BeforeInput
from prompt_toolkit.output import ColorDepth, Output, create_output
from prompt_toolkit.output.vt100 import Vt100_Output
from prompt_toolkit.styles import ANSI_COLOR_NAMES
from rich.color import Color, ColorSystem
from rich.console import COLOR_SYSTEMS
from rich.segment import Segment
from rich.style import Style

from wordlebot._cli.output import get_console, has_colour
from wordlebot._cli.prompt.pastes import Arrival, Origin, take_bracketed_paste
from wordlebot._cli.views.live_boards import DrawnLine

_DEPTHS = {
    ColorSystem.TRUECOLOR: ColorDepth.DEPTH_24_BIT,
    ColorSystem.EIGHT_BIT: ColorDepth.DEPTH_8_BIT,
}
_STEPS = "byg"  # the colours that the Up key steps through
_ESCAPE_WAIT = 0.15  # seconds; after that, Escape does not swallow the next key
_BASIC_COLOURS = ANSI_COLOR_NAMES[1:]  # by number; the first name in the list is only the default


class Question(NamedTuple):
    """A request for a line. Each of its functions is given the text that has been typed so far."""

    label: str
    placeholder: str
    draw: Callable[[str, int | None], list[DrawnLine]]  # also takes the selected tile
    complete: Callable[[str], list[str]]  # lists the completions for the Tab key
    is_complete: Callable[[str], bool]  # tells whether the line ends without Enter
    tiles: int  # the length of the clue that the arrow keys may set, or 0 if none is due


class Editor:
    """Reads lines, and remembers them for the arrow keys."""

    _question: Question

    def __init__(self, keys: Input) -> None:
        self._buffer = Buffer(multiline=False, on_text_changed=self._note_change)
        self._drawing = _Drawing()
        self._completions = list[str]()  # shown after Tab, if there are several
        self._size: Size | None = None  # the screen's size at the last drawing
        self._stranded = list[int]()  # the widths of old lines that a resize pushed off the top
        self._tile: int | None = None  # the tile that the arrow keys have selected
        extras = [
            BeforeInput(lambda: self._question.label, "bold"),
            AfterInput(self._write_after_cursor, "dim"),
        ]
        line = Window(BufferControl(self._buffer, input_processors=extras), height=1)
        parts = [
            Window(self._drawing, dont_extend_height=True),
            ConditionalContainer(line, ~is_done),
        ]
        depth = _DEPTHS.get(self._drawing.colour_system, ColorDepth.DEPTH_4_BIT)
        self._application = Application[Arrival](
            Layout(HSplit(parts), focused_element=line),
            key_bindings=self._bind_keys(),
            color_depth=depth if has_colour() else ColorDepth.DEPTH_1_BIT,
            before_render=self._redraw,
            max_render_postpone_time=None,
            input=keys,
            output=_open_output(),
        )
        self._application.timeoutlen = self._application.ttimeoutlen = _ESCAPE_WAIT
        # Without this, a key press could stall while Python searches all the loaded words for
        # reference cycles.
        gc.freeze()

    @property
    def height(self) -> int:
        """The lines of the drawing that the last `read` left above the cursor."""
        return len(self._drawing.lines)

    @property
    def columns(self) -> int:
        """The width that may be drawn on. On Windows, that is one less than the window's."""
        return self._application.output.get_size().columns

    def interrupt(self) -> None:
        """End the reading of a line as Ctrl-C does. A signal's handler may call this."""
        if loop := self._application.loop:
            loop.call_soon_threadsafe(self._abort)

    def read(
        self, question: Question, lines_to_replace: int, was_interrupted: Callable[[], bool]
    ) -> Arrival:
        """Wait for a line or a paste. Ctrl-C raises KeyboardInterrupt, and Ctrl-D EOFError."""
        self._question = question
        self._size = None
        if not lines_to_replace:  # other text has been printed since those lines
            self._stranded = []
        output = self._application.output
        output.write_raw("\r")
        output.cursor_up(lines_to_replace)
        arrival = self._application.run(
            lambda: self._abort() if was_interrupted() else None,
            handle_sigint=False,
            set_exception_handler=False,
        )
        if arrival.origin == Origin.KEYS:  # what was typed before a paste is kept
            self._tile = None
            self._buffer.reset(append_to_history=bool(arrival.text.strip()))
        return arrival

    def _redraw(self, application: Application[Arrival]) -> None:
        size = application.output.get_size()
        if self._size not in (None, size):
            self._reach_old_drawing(size)
        self._size = size
        self._drawing.lines = self._question.draw(self._buffer.text, self._tile)

    def _reach_old_drawing(self, size: Size) -> None:
        """Move the cursor to the top of the old drawing, which a resize has wrapped anew."""
        widths = [*self._stranded, *map(_measure_ink, self._drawing.lines)]
        heights = [max(width - 1, 0) // size.columns + 1 for width in widths]
        # prompt_toolkit has gone up by one row for each line that it drew.
        self._application.output.cursor_up(sum(heights) - len(self._drawing.lines))
        in_reach = sum(rows < size.rows for rows in accumulate(reversed(heights)))
        self._stranded = widths[: len(widths) - in_reach]

    def _write_after_cursor(self) -> str:
        if self._tile is not None:
            return "  ←→ tile, ↑↓ colour"
        if self._completions:
            return "  " + ", ".join(self._completions)
        label = self._question.label
        placeholder = self._question.placeholder
        if len(label + placeholder) >= self.columns:
            placeholder = placeholder.partition(",")[0]
        return "" if self._buffer.text else placeholder

    def _note_change(self, buffer: Buffer) -> None:
        self._completions = []
        self._tile = None
        if self._question.is_complete(buffer.text) and self._application.future:
            self._finish(Arrival(buffer.text, Origin.KEYS))

    def _finish(self, arrival: Arrival) -> None:
        if not self._application.is_done:
            self._application.exit(result=arrival)

    def _abort(self) -> None:
        if self._application.future and not self._application.is_done:
            self._application.exit(exception=KeyboardInterrupt)

    def _choose_tile(self, clue: str, tile: int) -> None:
        self._buffer.document = Document(clue, tile)
        self._tile = tile

    def _bind_arrows(self, keys: KeyBindings) -> None:
        """Let the arrow keys set a clue.

        Left or Right starts that, as they do nothing in an empty line.
        """
        buffer = self._buffer
        is_choosing = Condition(lambda: self._tile is not None)
        may_start = Condition(lambda: bool(self._question.tiles) and not buffer.text)

        @keys.add("left", filter=may_start)
        @keys.add("right", filter=may_start)
        def start(event: KeyPressEvent) -> None:
            self._choose_tile(_STEPS[0] * self._question.tiles, 0)

        @keys.add("left", filter=is_choosing)
        @keys.add("right", filter=is_choosing)
        def move(event: KeyPressEvent) -> None:
            step = 1 if event.key_sequence[0].key == Keys.Right else -1
            self._choose_tile(buffer.text, ((self._tile or 0) + step) % len(buffer.text))

        @keys.add("up", filter=is_choosing)
        @keys.add("down", filter=is_choosing)
        @keys.add(" ", filter=is_choosing)
        def step_colour(event: KeyPressEvent) -> None:
            clue = buffer.text
            tile = self._tile or 0
            step = -1 if event.key_sequence[0].key == Keys.Down else 1
            colour = _STEPS[(_STEPS.index(clue[tile]) + step) % len(_STEPS)]
            self._choose_tile(clue[:tile] + colour + clue[tile + 1 :], tile)

        @keys.add("escape", filter=is_choosing)
        @keys.add("backspace", filter=is_choosing)
        @keys.add(Keys.Any, filter=is_choosing)
        def go_back_to_typing(event: KeyPressEvent) -> None:
            buffer.document = Document(event.data if event.data.isprintable() else "")

    def _bind_keys(self) -> KeyBindings:
        keys = KeyBindings()
        buffer = self._buffer
        self._bind_arrows(keys)

        @keys.add("enter")
        def accept(event: KeyPressEvent) -> None:
            self._finish(Arrival(buffer.text, Origin.KEYS))

        @keys.add("tab")
        def complete(event: KeyPressEvent) -> None:
            found = self._question.complete(buffer.text)
            if found:
                slash = "/" if buffer.text.startswith("/") else ""
                buffer.document = Document(slash + os.path.commonprefix(found))  # noqa: RUF071
            self._completions = found if len(found) > 1 else []

        @keys.add(Keys.BracketedPaste)
        def paste(event: KeyPressEvent) -> None:
            if self._tile is not None:
                buffer.document = Document()
            if isinstance(pasted := take_bracketed_paste(event.data), str):
                buffer.insert_text(pasted)
            else:
                self._finish(pasted)

        @keys.add("c-c")
        def interrupt(event: KeyPressEvent) -> None:
            self._abort()

        @keys.add("c-d", filter=Condition(lambda: not buffer.text))
        def end_input(event: KeyPressEvent) -> None:
            event.app.exit(exception=EOFError)

        @keys.add("c-z")
        def suspend(event: KeyPressEvent) -> None:
            event.app.suspend_to_background()

        return keys


class _Drawing(UIControl):
    """Shows lines that rich has drawn."""

    def __init__(self) -> None:
        self.lines = list[DrawnLine]()
        self.colour_system = COLOR_SYSTEMS[get_console().color_system or "standard"]

    def preferred_height(self, *room: object) -> int:
        return len(self.lines)

    def create_content(self, width: int, height: int) -> UIContent:
        def get_line(number: int) -> StyleAndTextTuples:
            line = self.lines[number]
            return [(_translate_style(part.style, self.colour_system), part.text) for part in line]

        return UIContent(get_line, len(self.lines), show_cursor=False)


class _TerminalOutput(Vt100_Output):
    """Output that keeps old drawings out of the scrollback."""

    def erase_down(self) -> None:
        # Erasing from the top left corner makes tmux copy the screen into its scrollback, so the
        # cursor steps one column right first.
        self.erase_end_of_line()
        self.cursor_forward(1)
        super().erase_down()
        self.cursor_backward(1)


def _open_output() -> Output:
    if sys.platform == "win32":
        return create_output(sys.stdout)
    output = _TerminalOutput.from_pty(sys.stdout, os.environ.get("TERM"))
    output.enable_cpr = False  # a late reply to a cursor query would be typed into the shell
    return output


def _measure_ink(line: DrawnLine) -> int:
    """Measure a line without the blank cells at its end, which are never written."""
    while line and not line[-1].text.strip() and not (line[-1].style and line[-1].style.bgcolor):
        line = line[:-1]
    return Segment.get_line_length(line)


@cache
def _translate_style(style: Style | None, system: ColorSystem) -> str:
    """Convert a style of rich into a style string of prompt_toolkit."""

    def name(colour: Color) -> str:
        colour = colour.downgrade(system)
        if colour.is_default:
            return "default"
        is_basic = colour.number is not None and colour.number < len(_BASIC_COLOURS)
        return _BASIC_COLOURS[colour.number or 0] if is_basic else colour.get_truecolor().hex

    if not style:
        return ""
    words = [effect for effect in ("bold", "dim", "underline") if getattr(style, effect)]
    words += [f"fg:{name(style.color)}"] if style.color else []
    words += [f"bg:{name(style.bgcolor)}"] if style.bgcolor else []
    return " ".join(words)
