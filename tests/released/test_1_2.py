"""What release 1.2.0 stored. `1.2/` holds what it wrote: add to it, but never change it.

The files beside its `home` are what that release printed for it. The home's games:

    2026-04-01 to 10    Finished: named lists, boards, Absurdle, `any`, a word file and a language
    2026-05-01 to 05    Unfinished
    2026-08-17 to 19    Logged; a win that the bundled answer contradicts; practice on a puzzle
    2026-09-01 to 07    With a grid; hard; lost; found late; no history; replayed; a friend's word
    2026-09-08 to 11    A loss taken for a win, with its answer imported; removed; from a table
    2026-12-26          Practice: given up, and unfinished
    2027-06-01          Played ahead of its day
"""

import json
import shutil
from datetime import date
from pathlib import Path

import pytest
from helpers import TODAY, without_marks, without_new_keys

from wordlebot._cli.context import GameContext
from wordlebot._cli.options import GameOptions
from wordlebot._game.vocabulary import Risk
from wordlebot._record.record import Record
from wordlebot._vocabularies import language_builder
from wordlebot._vocabularies.language_builder import BuiltWord

RELEASE = Path(__file__).with_name("1.2")
STATS, SHARE_TEXTS, REVIEWS = (
    json.loads((RELEASE / f"{name}.json").read_bytes())
    for name in ("stats", "share-texts", "reviews")
)


@pytest.fixture(autouse=True)
def old_home(copy_home, tmp_path):
    """Its home. One game names a word file, whose place differs from machine to machine."""
    home, birds = copy_home("1.2"), shutil.copy(RELEASE / "birds.txt", tmp_path)
    [game] = home.glob("data/games/2026-04-07*")
    game.write_text(game.read_text().replace('"BIRDS"', json.dumps(str(birds))))
    return home


def test_its_marks_are_made_again_on_the_new_scale(cli):
    released = {game["date"]: game["skill"] for game in STATS["--words tr --length 3"]["games"]}
    games = cli("stats", "--words", "tr", "--length", 3, "--games", "--json").json["games"]
    for game in games:
        assert game["skill"] == cli("review", "--date", game["date"], "--json").json["skill"]
        assert game["skill"] != released[game["date"]]


def test_every_game_is_listed(cli):
    listed = cli("games")
    assert listed.err == ""
    released = (RELEASE / "games.txt").read_text("utf-8")
    assert [line.split(": ")[0] for line in listed.out.splitlines()] == [
        line.split(": ")[0] for line in released.splitlines()
    ]


def test_its_wins_that_a_known_answer_contradicts_are_kept_but_do_not_count(cli, outdated):
    false_wins = "2026-08-18", "2026-09-08"
    true_games = [without_marks(g) for g in STATS[""]["games"] if g["date"] not in false_wins]
    stats = cli("stats", "--games", "--json").json
    assert without_new_keys(stats["games"], true_games) == true_games
    assert stats["won"] == STATS[""]["won"] - 2
    for day in false_wins:
        assert "does not fit the known answer" in cli("games", "--date", day).out


def test_its_table_logged_again_with_the_answer_mends_a_false_win(cli, write, unmarked):
    table = write("date,guesses,answer\n2026-09-10,slate bound mound hound pound sound,found")
    assert "Replaced 1 game" in cli("games", "log", table).out
    assert cli("share", "--date", "2026-09-10").out.startswith("Wordle 1,909 X/6")


def test_its_export_is_logged_whole(cli, write, monkeypatch, tmp_path, unmarked):
    monkeypatch.setenv("WORDLEBOT_HOME", str(tmp_path / "new"))
    games = [game for game in STATS[""]["games"] if game["date"] != "2026-08-18"]
    assert cli("games", "log", write(json.dumps(STATS[""] | {"games": games}))).err == ""
    unrated = [game | dict.fromkeys(["skill", "luck", "bot_guesses"]) for game in games]
    assert without_new_keys(cli("stats", "--games", "--json").json["games"], games) == unrated


@pytest.mark.parametrize("change", ["words remove pets", "words add pets OTHER --force"])
def test_its_games_keep_their_words_when_their_list_goes(cli, write, change):
    cli(*(write("bat cow") if part == "OTHER" else part for part in change.split()))
    assert cli("review", "--date", "2026-04-01", "--json").json["turns"][0]["remaining"] == 2


def test_its_game_keeps_the_words_of_its_file_once_it_is_opened(cli, tmp_path):
    review = cli("review", "--date", "2026-04-07", "--json")
    (tmp_path / "birds.txt").unlink()
    assert cli("review", "--date", "2026-04-07", "--json") == review


def test_its_language_is_built_again_but_its_game_keeps_the_old_words(cli, old_home, monkeypatch):
    word = BuiltWord("iki", 1.0, Risk.COMMON, is_safe=True, is_offensive=False)
    monkeypatch.setattr(language_builder, "build_list", lambda *given: [word])
    assert cli("words", "show", "tr", "--length", 3, "--json").json["answers"] == 1
    remaining = REVIEWS["2026-04-08"]["turns"][0]["remaining"]
    for _ in range(2):
        game = Record(TODAY, pytest.fail).find_finished(date(2026, 4, 8))
        match = GameContext.from_options(GameOptions(), TODAY, game).match
        assert len(match.rewind_to(1).boards[0].candidates) == remaining
        shutil.rmtree(old_home / "cache")
        (old_home / "cache").mkdir()


def test_its_turkish_games_are_listed_in_turkish(cli):
    assert "IŞIK KEDİ" in cli("games").out
    assert "BİR İKİ" in cli("games").out


@pytest.mark.parametrize("options", list(filter(None, STATS)))
def test_its_stats_are_the_same(cli, options):
    stats = cli("stats", *options.split(), "--games", "--json")
    assert stats.err == ""
    released = without_marks(STATS[options])
    assert without_new_keys(stats.json, released) == released
    assert (stats.json["skill"] is None) == (STATS[options]["skill"] is None)


@pytest.mark.parametrize("day", SHARE_TEXTS)
def test_its_games_are_shared_in_its_theme(cli, day):
    assert cli("share", "--date", day).out == SHARE_TEXTS[day]


@pytest.mark.parametrize("day", REVIEWS)
def test_its_games_are_reviewed_with_their_words(cli, day):
    def sum_up(review):
        return [(turn["clue"], turn["remaining"]) for turn in review["turns"]]

    review = cli("review", "--date", day, "--json")
    assert review.err == ""
    assert sum_up(review.json) == sum_up(REVIEWS[day])
    for turn, released in zip(review.json["turns"], REVIEWS[day]["turns"], strict=True):
        is_own_best = turn["best"] == turn["guess"] and turn["skill"] == 99
        # ALI and DAL are within 0.02 guesses, and the shorter search of a review prefers DAL.
        best = "dal" if (day, released["best"]) == ("2026-04-08", "ali") else released["best"]
        assert turn["best"] == best or is_own_best


@pytest.mark.parametrize(
    ("command", "typed", "said"),
    [
        ("play --date 2026-05-01", ["camel ggggg"], "Wordle 1,777 2/6*"),
        ("play --date 2026-05-02", ["ggggg", "quit"], "type your word first"),
        ("play --date 2026-05-03", ["hat ggg"], "My guess: BAT"),
        ("play --date 2026-05-04", ["bbb", "dog ggg"], "wordlebot, 2 boards 1&2/7"),
        ("play --date 2026-05-05", ["İKİ ggg"], 'The word was "İKİ"'),
        ("practice", ["give up"], "wordlebot practice #2, 2 boards"),
    ],
)
def test_its_games_resume(cli, command, typed, said):
    game = cli(*command.split(), "--resume", typed=typed)
    assert game.code == 0
    assert said in game.out


def test_its_removed_game_comes_back(cli):
    assert "won in 3: CRANE MOIST SLING" in cli("games", "restore", "2026-09-09").out


def test_its_totals_answers_and_drills_are_read(cli, old_home, outdated):
    assert "With your NYT totals up to 2026-08-16" in cli("stats").out
    assert "Removed 2 stored answers" in cli("answers", "remove", 1907, 1910).out
    streaks = json.loads((old_home / "data/drills.json").read_text())["streaks"]
    drill = cli("practice", "--mistakes", "--words", "pets", "--seed", 1, typed=["give up"])
    assert drill.err == ""
    assert (
        streaks.keys() < json.loads((old_home / "data/drills.json").read_text())["streaks"].keys()
    )
