import shutil
from pathlib import Path

import pytest


@pytest.fixture
def copy_home(home):
    """Return a function that fills the test's home with the files that a release wrote."""
    return lambda release: shutil.copytree(Path(__file__).with_name(release) / "home", home)


@pytest.fixture
def quick_openers(monkeypatch):
    """Search only briefly for the opener of a stored list, in tests that do not need the best."""
    monkeypatch.setattr("wordlebot._solver.bot.OPENING_WORK", 10_000)


@pytest.fixture
def outdated(monkeypatch):
    """Leave old marks as they are, as making them again takes seconds."""
    monkeypatch.setattr("wordlebot._ratings.rating.rate_games", lambda *given: {})
