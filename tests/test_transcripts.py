"""Whole outputs, in which a wrong order, sign or place shows though no test thought of it."""

from pathlib import Path

import pytest
from helpers import TODAY
from replay import replay

TRANSCRIPTS = sorted(Path(__file__).with_name("transcripts").glob("*.txt"))


@pytest.mark.usefixtures("colours_by_variables")
@pytest.mark.parametrize("path", TRANSCRIPTS, ids=lambda path: path.stem)
def test_commands_print_what_their_transcript_shows(path, tmp_path, monkeypatch, match_transcript):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "80")
    match_transcript(path, replay(path.read_text("utf-8"), TODAY))
