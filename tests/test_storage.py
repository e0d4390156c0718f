import os
from dataclasses import dataclass
from pathlib import Path
from types import SimpleNamespace

import pytest

from wordlebot import _storage
from wordlebot._storage import DamagedFile, StoredFile


@dataclass(frozen=True)
class Box:
    size: int
    open: bool = True


def test_a_write_that_fails_half_way_leaves_the_old_file(cli, write, home, monkeypatch):
    cli("words", "add", "mine", write("cat bat"))
    before = (home / "data/words/mine.json").read_bytes()

    def fail(descriptor):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", fail)
    cli("words", "add", "mine", write("dog"), "--force").assert_refused(1, "No space left")
    assert (home / "data/words/mine.json").read_bytes() == before
    assert [path.name for path in home.glob("data/words/*mine*")] == ["mine.json"]


def test_an_abandoned_draft_is_cleared_but_a_fresh_one_is_not(cli, write):
    old, fresh = (write("{", f"home/data/words/.mine.json.{pid}") for pid in (1, 2))
    os.utime(old, (0, 0))
    cli("words", "add", "mine", write("cat"))
    assert not old.exists()
    assert fresh.exists()


def test_each_format_is_upgraded_from_any_version(write):
    steps = (
        lambda old: old | {"size": old["size"] + 1},
        lambda old: old | {"size": old["size"] * 2},
    )
    paths = [write(f'{{"version": {n}, "size": 1}}', f"{n}.json") for n in (1, 2, 3)]
    assert [StoredFile(path, Box, steps).load().size for path in paths] == [4, 2, 1]


def test_a_field_that_a_file_lacks_has_its_default(write):
    assert StoredFile(write('{"version": 1, "size": 1}'), Box).load() == Box(1, open=True)


@pytest.mark.parametrize(
    "content",
    [
        '{"version": 1}',
        '{"version": 1, "size": "1"}',
        '{"version": 1, "size": 1e999}',
        '{"version": 1, "size": -1}',
        '{"version": 0, "size": 1}',
        '{"version": true, "size": 1}',
        '{"version": "1", "size": 1}',
    ],
)
def test_a_value_of_the_wrong_type_or_an_unsound_one_is_damage(write, content):
    with pytest.raises(DamagedFile):
        StoredFile(write(content), Box, is_sound=lambda box: box.size > 0).load()


def test_windows_is_asked_again_while_another_copy_holds_the_file(tmp_path, monkeypatch):
    refusals, replace = [PermissionError(13, "in use")] * 3, Path.replace

    def busy(draft, path):
        if refusals:
            raise refusals.pop()
        return replace(draft, path)

    monkeypatch.setattr(Path, "replace", busy)
    monkeypatch.setattr(_storage, "sys", SimpleNamespace(platform="win32"))
    StoredFile(tmp_path / "a.json", Box).save(Box(2))
    assert refusals == []
    assert StoredFile(tmp_path / "a.json", Box).load() == Box(2)


def test_files_of_format_1_open(cli, write):
    """These are files as users have them. Never change them: add a migration."""
    write('{"version": 1, "answers": {"1900": "cigar"}}', "home/data/answers.json")
    write(
        '{"version": 1, "length": 3, "turns": 4, "words": {"cat": 2.0, "bat": 1.0, "cab": 0},'
        ' "spelling": {"fold_accents": true, "keep": "\\u00f1", "dotless": false}}',
        "home/data/words/mine.json",
    )
    write(
        '{"version": 1, "date": "2026-03-01", "hard": true, "max_turns": 4, "saved": 1, "ended": 0,'
        ' "vocabulary": {"words": "mine", "guesses": null, "length": null, "turns": null,'
        ' "fold_accents": false, "keep_letters": "", "history": true},'
        ' "turns": [{"guess": "cat", "clue": "BGG"}]}',
        "home/data/games/2026-03-01_1-1.json",
    )
    write('version = 1\ntheme = "light"', "home/config.toml")
    assert "puzzle 1,900" in cli("answers", "status").out
    game = cli("--resume", typed=["bát ggg"])
    assert "Warning" not in game.err
    assert game.out.endswith("wordlebot 2/4*\n\n⬜🟩🟩\n🟩🟩🟩\n")
