import sys

import pytest
from emulator import Terminal


@pytest.fixture
def terminal():
    """Return a function that starts the real program in a terminal emulator."""
    if sys.platform == "win32":
        pytest.skip("needs a POSIX terminal")
    started = []

    def start(*arguments, **options):
        started.append(Terminal(*arguments, **options))
        return started[-1]

    yield start
    for one in started:
        one.process.ptyproc.delayafterclose = 0
        one.process.close(force=True)
