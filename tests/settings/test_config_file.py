"""`config set` and `config unset`."""

import sys
import tomllib

import pytest

MINE = """# My settings
hard   = true  # I like it so

theme = "fruit"

[themes.fruit]  # for the family
emoji = ["🥥", "🍋", "🍏"]
colours = ["grey30", "gold3", "#538d4e"]
"""


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_comments_and_layout_stay(cli, write, line_end):
    path = write(MINE.replace("\n", line_end), "home/config.toml")
    assert cli("config", "set", "hard", "OFF").out == "hard = false\n"
    assert path.read_bytes().decode() == MINE.replace("true", "false").replace("\n", line_end)
    cli("config", "set", "limit", "5")
    assert "limit = 5" in cli("config").out
    cli("config", "unset", "limit")
    cli("config", "unset", "hard")
    assert path.read_text("utf-8") == MINE.replace("hard   = true  ", "")


def test_the_first_setting_makes_the_file_and_a_game_obeys_it(cli, write, monkeypatch, tmp_path):
    write("cat bat")
    monkeypatch.chdir(tmp_path)
    cli("config", "set", "words", "words.txt")
    cli("config", "set", "opener", "bat")
    monkeypatch.chdir(tmp_path.parent)
    assert "My guess: BAT" in cli(typed=["quit"]).out
    assert cli("config", "unset", "hard").out == "hard was not set.\n"


@pytest.mark.parametrize(
    ("key", "value", "cause"),
    [
        ("hard", "maybe", "true or false"),
        ("limit", "many", "whole number"),
        ("theme", "pink", "must be one of"),
        ("colour", "red", "unknown key"),
        ("themes", "x", "edit them"),
        ("words", "nowhere.txt", "neither"),
        ("opener", "cat", "has 3 letters"),
    ],
)
def test_a_bad_setting_is_refused_and_nothing_changes(cli, write, key, value, cause):
    path = write(MINE, "home/config.toml")
    cli("config", "set", key, value).assert_refused(2, cause)
    assert path.read_text("utf-8") == MINE


@pytest.mark.parametrize("content", ["hard = ", "version = 2"])
def test_a_file_that_cannot_be_read_is_left_alone(cli, write, content):
    path = write(content, "home/config.toml")
    cli("config", "set", "coach", "true").assert_refused(1, "config.toml")
    assert path.read_text() == content


@pytest.mark.skipif(sys.platform == "win32", reason="Wine makes no symbolic links")
def test_a_link_stays_a_link_and_a_variable_is_pointed_out(cli, write, home, monkeypatch):
    home.mkdir(exist_ok=True)
    (home / "config.toml").symlink_to(real := write("", "dotfiles/wordlebot.toml"))
    monkeypatch.setenv("WORDLEBOT_HARD", "0")
    assert "WORDLEBOT_HARD overrules" in cli("config", "set", "hard", "true").err
    assert real.read_text() == "hard = true\n"


@pytest.mark.parametrize(
    ("typed", "offers"),
    [("set th", ["theme"]), ("set hard ", ["true", "false"]), ("set theme hi", ["high-contrast"])],
)
def test_keys_and_values_are_completed(cli, capsys, monkeypatch, typed, offers):
    words = f"wordlebot config {typed}"
    monkeypatch.setenv("_WORDLEBOT_COMPLETE", "complete_bash")
    monkeypatch.setenv("COMP_WORDS", words)
    monkeypatch.setenv("COMP_CWORD", str(words.count(" ")))
    with pytest.raises(SystemExit):
        cli()
    assert capsys.readouterr().out.split() == offers


@pytest.mark.parametrize(
    "last", ['themes.mine.emoji = ["🥥", "🍋", "🍏"]', "limit = 3 # few", "[themes]"]
)
def test_a_file_with_no_last_line_end_stays_toml(cli, write, last):
    path = write(last, "home/config.toml")
    assert cli("config", "set", "hard", "true").code == 0
    assert tomllib.loads(path.read_text("utf-8")) == tomllib.loads(last) | {"hard": True}


def test_nothing_is_written_that_would_not_read_back(cli, write, monkeypatch):
    path = write("limit = 3\n", "home/config.toml")
    monkeypatch.setattr("tomlkit.TOMLDocument.as_string", lambda self: "hard = true\n")
    cli("config", "set", "hard", "true").assert_refused(1, "by hand")
    assert path.read_text() == "limit = 3\n"
