"""What release 1.3.0 stored. `1.3/` holds what it wrote: add to it, but never change it.

The files beside its `home` are what that release printed for it. The home's games:

    2026-04-01 to 09    Finished: named lists, boards, Absurdle, `any`, word files and a language
    2026-05-01 to 03    Unfinished: in hard mode and a theme, with the coach, and with a skip
    2026-08-17 to 19    Typed in; a win that the bundled answer contradicts; from a screenshot
    2026-09-01 to 07    With a grid; hard; lost; found late; no history; replayed; a friend's word
    2026-09-08 to 12    Won with a typo; removed; two from a table; replaced
    2026-12-26          Practice: given up, and unfinished
    2027-06-01          Played ahead of its day
"""

import json
import shutil
from pathlib import Path

import pytest
from helpers import TODAY, without_marks, without_new_keys

from wordlebot._answers.missing import find_gap_to_mention
from wordlebot._record.record import Record
from wordlebot._vocabularies import language_builder

RELEASE = Path(__file__).with_name("1.3")
STATS, SHARE_TEXTS, REVIEWS = (
    json.loads((RELEASE / f"{name}.json").read_bytes())
    for name in ("stats", "share-texts", "reviews")
)


@pytest.fixture(autouse=True)
def old_home(copy_home, tmp_path, quick_openers):
    """Copy its home. One game names a word file, whose place differs from machine to machine."""
    home = copy_home("1.3")
    birds = shutil.copy(RELEASE / "birds.txt", tmp_path)
    [game] = home.glob("data/games/2026-04-07*")
    game.write_text(game.read_text().replace('"BIRDS"', json.dumps(str(birds))))
    return home


def test_every_game_is_listed_as_it_was(cli):
    listed = cli("games")
    assert (listed.out, listed.err) == ((RELEASE / "games.txt").read_text("utf-8"), "")


@pytest.mark.parametrize("options", STATS)
def test_its_stats_are_the_same_and_its_marks_are_made_again(cli, options):
    stats = cli("stats", *options.split(), "--games", "--json")
    assert stats.err == ""
    released = without_marks(STATS[options], "bot_average", "crowd_average", "lead")
    assert without_new_keys(stats.json, released) == released
    for old, new in zip(STATS[options]["games"], stats.json["games"], strict=True):
        assert new["bot_guesses"] or not old["bot_guesses"]
    assert stats.json["skill"] == pytest.approx(STATS[options]["skill"], abs=2)
    assert (stats.json["average_without_luck"] is None) == (STATS[options]["skill"] is None)


@pytest.mark.parametrize("day", SHARE_TEXTS)
def test_its_games_are_shared_in_their_themes(cli, day):
    assert cli("share", "--date", day).out == SHARE_TEXTS[day]


@pytest.mark.parametrize("day", REVIEWS)
def test_its_games_are_reviewed_with_the_words_that_they_kept(cli, tmp_path, day):
    (tmp_path / "birds.txt").unlink()
    review = cli("review", "--date", day, "--json")
    assert review.err == ""
    assert [[turn["clue"], turn["remaining"]] for turn in review.json["turns"]] == REVIEWS[day]


@pytest.mark.parametrize(
    ("command", "typed", "said"),
    [
        ("play --date 2026-05-01", ["camel ggggg"], "Wordle 1,777 2/6*"),
        ("play --date 2026-05-02", ["ggggg", "quit"], "type your word first"),
        ("play --date 2026-05-03", ["hat ggg"], "My guess: HAT"),
        ("practice", ["give up"], "wordlebot practice #2, 2 boards"),
    ],
)
def test_its_games_resume(cli, command, typed, said):
    game = cli(*command.split(), "--resume", typed=typed)
    assert game.code == 0
    assert said in game.out


def test_what_it_removed_or_replaced_comes_back(cli):
    assert "won in 3: CRANE MOIST SLING" in cli("games", "restore", "2026-09-09").out
    assert "won in 2: CRANE QUILT" in cli("games", "restore", "2026-09-12").out
    cli("words", "restore", "bugs")
    assert cli("words", "show", "bugs", "--json").json["answers"] == 3


def test_its_language_is_not_built_again(cli, monkeypatch):
    monkeypatch.setattr(language_builder, "build_list", pytest.fail)
    assert cli("words", "show", "tr", "--length", 3, "--json").json["length"] == 3


def test_its_settings_reply_answers_and_drills_are_read(cli, old_home):
    assert 'theme = "fruit"' in cli("config").out
    assert find_gap_to_mention(Record(TODAY, pytest.fail), TODAY) == []
    assert "Removed 2 stored answers" in cli("answers", "remove", 1909, 1912).out
    drills = old_home / "data/drills.json"
    streaks = json.loads(drills.read_text())["streaks"]
    drill = cli("practice", "--mistakes", "--words", "pets", "--seed", 2, typed=["give up"])
    assert drill.err == ""
    assert streaks.keys() <= json.loads(drills.read_text())["streaks"].keys()


def test_its_export_is_logged_whole(cli, write, monkeypatch, tmp_path, unmarked):
    monkeypatch.setenv("WORDLEBOT_HOME", str(tmp_path / "new"))
    assert cli("games", "log", write(json.dumps(STATS[""]))).err == ""
    unrated = [
        game | dict.fromkeys(["skill", "luck", "bot_guesses"]) for game in STATS[""]["games"]
    ]
    games = cli("stats", "--games", "--json").json["games"]
    assert without_new_keys(games, unrated) == unrated
