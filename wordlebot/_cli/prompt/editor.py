"""A line editor that redraws the game's board above the input line at every key press.

It is built on prompt_toolkit. It does not switch the terminal to full-screen mode, so earlier
output stays in sight.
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
_STEPS = "byg"  # grey, yellow and green, in the order that the Up key gives them to a tile
# This is how many seconds to wait after Escape for the rest of a key sequence. A key that comes
# later is read as a separate key press.
_ESCAPE_WAIT = 0.15
# These are the names of the 16 basic terminal colours, indexed by ANSI colour number. The list from
# prompt_toolkit starts with "ansidefault", which has no number and is dropped.
_BASIC_COLOURS = ANSI_COLOR_NAMES[1:]


class Question(NamedTuple):
    """What the editor needs in order to ask for one line of input.

    Each of the three functions in it is called with the text that has been typed so far.
    """

    label: str
    placeholder: str
    # This draws the board. Its second argument is the tile selected with the arrow keys, or None.
    draw: Callable[[str, int | None], list[DrawnLine]]
    complete: Callable[[str], list[str]]  # lists the completions for the Tab key
    is_complete: Callable[[str], bool]  # tells whether to accept the text without Enter
    # This is the number of tiles in the clue that the player can colour with the arrow keys. It is
    # 0 if no clue is expected.
    tiles: int


class Editor:
    """Reads lines of input, and keeps a history that the Up and Down keys can recall."""

    _question: Question

    def __init__(self, keys: Input) -> None:
        self._buffer = Buffer(multiline=False, on_text_changed=self._note_change)
        self._drawing = _Drawing()
        self._completions = list[str]()  # the commands to list if Tab matches several
        self._size: Size | None = None  # the screen's size at the last drawing
        # These are the widths of the lines of earlier drawings that were pushed off the top of the
        # screen when the window was resized.
        self._stranded = list[int]()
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
        # The garbage collector is told to skip every object that exists so far. Otherwise it could
        # delay a key press while it scans the large word lists.
        gc.freeze()

    @property
    def height(self) -> int:
        """How many lines above the cursor are taken up by the board that `read` last drew."""
        return len(self._drawing.lines)

    @property
    def columns(self) -> int:
        """The number of columns available. On Windows, this is one less than the window's width."""
        return self._application.output.get_size().columns

    def interrupt(self) -> None:
        """Make a running `read` raise KeyboardInterrupt. A signal handler may safely call this."""
        if loop := self._application.loop:
            loop.call_soon_threadsafe(self._abort)

    def read(
        self, question: Question, lines_to_replace: int, was_interrupted: Callable[[], bool]
    ) -> Arrival:
        """Wait for a typed line or a paste, and return it.

        Ctrl-C raises KeyboardInterrupt, and Ctrl-D on an empty line raises EOFError.
        """
        self._question = question
        self._size = None
        # With no lines to replace, other text has been printed since the last drawing. So forget
        # the lines that a resize pushed off the screen: erasing them would erase that text too.
        if not lines_to_replace:
            self._stranded = []
        output = self._application.output
        output.write_raw("\r")
        output.cursor_up(lines_to_replace)
        arrival = self._application.run(
            lambda: self._abort() if was_interrupted() else None,
            handle_sigint=False,
            set_exception_handler=False,
        )
        # Clear the input line only if its text is being returned. If a chat was pasted instead,
        # whatever the player had half typed stays in the line.
        if arrival.origin == Origin.KEYS:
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
        """Move the cursor to the top of the previous drawing, after the window has been resized.

        The terminal has re-wrapped the lines of that drawing, so they may now take up more rows.
        """
        widths = [*self._stranded, *map(_measure_ink, self._drawing.lines)]
        heights = [max(width - 1, 0) // size.columns + 1 for width in widths]
        # prompt_toolkit has already moved the cursor up one row for each line that it drew, so only
        # the remaining rows are left to move.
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
        """Let the player enter a clue by colouring its tiles with the arrow keys.

        Pressing Left or Right on an empty line starts this mode, since those keys have no other use
        there.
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
    """A prompt_toolkit control that displays lines which were rendered by the rich library."""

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
    """A prompt_toolkit output that erases the board without tmux saving it in the scrollback."""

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
    # Never ask the terminal where its cursor is. If the reply came after wordlebot had exited, it
    # would appear as typed text in the shell.
    output.enable_cpr = False
    return output


def _measure_ink(line: DrawnLine) -> int:
    """Return a line's width in columns, without trailing blanks, which are never printed."""
    while line and not line[-1].text.strip() and not (line[-1].style and line[-1].style.bgcolor):
        line = line[:-1]
    return Segment.get_line_length(line)


@cache
def _translate_style(style: Style | None, system: ColorSystem) -> str:
    """Convert a `Style` from the rich library to a prompt_toolkit style string."""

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
