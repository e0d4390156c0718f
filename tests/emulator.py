"""Runs the real program on a pseudo-terminal, and keeps its screen as a terminal would."""

import os
import re
import signal
import sys
import time

import pexpect
import pyte

from wordlebot import score

GREY, YELLOW, GREEN, NO_COLOUR = "4e4e50", "d7af3b", "3f8f43", "default"
COMMAND = [sys.executable, "-m", "wordlebot"]
PATIENCE = 30  # seconds; only a failing test waits so long


class Screen(pyte.Screen):
    """A screen that keeps the lines that scroll off its top. pyte's own HistoryScreen is slow."""

    def __init__(self, columns, lines):
        super().__init__(columns, lines)
        self.above = []

    def index(self):
        top, bottom = self.margins or (0, self.lines - 1)
        if self.cursor.y == bottom:
            self.above.append(self.read_line(top))
        super().index()

    def erase_in_display(self, how=0, *more, **options):
        super().erase_in_display(how, *more, **options)
        if how == 3:  # this code clears the scrollback too
            self.above.clear()

    def read_line(self, y):
        line = self.buffer[y]
        return "".join(
            line[x].data for x in range(min(max(line, default=-1) + 1, self.columns))
        ).rstrip()

    @property
    def display(self):
        return [self.read_line(y) for y in range(self.lines)]


class Terminal:
    def __init__(self, *arguments, size=(80, 24), command=COMMAND, **variables):
        usual = {"TERM": "xterm-256color", "COLORTERM": "truecolor", "LC_ALL": "C.UTF-8"}
        self.screen = Screen(*size)
        self._stream = pyte.ByteStream(self.screen)
        self.output = b""
        self.process = pexpect.spawn(
            command[0],
            [*command[1:], *map(str, arguments)],
            env=os.environ | usual | variables,
            dimensions=size[::-1],
            # Under nohup, the program would inherit a deaf ear for a closed terminal.
            preexec_fn=lambda: signal.signal(signal.SIGHUP, signal.SIG_DFL),
        )
        self.process.delaybeforesend = None

    @property
    def text(self):
        return "\n".join(self.screen.display).rstrip()

    @property
    def scrollback(self):
        """All that the terminal holds, on the screen and above it."""
        return "\n".join([*self.screen.above, self.text])

    @property
    def prompt(self):
        """The line of the cursor."""
        return self.screen.read_line(self.screen.cursor.y)

    def row(self, number):
        """The letters of a row of tiles, and the colour of each. Text beside them is left out."""
        y = max(y for y, line in enumerate(self.screen.display) if line.startswith(f"{number:2} "))
        lone_letters = re.finditer(r"\b[A-Z]\b", self.screen.display[y])
        cells = [self.screen.buffer[y][found.start()] for found in lone_letters]
        return "".join(cell.data for cell in cells), [cell.bg for cell in cells]

    def background_of(self, pattern):
        """The colour behind the first character of the first match."""
        for y, line in enumerate(self.screen.display):
            if found := re.search(pattern, line):
                return self.screen.buffer[y][found.start()].bg
        raise AssertionError(f"{pattern!r} is not in\n{self.text}")

    def type(self, keys):
        self.process.send(keys.encode())
        return self

    def paste(self, text):
        return self.type(f"\x1b[200~{text}\x1b[201~".replace("\n", "\r"))

    def enter(self, line, then):
        return self.type(f"{line}\r").wait_for(then)

    def resize(self, columns, lines):
        self.screen.resize(lines, columns)
        self.process.setwinsize(lines, columns)
        return self

    def wait_for(self, pattern):
        return self.wait_until(lambda: re.search(pattern, self.text), pattern)

    def wait_for_editor(self):
        """Wait until keys are read one by one. The terminal is then told to mark pastes."""
        on, off = b"\x1b[?2004h", b"\x1b[?2004l"
        return self.wait_until(lambda: self.output.rfind(on) > self.output.rfind(off), "a prompt")

    def wait_until(self, is_so, what="that"):
        __tracebackhide__ = True
        end = time.monotonic() + PATIENCE
        while self._read() or not is_so():
            is_alive = not self.process.flag_eof and time.monotonic() < end
            assert is_alive or is_so(), f"waited in vain for {what!r}; the screen is\n{self.text}"
        return self

    def wait_for_exit(self):
        self.wait_until(lambda: self.process.flag_eof, "the end")
        self.process.wait()
        return self.process.exitstatus

    def follow_the_bot(self, answer):
        """Give each proposal its clue, until the word is found."""
        played = [""]
        while played[-1] != answer.upper():
            wanted = rf"Colours for (?!{played[-1]}>)(\w+)>"
            played.append(re.search(wanted, self.wait_for(wanted).text)[1])
            self.type(score(played[-1], answer).lower() + "\r")
        return played[1:]

    def _read(self):
        """Take what the program has written, and tell whether there was any."""
        try:
            data = self.process.read_nonblocking(65536, timeout=0.02)
        except (pexpect.TIMEOUT, pexpect.EOF):
            return False
        self.output += data
        self._stream.feed(data)
        return True
