"""The JSON that the NYT's site sends a player."""

import json

import pytest

pytestmark = pytest.mark.usefixtures("unmarked")
WINS = dict(zip("123456", [0, 5, 30, 40, 15, 8], strict=True)) | {"fail": 2}
LEGACY = {"gamesPlayed": 100, "gamesWon": 98, "guesses": WINS, "maxStreak": 30, "currentStreak": 9}


def state(day, words, status="WIN", hard=False):
    data = {"boardState": [*words.split(), ""], "hardMode": hard, "status": status}
    return {
        "game": "wordleV2",
        "game_data": data | {"setLegacyStats": LEGACY | {"lastWonDayOffset": 1102}},
        "print_date": day,
        "puzzle_id": "1791",
        "schema_version": "0.52.0",
    }


@pytest.fixture
def reply_of_site(write):
    calculated = {"currentStreak": 2, "lastCompletedPrintDate": "2026-09-03"}
    states = [
        state("2026-09-01", "cameo camel", hard=True),
        state("2026-08-17", "fight light might night sight tight", "FAIL"),
        state("2026-09-04", "crane", "IN_PROGRESS"),
        state("", "crane camel"),
    ]
    stats = {"wordle": {"legacyStats": LEGACY, "calculatedStats": calculated}}
    return write(json.dumps({"player": {"stats": stats}, "states": states}), "states.json")


def test_its_games_are_read_by_their_own_keys(cli, reply_of_site):
    logged = cli("games", "log", reply_of_site)
    assert logged.err.splitlines() == [
        "Warning: left out entry 3: it is not finished",
        "Warning: left out entry 4: it has no date",
    ]
    assert "log it again with --yes" in logged.out
    stats = cli("stats", "--games", "--json").json
    games = [(game["date"], game["won"], game["hard"]) for game in stats["games"]]
    assert (stats["played"], games) == (
        2,
        [("2026-08-17", False, False), ("2026-09-01", True, True)],
    )


def test_its_totals_are_offered_once_and_no_game_counts_twice(cli, talk, reply_of_site):
    asked = talk("games", "log", reply_of_site, replies=["n"])
    assert "100 games up to 2026-09-03" in asked.out
    assert cli("stats", "--json").json["played"] == 2
    talk("games", "log", reply_of_site, replies=[""])
    stats = cli("stats", "--json", "--date", "2026-09-03").json
    assert [stats[key] for key in ("played", "won", "current_streak", "max_streak")] == [
        100,
        98,
        2,
        30,
    ]
    assert "totals" not in talk("games", "log", reply_of_site).out
