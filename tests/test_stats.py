import pytest

NYT_TOTALS = ("--played", 10, "--wins", "0,1,4,4,0,0", "--streak", 3, "--max-streak", 5)


@pytest.fixture
def clone(cli, write):
    cli("words", "add", "mine", write("cat bat hat"))
    return "--words", "mine"


@pytest.fixture
def unmarked(monkeypatch, unrated):
    monkeypatch.setattr("wordlebot._cli.commands.log.rate", lambda *given: None)


def test_a_game_is_logged_from_its_words(cli, unmarked):
    logged = cli("log", "crane", "trice", "tribe", "--date", "2026-08-17", "--hard")
    assert logged.code == 0
    assert logged.out == "Wordle 1,885 3/6*\n\n⬛🟩⬛⬛🟩\n🟩🟩🟩⬛🟩\n🟩🟩🟩🟩🟩\n"
    assert logged.err == ""
    assert cli("share").out == logged.out
    assert "already has a finished game" in cli("log", "tribe", "--date", "2026-08-17").err
    assert cli("stats", "--json").json["distribution"]["3"] == 1


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("crane drive --date 2026-08-17", "not the known answer"),
        ("crane drive --date 2026-08-17 --answer drive", "known not to be DRIVE"),
        ("crane drive --answer tribe", "turns are left"),
        ("crane moist crane", "over at CRANE"),
        ("crane " * 7, "has 6 turns"),
    ],
)
def test_a_game_that_cannot_be_is_not_logged(cli, home, arguments, cause):
    cli("log", *arguments.split()).assert_refused(1, cause)
    assert list(home.rglob("*.json")) == []


def test_averages_and_marks_over_time(cli, clone):
    cli("log", "cat", *clone, "--date", "2026-01-31")
    cli("log", "dog", "cat", "bat", *clone, "--date", "2026-02-01")
    cli("log", *["dog"] * 6, "--answer", "hat", *clone, "--date", "2026-02-02")
    stats = cli("stats", *clone, "--games", "--json").json
    assert stats["played"] == 3
    assert stats["average"] == 2
    assert stats["bot_average"] == 1.5
    games = [(g["date"], g["won"], g["skill"], g["bot_guesses"]) for g in stats["games"]]
    assert games == [
        ("2026-01-31", True, 99, 1),
        ("2026-02-01", True, 66, 2),
        ("2026-02-02", False, 0, 3),
    ]
    assert [(m["month"], m["skill"]) for m in stats["months"]] == [("2026-01", 99), ("2026-02", 33)]
    assert "In all 3 2.00 1.50 55" in " ".join(cli("stats", *clone).out.split())
    assert "dog cat bat" in cli("stats", *clone, "--games").out
    assert cli("stats", "--json").json["played"] == 0


def test_a_game_is_rated_once_and_many_only_when_asked(cli, clone, monkeypatch):
    for day in range(8):
        cli(*clone, "--date", day, typed=["ggg"])
    assert "Not rated yet: 8 games" in cli("stats", *clone).out
    assert cli("stats", *clone, "--rate", "--json").json["skill"] == 99
    monkeypatch.setattr("wordlebot._cli.reviewing.rate", pytest.fail)
    assert cli("stats", *clone, "--rate", "--json").json["skill"] == 99


def test_nyt_totals_are_carried_over_once_and_taken_back(cli, unmarked):
    def record():
        stats = cli("stats", "--date", "2026-09-03", "--json").json
        return {key: stats[key] for key in ("played", "won", "current_streak", "max_streak")}

    for day in "2026-09-01", "2026-09-02":
        cli("log", "camel", "--date", day)
    assert cli("carry-over", *NYT_TOTALS, "--date", "2026-09-01").code == 0
    assert record() == {"played": 11, "won": 10, "current_streak": 4, "max_streak": 5}
    cli("carry-over", *NYT_TOTALS).assert_refused(1, "already")
    assert cli("carry-over", "--remove").code == 0
    assert record() == {"played": 2, "won": 2, "current_streak": 2, "max_streak": 2}
    cli("carry-over", *NYT_TOTALS, "--played", 8).assert_refused(2, "cannot be")


def test_absurdle_games_do_not_count(cli, clone):
    assert "Absurdle 3/∞" in cli(*clone, "--absurdle", typed=["", "", ""]).out
    assert cli("stats", *clone, "--json").json["played"] == 0
