from types import SimpleNamespace

import pytest

from wordlebot import WordlebotError, load_vocabulary
from wordlebot._vocabularies import named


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
    assert cli("words", "list").out.splitlines()[4].split() == ["mine", "4", "2", "2"]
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


def test_force_leaves_a_newer_list_untouched(cli, write):
    path = write('{"version": 99}', "home/data/words/mine.json")
    cli("words", "add", "mine", write("cat"), "--force").assert_refused(1, "newer wordlebot")
    assert path.read_text() == '{"version": 99}'


@pytest.mark.parametrize("name", ["nul", "CON", "com1"])
def test_a_windows_device_is_no_name(cli, write, monkeypatch, name):
    monkeypatch.setattr(named, "sys", SimpleNamespace(platform="win32"))
    cli("words", "add", name, write("cat")).assert_refused(1, "device on Windows")


def test_a_name_that_grows_in_lower_case_works(cli, write):
    assert cli("words", "add", "İx", write("cat")).code == 0
    assert "İx".lower() in cli("words", "list").out
    assert cli("words", "remove", "İx").code == 0


def test_an_unknown_list_says_where_lists_come_from(cli):
    cli("--words", "klingon").assert_refused(2, "words add NAME FILE")


def test_named_lists_follow_the_built_in_ones_in_order(write):
    for name in "zoo", "ark", "not a name", "mid":
        write("{}", f"home/data/words/{name}.json")
    assert named.all_names() == ["nyt", "classic", "any", "ark", "mid", "zoo"]


def test_a_named_list_is_folded_on_request_and_alike_words_take_the_heavier_weight(cli, write):
    cli("words", "add", "mine", write("word,weight\ncafé,1\ncafe,3\nniño,2\nœufs,1"))
    words = load_vocabulary("mine", keep_letters="ñ")
    assert (dict(words.weights), words.guesses) == ({"cafe": 3, "niño": 2}, ("cafe", "niño"))
    assert words.read("CAFÉ") == "cafe"


@pytest.mark.parametrize("words", ["classic", "es"])
@pytest.mark.parametrize("column", ["word_column", "weight_column"])
def test_only_a_file_has_columns(words, column):
    with pytest.raises(WordlebotError, match="no columns"):
        load_vocabulary(words, **{column: "1"})
