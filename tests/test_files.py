import os
from pathlib import Path
from types import SimpleNamespace

import pytest
from helpers import rows

from wordlebot._store import files, shelf
from wordlebot._store.files import Format


def test_a_write_that_fails_half_way_leaves_the_old_file(cli, write, home, monkeypatch):
    cli("words", "add", "mine", write("cat bat"))
    before = (home / "data/words/mine.json").read_bytes()

    def fail(descriptor):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", fail)
    cli("words", "add", "mine", write("dog"), "--force").assert_refused(1, "No space left")
    assert (home / "data/words/mine.json").read_bytes() == before
    assert [path.name for path in home.rglob("*mine*")] == ["mine.json"]


def test_a_game_with_other_turns_is_not_the_daily_puzzle(cli):
    cli("--turns", 7, "--opener", "crane", typed=rows("camel", "camel"))
    assert cli("stats", "--json").json["played"] == 0


def test_an_abandoned_draft_is_cleared_but_a_fresh_one_is_not(cli, write):
    old, fresh = (write("{", f"home/data/words/.mine.json.{pid}") for pid in (1, 2))
    os.utime(old, (0, 0))
    cli("words", "add", "mine", write("cat"))
    assert not old.exists()
    assert fresh.exists()


def test_force_leaves_a_newer_list_untouched(cli, write):
    path = write('{"version": 99}', "home/data/words/mine.json")
    cli("words", "add", "mine", write("cat"), "--force").assert_refused(1, "newer wordlebot")
    assert path.read_text() == '{"version": 99}'


def test_each_format_is_upgraded_from_any_version(write):
    steps = (
        lambda old: old | {"size": old["size"] + 1},
        lambda old: old | {"size": old["size"] * 2},
    )
    paths = [write(f'{{"version": {n}, "size": 1}}', f"{n}.json") for n in (1, 2, 3)]
    assert [Format(steps).load(path, lambda content: content["size"]) for path in paths] == [
        4,
        2,
        1,
    ]


def test_windows_is_asked_again_while_another_copy_holds_the_file(tmp_path, monkeypatch):
    refusals, replace = [PermissionError(13, "in use")] * 3, Path.replace

    def busy(draft, path):
        if refusals:
            raise refusals.pop()
        return replace(draft, path)

    monkeypatch.setattr(Path, "replace", busy)
    monkeypatch.setattr(files, "sys", SimpleNamespace(platform="win32"))
    Format().save(tmp_path / "a.json", {})
    assert refusals == []
    assert Format().load(tmp_path / "a.json", dict) == {"version": 1}


@pytest.mark.parametrize("name", ["nul", "CON", "com1"])
def test_a_windows_device_is_no_name(cli, write, monkeypatch, name):
    monkeypatch.setattr(shelf, "sys", SimpleNamespace(platform="win32"))
    cli("words", "add", name, write("cat")).assert_refused(1, "device on Windows")


def test_a_name_that_grows_in_lower_case_works(cli, write):
    assert cli("words", "add", "İx", write("cat")).code == 0
    assert "İx".lower() in cli("words", "list").out
    assert cli("words", "remove", "İx").code == 0
