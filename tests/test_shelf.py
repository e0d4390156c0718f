import pytest

from wordlebot._solver.one_board.strategy import OneBoard


def test_an_added_vocabulary_outlives_its_file(cli, write):
    path = write("word,weight\nNIÑA,3\ncasá,1")
    assert cli("words", "add", "Mine", path, "--keep-letters", "ñ", "--turns", 4).code == 0
    path.unlink()
    assert cli("words", "show", "mine", "--json").json == {
        "length": 4,
        "answers": 2,
        "guesses": 2,
        "turns": 4,
        "alphabet": "acinsñ",
        "opener": "niña",
    }
    assert "wordlebot 2/4" in cli("solve", "CÁSA", "--words", "mine").out
    assert cli("words", "list").out.splitlines()[-1].split() == ["mine", "4", "2", "2"]
    assert cli("words", "remove", "mine").code == 0
    cli("play", "--words", "mine").assert_refused(2, "neither a file nor a vocabulary")
    cli("words", "remove", "mine").assert_refused(1, "no vocabulary")


@pytest.mark.parametrize("name", ["../out", "/tmp/out", "a/b", ".", "", "nyt", "ANY", "x" * 99])
def test_a_name_stays_in_its_folder(cli, write, tmp_path, name):
    assert cli("words", "add", name, write("cat bat")).code == 1
    assert cli("words", "remove", name).code == 1
    assert list(tmp_path.rglob("*.json")) == []


def test_a_name_is_replaced_only_by_force(cli, write):
    cli("words", "add", "mine", write("cat bat"))
    cli("words", "add", "MINE", write("dog")).assert_refused(1, "--force")
    assert cli("words", "add", "mine", write("dog"), "--force").code == 0
    assert cli("words", "show", "mine", "--json").json["answers"] == 1


def test_a_damaged_vocabulary_is_named_and_kept(cli, write):
    path = write('{"version": 1, "words": []}', "home/data/words/mine.json")
    cli("play", "--words", "mine").assert_refused(1, "mine.json is damaged")
    assert "classic" in cli("words", "list").out
    assert path.exists()


def test_an_opener_is_searched_once_for_each_content_and_rules(cli, write, home, monkeypatch):
    searches, real = [], OneBoard.best
    monkeypatch.setattr(OneBoard, "best", lambda *given: searches.append(1) or real(*given))

    def searched(words, *options):
        searches.clear()
        assert "My guess" in cli("play", "--words", words, *options, typed=["quit"]).out
        return bool(searches)

    assert searched(write("cat bat"))
    assert not searched(write("CAT\nBAT\n", "twin.txt"))
    assert cli("suggest", "--words", write("cat bat"), "--json").json["proven"]
    assert searched(write("cat hat"))
    assert searched(write("cat bat"), "--hard")
    assert searched(write("cat bat"), "--turns", 2)
    for path in (home / "cache").iterdir():
        path.write_text('{"version": 1, "opener": "dog"}')
    assert searched(write("cat bat"))
