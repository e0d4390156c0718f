"""A game keeps the words that it was played with."""

import json
from dataclasses import replace

import pytest
from helpers import vocabulary

from wordlebot import WordlebotError
from wordlebot._vocabularies import named
from wordlebot._vocabularies.kept_lists import keep_list, load_kept_list

PETS = vocabulary({"cat": 3, "bat": 2, "dog": 1}, ["fur"])

WORDS = "cat bat hat mat"


def test_a_game_outlives_its_file(cli, write):
    path = write(WORDS)
    cli("--words", path, typed=["cat bgg", "bat ggg"])
    review = cli("review", "--json")
    write("cat bat")
    assert cli("review", "--json") == review
    path.unlink()
    assert cli("review", "--json") == review
    assert review.err == ""


def test_a_game_of_a_bundled_list_outlives_its_file_of_guesses(cli, write):
    path = write("xxyyz zzyyx")
    cli("--coach", "--guesses", path, typed=["xxyyz bbbbb", "quit"])
    path.unlink()
    game = cli("--resume", typed=["zzyyx bbbbb", "camel ggggg"])
    assert "Wordle 2,016 3/6" in game.out
    assert "Warning" not in game.out + game.err


def test_each_list_is_stored_once(cli, write, home):
    cli("words", "add", "mine", path := write(WORDS))
    cli("--words", path, typed=["ggg"])
    cli("--words", "mine", "--turns", 3, typed=["ggg"])
    cli("games", "log", "bat", "--words", "mine", "--date", "yesterday")
    cli(typed=["ggggg"])
    assert len(list(home.glob("data/lists/*.json"))) == 1


def test_a_removed_list_can_be_put_back_and_its_games_open_meanwhile(cli, write):
    cli("words", "add", "mine", write(WORDS))
    cli("--words", "mine", typed=["cat bgg", "bat ggg"])
    assert "words restore mine" in cli("words", "remove", "mine").out
    assert cli("review", "--words", "mine", "--json").json["turns"][0]["remaining"] == 3
    cli("words", "restore", "mine")
    assert cli("words", "show", "mine", "--json").json["answers"] == 4
    cli("words", "restore", "mine").assert_refused(1, "has been removed")


def test_a_replaced_list_can_be_put_back(cli, write):
    cli("words", "add", "mine", write(WORDS))
    cli("words", "add", "mine", write("dog"), "--force")
    for answers in 4, 1:
        cli("words", "restore", "mine")
        assert cli("words", "show", "mine", "--json").json["answers"] == answers


def test_a_damaged_copy_gives_way_to_the_list_itself(cli, write, home):
    cli("--words", write(WORDS), typed=["ggg"])
    [copy] = home.glob("data/lists/*.json")
    copy.write_text(copy.read_text().replace("hat", "hats"))
    review = cli("review")
    assert review.code == 0
    assert "is damaged; I use the list as it is now" in review.err


def test_a_turkish_game_is_listed_in_its_own_spelling(cli, write):
    cli("--words", path := write("IŞIK\nİĞNE\nKEDİ\nILIK"), typed=["KEDİ gggg"])
    path.unlink()
    assert cli("games").out.endswith(": KEDİ\n")


def test_a_word_that_may_only_be_guessed_stays_so():
    kept = load_kept_list(keep_list(vocabulary(["cat", "bat"], ["dog"])), "pets")
    assert (set(kept.weights), kept.guesses) == ({"cat", "bat"}, ("cat", "bat", "dog"))


def test_a_kept_language_has_its_labels_and_its_risks():
    labels = {"offensive": frozenset(["fur"]), "familiar": frozenset(["cat"]), "risks": "0123"}
    kept = load_kept_list(keep_list(replace(PETS, keeps_to_familiar=True, **labels)), "pets")
    assert {name: getattr(kept, name) for name in labels} == labels
    assert (kept.weights, kept.guesses, kept.keeps_to_familiar) == (
        PETS.weights,
        PETS.guesses,
        True,
    )


@pytest.mark.parametrize(
    "damage",
    [{"length": 2}, {"words": {"cat": 1, "bat": -1}}, {"words": {"cats": 1}}],
)
def test_a_stored_list_that_cannot_be_is_damaged(home, damage):
    digest = keep_list(PETS)
    named.add("pets", PETS, force=False)
    for path in home.glob("data/*/*.json"):
        path.write_text(json.dumps(json.loads(path.read_text()) | damage))
    for load in lambda: load_kept_list(digest, "pets"), lambda: named.load("Pets"):
        with pytest.raises(WordlebotError, match="is damaged"):
            load()


def test_a_game_keeps_its_extra_guesses_when_their_file_goes(cli, write, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    extra = write("zzzzz", "extra.txt")
    cli("practice", "--words", "CLASSIC", "--guesses", extra.name, typed=["crane", "quit"])
    extra.unlink()
    resumed = cli("practice", "--resume", "--guesses", extra, typed=["zzzzz", "quit"])
    assert (" 2 ZZZZZ" in resumed.out, resumed.err) == (True, "")
