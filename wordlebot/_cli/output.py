"""The functions through which the commands print.

Text is never interpreted as markup by the rich library, and control characters in a user's text
never reach the terminal.
"""

import json
import os
import sys
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from functools import cached_property
from io import TextIOWrapper
from pathlib import Path
from typing import TYPE_CHECKING, Protocol, TextIO, TypeVar

from rich.console import Console, Group, RenderableType
from rich.text import Text

from wordlebot._messages import Progress, escape_controls, ignore
from wordlebot._settings.settings import load_settings

if TYPE_CHECKING:
    import rich.progress

Found = TypeVar("Found", bound="HasJson")

_BAR_DELAY = 0.4  # the seconds that work must last before its progress bar appears


def prepare_streams() -> None:
    """Make every stream UTF-8. Redirected output on Windows is cp1252, which has no emoji."""
    for name, mode in ("stdin", "r"), ("stdout", "w"), ("stderr", "w"):
        # Python sets a standard stream to None if it was closed when the process started.
        if (stream := getattr(sys, name)) is None:
            setattr(sys, name, Path(os.devnull).open(mode, encoding="utf-8"))  # noqa: SIM115
        elif isinstance(stream, TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    for variable in "FORCE_COLOR", "NO_COLOR":
        if os.environ.get(variable) == "":
            # An empty variable should count as unset, but some versions of rich treat it as set.
            del os.environ[variable]


class _Console(Console):
    """A rich console that never hides the cursor.

    If the cursor were hidden when a signal killed wordlebot, it would stay hidden in the shell.
    """

    def show_cursor(self, show: bool = True) -> bool:
        return False


def get_console(stderr: bool = False) -> Console:
    # On Windows, rich mistakes a pipe for the legacy console, and so shortens lines and draws boxes
    # with other characters. `legacy_windows=False` gives a pipe the same text on every system.
    is_terminal = (sys.stderr if stderr else sys.stdout).isatty()
    return _Console(
        stderr=stderr,
        markup=False,
        highlight=False,
        emoji=False,
        legacy_windows=None if is_terminal else False,
    )


def at_terminal() -> bool:
    """Tell whether somebody can read a question and type a reply."""
    return _is_terminal(sys.stdin) and _is_terminal(sys.stdout)


def _is_terminal(stream: TextIO) -> bool:
    if sys.platform == "win32" and stream.isatty():
        # On Windows the null device claims to be a terminal too, but only a real console has a
        # console mode.
        import ctypes
        import msvcrt

        handle = ctypes.c_void_p(msvcrt.get_osfhandle(stream.fileno()))
        mode = ctypes.c_ulong()
        return bool(ctypes.windll.kernel32.GetConsoleMode(handle, ctypes.byref(mode)))
    return stream.isatty()


def has_colour() -> bool:
    out = get_console()
    return out.color_system is not None and not out.no_color


def safe_text(line: str, style: str = "") -> Text:
    """Return a line as rich `Text`, with control characters escaped so that it is safe to print."""
    return Text(escape_controls(line), style)


def show(*views: RenderableType) -> None:
    """Print tables, text or other objects that rich can draw.

    On a terminal, long lines wrap between words. In a pipe, they are not wrapped.
    """
    out = get_console()
    out.print(Group(*views), soft_wrap=not out.is_terminal)


def say(line: str = "", style: str = "", *, stderr: bool = False, whole: bool = False) -> None:
    """Print one line. On a terminal it wraps between words, unless `whole` is true."""
    out = get_console(stderr)
    out.print(safe_text(line, style), soft_wrap=whole or not out.is_terminal)


def say_verbatim(text: str, end: str = "\n") -> None:
    """Print text with no styling, wrapping or escaping, so that it can be pasted or parsed."""
    print(text, end=end, flush=True)  # noqa: T201


class HasJson(Protocol):
    """A command's result that can also be printed as JSON."""

    def as_json(self) -> Mapping[str, object]: ...


def say_json(content: object) -> None:
    say_verbatim(json.dumps(content, ensure_ascii=False))


def present(result: Found, draw: Callable[[Found], RenderableType], as_json: bool) -> None:
    """Print a command's result as JSON if `as_json` is true, or else print `draw(result)`.

    If `draw` returns a plain string, that string is printed with no wrapping or styling.
    """
    if as_json:
        say_json(result.as_json())
    elif isinstance(view := draw(result), str):
        say_verbatim(view)
    else:
        show(view)


def warn(message: str) -> None:
    say(f"Warning: {message}", "yellow", stderr=True)


def say_error(message: object) -> None:
    say(f"Error: {message}", "red", stderr=True)


@contextmanager
def progress_bar(label: str, *, hidden: bool | None = None) -> Iterator[Progress]:
    """Yield a function to call with the amount of work done and the total amount.

    If the work turns out to be slow, that function shows a progress bar on the standard error.
    `hidden` defaults to the `plain` setting, which is meant for screen readers.
    """
    if hidden is None:
        hidden = load_settings({}, warn=ignore).plain
    with ExitStack() as stack:
        yield ignore if hidden else _DelayedBar(label, stack)


@contextmanager
def rating_bar() -> Iterator[Progress]:
    """Show a progress bar while games are rated for skill and luck.

    After Ctrl-C, tell the player that the marks worked out so far have been saved.
    """
    try:
        with progress_bar("Rating") as bar:
            yield bar
    except KeyboardInterrupt:
        say("Stopped. The marks so far are kept, and wordlebot insights goes on.", stderr=True)
        raise


class _DelayedBar:
    """A progress bar that appears only after a short delay, so that quick work shows none."""

    def __init__(self, label: str, stack: ExitStack) -> None:
        self._label = label
        self._stack = stack
        self._due = time.monotonic() + _BAR_DELAY
        self._visible = get_console(stderr=True).is_terminal

    def __call__(self, done: int, total: int) -> None:
        if self._visible and time.monotonic() > self._due:
            self._bar.update(self._bar.task_ids[0], completed=done, total=total)

    @cached_property
    def _bar(self) -> "rich.progress.Progress":
        # This is imported here because it is seldom needed, and would slow every start.
        import rich.progress as rp

        columns = (
            self._label,
            rp.BarColumn(),
            rp.MofNCompleteColumn(),
            rp.TimeRemainingColumn(),
            "left",
        )
        bar = rp.Progress(
            *columns,
            console=get_console(True),
            transient=True,
            redirect_stdout=False,
            speed_estimate_period=600,
        )
        bar.add_task(self._label, total=None)
        return self._stack.enter_context(bar)
