"""What the commands print beside their results."""

import pytest

from wordlebot._cli import output


@pytest.mark.parametrize(("plain", "is_shown"), [("false", True), ("true", False)])
def test_a_screen_reader_gets_no_progress_bar_from_any_command(cli, monkeypatch, plain, is_shown):
    cli("config", "set", "plain", plain)
    monkeypatch.setenv("FORCE_COLOR", "1")  # so that the output passes for a terminal
    monkeypatch.setattr(output, "_BAR_DELAY", -1)
    assert ("Judging" in cli("judge", "--cases", 5).err) == is_shown
