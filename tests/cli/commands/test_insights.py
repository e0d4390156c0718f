"""A table of games is logged, rated, read for habits, and drilled."""

import json

import pytest

from wordlebot._record import marks

TABLE = "number,answer,guesses\n1887,cat,cod cot cat\n1888,bat,bod bot bat\n1889,cat,cod cut cat"
GAMES = [["cod", "cot", "cat"], ["bod", "bot", "bat"], ["cod", "cut", "cat"]]


@pytest.fixture
def words(cli, write):
    cli(
        "words",
        "add",
        "mine",
        write("word,weight\ncat,1\nbat,1\ncod,0\ncot,0\nbod,0\nbot,0\ncut,0"),
    )
    return "--words", "mine"


def logged(cli, words):
    games = cli("stats", *words, "--games", "--json").json["games"]
    return {game["date"]: game["guesses"] for game in games}


@pytest.mark.parametrize(
    "table",
    [
        TABLE,
        TABLE.upper().replace(",", ";"),
        "My games\n\nDate,Guess 1,Guess 2,Guess 3,Guess 4,Won\n8/19/2026,cod,cot,cat,,yes\n,,,,,\n"
        "8/20/2026,bod,bot,bat,,yes\n8/21/2026,cod,cut,cat,,yes",
        "1887 cod cot cat\n1888 bod bot bat\n1889 cod cut cat",
        'guesses,date\n"cod, cot, cat",19 Aug 2026\n"bod, bot, bat",20 Aug 2026\n'
        '"cod, cut, cat",21 Aug 2026',
        "puzzle,guesses\n1887,cod,cot,cat\n1888,bod,bot,bat\n1889,cod,cut,cat",
    ],
)
def test_a_table_is_read_however_it_is_laid_out(cli, write, words, table):
    assert "Recorded 3 games." in cli("log", write(table, "games.csv"), *words).out
    days = "2026-08-19", "2026-08-20", "2026-08-21"
    assert logged(cli, words) == dict(zip(days, GAMES, strict=True))


def test_logging_a_table_again_adds_nothing_but_can_add_hard_mode(cli, write, words):
    table = write(TABLE, "games.csv")
    cli("log", table, *words)
    assert "Recorded 0 games; 3 were there already." in cli("log", table, *words).out
    cli("log", table, *words, "--hard")
    stats = cli("stats", *words, "--games", "--json").json
    assert [game["hard"] for game in stats["games"]] == [True] * 3
    assert "Not counted" not in cli("stats", *words).out


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("9000,cat,cat", "its day is in the future"),
        ("5,cat,cod cot", "turns are left"),
        ("5,cat,cat cot", "goes on after the game's end"),
        ("1887,cat,cat", "already has another game"),
    ],
)
def test_a_game_that_cannot_be_is_left_out_with_its_line(cli, write, words, row, cause):
    outcome = cli("log", write(f"{TABLE}\n{row}", "games.csv"), *words)
    assert "left out 1 game, the first on line 5" in outcome.err
    assert cause in outcome.err
    assert len(logged(cli, words)) == 3


def test_a_mistyped_word_stops_the_table_with_its_line(cli, write, words):
    outcome = cli("log", write(f"{TABLE}\n5,cat,cood cat", "games.csv"), *words)
    outcome.assert_refused(1, 'line 5: "cood" is not a word of 3 letters')
    assert logged(cli, words) == {}


def test_ctrl_c_keeps_the_marks_so_far(cli, write, words, monkeypatch):
    rated, rate = [], marks._work_out_marks

    def rate_two(game, *rest, **options):
        if len(rated) == 2:
            raise KeyboardInterrupt
        rated.append(game)
        return rate(game, *rest, **options)

    monkeypatch.setattr(marks, "_work_out_marks", rate_two)
    monkeypatch.setattr("wordlebot._workers.count_cores", lambda: 1)
    assert cli("log", write(TABLE, "games.csv"), *words).code == 130
    assert None not in marks.load_marks(rated, pytest.fail)


def test_quick_marks_are_near_the_full_ones(cli, write, home, monkeypatch):
    table = write("number,guesses\n1841,miner pilot pitch piggy pizza", "games.csv")
    monkeypatch.setattr(marks, "MOST_RATED_IN_FULL", 0)
    cli("log", table)
    [(skill, _, _, turns)] = json.loads((home / "data/marks.json").read_text())["marks"].values()
    assert skill == pytest.approx(80, abs=2)
    assert turns[2][2] == "forgot_clue"


def test_insights_name_a_habit_with_an_example_and_say_how_sure_they_are(cli, write, words):
    assert "no rated games yet" in cli("insights", *words).out
    cli("log", write(TABLE + "\n1890,cat,cod cot cat", "games.csv"), *words)
    habits = {habit["kind"]: habit for habit in cli("insights", *words, "--json").json["habits"]}
    assert habits["forgot_clue"]["turns"] == 3
    assert habits["forgot_clue"]["guesses_lost"] == pytest.approx(3)
    screen = cli("insights", *words).out
    assert "only a first look" in screen
    assert "COT, 2026-08-19: O was already grey. CAT fits every clue." in screen
    assert cli("insights", *words, "--date", 1888, "--json").json["habits"] == []


def test_a_drill_marks_one_move_and_stays_out_of_the_stats(cli, write, words, home):
    cli("log", write("number,guesses\n1887,cod cot cat", "games.csv"), *words)
    drill = "practice", "--mistakes", "--seed", 1, *words
    wrong = cli(*drill, typed=["undo", "cot"]).out
    assert "Drill 1 of 5: your game of 2026-08-19" in wrong
    assert "nothing to undo" in wrong
    assert "COT: poor, skill 0 of 99.\nO was already grey." in wrong
    assert "1 right of 1 drill." in cli(*drill, typed=["cat", "quit"]).out
    assert json.loads((home / "data/drills.json").read_text())["streaks"] == {
        "2026-08-19, row 2": 1
    }
    assert len(list((home / "data/games").iterdir())) == 1


def test_with_no_record_the_drills_are_fresh(cli):
    screen = cli("practice", "--mistakes", "--seed", 1, typed=["give up", "quit"]).out
    assert "Drill 2 of 5: a fresh position" in screen
    assert "I would play" in screen
    cli("practice", "--mistakes", "--boards", 2).assert_refused(2, "--boards makes no sense")
