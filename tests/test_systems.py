"""What differs from system to system, and from a checkout to an installed copy."""

import os
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
from PIL import Image

import wordlebot
from wordlebot import WordlebotError, _messages
from wordlebot._bundled_files import read_bundled_text
from wordlebot._cli.app import expand_wildcards
from wordlebot._cli.output import get_console
from wordlebot._pictures import files


def test_the_bundled_files_are_found_with_nothing_installed_for_them():
    # Without its site folder, Python knows nothing of where an install has put `wordlists`.
    code = "from wordlebot._bundled_files import *; print(read_bundled_text('answers.tsv')[:10])"
    beside = Path(wordlebot.__file__).parents[1]
    done = subprocess.run(
        [sys.executable, "-S", "-c", code], cwd=beside, capture_output=True, check=True
    )
    assert done.stdout.strip() == b"2021-06-19"


def test_a_missing_bundled_file_is_never_taken_for_an_empty_one():
    with pytest.raises(WordlebotError, match="install it again"):
        read_bundled_text("gone.tsv")


def test_the_null_device_is_nobody_to_ask(write):
    table = write("date,guesses\n2026-08-17,crane tribe\n", "games.csv")
    code = "import sys; from wordlebot._cli.output import *; sys.exit(at_terminal())"
    with Path(os.devnull).open("r+") as null:
        for command in ["-c", code], ["-m", "wordlebot", "games", "log", table]:
            done = subprocess.run([sys.executable, *command], stdin=null, stdout=null, check=False)
            assert done.returncode == 0


@pytest.mark.parametrize(
    ("system", "text", "typed"),
    [
        ("nt", r"C:\words.txt", r"C:\words.txt"),
        ("nt", r"C:\my words.txt", r'"C:\my words.txt"'),
        ("nt", r"C:\a&b.txt", r'"C:\a&b.txt"'),
        ("posix", "/my words.txt", "'/my words.txt'"),
    ],
)
def test_a_printed_path_can_be_pasted(monkeypatch, system, text, typed):
    monkeypatch.setattr(_messages, "os", SimpleNamespace(name=system))
    assert _messages.quote_argument(text) == typed


def test_a_pipe_is_not_taken_for_an_old_windows_console(cli, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    usual = cli("themes").out
    monkeypatch.setattr("rich.console.detect_legacy_windows", lambda: True)
    assert get_console().width == 80
    assert cli("themes").out == usual


def test_wildcards_are_expanded_only_where_they_match(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in "b[1].png", "a[1].png", "a1.png":
        Path(name).touch()
    assert expand_wildcards(["log", "?[1].png", "*.jpg"]) == [
        "log",
        "a[1].png",
        "b[1].png",
        "*.jpg",
    ]


def test_a_file_that_was_copied_on_a_mac_is_not_read_as_its_icon(monkeypatch):
    listed = SimpleNamespace(stdout="«class furl», 45, «class PNGf», 9".encode())
    monkeypatch.setattr(files, "sys", SimpleNamespace(platform="darwin"))
    monkeypatch.setattr(subprocess, "run", lambda *_, **__: listed)
    with pytest.raises(WordlebotError, match="drag it"):
        files.grab_clipboard()


def test_a_copied_picture_is_turned_upright_and_has_the_limits_of_a_file(monkeypatch, tmp_path):
    exif = Image.Exif()
    exif[0x0112] = 6  # the camera was turned by a quarter
    Image.new("RGB", (40, 20)).save(tmp_path / "a.jpg", exif=exif)
    monkeypatch.setattr(files, "_has_copied_file", lambda: False)
    with Image.open(tmp_path / "a.jpg") as copied:
        monkeypatch.setattr("PIL.ImageGrab.grabclipboard", lambda: copied)
        assert files.grab_clipboard().image.size == (20, 40)
    monkeypatch.setattr("PIL.ImageGrab.grabclipboard", lambda: Image.new("1", (1, 50_001)))
    with pytest.raises(WordlebotError, match="50,000 pixels a side"):
        files.grab_clipboard()
