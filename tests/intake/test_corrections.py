"""What a second log of a day does to the first, and how the mode of a table is settled."""

import json
from datetime import date, timedelta

import pytest
from helpers import TODAY

from wordlebot._intake import storing
from wordlebot._people.grids import PastedGrid
from wordlebot._people.shares import Grid
from wordlebot._play.setup import Setup
from wordlebot._record.record import Record, Standing
from wordlebot._record.saved_games import SavedGame
from wordlebot._vocabularies.spec import VocabularySpec

DAY_OF_GRILL = date(2026, 8, 19)
SETUP = Setup(DAY_OF_GRILL, VocabularySpec())

pytestmark = pytest.mark.usefixtures("unmarked")
DAY = date(2026, 9, 1)


def entries():
    return Record(TODAY, pytest.fail).list_entries()


def counted():
    games = (game for game, standing in entries() if standing is Standing.COUNTS)
    return sorted(games, key=lambda game: game.setup.day)


@pytest.fixture
def log(cli):
    return lambda words, *more: cli("games", "log", *words.split(), "--date", DAY, *more)


@pytest.fixture
def log_table(cli, write):
    def call(*rows, header="date,guesses", name="games.csv", options=()):
        return cli("games", "log", write("\n".join([header, *rows]), name), *options)

    return call


@pytest.mark.parametrize(
    ("first", "second", "is_hard", "is_same"),
    [
        (["--hard"], [], True, True),
        (["--hard"], ["--no-hard"], False, False),
        ([], ["--hard"], True, False),
        ([], ["--no-hard"], False, True),
    ],
)
def test_the_same_game_changes_only_for_a_stated_mode(
    log, log_table, first, second, is_hard, is_same
):
    log("cameo camel", *first)
    assert ("already" in log("cameo camel", *second).err) == is_same
    assert [game.setup.hard for game, _ in entries()] == [is_hard]
    log("cameo camel", "--hard" if first else "--no-hard")
    assert ("already" in log_table(f"{DAY},cameo camel", options=second).out) == is_same
    assert [game.setup.hard for game, _ in entries()] == [is_hard]


def test_a_mode_in_the_table_corrects_a_game(log, log_table):
    log("cameo camel", "--hard")
    log_table(f"{DAY},cameo camel,no", header="date,guesses,hard")
    assert [game.setup.hard for game in counted()] == [False]


@pytest.mark.parametrize(
    ("first", "second", "kept", "counts", "said"),
    [
        ("", "", 1, "gizmo", "It replaces"),
        ("--no-history", "--no-history", 1, "gizmo", "It replaces"),
        ("--no-history", "", 2, "gizmo", "It counts in place of"),
        ("", "--no-history", 2, "camel", "This game does not count. That of 2026-09-01 is"),
    ],
)
def test_a_game_without_history_neither_corrects_nor_is_corrected(
    log, first, second, kept, counts, said
):
    log("camel", *first.split())
    assert log("gizmo", *second.split()).err.startswith(said)
    assert (len(entries()), counted()[0].guesses) == (kept, (counts,))


def test_a_correction_is_held_against_the_game_that_counts(cli, log, log_table):
    for word in "camel", "gizmo":
        cli("--date", DAY, f"{word}:ggggg")
    assert "in your record already" in log("camel").err
    assert "1 was there already" in log_table(f"{DAY},camel").out
    assert "Replaced 1 game" in log_table(f"{DAY},moist", options=["--force"]).out
    assert [game.guesses for game, _ in entries()] == [("moist",)]


def test_a_table_corrects_its_own_games_and_no_others(log_table):
    log_table(f"{DAY},camel")
    refused = log_table(f"{DAY},moist", name="other.csv")
    assert (refused.code, "--force replaces that" in refused.err) == (1, True)
    assert "Replaced 1 game" in log_table(f"{DAY},gizmo").out
    assert [game.guesses for game, _ in entries()] == [("gizmo",)]


def test_a_game_that_is_logged_again_keeps_its_grids(log, log_table):
    log_table(f"{DAY},cameo camel,yes", header="date,guesses,used grids")
    log("cameo camel", "--hard")
    assert counted()[0].used_grids
    log("moist camel")
    assert not counted()[0].used_grids


@pytest.mark.parametrize(("day", "is_included"), [(DAY, True), (DAY + timedelta(1), False)])
def test_a_game_within_the_carried_totals_says_so(cli, named_list, day, is_included):
    cli("games", "carry-over", "--played", 1, "--wins", "1,0,0,0,0,0", "--date", DAY)
    assert ("already include" in cli("games", "log", "camel", "--date", day).err) == is_included
    assert cli("games", "log", "cat", "--date", day, *named_list).err == ""


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("cameo " * 6 + "camel", "that is 7 guesses, but the game has 6 turns"),
        ("cameo --answer camel", "it is not solved, and turns are left"),
        ("cameo:ggggb", "it is not solved, and turns are left"),
        ("crane:bgbbb --date 1887", "it is not solved, and turns are left"),
        ("crane --answer grill --date 1887", "it is not solved, and turns are left"),
        ("crane moist camel --hard", "letter 1 must be C"),
    ],
)
def test_a_game_that_cannot_count_is_refused(cli, arguments, cause):
    cli("games", "log", *arguments.split()).assert_refused(1, cause)
    assert entries() == []


def test_rows_past_the_last_turn_are_a_loss(log):
    assert log("cameo:ggggb " * 6 + "camel:ggggg").out.startswith("Wordle 1,900 X/6")


def list_days(count, words, first=0):
    return [f"{DAY + timedelta(n)},{words}" for n in range(first, first + count)]


@pytest.mark.parametrize(
    ("keeping", "breaking", "is_in_doubt"), [(18, 2, True), (17, 3, False), (19, 0, False)]
)
def test_the_mode_is_in_doubt_if_enough_games_keep_to_it(log_table, keeping, breaking, is_in_doubt):
    rows = *list_days(keeping, "cameo camel"), *list_days(breaking, "cameo moist camel", keeping)
    assert ("18 of them keep to hard mode" in log_table(*rows).out) == is_in_doubt
    assert not any(game.setup.hard for game in counted())


def test_games_without_words_are_not_counted_as_keeping_to_hard_mode(log_table):
    rows = *list_days(20, "cameo camel,2"), *list_days(5, ",4", 20)
    assert "20 of them keep to hard mode" in log_table(*rows, header="date,guesses,score").out


def test_a_lost_game_that_was_played_on_is_the_same_game(log_table):
    lost = "cameo " * 6
    logged = log_table(
        f"{DAY},{lost},camel", f"{DAY},{lost}camel,camel", header="date,guesses,answer"
    )
    assert (logged.err, len(entries())) == ("", 1)


def test_a_mode_that_is_settled_is_not_in_doubt_again(log_table):
    rows = *list_days(19, "cameo camel"), *list_days(1, "cameo moist camel", 19)
    log_table(*rows)
    assert "keep to hard mode" in log_table(*rows).out
    assert "breaking hard mode's rule: 1 game" in log_table(*rows, options=["--hard"]).out
    assert [game.setup.hard for game in counted()] == [True] * 19 + [False]
    log_table(*list_days(1, "camel", 30), name="other.csv")
    assert "keep to hard mode" not in log_table(*rows).out


def test_rows_with_a_mode_leave_no_doubt(log_table):
    rows = list_days(20, "cameo camel,no")
    assert "keep to" not in log_table(*rows, header="date,guesses,hard").out


@pytest.mark.parametrize(
    ("options", "cure"), [((), ", or run wordlebot answers sync"), (["--no-history"], "")]
)
def test_a_loss_with_no_answer_says_how_to_give_one(log_table, options, cure):
    said = log_table(f"{DAY},cameo,lost", header="date,guesses,result", options=options).err
    assert f'give it in a column "answer"{cure}, and log the table again' in said


def test_json_counts_entries_and_not_lines(cli, write):
    games = [{"date": str(DAY), "guesses": ["camel"]}, {"date": "2027-01-01", "guesses": ["gizmo"]}]
    assert "left out entry 2: its day is in" in cli("games", "log", write(json.dumps(games))).err


@pytest.fixture
def move(cli, write, monkeypatch, tmp_path):
    """Return a function that exports the record, changes that, and logs it in an empty home."""

    def call(*options, change=lambda export: None, logging=()):
        change(export := cli("stats", "--games", "--json", *options).json)
        monkeypatch.setenv("WORDLEBOT_HOME", str(tmp_path / "new"))
        return cli("games", "log", write(json.dumps(export), "export.json"), *logging)

    return call


def test_an_export_keeps_each_games_own_choices(cli, move):
    cli("games", "log", "cameo", "camel", "--date", DAY, "--hard", "--no-familiar", "--no-history")
    before = counted()[0].setup
    assert move().err == ""
    assert counted()[0].setup == before
    assert counted()[0].table.endswith("export.json")


def test_an_export_keeps_its_list_its_boards_and_its_turns(cli, move, two_boards):
    cli("games", "log", "cat", "dog", "--answer", "cat,dog", *two_boards, "--turns", 3)
    assert move(*two_boards, logging=["--hard"]).err == ""
    [game] = counted()
    assert (game.setup.boards, game.max_turns, game.setup.hard) == (2, 3, False)
    assert game.setup.vocabulary.kept_list


def test_an_export_takes_a_list_that_has_moved(cli, move, write):
    words = write("cat bat")
    cli("games", "log", "cat", "--words", words)
    move("--words", words, logging=["--words", moved := write("cat bat", "moved.txt")])
    assert counted()[0].setup.vocabulary.words == str(moved)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"date": "2027-01-01"}, "entry 1: its day is in the future"),
        ({"date": "2021-06-18"}, "entry 1: its day is before the first puzzle"),
        ({"grids": [{"grid": {"puzzle": 1, "rows": ["G"]}, "used_from": 0}]}, "it is damaged"),
        ({"puzzle": None}, "has games of another kind"),
    ],
)
def test_an_export_is_checked(cli, log, move, change, cause):
    log("camel"), cli("games", "log", "gizmo")
    assert cause in move(change=lambda export: export["games"][0].update(change)).err
    assert DAY not in (game.setup.day for game in counted())


@pytest.mark.parametrize(
    "change",
    [{"played": -1}, {"max_streak": 10**6}, {"through": "2020-01-01"}, {"distribution": {0: 1}}],
)
def test_an_exports_impossible_totals_are_not_used(cli, log, move, change):
    cli("games", "carry-over", "--played", 1, "--wins", "1,0,0,0,0,0", "--date", 100), log("camel")
    assert "are not used" in move(change=lambda export: export["carried_over"].update(change)).err
    assert cli("stats", "--json").json["played"] == 1


def test_an_exports_totals_never_replace_a_homes_own(cli, log, write):
    cli("games", "carry-over", "--played", 1, "--wins", "1,0,0,0,0,0", "--date", 0), log("camel")
    export = cli("stats", "--games", "--json")
    assert cli("games", "log", write(export.out)).err == ""
    other = export.json | {"carried_over": export.json["carried_over"] | {"played": 9}}
    assert "are not used" in cli("games", "log", write(json.dumps(other))).err
    assert cli("stats", "--json").json["played"] == 2


def test_totals_are_removed_only_if_this_release_can_read_them(cli, write):
    cli("games", "carry-over", "--remove").assert_refused(1, "no totals")
    newer = write('{"version": 99}', "home/data/totals.json")
    cli("games", "carry-over", "--remove").assert_refused(1, "newer wordlebot")
    assert newer.exists()


@pytest.mark.parametrize("name", ["shots", "shots/a.png"])
def test_a_path_that_is_also_a_word_is_not_taken_for_a_win(cli, write, tmp_path, monkeypatch, name):
    write("", name), monkeypatch.chdir(tmp_path)
    cli("games", "log", "shots").assert_refused(2, "write ./shots, or shots:ggggg")
    assert cli("games", "log", "shots:ggggg").code == 0


@pytest.mark.parametrize(
    ("guesses", "has_own", "keeps"),
    [(("grill",), False, True), (("drill",), False, False), (("grill",), True, False)],
)
def test_a_game_logged_again_keeps_its_grids_only_with_the_same_guesses(guesses, has_own, keeps):
    grids, own = ((PastedGrid(Grid(1887, (row, "GGGGG")), 0),) for row in ("BBBBB", "BGGGG"))
    old = SavedGame(SETUP, 6, ("grill",), (("GGGGG",),), grids, had_grids=True)
    new = SavedGame(SETUP, 6, guesses, (("GGGGG",),), own if has_own else ())
    kept = storing._inherit(old, new)
    assert (kept.grids, kept.had_grids) == ((grids, True) if keeps else (new.grids, False))
