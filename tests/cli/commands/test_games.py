import pytest


def test_a_game_is_logged_from_its_words(cli, unmarked):
    logged = cli("games", "log", "crane", "trice", "tribe", "--date", "2026-08-17", "--hard")
    assert logged.code == 0
    assert logged.out == "Wordle 1,885 3/6*\n\n⬛🟩⬛⬛🟩\n🟩🟩🟩⬛🟩\n🟩🟩🟩🟩🟩\n"
    assert logged.err == ""
    assert cli("share").out == logged.out
    assert cli("stats", "--json").json["distribution"]["3"] == 1


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("crane drive --date 2026-08-17", "not the known answer"),
        ("crane drive --date 2026-08-17 --answer drive", "is not the known one"),
        ("crane drive --answer tribe", "turns are left"),
        ("crane moist crane", "end at CRANE"),
        ("crane " * 7, "has 6 turns"),
    ],
)
def test_a_game_that_cannot_be_is_not_logged(cli, home, arguments, cause):
    cli("games", "log", *arguments.split()).assert_refused(1, cause)
    assert list(home.rglob("*.json")) == []


def test_share_prints_only_the_summary(cli, win):
    cli("share").assert_refused(1, "no finished game")
    win("2026-09-13", 2, "--hard")
    cli(typed=["cameo ggggb"])
    shared = cli("share", "-t", "light")
    assert shared.code == 0
    assert shared.out == "Wordle 1,912 2/6*\n\n🟩🟩🟩🟩⬜\n🟩🟩🟩🟩🟩\n"
    assert shared.err == ""


def test_share_copies_the_emoji(cli, win, monkeypatch):
    clipboard = []
    monkeypatch.setattr("pyperclip.copy", clipboard.append)
    monkeypatch.setattr("pyperclip.paste", lambda: clipboard[-1])
    win("2026-09-01", 1)
    assert cli("share", "--copy").code == 0
    assert clipboard == ["Wordle 1,900 1/6\n\n🟩🟩🟩🟩🟩"]
    monkeypatch.setattr("pyperclip.paste", lambda: "")  # as with a display that is dead
    cli("share", "--copy").assert_refused(1, "could not copy")


def test_two_dates_that_differ_remove_nothing(cli):
    cli("--date", "2026-09-01", typed=["camel ggggg"])
    cli("games", "remove", "2026-09-01", "--date", "2026-09-02").assert_refused(2, "one date")
    assert "CAMEL" in cli("games").out
