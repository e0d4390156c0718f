"""Keeps every test, and every example in the source, away from the real home folder."""

import gc
import os

import pytest

_TERMINAL_SETTINGS = "NO_COLOR", "FORCE_COLOR", "COLUMNS", "LINES", "TERM", "COLORTERM"

# The command sets these two for speed, so the tests do as well.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
gc.set_threshold(100_000)
# Without stored bytecode, each process that a test starts would compile the source again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)


def pytest_addoption(parser):
    parser.addoption(
        "--rewrite-transcripts",
        action="store_true",
        help="put what is printed now in those that fail",
    )


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Give every test an empty home, and none of the developer's settings."""
    for name in list(os.environ):
        if name.startswith("WORDLEBOT_") or name in _TERMINAL_SETTINGS:
            monkeypatch.delenv(name)
    for name in "HOME", "USERPROFILE":
        monkeypatch.setenv(name, str(tmp_path / "user"))
    monkeypatch.setenv("WORDLEBOT_HOME", str(tmp_path / "home"))
    # No scheme that can be fetched: a test that forgets its own server reaches nobody.
    monkeypatch.setenv("WORDLEBOT_ANSWERS_URL", "unset:")
    return tmp_path / "home"
