import os

from helpers import rows


def test_a_write_that_fails_half_way_leaves_the_old_file(cli, write, home, monkeypatch):
    cli("words", "add", "mine", write("cat bat"))
    before = (home / "data/words/mine.json").read_bytes()

    def fail(descriptor):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", fail)
    assert cli("words", "add", "mine", write("dog"), "--force").refused(1, "No space left")
    assert (home / "data/words/mine.json").read_bytes() == before
    assert [path.name for path in home.rglob("*mine*")] == ["mine.json"]


def test_a_game_with_other_turns_is_not_the_daily_puzzle(cli):
    cli("--turns", 7, "--opener", "crane", typed=rows("camel", "camel"))
    assert cli("stats", "--json").json["played"] == 0
