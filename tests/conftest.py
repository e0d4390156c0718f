import os

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test gets an empty home, and none of the developer's settings."""
    for name in list(os.environ):
        if name.startswith("WORDLEBOT_") or name in ("NO_COLOR", "FORCE_COLOR", "COLUMNS"):
            monkeypatch.delenv(name)
    monkeypatch.setenv("HOME", str(tmp_path / "user"))
    monkeypatch.setenv("WORDLEBOT_HOME", str(tmp_path / "home"))
    # No scheme that can be fetched: a test that forgets its own server reaches nobody.
    monkeypatch.setenv("WORDLEBOT_ANSWERS_URL", "unset:")
    return tmp_path / "home"
