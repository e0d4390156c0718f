"""Games from elsewhere: the evidence that they need, corrections, and a move to a new machine."""

import subprocess
import sys

import pytest
from helpers import TODAY, rows

from wordlebot._record.record import Record

DAY = "2026-09-01"
FULL = ["crane", "moist", "fight", "light", "might", "night"]
HARD_TABLE = "number,guesses\n" + "".join(f"{1900 + n},crane camel\n" for n in range(20))


def counted(cli, *options):
    games = cli("stats", *options, "--games", "--json").json["games"]
    return [(" ".join(game["guesses"]), game["won"]) for game in games]


@pytest.mark.parametrize("command", [["games", "log"], ["review"]])
def test_a_full_board_with_no_evidence_is_refused_with_both_ways_to_answer(cli, command, unmarked):
    refusal = cli(*command, *FULL, "--date", DAY)
    refusal.assert_refused(1, "--answer night if you won, or else --answer WORD")
    assert counted(cli) == []


@pytest.mark.parametrize(
    ("arguments", "won"),
    [
        ([*FULL, "--answer", "night"], True),
        ([*FULL, "--answer", "sight"], False),
        ([row.replace(" ", ":") for row in rows("night", *FULL)], True),
        ([row.replace(" ", ":") for row in rows("sight", *FULL)], False),
    ],
)
def test_an_answer_or_the_clues_settle_a_full_board(cli, arguments, won, unmarked):
    cli("games", "log", *arguments, "--date", DAY)
    assert counted(cli) == [(" ".join(FULL), won)]
    missed = "sight" if "--answer" in arguments else None
    learnt = Record(TODAY, pytest.fail).load_history(1901).answers.get(1900)
    assert learnt == ("night" if won else missed)


def test_a_corrected_log_replaces_the_game_which_can_be_put_back(cli, unmarked):
    cli("games", "log", *FULL, "--date", DAY, "--answer", "night")
    corrected = cli("games", "log", *FULL, "--date", DAY, "--answer", "sight")
    assert "It replaces Wordle 1,900, won in 6" in corrected.err
    assert "already" in cli("games", "log", *FULL, "--date", DAY, "--answer", "sight").err
    assert len(cli("games").out.splitlines()) == 1
    assert counted(cli) == [(" ".join(FULL), False)]
    cli("games", "restore", DAY)
    assert counted(cli) == [(" ".join(FULL), True)]


def test_a_table_corrects_its_own_games_but_keeps_the_others(cli, write, unmarked):
    cli("--date", "2026-09-02", typed=["gizmo ggggg"])
    cli("games", "log", write(f"date,guesses\n{DAY},crane camel"))
    table = write(f"date,guesses\n{DAY},slate camel\n2026-09-02,crane gizmo")
    assert "line 3: its day already has another game" in cli("games", "log", table).err
    assert counted(cli) == [("slate camel", True), ("gizmo", True)]
    cli("games", "log", table, "--force")
    assert counted(cli) == [("slate camel", True), ("crane gizmo", True)]


def test_hard_mode_is_settled_before_any_rating(cli, write, monkeypatch):
    rated = []
    monkeypatch.setattr(
        "wordlebot._ratings.rating.rate_games", lambda record, games, _: rated.extend(games) or {}
    )
    assert "20 of them keep to hard mode" in cli("games", "log", write(HARD_TABLE)).out
    assert rated == []
    cli("games", "log", write(HARD_TABLE), "--hard")
    assert [game.setup.hard for game in rated] == [True] * 20


def test_two_copies_that_log_one_table_record_each_game_once(cli, write):
    command = [sys.executable, "-m", "wordlebot", "games", "log"]
    lines = (f"{number},crane camel\n" for number in range(1, 300))
    command += [write("number,guesses\n" + "".join(lines)), "--no-history"]
    copies = [subprocess.Popen(command, stdout=subprocess.DEVNULL) for _ in range(2)]
    assert [copy.wait(60) for copy in copies] == [0, 0]
    assert len(cli("games").out.splitlines()) == 299


@pytest.mark.parametrize("options", ["", "--words mine", "--words mine --boards 2 --sequence"])
def test_an_export_logged_into_an_empty_home_gives_the_same_record(
    cli, write, monkeypatch, tmp_path, options, unmarked
):
    words = write("cat bat dog")
    cli("words", "add", "mine", words)
    chat = write("Wordle 1,900 2/6\n⬛🟨⬛⬛⬛\n🟩🟩🟩🟩🟩", "chat.txt")
    cli("--date", 1900, "--grids", chat, typed=["camel ggggg"])
    cli("--date", 1901, "--hard", typed=rows("patch", "batch", "patch"))
    cli("--date", 1902, typed=[*rows("sight", *FULL), "quit"])
    cli("--date", 1903, typed=rows("sight", *FULL, "sight"))
    cli("--date", "2022-05-09", "--no-history", typed=["fetus ggggg"])
    cli("--date", 1904, "--words", "mine", "--turns", 1, typed=["cat bgg", "quit"])
    cli(
        "--date",
        1905,
        "--words",
        "mine",
        "--boards",
        2,
        "--sequence",
        typed=["cat ggg", "bbb", "dog ggg"],
    )
    cli("games", "carry-over", "--played", 9, "--wins", "0,1,4,4,0,0", "--date", 100)
    export = cli("stats", *options.split(), "--games", "--json")
    assert len(export.json["games"]) == (1 if options else 5)

    monkeypatch.setenv("WORDLEBOT_HOME", str(tmp_path / "new machine"))
    cli("words", "add", "mine", words)
    assert cli("games", "log", write(export.out, "export.json")).err == ""
    assert cli("stats", *options.split(), "--games", "--json").json == export.json
