"""A table of games is logged, rated, read for habits, and drilled."""

import json

import pytest

from wordlebot._ratings import rating
from wordlebot._record import marks

TABLE = "number,answer,guesses\n1887,cat,cod cot cat\n1888,bat,bod bot bat\n1889,cat,cod cut cat"


@pytest.fixture
def words(cli, write):
    cli(
        "words",
        "add",
        "mine",
        write("word,weight\ncat,1\nbat,1\ncod,0\ncot,0\nbod,0\nbot,0\ncut,0"),
    )
    return "--words", "mine"


def test_logging_a_table_again_adds_nothing_but_can_add_hard_mode(cli, write, words):
    table = write(TABLE, "games.csv")
    cli("games", "log", table, *words)
    assert "Recorded 0 games; 3 were there already." in cli("games", "log", table, *words).out
    cli("games", "log", table, *words, "--hard")
    stats = cli("stats", *words, "--games", "--json").json
    assert [game["hard"] for game in stats["games"]] == [True] * 3
    assert "Not counted" not in cli("stats", *words).out


def test_ctrl_c_keeps_the_marks_so_far(cli, write, words, monkeypatch):
    rated, rate = [], rating._review

    def rate_two(game, *rest, **options):
        if len(rated) == 2:
            raise KeyboardInterrupt
        rated.append(game)
        return rate(game, *rest, **options)

    monkeypatch.setattr(rating, "_review", rate_two)
    monkeypatch.setattr("wordlebot._workers.count_cores", lambda: 1)
    assert cli("games", "log", write(TABLE, "games.csv"), *words).code == 130
    assert None not in marks.load_marks(rated, pytest.fail)


def test_a_game_has_the_same_marks_in_its_review_and_in_the_record(cli, write, home):
    rows = "1273,horse lover foyer poker tower boxer", "1841,miner pilot pitch piggy pizza"
    cli("games", "log", write("\n".join(["number,guesses", *rows]), "games.csv"), "--no-hard")
    stored = json.loads((home / "data/marks.json").read_text())["marks"]
    for key, (skill, luck, _, turns, crowd, *_) in stored.items():
        review = cli("review", "--date", key[:10], "--json").json
        assert (skill, luck) == (review["skill"], review["luck_score"])
        assert crowd == review["crowd"]["average"]
        for (turn_skill, *_, text), turn in zip(turns, review["turns"], strict=True):
            faults = [one["text"] for one in turn["reasons"] if one["kind"] != "past_answer"]
            assert (turn_skill, text) == (turn["skill"], "".join(faults[:1]))


def test_marks_are_made_again_once_more_past_answers_are_known(cli, write, monkeypatch):
    cli("games", "log", "crane", "camel", "--date", "2026-09-10")
    rated, rate = [], rating.rate_games
    monkeypatch.setattr(rating, "rate_games", lambda *given: rated.append(1) or rate(*given))
    cli("stats")
    assert rated == []
    cli("answers", "import", write("2026-09-01,gizmo", "answers.csv"))
    cli("stats")
    cli("stats")
    assert rated == [1]


def test_insights_name_a_habit_with_an_example_and_say_how_sure_they_are(cli, write, words):
    assert "no rated games yet" in cli("insights", *words).out
    cli("games", "log", write(TABLE + "\n1890,cat,cod cot cat", "games.csv"), *words)
    habits = {habit["kind"]: habit for habit in cli("insights", *words, "--json").json["habits"]}
    assert habits["forgot_clue"]["turns"] == 3
    assert habits["forgot_clue"]["guesses_lost"] == pytest.approx(3)
    screen = cli("insights", *words).out
    assert "only a first look" in screen
    assert "COT, 2026-08-19: O was already grey. CAT fits every clue." in screen
    assert cli("insights", *words, "--date", 1888, "--json").json["habits"] == []


def test_a_drill_marks_one_move_and_stays_out_of_the_stats(cli, write, words, home):
    cli("games", "log", write("number,guesses\n1887,cod cot cat", "games.csv"), *words)
    drill = "practice", "--mistakes", "--seed", 1, *words
    wrong = cli(*drill, typed=["undo", "cot"]).out
    assert "Drill 1 of 5: your game of 2026-08-19" in wrong
    assert "nothing to undo" in wrong
    assert "COT: poor, skill 15 of 99.\nO was already grey." in wrong
    assert "1 right of 1 drill." in cli(*drill, typed=["cat", "quit"]).out
    assert json.loads((home / "data/drills.json").read_text())["streaks"] == {
        "2026-08-19, row 2": 1
    }
    assert len(list((home / "data/games").glob("*.json"))) == 1


def test_with_no_record_the_drills_are_fresh(cli):
    screen = cli("practice", "--mistakes", "--seed", 1, typed=["give up", "quit"]).out
    assert "Drill 2 of 5: a fresh position" in screen
    assert "I would play" in screen
    cli("practice", "--mistakes", "--boards", 2).assert_refused(2, "--boards makes no sense")


def test_drills_play_every_piped_line(cli, words):
    screen = cli("practice", "--mistakes", "--seed", 1, *words, typed=["cat", "bat", "cat"]).out
    assert "of 3 drills." in screen


def test_insights_leave_out_a_game_with_friends_grids(cli, write):
    words, grid = ("--words", write("least stale")), ["Wordle 1,887 1/6", "🟩🟩🟩🟩🟩"]
    cli(*words, "--date", 1887, typed=[*grid, "least ggggg"])
    cli(*words, "--date", 1888, typed=["least ggggg"])
    assert cli("stats", *words, "--json").json["played"] == 2
    assert cli("insights", *words, "--json").json["games"] == 1
    assert cli("insights", *words).out.startswith("1 game without friends' grids, with")
