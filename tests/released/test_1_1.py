"""What release 1.1.0 stored. `1.1/` holds what it wrote: add to it, but never change it.

`stats.json` and `share-texts.json` are what that release printed for its `home`. The home's games:

    2026-04-01 to 09    Finished: 2 and 4 boards, a sequence, Absurdle, `any` and four named lists
    2026-05-01 to 11    Unfinished, one of each sort
    2026-08-17 and 19   Practice on a real puzzle, finished and not
    2026-08-19 to 21    With a grid: used from the start, used later, and held back by the coach
    2026-08-31 to 10-01 Daily, from the last day of the carried-over totals
    2026-12-26          Practice: seeded, on two boards and against Absurdle, finished and not
    2027-06-01          Played ahead of its day
"""

import json
import re
from pathlib import Path

import pytest
from helpers import without_new_keys

from wordlebot import load_vocabulary
from wordlebot._ratings import rating
from wordlebot._ratings.rating import rate_games

RELEASE = Path(__file__).with_name("1.1")
STATS = json.loads((RELEASE / "stats.json").read_bytes())
SHARE_TEXTS = json.loads((RELEASE / "share-texts.json").read_bytes())


@pytest.fixture(autouse=True)
def old_home(copy_home, monkeypatch):
    """Its home. Its marks are outdated, but to make them again takes seconds."""
    monkeypatch.setattr(rating, "rate_games", lambda *given: {})
    return copy_home("1.1")


def chances_of_least(screen):
    return [int(percent) for percent in re.findall(r"LEAST +(\d+)%", screen)]


@pytest.mark.parametrize("options", STATS)
def test_its_stats_are_the_same_but_for_skill(cli, options):
    stats = cli("stats", *options.split(), "--json")
    assert stats.err == ""
    released = json.loads(re.sub(r'"skill": [\d.]+', '"skill": null', json.dumps(STATS[options])))
    assert without_new_keys(stats.json, released) == released


def test_its_marks_are_made_again_unasked_and_only_once(cli, old_home, monkeypatch, quick_openers):
    path = old_home / "data/marks.json"
    stored = json.loads(path.read_text())
    path.write_text(json.dumps(stored | {"marks": dict.fromkeys(stored["marks"], (1, 2, 3))}))
    monkeypatch.setattr(rating, "rate_games", rate_games)
    stats = cli("stats", "--games", "--json").json
    assert min(game["skill"] for game in stats["games"]) > 1
    monkeypatch.setattr("wordlebot._ratings.rating.rate_games", pytest.fail)
    assert cli("stats", "--games", "--json").json == stats


def test_its_skill_is_not_averaged_where_it_cannot_be_made_again(cli):
    assert cli("stats", "--json").json["skill"] is None


def test_its_totals_can_be_taken_back(cli):
    assert cli("stats", "--json").json["played"] == 18
    assert cli("games", "carry-over", "--remove").code == 0
    assert cli("stats", "--json").json["played"] == 9


def test_its_game_played_ahead_does_not_count_when_its_day_has_passed(cli, old_home):
    [path] = old_home.rglob("2027-06-01*")
    moved = path.rename(path.with_name(path.name.replace("2027-06-01", "2026-09-20")))
    moved.write_text(moved.read_text().replace("2027-06-01", "2026-09-20"))
    assert cli("share", "--date", "2026-09-20").out.startswith("Wordle 1,919 1/6")
    assert cli("stats", "--json").json["played"] == 18


@pytest.mark.parametrize("day", SHARE_TEXTS)
def test_its_games_are_shared_in_its_theme(cli, day):
    shared = cli("share", "--date", day)
    assert shared.err == ""
    # It lacked Dordle's number and Quordle's emoji.
    assert re.sub(r"^🙂 |(?<=Dordle) \d{4}", "", shared.out) == SHARE_TEXTS[day]


@pytest.mark.parametrize(
    ("command", "typed", "summary"),
    [
        ("play --date 2026-05-01", ["camel ggggg"], "Wordle 1,777 2/6*"),
        ("play --date 2026-05-02", ["camel ggggg"], "Wordle 1,778 2/6"),
        ("play --date 2026-05-03", ["patch ggggg"], "Wordle 1,779 2/6"),
        ("play --date 2026-05-04", ["hat ggg"], "wordlebot 2/6"),
        ("play --date 2026-05-05", ["bbb", "dog ggg"], "wordlebot, 2 boards 1&2/7"),
        ("play --date 2026-05-06", ["bbb", "dog ggg"], "wordlebot, 2 boards 2&3/8"),
        ("play --date 2026-05-07", ["", ""], "Absurdle 3/∞"),
        ("play --date 2026-05-08", ["zzyzx ggggg"], "wordlebot 2/9"),
        ("play --date 2026-05-09", ["IŞIK gggg"], "wordlebot 2/6"),
        ("play --date 2026-05-10", ["least ggggg"], "wordlebot 1/6"),
        ("play --date 2026-05-11", ["least ggggg"], "wordlebot 1/6"),
        ("play --date 2026-09-05", ["patch ggggg"], "Wordle 1,904 X/6"),
        ("practice --hard", ["grill"], "wordlebot practice 2026-08-19 2/6*"),
        ("practice --words nyt --no-hard", ["flaky"], "wordlebot practice #7 2/6"),
        ("practice --boards 2", ["hat", "bat"], "wordlebot practice #2, 2 boards 2&3/7"),
        ("practice --absurdle", ["dog", "dig"], "wordlebot practice Absurdle 3/∞"),
    ],
)
def test_its_games_resume(cli, command, typed, summary):
    game = cli(*command.split(), "--resume", typed=typed)
    assert game.code == 0
    assert summary in game.out.splitlines()
    assert "Error" not in game.out
    assert "Warning" not in game.out + game.err


@pytest.mark.parametrize(
    ("day", "typed", "said"),
    [
        pytest.param("2026-05-01", ["moist"], "MOIST is not allowed in hard mode", id="hard"),
        pytest.param("2026-05-02", ["ggggg"], "type your word first", id="coached"),
        pytest.param("2026-05-03", ["top 1"], "is proven best.", id="not only familiar words"),
        pytest.param("2026-05-04", [], "My guess: BAT", id="CAT was skipped"),
        pytest.param("2026-05-05", [], "(CAT, board 2) Hints>", id="in the middle of a turn"),
        pytest.param("2026-05-06", [], "2 boards in sequence", id="a sequence"),
    ],
)
def test_its_games_resume_in_their_mode(cli, day, typed, said):
    assert said in cli("--resume", "--date", day, typed=typed).out


def test_its_game_without_history_takes_a_used_word_for_as_likely_as_a_fresh_one(cli):
    screen = cli("--resume", "--date", "2026-05-03", typed=["list"]).out
    likely = dict(re.findall(r"([BCLMPW]ATCH) +(\d+)%", screen))
    assert len(likely) == 6
    assert len(set(likely.values())) == 1


def test_its_game_resumes_with_its_grid_in_use(cli):
    screen = cli("--resume", "--date", "2026-05-10", typed=["drop grids"]).out
    with_grid, without = chances_of_least(screen)
    assert without == 17
    assert with_grid > without


def test_its_coached_game_resumes_with_its_grid_held_back(cli):
    screen = cli("--resume", "--date", "2026-05-11", typed=["list", "use grids", "list"]).out
    held_back, with_grid = chances_of_least(screen)
    assert held_back == 17
    assert with_grid > held_back


@pytest.mark.parametrize(
    ("day", "best_guesses"),
    [
        pytest.param("2026-08-19", ["stale", "stale"], id="used from the start"),
        pytest.param("2026-08-20", ["moist", "stale"], id="used later"),
        pytest.param("2026-08-21", ["moist", "least"], id="held back"),
    ],
)
def test_its_grids_count_in_a_review_from_the_row_at_which_they_were_used(cli, day, best_guesses):
    turns = cli("review", "--date", day, "--json").json["turns"]
    assert [turn["best"] for turn in turns] == best_guesses


@pytest.mark.parametrize(
    ("name", "typed", "words"),
    [
        ("folded", "AVIÃO órgão limao termo", "aviao orgao limao termo"),
        ("spanish", "NIÑA nina CASÁ mesa", "niña nina casa mesa"),
        ("turkish", "IŞIK İĞNE KEDİ ILIK", "ışık iğne kedi ılık"),
        ("korean", "한글 학생 선물 공원", "ㅎㅏㄴㄱㅡㄹ ㅎㅏㄱㅅㅐㅇ ㅅㅓㄴㅁㅜㄹ ㄱㅗㅇㅇㅝㄴ"),
    ],
)
def test_its_named_lists_are_spelled_as_they_were(name, typed, words):
    loaded = load_vocabulary(name)
    assert list(loaded.guesses) == words.split()
    assert list(map(loaded.read, typed.split())) == words.split()


def test_its_named_list_keeps_its_weights_and_turns():
    loaded = load_vocabulary("folded")
    assert dict(loaded.weights) == {"aviao": 5, "orgao": 3, "limao": 2}
    assert loaded.max_turns == 4


@pytest.mark.parametrize(
    ("name", "opener"),
    [("folded", "aviao"), ("spanish", "niña"), ("turkish", "ışık"), ("korean", "ㅎㅏㄴㄱㅡㄹ")],
)
def test_its_opener_cache_is_used_or_passed_over_in_silence(cli, name, opener):
    shown = cli("words", "show", name, "--json")
    assert shown.err == ""
    assert shown.json["opener"] == opener


def test_its_imported_answers_are_read(cli):
    assert "Removed 2 stored answers" in cli("answers", "remove", 1900, 1901).out


def test_its_daily_wins_are_past_answers(cli):
    assert "reach 2026-10-01, puzzle 1,930" in cli("answers", "status").out


def test_its_settings_are_read(cli):
    assert re.findall(r"(\w+ = \S+) +# config.toml", cli("config").out) == [
        'words = "nyt"',
        "hard = false",
        "coach = false",
        'theme = "fruit"',
        "verbose = true",
        "limit = 7",
    ]
