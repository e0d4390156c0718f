def test_share_prints_only_the_summary(cli, win):
    cli("share").assert_refused(1, "no finished game")
    win("2023-03-13", 2, "--hard")
    cli(typed=["cameo ggggb"])
    shared = cli("share", "-t", "light")
    assert shared.code == 0
    assert shared.out == "Wordle 632 2/6*\n\n🟩🟩🟩🟩⬜\n🟩🟩🟩🟩🟩\n"
    assert shared.err == ""


def test_share_copies_the_emoji(cli, win, monkeypatch):
    clipboard = []
    monkeypatch.setattr("pyperclip.copy", clipboard.append)
    win("2026-03-01", 1)
    assert cli("share", "--copy").code == 0
    assert clipboard == ["Wordle 1,716 1/6\n\n🟩🟩🟩🟩🟩"]
