"""What release 1.0.0 stored. `1.0/` holds what it wrote: add to it, but never change it."""

import json
import re

import pytest

from wordlebot import load_vocabulary


@pytest.fixture
def old_home(copy_home, unrated):
    return copy_home("1.0")


def test_its_games_still_count(cli, old_home):
    stats = cli("stats", "--date", "2026-03-02", "--json")
    expected = {"played": 3, "won": 2, "current_streak": 2, "max_streak": 2}
    assert stats.err == ""
    assert stats.json["distribution"]["3"] == 2
    assert expected.items() <= stats.json.items()


@pytest.mark.parametrize(
    ("day", "start"),
    [
        ("2026-03-01", "Wordle 1,716 3/6\n\n🥥🥥🥥🥥🍏\n"),
        ("2026-03-02", "Wordle 1,717 3/6*\n"),
        ("2026-03-03", "Wordle 1,718 X/6\n"),
        ("2026-03-04", "wordlebot 2/6\n"),
    ],
)
def test_its_games_are_shared_in_its_theme(cli, old_home, day, start):
    assert cli("share", "--date", day).out.startswith(start)


@pytest.mark.parametrize(
    ("day", "last", "summary"),
    [
        ("2026-03-03", "linen ggggg", "Wordle 1,718 X/6"),
        ("2026-03-05", "camel ggggg", "Wordle 1,720 2/6"),
        ("2026-03-06", "mésa gggg", "wordlebot 2/4"),
    ],
)
def test_its_games_resume(cli, old_home, day, last, summary):
    game = cli("--resume", "--date", day, typed=[last])
    assert game.code == 0
    assert summary in game.out
    assert "Warning" not in game.out + game.err


@pytest.mark.parametrize(
    ("name", "typed", "words"),
    [
        ("mine", "NIÑA CASÁ mesa lobo", "niña casa mesa lobo"),
        ("hebrew", "מלכים ספרים מחברת", "מלכים ספרים מחברת"),
        ("folded", "мойка майка чайка", "моика маика чаика"),
        ("dutch", "prĳs wĳze huis", "prĳs wĳze huis"),
    ],
)
def test_its_named_lists_are_spelled_as_they_were(old_home, name, typed, words):
    loaded = load_vocabulary(name)
    assert list(loaded.guesses) == list(map(loaded.read, typed.split())) == words.split()


def test_its_answers_and_settings_are_read(cli, old_home):
    assert "puzzle 1,900" in cli("answers", "status").out
    assert re.search(r"limit = 7 +# config.toml", cli("config").out)


def test_its_game_dated_in_the_future_does_not_count(cli, old_home):
    [path] = old_home.rglob("2026-03-01*")
    path.write_text(path.read_text().replace("2026-03-01", "2999-03-01"))
    assert cli("stats", "--json").json["played"] == 2


def test_its_game_with_a_word_file_is_spelled_as_it_was(cli, old_home, write):
    [path] = old_home.rglob("2026-03-06*")
    game = json.loads(path.read_text())
    game["vocabulary"]["words"] = str(write("prĳs huis"))
    path.write_text(json.dumps(game | {"turns": [{"guess": "huis", "clue": "BBBG"}]}))
    assert 'The word was "PRĲS"' in cli("--resume", "--date", "2026-03-06", typed=["gggg"]).out


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("words.txt", b"crane,slate\nmoist,camel\ntribe,prose"),
        (
            "words.js",
            b'const words = ["crane", "slate", "moist"];\nwords.push("camel", "tribe", "prose")',
        ),
        ("words.txt", b"# caf\xe9\ncrane slate moist camel tribe prose"),
    ],
)
def test_its_game_opens_with_a_file_that_is_now_refused(cli, old_home, write, name, content):
    [path] = old_home.rglob("2026-03-06*")
    game = json.loads(path.read_text())
    game["vocabulary"]["words"] = str(write(content, name))
    path.write_text(json.dumps(game | {"turns": [{"guess": "crane", "clue": "BGBBG"}]}))
    assert cli("--words", game["vocabulary"]["words"]).code == 1
    resumed = cli("--resume", "--date", "2026-03-06", typed=["list", "tribe ggggg"])
    assert "takes all its 6 words" in resumed.err
    assert "2 words left" in resumed.out
    assert cli("review", "--date", "2026-03-06").code == 0


def test_its_game_opens_even_if_its_file_cannot_be_decoded(cli, old_home, write):
    [path] = old_home.rglob("2026-03-06*")
    game = json.loads(path.read_text())
    game["vocabulary"]["words"] = str(write("слово\nмирок".encode("utf-16-le")))
    path.write_text(json.dumps(game | {"turns": [{"guess": "слово", "clue": "BBYBB"}]}))
    resumed = cli("--resume", "--date", "2026-03-06", typed=["мирок ggggg"])
    assert "save it as UTF-8" in resumed.err
    assert 'The word was "МИРОК"' in resumed.out
