"""Paths as terminals hand them over."""

import os
import sys

import pytest

from wordlebot import WordlebotError
from wordlebot._user_files.paths import find_picture, read_path

on_posix = pytest.mark.skipif(sys.platform == "win32", reason="these are POSIX paths")
on_windows = pytest.mark.skipif(sys.platform != "win32", reason="these are Windows paths")


@on_posix
def test_a_name_is_read_in_any_case_and_as_it_stands_if_it_exists(write):
    odd = write("", r"a\ b.PNG")
    assert find_picture(f" {odd} ") == odd


@on_posix
@pytest.mark.parametrize(
    ("dropped", "path"),
    [
        ("file:///tmp/my%20shot.png", "/tmp/my shot.png"),
        ("file://localhost/tmp/a#1.png", "/tmp/a#1.png"),
        ("file:/tmp/a.png", "/tmp/a.png"),
        (r"C:\Users\me\my shot.png", "/mnt/c/Users/me/my shot.png"),
        (r'"C:\Users\me\my shot.png" ', "/mnt/c/Users/me/my shot.png"),
        ("file:///C:/Users/me/my%20shot.png", "/mnt/c/Users/me/my shot.png"),
        (r"\\wsl.localhost\Ubuntu\home\me\a.png", "/home/me/a.png"),
    ],
)
def test_a_dropped_path_is_found(monkeypatch, dropped, path):
    monkeypatch.setattr(os.path, "lexists", lambda text: text == path)
    assert str(read_path(dropped)) == path


@on_posix
@pytest.mark.parametrize(
    ("dropped", "cause"),
    [
        (r"Q:\Users\shot.png", "is a Windows path, and WSL has no /mnt/q/Users/shot.png"),
        ("C:Usersmeshot.png", "backslashes the shell took out"),
        ("file://nas/shots/a.png", 'is on another computer, "nas"'),
    ],
)
def test_a_path_that_cannot_be_found_gets_its_true_cause(dropped, cause):
    with pytest.raises(WordlebotError, match=cause):
        read_path(dropped)


@on_windows
@pytest.mark.parametrize(
    ("dropped", "path"),
    [
        (r'"C:\Users\me\my shot.png" ', r"C:\Users\me\my shot.png"),
        (r"& 'C:\Users\me\my shot.png'", r"C:\Users\me\my shot.png"),
        ("file:///C:/Users/me/my%20shot.png", r"C:\Users\me\my shot.png"),
        ("file://localhost/C:/a.png", r"C:\a.png"),
    ],
)
def test_a_path_that_is_dropped_on_windows_keeps_its_backslashes(dropped, path):
    assert str(read_path(dropped)) == path
