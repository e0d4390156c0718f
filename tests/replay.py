"""Runs the commands of a transcript again, for the tests and for the manual's samples.

A line that starts with "$ " is a command, and the lines under it are all that it prints.

    $ cat FILE                         the lines under it are written to that file
    $ COLUMNS=40 wordlebot review      variables may come first
    $ wordlebot play < bgybb 'top 3'   the words after < are piped in, a line each
"""

import io
import os
import re
import shlex
from contextlib import redirect_stderr, redirect_stdout
from itertools import takewhile
from pathlib import Path
from unittest.mock import patch

from wordlebot._cli.app import run


def replay(transcript, today):
    """Return a transcript with what its commands print now. Files go in the current folder."""
    above, *parts = re.split(r"^\$ (.*)\n", transcript, flags=re.MULTILINE)
    for command, below in zip(parts[::2], parts[1::2], strict=True):
        if command.startswith("cat "):
            Path(command.removeprefix("cat ")).write_text(below, "utf-8")
        else:
            below = run_command(command, today)
        above += f"$ {command}\n{below}"
    return above


def run_command(command, today):
    """Run a command line with no terminal, and return all that it prints."""
    words = shlex.split(command)
    variables = dict(word.split("=") for word in takewhile("wordlebot".__ne__, words))
    arguments = list(takewhile("<".__ne__, words[len(variables) + 1 :]))
    typed = words[len(variables) + len(arguments) + 2 :]
    piped = io.TextIOWrapper(io.BytesIO("".join(f"{line}\n" for line in typed).encode()))
    with (
        patch.dict(os.environ, variables),
        patch("sys.stdin", piped),
        redirect_stdout(output := io.StringIO()),
        redirect_stderr(output),
    ):
        code = run(arguments, today)
    here = re.escape(f"{Path.cwd()}{os.sep}")
    text = re.sub(f"{here}(\\S*)", lambda path: path[1].replace(os.sep, "/"), output.getvalue())
    text = text.replace("\x1b", "␛")
    for line in typed:
        text = text.replace("Hints> \n", f"Hints> {line or '⏎'}\n", 1)
    lines = [*text.splitlines(), *([f"[exit {code}]"] if code else [])]
    return "".join(f"{line.rstrip()}\n" for line in lines)
